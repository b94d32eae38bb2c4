//! The textures, as a few numbers each.
//!
//! Every one is masonry: rows of blocks, each with its own tone, and darker joints between them.
//! `filtered` turns the numbers into pixels.

use super::wide::*;
use crate::scene::Texture;
use fearless_simd::prelude::*;

/// Textures repeat after this many wall heights.
pub const REPEAT: f64 = 256.0;

/// The numbers of one texture, or of sixteen. Lengths are in wall heights.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pattern<T> {
    /// Blocks to a unit of length, along and across.
    pub(super) blocks: [T; 2],
    /// Half a joint's width, as a part of a block, along and across.
    pub(super) joint: [T; 2],
    /// How far each row is shifted against the one before, in blocks.
    pub(super) stagger: T,
    /// How much darker a joint is.
    pub(super) depth: T,
    /// How much darker the darkest block is.
    pub(super) tones: T,
    /// 0 makes blocks alternate between two tones; otherwise it scrambles them.
    pub(super) scramble: T,
    /// How strongly lines run along each block.
    pub(super) grain: T,
}

/// A texture for each of sixteen pixels, with its numbers in the order of [`Pattern::each`].
#[derive(Clone, Copy, Debug, Default)]
pub struct PatternLanes([Sixteen; 9]);

impl<T> Pattern<T> {
    /// Its numbers in a row, so that one loop can treat them all.
    fn each(&self) -> [&T; 9] {
        let Self {
            blocks: [a, b],
            joint: [c, d],
            stagger,
            depth,
            tones,
            scramble,
            grain,
        } = self;
        [a, b, c, d, stagger, depth, tones, scramble, grain]
    }

    #[inline(always)]
    fn from_each([a, b, c, d, stagger, depth, tones, scramble, grain]: [T; 9]) -> Self {
        Self {
            blocks: [a, b],
            joint: [c, d],
            stagger,
            depth,
            tones,
            scramble,
            grain,
        }
    }
}

impl Pattern<f32> {
    /// A line at every wall height, as on the map.
    pub const GRID: Self = Self {
        joint: [0.012; 2],
        depth: 0.26,
        ..Self::PLAIN
    };

    const PLAIN: Self = Self {
        blocks: [1.0; 2],
        joint: [0.0; 2],
        stagger: 0.0,
        depth: 0.0,
        tones: 0.0,
        scramble: 0.0,
        grain: 0.0,
    };

    /// Blocks of scrambled tones, with joints of half the width `half_joint` in wall heights.
    fn masonry(blocks: [f32; 2], half_joint: f32) -> Self {
        Self {
            blocks,
            joint: blocks.map(|count| count * half_joint),
            scramble: 1.0,
            ..Self::PLAIN
        }
    }

    pub fn of(texture: Texture) -> Self {
        match texture {
            Texture::None | Texture::Image(_) => Self::PLAIN,
            Texture::Brick => Self {
                stagger: 0.5,
                depth: 0.42,
                tones: 0.17,
                ..Self::masonry([4.0, 10.0], 0.006)
            },
            Texture::Stone => Self {
                stagger: 0.37,
                depth: 0.5,
                tones: 0.24,
                ..Self::masonry([2.0, 4.0], 0.008)
            },
            Texture::Wood => Self {
                stagger: 0.41,
                depth: 0.5,
                tones: 0.18,
                grain: 0.09,
                ..Self::masonry([1.0, 7.0], 0.004)
            },
            Texture::Checker => Self {
                blocks: [4.0, 4.0],
                tones: 0.9,
                ..Self::PLAIN
            },
            Texture::Tiles => Self {
                depth: 0.36,
                tones: 0.11,
                ..Self::masonry([2.0, 2.0], 0.008)
            },
        }
    }

    #[inline(always)]
    pub fn splat<S: Simd>(&self, simd: S) -> Pattern<Floats<S>> {
        let mut lanes = [Floats::splat(simd, 0.0); 9];
        for (lanes, number) in lanes.iter_mut().zip(self.each()) {
            *lanes = Floats::splat(simd, *number);
        }
        Pattern::from_each(lanes)
    }
}

impl PatternLanes {
    /// With no pattern in any lane.
    pub fn plain() -> Self {
        let numbers = Pattern::PLAIN.each();
        Self(numbers.map(|&number| Sixteen([number; LANES])))
    }

    pub fn set(&mut self, lane: usize, pattern: &Pattern<f32>) {
        for (lanes, number) in self.0.iter_mut().zip(pattern.each()) {
            lanes.0[lane] = *number;
        }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Pattern<Floats<S>> {
        let mut loaded = [Floats::splat(simd, 0.0); 9];
        for (loaded, lanes) in loaded.iter_mut().zip(&self.0) {
            *loaded = lanes.load(simd);
        }
        Pattern::from_each(loaded)
    }
}
