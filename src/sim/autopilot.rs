//! Explores: walk to the nearest place not yet visited, again and again.

use super::Intent;
use crate::geometry::{Angle, DVec2};
use crate::things::Pose;
use crate::walking::{Stop, Terrain};
use std::collections::HashSet;

/// How many grid points one search may look at. Past that it forgets where it has been.
const EFFORT: usize = 200_000;
/// This near to the end of its route, in wall heights, it looks for the next one.
const ARRIVED: f64 = 0.3;
/// The part of full speed, when it faces the way that it goes.
const PACE: f64 = 0.7;
/// Off its way by this many degrees, it stands still; and by this many, it turns as hard as it can.
const STANDSTILL: f64 = 70.0;
const FULL_TURN: f64 = 12.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Autopilot {
    visited: HashSet<Stop>,
    route: Vec<DVec2>,
}

impl Autopilot {
    pub fn steer(&mut self, terrain: Terrain, pose: Pose) -> Intent {
        let here = pose.position;
        for stop in terrain.stops_near(here) {
            if !self.visited.contains(&stop) && terrain.is_in_reach(here, terrain.place(stop)) {
                self.visited.insert(stop);
            }
        }
        if !self.has_a_route(terrain, here) {
            let is_new = |stop| !self.visited.contains(&stop);
            self.route = terrain
                .search(here, EFFORT, is_new, |_| 0)
                .unwrap_or_default();
            if self.route.is_empty() {
                self.visited.clear();
            }
        }
        let Some(next) = terrain.next_turn(here, &mut self.route) else {
            return Intent {
                turn: 0.5,
                ..Intent::default()
            };
        };

        // The feet keep to the line that is known to be clear, while the head comes round to it.
        let off_deg = pose.heading.degrees_to(Angle::of(next - here));
        let pace = PACE * (1.0 - off_deg.abs() / STANDSTILL).max(0.0);
        let stride = Angle::from_degrees(off_deg).direction() * pace;
        Intent {
            forward: stride.x,
            right: stride.y,
            turn: off_deg / FULL_TURN,
            ..Intent::default()
        }
    }

    fn has_a_route(&self, terrain: Terrain, here: DVec2) -> bool {
        let Some(&next) = self.route.last() else {
            return false;
        };
        let has_arrived =
            self.route.len() == 1 && next.distance(here) < ARRIVED * terrain.wall_height;
        !has_arrived && terrain.is_clear(here, next)
    }
}
