//! Finds a way round walls: A* over a grid of points, asking the index about each stride.

use super::Terrain;
use crate::geometry::DVec2;
use glam::I64Vec2;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// A point of the grid.
pub(crate) type Stop = I64Vec2;

/// With two stops to a wall height, the middles of unit cells are on the grid.
const STOPS_PER_WALL_HEIGHT: f64 = 2.0;
/// A stop this near to the goal, in wall heights, has arrived. No point is farther from a stop.
const NEAR_ENOUGH: f64 = 0.55;

/// A stop that waits to be looked at. The queue gives the greatest first, so the fields are in the
/// order in which they count.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct WaitingStop {
    /// The steps so far and the guess at those left. Fewer is better.
    estimate: Reverse<u32>,
    steps: u32,
    stop: [i64; 2],
}

impl Terrain<'_> {
    pub(crate) fn place(self, stop: Stop) -> DVec2 {
        stop.as_dvec2() * self.wall_height / STOPS_PER_WALL_HEIGHT
    }

    /// The stop nearest to `point`, and the eight round it.
    pub(crate) fn stops_near(self, point: DVec2) -> impl Iterator<Item = Stop> + use<> {
        let nearest = (point * STOPS_PER_WALL_HEIGHT / self.wall_height)
            .round()
            .as_i64vec2();
        (-1..=1).flat_map(move |y| (-1..=1).map(move |x| nearest + Stop::new(x, y)))
    }

    /// A walkable way from `from` to near `to`, with the next point last. It gives up after looking
    /// at `effort` points of its grid.
    pub fn route(self, from: DVec2, to: DVec2, effort: usize) -> Option<Vec<DVec2>> {
        let is_there = |stop| {
            let place = self.place(stop);
            place.distance(to) < NEAR_ENOUGH * self.wall_height && self.walls.sees(place, to)
        };
        let steps_left = |stop| {
            let across_and_down = (self.place(stop) - to).abs().element_sum();
            (across_and_down * STOPS_PER_WALL_HEIGHT / self.wall_height) as u32
        };
        self.search(from, effort, is_there, steps_left)
    }

    /// The shortest way to a stop that `is_goal`. `steps_left` is a guess that leads the search.
    pub(crate) fn search(
        self,
        from: DVec2,
        effort: usize,
        is_goal: impl Fn(Stop) -> bool,
        steps_left: impl Fn(Stop) -> u32,
    ) -> Option<Vec<DVec2>> {
        let area = self.bounds.including(from).grown(2.0 * self.wall_height);
        let waiting = |stop: Stop, steps: u32| WaitingStop {
            estimate: Reverse(steps_left(stop).saturating_add(steps)),
            steps,
            stop: stop.to_array(),
        };
        let mut came_from: HashMap<Stop, Option<Stop>> = HashMap::new();
        let mut queue = BinaryHeap::new();
        for stop in self.stops_near(from) {
            if self.is_clear(from, self.place(stop)) {
                came_from.insert(stop, None);
                queue.push(waiting(stop, 0));
            }
        }
        for _ in 0..effort {
            let best = queue.pop()?;
            let stop = Stop::from_array(best.stop);
            if is_goal(stop) {
                let way_back = std::iter::successors(Some(stop), |stop| came_from[stop]);
                return Some(way_back.map(|stop| self.place(stop)).collect());
            }
            for next in [
                stop + Stop::X,
                stop + Stop::Y,
                stop - Stop::X,
                stop - Stop::Y,
            ] {
                let is_new = !came_from.contains_key(&next) && area.contains(self.place(next));
                if is_new && self.is_clear(self.place(stop), self.place(next)) {
                    came_from.insert(next, Some(stop));
                    queue.push(waiting(next, best.steps + 1));
                }
            }
        }
        None
    }

    /// Drops the points of `route` that can be cut across from `from`, and returns the next one.
    pub(crate) fn next_turn(self, from: DVec2, route: &mut Vec<DVec2>) -> Option<DVec2> {
        while route.len() > 1 && self.is_clear(from, route[route.len() - 2]) {
            route.pop();
        }
        route.last().copied()
    }
}
