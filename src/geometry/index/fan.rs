//! Casts a whole fan in one walk of the tree.
//!
//! Instead of asking of each ray which walls it meets, ask of each box and wall which rays it
//! covers: its two outer corners give an interval of the fan. A box that covers no ray, or lies
//! behind what its rays have already hit, is never opened. Where a box covers only a few rays, they
//! go on one by one, in `fan_trace.rs`.

use super::fan_hits::{Facing, FanHits};
use super::fan_spans::{AT_THE_EYE, CULL_MARGIN, Covered, Projector};
use super::fan_trace::RayTracer;
use super::waiting::WaitingBoxes;
use super::{Child, Index, Leaf, Node, lanes_in, load_from};
use crate::geometry::ray::unit;
use crate::geometry::{Fan, Shape};
use fearless_simd::{dispatch, f64x8, prelude::*};
use glam::{DVec2, dvec2};

/// Below this sine a wall is so nearly edge-on that the linear formula for `w` loses digits.
const EDGE_ON: f64 = 1e-3;

/// A box that covers no more rays than this is traced ray by ray.
const FEW_RAYS: usize = 8;

/// Up to this many rays, testing a wall is quicker than asking whether they get that far.
const QUICKER_TO_TEST: usize = 16;

impl Index {
    /// Casts every ray of `fan` from `eye`, looking along `forward`.
    pub fn cast_fan(&self, fan: &Fan, eye: DVec2, forward: DVec2, hits: &mut FanHits) {
        if fan.count() == 0 {
            *hits = FanHits::default();
            return;
        }
        let forward = unit(forward);
        let tol = self.tolerance(eye);
        let mut cast = FanCast {
            fan,
            eye,
            forward,
            tol,
            projector: Projector { fan, forward, tol },
            hits,
            waiting: WaitingBoxes::new(),
            tracer: RayTracer::new(self, eye, tol),
        };
        dispatch!(self.level, simd => cast.run(simd, self));
    }
}

struct FanCast<'a> {
    fan: &'a Fan,
    eye: DVec2,
    forward: DVec2,
    tol: f64,
    projector: Projector<'a>,
    hits: &'a mut FanHits,
    /// Boxes that wait to be opened, each with its squared distance.
    waiting: WaitingBoxes<(Child, Covered)>,
    tracer: RayTracer<'a>,
}

impl FanCast<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, index: &Index) {
        self.hits
            .start(simd, self.fan, self.eye, self.forward, self.tol);
        let all = Covered {
            end: self.fan.count() as u32,
            ..Covered::NONE
        };
        self.waiting.push(0.0, (index.root, all));
        while let Some((near_squared, (child, covered))) = self.waiting.pop() {
            let [rays, wrapped] = covered.ranges();
            if wrapped.is_empty() && rays.len() <= FEW_RAYS {
                self.tracer
                    .trace_each(simd, child, rays, near_squared, self.hits);
                continue;
            }
            let is_reached = near_squared == 0.0
                || self.hits.reach(simd, rays, near_squared)
                || self.hits.reach(simd, wrapped, near_squared);
            match child {
                _ if !is_reached => {}
                Child::Node(at) => self.open(simd, index, &index.nodes[at as usize]),
                Child::Segments(at) => self.draw_segments(simd, index.leaves.get(at)),
                Child::Circles(at) => self.draw_circles(simd, index.leaves.get(at)),
            }
        }
        self.hits.finish(simd);
    }

    #[inline(always)]
    fn open<S: Simd>(&mut self, simd: S, index: &Index, node: &Node) {
        let (spans, near_squared) = self
            .projector
            .project_boxes(simd, load_from(simd, &node.boxes, self.eye));
        let (covered, lanes) =
            self.projector
                .covered(&spans, near_squared, node.used, self.hits.lowest());
        self.waiting.push_sorted(near_squared, lanes, |lane| {
            index.prefetch(node.children[lane]);
            (node.children[lane], covered[lane])
        });
    }

    #[inline(always)]
    fn draw_segments<S: Simd>(&mut self, simd: S, leaf: Leaf) {
        let [ax, ay, bx, by] = load_from(simd, leaf.numbers, self.eye);
        // Swap the ends where needed, so that each wall runs clockwise from a to b.
        let swap = (ax * (by - ay) - ay * (bx - ax)).simd_lt(0.0);
        let (ax, bx) = (swap.select(bx, ax), swap.select(ax, bx));
        let (ay, by) = (swap.select(by, ay), swap.select(ay, by));

        // A point t·d of a ray is on the wall's line when t (d × e) = a × e, with e = b − a.
        // So w = 1/t = (d × e) / (a × e).
        let ex = bx - ax;
        let ey = by - ay;
        let cross = ax * ey - ay * ex;
        let length_squared = ex * ex + ey * ey;
        let a_squared = ax * ax + ay * ay;
        let b_squared = bx * bx + by * by;
        let edge_on =
            (cross * cross).simd_le(length_squared * a_squared.max(b_squared) * EDGE_ON.powi(2));
        // A wall is nearest either where it passes square to the eye, or at an end.
        let abreast = (ax * ex + ay * ey).simd_lt(0.0) & (bx * ex + by * ey).simd_gt(0.0);
        let near_squared =
            abreast.select(cross * cross / length_squared, a_squared.min(b_squared)) * CULL_MARGIN;

        let at_the_eye = near_squared.simd_le((AT_THE_EYE * self.tol).powi(2));
        let spans = self.projector.spans(simd, [ax, ay], [bx, by], at_the_eye);
        let (covered, lanes) =
            self.projector
                .covered(&spans, near_squared, leaf.used, self.hits.lowest());
        if lanes == 0 {
            return;
        }
        // These walls are left to `Segment::hit`.
        let needs_care = (edge_on | at_the_eye).to_bitmask();
        let per_cross = f64x8::splat(simd, 1.0) / cross;
        let slope_x = ey * per_cross;
        let slope_y = -ex * per_cross;

        for lane in lanes_in(lanes) {
            for rays in covered[lane].ranges() {
                if rays.is_empty()
                    || (rays.len() > QUICKER_TO_TEST
                        && !self.hits.reach(simd, rays.clone(), near_squared[lane]))
                {
                    continue;
                }
                if needs_care & (1 << lane) != 0 {
                    self.hits
                        .test(rays, Shape::Segment(leaf.segment(lane)), leaf.walls[lane]);
                } else {
                    let a = dvec2(ax[lane], ay[lane]);
                    let b = dvec2(bx[lane], by[lane]);
                    let facing = Facing {
                        a,
                        b,
                        slope: dvec2(slope_x[lane], slope_y[lane]),
                    };
                    self.hits
                        .draw(simd, rays, facing, leaf.segment(lane), leaf.walls[lane]);
                }
            }
        }
    }

    #[inline(always)]
    fn draw_circles<S: Simd>(&mut self, simd: S, leaf: Leaf) {
        let [x, y, ..] = load_from(simd, leaf.numbers, self.eye);
        let radius = leaf.numbers[2].load(simd);
        let (spans, near_squared) = self
            .projector
            .project_boxes(simd, [x - radius, y - radius, x + radius, y + radius]);
        let (covered, lanes) =
            self.projector
                .covered(&spans, near_squared, leaf.used, self.hits.lowest());
        for lane in lanes_in(lanes) {
            for rays in covered[lane].ranges() {
                if self.hits.reach(simd, rays.clone(), near_squared[lane]) {
                    self.hits
                        .test(rays, Shape::Circle(leaf.circle(lane)), leaf.walls[lane]);
                }
            }
        }
    }
}
