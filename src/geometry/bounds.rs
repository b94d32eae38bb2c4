//! An axis-aligned bounding box (AABB).

use glam::{DVec2, dvec2};

/// A box with sides along the axes. Its edges belong to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    /// Holds nothing: the start of a [`Bounds::union`].
    pub const EMPTY: Self = Self {
        min: DVec2::INFINITY,
        max: DVec2::NEG_INFINITY,
    };

    /// The box with these two opposite corners.
    pub fn between(a: DVec2, b: DVec2) -> Self {
        Self {
            min: a.min(b),
            max: a.max(b),
        }
    }

    /// The square round a circle.
    pub fn around(center: DVec2, radius: f64) -> Self {
        Self {
            min: center - radius,
            max: center + radius,
        }
    }

    pub fn from_size(min: DVec2, size: DVec2) -> Self {
        Self {
            min,
            max: min + size,
        }
    }

    pub fn is_empty(self) -> bool {
        self.min.x > self.max.x || self.min.y > self.max.y
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn center(self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    pub fn including(self, point: DVec2) -> Self {
        self.union(Self::around(point, 0.0))
    }

    /// Each side moved out by `margin`.
    pub fn grown(self, margin: f64) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    pub fn contains(self, point: DVec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The point of the box that is nearest to `point`.
    pub fn nearest(self, point: DVec2) -> DVec2 {
        point.max(self.min).min(self.max)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [DVec2; 4] {
        let Self { min, max } = self;
        [min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)]
    }

    /// The largest coordinate, which sets the size of rounding errors.
    pub fn magnitude(self) -> f64 {
        if self.is_empty() {
            0.0
        } else {
            self.min.abs().max(self.max.abs()).max_element()
        }
    }
}

impl From<Bounds> for [DVec2; 2] {
    fn from(bounds: Bounds) -> Self {
        [bounds.min, bounds.max]
    }
}
