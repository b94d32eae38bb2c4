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

    /// Whether each pixel has the same two texels as in `other`.
    #[inline(always)]
    pub fn has_texels_of(&self, other: &Self) -> bool {
        self.first.simd_eq(other.first).all_true()
    }
}

/// One mip level, ready to be looked up.
#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    bitmap: &'a Bitmap,
    pub has_holes: bool,
    /// Whether it is the image at its full size. The texels of a smaller level have no edges to show.
    is_sharp: bool,
    beyond: Beyond,
}

impl<'a> Sampler<'a> {
    #[inline(always)]
    pub fn new(levels: &'a [Bitmap], level: usize, has_holes: bool, beyond: Beyond) -> Self {
        Self {
            bitmap: &levels[level],
            has_holes,
            is_sharp: level == 0,
            beyond,
        }
    }

    /// The taps of pixels at `u`, where the image is `density` pixels wide.
    #[inline(always)]
    pub fn across<S: Simd>(self, u: Floats<S>, density: Floats<S>) -> Taps<S> {
        Taps::new(
            u,
            density * f32::from(self.is_sharp),
            self.bitmap.width,
            self.beyond,
        )
    }

    /// The taps of pixels at `v`, where the image is `density` pixels tall.
    #[inline(always)]
    pub fn down<S: Simd>(self, v: Floats<S>, density: Floats<S>) -> Taps<S> {
        Taps::new(
            v,
            density * f32::from(self.is_sharp),
            self.bitmap.height,
            self.beyond,
        )
    }
    /// The colour and the alpha of sixteen pixels.
    #[inline(always)]
    pub fn sample<S: Simd>(self, x: &Taps<S>, y: &Taps<S>) -> Texels<S> {
        self.between(self.rows(x, y), y)
    }

    /// The upper and the lower row of texels, each blended from left to right.
    #[inline(always)]
    pub fn rows<S: Simd>(self, x: &Taps<S>, y: &Taps<S>) -> [Texels<S>; 2] {
        [self.row(x, y.first), self.row(x, y.second)]
    }

    #[inline(always)]
    fn row<S: Simd>(self, x: &Taps<S>, row: Pixels<S>) -> Texels<S> {
        let start = row * self.bitmap.width as u32;
        let are_neighbours = x.second.simd_eq(x.first + 1).all_true();
        let [left, right] = if are_neighbours {
            self.fetch_pairs(start + x.first)
        } else {
            [self.fetch(start + x.first), self.fetch(start + x.second)]
        };
        self.between([Texels::of(left), Texels::of(right)], x)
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

    /// The mean of two texels, each by its share of the pixel.
    #[inline(always)]
    pub fn between<S: Simd>(self, [first, second]: [Texels<S>; 2], taps: &Taps<S>) -> Texels<S> {
        let mut color_share = taps.share;
        if self.has_holes {
            // A hole has no colour to lend.
            let from_second = second.alpha() * taps.share;
            let from_both = first.alpha().mul_add(-taps.share + 1.0, from_second);
            color_share = from_second / at_least(from_both, 1e-6);
        }
        let color = whole(color_share * 256.0);
        let alpha = whole(taps.share * 256.0);
        Texels {
            red_blue: lerp(first.red_blue, second.red_blue, color | (color << 16)),
            green_alpha: lerp(first.green_alpha, second.green_alpha, color | (alpha << 16)),
        }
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
