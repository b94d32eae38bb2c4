//! All that the games may ask about the scene that they are played in.

use crate::geometry::{DVec2, Index, Shapes};
use crate::things::{Light, Pose};
use crate::walking::Terrain;

/// The walls and the players, at one tick.
#[derive(Clone, Debug)]
pub struct Arena<'a> {
    /// The walls as they were drawn, with every door shut.
    pub shapes: &'a Shapes,
    /// The walls that stop sight and shots.
    pub sight: &'a Index,
    pub terrain: Terrain<'a>,
    /// Where the particles are.
    pub players: Vec<Pose>,
    pub tick: u32,
    /// With the tick, this decides every random number.
    pub seed: u32,
}

/// Takes the games' own lamps and some points. For each point it gives every lamp whose light
/// reaches it, with that light's strength there. Light from a mirror counts for its real lamp.
pub type Shining<'a> = &'a dyn Fn(&[Light], &[DVec2]) -> Vec<Vec<Reaching>>;

/// A lamp's light at one point.
#[derive(Clone, Copy, Debug)]
pub struct Reaching {
    pub lamp_position: DVec2,
    /// Whether it is one of the games' own lamps, and not one of the scene's.
    pub is_own: bool,
    pub strength: f64,
}

impl Arena<'_> {
    pub fn wall_height(&self) -> f64 {
        self.terrain.wall_height
    }

    /// A particle's radius.
    pub fn radius(&self) -> f64 {
        self.terrain.radius()
    }
}
