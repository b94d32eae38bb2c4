//! Looks up an image for sixteen pixels at once.
//!
//! A pixel is a little square on the image, and its colour is the mean of the light that it covers.
//! Far off, a mip level is chosen whose texels are at least as large as that square, so it covers at
//! most two by two of them, which are blended smoothly, and nothing shimmers. Near by, most pixels
//! lie inside one texel, so its edges stay sharp. Each level fades into the next, so no line shows
//! where they change.

use super::texels::Texels;
use super::wide::*;
use crate::colors::{Bitmap, MipLevel};
use fearless_simd::prelude::*;

/// A level begins to fade into the next when a pixel covers this much of a texel.
const FADES_FROM: f32 = 0.75;

/// What lies beyond an image's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beyond {
    /// The image again, as on a wall.
    Repeat,
    /// Nothing, as round a sprite.
    Nothing,
}

/// The mip level for pixels that cover this share of the image, across and down.
#[inline(always)]
pub fn level_for(levels: &[MipLevel], [across, down]: [f32; 2]) -> usize {
    let Bitmap { width, height, .. } = levels[0].bitmap;
    let texels = (across * width as i32 as f32).max(down * height as i32 as f32);
    // Each level halves that, so it takes as many as the whole texels have binary digits.
    let halvings = u32::BITS - (texels as u32).leading_zeros();
    (halvings as usize).min(levels.len() - 1)
}

/// One mip level of an image.
#[derive(Clone, Copy)]
pub struct Mip<'a> {
    pub levels: &'a [MipLevel],
    pub level: usize,
    pub beyond: Beyond,
    /// Then a texel counts by its alpha, so a hole lends no colour.
    pub has_holes: bool,
}

/// An image as seen by sixteen pixels of known size. All that depends on their size alone is worked
/// out here, once for many rows.
pub struct Lookup<'a, S: Simd> {
    fine: Sampler<'a, S>,
    /// The next level, if it has a share in any pixel.
    coarse: Option<Sampler<'a, S>>,
}

impl<'a, S: Simd> Lookup<'a, S> {
    /// `density` is how many pixels wide and tall the image is.
    #[inline(always)]
    pub fn new(mip: Mip<'a>, density: [Floats<S>; 2]) -> Self {
        let mut fine = Sampler::new(mip, density);
        let across = density[0].approximate_recip() * fine.axes[0].count;
        let down = density[1].approximate_recip() * fine.axes[1].count;
        let share = unit((across.max(down) - FADES_FROM) * (1.0 - FADES_FROM).recip());
        // A lane that shows nothing has no density.
        let is_fading = share.simd_gt(0.0) & density[1].simd_gt(0.0);
        let level = mip.level + 1;
        let mut coarse = None;
        if level < mip.levels.len() && is_fading.any_true() {
            fine.weight -= share;
            coarse = Some(Sampler {
                weight: share,
                ..Sampler::new(Mip { level, ..mip }, density)
            });
        }
        Self { fine, coarse }
    }

    /// The pixels at `[u, v]`.
    #[inline(always)]
    pub fn at(&self, place: [Floats<S>; 2]) -> Texels<S> {
        let mut texels = Texels::none(place[0].simd);
        self.fine.add(&mut texels, place);
        if let Some(coarse) = &self.coarse {
            coarse.add(&mut texels, place);
        }
        texels
    }

    /// The least and the greatest `v` at which a pixel takes in nothing from beyond a wall's `ends`.
    #[inline(always)]
    pub fn within(&self, [top, bottom]: [Floats<S>; 2]) -> [Floats<S>; 2] {
        let down = &self.coarse.as_ref().unwrap_or(&self.fine).axes[1];
        let reach = (down.steepness * down.count).recip() * 0.5;
        [top + reach, bottom - reach]
    }
}

/// A level's texels along one of its axes.
struct Axis<S: Simd> {
    count: f32,
    /// The blend from one texel to the next takes a texel's length divided by this.
    steepness: Floats<S>,
    beyond: Beyond,
}

