//! The sprites on the map: particles, lamps and the pieces of a game, each from its marks.

use super::chart::Chart;
use crate::geometry::{Circle, DVec2, Shape};
use crate::scene::Secret;
use crate::things::sprite::{Mark, MarkShape, Revealed, Sprite};

/// A particle is never drawn with a smaller radius than this, in units of the picture.
const SMALLEST_RADIUS: f64 = 5.0;
/// How far above a sprite its label stands, in particle radii.
const LABEL_LIFT: f64 = 1.55;

/// All but those that go on top of the explanations.
pub(super) fn under_the_aids(chart: &mut Chart) {
    let stage = chart.stage;
    for sprite in &stage.sprites {
        let is_shown = match sprite.shown {
            Revealed::OnceExplored => chart.is_known(sprite.position),
            Revealed::WhileInSight => stage.shows_what_moves_at(sprite.position),
            Revealed::Always => false,
        };
        if is_shown {
            draw(chart, sprite);
        }
    }
}

pub(super) fn over_the_aids(chart: &mut Chart) {
    let stage = chart.stage;
    for sprite in stage
        .sprites
        .iter()
        .filter(|sprite| sprite.shown == Revealed::Always)
    {
        draw(chart, sprite);
    }
}

impl Chart<'_> {
    /// Whether the ground at `point` has been seen, where the fog asks for that.
    pub(super) fn is_known(&self, point: DVec2) -> bool {
        let explored = self.stage.state.explored.as_ref();
        !self.stage.remembers() || explored.is_some_and(|explored| explored.contains(point))
    }
}

fn draw(chart: &mut Chart, sprite: &Sprite) {
    let hides_rays = chart.stage.hides(Secret::Rays);
    for mark in &sprite.marks {
        // These are a sentry's rays, and where they stop.
        let is_a_ray = matches!(
            mark.outline,
            MarkShape::Line { .. }
                | MarkShape::Dashes { .. }
                | MarkShape::Dot { .. }
                | MarkShape::Label(_)
        );
        if !(hides_rays && is_a_ray) {
            draw_mark(chart, sprite.position, mark);
        }
    }
}

fn draw_mark(chart: &mut Chart, center: DVec2, mark: &Mark) {
    let ink = chart.palette.ink_of(mark.tone).faded(mark.opacity);
    let size = chart
        .stage
        .scene()
        .radius()
        .max(chart.units(SMALLEST_RADIUS));
    match mark.outline {
        MarkShape::Disc { offset, radius } => {
            chart.disc(center + offset * size, radius * size, ink)
        }
        MarkShape::Rim => chart.disc(center, size + chart.units(1.5), ink),
        MarkShape::Polygon(ref corners) => {
            if chart.shown.grown(2.0 * size).contains(center) {
                chart.polygon(corners.iter().map(|&corner| center + corner * size), ink);
            }
        }
        MarkShape::Dot { at, radius } => chart.dot(at, radius, ink),
        MarkShape::Line { from, to, width } => chart.line(from, to, ink.pen(width)),
        MarkShape::Dashes { from, to } => chart.line(from, to, ink.dashes(1.0)),
        MarkShape::Ring { radius, width } => {
            chart.shape(Shape::Circle(Circle::new(center, radius)), ink.pen(width))
        }
        MarkShape::Label(words) => chart.label(
            center - DVec2::Y * LABEL_LIFT * size,
            DVec2::NEG_Y,
            ink,
            words,
        ),
    }
}
