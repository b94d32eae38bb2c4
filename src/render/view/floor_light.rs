//! Light and shadow on the view's floor, from the same regions as on the map.
//!
//! A pixel column looks along one line of the floor. Going out along it, a lamp's light switches
//! on and off only where the line crosses the outline of the lamp's region. So a few crossings,
//! found once for the column, give the shadows of all its pixels.

use super::strip::GroundLeg;
use crate::geometry::DVec2;
use crate::optics::LightField;
use crate::render::shade::{Floats, Lamp, Sixteen, unit};
use fearless_simd::prelude::*;
use glam::Vec2;

/// A lamp and the outline of what it lights, in a strip's coordinates.
pub(super) struct Pool {
    lamp: Lamp,
    outline: Vec<Vec2>,
}

/// One lamp's light on one leg of a strip.
pub(super) struct Shine {
    lamp: Lamp,
    /// The depths between which the lamp is in range.
    depths: std::ops::Range<f32>,
    /// 1 where the leg ends in the lamp's region.
    at_the_end: Sixteen,
    /// The depth of a crossing in each lane, with +1 where the line leaves the region there.
    crossings: Vec<[Sixteen; 2]>,
}

impl Pool {
    pub fn all(field: &LightField, anchor: DVec2, wall_height: f64) -> Vec<Self> {
        let local = |point: DVec2| (point - anchor) / wall_height;
        let pool = |source: &crate::optics::Source| Self {
            lamp: Lamp::new(source, local(source.position), wall_height.recip()),
            outline: source
                .polygon(0.002 * wall_height)
                .into_iter()
                .map(|point| local(point).as_vec2())
                .collect(),
        };
        field.sources.iter().map(pool).collect()
    }

    #[inline(always)]
    pub fn shine<S: Simd>(&self, simd: S, leg: &GroundLeg) -> Option<Shine> {
        let ([ox, oy], [gx, gy]) = (
            [leg.origin[0].load(simd), leg.origin[1].load(simd)],
            [leg.step[0].load(simd), leg.step[1].load(simd)],
        );
        let (zero, one, never) = (
            Floats::splat(simd, 0.0),
            Floats::splat(simd, 1.0),
            Floats::splat(simd, f32::INFINITY),
        );
        // The wall at the end of the leg is on the outline too, and is not a shadow.
        let (from, to, per_length_squared) = (
            leg.from.load(simd),
            leg.to.load(simd) * 0.997,
            (gx * gx + gy * gy).recip(),
        );

        let (lx, ly) = (-ox + self.lamp.position.x, -oy + self.lamp.position.y);
        let (ahead, aside) = (
            (gx * lx + gy * ly) * per_length_squared,
            (gx * ly - gy * lx) * per_length_squared,
        );
        let half = (per_length_squared * self.lamp.range.powi(2) - aside * aside)
            .max(0.0)
            .sqrt();
        let (near, far) = (
            (ahead - half).max(from),
            (ahead + half).min(leg.to.load(simd)),
        );
        let in_range = near.simd_lt(far) & from.simd_lt(never);
        if !in_range.any_true() {
            return None;
        }
        let (mut at_the_end, mut crossings) = (zero, Vec::new());
        let last = self.outline.last()?;
        let (mut ax, mut ay) = (-ox + last.x, -oy + last.y);
        let mut side_a = gx * ay - gy * ax;
        for point in &self.outline {
            let (bx, by) = (-ox + point.x, -oy + point.y);
            let side_b = gx * by - gy * bx;
            let crosses = side_a.simd_gt(0.0) ^ side_b.simd_gt(0.0);
            if crosses.any_true() {
                let depth = (ax * by - ay * bx) / (side_b - side_a);
                let sign = side_b.simd_gt(0.0).select(one, -one);
                at_the_end += (crosses & depth.simd_ge(to)).select(sign, zero);
                let on_leg = crosses & depth.simd_gt(from + 1e-4) & depth.simd_lt(to);
                if on_leg.any_true() {
                    crossings.push([
                        Sixteen(on_leg.select(depth, zero).to_array()),
                        Sixteen(on_leg.select(sign, zero).to_array()),
                    ]);
                }
            }
            (ax, ay, side_a) = (bx, by, side_b);
        }
        let depths =
            in_range.select(near, never).reduce_min()..in_range.select(far, zero).reduce_max();
        let is_dark = crossings.is_empty() && at_the_end.simd_le(0.0).all_true();
        (!is_dark).then_some(Shine {
            lamp: self.lamp,
            depths,
            at_the_end: Sixteen(at_the_end.to_array()),
            crossings,
        })
    }
}

impl Shine {
    /// Adds this lamp's light at `place`, which is `depth` away, in the lanes where `share` is 1.
    #[inline(always)]
    pub fn add<S: Simd>(
        &self,
        light: &mut [Floats<S>; 3],
        place: [Floats<S>; 2],
        depth: f32,
        depth_step: f32,
        share: Floats<S>,
    ) {
        if !self.depths.contains(&depth) {
            return;
        }
        let simd = share.simd;
        let mut lit = self.at_the_end.load(simd);
        for [at, sign] in &self.crossings {
            lit = unit((at.load(simd) - depth).mul_add(depth_step.recip(), 0.5))
                .mul_add(sign.load(simd), lit);
        }
        let strength = self.lamp.strength(place[0], place[1]) * unit(lit) * share;
        for (light, color) in light.iter_mut().zip(self.lamp.color.to_array()) {
            *light = strength.mul_add(color, *light);
        }
    }
}
