//! Which rays of a fan a box or a wall covers, for eight of them at a time.

use crate::geometry::Fan;
use fearless_simd::{f64x8, mask64x8, prelude::*};
use glam::DVec2;
use std::ops::Range;

/// Squared distances are shortened by this factor before culling, so that ties survive it.
pub(super) const CULL_MARGIN: f64 = 1.0 - 1e-9;

/// What is within this many tolerances of the eye has no clear direction, and covers every ray.
pub(super) const AT_THE_EYE: f64 = 64.0;

/// A span is widened by this many tolerances, so that it holds the rays that only graze its ends.
const WIDENING: f64 = 8.0;

/// The rays that something covers. What lies behind the eye covers both ends of the fan.
#[derive(Clone, Copy, Default)]
pub(super) struct Covered {
    pub start: u32,
    pub end: u32,
    /// The rays before this one are covered too.
    pub wrapped_end: u32,
}

impl Covered {
    pub const NONE: Self = Self {
        start: 0,
        end: 0,
        wrapped_end: 0,
    };
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.start >= self.end) & (self.wrapped_end == 0)
    }

    #[inline(always)]
    pub fn ranges(self) -> [Range<usize>; 2] {
        [
            self.start as usize..self.end as usize,
            0..self.wrapped_end as usize,
        ]
    }
}

/// The bearings between which each of eight things lies, clockwise.
pub(super) struct Spans<S: Simd> {
    from: f64x8<S>,
    to: f64x8<S>,
}

/// A fan that looks along `forward`. All points are given from its eye.
pub(super) struct Projector<'a> {
    pub fan: &'a Fan,
    pub forward: DVec2,
    pub tol: f64,
}

impl Projector<'_> {
    /// The spans and squared distances of eight boxes, given from the eye.
    #[inline(always)]
    pub fn project_boxes<S: Simd>(
        &self,
        simd: S,
        [x0, y0, x1, y1]: [f64x8<S>; 4],
    ) -> (Spans<S>, f64x8<S>) {
        let margin = AT_THE_EYE * self.tol;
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
    pub fn spans<S: Simd>(
        &self,
        simd: S,
        first: [f64x8<S>; 2],
        last: [f64x8<S>; 2],
        all_round: mask64x8<S>,
    ) -> Spans<S> {
        let from = self.bearings(simd, first, -WIDENING * self.tol);
        let to = self.bearings(simd, last, WIDENING * self.tol);
        // Bearings run from −2 to 2, and then start again.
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

    /// The lanes that overlap the fan and are not behind all its hits, whose least
    /// `w` is `lowest_w`.
    #[inline(always)]
    fn may_show<S: Simd>(&self, spans: &Spans<S>, near_squared: f64x8<S>, lowest_w: f64) -> u8 {
        let (first, last) = self.fan.extent();
        let starts_in_time = spans.from.simd_le(last);
        let ends_in_time = spans.to.simd_ge(first);
        let wraps = spans.from.simd_gt(spans.to);
        let overlaps = (starts_in_time & ends_in_time) | (wraps & (starts_in_time | ends_in_time));
        (overlaps & (near_squared * lowest_w.powi(2)).simd_le(1.0)).to_bitmask() as u8
    }

    /// The rays that each lane covers, and the lanes that may show in any. Most small, far
    /// things fall between two rays, so it settles that for all eight before anything branches on it.
    #[inline(always)]
    pub fn covered<S: Simd>(
        &self,
        spans: &Spans<S>,
        near_squared: f64x8<S>,
        used: u8,
        lowest_w: f64,
    ) -> ([Covered; 8], u8) {
        let wanted = used & self.may_show(spans, near_squared, lowest_w);
        let from_cells = self.fan.cells(spans.from);
        let to_cells = self.fan.cells(spans.to);
        let from = spans.from.to_array();
        let to = spans.to.to_array();
        let count = self.fan.count() as u32;
        let mut all = [Covered::NONE; 8];
        let mut any = 0;
        if wanted == 0 {
            return (all, 0);
        }
        for lane in 0..8 {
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
