//! One ray under the magnifying glass: its triangle, the walls on its line, and the search for them.

use super::chart::Chart;
use crate::geometry::{Bounds, DVec2, Ray, Segment};
use crate::optics::Column;
use crate::render::cards::{candidates, walk_so_far};
use crate::render::number::degrees;
use crate::scene::{Aid, Secret};

pub(super) fn under_the_walls(chart: &mut Chart) {
    let stage = chart.stage;
    let palette = chart.palette;
    let Some((_, column)) = stage.pinned() else {
        return;
    };
    let ray = Ray::new(stage.cast().pose.position, column.direction);
    if stage.aids.shows(Aid::Boxes) {
        let search = stage.world.index().search(ray);
        for &area in search.opened.iter().take(400) {
            chart.block(area, palette.depth.faded(0.06));
        }
        search
            .opened
            .iter()
            .take(400)
            .for_each(|&area| chart.outline(area, palette.depth.faded(0.8).pen(1.2)));
        search
            .tested
            .iter()
            .take(400)
            .for_each(|&wall| chart.shape(stage.world.shapes().get(wall), palette.text.pen(3.5)));
    }
    if stage.aids.shows(Aid::Dda) {
        let (steps, has_hit) = walk_so_far(stage, column);
        for (i, step) in steps.iter().enumerate() {
            let is_last = i + 1 == steps.len();
            let ink = if is_last && has_hit {
                palette.danger
            } else {
                palette.depth
            };
            chart.block(
                Bounds::from_size(step.cell, DVec2::ONE),
                ink.faded(if is_last { 0.42 } else { 0.14 }),
            );
        }
    }
}

pub(super) fn over_the_walls(chart: &mut Chart) {
    let stage = chart.stage;
    let palette = chart.palette;
    let eye = stage.cast().pose.position;
    chart.figure.reserve(
        chart.pixel(eye),
        (stage.scene().radius() * chart.viewport.scale).max(6.0),
    );
    // A ray would give away the walls that the fog hides.
    if stage.remembers() && stage.light.is_some() {
        return;
    }
    if let (Some((_, column)), Some(_)) = (stage.hovered(), stage.pinned()) {
        path(chart, column, palette.text.faded(0.7).pen(1.5));
    }
    let Some((_, column)) = stage.inspected() else {
        return;
    };
    let ray = Ray::new(eye, column.direction);
    let line_done = stage.aids.sweep.map_or(u32::MAX, |sweep| sweep.line);
    if stage.aids.shows(Aid::Dda) && stage.pinned().is_some() {
        return grid_walk(chart, ray, column);
    }
    if line_done == 0 {
        return chart.line(eye, ray.at(chart.units(70.0)), palette.distance.pen(3.0));
    }
    if stage.aids.shows(Aid::Candidates) && stage.pinned().is_some() {
        walls_on_the_line(chart, ray);
    }
    path(chart, column, palette.distance.pen(3.0));
    let Some(sight) = column.sight else { return };
    chart.dot(sight.point, 6.0, palette.distance);
    if stage.aids.shows(Aid::Triangle) && line_done >= 2 {
        triangle(chart, column, ray, sight.distance, sight.depth);
    }
}

fn path(chart: &mut Chart, column: &Column, pen: crate::figure::Pen) {
    for leg in chart.stage.cast().legs(column) {
        chart.line(leg.ray.origin, chart.end_of(leg.ray, leg.length), pen);
    }
}

