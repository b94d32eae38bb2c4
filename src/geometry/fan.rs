//! The directions of a fan of rays, and a quick way from a direction back to its ray.

use super::index::Lanes;
use super::ray::unit;
use fearless_simd::{f64x8, prelude::*, u64x8};
use glam::{DVec2, dvec2};
use std::f64::consts::{PI, TAU};

/// Rays in clockwise order, measured from a heading. Build one for each field of view and ray
/// count, and cast it from any pose with [`Index::cast_fan`](super::Index::cast_fan).
#[derive(Clone, Debug)]
pub struct Fan {
    angles: Vec<f64>,
    pub(super) cos: Vec<Lanes>,
    pub(super) sin: Vec<Lanes>,
    /// Each ray's [`bearing`], between −∞ and +∞ as end markers.
    bearings: Vec<f64>,
    /// The bearings are cut into equal cells; this counts the rays before each cell.
    rays_before: Vec<u32>,
    cells_per_bearing: f64,
}

/// A stand-in for the angle of a vector that needs no trigonometry. It rises from −2 to 2 as the
/// angle goes from −180° to 180°, which is all that sorting needs.
pub(super) fn bearing(v: DVec2) -> f64 {
    (1.0 - v.x / (v.x.abs() + v.y.abs())).copysign(v.y)
}

impl Fan {
    /// A ray for each of `angles`, which are in radians from the heading.
    ///
    /// The fan numbers its rays from left to right, from −π to π, whatever order and turn they are
    /// given in. It leaves out any angle that is not a finite number.
    pub fn new(mut angles: Vec<f64>) -> Self {
        angles.retain(|angle| angle.is_finite());
        for angle in &mut angles {
            if angle.abs() > PI {
                *angle = (*angle + PI).rem_euclid(TAU) - PI;
            }
        }
        angles.sort_by(f64::total_cmp);

        let mut directions = Vec::with_capacity(angles.len());
        for &angle in &angles {
            let (sin, cos) = libm::sincos(angle);
            directions.push(dvec2(cos, sin));
        }
        // The last ray is repeated to fill its group of eight.
        let lanes = |axis: usize| {
            let pack = |eight: &[DVec2]| {
                Lanes(std::array::from_fn(|i| eight[i.min(eight.len() - 1)][axis]))
            };
            directions.chunks(8).map(pack).collect()
        };
        let mut bearings = vec![f64::NEG_INFINITY];
        bearings.extend(directions.iter().map(|&direction| bearing(direction)));
        bearings.push(f64::INFINITY);

        // Two cells for each ray leave at most one ray in nearly every cell.
        let cells = 2 * angles.len() + 2;
        let spread = (bearings[angles.len()] - bearings[1]).max(1e-9);
        let mut fan = Self {
            cos: lanes(0),
            sin: lanes(1),
            bearings,
            rays_before: vec![0; cells + 2],
            cells_per_bearing: cells as f64 / spread,
            angles,
        };
        for ray in 0..fan.count() {
            let cell = (fan.bearings[ray + 1] - fan.bearings[1]) * fan.cells_per_bearing;
            fan.rays_before[cell.round_ties_even() as usize + 1] += 1;
        }
        for cell in 0..=cells {
            fan.rays_before[cell + 1] += fan.rays_before[cell];
        }
        fan
    }

    /// The number of rays.
    pub fn count(&self) -> usize {
        self.angles.len()
    }

    /// Ray `i`'s angle from the heading, in radians; negative on the left. Not a number if there
    /// is no such ray.
    #[inline]
    pub fn angle(&self, i: usize) -> f64 {
        self.angles.get(i).copied().unwrap_or(f64::NAN)
    }

    /// Ray `i`'s unit vector when the fan looks along `forward`. Not a number if there is no such ray.
    #[inline]
    pub fn direction(&self, i: usize, forward: DVec2) -> DVec2 {
        if i >= self.count() {
            return DVec2::NAN;
        }
        let cos = self.cos[i / 8].0[i % 8];
        let sin = self.sin[i / 8].0[i % 8];
        unit(forward).rotate(dvec2(cos, sin))
    }

    /// The bearings of the first and the last ray.
    pub(super) fn extent(&self) -> (f64, f64) {
        (self.bearings[1], self.bearings[self.count()])
    }

    /// The cells of eight bearings: where to look in `rays_before`.
    #[inline(always)]
    pub(super) fn cells<S: Simd>(&self, bearings: f64x8<S>) -> [u64; 8] {
        // From 2⁵² on, an f64 holds only whole numbers. So adding 2⁵² rounds a small number, and
        // leaves it in the low bits. Few processors can convert eight f64s to integers any faster.
        const LOW_BITS: f64 = (1_u64 << 52) as f64;
        let cells = ((bearings - self.bearings[1]) * self.cells_per_bearing)
            .max(0.0)
            .min((self.rays_before.len() - 2) as f64);
        ((cells + LOW_BITS).bitcast::<u64x8<S>>() ^ LOW_BITS.to_bits()).to_array()
    }

    /// The first ray at or past `bearing`, which is in `cell`, or a slightly earlier one.
    #[inline(always)]
    pub(super) fn first_from(&self, bearing: f64, cell: u64) -> u32 {
        let ray = self.rays_before[cell as usize];
        ray + u32::from(self.bearings[ray as usize + 1] < bearing)
    }

    /// One past the last ray at or before `bearing`, which is in `cell`, or a slightly later one.
    #[inline(always)]
    pub(super) fn end_at(&self, bearing: f64, cell: u64) -> u32 {
        let ray = self.rays_before[cell as usize + 1];
        ray - u32::from(self.bearings[ray as usize] > bearing)
    }
}
