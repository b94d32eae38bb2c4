//! One lamp's light and shadow on the view's floor, from the same region as on the map.
//!
//! A pixel column looks along one line of the floor. Going out along it, a lamp's light switches
//! on and off only where the line crosses the outline of the lamp's region. So a few crossings,
//! found once for the column, give the shadows of all its pixels.

use super::backdrop::Scanline;
use super::ground::GroundLeg;
use crate::geometry::DVec2;
use crate::optics::LightSource;
use crate::render::shade::{Floats, Lamp, Sixteen, unit};
use fearless_simd::prelude::*;
use glam::Vec2;
use std::ops::Range;

/// How far an outline's chords may stray from a round wall, in wall heights.
const FLATNESS: f64 = 0.002;
/// The wall at the end of a leg is on the outline too, and is not a shadow. So crossings count
/// only up to this share of the leg's depth.
const SHORT_OF_THE_WALL: f32 = 0.997;
/// Nor is the mirror at its start: crossings count from this many wall heights on.
const CLEAR_OF_THE_MIRROR: f32 = 1e-4;

/// A lamp and the outline of what it lights, in a strip's coordinates.
pub(super) struct Pool {
    lamp: Lamp,
    outline: Vec<Vec2>,
}

/// One lamp's light on one leg of a strip.
pub(super) struct Shine {
    lamp: Lamp,
    /// The depths between which the lamp is in range.
    pub depths: Range<f32>,
    /// 1 where the leg ends in the lamp's region.
    at_the_end: Sixteen,
    crossings: Vec<ShadowEdge>,
}

/// Where the lanes cross one edge of an outline.
struct ShadowEdge {
    depth: Sixteen,
    /// +1 where the line leaves the region, −1 where it enters, and 0 where it does not cross.
    sign: Sixteen,
}

impl Pool {
    pub fn new(source: &LightSource, anchor: DVec2, wall_height: f64) -> Self {
        let local = |point: DVec2| (point - anchor) / wall_height;
        let outline = source.polygon(FLATNESS * wall_height);
        Self {
            lamp: Lamp::new(source, local(source.position), wall_height.recip()),
            outline: outline
                .iter()
                .map(|&point| local(point).as_vec2())
                .collect(),
        }
    }

    /// Its light on `leg`, if any falls there.
    #[inline(always)]
    pub fn shine<S: Simd>(&self, simd: S, leg: &GroundLeg) -> Option<Shine> {
        let zero = Floats::splat(simd, 0.0);
        let one = Floats::splat(simd, 1.0);
        let never = Floats::splat(simd, f32::INFINITY);
        let origin_x = leg.origin[0].load(simd);
        let origin_y = leg.origin[1].load(simd);
        let step_x = leg.step[0].load(simd);
        let step_y = leg.step[1].load(simd);
        let from = leg.from.load(simd);
        let to = leg.to.load(simd) * SHORT_OF_THE_WALL;

        // The lamp's range is a circle, which each line meets as in `Circle::hit`.
        let per_step_squared = (step_x * step_x + step_y * step_y).recip();
        let lamp_x = -origin_x + self.lamp.position.x;
        let lamp_y = -origin_y + self.lamp.position.y;
        let ahead = (step_x * lamp_x + step_y * lamp_y) * per_step_squared;
        let aside = (step_x * lamp_y - step_y * lamp_x) * per_step_squared;
        let half_squared = per_step_squared * self.lamp.range.powi(2) - aside * aside;
        let half = half_squared.max(0.0).sqrt();
        let near = (ahead - half).max(from);
        let far = (ahead + half).min(leg.to.load(simd));
        let in_range = near.simd_lt(far) & from.simd_lt(never);
        if !in_range.any_true() {
            return None;
        }

        // Each edge of the outline, from a to b, is met as in `Segment::hit`.
        let mut at_the_end = zero;
        let mut crossings = Vec::new();
        let last = self.outline.last()?;
        let mut ax = -origin_x + last.x;
        let mut ay = -origin_y + last.y;
        let mut side_a = step_x * ay - step_y * ax;
        for point in &self.outline {
            let bx = -origin_x + point.x;
            let by = -origin_y + point.y;
            let side_b = step_x * by - step_y * bx;
            let crosses = side_a.simd_gt(0.0) ^ side_b.simd_gt(0.0);
            if crosses.any_true() {
                let depth = (ax * by - ay * bx) / (side_b - side_a);
                let sign = side_b.simd_gt(0.0).select(one, -one);
                at_the_end += (crosses & depth.simd_ge(to)).select(sign, zero);
                let on_leg =
                    crosses & depth.simd_gt(from + CLEAR_OF_THE_MIRROR) & depth.simd_lt(to);
                if on_leg.any_true() {
                    crossings.push(ShadowEdge {
                        depth: Sixteen(on_leg.select(depth, zero).to_array()),
                        sign: Sixteen(on_leg.select(sign, zero).to_array()),
                    });
                }
            }
            ax = bx;
            ay = by;
            side_a = side_b;
        }
        if crossings.is_empty() && at_the_end.simd_le(0.0).all_true() {
            return None;
        }
        let nearest = in_range.select(near, never).reduce_min();
        let farthest = in_range.select(far, zero).reduce_max();
        Some(Shine {
            lamp: self.lamp,
            depths: nearest..farthest,
            at_the_end: Sixteen(at_the_end.to_array()),
            crossings,
        })
    }
}

impl Shine {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.crossings.capacity() * size_of::<ShadowEdge>()
    }

    /// The depths outside which every lane is in shadow. A thin beam lights only a few rows.
    #[inline(always)]
    pub fn unshadowed<S: Simd>(&self, simd: S) -> Range<f32> {
        let at_the_end = self.at_the_end.load(simd);
        let mut at_the_start = at_the_end;
        let mut first = Floats::splat(simd, f32::INFINITY);
        let mut last = Floats::splat(simd, 0.0);
        for crossing in &self.crossings {
            let sign = crossing.sign.load(simd);
            let depth = crossing.depth.load(simd);
            at_the_start += sign;
            first = sign.simd_eq(0.0).select(first, first.min(depth));
            last = last.max(depth);
        }
        let starts_dark = at_the_start.simd_le(0.0).all_true();
        let ends_dark = at_the_end.simd_le(0.0).all_true();
        let from = if starts_dark { first.reduce_min() } else { 0.0 };
        let to = if ends_dark {
            last.reduce_max()
        } else {
            f32::INFINITY
        };
        from..to
    }

    /// The share of each of a row's pixels that is not in shadow.
    #[inline(always)]
    pub fn lit<S: Simd>(&self, simd: S, row: &Scanline) -> Floats<S> {
        let mut lit = self.at_the_end.load(simd);
        for crossing in &self.crossings {
            let beyond = crossing.depth.load(simd) - row.depth;
            let share_before = unit(beyond.mul_add(row.depth_step.recip(), 0.5));
            lit = share_before.mul_add(crossing.sign.load(simd), lit);
        }
        unit(lit)
    }

    /// Adds `share` of this lamp's light at `place`.
    #[inline(always)]
    pub fn add<S: Simd>(
        &self,
        light: &mut [Floats<S>; 3],
        place: [Floats<S>; 2],
        share: Floats<S>,
    ) {
        let strength = self.lamp.strength(place[0], place[1]) * share;
        for (light, color) in light.iter_mut().zip(self.lamp.color.to_array()) {
            *light = strength.mul_add(color, *light);
        }
    }
}
