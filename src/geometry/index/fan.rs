//! Casts a whole fan in one walk of the tree.
//!
//! Instead of asking of each ray which walls it meets, ask of each box and wall which rays it
//! covers: its two outer corners give an interval of the fan. A box that covers no ray, or lies
//! behind what its rays have already hit, is never opened.

use super::fan_hits::{Facing, FanHits};
use super::{Child, Index, Leaf, Node, astride, lanes_in, load_from, push_sorted};
use crate::geometry::{Fan, Shape};
use fearless_simd::{dispatch, f64x8, mask64x8, prelude::*};
use glam::{DVec2, dvec2};
use std::ops::Range;

/// Squared distances are shortened by this factor before culling, so that ties survive it.
const CULL_MARGIN: f64 = 1.0 - 1e-9;

/// Below this sine a wall is so nearly edge-on that the linear formula for `w` loses digits.
const EDGE_ON: f64 = 1e-3;

/// A leaf that covers no more rays than this is traced ray by ray.
const FEW_RAYS: u32 = 8;

impl Index {
    /// Casts every ray of `fan` from `eye`, looking along the unit vector `forward`.
    pub fn cast_fan(&self, fan: &Fan, eye: DVec2, forward: DVec2, hits: &mut FanHits) {
        let mut cast = Cast {
            fan,
            eye,
            forward,
            tol: self.tolerance(eye),
            hits,
            stack: Vec::with_capacity(48),
        };
        dispatch!(self.level, simd => cast.run(simd, self));
    }
}

struct Cast<'a> {
    fan: &'a Fan,
    eye: DVec2,
    forward: DVec2,
    tol: f64,
    hits: &'a mut FanHits,
    /// Boxes that wait to be opened, each with its squared distance.
    stack: Vec<(f64, (Child, Covered))>,
}

/// The rays that something covers. What lies behind the eye covers both ends of the fan.
#[derive(Clone, Copy)]
struct Covered {
    start: u32,
    end: u32,
    /// The rays before this one are covered too.
    wrapped_end: u32,
}

impl Covered {
    #[inline(always)]
    fn is_empty(self) -> bool {
        (self.start >= self.end) & (self.wrapped_end == 0)
    }

    #[inline(always)]
    fn ranges(self) -> [Range<usize>; 2] {
        [
            self.start as usize..self.end as usize,
            0..self.wrapped_end as usize,
        ]
    }
}

/// The bearings between which each of eight things lies, clockwise.
struct Spans<S: Simd> {
    from: f64x8<S>,
    to: f64x8<S>,
}

