//! Textures, worked out for each pixel instead of looked up.
//!
//! Every one is masonry: rows of blocks, each with its own tone, and darker joints between them.
//! Since a pixel knows its own size on the surface, a joint is averaged over it, and a pattern
//! too fine to see fades to its mean. So nothing shimmers, and nothing turns blocky up close.

use super::wide::*;
use crate::figure::{Frame, Ink};
use crate::render::Viewport;
use crate::scene::{Ground, Texture};
use fearless_simd::{Level, dispatch, prelude::*};
use std::f32::consts::FRAC_1_PI;

/// The numbers of one texture, or of sixteen. Lengths are in wall heights.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pattern<T> {
    /// Blocks to a unit of length, along and across.
    blocks: [T; 2],
    /// Half a joint's width, as a part of a block, along and across.
    joint: [T; 2],
    /// How far each row is shifted against the one before, in blocks.
    stagger: T,
    /// How much darker a joint is.
    depth: T,
    /// How much darker the darkest block is.
    tones: T,
    /// 0 makes blocks alternate between two tones; otherwise it scrambles them.
    scramble: T,
    /// How strongly lines run along each block.
    grain: T,
}

pub type PatternLanes = Pattern<Sixteen>;

impl<T> Pattern<T> {
    fn each(&self) -> [&T; 9] {
        let Self { blocks: [a, b], joint: [c, d], stagger, depth, tones, scramble, grain } = self;
        [a, b, c, d, stagger, depth, tones, scramble, grain]
    }

    #[inline(always)]
    fn from_each([a, b, c, d, stagger, depth, tones, scramble, grain]: [T; 9]) -> Self {
        Self { blocks: [a, b], joint: [c, d], stagger, depth, tones, scramble, grain }
    }
}

impl Pattern<f32> {
    /// A line at every wall height, as on the map.
    pub const GRID: Self = Self {
        blocks: [1.0; 2],
        joint: [0.012; 2],
        stagger: 0.0,
        depth: 0.26,
        tones: 0.0,
        scramble: 0.0,
        grain: 0.0,
    };

