//! The passes that work on pixels, sixteen at a time: light, fog and texture.

mod band;
mod blur;
mod coverage;
mod filtered;
mod floor;
mod fog;
mod fog_mask;
mod fog_patterns;
mod image;
mod lamp;
mod light;
mod pattern;
mod texels;
mod wide;

pub(super) use band::{BAND, Band, Chunk, in_bands};
pub(super) use floor::paint_floor;
pub(super) use image::{Beyond, Lookup, Mip, level_for};
pub(super) use lamp::Lamp;
pub use light::paint_light;
pub(super) use pattern::{Pattern, PatternLanes, REPEAT};
pub(super) use wide::*;

pub use fog::paint_fog;
pub use fog_mask::FogMask;
