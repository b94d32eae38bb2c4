//! Looks up an image for sixteen pixels at once.
//!
//! A pixel is a little square on the image, and its colour is the mean of the light that it covers.
//! Far off, a mip level is chosen whose texels are at least as large as that square, so it covers at
//! most two by two of them, which are blended smoothly, and nothing shimmers. Near by, most pixels
//! lie inside one texel, so its edges stay sharp. Each level fades into the next, so no line shows
//! where they change.

use super::texels::Texels;
use super::wide::*;
use crate::colors::Bitmap;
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
pub fn level_for(levels: &[Bitmap], [across, down]: [f32; 2]) -> usize {
    let texels = (across * levels[0].width as f32).max(down * levels[0].height as f32);
    // Each level halves that, so it takes as many as the whole texels have binary digits.
    let halvings = u32::BITS - (texels as u32).leading_zeros();
    (halvings as usize).min(levels.len() - 1)
}

/// Along one axis: the two texels that each pixel may cover, and its share of the second.
#[derive(Clone, Copy)]
struct Taps<S: Simd> {
    first: Pixels<S>,
    second: Pixels<S>,
    share: Floats<S>,
}

impl<S: Simd> Taps<S> {
    /// For pixels at `place`, which runs from 0 to 1 over `count` texels and `density` pixels.
    #[inline(always)]
    fn new(place: Floats<S>, density: Floats<S>, count: usize, beyond: Beyond) -> Self {
        let simd = place.simd;
        let count = count as i32 as f32;
        let last = Floats::splat(simd, count - 1.0);
        // Counted from the first texel's middle, a place lies between two whole numbers.
        let along = match beyond {
            Beyond::Repeat => fraction(place - 0.5 / count) * count,
            Beyond::Nothing => at_least(place.mul_sub(count, 0.5), 0.0),
        };
        let first = at_most(at_least(along.floor(), 0.0), last);
        let after_last = match beyond {
            Beyond::Repeat => Floats::splat(simd, 0.0),
            Beyond::Nothing => last,
        };
        let texel_px = at_least(density * count.recip(), 1.0);
        Self {
            first: whole(first),
            second: whole(first.simd_lt(last).select(first + 1.0, after_last)),
            share: unit((along - first - 0.5).mul_add(texel_px, 0.5)),
        }
    }
}

/// An image as seen by sixteen pixels of known size.
pub struct Lookup<'a, S: Simd> {
    /// How many pixels wide and tall the image is.
    density: [Floats<S>; 2],
    fine: Mip<'a>,
    /// The next level and its share of each pixel, if it has any.
    coarse: Option<(Mip<'a>, Floats<S>)>,
}

impl<'a, S: Simd> Lookup<'a, S> {
    #[inline(always)]
    pub fn new(fine: Mip<'a>, density: [Floats<S>; 2]) -> Self {
        let across = density[0].approximate_recip() * fine.bitmap().width as i32 as f32;
        let down = density[1].approximate_recip() * fine.height();
        let share = unit((across.max(down) - FADES_FROM) * (1.0 - FADES_FROM).recip());
        // A lane that shows nothing has no density.
        let is_fading = share.simd_gt(0.0) & density[1].simd_gt(0.0);
        let level = fine.level + 1;
        let has_coarse = level < fine.levels.len() && is_fading.any_true();
        let coarse = has_coarse.then_some((Mip { level, ..fine }, share));
        Self {
            density,
            fine,
            coarse,
        }
    }

    /// The pixels at `[u, v]`.
    #[inline(always)]
    pub fn at(&self, [u, v]: [Floats<S>; 2]) -> Texels<S> {
        let mut texels = Texels::none(u.simd);
        let mut rest = Floats::splat(u.simd, 1.0);
        if let Some((coarse, share)) = self.coarse {
            coarse.add(&mut texels, [u, v], self.density, share);
            rest -= share;
        }
        self.fine.add(&mut texels, [u, v], self.density, rest);
        texels
    }

