//! Explores: walk to the nearest place not yet visited, again and again.

use super::Intent;
use super::route::{Stop, is_clear, next_turn, place, search, stops_near};
use crate::geometry::{Angle, DVec2};
use crate::scene::Pose;
use crate::world::World;
use std::collections::HashSet;

/// How many grid points one search may look at. Past that it forgets where it has been.
const EFFORT: usize = 200_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Autopilot {
    visited: HashSet<Stop>,
    route: Vec<DVec2>,
}

impl Autopilot {
    pub fn steer(&mut self, world: &World, pose: Pose) -> Intent {
        let (here, scale) = (pose.position, world.scene().wall_height);
        for stop in stops_near(world, here, 1) {
            if !self.visited.contains(&stop) && world.index().sees(here, place(world, stop)) {
                self.visited.insert(stop);
            }
        }
        let is_spent = |&next: &DVec2| {
            !is_clear(world, here, next)
                || (self.route.len() == 1 && next.distance(here) < 0.3 * scale)
        };
        if self.route.last().is_none_or(is_spent) {
            let route = search(
                world,
                here,
                EFFORT,
                |stop| !self.visited.contains(&stop),
                |_| 0,
            );
            if route.is_none() {
                self.visited.clear();
            }
            self.route = route.unwrap_or_default();
        }
        let Some(next) = next_turn(world, here, &mut self.route) else {
            return Intent {
                turn: 0.5,
                ..Intent::default()
            };
        };
        // The feet keep to the line that is known to be clear, while the head comes round to it.
        let off_deg = pose.heading.degrees_to(Angle::of(next - here));
        let pace = 0.7 * (1.0 - off_deg.abs() / 70.0).max(0.0);
        let stride = Angle::from_degrees(off_deg).direction() * pace;
        Intent {
            forward: stride.x,
            right: stride.y,
            turn: off_deg / 12.0,
            ..Intent::default()
        }
    }
}
