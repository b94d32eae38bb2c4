//! The formulas at work in a scene: casting its rays, with its mirrors and its light.
//!
//! A `Caster` applies a `Lens` to a fan of rays, and the `Column` records that it makes feed the
//! pixels, the inspector and the CSV alike. All that needs a scene needs the feature `app`.

#[cfg(feature = "app")]
mod cast;
#[cfg(feature = "app")]
mod caster;
mod dda;
#[cfg(feature = "app")]
mod faulty;
#[cfg(feature = "app")]
mod light;
#[cfg(feature = "app")]
mod mirror;
#[cfg(feature = "app")]
mod piece;
#[cfg(feature = "app")]
mod shading;
#[cfg(feature = "app")]
mod source;
#[cfg(feature = "app")]
mod stack;

pub use dda::{Axis, GridStep, grid_walk};

#[cfg(feature = "app")]
pub use {
    cast::{Cast, Engine, Gaze},
    caster::Caster,
    light::LightField,
    mirror::{Bounce, Leg, MAX_BOUNCES},
    piece::{Extent, Face, MAX_PIECES, Piece, Stretch},
    shading::shade,
    source::{LightSource, SpotCone},
};
