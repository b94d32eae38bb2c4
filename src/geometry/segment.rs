//! A straight wall, and where a ray meets it.

use super::{Bounds, Ray};
use glam::DVec2;

/// The straight piece between two points. It has two sides and no thickness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub a: DVec2,
    pub b: DVec2,
}

impl Segment {
    pub fn new(a: impl Into<DVec2>, b: impl Into<DVec2>) -> Self {
        Self {
            a: a.into(),
            b: b.into(),
        }
    }

    /// The segments that join `points` in order.
    pub fn chain(points: &[DVec2]) -> impl Iterator<Item = Self> {
        points.windows(2).map(|pair| Self::new(pair[0], pair[1]))
    }

    /// A chain that returns to its first point.
    pub fn ring(points: &[DVec2]) -> impl Iterator<Item = Self> {
        (0..points.len()).map(|i| Self::new(points[i], points[(i + 1) % points.len()]))
    }

    /// The distance along `ray` to this wall.
    ///
    /// A wall of zero length, or one that passes through the ray's origin, hides nothing. A ray
    /// that runs along the wall hits its near end. `tol` comes from [`tolerance`](super::tolerance).
    ///
    /// ```
    /// use sightline::geometry::{DVec2, Ray, Segment};
    ///
    /// let wall = Segment::new([4.0, -1.0], [4.0, 5.0]);
    /// let ray = Ray::towards(DVec2::ZERO, DVec2::new(4.0, 3.0));
    /// assert!((wall.hit(ray, 1e-14).unwrap() - 5.0).abs() < 1e-14);
    /// ```
    pub fn hit(self, ray: Ray, tol: f64) -> Option<f64> {
        // Measure each end from the ray: how far to its side, and how far ahead.
        let aside_a = ray.aside(self.a);
        let aside_b = ray.aside(self.b);
        let ahead_a = ray.ahead(self.a);
        let ahead_b = ray.ahead(self.b);

        // Both ends on one side: a miss. An end's side does not depend on its wall, so two walls
        // that share a corner agree about it, and no ray slips between them.
        if aside_a.min(aside_b) > tol || aside_a.max(aside_b) < -tol {
            return None;
        }
        if self.a == self.b || self.nearest(ray.origin).distance(ray.origin) <= tol {
            return None;
        }

        let distance = if aside_a.abs() <= tol && aside_b.abs() <= tol {
            ahead_a.min(ahead_b)
        } else {
            // From a to b the side changes evenly, so it is zero at the fraction
            //     u = aside_a / (aside_a − aside_b)
            // and the same fraction of the way from ahead_a to ahead_b is the distance.
            let u = (aside_a / (aside_a - aside_b)).clamp(0.0, 1.0);
            ahead_a + u * (ahead_b - ahead_a)
        };
        (distance > 0.0).then_some(distance)
    }

    /// The point of the segment that is nearest to `point`.
    pub fn nearest(self, point: DVec2) -> DVec2 {
        let along = self.b - self.a;
        let u = (point - self.a).dot(along) / along.length_squared();
        if u >= 1.0 {
            self.b
        } else if u > 0.0 {
            self.a + u * along
        } else {
            self.a
        }
    }

    pub fn length(self) -> f64 {
        self.a.distance(self.b)
    }

    /// A unit vector square to the segment; zero if it has no length.
    pub fn normal(self) -> DVec2 {
        (self.b - self.a).perp().normalize_or_zero()
    }

    /// The mirror image of `point` in the segment's line.
    pub fn reflect(self, point: DVec2) -> DVec2 {
        self.a + (point - self.a).reflect(self.normal())
    }

    pub fn bounds(self) -> Bounds {
        Bounds::between(self.a, self.b)
    }

    /// The part inside `bounds`.
    pub fn clipped(self, bounds: Bounds) -> Option<Self> {
        if bounds.contains(self.a) && bounds.contains(self.b) {
            return Some(self);
        }
        if !self.bounds().overlaps(bounds) {
            return None;
        }
        // The Liang–Barsky way: the segment is inside while it is between both pairs of sides.
        let along = self.b - self.a;
        let mut enter = 0.0_f64;
        let mut leave = 1.0_f64;
        for axis in 0..2 {
            if along[axis] != 0.0 {
                let at_min = (bounds.min[axis] - self.a[axis]) / along[axis];
                let at_max = (bounds.max[axis] - self.a[axis]) / along[axis];
                enter = enter.max(at_min.min(at_max));
                leave = leave.min(at_min.max(at_max));
            }
        }
        let at = |u: f64| bounds.nearest(self.a + u * along);
        (enter <= leave).then(|| Self::new(at(enter), at(leave)))
    }
}
