//! A round wall, and where a ray meets it.

use super::{Bounds, Ray};
use glam::DVec2;

/// A true circle. Like any wall it has two sides: from within, it is a round room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub center: DVec2,
    pub radius: f64,
}

impl Circle {
    pub fn new(center: impl Into<DVec2>, radius: f64) -> Self {
        Self {
            center: center.into(),
            radius,
        }
    }

    /// The distance along `ray` to this wall.
    ///
    /// To a ray that starts on the rim, the point under it hides nothing, but the far side does.
    pub fn hit(self, ray: Ray, tol: f64) -> Option<f64> {
        let ahead = ray.ahead(self.center);
        let aside = ray.aside(self.center).abs();
        if aside > self.radius + tol {
            return None;
        }
        // Pythagoras gives half the way through it: half² + aside² = radius².
        let half = ((self.radius - aside).max(0.0) * (self.radius + aside)).sqrt();

        let from_rim = self.center.distance(ray.origin) - self.radius;
        let distance = if from_rim > tol {
            ahead - half
        } else if from_rim < -tol || ahead > tol {
            ahead + half
        } else {
            // It starts on the rim, and heads outwards.
            return None;
        };
        (distance > 0.0).then_some(distance)
    }

    /// The point of the rim that is nearest to `point`.
    pub fn nearest(self, point: DVec2) -> DVec2 {
        self.center + (point - self.center).normalize_or(DVec2::X) * self.radius
    }

    /// Where the two rays from `eye` that graze the circle touch it, the anticlockwise one first.
    /// `None` from inside.
    pub fn tangents(self, eye: DVec2) -> Option<[DVec2; 2]> {
        let center = self.center - eye;
        let distance = center.length();
        // A tangent is square to the radius, so Pythagoras gives its length.
        let length_squared = (distance - self.radius) * (distance + self.radius);
        if length_squared <= 0.0 {
            return None;
        }
        // By similar triangles, its end lies length² / distance towards the centre, and
        // length · radius / distance to one side.
        let ahead = center * length_squared;
        let aside = center.perp() * self.radius * length_squared.sqrt();
        let first = eye + (ahead - aside) / (distance * distance);
        let last = eye + (ahead + aside) / (distance * distance);
        Some([first, last])
    }

    pub fn bounds(self) -> Bounds {
        Bounds::around(self.center, self.radius)
    }
}