/// The ray is the long side, and the depth the side along the view's axis.
fn triangle(chart: &mut Chart, column: &Column, ray: Ray, distance: f64, depth: f64) {
    let stage = chart.stage;
    let palette = chart.palette;
    let cast = stage.cast();
    let eye = ray.origin;
    let far = ray.at(distance);
    // Unfolded at its mirrors, the path is one straight line to the wall's image.
    if let Some(bounce) = cast.bounces(column).first() {
        chart.line(ray.at(bounce.distance), far, palette.distance.dashes(2.0));
        chart.dot(far, 4.0, palette.distance);
        chart.label(far, column.direction, palette.distance, "image");
    }
    // On a bent screen the angle in the cosine is kθ, so the axis leans towards the ray.
    let angle = column.angle * cast.lens.correction();
    let axis = DVec2::from_angle(-angle).rotate(column.direction);
    let foot = eye + axis * depth;
    let outwards = column.angle.signum();
    let has_area = far.distance(foot) > chart.units(3.0);
    if has_area {
        chart.polygon([eye, foot, far], palette.depth.faded(0.13));
        chart.line(foot, far, palette.text.faded(0.7).dashes(1.3));
        chart.line(eye, foot, palette.depth.pen(3.0));
        let size = chart
            .units(10.0)
            .min(far.distance(foot) / 2.0)
            .min(depth.abs() / 2.0);
        let back = -axis * depth.signum() * size;
        let up = (far - foot).normalize() * size;
        chart.path(
            &[foot + back, foot + back + up, foot + up],
            palette.text.faded(0.7).pen(1.2),
        );
    }
    let forward = cast.pose.heading.direction();
    let radius = (stage.scene().radius() + chart.units(26.0)).min(0.6 * distance);
    if angle != column.angle {
        chart.line(
            eye,
            eye + forward * 1.5 * radius,
            palette.text.faded(0.7).dashes(1.3),
        );
    }
    let arc: Vec<DVec2> = (0..=24)
        .map(|i| {
            eye + DVec2::from_angle(column.angle * f64::from(i) / 24.0).rotate(forward) * radius
        })
        .collect();
    chart.path(&arc, palette.text.pen(1.5));

    let words = format!("distance {}", stage.tell(Secret::Distance, distance));
    chart.label_line(
        Segment::new(eye, far),
        column.direction.perp() * outwards,
        palette.distance,
        words,
    );
    if column.angle == 0.0 {
        return;
    }
    if !cast.lens.view.fisheye {
        chart.label_line(
            Segment::new(eye, foot),
            -axis.perp() * outwards,
            palette.depth,
            format!("depth {}", stage.tell(Secret::Depth, depth)),
        );
    }
    let fits_inside = column.angle.abs() > 0.55;
    let (at, away) = if fits_inside {
        (arc[12], arc[12] - eye)
    } else {
        (arc[0], -forward.perp() * outwards - 0.4 * forward)
    };
    chart.label(
        at,
        away,
        palette.text,
        format!("θ {}", degrees(column.angle)),
    );
}

fn walls_on_the_line(chart: &mut Chart, ray: Ray) {
    let stage = chart.stage;
    let palette = chart.palette;
    let hits = candidates(stage, ray);
    if let Some(last) = hits.last() {
        chart.line(
            ray.at(hits[0].distance),
            ray.at(last.distance),
            palette.text.faded(0.7).dashes(1.5),
        );
    }
    for (i, hit) in hits.iter().enumerate().take(6) {
        let ink = if i == 0 && !stage.aids.hides(Secret::Distance) {
            palette.distance
        } else {
            palette.text
        };
        chart.dot(ray.at(hit.distance), 5.0, ink);
        let away = ray.direction.perp() * if i % 2 == 0 { -1.0 } else { 1.0 };
        chart.label(
            ray.at(hit.distance) + away * chart.units(5.0),
            away,
            ink,
            format!(
                "wall {}: t = {}",
                hit.wall.0,
                stage.tell(Secret::Distance, hit.distance)
            ),
        );
    }
}

fn grid_walk(chart: &mut Chart, ray: Ray, column: &Column) {
    let palette = chart.palette;
    let (steps, has_hit) = walk_so_far(chart.stage, column);
    let Some(now) = steps.last() else { return };
    if !has_hit {
        chart.line(
            ray.origin,
            chart.end_of(ray, now.next.max_element()),
            palette.text.faded(0.6).dashes(1.3),
        );
        for (next, ink, name, away) in [
            (now.next.x, palette.depth, "next x", 1.0),
            (now.next.y, palette.height, "next y", -1.0),
        ] {
            if next.is_finite() {
                chart.dot(ray.at(next), 5.5, ink);
                chart.label(ray.at(next), ray.direction.perp() * away, ink, name);
            }
        }
    }
    chart.line(ray.origin, ray.at(now.entered), palette.distance.pen(3.0));
    steps[1..]
        .iter()
        .for_each(|step| chart.dot(ray.at(step.entered), 4.5, palette.distance));
}