impl Cast<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, index: &Index) {
        self.hits
            .start(simd, self.fan, self.eye, self.forward, self.tol);
        let all = Covered {
            start: 0,
            end: self.fan.count() as u32,
            wrapped_end: 0,
        };
        self.stack.push((0.0, (index.root, all)));
        while let Some((near_squared, (child, covered))) = self.stack.pop() {
            let [rays, wrapped] = covered.ranges();
            let is_reached = near_squared == 0.0
                || self.hits.reach(simd, rays, near_squared)
                || self.hits.reach(simd, wrapped, near_squared);
            match child {
                _ if !is_reached => {}
                Child::Node(at) => self.open(simd, index, &index.nodes[at as usize]),
                Child::Segments(at)
                    if covered.wrapped_end == 0 && covered.end - covered.start <= FEW_RAYS =>
                {
                    self.trace_segments(
                        simd,
                        &index.leaves[at as usize],
                        covered.start as usize..covered.end as usize,
                        near_squared,
                    )
                }
                Child::Segments(at) => self.draw_segments(simd, &index.leaves[at as usize]),
                Child::Circles(at) => self.draw_circles(simd, &index.leaves[at as usize]),
            }
        }
        self.hits.finish(simd);
    }

    #[inline(always)]
    fn open<S: Simd>(&mut self, simd: S, index: &Index, node: &Node) {
        let (spans, near_squared) =
            self.project_boxes(simd, load_from(simd, &node.boxes, self.eye));
        let base = self.stack.len();
        let (covered, lanes) = self.covered(&spans, near_squared, node.used);
        for lane in lanes_in(lanes) {
            index.prefetch(node.children[lane]);
            push_sorted(
                &mut self.stack,
                base,
                (near_squared[lane], (node.children[lane], covered[lane])),
            );
        }
    }

    /// Only a few rays pass here, so it is quicker to ask each of them about all eight walls.
    #[inline(always)]
    fn trace_segments<S: Simd>(
        &mut self,
        simd: S,
        leaf: &Leaf,
        rays: Range<usize>,
        near_squared: f64,
    ) {
        let ends = load_from(simd, &leaf.numbers, self.eye);
        for ray in rays {
            let (direction, w) = self.hits.so_far(ray);
            let lanes = if w * w * near_squared <= 1.0 {
                leaf.used
            } else {
                0
            };
            for lane in lanes_in(lanes & astride(ends, direction, 2.0 * self.tol)) {
                self.hits.test(
                    ray..ray + 1,
                    Shape::Segment(leaf.segment(lane)),
                    leaf.walls[lane],
                );
            }
        }
    }

    #[inline(always)]
    fn draw_segments<S: Simd>(&mut self, simd: S, leaf: &Leaf) {
        let [ax, ay, bx, by] = load_from(simd, &leaf.numbers, self.eye);
        let swap = (ax * (by - ay) - ay * (bx - ax)).simd_lt(0.0);
        let (ax, ay, bx, by) = (
            swap.select(bx, ax),
            swap.select(by, ay),
            swap.select(ax, bx),
            swap.select(ay, by),
        );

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
        let abreast = (ax * ex + ay * ey).simd_lt(0.0) & (bx * ex + by * ey).simd_gt(0.0);
        let near_squared =
            abreast.select(cross * cross / length_squared, a_squared.min(b_squared)) * CULL_MARGIN;

        let at_the_eye = near_squared.simd_le((64.0 * self.tol).powi(2));
        let spans = self.spans(simd, [ax, ay], [bx, by], at_the_eye);
        let (covered, lanes) = self.covered(&spans, near_squared, leaf.used);
        if lanes == 0 {
            return;
        }
        let by_the_book = (edge_on | at_the_eye).to_bitmask();
        let per_cross = f64x8::splat(simd, 1.0) / cross;
        let slope_x = ey * per_cross;
        let slope_y = -ex * per_cross;

        for lane in lanes_in(lanes) {
            for rays in covered[lane].ranges() {
                // For a few rays, testing is quicker than asking whether to.
                if rays.is_empty()
                    || (rays.len() > 16 && !self.hits.reach(simd, rays.clone(), near_squared[lane]))
                {
                    continue;
                }
                if by_the_book >> lane & 1 == 1 {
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
    fn draw_circles<S: Simd>(&mut self, simd: S, leaf: &Leaf) {
        let [x, y, ..] = load_from(simd, &leaf.numbers, self.eye);
        let radius = leaf.numbers[2].load(simd);
        let (spans, near_squared) =
            self.project_boxes(simd, [x - radius, y - radius, x + radius, y + radius]);
        let (covered, lanes) = self.covered(&spans, near_squared, leaf.used);
        for lane in lanes_in(lanes) {
            for rays in covered[lane].ranges() {
                if self.hits.reach(simd, rays.clone(), near_squared[lane]) {
                    self.hits
                        .test(rays, Shape::Circle(leaf.circle(lane)), leaf.walls[lane]);
                }
            }
        }
    }

    /// The spans and squared distances of eight boxes, given from the eye.
    #[inline(always)]
    fn project_boxes<S: Simd>(
        &self,
        simd: S,
        [x0, y0, x1, y1]: [f64x8<S>; 4],
    ) -> (Spans<S>, f64x8<S>) {
        let margin = 64.0 * self.tol;
        let gap_x = (x0.max(-x1) - margin).max(0.0);
        let gap_y = (y0.max(-y1) - margin).max(0.0);
        let near_squared = (gap_x * gap_x + gap_y * gap_y) * CULL_MARGIN;
        // Which corners are outermost depends on where the box lies from the eye.
        let right = x0.simd_gt(0.0);
        let left = x1.simd_lt(0.0);
        let below = y0.simd_gt(0.0);
        let above = y1.simd_lt(0.0);
        let first = [
            (below | (left & !above)).select(x1, x0),
            (left | (above & !right)).select(y1, y0),
        ];
        let last = [
            (above | (left & !below)).select(x1, x0),
            (right | (above & !left)).select(y1, y0),
        ];
        (
            self.spans(simd, first, last, near_squared.simd_eq(0.0)),
            near_squared,
        )
    }

    /// The spans from `first` clockwise to `last`, a little widened. Those in `all_round` are whole.
    #[inline(always)]
    fn spans<S: Simd>(
        &self,
        simd: S,
        first: [f64x8<S>; 2],
        last: [f64x8<S>; 2],
        all_round: mask64x8<S>,
    ) -> Spans<S> {
        let from = self.bearings(simd, first, -8.0 * self.tol);
        let to = self.bearings(simd, last, 8.0 * self.tol);
        let from = from.simd_lt(-2.0).select(from + 4.0, from);
        let to = to.simd_gt(2.0).select(to - 4.0, to);
        Spans {
            from: all_round.select(f64x8::splat(simd, -2.0), from),
            to: all_round.select(f64x8::splat(simd, 2.0), to),
        }
    }

    /// The fan's `bearing` of eight points, each moved clockwise by about the length `nudge`.
    #[inline(always)]
    fn bearings<S: Simd>(&self, simd: S, [x, y]: [f64x8<S>; 2], nudge: f64) -> f64x8<S> {
        let ahead = x * self.forward.x + y * self.forward.y;
        let aside = y * self.forward.x - x * self.forward.y;
        let one = f64x8::splat(simd, 1.0);
        let per_length = one / (ahead.abs() + aside.abs());
        (one - ahead * per_length).copysign(aside) + per_length * nudge
    }

    /// The lanes that overlap the fan and are not behind all its hits.
    #[inline(always)]
    fn may_show<S: Simd>(&mut self, spans: &Spans<S>, near_squared: f64x8<S>) -> u8 {
        let (first, last) = self.fan.extent();
        let starts_in_time = spans.from.simd_le(last);
        let ends_in_time = spans.to.simd_ge(first);
        let wraps = spans.from.simd_gt(spans.to);
        let overlaps = (starts_in_time & ends_in_time) | (wraps & (starts_in_time | ends_in_time));
        (overlaps & (near_squared * self.hits.lowest().powi(2)).simd_le(1.0)).to_bitmask() as u8
    }

    /// The rays that each lane covers, and the lanes that may show in any. Most small, far
    /// things fall between two rays, so it settles that for all eight before anything branches on it.
    #[inline(always)]
    fn covered<S: Simd>(
        &mut self,
        spans: &Spans<S>,
        near_squared: f64x8<S>,
        used: u8,
    ) -> ([Covered; 8], u8) {
        let wanted = used & self.may_show(spans, near_squared);
        let from_cells = self.fan.cells(spans.from);
        let to_cells = self.fan.cells(spans.to);
        let from = spans.from.to_array();
        let to = spans.to.to_array();
        let count = self.fan.count() as u32;
        let mut all = [Covered {
            start: 0,
            end: 0,
            wrapped_end: 0,
        }; 8];
        let mut any = 0;
        for lane in (0..8).filter(|_| wanted != 0) {
            let start = self.fan.first_from(from[lane], from_cells[lane]);
            let end = self.fan.end_at(to[lane], to_cells[lane]);
            all[lane] = if from[lane] <= to[lane] {
                Covered {
                    start,
                    end,
                    wrapped_end: 0,
                }
            } else {
                Covered {
                    start,
                    end: count,
                    wrapped_end: end,
                }
            };
            any |= u8::from(!all[lane].is_empty()) << lane;
        }
        (all, any & wanted)
    }
}
