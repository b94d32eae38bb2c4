//! Lights, and the fog over what nobody sees.

use crate::colors::Color;
use crate::geometry::{Angle, DVec2};
use crate::keys::valid;
use crate::keys::valid::is_default;
use serde::{Deserialize, Serialize};

/// The `[lighting]` table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lighting {
    /// White light that is everywhere.
    #[serde(deserialize_with = "valid::between::<0, 1, _, _>")]
    pub ambient: f64,
}

impl Default for Lighting {
    fn default() -> Self {
        Self { ambient: 0.02 }
    }
}

/// A `[[light]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    #[serde(default)]
    pub color: Color,
    /// Where it has faded to nothing; 8 wall heights if `None`.
    #[serde(default, deserialize_with = "valid::length")]
    pub range: Option<f64>,
    /// How far it is at full strength; a quarter of the range if `None`.
    #[serde(default, deserialize_with = "valid::length")]
    pub reach: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Angle,
    /// A spot light's full opening.
    #[serde(default, deserialize_with = "valid::opening")]
    pub cone: Option<Angle>,
    /// The part of the cone over which a spot light fades; 0.3 if `None`.
    #[serde(default, deserialize_with = "valid::between::<0, 1, _, _>")]
    pub softness: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub follows_mouse: bool,
}

impl Light {
    /// Where it is now, if it follows the mouse.
    pub fn with_mouse_at(self, pointer: Option<DVec2>) -> Self {
        match pointer {
            Some(position) if self.follows_mouse => Self { position, ..self },
            _ => self,
        }
    }
    pub fn range(&self, wall_height: f64) -> f64 {
        self.range.unwrap_or(8.0 * wall_height)
    }

    pub fn reach(&self, wall_height: f64) -> f64 {
        self.reach.unwrap_or(self.range(wall_height) / 4.0)
    }

    pub fn softness(&self) -> f64 {
        self.softness.unwrap_or(0.3)
    }
}

/// The `[fog]` table. Each effect has a strength from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fog {
    #[serde(
        deserialize_with = "valid::between::<0, 1, _, _>",
        skip_serializing_if = "is_default"
    )]
    pub darken: f64,
    #[serde(
        deserialize_with = "valid::between::<0, 1, _, _>",
        skip_serializing_if = "is_default"
    )]
    pub brighten: f64,
    #[serde(
        deserialize_with = "valid::between::<0, 1, _, _>",
        skip_serializing_if = "is_default"
    )]
    pub blur: f64,
    #[serde(
        rename = "static",
        deserialize_with = "valid::between::<0, 1, _, _>",
        skip_serializing_if = "is_default"
    )]
    pub noise: f64,
    #[serde(
        deserialize_with = "valid::between::<0, 1, _, _>",
        skip_serializing_if = "is_default"
    )]
    pub charcoal: f64,
    #[serde(
        deserialize_with = "valid::between::<0, 1, _, _>",
        skip_serializing_if = "is_default"
    )]
    pub ripples: f64,
    #[serde(
        deserialize_with = "valid::between::<0, 1, _, _>",
        skip_serializing_if = "is_default"
    )]
    pub cells: f64,
    /// Styles what is seen instead of what is not.
    #[serde(skip_serializing_if = "is_default")]
    pub invert: bool,
    /// Hides the ground that has never been seen, walls and all.
    #[serde(skip_serializing_if = "is_default")]
    pub remember: bool,
}

impl Fog {
    /// Whether it changes while nothing else does.
    pub fn moves(&self) -> bool {
        self.noise > 0.0 || self.ripples > 0.0
    }
}
