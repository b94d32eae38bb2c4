//! Overlays that explain light: how shadows are built, and where a mirror's light seems to be.

use super::chart::Chart;
use crate::colors::Color;
use crate::geometry::{Circle, DVec2, Ray, Segment, Shape};
use crate::optics::LightSource;
use crate::scene::{Aid, Secret};

/// More lines than this would explain nothing.
const MOST_WALLS: usize = 200;

pub(super) fn draw(chart: &mut Chart) {
    let aids = &chart.stage.aids;
    let Some(field) = chart.stage.light_on_map() else {
        return;
    };
    if aids.shows(Aid::Shadows) {
        for lamp in field
            .sources
            .iter()
            .filter(|source| source.window.is_none())
        {
            construction(chart, lamp);
        }
    }
    // Where a virtual light is gives away how far off it is.
    if aids.shows(Aid::VirtualLights) && !chart.stage.hides(Secret::Distance) {
        let images = field
            .sources
            .iter()
            .filter_map(|source| Some((source, source.window?)));
        let mut labelled = Vec::new();
        for (image, window) in images.take(MOST_WALLS) {
            virtual_light(chart, image, window, !labelled.contains(&image.position));
            labelled.push(image.position);
        }
    }
}

/// A lamp's image, and the lines from it to the stretch of mirror that it shines through.
fn virtual_light(chart: &mut Chart, image: &LightSource, window: Segment, has_label: bool) {
    let ink = chart.palette.legible(Color::from_linear(image.color));
    let radius = chart.units(8.0);
    for end in [window.a, window.b] {
        chart.line(image.position, end, ink.faded(0.8).dashes(1.3));
    }
    chart.shape(
        Shape::Circle(Circle::new(image.position, radius)),
        ink.dashes(1.5),
    );
    chart.dot(image.position, 3.0, ink);
    if has_label {
        let top = image.position - DVec2::Y * radius;
        chart.label(top, DVec2::NEG_Y, ink, tr!("the lamp's image"));
    }
}

/// A line from the light through each end of each wall that it shines on.
fn construction(chart: &mut Chart, source: &LightSource) {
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
        let ends = match chart.stage.world.shape(wall) {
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
