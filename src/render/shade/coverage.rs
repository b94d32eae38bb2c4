//! How much of each pixel a polygon covers, exactly.
//!
//! Each edge notes, in the pixels that it crosses, by how much coverage changes from their left
//! to their right. A running sum along the row then gives the coverage, and only the chunks that
//! an edge touched need one: all between are wholly in or wholly out.

use super::band::BAND;
use super::wide::*;
use crate::geometry::{DVec2, Segment};
use fearless_simd::prelude::*;
use glam::Vec2;
use std::ops::Range;

/// The edges of clockwise polygons, in a pane's pixels.
#[derive(Debug, Default)]
pub struct PixelEdges {
    edges: Vec<PixelEdge>,
}

#[derive(Clone, Copy, Debug)]
struct PixelEdge {
    /// Its top end, and its bottom end.
    a: Vec2,
    b: Vec2,
    /// +1 where it is a polygon's left side, and −1 its right.
    sign: f32,
}

/// Coverage that is this near to 0 or 1 is that, but for rounding.
const ROUNDING: f32 = 1e-3;

impl PixelEdges {
    pub fn add_polygon(&mut self, points: &[DVec2], size: DVec2) {
        for edge in Segment::ring(points) {
            self.add(edge.a, edge.b, size);
        }
    }

    /// What lies left or right of the pane is pressed against its side, where it still counts.
    pub fn add(&mut self, from: DVec2, to: DVec2, size: DVec2) {
        let (a, b, sign) = if from.y < to.y {
            (from, to, -1.0)
        } else {
            (to, from, 1.0)
        };
        let top = a.y.max(0.0);
        let bottom = b.y.min(size.y);
        if top >= bottom {
            return;
        }
        let slope = (b.x - a.x) / (b.y - a.y);
        let [left, right] = [0.0, size.x].map(|x| (a.y + (x - a.x) / slope).max(top).min(bottom));
        let cuts = [top, left.min(right), left.max(right), bottom];
        let at = |y: f64| DVec2::new((a.x + (y - a.y) * slope).clamp(0.0, size.x), y).as_vec2();
        for pair in cuts.windows(2) {
            let a = at(pair[0]);
            let b = at(pair[1]);
            if a.y < b.y {
                self.edges.push(PixelEdge { a, b, sign });
            }
        }
    }

    /// The rows that any edge is in.
    pub fn rows(&self) -> Range<usize> {
        let top = self.edges.iter().map(|edge| edge.a.y as usize).min();
        let bottom = self.edges.iter().map(|edge| edge.b.y.ceil() as usize).max();
        top.unwrap_or(0)..bottom.unwrap_or(0)
    }
}

/// One band's changes of coverage. Reading a row clears it.
pub struct Coverage {
    changes: Vec<Sixteen>,
    is_touched: Vec<bool>,
    /// For each row, the first and one past the last chunk that was touched.
    touched: [(usize, usize); BAND],
    chunks: usize,
}

impl Coverage {
    pub fn new(width: usize) -> Self {
        let chunks = (width + 1) / LANES + 1;
        Self {
            changes: vec![Sixteen::default(); BAND * chunks],
            is_touched: vec![false; BAND * chunks],
            touched: [(usize::MAX, 0); BAND],
            chunks,
        }
    }

    /// Notes the parts of `edges` that lie in the band from row `top` on.
    #[inline(always)]
    pub fn add(&mut self, edges: &PixelEdges, top: usize) {
        let top = top as f32;
        let is_in_band = |edge: &&PixelEdge| edge.a.y < top + BAND as f32 && edge.b.y > top;
        for &PixelEdge { a, b, sign } in edges.edges.iter().filter(is_in_band) {
            let slope = (b.x - a.x) / (b.y - a.y);
            let x_at = |y: f32| {
                (a.x + (y + top - a.y) * slope)
                    .max(a.x.min(b.x))
                    .min(a.x.max(b.x))
            };
            let mut y = (a.y - top).max(0.0);
            let end = (b.y - top).min(BAND as f32);
            let mut row = y as i32;
            let mut x = x_at(y);
            while y < end {
                let next_y = end.min((row + 1) as f32);
                let next_x = x_at(next_y);
                self.add_in_row(
                    row as usize,
                    x.min(next_x),
                    x.max(next_x),
                    (next_y - y) * sign,
                );
                x = next_x;
                y = next_y;
                row += 1;
            }
        }
    }

    /// A piece of an edge changes coverage by its height. A pixel that it crosses gets the part
    /// to the piece's right, and the next pixel gets the rest.
    #[inline(always)]
    fn add_in_row(&mut self, row: usize, left: f32, right: f32, height: f32) {
        let first = left as i32;
        let last = right as i32;
        let changes = &mut self.changes[row * self.chunks..][..self.chunks];
        let per_width = if first == last {
            0.0
        } else {
            height / (right - left)
        };
        let mut rest = 0.0;
        for pixel in first..=last {
            let from = left.max(pixel as f32);
            let to = right.min((pixel + 1) as f32);
            let part = if first == last {
                height
            } else {
                (to - from) * per_width
            };
            let missed = part * ((from + to) / 2.0 - pixel as f32);
            changes[pixel as usize / LANES].0[pixel as usize % LANES] += rest + part - missed;
            rest = missed;
        }
        let after = last as usize + 1;
        changes[after / LANES].0[after % LANES] += rest;
        let first = first as usize / LANES;
        let last = after / LANES;
        for chunk in [first, last].into_iter().chain(first + 1..last) {
            self.is_touched[row * self.chunks + chunk] = true;
        }
        self.touched[row] = (
            self.touched[row].0.min(first),
            self.touched[row].1.max(last + 1),
        );
    }

    /// The chunks of a row outside which nothing is covered. [`Coverage::take`] them all, in order.
    #[inline(always)]
    pub fn start_row(&mut self, row: usize) -> Range<usize> {
        let (first, end) = std::mem::replace(&mut self.touched[row], (usize::MAX, 0));
        first..end
    }

    /// The chunks in a row. The last may lie beyond the pane.
    pub fn chunks(&self) -> usize {
        self.chunks
    }

    /// The first chunk after this one that may be covered otherwise.
    #[inline(always)]
    pub fn end_of_run(&self, row: usize, chunk: usize) -> usize {
        let rest = &self.is_touched[row * self.chunks..][chunk..self.chunks];
        let untouched = rest.iter().take_while(|&&is_touched| !is_touched).count();
        chunk + untouched.max(1)
    }

    /// A chunk's coverage, or `None` if it has none. `sum` starts each row at 0.
    #[inline(always)]
    pub fn take<S: Simd>(
        &mut self,
        simd: S,
        row: usize,
        chunk: usize,
        sum: &mut f32,
    ) -> Option<Floats<S>> {
        let at = row * self.chunks + chunk;
        if !self.is_touched[at] {
            if *sum <= ROUNDING {
                return None;
            }
            let coverage = if *sum > 1.0 - ROUNDING { 1.0 } else { *sum };
            return Some(Floats::splat(simd, coverage));
        }
        self.is_touched[at] = false;
        // A prefix sum: after four shifts, each lane holds the sum of all lanes up to it.
        let mut running = std::mem::take(&mut self.changes[at]).load(simd);
        running += running.shift_elements_right::<1>(0.0);
        running += running.shift_elements_right::<2>(0.0);
        running += running.shift_elements_right::<4>(0.0);
        running += running.shift_elements_right::<8>(0.0) + *sum;
        *sum = running[LANES - 1];
        Some(unit(running))
    }
}
