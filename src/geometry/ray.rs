//! A ray, what it hits, and the two rules that keep rounding from changing the answer.

use glam::DVec2;

/// A half line. `direction` has length 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: DVec2,
    pub direction: DVec2,
}

impl Ray {
    /// The ray from `origin` along `direction`, which may have any length; along +x if it has none.
    #[inline]
    pub fn new(origin: DVec2, direction: DVec2) -> Self {
        Self {
            origin,
            direction: unit(direction),
        }
    }

    /// The ray from `origin` through `target`; along +x if they are the same point.
    pub fn towards(origin: DVec2, target: DVec2) -> Self {
        Self::new(origin, (target - origin).normalize_or(DVec2::X))
    }

    pub fn at(self, distance: f64) -> DVec2 {
        self.origin + self.direction * distance
    }

    /// How far along the ray's line `point` lies; negative behind the origin.
    #[inline(always)]
    pub fn ahead(self, point: DVec2) -> f64 {
        self.direction.dot(point - self.origin)
    }

    /// How far to the right of the ray's line `point` lies; negative on the left.
    #[inline(always)]
    pub fn aside(self, point: DVec2) -> f64 {
        self.direction.perp_dot(point - self.origin)
    }
}

/// A vector scaled to length 1. One that has that length, give or take rounding, keeps every bit.
#[inline]
pub(super) fn unit(vector: DVec2) -> DVec2 {
    if (vector.length_squared() - 1.0).abs() <= 16.0 * f64::EPSILON {
        vector
    } else {
        vector.normalize_or(DVec2::X)
    }
}

/// A wall's number: segments count from 0, and circles follow them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WallId(pub u32);

impl WallId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a ray ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// Along the ray.
    pub distance: f64,
    pub wall: WallId,
}

/// Distances that differ by less than this fraction are a tie. Without it, two walls that overlap
/// would flicker through each other at the whim of the last bit.
pub(super) const TIE: f64 = 1e-12;

impl Hit {
    /// The nearer hit wins, and a tie goes to the lower wall number.
    pub fn beats(self, other: Self) -> bool {
        let handicap = if self.wall < other.wall {
            1.0 - TIE
        } else {
            1.0 + TIE
        };
        self.distance * handicap < other.distance
    }

    /// Whether both are equally far, so that only their walls' numbers decide which beats the other.
    pub fn ties_with(self, other: Self) -> bool {
        (self.distance - other.distance).abs() <= TIE * self.distance
    }
}

/// How near to a ray a point counts as on it, in scene units, where no coordinate exceeds
/// `magnitude`. A side test rounds about six times; 16 units in the last place leave room for
/// corners that were themselves rounded.
pub fn tolerance(magnitude: f64) -> f64 {
    16.0 * f64::EPSILON * magnitude
}
