//! The far ends of a fan, where its rays have spread so wide that they share no work.
//!
//! There each ray goes on alone, and is asked about eight boxes or eight walls at a time.

use super::along::{Slabs, asides, how_far_inside};
use super::fan_hits::FanHits;
use super::fan_spans::{AT_THE_EYE, CULL_MARGIN};
use super::waiting::WaitingBoxes;
use super::{Child, Index, Leaf, lanes_in, load_from};
use crate::geometry::ray::TIE;
use crate::geometry::{Ray, Shape};
use fearless_simd::prelude::*;
use glam::DVec2;
use std::ops::Range;

pub(super) struct RayTracer<'a> {
    index: &'a Index,
    eye: DVec2,
    tol: f64,
    waiting: WaitingBoxes<Child>,
}

impl<'a> RayTracer<'a> {
    #[inline(always)]
    pub fn new(index: &'a Index, eye: DVec2, tol: f64) -> Self {
        Self {
            index,
            eye,
            tol,
            waiting: WaitingBoxes::new(),
        }
    }

    /// Traces those of up to eight `rays` that get as far as `child`, which is √`near_squared` away.
    #[inline(always)]
    pub fn trace_each<S: Simd>(
        &mut self,
        simd: S,
        child: Child,
        rays: Range<usize>,
        near_squared: f64,
        hits: &mut FanHits,
    ) {
        let reaching = hits.reaching(simd, rays.clone(), near_squared);
        for i in lanes_in(reaching) {
            match child {
                Child::Segments(at) => {
                    self.test_segments(simd, self.index.leaves.get(at), rays.start + i, hits)
                }
                _ => self.trace(simd, child, rays.start + i, hits),
            }
        }
    }

    /// Follows one ray through all that is in `top`.
    #[inline(always)]
    fn trace<S: Simd>(&mut self, simd: S, top: Child, ray: usize, hits: &mut FanHits) {
        let (direction, _) = hits.so_far(ray);
        let line = Ray {
            origin: self.eye,
            direction,
        };
        let slabs = Slabs::new(line, 2.0 * self.tol);
        let mut limit = reach_of(ray, hits);
        let mut next = Some(top);
        while let Some(child) = next {
            next = None;
            match child {
                Child::Node(at) => {
                    let node = &self.index.nodes[at as usize];
                    let (enter, crossed) = slabs.cross(simd, node, limit);
                    // A box that is the only one need not wait.
                    if crossed.count_ones() == 1 {
                        next = Some(node.children[crossed.trailing_zeros() as usize % 8]);
                    } else {
                        self.waiting.push_sorted(enter, crossed, |lane| {
                            self.index.prefetch(node.children[lane]);
                            node.children[lane]
                        });
                    }
                }
                Child::Segments(at) => {
                    self.test_segments(simd, self.index.leaves.get(at), ray, hits);
                    limit = reach_of(ray, hits);
                }
                Child::Circles(at) => {
                    let leaf = self.index.leaves.get(at);
                    for lane in lanes_in(leaf.used) {
                        hits.test(
                            ray..ray + 1,
                            Shape::Circle(leaf.circle(lane)),
                            leaf.walls[lane],
                        );
                    }
                    limit = reach_of(ray, hits);
                }
            }
            while next.is_none()
                && let Some((enter, child)) = self.waiting.pop()
            {
                if enter <= limit {
                    next = Some(child);
                }
            }
        }
    }

    /// The steps of `Segment::hit`, for one ray and all the walls of a leaf.
    #[inline(always)]
    fn test_segments<S: Simd>(&self, simd: S, leaf: Leaf, ray: usize, hits: &mut FanHits) {
        let [ax, ay, bx, by] = load_from(simd, leaf.numbers, self.eye);
        let (direction, w) = hits.so_far(ray);
        let margin = 2.0 * self.tol;
        let [aside_a, aside_b] = asides([ax, ay, bx, by], direction);
        let inside = how_far_inside([aside_a, aside_b]);
        let astride = inside.simd_ge(-margin).to_bitmask() as u8 & leaf.used;
        if astride == 0 {
            return;
        }
        let ahead_a = ax * direction.x + ay * direction.y;
        let ahead_b = bx * direction.x + by * direction.y;
        let across = aside_a - aside_b;
        let along = ahead_b - ahead_a;
        let distance = ahead_a + aside_a / across * along;

        // The textbook decides where the ray touches an end, or the wall's line runs by the eye.
        // That line is |distance · across| / length from the eye.
        let touches_end = inside.simd_le(margin);
        let ample_length = across.abs() + along.abs();
        let runs_by_eye = (distance * across)
            .abs()
            .simd_le(ample_length * (AT_THE_EYE * self.tol));
        let needs_care = (touches_end | runs_by_eye).to_bitmask() as u8;
        let is_nearer = distance.simd_gt(0.0) & (distance * w).simd_le(1.0 + 2.0 * TIE);
        for lane in lanes_in(astride & !needs_care & is_nearer.to_bitmask() as u8) {
            hits.offer(ray, distance[lane], leaf.walls[lane]);
        }
        for lane in lanes_in(astride & needs_care) {
            hits.test(
                ray..ray + 1,
                Shape::Segment(leaf.segment(lane)),
                leaf.walls[lane],
            );
        }
    }
}

/// How far a ray still goes, and a little more, so that ties survive.
#[inline(always)]
fn reach_of(ray: usize, hits: &FanHits) -> f64 {
    let (_, w) = hits.so_far(ray);
    1.0 / (w * CULL_MARGIN)
}
