//! What stands on the map besides walls: particles, lights and sprites. Scenes and games are both
//! made of these.

mod follow;
mod light;
mod particle;
pub mod sprite;

pub(crate) use follow::follow_list;
pub use light::{Fog, Light, Lighting};
pub use particle::{Drive, Particle, Pose, Torch};

/// The simulation's steps in one second. One step is also called a tick.
pub const TICKS_PER_SECOND: u32 = 120;
/// The seconds in one step.
pub const STEP: f64 = 1.0 / TICKS_PER_SECOND as f64;
