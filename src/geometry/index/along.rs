//! Queries along one line: a ray, a line of sight, a moving disc.

use super::{Child, Index, astride, lanes_in, load_from};
use crate::geometry::ray::TIE;
use crate::geometry::{Bounds, Contact, Hit, Ray, Shape, WallId};
use fearless_simd::{dispatch, prelude::*};
use glam::DVec2;

/// The work that one ray took, for showing how the index saves it.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// The boxes that were opened, in order.
    pub opened: Vec<Bounds>,
    pub box_tests: usize,
    /// The walls that were tested.
    pub tested: Vec<WallId>,
}

/// Enough for seven waiting children on each level of the deepest possible tree.
const STACK: usize = 96;

impl Index {
    /// The nearest wall along `ray`.
    pub fn cast(&self, ray: Ray) -> Option<Hit> {
        self.cast_within(ray, f64::INFINITY)
    }

    /// The nearest wall along `ray`, if it is nearer than `limit`.
    pub fn cast_within(&self, ray: Ray, limit: f64) -> Option<Hit> {
        self.nearest_hit(ray, limit, None)
    }

    /// Whether no wall stands between two points.
    pub fn sees(&self, from: DVec2, to: DVec2) -> bool {
        self.cast_within(Ray::towards(from, to), from.distance(to))
            .is_none()
    }

    /// Every wall that lies in the way of `ray`, hidden or not, in no set order.
    pub fn all_hits(&self, ray: Ray) -> Vec<Hit> {
        let tol = self.tolerance(ray.origin);
        let mut hits = Vec::new();
        let mut test = |wall, shape: Shape| {
            if let Some(distance) = shape.hit(ray, tol) {
                hits.push(Hit { distance, wall });
            }
            f64::INFINITY
        };
        dispatch!(self.level, simd => self.walk(simd, ray, 2.0 * tol, f64::INFINITY, None, &mut test));
        hits
    }

    /// Casts `ray`, and tells what that took.
    pub fn search(&self, ray: Ray) -> Search {
        let mut search = Search::default();
        self.nearest_hit(ray, f64::INFINITY, Some(&mut search));
        search
    }

    /// The first contact of a disc that moves `length` along `path`.
    pub fn cast_disc(&self, path: Ray, length: f64, radius: f64) -> Option<Contact> {
        let tol = self.tolerance(path.origin);
        let mut first: Option<Contact> = None;
        let mut touch = |_, shape: Shape| {
            if let Some(contact) = shape.cast_disc(path, length, radius, tol)
                && first.is_none_or(|first| contact.distance < first.distance)
            {
                first = Some(contact);
            }
            first.map_or(length, |contact| contact.distance)
        };
        dispatch!(self.level, simd => self.walk(simd, path, radius + 4.0 * tol, length, None, &mut touch));
        first
    }

    fn nearest_hit(&self, ray: Ray, limit: f64, search: Option<&mut Search>) -> Option<Hit> {
        let tol = self.tolerance(ray.origin);
        let mut best: Option<Hit> = None;
        let mut test = |wall, shape: Shape| {
            if let Some(distance) = shape.hit(ray, tol).filter(|&distance| distance < limit) {
                let hit = Hit { distance, wall };
                if best.is_none_or(|best| hit.beats(best)) {
                    best = Some(hit);
                }
            }
            // A wall that is a hair farther may still win a tie.
            best.map_or(limit, |hit| hit.distance * (1.0 + 2.0 * TIE))
        };
        dispatch!(self.level, simd => self.walk(simd, ray, 2.0 * tol, limit, search, &mut test));
        best
    }

    /// Offers `visit` the walls that may come within `margin` of the ray, nearer boxes first.
    /// It answers with the distance beyond which it has lost interest.
    #[inline(always)]
    pub(super) fn walk<S: Simd>(
        &self,
        simd: S,
        ray: Ray,
        margin: f64,
        mut limit: f64,
        mut search: Option<&mut Search>,
        visit: &mut dyn FnMut(WallId, Shape) -> f64,
    ) {
        // A huge number in the place of 1/0 keeps 0 × ∞ out of the box test.
        let per_unit = ray
            .direction
            .recip()
            .clamp(DVec2::splat(-1e200), DVec2::splat(1e200));
        let mut stack = [(0.0, self.root); STACK];
        let mut waiting = 1;
        while waiting > 0 {
            waiting -= 1;
            let (entry, child) = stack[waiting];
            if entry > limit {
                continue;
            }
            // A bit for each wall that is worth testing. A node has none of its own.
            let candidates = match child {
                Child::Node(at) => {
                    // The slab test: the ray is in a box while it is between both pairs of sides.
                    let node = &self.nodes[at as usize];
                    let [x0, y0, x1, y1] = load_from(simd, &node.boxes, ray.origin);
                    let x0 = (x0 - margin) * per_unit.x;
                    let x1 = (x1 + margin) * per_unit.x;
                    let y0 = (y0 - margin) * per_unit.y;
                    let y1 = (y1 + margin) * per_unit.y;
                    let enter = x0.min(x1).max(y0.min(y1));
                    let leave = x0.max(x1).min(y0.max(y1));
                    let crossed = enter.max(0.0).simd_le(leave.min(limit)).to_bitmask() as u8;
                    // Stack the crossed boxes by an insertion sort, with the nearest on top.
                    let base = waiting;
                    for lane in lanes_in(crossed & node.used) {
                        let mut place = waiting;
                        while place > base && stack[place - 1].0 < enter[lane] {
                            stack[place] = stack[place - 1];
                            place -= 1;
                        }
                        stack[place] = (enter[lane], node.children[lane]);
                        waiting += 1;
                    }
                    0
                }
                Child::Segments(at) => {
                    let leaf = &self.leaves[at as usize];
                    let ends = load_from(simd, &leaf.numbers, ray.origin);
                    leaf.used & astride(ends, ray.direction, margin)
                }
                Child::Circles(at) => self.leaves[at as usize].used,
            };
            if let Some(search) = &mut search {
                self.record(child, search);
            }
            for lane in lanes_in(candidates) {
                let (wall, shape) = self.wall(child, lane);
                limit = visit(wall, shape);
            }
        }
    }

    #[cold]
    fn record(&self, opened: Child, search: &mut Search) {
        match opened {
            Child::Node(at) => {
                search.box_tests += self.nodes[at as usize].used.count_ones() as usize
            }
            Child::Segments(at) | Child::Circles(at) => {
                for lane in lanes_in(self.leaves[at as usize].used) {
                    let (wall, _) = self.wall(opened, lane);
                    search.tested.push(wall);
                }
            }
        }
        search.opened.push(self.bounds_of(opened));
    }
}
