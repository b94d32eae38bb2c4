//! Turning a ray back from a wall, so that it can never slip behind it.

use super::Index;
use crate::geometry::{DVec2, Ray, Shape};

/// How far from the wall a turned ray starts, in tolerances.
const CLEARANCE: f64 = 64.0;

impl Index {
    /// The ray that leaves `wall` after `ray` has hit it at `distance`.
    ///
    /// A wall hides nothing from a ray that starts on it, so the new ray starts a hair back along the
    /// old one, on ground known to be free. `None` where a corner leaves no such place.
    pub fn rebound(&self, ray: Ray, wall: Shape, distance: f64) -> Option<Ray> {
        let point = ray.at(distance);
        let normal = wall.normal_against(point, ray.direction);
        let tol = self.tolerance(point);
        // The more the ray slants, the farther back it must go to be that clear of the wall.
        let slant = normal.dot(ray.direction).abs();
        let back = (CLEARANCE * tol / slant).min(distance);
        let origin = ray.at(distance - back);

        // Asking the index is slow, so do that only where another wall may be near.
        let is_near = |end: DVec2| end.distance_squared(point) <= (2.0 * back).powi(2);
        let is_at_an_end =
            matches!(wall, Shape::Segment(wall) if is_near(wall.a) || is_near(wall.b));
        let may_be_cramped = is_at_an_end || back == distance;
        if may_be_cramped && self.nearest(origin, 2.0 * tol).is_some() {
            return None;
        }
        Some(Ray::new(origin, ray.direction.reflect(normal)))
    }
}
