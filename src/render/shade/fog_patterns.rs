//! The fog's patterns. Each gives a darkness from 0 to 1 at a place `(u, v)`.

use super::wide::*;
use fearless_simd::prelude::*;

/// A hash: large odd multipliers scatter whole numbers over all 32 bits.
#[inline(always)]
fn scatter<S: Simd>(seed: Pixels<S>) -> Pixels<S> {
    let mixed = seed * 0x9e37_79b1;
    (mixed ^ (mixed >> 15)) * 0x85eb_ca6b
}

/// A number from 0 to 1 for each pair of whole numbers.
#[inline(always)]
fn random<S: Simd>(x: Floats<S>, y: Floats<S>) -> Floats<S> {
    // A large prime keeps one row's numbers apart from the next's.
    let hash = scatter(whole(x) + whole(y) * 7919);
    // With 23 random bits as its fraction, 1.0 becomes a number from 1 to 2.
    ((hash >> 9) | 1.0_f32.to_bits()).bitcast::<Floats<S>>() - 1.0
}

/// A smooth wave from 0 to 1 and back, once for each unit of `phase`.
#[inline(always)]
fn wave<S: Simd>(phase: Floats<S>) -> Floats<S> {
    let t = (fraction(phase) - 0.5).abs() * 2.0;
    t * t * t.mul_add(-2.0, 3.0)
}

/// Waves that sway as they roll by.
#[inline(always)]
pub fn ripples<S: Simd>(u: Floats<S>, v: Floats<S>, seconds: f32) -> Floats<S> {
    let sway = wave(u * 0.006 + seconds * 0.1) * 0.9 + wave((u + v) * 0.0043) * 1.1;
    wave(v * 0.055 + sway - seconds * 0.5) * 0.7
}

/// Slanting strokes, each of its own weight, on rough paper.
#[inline(always)]
pub fn charcoal<S: Simd>(u: Floats<S>, v: Floats<S>) -> Floats<S> {
    let across = (u + v) * 0.17 + wave((u - v) * 0.004) * 0.8;
    let along = (u - v) * 0.012 + random(across.floor(), Floats::splat(u.simd, 0.0));
    let weight =
        random(across.floor(), along.floor()).mul_add(0.7, 0.3) * unit(wave(along + 0.5) * 3.0);
    unit(wave(across + 0.5) * weight * random(u.floor(), v.floor()).mul_add(0.8, 0.75) + 0.12)
}

/// Hexagons of width 1, with dark rims. Their centres are two staggered rectangular grids.
#[inline(always)]
pub fn honeycomb<S: Simd>(u: Floats<S>, v: Floats<S>) -> Floats<S> {
    /// √3, the height of each grid's cells.
    const ROW: f32 = 1.732_050_8;
    let v = v * ROW.recip();
    let ax = (fraction(u) - 0.5).abs();
    let ay = (fraction(v) - 0.5).abs() * ROW;
    let bx = -ax + 0.5;
    let by = -ay + ROW / 2.0;
    // How far out a point is in the nearest hexagon of each grid: ½ on its rim.
    let a = at_least(ax * 0.5 + ay * (ROW / 2.0), ax);
    let b = at_least(bx * 0.5 + by * (ROW / 2.0), bx);
    let tone = a.simd_lt(b).select(
        random(u.floor(), v.floor()),
        random((u + 0.5).floor() + 999.0, (v + 0.5).floor()),
    );
    unit((at_most(a, b) - 0.43) * 22.0).mul_add(0.55, tone * 0.4)
}
