//! How bright a wall is for the way that it faces.

use crate::geometry::DVec2;
use crate::scene::Shading;

/// With `sides`, the share of the light that a wall gets if it runs along x.
const DARKER_SIDE: f64 = 0.5;

/// The share of its light that a wall keeps. Light, or the ray, arrives along `direction`.
pub fn shade(shading: Shading, normal: DVec2, direction: DVec2) -> f64 {
    match shading {
        Shading::Sides if normal.y.abs() > normal.x.abs() => DARKER_SIDE,
        Shading::None | Shading::Sides => 1.0,
        Shading::Facing => normal.dot(-direction).max(0.0),
    }
}
