//! Rays that go on through walls, because a wall may be low, raised or made of glass.
//!
//! The caller says how much each wall hides, as its *cover*: a wall at the distance `d` hides all
//! that is farther than `cover · d`. So 1 ends the ray, and ∞ hides nothing for certain.

use super::fan_spans::{Covered, Projector};
use super::waiting::WaitingBoxes;
use super::{Child, FanHits, Index, lanes_in, load_from};
use crate::geometry::ray::{TIE, unit};
use crate::geometry::{Fan, Hit, Ray, Shape, WallId};
use fearless_simd::{dispatch, prelude::*};
use glam::DVec2;

/// One search keeps no more hits than this, so that a ray among a million low walls stays quick.
const MOST_HITS: usize = 48;

/// The walls that one ray crosses, from near to far. A circle may be crossed twice.
#[derive(Clone, Debug, Default)]
pub struct Crossings {
    pub hits: Vec<Hit>,
    /// The search went no farther than this.
    pub limit: f64,
    /// Whether it stopped for lack of room. Then another search can go on after the last hit.
    pub is_cut_short: bool,
}

impl Crossings {
    fn start(&mut self) {
        self.hits.clear();
        self.limit = f64::INFINITY;
        self.is_cut_short = false;
    }

    /// Sorts `hit` in. It hides all that is farther than `hides_from`.
    #[inline]
    fn add(&mut self, hit: Hit, hides_from: f64) {
        if hit.distance > self.limit {
            return;
        }
        let mut place = self.hits.len();
        self.hits.push(hit);
        while place > 0 && hit.beats(self.hits[place - 1]) {
            self.hits.swap(place, place - 1);
            place -= 1;
        }
        // A wall that is a hair farther may still win a tie.
        let hides_from = hides_from * (1.0 + 2.0 * TIE);
        if hides_from < self.limit {
            self.limit = hides_from;
            self.is_cut_short = false;
            while self
                .hits
                .last()
                .is_some_and(|last| last.distance > hides_from)
            {
                self.hits.pop();
            }
        }
        if self.hits.len() > MOST_HITS {
            self.hits.pop();
            self.limit = self.hits[MOST_HITS - 1].distance * (1.0 + 2.0 * TIE);
            self.is_cut_short = true;
        }
    }
}

impl Index {
    /// The walls that `ray` crosses, or only those that come `after` a hit. The eye is `behind`
    /// this far back from the ray's origin, as it is when the ray leaves a mirror.
    pub fn cast_through(
        &self,
        ray: Ray,
        behind: f64,
        after: Option<Hit>,
        cover: impl Fn(WallId) -> f64,
    ) -> Crossings {
        let tol = self.tolerance(ray.origin);
        let mut found = Crossings::default();
        found.start();
        let mut test = |wall, shape: Shape| {
            for distance in shape.crossings(ray, tol).into_iter().flatten() {
                let hit = Hit { distance, wall };
                if after.is_none_or(|after| after.beats(hit)) {
                    found.add(hit, distance + (cover(wall) - 1.0) * (behind + distance));
                }
            }
            found.limit
        };
        dispatch!(self.level, simd => self.walk(simd, ray, 2.0 * tol, f64::INFINITY, None, &mut test));
        found
    }

    /// [`Index::cast_through`] for every ray of `fan`, in one walk of the tree, as in `fan.rs`.
    /// Keep `found` to reuse its memory.
    pub fn cast_fan_through(
        &self,
        fan: &Fan,
        eye: DVec2,
        forward: DVec2,
        cover: impl Fn(WallId) -> f64,
        found: &mut Vec<Crossings>,
    ) {
        found.resize_with(fan.count(), Crossings::default);
        for crossings in found.iter_mut() {
            crossings.start();
        }
        if fan.count() == 0 {
            return;
        }
        let mut walk = FanWalk {
            index: self,
            projector: Projector {
                fan,
                forward: unit(forward),
                tol: self.tolerance(eye),
            },
            eye,
            cover: &cover,
            limits: FanHits::default(),
            found,
        };
        dispatch!(self.level, simd => walk.run(simd));
    }
}

struct FanWalk<'a> {
    index: &'a Index,
    projector: Projector<'a>,
    eye: DVec2,
    cover: &'a dyn Fn(WallId) -> f64,
    /// The depth buffer holds each ray's limit, in the place of its nearest hit.
    limits: FanHits,
    found: &'a mut [Crossings],
}

impl FanWalk<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        let Projector { fan, forward, tol } = self.projector;
        self.limits.start(simd, fan, self.eye, forward, tol);
        let all = Covered {
            end: fan.count() as u32,
            ..Covered::NONE
        };
        let mut waiting = WaitingBoxes::new();
        waiting.push(0.0, (self.index.root, all));
        while let Some((near_squared, (child, covered))) = waiting.pop() {
            let [rays, wrapped] = covered.ranges();
            let is_reached = near_squared == 0.0
                || self.limits.reach(simd, rays, near_squared)
                || self.limits.reach(simd, wrapped, near_squared);
            if !is_reached {
                continue;
            }
            let (boxes, used) = self.boxes_in(simd, child);
            let (spans, near_squared) = self.projector.project_boxes(simd, boxes);
            let lowest = self.limits.lowest();
            let (covered, lanes) = self.projector.covered(&spans, near_squared, used, lowest);
            if let Child::Node(at) = child {
                let children = self.index.nodes[at as usize].children;
                waiting.push_sorted(near_squared, lanes, |lane| (children[lane], covered[lane]));
            } else {
                for lane in lanes_in(lanes) {
                    let (wall, shape) = self.index.wall(child, lane);
                    self.test(wall, shape, covered[lane], near_squared[lane]);
                }
            }
        }
    }

    /// The boxes round a node's children or a leaf's walls, from the eye, and the lanes in use.
    #[inline(always)]
    fn boxes_in<S: Simd>(&self, simd: S, child: Child) -> ([fearless_simd::f64x8<S>; 4], u8) {
        match child {
            Child::Node(at) => {
                let node = &self.index.nodes[at as usize];
                (load_from(simd, &node.boxes, self.eye), node.used)
            }
            Child::Segments(at) => {
                let leaf = self.index.leaves.get(at);
                let [ax, ay, bx, by] = load_from(simd, leaf.numbers, self.eye);
                ([ax.min(bx), ay.min(by), ax.max(bx), ay.max(by)], leaf.used)
            }
            Child::Circles(at) => {
                let leaf = self.index.leaves.get(at);
                let [x, y, ..] = load_from(simd, leaf.numbers, self.eye);
                let radius = leaf.numbers[2].load(simd);
                ([x - radius, y - radius, x + radius, y + radius], leaf.used)
            }
        }
    }

    /// Tests the rays that pass a wall's box, and still get that far, against the wall.
    fn test(&mut self, wall: WallId, shape: Shape, covered: Covered, near_squared: f64) {
        let cover = (self.cover)(wall);
        let [rays, wrapped] = covered.ranges();
        // A ray that is in both ranges must not cross the wall twice.
        let rays = rays.start.max(wrapped.end)..rays.end;
        for number in wrapped.chain(rays) {
            let (direction, w) = self.limits.so_far(number);
            if w * w * near_squared > 1.0 {
                continue;
            }
            let ray = Ray {
                origin: self.eye,
                direction,
            };
            let found = &mut self.found[number];
            for distance in shape
                .crossings(ray, self.projector.tol)
                .into_iter()
                .flatten()
            {
                found.add(Hit { distance, wall }, cover * distance);
            }
            self.limits.stop_at(number, found.limit);
        }
    }
}
