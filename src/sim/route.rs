//! Finds a way round walls: A* over a grid of points, asking the index about each stride.

use crate::geometry::{DVec2, Ray};
use crate::world::World;
use glam::I64Vec2;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// A point of the grid. The spacing is half a wall height, so the middles of unit cells are on it.
pub(super) type Stop = I64Vec2;

pub(super) fn place(world: &World, stop: Stop) -> DVec2 {
    stop.as_dvec2() * world.scene().wall_height / 2.0
}

/// The stops within `reach` steps of `point` each way.
pub(super) fn stops_near(
    world: &World,
    point: DVec2,
    reach: i64,
) -> impl Iterator<Item = Stop> + use<> {
    let nearest = (point * 2.0 / world.scene().wall_height)
        .round()
        .as_i64vec2();
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| nearest + Stop::new(x, y)))
}

/// Whether a particle can walk straight from one point to another.
pub(super) fn is_clear(world: &World, from: DVec2, to: DVec2) -> bool {
    world
        .index()
        .cast_disc(
            Ray::towards(from, to),
            from.distance(to),
            world.scene().radius(),
        )
        .is_none()
}

/// A walkable way from `from` to near `to`, with the next point last. It gives up after looking
/// at `effort` points of its grid.
pub fn route(world: &World, from: DVec2, to: DVec2, effort: usize) -> Option<Vec<DVec2>> {
    let scale = world.scene().wall_height;
    let is_there = |stop| {
        place(world, stop).distance(to) < 0.55 * scale && world.index().sees(place(world, stop), to)
    };
    let steps_left = |stop| ((place(world, stop) - to).abs().element_sum() * 2.0 / scale) as u32;
    search(world, from, effort, is_there, steps_left)
}

/// The shortest way to a stop that `is_goal`. `steps_left` is a guess that leads the search.
pub(super) fn search(
    world: &World,
    from: DVec2,
    effort: usize,
    is_goal: impl Fn(Stop) -> bool,
    steps_left: impl Fn(Stop) -> u32,
) -> Option<Vec<DVec2>> {
    let area = world
        .bounds()
        .including(from)
        .grown(2.0 * world.scene().wall_height);
    let mut came_from: HashMap<Stop, Option<Stop>> = HashMap::new();
    let mut queue = BinaryHeap::new();
    let entry = |stop: Stop, steps: u32| {
        (
            Reverse(steps_left(stop).saturating_add(steps)),
            steps,
            stop.to_array(),
        )
    };
    for stop in stops_near(world, from, 1).filter(|&stop| is_clear(world, from, place(world, stop)))
    {
        came_from.insert(stop, None);
        queue.push(entry(stop, 0));
    }
    for _ in 0..effort {
        let (_, steps, stop) = queue.pop()?;
        let stop = Stop::from_array(stop);
        if is_goal(stop) {
            return Some(
                std::iter::successors(Some(stop), |stop| came_from[stop])
                    .map(|stop| place(world, stop))
                    .collect(),
            );
        }
        for next in [Stop::X, Stop::Y, Stop::NEG_X, Stop::NEG_Y].map(|way| stop + way) {
            if !came_from.contains_key(&next)
                && area.contains(place(world, next))
                && is_clear(world, place(world, stop), place(world, next))
            {
                came_from.insert(next, Some(stop));
                queue.push(entry(next, steps + 1));
            }
        }
    }
    None
}

/// Drops the points of `route` that can be cut across from `from`, and returns the next one.
pub(super) fn next_turn(world: &World, from: DVec2, route: &mut Vec<DVec2>) -> Option<DVec2> {
    while route.len() > 1 && is_clear(world, from, route[route.len() - 2]) {
        route.pop();
    }
    route.last().copied()
}
