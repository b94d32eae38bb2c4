//! Queries along one line: a ray, a line of sight, a moving disc.

use super::waiting::WaitingBoxes;
use super::{Child, Index, Node, lanes_in, load_from};
use crate::geometry::ray::TIE;
use crate::geometry::{Bounds, Contact, Hit, Ray, Shape, WallId};
use fearless_simd::{dispatch, f64x8, prelude::*};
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

/// The slab test: a ray is in a box while it is between both pairs of its sides.
pub(super) struct Slabs {
    /// 1 / the ray's direction.
    per_unit: DVec2,
    /// Which of a box's four numbers the ray meets first, for x and for y; and which last.
    first: [usize; 2],
    last: [usize; 2],
    /// The ray's origin, moved so that each box seems larger by a margin.
    origin_for_first: DVec2,
    origin_for_last: DVec2,
}

impl Slabs {
    #[inline(always)]
    pub fn new(ray: Ray, margin: f64) -> Self {
        // A huge number in the place of 1/0 keeps 0 × ∞ out of the test.
        let huge = DVec2::splat(1e200);
        let per_unit = ray.direction.recip().clamp(-huge, huge);
        let [is_leftwards, is_upwards] = per_unit.to_array().map(|part| usize::from(part < 0.0));
        let head_start = DVec2::splat(margin).copysign(per_unit);
        Self {
            per_unit,
            first: [2 * is_leftwards, 1 + 2 * is_upwards],
            last: [2 - 2 * is_leftwards, 3 - 2 * is_upwards],
            origin_for_first: ray.origin + head_start,
            origin_for_last: ray.origin - head_start,
        }
    }

    /// Where the ray enters each of a node's boxes, and a bit for each that it enters by `limit`.
    #[inline(always)]
    pub fn cross<S: Simd>(&self, simd: S, node: &Node, limit: f64) -> (f64x8<S>, u8) {
        let [enter_x, enter_y] = self.distances(simd, node, self.first, self.origin_for_first);
        let [leave_x, leave_y] = self.distances(simd, node, self.last, self.origin_for_last);
        let enter = enter_x.max(enter_y).max(0.0);
        let leave = leave_x.min(leave_y).min(limit);
        (enter, enter.simd_le(leave).to_bitmask() as u8 & node.used)
    }

    #[inline(always)]
    fn distances<S: Simd>(
        &self,
        simd: S,
        node: &Node,
        sides: [usize; 2],
        origin: DVec2,
    ) -> [f64x8<S>; 2] {
        [
            (node.boxes[sides[0]].load(simd) - origin.x) * self.per_unit.x,
            (node.boxes[sides[1]].load(simd) - origin.y) * self.per_unit.y,
        ]
    }
}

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
        self.cast_disc_among(path, length, radius, |_| true)
    }

    /// As [`Index::cast_disc`], where only the walls that `count` are in the way.
    pub fn cast_disc_among(
        &self,
        path: Ray,
        length: f64,
        radius: f64,
        counts: impl Fn(WallId) -> bool,
    ) -> Option<Contact> {
        let tol = self.tolerance(path.origin);
        let mut first: Option<Contact> = None;
        let mut touch = |wall, shape: Shape| {
            if let Some(contact) = shape.cast_disc(path, length, radius, tol)
                && counts(wall)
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
        let slabs = Slabs::new(ray, margin);
        let mut waiting = WaitingBoxes::new();
        waiting.push(0.0, self.root);
        while let Some((entry, child)) = waiting.pop() {
            if entry > limit {
                continue;
            }
            if let Some(search) = &mut search {
                self.record(child, search);
            }
            match child {
                Child::Node(at) => {
                    let node = &self.nodes[at as usize];
                    let (enter, crossed) = slabs.cross(simd, node, limit);
                    waiting.push_sorted(enter, crossed, |lane| node.children[lane]);
                }
                Child::Segments(at) => {
                    let leaf = self.leaves.get(at);
                    let ends = load_from(simd, leaf.numbers, ray.origin);
                    let (enter, mut lanes) = approaches(ends, ray.direction, margin);
                    lanes &= leaf.used & enter.simd_le(limit).to_bitmask() as u8;
                    while let Some(lane) = lanes_in(lanes).min_by_key(|&i| enter[i].to_bits()) {
                        let (wall, shape) = self.wall(child, lane);
                        limit = visit(wall, shape);
                        lanes &= !(1 << lane) & enter.simd_le(limit).to_bitmask() as u8;
                    }
                }
                Child::Circles(at) => {
                    for lane in lanes_in(self.leaves.get(at).used) {
                        let (wall, shape) = self.wall(child, lane);
                        limit = visit(wall, shape);
                    }
                }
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
                for lane in lanes_in(self.leaves.get(at).used) {
                    let (wall, _) = self.wall(opened, lane);
                    search.tested.push(wall);
                }
            }
        }
        search.opened.push(self.bounds_of(opened));
    }
}

/// How far a ray goes, at the least, before it is within `margin` of each of eight segments, and a
/// bit for each that it may come so near to. They are measured from its origin.
#[inline(always)]
fn approaches<S: Simd>(ends: [f64x8<S>; 4], direction: DVec2, margin: f64) -> (f64x8<S>, u8) {
    let [ax, ay, bx, by] = ends;
    let [aside_a, aside_b] = asides(ends, direction);
    let ahead_a = ax * direction.x + ay * direction.y;
    let ahead_b = bx * direction.x + by * direction.y;
    // As in `Segment::hit`. The more a segment slants, the longer it stays near to the ray's line.
    let across = aside_a - aside_b;
    let steepness = (ahead_b - ahead_a) / across.abs().max(margin).copysign(across);
    let crossing = ahead_a + aside_a * steepness;
    let reach = (steepness.abs() * 2.0 + 2.0) * margin;
    let is_astride = how_far_inside([aside_a, aside_b]).simd_ge(-margin);
    let is_ahead = (crossing + reach).simd_ge(0.0);
    let enter = (crossing - reach).max(0.0);
    (enter, (is_astride & is_ahead).to_bitmask() as u8)
}

/// How far to the right of a ray each end of eight segments lies. They are measured from its origin.
#[inline(always)]
pub(super) fn asides<S: Simd>([ax, ay, bx, by]: [f64x8<S>; 4], direction: DVec2) -> [f64x8<S>; 2] {
    [
        ay * direction.x - ax * direction.y,
        by * direction.x - bx * direction.y,
    ]
}

/// How far inside each segment's nearer end the ray's line passes; negative if it passes outside.
#[inline(always)]
pub(super) fn how_far_inside<S: Simd>([aside_a, aside_b]: [f64x8<S>; 2]) -> f64x8<S> {
    aside_a.max(aside_b).min(-aside_a.min(aside_b))
}
