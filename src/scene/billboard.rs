//! An image that stands upright and always faces the eye.

use crate::colors::ImageId;
use crate::geometry::DVec2;

/// A `[[sprite]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Billboard {
    pub position: DVec2,
    /// Without one that can be shown, it is a plain marker.
    pub image: Option<ImageId>,
    /// Half a wall height if `None`.
    pub height: Option<f64>,
    /// How far above the floor it stands.
    pub base: f64,
}

impl Billboard {
    pub fn height(&self, wall_height: f64) -> f64 {
        self.height.unwrap_or(wall_height / 2.0)
    }
}
