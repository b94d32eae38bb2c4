//! The values of the pinned ray or pixel, which a lesson can name in its words and ask for.

use crate::formulas::Lens;
use crate::keys::{Choice, choices};

choices! {
    /// A value that belongs to one ray.
    Quantity {
        Distance = "distance", "Distance";
        Depth = "depth", "Depth";
        Height = "height", "Height";
        Brightness = "brightness", "Brightness";
        Angle = "angle", "The angle θ";
        Cos = "cos", "cos θ";
        Focal = "f", "f";
    }
}

impl Quantity {
    /// How a lesson's words name it: `{depth}`.
    pub fn in_braces(self) -> String {
        format!("{{{}}}", self.name())
    }
}

/// What a pinned ray or pixel measures. A value is `None` where it has none: the floor has no height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Readings {
    pub distance: Option<f64>,
    pub depth: Option<f64>,
    pub height: Option<f64>,
    pub brightness: Option<f64>,
    pub angle_deg: Option<f64>,
    /// How tall the wall or the sprite is in the scene.
    pub wall_height: f64,
    /// These two belong to the lens, and are the same for every ray.
    pub focal_length: f64,
    pub reach: f64,
}

impl Readings {
    /// With nothing pinned.
    pub fn of(lens: &Lens) -> Self {
        Self {
            wall_height: lens.wall_height,
            focal_length: lens.focal_length,
            reach: lens.reach,
            ..Self::default()
        }
    }

    pub fn get(&self, quantity: Quantity) -> Option<f64> {
        match quantity {
            Quantity::Distance => self.distance,
            Quantity::Depth => self.depth,
            Quantity::Height => self.height,
            Quantity::Brightness => self.brightness,
            Quantity::Angle => self.angle_deg,
            Quantity::Cos => Some(self.angle_deg?.to_radians().cos()),
            Quantity::Focal => Some(self.focal_length),
        }
    }
}
