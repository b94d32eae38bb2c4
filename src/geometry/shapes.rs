//! A numbered list of walls, and the textbook caster that tries every one of them.

use super::{Bounds, Circle, Hit, Ray, Segment, WallId, tolerance};
use glam::DVec2;

/// One wall of either kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Segment(Segment),
    Circle(Circle),
}

impl Shape {
    #[inline]
    pub fn hit(self, ray: Ray, tol: f64) -> Option<f64> {
        match self {
            Self::Segment(segment) => segment.hit(ray, tol),
            Self::Circle(circle) => circle.hit(ray, tol),
        }
    }

    /// The distance to the hit, and then to where the ray leaves a circle that it has entered.
    #[inline]
    pub fn crossings(self, ray: Ray, tol: f64) -> [Option<f64>; 2] {
        let hit = self.hit(ray, tol);
        let (Self::Circle(circle), Some(near)) = (self, hit) else {
            return [hit, None];
        };
        // The two ends of a chord are equally far from its middle.
        let far = 2.0 * ray.ahead(circle.center) - near;
        [hit, (far > near).then_some(far)]
    }

    pub fn nearest(self, point: DVec2) -> DVec2 {
        match self {
            Self::Segment(segment) => segment.nearest(point),
            Self::Circle(circle) => circle.nearest(point),
        }
    }

    /// The unit vector square to the wall at `point`, on the side that `direction` comes from.
    pub fn normal_against(self, point: DVec2, direction: DVec2) -> DVec2 {
        let normal = match self {
            Self::Segment(segment) => segment.normal(),
            Self::Circle(circle) => (point - circle.center).normalize_or(-direction),
        };
        if normal.dot(direction) > 0.0 {
            -normal
        } else {
            normal
        }
    }

    #[inline]
    pub fn bounds(self) -> Bounds {
        match self {
            Self::Segment(segment) => segment.bounds(),
            Self::Circle(circle) => circle.bounds(),
        }
    }
}

/// All the walls of a place, numbered by [`WallId`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shapes {
    pub segments: Vec<Segment>,
    pub circles: Vec<Circle>,
}

impl Shapes {
    pub fn new(
        segments: impl IntoIterator<Item = Segment>,
        circles: impl IntoIterator<Item = Circle>,
    ) -> Self {
        Self {
            segments: segments.into_iter().collect(),
            circles: circles.into_iter().collect(),
        }
    }

    /// The textbook caster: try every wall and keep the nearest hit.
    pub fn cast(&self, ray: Ray) -> Option<Hit> {
        let mut nearest = None;
        for hit in self.hits(ray) {
            if nearest.is_none_or(|nearest| hit.beats(nearest)) {
                nearest = Some(hit);
            }
        }
        nearest
    }

    /// Every wall that lies in the way of `ray`, hidden or not.
    pub fn hits(&self, ray: Ray) -> impl Iterator<Item = Hit> {
        let tol = tolerance(self.bounds().including(ray.origin).magnitude());
        self.iter().filter_map(move |(wall, shape)| {
            let distance = shape.hit(ray, tol)?;
            Some(Hit { distance, wall })
        })
    }

    pub fn len(&self) -> usize {
        self.segments.len() + self.circles.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The wall of this number, if there is one.
    pub fn get(&self, wall: WallId) -> Option<Shape> {
        (wall.index() < self.len()).then(|| self.shape(wall))
    }

    /// A wall that is known to be here, because a hit or the index named it.
    #[inline]
    pub(crate) fn shape(&self, wall: WallId) -> Shape {
        match wall.index().checked_sub(self.segments.len()) {
            None => Shape::Segment(self.segments[wall.index()]),
            Some(circle) => Shape::Circle(self.circles[circle]),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (WallId, Shape)> {
        (0..self.len() as u32).map(|n| (WallId(n), self.shape(WallId(n))))
    }

    pub fn bounds(&self) -> Bounds {
        let mut all = Bounds::EMPTY;
        for (_, shape) in self.iter() {
            all = all.union(shape.bounds());
        }
        all
    }
}
