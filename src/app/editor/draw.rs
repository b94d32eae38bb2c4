//! Snapping, and the shapes that the drawing tools make.

use super::{Editor, GRIP, Tool};
use crate::app::Session;
use crate::geometry::{Angle, Bounds, Circle, DVec2, Segment, Shape, WallId};
use crate::scene::{limits, valid};

impl Editor {
    /// The end of a wall if one is near, so that rooms close exactly; otherwise a point of the
    /// grid. `moving` lists, in rising order, the walls whose ends do not count.
    pub(super) fn snapped(&self, session: &Session, place: DVec2, moving: &[WallId]) -> DVec2 {
        let grip = self.grip / self.zoom;
        let mut ends = Vec::new();
        session
            .world()
            .index()
            .within(Bounds::around(place, grip), |wall, shape| {
                if let Shape::Segment(Segment { a, b }) = shape
                    && moving.binary_search(&wall).is_err()
                {
                    ends.extend([a, b]);
                }
            });
        let nearest = ends
            .into_iter()
            .min_by(|a, b| a.distance(place).total_cmp(&b.distance(place)));
        if let Some(end) = nearest
            && end.distance(place) < grip
        {
            return end;
        }

        // The grid's step is a wall height, halved or doubled until it suits the zoom. Without
        // snapping it is finer than a pixel, and only keeps the numbers short.
        let least_step = if self.snaps_to_grid {
            2.2 * GRIP / self.zoom
        } else {
            0.05 * GRIP / self.zoom
        };
        let wall_height = session.scene().wall_height;
        let doublings = (least_step / wall_height).log2().ceil();
        let step = wall_height * doublings.exp2();
        in_limits((place / step).round() * step)
    }

    /// The heading of a drag, in steps of 15° on the grid.
    pub(super) fn aimed(&self, drag: DVec2) -> Angle {
        let step = if self.snaps_to_grid { 15.0 } else { 1.0 };
        Angle::ZERO.turned((Angle::of(drag).degrees() / step).round() * step)
    }
}

pub(super) fn in_limits(point: DVec2) -> DVec2 {
    Bounds::around(DVec2::ZERO, limits::COORDINATE).nearest(point)
}

pub(super) fn circle(center: DVec2, rim: DVec2) -> Option<Shape> {
    valid::size(center.distance(rim))
        .ok()
        .map(|radius| Shape::Circle(Circle { center, radius }))
}

/// What a tool draws between two points: nothing, if that would have no size.
pub(super) fn shapes(tool: Tool, from: DVec2, to: DVec2) -> Vec<Shape> {
    match tool {
        Tool::Wall if from != to => vec![Shape::Segment(Segment::new(from, to))],
        Tool::Box if from.cmpne(to).all() => Segment::ring(&Bounds::between(from, to).corners())
            .map(Shape::Segment)
            .collect(),
        Tool::Circle => circle(from, to).into_iter().collect(),
        _ => Vec::new(),
    }
}
