//! The mean of the texels that sixteen pixels cover, taken as light.
//!
//! Half black and half white is half the light, which is the byte 188. The mean of the bytes is
//! only 127. Light is nearly a byte to the power 2.2, and the mean under that power is nearly
//!
//! ```text
//! √(mean² + 1.17 · variance),   where variance = mean of the squares − mean²
//! ```
//!
//! That takes one root in the place of a power for each texel, and is exact where they are alike.

use super::wide::*;
use fearless_simd::prelude::*;

/// It makes half black and half white come out right.
const VARIANCE_WEIGHT: f32 = 1.17;
/// Of red, green and blue in a pixel.
const SHIFTS: [u32; 3] = [0, 8, 16];

/// For red, green and blue: the weighted sums of the bytes, and of their squares.
#[derive(Clone, Copy)]
pub struct Texels<S: Simd> {
    bytes: [Floats<S>; 3],
    squares: [Floats<S>; 3],
    /// The sum of the weights: how much of each pixel is covered, from 0 to 1.
    pub alpha: Floats<S>,
}

impl<S: Simd> Texels<S> {
    #[inline(always)]
    pub fn none(simd: S) -> Self {
        let zero = Floats::splat(simd, 0.0);
        Self {
            bytes: [zero; 3],
            squares: [zero; 3],
            alpha: zero,
        }
    }

    /// Adds a texel that covers `weight` of each pixel.
    #[inline(always)]
    pub fn add(&mut self, texel: Pixels<S>, weight: Floats<S>) {
        for (channel, shift) in SHIFTS.into_iter().enumerate() {
            let byte = as_floats((texel >> shift) & 0xff);
            let weighted = byte * weight;
            self.bytes[channel] += weighted;
            self.squares[channel] = weighted.mul_add(byte, self.squares[channel]);
        }
        self.alpha += weight;
    }

    /// As opaque pixels, under light that would turn white into `tint`. The sRGB curve is nearly a
    /// power, so multiplying the bytes is nearly the same as multiplying the light.
    #[inline(always)]
    pub fn lit(self, tint: Pixels<S>) -> Pixels<S> {
        let per_weight = at_least(self.alpha, 1e-6).approximate_recip();
        let mut pixels = Pixels::splat(tint.simd, OPAQUE);
        for (channel, shift) in SHIFTS.into_iter().enumerate() {
            let mean = self.bytes[channel] * per_weight;
            let variance = self.squares[channel].mul_sub(per_weight, mean * mean);
            let byte = variance.mul_add(VARIANCE_WEIGHT, mean * mean).sqrt();
            let share = as_floats((tint >> shift) & 0xff) * (1.0 / 255.0);
            pixels |= whole(at_most(byte.mul_add(share, 0.5), 255.0)) << shift;
        }
        pixels
    }
}
