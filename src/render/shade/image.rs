//! Looks up an image for sixteen pixels at once.
//!
//! A pixel is a little square on the image, and its colour is the mean of what it covers. Far off,
//! a mip level is chosen whose texels are at least as large as that square, so it covers at most
//! two by two of them, which are blended smoothly, and nothing shimmers. Near by, most pixels lie inside one texel, so its
//! edges stay sharp.

use super::wide::*;
use crate::scene::Bitmap;
use fearless_simd::{prelude::*, u16x32};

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
pub struct Taps<S: Simd> {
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

/// One mip level, ready to be looked up.
#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    bitmap: &'a Bitmap,
    /// Whether it is the image at its full size. The texels of a smaller level have no edges to show.
    is_sharp: bool,
    beyond: Beyond,
}

impl<'a> Sampler<'a> {
    #[inline(always)]
    pub fn new(levels: &'a [Bitmap], level: usize, beyond: Beyond) -> Self {
        Self {
            bitmap: &levels[level],
            is_sharp: level == 0,
            beyond,
        }
    }

    /// 1 if its texels have sharp edges, and 0 if they blend smoothly.
    #[inline(always)]
    pub(super) fn sharpness(self) -> f32 {
        f32::from(self.is_sharp)
    }

    #[inline(always)]
    pub(super) fn height(self) -> f32 {
        self.bitmap.height as i32 as f32
    }

    /// The taps of pixels at `u`, where the image is `density` pixels wide.
    #[inline(always)]
    pub fn across<S: Simd>(self, u: Floats<S>, density: Floats<S>) -> Taps<S> {
        Taps::new(
            u,
            density * self.sharpness(),
            self.bitmap.width,
            self.beyond,
        )
    }

    /// The taps of pixels at `v`, where the image is `density` pixels tall.
    #[inline(always)]
    pub fn down<S: Simd>(self, v: Floats<S>, density: Floats<S>) -> Taps<S> {
        Taps::new(
            v,
            density * self.sharpness(),
            self.bitmap.height,
            self.beyond,
        )
    }
    /// The colour and the alpha of sixteen pixels. It is quicker for an image with no `HOLES`.
    #[inline(always)]
    pub fn sample<S: Simd, const HOLES: bool>(self, x: &Taps<S>, y: &Taps<S>) -> Texels<S> {
        let upper = self.row::<S, HOLES>(x, y.first);
        let lower = self.row::<S, HOLES>(x, y.second);
        upper.mean_with::<HOLES>(lower, y.share)
    }

    /// One row of texels, blended from left to right.
    #[inline(always)]
    pub(super) fn row<S: Simd, const HOLES: bool>(self, x: &Taps<S>, row: Pixels<S>) -> Texels<S> {
        let start = row * self.bitmap.width as u32;
        let are_neighbours = x.second.simd_eq(x.first + 1).all_true();
        let [left, right] = if are_neighbours {
            self.fetch_pairs(start + x.first)
        } else {
            [self.fetch(start + x.first), self.fetch(start + x.second)]
        };
        Texels::of(left).mean_with::<HOLES>(Texels::of(right), x.share)
    }

    #[inline(always)]
    fn fetch<S: Simd>(self, places: Pixels<S>) -> Pixels<S> {
        let mut texels = places.to_array();
        for texel in &mut texels {
            *texel = u32::from_le_bytes(self.bitmap.texels[*texel as usize]);
        }
        Pixels::load_array(places.simd, texels)
    }

    /// The texels at `places`, and those after them. Two neighbours take one trip to memory.
    #[inline(always)]
    fn fetch_pairs<S: Simd>(self, places: Pixels<S>) -> [Pixels<S>; 2] {
        let texels: &[[u8; 4]] = &self.bitmap.texels;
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

/// `share` of 256 parts of the way. What overflows on the way cancels out.
#[inline(always)]
fn lerp<S: Simd>(from: u16x32<S>, to: u16x32<S>, share: Pixels<S>) -> u16x32<S> {
    ((from << 8) + (to - from) * share.bitcast::<u16x32<S>>()) >> 8
}

/// Sixteen texels, with each of their bytes in sixteen bits, where it has room to be multiplied.
#[derive(Clone, Copy)]
pub struct Texels<S: Simd> {
    red_blue: u16x32<S>,
    green_alpha: u16x32<S>,
}

impl<S: Simd> Texels<S> {
    #[inline(always)]
    pub fn of(pixels: Pixels<S>) -> Self {
        let pairs: u16x32<S> = pixels.bitcast();
        Self {
            red_blue: pairs & 0xff,
            green_alpha: pairs >> 8,
        }
    }

    /// The mean with `other`, which covers `share` of the pixel.
    #[inline(always)]
    fn mean_with<const HOLES: bool>(self, other: Self, share: Floats<S>) -> Self {
        if !HOLES {
            return self.towards(other, share, share);
        }
        // A hole has no colour to lend.
        let from_other = other.alpha() * share;
        let from_both = self.alpha().mul_add(-share + 1.0, from_other);
        self.towards(other, from_other / at_least(from_both, 1e-6), share)
    }

    /// Some of the way to `other` in colour, and some in alpha.
    #[inline(always)]
    pub(super) fn towards(self, other: Self, color: Floats<S>, alpha: Floats<S>) -> Self {
        let color = whole(color * 256.0);
        let alpha = whole(alpha * 256.0);
        Self {
            red_blue: lerp(self.red_blue, other.red_blue, color | (color << 16)),
            green_alpha: lerp(self.green_alpha, other.green_alpha, color | (alpha << 16)),
        }
    }

    #[inline(always)]
    pub(super) fn pixels(self) -> Pixels<S> {
        (self.red_blue | (self.green_alpha << 8)).bitcast()
    }

    /// From 0 to 1.
    #[inline(always)]
    pub fn alpha(self) -> Floats<S> {
        as_floats(self.green_alpha.bitcast::<Pixels<S>>() >> 16) * (1.0 / 255.0)
    }

    /// As opaque pixels, under light that would turn white into `tint`. The sRGB curve is nearly a
    /// power, so multiplying the bytes is nearly the same as multiplying the light.
    #[inline(always)]
    pub fn lit(self, tint: Pixels<S>) -> Pixels<S> {
        let tint = Self::of(tint);
        let red_blue = (self.red_blue * (tint.red_blue + 1)) >> 8;
        let green = (self.green_alpha * (tint.green_alpha + 1)) & 0xff00;
        (red_blue | green).bitcast::<Pixels<S>>() | OPAQUE
    }
}
