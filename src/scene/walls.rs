//! Walls, each with what it is made of.

use super::Surface;
use crate::colors::ImageId;
use crate::geometry::{Shape, Shapes, WallId};
use std::ops::Range;
use std::sync::Arc;

/// A wall looks for its surface among those of this many walls before it.
const RECENT: usize = 32;

/// Shapes, with one surface for each. A surface is larger than its shape, and most walls look like
/// one shortly before them, so those share it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walls {
    shapes: Shapes,
    segment_surfaces: Vec<Arc<Surface>>,
    circle_surfaces: Vec<Arc<Surface>>,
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

    #[inline]
    pub fn surface(&self, wall: WallId) -> Surface {
        match wall.index().checked_sub(self.segment_surfaces.len()) {
            None => *self.segment_surfaces[wall.index()],
            Some(circle) => *self.circle_surfaces[circle],
        }
    }

    pub fn surfaces(&self) -> impl Iterator<Item = Surface> {
        let all = self.segment_surfaces.iter().chain(&self.circle_surfaces);
        all.map(|surface| **surface)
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
        match shape {
            Shape::Segment(segment) => {
                self.shapes.segments.push(segment);
                let surface = shared(surface, &self.segment_surfaces);
                self.segment_surfaces.push(surface);
            }
            Shape::Circle(circle) => {
                self.shapes.circles.push(circle);
                let surface = shared(surface, &self.circle_surfaces);
                self.circle_surfaces.push(surface);
            }
        }
    }

    /// Replaces a wall with another of the same kind.
    pub fn set(&mut self, wall: WallId, shape: Shape, surface: Surface) {
        let surface = suited_to(shape, surface);
        match shape {
            Shape::Segment(segment) => {
                let at = wall.index();
                self.shapes.segments[at] = segment;
                self.segment_surfaces[at] = shared(surface, &self.segment_surfaces[..=at]);
            }
            Shape::Circle(circle) => {
                let at = wall.index() - self.segment_surfaces.len();
                self.shapes.circles[at] = circle;
                self.circle_surfaces[at] = shared(surface, &self.circle_surfaces[..=at]);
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
        let gone = gone.start.min(self.count())..gone.end.min(self.count());
        let first_circle = self.segment_surfaces.len();
        let segments = gone.start.min(first_circle)..gone.end.min(first_circle);
        let circles = gone.start - segments.start..gone.end - segments.end;
        self.shapes.segments.drain(segments.clone());
        self.segment_surfaces.drain(segments);
        self.shapes.circles.drain(circles.clone());
        self.circle_surfaces.drain(circles);
    }

    /// Whether segment `i` starts where the one before it ends.
    fn is_joined(&self, i: usize) -> bool {
        let segments = &self.shapes.segments;
        (1..segments.len()).contains(&i) && segments[i].a == segments[i - 1].b
    }

    /// Whether segment `i` starts where the one before it ends, and looks the same.
    pub fn continues(&self, i: usize) -> bool {
        self.is_joined(i) && self.segment_surfaces[i] == self.segment_surfaces[i - 1]
    }

    /// The numbers of the walls in the chain that `wall` is part of, as far as they look alike.
    pub fn chain(&self, wall: WallId) -> Range<usize> {
        run_around(wall, |i| self.continues(i))
    }

    /// The same, whatever they look like.
    pub fn whole_chain(&self, wall: WallId) -> Range<usize> {
        run_around(wall, |i| self.is_joined(i))
    }

    /// For each segment, the length of its chain before it and after it.
    pub(crate) fn chain_lengths(&self) -> Vec<[f64; 2]> {
        let segments = &self.shapes.segments;
        let mut lengths = Vec::with_capacity(segments.len());
        while lengths.len() < segments.len() {
            let chain = &segments[self.chain(WallId(lengths.len() as u32))];
            let whole: f64 = chain.iter().map(|segment| segment.length()).sum();
            let mut before = 0.0;
            for segment in chain {
                let reached = before + segment.length();
                lengths.push([before, whole - reached]);
                before = reached;
            }
        }
        lengths
    }
}

/// One of the last of the `earlier` surfaces if it is the same, and otherwise a new one.
fn shared(surface: Surface, earlier: &[Arc<Surface>]) -> Arc<Surface> {
    let mut recent = earlier.iter().rev().take(RECENT);
    match recent.find(|other| *other.as_ref() == surface) {
        Some(same) => Arc::clone(same),
        None => Arc::new(surface),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colors::Color;
    use crate::geometry::Segment;

    fn wall(from: f64, to: f64) -> Shape {
        Shape::Segment(Segment::new([from, 0.0], [to, 0.0]))
    }

    #[test]
    fn a_chain_is_measured_up_to_a_gap_or_another_surface() {
        let walls = Walls::from_iter([
            (wall(0.0, 1.0), Surface::PLAIN),
            (wall(1.0, 3.0), Surface::PLAIN),
            (wall(3.0, 4.0), Surface::DOOR),
            (wall(5.0, 6.0), Surface::DOOR),
        ]);
        let lengths = [[0.0, 2.0], [1.0, 0.0], [0.0, 0.0], [0.0, 0.0]];
        assert_eq!(walls.chain_lengths(), lengths);
    }

    #[test]
    fn walls_in_a_few_colours_keep_only_a_few_surfaces() {
        let colors = Color::PALETTE.into_iter().cycle().take(1000);
        let walls: Walls = colors.map(|color| (wall(0.0, 1.0), color.into())).collect();
        let kept: std::collections::HashSet<_> =
            walls.segment_surfaces.iter().map(Arc::as_ptr).collect();
        assert_eq!(kept.len(), Color::PALETTE.len());
    }
}
