//! From rays to columns: the formulas of the picture, mirrors, and light.
//!
//! [`Lens`] holds the formulas. [`Cast`] applies them to a fan of rays, and the [`Column`] records
//! that it makes feed the pixels, the inspector and the CSV alike.

mod cast;
mod dda;
mod lens;
mod light;
mod mirror;

pub use cast::{Cast, Caster, Column, Sight};
pub use dda::{Axis, GridStep, grid_walk};
pub use lens::Lens;
pub use light::{LightField, Source, Spot, lights_of};
pub use mirror::{Bounce, Leg, MAX_BOUNCES, rebound};
