//! The view: one column for each of the learner's rays.

use crate::colors::Color;
use crate::figure::{Figure, Ink};
use crate::geometry::{Bounds, DVec2, Hit, Shape, dvec2};
use crate::optics::Axis;
use crate::stage::{Stage, Theme};
use crate::workshop::drawing::DrawnRay;
use crate::workshop::{Drawing, Function, Place};
use glam::Vec3;

/// At the edge of the view, and at the horizon.
const SKY: [Ink; 2] = [Ink::hex(0x33557f), Ink::hex(0x141d2b)];
const FLOOR: [Ink; 2] = [Ink::hex(0x57524b), Ink::hex(0x191817)];
const BANDS: u32 = 48;

/// Rows of bricks up a wall, bricks along a cell, and the mortar's share of each way.
const COURSES: u32 = 6;
const BRICKS: f64 = 3.0;
const MORTAR: DVec2 = dvec2(0.06, 0.12);

pub(super) fn figure(stage: &Stage, drawing: Option<&Drawing>) -> Figure {
    let area = stage.views[0].area;
    let mut figure = Figure::new(area, stage.look.unit);
    sky_and_floor(&mut figure, area);
    let plate = |ink| Theme::Dark.palette().label(ink);
    let Some(drawing) = drawing else {
        return figure;
    };
    if !drawing.viewpoint.uses(Function::Height) {
        let words = tr!(
            "Picture: from stage {stage}",
            stage = Function::Height.stage()
        );
        figure.label(area.center(), DVec2::ZERO, plate(Ink::WHITE), words);
        return figure;
    }

    let width = area.size().x / drawing.rays.len() as f64;
    for (i, ray) in drawing.rays.iter().enumerate() {
        let Some(height_px) = ray.height_px.filter(|&height_px| height_px > 0.0) else {
            continue;
        };
        let middle = dvec2(area.min.x + (i as f64 + 0.5) * width, area.center().y);
        let half = dvec2(width, height_px.min(1e6)) / 2.0;
        let column = Bounds::between(middle - half, middle + half);
        let color = color_of(stage, drawing, ray);
        match ray.u {
            Some(u) => bricks(&mut figure, column, color, u),
            None => figure.block(column, Color::from_linear(color).into()),
        }
    }
    let count = drawing.rays.len();
    let count = tr_n!("{count} ray", "{count} rays", count, count);
    figure.label(area.max, DVec2::ZERO, plate(Ink::WHITE), count);
    figure
}

fn sky_and_floor(figure: &mut Figure, area: Bounds) {
    for ([edge, horizon], from) in [(SKY, area.min.y), (FLOOR, area.max.y)] {
        let y_of = |band: u32| from + (area.center().y - from) * f64::from(band) / f64::from(BANDS);
        for band in 0..BANDS {
            let ink = edge.mixed(horizon, f64::from(band) / f64::from(BANDS));
            let corners = [
                dvec2(area.min.x, y_of(band)),
                dvec2(area.max.x, y_of(band + 1)),
            ];
            figure.block(corners, ink);
        }
    }
}

/// The colour of the wall that the ray truly meets, in the learner's own light.
fn color_of(stage: &Stage, drawing: &Drawing, ray: &DrawnRay) -> Vec3 {
    let line = ray.seen_from(drawing.viewpoint.pose).ray();
    let place = drawing.viewpoint.place;
    // Until there is a function that can hit it, rays go through the slanted wall.
    let is_passed = |hit: &Hit| {
        place == Place::MazeWithASlant
            && !drawing.viewpoint.uses(Function::Hit)
            && place
                .segments()
                .into_iter()
                .any(|slant| stage.world.shape(hit.wall) == Shape::Segment(slant))
    };
    let hits = stage
        .world
        .shapes()
        .hits(line)
        .filter(|hit| !is_passed(hit));
    let hit = hits.reduce(|nearest, hit| if hit.beats(nearest) { hit } else { nearest });
    let color = hit.map_or(Color::PLASTER, |hit| stage.world.surface(hit.wall).color);
    let shade = if ray.side == Some(Axis::Y) { 0.65 } else { 1.0 };
    (color.linear() * shade * ray.brightness.unwrap_or(1.0) as f32).clamp(Vec3::ZERO, Vec3::ONE)
}

/// The slice of a brick wall at `u`. Outside 0 to 1 there is only mortar, so that slip shows.
fn bricks(figure: &mut Figure, column: Bounds, color: Vec3, u: f64) {
    figure.block(column, Color::from_linear(0.22 * color).into());
    if !(0.0..=1.0).contains(&u) {
        return;
    }
    let course_px = column.size().y / f64::from(COURSES);
    for course in 0..COURSES {
        // Every other course is moved along by half a brick.
        let along = u * BRICKS + 0.5 * f64::from(course % 2);
        if along.fract() < MORTAR.x {
            continue;
        }
        // No two neighbours are of quite the same shade.
        let brick = along as u32 % BRICKS as u32;
        let shade = 0.6 + 0.1 * ((3 * brick + 2 * course * course + course) % 5) as f32;
        let top = column.min.y + course_px * (f64::from(course) + MORTAR.y / 2.0);
        let bottom = top + course_px * (1.0 - MORTAR.y);
        let corners = [dvec2(column.min.x, top), dvec2(column.max.x, bottom)];
        figure.block(corners, Color::from_linear(shade * color).into());
    }
}
