//! The one who looks.

use super::Light;
use crate::colors::Color;
use crate::geometry::{Angle, Cone, DVec2};
use crate::keys::valid::is_default;
use crate::keys::{choices, valid};
use serde::{Deserialize, Serialize};

choices! {
    /// What moves a particle. The keys work in every mode.
    Drive {
        Keys = "keys", "Keys only";
        Mouse = "mouse", "Follow the mouse";
        Wander = "wander", "Wander";
        Autopilot = "autopilot", "Autopilot";
    }
}

/// Where something stands and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: DVec2,
    pub heading: Angle,
}

impl Pose {
    /// The field of view from here.
    pub fn cone(self, fov: Angle) -> Cone {
        Cone {
            eye: self.position,
            heading: self.heading,
            width: fov,
        }
    }
}

/// A `[[particle]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Particle {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    #[serde(default)]
    pub heading: Angle,
    /// How high its eye is above the floor; half a wall height if `None`.
    #[serde(default, deserialize_with = "valid::length")]
    pub eye: Option<f64>,
    /// How far up it looks.
    #[serde(
        default,
        deserialize_with = "valid::pitch",
        skip_serializing_if = "is_default"
    )]
    pub pitch: Angle,
    /// Of its body and its cone; by its place in the list if `None`.
    pub color: Option<Color>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drive: Drive,
    pub torch: Option<Torch>,
}

impl Particle {
    /// How high its eye is while it stands.
    pub fn eye(&self, wall_height: f64) -> f64 {
        let half_way_up = (wall_height / 2.0).max(crate::keys::limits::SHORTEST);
        self.eye.unwrap_or(half_way_up)
    }
    pub fn pose(&self) -> Pose {
        Pose {
            position: self.position,
            heading: self.heading,
        }
    }

    /// Its colour, as the particle with this number.
    pub fn color_as(&self, number: usize) -> Color {
        const BY_NUMBER: [u32; 4] = [0xffc94d, 0x5cd0ff, 0xff8ac2, 0x9be564];
        self.color.unwrap_or(Color::hex(BY_NUMBER[number % 4]))
    }
}

/// A particle's `torch`: a spot light that fills its field of view. The keys are a [`Light`]'s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Torch {
    pub color: Color,
    #[serde(deserialize_with = "valid::length")]
    pub range: Option<f64>,
    #[serde(deserialize_with = "valid::length")]
    pub reach: Option<f64>,
    #[serde(deserialize_with = "valid::between::<0, 1, _, _>")]
    pub softness: Option<f64>,
}

impl Torch {
    /// Its light, for a particle with this pose and field of view.
    pub fn light(self, pose: Pose, fov: Angle) -> Light {
        Light {
            position: pose.position,
            heading: pose.heading,
            cone: Some(fov),
            color: self.color,
            range: self.range,
            reach: self.reach,
            softness: self.softness,
            follows_mouse: false,
        }
    }
}

impl From<Pose> for Particle {
    fn from(pose: Pose) -> Self {
        Self {
            position: pose.position,
            heading: pose.heading,
            ..Self::default()
        }
    }
}
