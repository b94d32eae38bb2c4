//! All that is saved, as plain values. A [`Scene`] and a lesson's `Step`s are what was authored,
//! `Switches` are how it is being shown, and a [`State`] is what has happened in it since.
//!
//! A field's name is its key in a scene file, and its `valid` attribute is the check on entry.

mod aids;
mod billboard;
mod doors;
mod explored;
mod faults;
mod flood;
mod generate;
mod pin;
mod place;
mod readings;
mod solid;
mod sprites;
mod state;
mod surface;
mod thing;
mod view;
mod walls;

pub use aids::{Aid, Aids, Camera, Secret, Sweep};
pub use billboard::Billboard;
pub use doors::Doors;
pub use explored::Explored;
pub(crate) use flood::Flood;
pub use generate::{Maze, Recipe};
pub use pin::Pin;
pub use place::open_space;
pub use readings::{Quantity, Readings};
pub use solid::Solid;
pub(crate) use solid::rings;
pub use state::{ParticleState, State};
pub use surface::{Fit, Ground, SolidId, Surface, Texture};
pub use thing::{Thing, ThingId, ThingKind};
pub use view::{Eyes, Movement, Overlay, Panes, Preset, Rays, Shading, View, ViewPatch};
pub use walls::Walls;

use crate::colors::Images;
use crate::games::Pieces;
use crate::geometry::{Bounds, DVec2};
use crate::things::{Fog, Light, Lighting, Particle};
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
    pub images: Images,
    pub sprites: Vec<Billboard>,
    pub floor: Option<Ground>,
    /// Without one there is sky.
    pub ceiling: Option<Ground>,
    pub lighting: Option<Lighting>,
    pub lights: Vec<Light>,
    pub fog: Option<Fog>,
    pub pieces: Pieces,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            title: String::new(),
            wall_height: 1.0,
            view: View::default(),
            walls: Arc::default(),
            particles: Vec::new(),
            images: Images::default(),
            sprites: Vec::new(),
            floor: None,
            ceiling: None,
            lighting: None,
            lights: Vec::new(),
            fog: None,
            pieces: Pieces::default(),
        }
    }
}

impl Scene {
    /// A particle's radius.
    pub fn radius(&self) -> f64 {
        crate::walking::RADIUS * self.wall_height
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
}
