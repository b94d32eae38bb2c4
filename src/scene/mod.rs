//! All that is saved, as plain values. A [`Scene`] and a lesson's [`Step`]s are what was authored,
//! [`Switches`] are how it is being shown, and a [`State`] is what has happened in it since.
//!
//! A field's name is its key in a scene file, and its `valid` attribute is the check on entry.

mod actors;
mod aids;
mod choice;
mod color;
mod edit;
mod explored;
mod generate;
mod lesson;
mod light;
pub mod limits;
mod particle;
mod pin;
mod place;
mod state;
mod switches;
mod thing;
pub mod valid;
mod view;
mod walls;

pub use crate::formulas::{Falloff, HeightRule, Spacing};
pub use actors::{Aim, Creature, Exit, Game, Sentry, Treasure, Weapon};
pub use aids::{Aid, Aids, Camera, Secret, Sweep};
pub use choice::Choice;
pub(crate) use choice::choices;
pub use color::Color;
pub use edit::{Edit, Surroundings};
pub use explored::Explored;
pub use generate::{Maze, Recipe};
pub use lesson::{Control, Step};
pub use light::{Fog, Light, Lighting, Torch};
pub use particle::{Drive, Particle, Pose};
pub use pin::Pin;
pub use place::open_space;
pub use state::{Beam, Body, Bullet, Flare, Outcome, Prowler, State, Turret};
pub use switches::Switches;
pub use thing::{Thing, ThingId, ThingKind};
pub use view::{Eyes, Movement, Overlay, Panes, Preset, Rays, View, ViewPatch};
pub use walls::{Ground, Surface, Texture, Walls};

use crate::geometry::{Bounds, DVec2};
use std::sync::Arc;

/// A place, the things in it, and how it is viewed.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub title: String,
    /// The scene's one scale: sizes and speeds are multiples of it.
    pub wall_height: f64,
    pub view: View,
    /// Shared, so that a copy for undo or for a background job costs nothing.
    pub walls: Arc<Walls>,
    /// Never empty in a scene that has been opened or generated.
    pub particles: Vec<Particle>,
    pub floor: Option<Ground>,
    /// Without one there is sky.
    pub ceiling: Option<Ground>,
    pub lighting: Option<Lighting>,
    pub lights: Vec<Light>,
    pub fog: Option<Fog>,
    pub sentries: Vec<Sentry>,
    pub creatures: Vec<Creature>,
    pub treasures: Vec<Treasure>,
    pub exits: Vec<Exit>,
    pub game: Option<Game>,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            title: String::new(),
            wall_height: 1.0,
            view: View::default(),
            walls: Arc::default(),
            particles: Vec::new(),
            floor: None,
            ceiling: None,
            lighting: None,
            lights: Vec::new(),
            fog: None,
            sentries: Vec::new(),
            creatures: Vec::new(),
            treasures: Vec::new(),
            exits: Vec::new(),
            game: None,
        }
    }
}

impl Scene {
    /// A particle's radius.
    pub fn radius(&self) -> f64 {
        0.2 * self.wall_height
    }

    /// Whether lights, and not depth, decide how bright things are.
    pub fn is_lit(&self) -> bool {
        self.lighting.is_some()
            || !self.lights.is_empty()
            || self
                .particles
                .iter()
                .any(|particle| particle.torch.is_some())
    }

    /// Whether there is something to win or lose.
    pub fn is_game(&self) -> bool {
        self.game.is_some()
            || !(self.creatures.is_empty() && self.treasures.is_empty() && self.exits.is_empty())
    }

    /// The scene's bounds, given the box round its walls: at least one wall height a side.
    pub fn bounds(&self, round_walls: Bounds) -> Bounds {
        let walls = if round_walls.is_empty() {
            Bounds::around(DVec2::ZERO, 0.0)
        } else {
            round_walls
        };
        walls.union(Bounds::around(walls.center(), self.wall_height / 2.0))
    }

    /// The number of the particle whose view is shown and explained.
    pub fn viewer(&self) -> usize {
        usize::from(self.view.eyes == Eyes::Second && self.particles.len() > 1)
    }

    fn set_aim(&mut self, aim: Aim) {
        for sentry in &mut self.sentries {
            sentry.aim = aim;
        }
    }
}
