//! The small values that scenes and games are made of, and the checks that they pass on entry.
//! [`scene`](crate::scene) offers them under its own name too.

mod choice;
mod color;
mod follow;
mod image;
mod light;
pub mod limits;
mod particle;
pub mod sprite;
pub mod valid;

pub use choice::Choice;
pub(crate) use choice::choices;
pub use color::Color;
pub(crate) use follow::follow_list;
pub use image::{Bitmap, Image, ImageId, ImageSource, Images};
pub use light::{Fog, Light, Lighting, Torch};
pub use particle::{Drive, Particle, Pose};

/// The simulation's steps in one second. One step is also called a tick.
pub const TICKS_PER_SECOND: u32 = 120;
/// The seconds in one step.
pub const STEP: f64 = 1.0 / TICKS_PER_SECOND as f64;