    /// The least and the greatest `v` at which a pixel takes in nothing from beyond a wall's `ends`.
    #[inline(always)]
    pub fn within(&self, [top, bottom]: [Floats<S>; 2]) -> [Floats<S>; 2] {
        let widest = match self.coarse {
            Some((coarse, _)) => coarse,
            None => self.fine,
        };
        let sharp_px = self.density[1] * widest.sharpness();
        let reach = at_least(sharp_px, widest.height()).recip() * 0.5;
        [top + reach, bottom - reach]
    }
}

/// One mip level of an image.
#[derive(Clone, Copy)]
pub struct Mip<'a> {
    pub levels: &'a [Bitmap],
    pub level: usize,
    pub beyond: Beyond,
    /// Then a texel counts by its alpha, so a hole lends no colour.
    pub has_holes: bool,
}

impl<'a> Mip<'a> {
    #[inline(always)]
    fn bitmap(self) -> &'a Bitmap {
        &self.levels[self.level]
    }

    /// 1 at full size, where texels have sharp edges. Those of a smaller level blend smoothly: 0.
    #[inline(always)]
    fn sharpness(self) -> f32 {
        f32::from(self.level == 0)
    }

    #[inline(always)]
    fn height(self) -> f32 {
        self.bitmap().height as i32 as f32
    }

    /// Adds the four texels round `[u, v]`, which together cover `weight` of each pixel.
    #[inline(always)]
    fn add<S: Simd>(
        self,
        texels: &mut Texels<S>,
        [u, v]: [Floats<S>; 2],
        density: [Floats<S>; 2],
        weight: Floats<S>,
    ) {
        let Bitmap { width, height, .. } = *self.bitmap();
        let x = Taps::new(u, density[0] * self.sharpness(), width, self.beyond);
        let y = Taps::new(v, density[1] * self.sharpness(), height, self.beyond);
        let lower = weight * y.share;
        self.add_row(texels, &x, y.first, weight - lower);
        // Near by, most rows of pixels lie inside one row of texels.
        if lower.simd_gt(0.0).any_true() {
            self.add_row(texels, &x, y.second, lower);
        }
    }

    /// The same for two texels of one row.
    #[inline(always)]
    fn add_row<S: Simd>(
        self,
        texels: &mut Texels<S>,
        x: &Taps<S>,
        row: Pixels<S>,
        weight: Floats<S>,
    ) {
        let start = row * self.bitmap().width as u32;
        let are_neighbours = x.second.simd_eq(x.first + 1).all_true();
        let [left, right] = if are_neighbours {
            self.fetch_pairs(start + x.first)
        } else {
            [self.fetch(start + x.first), self.fetch(start + x.second)]
        };
        let mut on_the_right = weight * x.share;
        let mut on_the_left = weight - on_the_right;
        if self.has_holes {
            on_the_left *= as_floats(left >> 24) * (1.0 / 255.0);
            on_the_right *= as_floats(right >> 24) * (1.0 / 255.0);
        }
        texels.add(left, on_the_left);
        texels.add(right, on_the_right);
    }

    #[inline(always)]
    fn fetch<S: Simd>(self, places: Pixels<S>) -> Pixels<S> {
        let mut texels = places.to_array();
        for texel in &mut texels {
            *texel = u32::from_le_bytes(self.bitmap().texels[*texel as usize]);
        }
        Pixels::load_array(places.simd, texels)
    }

    /// The texels at `places`, and those after them. Two neighbours take one trip to memory.
    #[inline(always)]
    fn fetch_pairs<S: Simd>(self, places: Pixels<S>) -> [Pixels<S>; 2] {
        let texels: &[[u8; 4]] = &self.bitmap().texels;
        let mut pairs = [0_u64; LANES];
        for (pair, place) in pairs.iter_mut().zip(places.to_array()) {
            let place = place as usize;
            *pair = bytemuck::pod_read_unaligned(texels[place..place + 2].as_flattened());
        }
        let [low, high]: [[u32; LANES]; 2] = bytemuck::cast(pairs);
        let low = Pixels::load_array(places.simd, low);
        let high = Pixels::load_array(places.simd, high);
        [low.unzip_low(high), low.unzip_high(high)]
    }
}
