//! Arithmetic on sixteen pixels at once.

use fearless_simd::{f32x16, i32x16, prelude::*, u32x16};
use glam::{DVec2, Vec2};

pub const LANES: usize = 16;

pub type Floats<S> = f32x16<S>;
pub type Pixels<S> = u32x16<S>;

/// Runs `work` as a function of its own, with the same SIMD instructions. A pass is otherwise one
/// huge function, which is slow to compile, and whose common case runs short of registers.
#[inline(never)]
pub fn apart<S: Simd>(simd: S, work: impl FnOnce()) {
    simd.vectorize(work);
}

/// Sixteen numbers, laid out for one load.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Sixteen(pub [f32; LANES]);

impl Sixteen {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Floats<S> {
        Floats::load_array_ref(simd, &self.0)
    }
}

/// `place`, moved by whole periods of a pattern to lie near zero, where single precision will do.
pub fn near_zero(place: DVec2, period: f64) -> Vec2 {
    let half = period / 2.0;
    (place + half).rem_euclid(DVec2::splat(period)).as_vec2() - half as f32
}

/// The x of the centres of the sixteen pixels from `x` on.
#[inline(always)]
pub fn centers<S: Simd>(simd: S, x: usize) -> Floats<S> {
    const CENTERS: Sixteen = Sixteen([
        0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10.5, 11.5, 12.5, 13.5, 14.5, 15.5,
    ]);
    // By way of i32, which a processor turns into f32 in one step.
    CENTERS.load(simd) + x as i32 as f32
}

/// The lesser of two numbers, of which `limit` is not negative. Then their bits compare as whole
/// numbers do, which takes WebAssembly one instruction instead of eight.
#[inline(always)]
pub fn at_most<S: Simd>(value: Floats<S>, limit: impl SimdInto<Floats<S>, S>) -> Floats<S> {
    value
        .bitcast::<i32x16<S>>()
        .min(limit.simd_into(value.simd).bitcast::<i32x16<S>>())
        .bitcast()
}

/// The greater, as in [`at_most`].
#[inline(always)]
pub fn at_least<S: Simd>(value: Floats<S>, limit: impl SimdInto<Floats<S>, S>) -> Floats<S> {
    value
        .bitcast::<i32x16<S>>()
        .max(limit.simd_into(value.simd).bitcast::<i32x16<S>>())
        .bitcast()
}

/// Clamped between 0 and 1.
#[inline(always)]
pub fn unit<S: Simd>(value: Floats<S>) -> Floats<S> {
    at_most(at_least(value, 0.0), 1.0)
}

/// What is left above the whole number below.
#[inline(always)]
pub fn fraction<S: Simd>(value: Floats<S>) -> Floats<S> {
    value - value.floor()
}

#[inline(always)]
pub fn whole<S: Simd>(value: Floats<S>) -> Pixels<S> {
    value.to_int::<i32x16<S>>().bitcast()
}

#[inline(always)]
pub fn as_floats<S: Simd>(value: Pixels<S>) -> Floats<S> {
    value.bitcast::<i32x16<S>>().to_float()
}

const RED_BLUE: u32 = 0x00ff_00ff;
const GREEN: u32 = 0x0000_ff00;
pub const OPAQUE: u32 = 0xff00_0000;

/// A weighted sum of pixels, whose weights add up to at most 256. Red and blue share one multiplication.
#[derive(Clone, Copy)]
pub struct Blend<S: Simd> {
    red_blue: Pixels<S>,
    green: Pixels<S>,
}

impl<S: Simd> Blend<S> {
    #[inline(always)]
    pub fn of(pixels: Pixels<S>, weight: Pixels<S>) -> Self {
        Self {
            red_blue: (pixels & RED_BLUE) * weight,
            green: (pixels & GREEN) * weight,
        }
    }

    #[inline(always)]
    pub fn and(self, pixels: Pixels<S>, weight: Pixels<S>) -> Self {
        let more = Self::of(pixels, weight);
        Self {
            red_blue: self.red_blue + more.red_blue,
            green: self.green + more.green,
        }
    }

    #[inline(always)]
    pub fn pixels(self) -> Pixels<S> {
        (((self.red_blue & (RED_BLUE << 8)) | (self.green & (GREEN << 8))) >> 8) | OPAQUE
    }
}

/// Pixels with their bytes scaled by `factor`, from 0 to 1.
#[inline(always)]
pub fn dim<S: Simd>(pixels: Pixels<S>, factor: Floats<S>) -> Pixels<S> {
    Blend::of(pixels, whole(factor * 256.0)).pixels()
}

/// `share` of the way from one pixel to another.
#[inline(always)]
pub fn mix<S: Simd>(from: Pixels<S>, to: Pixels<S>, share: Floats<S>) -> Pixels<S> {
    let share = whole(share * 256.0);
    Blend::of(from, Pixels::splat(from.simd, 256) - share)
        .and(to, share)
        .pixels()
}

/// `share` of the way from one pixel's light to another's, as through glass.
#[inline(always)]
pub fn mix_light<S: Simd>(from: Pixels<S>, to: Pixels<S>, share: Floats<S>) -> Pixels<S> {
    let mut mixed = [share; 3];
    for (mixed, shift) in mixed.iter_mut().zip([0, 8, 16]) {
        let from = light((from >> shift) & 0xff);
        let to = light((to >> shift) & 0xff);
        *mixed = (to - from).mul_add(share, from);
    }
    let mixed = encode(mixed, Floats::splat(from.simd, 0.5));
    share.simd_gt(0.0).select(mixed, from)
}

/// The light of an sRGB byte. That is t^2.4, or t² times a quadratic in √t that is within 0.2%.
#[inline(always)]
fn light<S: Simd>(byte: Pixels<S>) -> Floats<S> {
    let value = as_floats(byte) * (1.0 / 255.0);
    let t = value.mul_add(1.0 / 1.055, 0.055 / 1.055);
    let root = t.sqrt();
    let curve = t * t * root.mul_add(-0.137_63, 1.06).mul_add(root, 0.077_63);
    value.simd_le(0.04045).select(value * (1.0 / 12.92), curve)
}

/// Linear light as sRGB pixels. `rounding`, from 0 to 1, is added before the fraction is dropped.
#[inline(always)]
pub fn encode<S: Simd>([red, green, blue]: [Floats<S>; 3], rounding: Floats<S>) -> Pixels<S> {
    byte(red, rounding) | (byte(green, rounding) << 8) | (byte(blue, rounding) << 16) | OPAQUE
}

/// The sRGB curve is nearly a square root; a quartic in that root is within 0.2 of the true byte.
#[inline(always)]
fn byte<S: Simd>(light: Floats<S>, rounding: Floats<S>) -> Pixels<S> {
    let root = at_most(light, 1.0).sqrt();
    let curve = root
        .mul_add(-78.991_68, 215.028_5)
        .mul_add(root, -241.029_45)
        .mul_add(root, 369.240_5)
        .mul_add(root, -9.438_419);
    whole(at_most(
        light
            .simd_lt(0.003_130_8)
            .select(light * (12.92 * 255.0), curve)
            + rounding,
        255.0,
    ))
}

/// An even scatter of roundings for a row, which breaks up the bands in a slow gradient.
#[inline(always)]
pub fn dither<S: Simd>(simd: S, y: usize) -> Floats<S> {
    // These are the steps of the R2 sequence, which spreads points evenly over a plane.
    fraction(centers(simd, 0) * 0.754_877_7 + (y % 64) as f32 * 0.569_840_3)
}
