//! Each kind of wall has a line of its own, so that they can be told apart without colour.

use super::chart::Chart;
use crate::figure::Ink;
use crate::geometry::{Segment, Shape, WallId};
use crate::scene::Surface;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WallKind {
    /// A thick line.
    Plain,
    /// A double line.
    Mirror,
    /// A bar between two posts, which slides.
    Door,
    /// Dashes in a pale band.
    Glass,
    /// Low enough to look over: a thin line.
    Low,
    /// High enough to look under: thin dashes, as on a builder's plan.
    Overhead,
}

impl WallKind {
    pub fn of(surface: Surface, wall_height: f64) -> Self {
        let span = surface.span(wall_height);
        let eye = wall_height / 2.0;
        if surface.door {
            Self::Door
        } else if surface.mirror {
            Self::Mirror
        } else if surface.is_glass() {
            Self::Glass
        } else if span.end < eye {
            Self::Low
        } else if span.start > eye {
            Self::Overhead
        } else {
            Self::Plain
        }
    }
}

/// Draws `shape`, which is all or a part of `wall`. A plain wall is `width` wide.
pub(super) fn draw(chart: &mut Chart, wall: WallId, shape: Shape, width: f64) {
    let scene = chart.stage.scene();
    let surface = scene.walls.surface(wall);
    let ink = chart.palette.legible(surface.color);
    let thin = (0.35 * width).max(1.0);
    match WallKind::of(surface, scene.wall_height) {
        WallKind::Plain => {
            fill_pillar(chart, shape, ink);
            chart.shape(shape, ink.pen(width));
        }
        WallKind::Mirror => {
            chart.shape(shape, chart.palette.depth.pen(width + 2.0));
            chart.shape(shape, chart.palette.floor.pen(width * 0.45));
        }
        WallKind::Door => {
            if let Shape::Segment(doorway) = scene.walls.shapes().shape(wall) {
                door(
                    chart,
                    doorway,
                    chart.stage.state.doors.opening(wall),
                    ink,
                    width,
                );
            }
        }
        WallKind::Glass => {
            chart.shape(shape, ink.faded(0.3).pen(width + 2.0));
            chart.shape(shape, ink.dashes(0.6 * width));
        }
        WallKind::Low => {
            fill_pillar(chart, shape, ink);
            chart.shape(shape, ink.pen(thin));
        }
        WallKind::Overhead => chart.shape(shape, ink.faded(0.7).dashes(thin)),
    }
}

/// A pillar is filled in, but a round room is not.
fn fill_pillar(chart: &mut Chart, shape: Shape, ink: Ink) {
    if let Shape::Circle(circle) = shape
        && chart.stage.light.is_none()
    {
        let mut bodies = chart.stage.state.bodies.iter();
        if bodies.all(|body| body.pose.position.distance(circle.center) > circle.radius) {
            chart.disc(circle.center, circle.radius, ink.faded(0.2));
        }
    }
}

/// A door slides into its first end.
fn door(chart: &mut Chart, doorway: Segment, opening: f64, ink: Ink, width: f64) {
    let Segment { a, b } = doorway;
    chart.line(a, b, ink.faded(0.35).pen(1.0));
    if opening < 1.0 {
        chart.line(a, b.lerp(a, opening), ink.pen(0.7 * width));
    }
    let across = (b - a).normalize_or_zero().perp() * chart.units(width + 1.5);
    for post in [a, b] {
        chart.line(
            post - across,
            post + across,
            chart.palette.text.pen(0.5 * width),
        );
    }
}
