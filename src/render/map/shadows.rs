//! Overlays that explain light: how shadows are built, and where a mirror's light seems to be.

use super::chart::Chart;
use crate::geometry::{Circle, DVec2, Ray, Shape};
use crate::optics::Source;
use crate::scene::{Aid, Color, Secret};

/// More lines than this would explain nothing.
const MOST_WALLS: usize = 200;

pub(super) fn draw(chart: &mut Chart) {
    let stage = chart.stage;
    for source in stage.light.iter().flat_map(|field| &field.sources) {
        match source.window {
            None if stage.aids.shows(Aid::Shadows) => construction(chart, source),
            // Where it is gives away how far off it is.
            Some(window)
                if stage.aids.shows(Aid::VirtualLights) && !stage.aids.hides(Secret::Distance) =>
            {
                let ink = chart.palette.legible(Color::from_linear(source.color));
                [window.a, window.b]
                    .into_iter()
                    .for_each(|end| chart.line(source.position, end, ink.faded(0.8).dashes(1.3)));
                chart.shape(
                    Shape::Circle(Circle::new(source.position, chart.units(8.0))),
                    ink.dashes(1.5),
                );
                chart.dot(source.position, 3.0, ink);
                let is_first =
                    |other: &&Source| other.window.is_some() && other.position == source.position;
                if stage
                    .light
                    .iter()
                    .flat_map(|field| &field.sources)
                    .find(is_first)
                    .is_some_and(|first| std::ptr::eq(first, source))
                {
                    chart.label(
                        source.position - DVec2::Y * chart.units(8.0),
                        DVec2::NEG_Y,
                        ink,
                        "virtual light",
                    );
                }
            }
            _ => {}
        }
    }
}

/// A line from the light through each end of each wall that it shines on.
fn construction(chart: &mut Chart, source: &Source) {
    let mut walls: Vec<_> = source
        .region
        .edges
        .iter()
        .filter_map(|edge| edge.wall)
        .collect();
    walls.sort_unstable();
    walls.dedup();
    let is_enclosed = source.region.edges.iter().all(|edge| edge.wall.is_some());
    // Behind the scene's outermost walls there is nothing to cast a shadow on.
    let inside = chart.stage.world.bounds().grown(-chart.units(0.5));
    let counts = |end: &DVec2| {
        end.distance(source.position) < source.range && (inside.contains(*end) || !is_enclosed)
    };
    for wall in walls.into_iter().take(MOST_WALLS) {
        let ends = match chart.stage.world.shapes().get(wall) {
            Shape::Segment(segment) => Some([segment.a, segment.b]),
            Shape::Circle(circle) => circle.tangents(source.position),
        };
        for end in ends.into_iter().flatten().filter(counts) {
            let ray = Ray::towards(source.position, end);
            chart.line(
                source.position,
                end,
                chart.palette.depth.faded(0.8).dashes(1.2),
            );
            chart.line(
                end,
                chart.end_of(ray, source.range),
                chart.palette.depth.pen(1.8),
            );
            chart.dot(end, 4.0, chart.palette.depth);
        }
    }
}