impl<S: Simd> Axis<S> {
    #[inline(always)]
    fn new(count: usize, density: Floats<S>, mip: Mip) -> Self {
        let count = count as i32 as f32;
        // At full size, texels have sharp edges: the blend takes one pixel. Smaller levels are smooth.
        let sharpness = f32::from(mip.level == 0);
        Self {
            count,
            steepness: at_least(density * (sharpness / count), 1.0),
            beyond: mip.beyond,
        }
    }

    /// For pixels at `place`, from 0 to 1: the first of the two texels that each may cover, and its
    /// share of the second.
    #[inline(always)]
    fn taps(&self, place: Floats<S>) -> (Pixels<S>, Floats<S>) {
        let Self { count, .. } = *self;
        // Counted from the first texel's middle, a place lies between two whole numbers.
        let along = match self.beyond {
            Beyond::Repeat => fraction(place - 0.5 / count) * count,
            Beyond::Nothing => at_most(at_least(place.mul_sub(count, 0.5), 0.0), count - 1.0),
        };
        let first = at_most(at_least(along.floor(), 0.0), count - 1.0);
        let share = unit((along - first - 0.5).mul_add(self.steepness, 0.5));
        (whole(first), share)
    }
}

/// Reads one level.
struct Sampler<'a, S: Simd> {
    pairs: &'a [[u32; 2]],
    pairs_in_a_row: u32,
    axes: [Axis<S>; 2],
    has_holes: bool,
    /// This level's share of each pixel.
    weight: Floats<S>,
}

impl<'a, S: Simd> Sampler<'a, S> {
    #[inline(always)]
    fn new(mip: Mip<'a>, [across, down]: [Floats<S>; 2]) -> Self {
        let level = &mip.levels[mip.level];
        let Bitmap { width, height, .. } = level.bitmap;
        Self {
            pairs: level.pairs(),
            pairs_in_a_row: width as u32 + 1,
            axes: [Axis::new(width, across, mip), Axis::new(height, down, mip)],
            has_holes: mip.has_holes,
            weight: Floats::splat(across.simd, 1.0),
        }
    }

    /// Adds the four texels round `[u, v]`, each by its share of the pixel.
    #[inline(always)]
    fn add(&self, texels: &mut Texels<S>, [u, v]: [Floats<S>; 2]) {
        let (column, right_share) = self.axes[0].taps(u);
        let (row, lower_share) = self.axes[1].taps(v);
        let corners = self.fetch(row * self.pairs_in_a_row + column);
        let right = self.weight * right_share;
        let left = self.weight - right;
        let lower = [left * lower_share, right * lower_share];
        let mut weights = [left - lower[0], lower[0], right - lower[1], lower[1]];
        if self.has_holes {
            for (weight, corner) in weights.iter_mut().zip(corners) {
                *weight *= as_floats(corner >> 24) * (1.0 / 255.0);
            }
        }
        for (weight, corner) in weights.into_iter().zip(corners) {
            texels.add(corner, weight);
        }
    }

    /// The squares of texels at `places` among the level's pairs: upper left, lower left, upper
    /// right and lower right.
    #[inline(always)]
    fn fetch(&self, places: Pixels<S>) -> [Pixels<S>; 4] {
        let mut squares = [[[0; 2]; 2]; LANES];
        // No place is past it. Saying so spares the compiler sixteen checks.
        let last = self
            .pairs
            .len()
            .checked_sub(2)
            .expect("a row has two pairs");
        for (square, place) in squares.iter_mut().zip(places.to_array()) {
            let place = last.min(place as usize);
            square.copy_from_slice(&self.pairs[place..place + 2]);
        }
        let quarters: [[u32; LANES]; 4] = bytemuck::cast(squares);
        let simd = self.weight.simd;
        let [a, b] = [
            Pixels::load_array(simd, quarters[0]),
            Pixels::load_array(simd, quarters[1]),
        ];
        let [c, d] = [
            Pixels::load_array(simd, quarters[2]),
            Pixels::load_array(simd, quarters[3]),
        ];
        // Taking every second texel, twice over, gives each corner a vector of its own.
        let upper = [a.unzip_low(b), c.unzip_low(d)];
        let lower = [a.unzip_high(b), c.unzip_high(d)];
        [
            upper[0].unzip_low(upper[1]),
            lower[0].unzip_low(lower[1]),
            upper[0].unzip_high(upper[1]),
            lower[0].unzip_high(lower[1]),
        ]
    }
}
