//! Floor casting: which place on the floor, or the ceiling, each of sixteen pixels shows.

use super::backdrop::{Plane, Scanline};
use crate::render::shade::{Beyond, Floats, LANES, Lookup, Mip, Sixteen, at_least, level_for};
use fearless_simd::prelude::*;

/// Each mirror dims the sky and floor behind it, which is what shows that it is there.
pub(super) const MIRROR_TINT: f32 = 0.88;

/// The floor under a straight piece of each pixel column's ray: `origin + depth · step`.
#[derive(Default)]
pub(super) struct GroundLeg {
    /// The depths between which it applies. Both are infinite in a lane that has no such leg.
    pub from: Sixteen,
    pub to: Sixteen,
    /// The least `from` of any lane.
    pub nearest: f32,
    pub origin: [Sixteen; 2],
    pub step: [Sixteen; 2],
    /// How much `step` differs from one pixel column to the next.
    pub spread: [Sixteen; 2],
    /// How much of its light the mirrors before it leave.
    pub tint: Sixteen,
}

impl GroundLeg {
    /// A leg that no lane has yet.
    pub fn unused() -> Self {
        let never = Sixteen([f32::INFINITY; LANES]);
        Self {
            from: never,
            to: never,
            nearest: f32::INFINITY,
            ..Self::default()
        }
    }
    /// The x (axis 0) or y (axis 1) of the floor at `depth`.
    #[inline(always)]
    pub fn place<S: Simd>(&self, simd: S, axis: usize, depth: f32) -> Floats<S> {
        let origin = self.origin[axis].load(simd);
        self.step[axis].load(simd).mul_add(depth, origin)
    }
}

/// Works out the shade of a floor or ceiling in some rows. Tells whether the pattern leaves
/// all these rows as they are.
#[inline(always)]
pub(super) fn shade_plane<S: Simd, const TONES: bool>(
    simd: S,
    plane: &Plane,
    legs: &[GroundLeg],
    rows: &[Scanline],
    shades: &mut [Floats<S>],
) -> bool {
    let pattern = plane.pattern.splat(simd);
    let mut is_blank = true;
    // Towards the horizon a pixel's patch of floor grows quickly, so fewer rows can share one size: an
    // eighth of their distance from it, and two at the least.
    let from_horizon = rows[0].below.abs().min(rows[rows.len() - 1].below.abs());
    let run = rows
        .len()
        .div_ceil(1 + (8.0 * rows.len() as f32 / from_horizon.max(16.0)) as usize);
    for (rows, shades) in rows.chunks(run).zip(shades.chunks_mut(run)) {
        let [wide, long] = Footprint::at(simd, legs, &rows[rows.len() / 2]).size;
        let pattern = pattern.filtered([wide.approximate_recip(), long.approximate_recip()]);
        is_blank &= pattern.shade_rows::<TONES>(
            shades,
            #[inline(always)]
            |y| {
                let patch = Footprint::at(simd, legs, &rows[y]);
                pattern.locate(patch.place, None).tinted(patch.tint)
            },
        ) && shades[0].simd_eq(1.0).all_true();
    }
    is_blank
}

/// The patch of floor that each of sixteen pixels shows.
pub(super) struct Footprint<S: Simd> {
    pub place: [Floats<S>; 2],
    size: [Floats<S>; 2],
    /// How much of its light the mirrors leave.
    pub tint: Floats<S>,
}

impl<S: Simd> Footprint<S> {
    /// The mip level of a plane's image for a patch of this size.
    #[inline(always)]
    pub fn level(&self, plane: &Plane) -> usize {
        let [wide, long] = self.size;
        level_for(plane.levels, [wide.reduce_max(), long.reduce_max()])
    }

    /// A plane's image, as seen by pixels of this size.
    #[inline(always)]
    pub fn lookup<'a>(&self, plane: &Plane<'a>, has_holes: bool) -> Lookup<'a, S> {
        let [wide, long] = self.size;
        let mip = Mip {
            levels: plane.levels,
            level: self.level(plane),
            beyond: Beyond::Repeat,
            has_holes,
        };
        Lookup::new(mip, [wide.approximate_recip(), long.approximate_recip()])
    }

    #[inline(always)]
    pub fn at(simd: S, legs: &[GroundLeg], row: &Scanline) -> Self {
        let one = Floats::splat(simd, 1.0);
        let mut patch = Self {
            place: [one; 2],
            size: [one; 2],
            tint: one,
        };
        for axis in 0..2 {
            (patch.place[axis], patch.size[axis]) = Self::along(simd, &legs[0], axis, row);
        }
        for leg in legs[1..].iter().take_while(|leg| leg.nearest <= row.depth) {
            let is_behind = leg.from.load(simd).simd_le(row.depth);
            patch.tint = is_behind.select(leg.tint.load(simd), patch.tint);
            for axis in 0..2 {
                let (place, size) = Self::along(simd, leg, axis, row);
                patch.place[axis] = is_behind.select(place, patch.place[axis]);
                patch.size[axis] = is_behind.select(size, patch.size[axis]);
            }
        }
        patch
    }

    #[inline(always)]
    fn along(simd: S, leg: &GroundLeg, axis: usize, row: &Scanline) -> (Floats<S>, Floats<S>) {
        let step = leg.step[axis].load(simd);
        let size = at_least(
            step.abs() * row.depth_step,
            leg.spread[axis].load(simd).mul_add(row.depth, 1e-7),
        );
        (leg.place(simd, axis, row.depth), size)
    }
}
