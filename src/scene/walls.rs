//! Walls, each with what it is made of.

use super::Surface;
use super::surface_list::SurfaceList;
use super::tally::Tally;
use crate::colors::ImageId;
use crate::geometry::{Change, Shape, Shapes, WallId};
use std::ops::Range;

/// Shapes, with one surface for each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walls {
    shapes: Shapes,
    segment_surfaces: SurfaceList,
    circle_surfaces: SurfaceList,
    tally: Tally,
}

/// Validated walls hold no NaN. Saying so lets two `Arc`s of the same walls compare in one step.
impl Eq for Walls {}

impl Walls {
    pub fn shapes(&self) -> &Shapes {
        &self.shapes
    }

    pub fn count(&self) -> usize {
        self.shapes.len()
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    #[inline]
    pub fn surface(&self, wall: WallId) -> Surface {
        match wall.index().checked_sub(self.segment_surfaces.len()) {
            None => self.segment_surfaces.get(wall.index()),
            Some(circle) => self.circle_surfaces.get(circle),
        }
    }

    pub fn surfaces(&self) -> impl Iterator<Item = Surface> {
        self.segment_surfaces
            .iter()
            .chain(self.circle_surfaces.iter())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Shape, Surface)> {
        self.shapes
            .iter()
            .map(|(wall, shape)| (shape, self.surface(wall)))
    }

    /// Whether there is such a wall, and it is a door.
    pub fn is_door(&self, wall: WallId) -> bool {
        wall.index() < self.segment_surfaces.len() && self.surface(wall).door
    }

    pub fn doors(&self) -> impl Iterator<Item = WallId> {
        let segments = (0..self.segment_surfaces.len() as u32).map(WallId);
        segments.filter(|&wall| self.surface(wall).door)
    }

    /// Adds a wall after the others of its kind.
    pub fn push(&mut self, shape: Shape, surface: Surface) {
        let surface = suited_to(shape, surface);
        self.tally.count(surface, 1);
        match shape {
            Shape::Segment(segment) => {
                self.shapes.segments.push(segment);
                self.segment_surfaces.push(surface);
            }
            Shape::Circle(circle) => {
                self.shapes.circles.push(circle);
                self.circle_surfaces.push(surface);
            }
        }
    }

    /// Replaces a wall with another of the same kind.
    pub fn set(&mut self, wall: WallId, shape: Shape, surface: Surface) {
        let surface = suited_to(shape, surface);
        self.tally.count(self.surface(wall), -1);
        self.tally.count(surface, 1);
        match shape {
            Shape::Segment(segment) => {
                self.shapes.segments[wall.index()] = segment;
                self.segment_surfaces.set(wall.index(), surface);
            }
            Shape::Circle(circle) => {
                let at = wall.index() - self.segment_surfaces.len();
                self.shapes.circles[at] = circle;
                self.circle_surfaces.set(at, surface);
            }
        }
    }

    /// Follows the removal of an image from the scene. The walls that had it become plain.
    pub(crate) fn forget_image(&mut self, gone: ImageId) {
        for wall in (0..self.count() as u32).map(WallId) {
            let surface = self.surface(wall);
            let texture = surface.texture.without(gone);
            if texture != surface.texture {
                self.set(
                    wall,
                    self.shapes.shape(wall),
                    Surface { texture, ..surface },
                );
            }
        }
    }

    /// Takes out the walls with these numbers.
    pub fn remove(&mut self, gone: Range<usize>) {
        for wall in gone.start..gone.end.min(self.count()) {
            self.tally.count(self.surface(WallId(wall as u32)), -1);
        }
        let first_circle = self.segment_surfaces.len();
        let segments = gone.start.min(first_circle)..gone.end.min(first_circle);
        let circles = gone.start - segments.start..gone.end - segments.end;
        self.shapes.segments.remove(segments.clone());
        self.segment_surfaces.remove(segments);
        self.shapes.circles.remove(circles.clone());
        self.circle_surfaces.remove(circles);
    }

    /// Whether segment `i` starts where the one before it ends.
    fn is_joined(&self, i: usize) -> bool {
        let segments = &self.shapes.segments;
        (1..segments.len()).contains(&i) && segments[i].a == segments[i - 1].b
    }

    /// Whether segment `i` starts where the one before it ends, and looks the same.
    pub fn continues(&self, i: usize) -> bool {
        self.is_joined(i) && self.segment_surfaces.get(i) == self.segment_surfaces.get(i - 1)
    }

    /// The numbers of the walls in the chain that `wall` is part of, as far as they look alike.
    pub fn chain(&self, wall: WallId) -> Range<usize> {
        run_around(wall, |i| self.continues(i))
    }

    /// The same, whatever they look like.
    pub fn whole_chain(&self, wall: WallId) -> Range<usize> {
        run_around(wall, |i| self.is_joined(i))
    }

    /// The segments that had another surface in `old`, before a `change` of their shapes.
    pub(crate) fn restyled_segments(
        &self,
        old: &Self,
        change: &Change,
    ) -> impl Iterator<Item = usize> {
        let ours = &self.segment_surfaces;
        let theirs = &old.segment_surfaces;
        let before = ours.differences(0..change.at, theirs, 0);
        let later = change.at + change.added..ours.len();
        let after = ours.differences(later, theirs, change.at + change.removed);
        before.into_iter().chain(after)
    }

    /// Whether the edges of filled shapes are just as they are in `old`.
    pub(crate) fn has_same_solids(&self, old: &Self) -> bool {
        let change = Change::between(&old.shapes.segments, &self.shapes.segments);
        let is_solid = |i: usize| self.segment_surfaces.get(i).solid.is_some();
        let mut changed = change
            .fresh
            .iter()
            .copied()
            .chain(self.restyled_segments(old, &change));
        // If no edge is new and there are as many as before, then none has gone either.
        self.tally.solid == old.tally.solid && !changed.any(is_solid)
    }

    /// The memory that these walls hold and `other` does not.
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        self.shapes
            .segments
            .bytes_apart_from(&other.shapes.segments)
            + self.shapes.circles.bytes_apart_from(&other.shapes.circles)
            + self
                .segment_surfaces
                .bytes_apart_from(&other.segment_surfaces)
            + self
                .circle_surfaces
                .bytes_apart_from(&other.circle_surfaces)
    }
}

/// A circle has no way to slide.
fn suited_to(shape: Shape, surface: Surface) -> Surface {
    Surface {
        door: surface.door && matches!(shape, Shape::Segment(_)),
        ..surface
    }
}

/// The walls on either side of `wall`, as far as each one `follows` the one before it.
fn run_around(wall: WallId, follows: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..=wall.index()).rev().find(|&i| !follows(i)).unwrap_or(0);
    start..(wall.index() + 1..).find(|&i| !follows(i)).unwrap_or(start)
}

impl Extend<(Shape, Surface)> for Walls {
    fn extend<I: IntoIterator<Item = (Shape, Surface)>>(&mut self, walls: I) {
        for (shape, surface) in walls {
            self.push(shape, surface);
        }
    }
}

impl FromIterator<(Shape, Surface)> for Walls {
    fn from_iter<I: IntoIterator<Item = (Shape, Surface)>>(walls: I) -> Self {
        let mut all = Self::default();
        all.extend(walls);
        all
    }
}
