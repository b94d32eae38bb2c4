//! Creatures: asleep in the dark, and drawn to any light that really reaches them.

use super::MazePlay;
use crate::games::{Arena, Reaching, Shining};
use crate::geometry::DVec2;
use crate::keys::valid;
use crate::keys::valid::is_default;
use crate::things::{STEP, TICKS_PER_SECOND};
use crate::walking::Terrain;
use serde::{Deserialize, Serialize};

/// Ticks between two looks at the light.
const THINKING: u32 = 12;
/// The least light that wakes a creature.
const WAKING: f64 = 0.01;
/// How many grid points a creature looks at before it gives up on a light.
const EFFORT: usize = 1500;
/// Ticks for which it then stays where it is.
const BAFFLED: u32 = 2 * TICKS_PER_SECOND;

/// A `[[creature]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    /// Wall heights a second; 1.2 if `None`. A particle walks 2.5.
    #[serde(default, deserialize_with = "valid::between::<0, 20, _, _>")]
    pub speed: Option<f64>,
}

impl Creature {
    pub fn speed(&self) -> f64 {
        self.speed.unwrap_or(1.2)
    }
}

/// A creature now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreatureState {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    /// Where the light that last reached it was.
    #[serde(default, deserialize_with = "valid::point")]
    pub goal: Option<DVec2>,
    /// The next turn on the way there.
    #[serde(default, deserialize_with = "valid::point")]
    pub waypoint: Option<DVec2>,
    /// Ticks until it looks for a way again, after finding none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub baffled: u32,
}

impl MazePlay {
    pub(super) fn move_creatures(
        &mut self,
        creatures: &[Creature],
        arena: &Arena,
        shining: Shining,
    ) {
        if !self.creatures.is_empty() && arena.tick.is_multiple_of(THINKING) {
            let places: Vec<DVec2> = self.creatures.iter().map(|state| state.position).collect();
            let lights = shining(&self.lights(arena.wall_height()), &places);
            for (state, lights) in self.creatures.iter_mut().zip(lights) {
                state.notice(&lights);
            }
        }
        // A search that fails is the costly kind, so one tick holds only one.
        let mut has_failed = false;
        for (state, creature) in self.creatures.iter_mut().zip(creatures) {
            state.baffled = state.baffled.saturating_sub(1);
            if state.waypoint.is_none() && state.baffled == 0 && !has_failed {
                state.plan(arena.terrain);
                has_failed = state.baffled > 0;
            }
            state.walk(creature.speed(), arena.terrain);
        }
    }
}

impl CreatureState {
    pub(super) fn asleep(creature: &Creature) -> Self {
        Self {
            position: creature.position,
            goal: None,
            waypoint: None,
            baffled: 0,
        }
    }

    /// A flare beats any other light, and otherwise the strongest wins.
    fn notice(&mut self, lights: &[Reaching]) {
        let waking = lights.iter().filter(|light| light.strength > WAKING);
        let best = waking.max_by(|a, b| {
            a.is_own
                .cmp(&b.is_own)
                .then(a.strength.total_cmp(&b.strength))
        });
        if let Some(light) = best
            && self.goal != Some(light.lamp_position)
        {
            self.goal = Some(light.lamp_position);
            self.waypoint = None;
        }
    }

    /// Picks the next turn on the way to the goal, or gives the goal up.
    fn plan(&mut self, terrain: Terrain) {
        let Some(goal) = self.goal else { return };
        let here = self.position;
        let turn = if terrain.is_clear(here, goal) {
            Some(goal)
        } else {
            terrain
                .route(here, goal, EFFORT)
                .and_then(|mut route| terrain.next_turn(here, &mut route))
        };
        match turn {
            Some(turn) if turn.distance(here) > 0.01 * terrain.radius() => {
                self.waypoint = Some(turn)
            }
            // It is as near as it can get.
            Some(_) => self.goal = None,
            None => {
                self.goal = None;
                self.baffled = BAFFLED;
            }
        }
    }

    fn walk(&mut self, speed: f64, terrain: Terrain) {
        let Some(waypoint) = self.waypoint else {
            return;
        };
        let motion =
            (waypoint - self.position).clamp_length_max(speed * terrain.wall_height * STEP);
        let position = terrain.slide(self.position, motion);
        let is_held_up = position.distance(self.position) <= 0.01 * motion.length();
        let has_arrived = position.distance(waypoint) < 1e-6 * terrain.radius();
        if is_held_up || has_arrived {
            self.waypoint = None;
        }
        self.position = position;
    }
}
