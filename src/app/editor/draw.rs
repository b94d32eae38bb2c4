//! Snapping, and the shapes that the drawing tools make.

use super::{Editor, GRIP, Tool};
use crate::app::Session;
use crate::geometry::{Angle, Bounds, Circle, DVec2, Segment, Shape, WallId};
use crate::keys::{limits, valid};

/// On the screen, the points of the grid are at least this many points apart.
pub const GRID_STEP: f64 = 2.2 * GRIP;

impl Editor {
    /// The end of a wall if one is near, so that rooms close exactly; otherwise a point of the
    /// grid, or of the wall that is being drawn on. `moving` lists, in rising order, the walls whose ends do not count.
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

        // Without snapping the grid is finer than a pixel, and only keeps the numbers short.
        let least_step = if self.snaps_to_grid {
            GRID_STEP
        } else {
            0.05 * GRIP
        };
        let point = grid_point(place, least_step / self.zoom, session.scene().wall_height);

        // A door must lie exactly along its wall, which may be off the grid.
        let world = session.world();
        match world.index().nearest(place, grip) {
            Some(near) if self.tool == Tool::Wall => match world.shape(near.wall) {
                Shape::Segment(wall) => onto(wall, point),
                Shape::Circle(_) => point,
            },
            _ => point,
        }
    }

    /// The heading of a drag, in steps of 15° on the grid.
    pub(super) fn aimed(&self, drag: DVec2) -> Angle {
        let step = if self.snaps_to_grid { 15.0 } else { 1.0 };
        Angle::ZERO.turned((Angle::of(drag).degrees() / step).round() * step)
    }
}

/// The nearest point of a grid whose step is a wall height, halved or doubled to just exceed `least_step`.
pub fn grid_point(place: DVec2, least_step: f64, wall_height: f64) -> DVec2 {
    let doublings = (least_step / wall_height).log2().ceil();
    let step = wall_height * doublings.exp2();
    in_limits((place / step).round() * step)
}

/// The nearest point of a wall. Moving square to it keeps a round number round, if the wall is level.
fn onto(wall: Segment, point: DVec2) -> DVec2 {
    let normal = wall.normal();
    let on_its_line = point - normal * normal.dot(point - wall.a);
    wall.bounds().nearest(on_its_line)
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
