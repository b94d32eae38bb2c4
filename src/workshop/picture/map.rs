//! The map, as the learner's functions see it.

use super::marks::arrow;
use crate::figure::Figure;
use crate::geometry::{Bounds, DVec2};
use crate::render::{Chart, plain_ground};
use crate::stage::{Stage, Viewport};
use crate::workshop::{Drawing, Place};

/// More rays than this would run together.
const MOST_RAYS_SHOWN: usize = 40;

pub(super) fn figure(stage: &Stage, viewport: Viewport, drawing: Option<&Drawing>) -> Figure {
    let mut chart = Chart::new(stage, viewport);
    let palette = chart.palette;
    chart.figure = plain_ground(stage, viewport);
    if let Some(drawing) = drawing {
        if drawing.viewpoint.place != Place::RandomWalls {
            wall_cells(&mut chart, drawing);
        }
        rays(&mut chart, drawing);
    }
    // The true walls are there whatever the functions say, since they stop the particle.
    for (wall, shape) in stage.world.shapes().iter() {
        let ink = palette.legible(stage.world.surface(wall).color);
        chart.shape(shape, ink.pen(2.0));
    }

    let eye = stage.cast().pose.position;
    if let Some(direction) = drawing.and_then(|drawing| drawing.arrow) {
        arrow(&mut chart, eye, eye + direction, palette.text.pen(2.5));
    }
    chart.dot(eye, 6.5, palette.chrome);
    chart.dot(eye, 5.0, palette.accent);
    chart.figure
}

fn wall_cells(chart: &mut Chart, drawing: &Drawing) {
    let ink = chart.palette.floor.mixed(chart.palette.faint, 0.4);
    for &point in &drawing.wall_points {
        chart.block(Bounds::around(point, 0.25), ink);
    }
}

fn rays(chart: &mut Chart, drawing: &Drawing) {
    let count = drawing.rays.len();
    let shown = count.min(MOST_RAYS_SHOWN);
    let pen = match count {
        1 => chart.palette.distance.pen(2.5),
        _ => chart.palette.distance.faded(0.6).pen(1.0),
    };
    for number in 0..shown {
        let drawn = drawing.rays[(2 * number + 1) * count / (2 * shown)];
        let Some(distance) = drawn.distance else {
            continue;
        };
        let ray = drawn.seen_from(drawing.viewpoint.pose).ray();
        let end = chart.end_of(ray, distance);
        chart.line(ray.origin, end, pen);
        chart.dot(end, 1.0 + pen.width, chart.palette.distance);
        if count == 1 {
            let words = format!("{distance:.2}");
            chart.label(ray.origin.midpoint(end), DVec2::NEG_Y, pen.ink, words);
        }
    }
}
