//! The switches that choose among a lens's formulas.

use crate::geometry::Angle;

/// How the rays are spread over the field of view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spacing {
    /// Even steps across a flat screen.
    #[default]
    Flat,
    /// Even steps of angle.
    Angles,
}

/// How depth becomes a column's height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HeightRule {
    /// Twice as far is half as tall.
    #[default]
    Perspective,
    /// Each step away takes off the same height.
    Linear,
}

/// How depth becomes a column's brightness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Falloff {
    /// Twice as far is a quarter as bright.
    #[default]
    InverseSquare,
    /// Dims slowly at first, and is black at the far side of the scene.
    Parabolic,
    None,
}

/// All the switches of a [`Lens`](super::Lens). The defaults give a correct picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LensSettings {
    /// The field of view, up to 360°.
    pub fov: Angle,
    pub spacing: Spacing,
    /// Leaves out the cosine, so that depth is distance.
    pub fisheye: bool,
    pub height: HeightRule,
    pub falloff: Falloff,
    /// The depth up to which walls are fully bright; 2.5 wall heights if `None`.
    pub reach: Option<f64>,
}

impl Default for LensSettings {
    fn default() -> Self {
        Self {
            fov: Angle::from_degrees(60.0),
            spacing: Spacing::default(),
            fisheye: false,
            height: HeightRule::default(),
            falloff: Falloff::default(),
            reach: None,
        }
    }
}