    pub fn of(texture: Texture) -> Self {
        let (blocks, half_joint, stagger, depth, tones, scramble, grain) = match texture {
            Texture::None => ([1.0, 1.0], 0.0, 0.0, 0.0, 0.0, 0.0, 0.0),
            Texture::Brick => ([4.0, 10.0], 0.006, 0.5, 0.42, 0.17, 1.0, 0.0),
            Texture::Stone => ([2.0, 4.0], 0.008, 0.37, 0.5, 0.24, 1.0, 0.0),
            Texture::Wood => ([1.0, 7.0], 0.004, 0.41, 0.5, 0.18, 1.0, 0.09),
            Texture::Checker => ([4.0, 4.0], 0.0, 0.0, 0.0, 0.9, 0.0, 0.0),
            Texture::Tiles => ([2.0, 2.0], 0.008, 0.0, 0.36, 0.11, 1.0, 0.0),
        };
        Self { blocks, joint: blocks.map(|count| count * half_joint), stagger, depth, tones, scramble, grain }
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
    pub fn set(&mut self, lane: usize, pattern: &Pattern<f32>) {
        let Self { blocks: [a, b], joint: [c, d], stagger, depth, tones, scramble, grain } = self;
        for (lanes, number) in
            [a, b, c, d, stagger, depth, tones, scramble, grain].into_iter().zip(pattern.each())
        {
            lanes.0[lane] = *number;
        }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Pattern<Floats<S>> {
        let mut loaded = [Floats::splat(simd, 0.0); 9];
        for (loaded, lanes) in loaded.iter_mut().zip(self.each()) {
            *loaded = lanes.load(simd);
        }
        Pattern::from_each(loaded)
    }
}

/// A pattern at sixteen pixels.
#[derive(Clone, Copy)]
pub struct Sample<S: Simd> {
    /// The factor on the surface's colour.
    pub shade: Floats<S>,
    /// Names the block. NaN in a joint between two rows, which so equals nothing.
    block: Floats<S>,
}

impl<S: Simd> Sample<S> {
    /// Darker by the factor `tint`.
    #[inline(always)]
    pub fn tinted(self, tint: Floats<S>) -> Self {
        Self { shade: self.shade * tint, ..self }
    }

    /// Whether all that lies between two samples looks as they do. It does inside one block.
    #[inline(always)]
    fn matches(&self, other: &Self) -> bool {
        (self.shade.simd_eq(other.shade) & self.block.simd_eq(other.block)).all_true()
    }
}

/// The shades of `shades.len()` rows of pixels, one above the other. Most such stretches lie within
/// one block, so it samples the two ends, and halves the stretch only where they differ. It tells whether
/// the ends were all it needed.
#[inline(always)]
pub fn shade_rows<S: Simd>(shades: &mut [Floats<S>], sample: impl Fn(usize) -> Sample<S>) -> bool {
    let (mut done, mut latest) = (0, sample(0));
    let (mut ahead, mut waiting) = ([(0, latest); BAND.ilog2() as usize + 2], 0);
    let mut stretches = 0;
    shades[0] = latest.shade;
    while done + 1 < shades.len() {
        let row = if waiting == 0 { shades.len() - 1 } else { (done + ahead[waiting - 1].0) / 2 };
        ahead[waiting] = (row, sample(row));
        waiting += 1;
        while let Some((row, next)) = ahead[..waiting].last()
            && (*row == done + 1 || next.matches(&latest))
        {
            shades[done + 1..=*row].fill(next.shade);
            (done, latest, waiting, stretches) = (*row, *next, waiting - 1, stretches + 1);
        }
    }
    stretches == 1 && shades.len() > 2
}

impl<S: Simd> Pattern<Floats<S>> {
    /// The pattern at `(u, v)`, where a unit of each is `density` pixels long. Along `u` the blocks
    /// start again after `lap` units, to close round a circle. Without `TONES` only the joints are drawn.
    #[inline(always)]
    pub fn sample<const TONES: bool>(
        &self,
        [u, v]: [Floats<S>; 2],
        density: [Floats<S>; 2],
        lap: Option<Floats<S>>,
    ) -> Sample<S> {
        let (zero, one) = (Floats::splat(u.simd, 0.0), Floats::splat(u.simd, 1.0));
        let y = v * self.blocks[1];
        let row = y.floor();
        let x =
            if TONES { u.mul_add(self.blocks[0], fraction(row * self.stagger)) } else { u * self.blocks[0] };
        let block = x.floor();

        // The size of a block in pixels, and how many pixels away its nearest edges are.
        let (size_x, size_y) = (
            density[0] * self.blocks[0].approximate_recip(),
            density[1] * self.blocks[1].approximate_recip(),
        );
        let (edge_x, edge_y) =
            ((x - block).min(block + 1.0 - x) * size_x, (y - row).min(row + 1.0 - y) * size_y);
        let (seen_x, seen_y) = (unit(size_x.mul_add(0.5, -0.5)), unit(size_y.mul_add(0.5, -0.5)));
        let between_rows = joint(self.joint[1], size_y, edge_y, seen_y);
        let joints = joint(self.joint[0], size_x, edge_x, seen_x) + between_rows;
        let name =
            between_rows.simd_gt(1e-6).select(Floats::splat(u.simd, f32::NAN), row.mul_add(4096.0, block));
        let shade = one - joints.min(1.0) * self.depth;
        if !TONES {
            return Sample { shade, block: name };
        }

        let block = match lap {
            Some(lap) => block.simd_ge(lap * self.blocks[0]).select(zero, block),
            None => block,
        };
        let scattered = fraction(block.mul_add(FRAC_1_PI, row * 0.414_21));
        let scrambled = scattered * scattered * 97.0;
        let tone = fraction(scrambled.mul_add(self.scramble, (block + row) * 0.5));
        let mean = self.scramble.mul_add(0.25, 0.25);
        let sharp = (edge_x + edge_x).min(seen_x) * (edge_y + edge_y).min(seen_y);
        let mut darker = (tone - mean).mul_add(sharp, mean) * self.tones;
        if self.grain.simd_gt(0.0).any_true() {
            let streak =
                (fraction((y + tone).mul_add(3.0, (x - block) * (tone - 0.5) * 2.0)) - 0.5).abs() - 0.25;
            darker += streak.mul_add(unit(size_y.mul_add(0.1, -0.6)) * sharp * 2.0, 0.5) * self.grain;
        }
        Sample { shade: shade * (one - darker), block: name }
    }
}

/// How much of a pixel is joint, `edge` pixels from the middle of one.
#[inline(always)]
fn joint<S: Simd>(half: Floats<S>, size: Floats<S>, edge: Floats<S>, seen: Floats<S>) -> Floats<S> {
    let (half_px, mean) = (half * size, half + half);
    (unit(half_px + 0.5 - edge).min(half_px + half_px) - mean).mul_add(seen, mean)
}

/// Covers the map with a floor's texture.
pub fn paint_floor(floor: Ground, wall_height: f64, viewport: Viewport, frame: &mut Frame) {
    let (density, level) = (viewport.scale * wall_height, Level::new());
    let corner =
        (viewport.scene_area().min / wall_height + 128.0).rem_euclid(glam::DVec2::splat(256.0)).as_vec2()
            - 128.0;
    let (pattern, color, density) =
        (Pattern::of(floor.texture), Ink::from(floor.color).pixel(), density as f32);
    in_bands(
        frame,
        viewport.area,
        || (),
        |(), band| dispatch!(level, simd => floor_band(simd, &pattern, color, corner, density, band)),
    );
}

#[inline(always)]
fn floor_band<S: Simd>(
    simd: S,
    pattern: &Pattern<f32>,
    color: u32,
    corner: glam::Vec2,
    density: f32,
    band: &mut Band,
) {
    let (pattern, densities) = (pattern.splat(simd), [Floats::splat(simd, density); 2]);
    let (top, mut shades) = (band.top as f32 + 0.5, [Floats::splat(simd, 0.0); BAND]);
    for x in (0..band.width).step_by(LANES) {
        let u = centers(simd, x).mul_add(density.recip(), corner.x);
        shade_rows(
            &mut shades[..band.rows],
            #[inline(always)]
            |row| {
                let v = Floats::splat(simd, corner.y + (top + row as f32) / density);
                pattern.sample::<true>([u, v], densities, None)
            },
        );
        for (row, shade) in shades[..band.rows].iter().enumerate() {
            band.store(row, x, dim(Pixels::splat(simd, color), *shade));
        }
    }
}
