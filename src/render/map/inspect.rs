//! One ray under the magnifying glass: its path, the walls on its line, and the search for them.

use super::chart::Chart;
use super::{picked, triangle};
use crate::figure::Pen;
use crate::formulas::Column;
use crate::geometry::{Bounds, DVec2, Ray, Shape};
use crate::scene::{Aid, Secret};
use crate::stage::{GridWalk, MapWalls};

/// The lines of a sweep's pseudocode that find the hit, and its depth.
const HIT_LINE: u32 = 1;
const DEPTH_LINE: u32 = 2;

pub(super) fn under_the_walls(chart: &mut Chart) {
    let stage = chart.stage;
    let palette = chart.palette;
    if stage.aids.shows(Aid::Boxes) {
        let search = &stage.inquiry.search;
        for &area in search.opened.iter().take(MapWalls::MOST_BOXES) {
            chart.block(area, palette.depth.faded(0.06));
        }
        for &area in search.opened.iter().take(MapWalls::MOST_BOXES) {
            chart.outline(area, palette.depth.faded(0.8).pen(1.2));
        }
        for &area in stage
            .map_walls()
            .shut_boxes
            .iter()
            .take(MapWalls::MOST_BOXES)
        {
            chart.outline(area, palette.distance.dashes(1.3));
        }
        for &wall in search.tested.iter().take(MapWalls::MOST_BOXES) {
            chart.shape(stage.world.shape(wall), palette.text.pen(3.5));
        }
    }
    if stage.aids.shows(Aid::Dda) {
        let GridWalk { steps, has_hit } = &stage.inquiry.grid_walk;
        for (i, step) in steps.iter().enumerate() {
            let is_last = i + 1 == steps.len();
            let ink = if is_last && *has_hit {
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

/// How much is drawn of a ray that has only been aimed.
pub(super) fn aimed_length(chart: &Chart) -> f64 {
    chart.stage.scene().radius() + chart.units(24.0)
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
    if let Some((_, column)) = stage.hovered()
        && stage.pinned().is_some()
        && !stage.hides(Secret::Rays)
    {
        path(chart, column, palette.text.faded(0.7).pen(1.5));
    }
    let Some((number, column)) = stage.inspected() else {
        return;
    };
    let ray = Ray::new(eye, column.direction);
    let has_reached = |line: u32| stage.aids.sweep.is_none_or(|sweep| sweep.line >= line);
    if stage.aids.shows(Aid::Dda) && stage.pinned().is_some() {
        grid_walk(chart, ray);
        return;
    }
    if stage.aids.shows(Aid::Line) && stage.pinned().is_some() {
        let end = chart.end_of(ray, f64::INFINITY);
        chart.main_line(eye, end, palette.text.faded(0.7).dashes(1.5));
    }
    if !has_reached(HIT_LINE) || stage.hides(Secret::Rays) {
        // The ray is only aimed so far.
        chart.line(eye, ray.at(aimed_length(chart)), palette.distance.pen(3.0));
        return;
    }
    if stage.aids.shows(Aid::Candidates) && stage.pinned().is_some() {
        walls_on_the_line(chart, ray);
    }
    if stage.pinned().is_some() {
        picked::number_pieces(chart, number);
    }
    if picked::draw(chart) {
        return;
    }
    path(chart, column, palette.distance.pen(3.0));
    let Some(sight) = column.sight else { return };
    chart.dot(sight.point, 6.0, palette.distance);
    if stage.aids.shows(Aid::Triangle) && has_reached(DEPTH_LINE) {
        triangle::draw(chart, column, &sight);
    }
}

fn path(chart: &mut Chart, column: &Column, pen: Pen) {
    for leg in chart.stage.cast().legs(column) {
        chart.main_line(leg.ray.origin, chart.end_of(leg.ray, leg.length), pen);
    }
}

fn walls_on_the_line(chart: &mut Chart, ray: Ray) {
    let stage = chart.stage;
    let palette = chart.palette;
    let hits = &stage.inquiry.candidates;
    if let Some(last) = hits.last() {
        chart.main_line(
            ray.at(hits[0].distance),
            ray.at(last.distance),
            palette.text.faded(0.7).dashes(1.5),
        );
    }
    for (i, hit) in hits.iter().enumerate().take(6) {
        let is_winner = stage
            .inquiry
            .winner
            .is_some_and(|winner| winner.wall == hit.wall);
        let ink = if is_winner && !stage.hides(Secret::Distance) {
            palette.distance
        } else {
            palette.text
        };
        chart.dot(ray.at(hit.distance), 5.0, ink);
        // Labels go to the left and the right in turn.
        let side = if i % 2 == 0 { -1.0 } else { 1.0 };
        // Each stands on the near side of its own wall, in the corner between that and the ray.
        let mut along_wall = ray.direction.perp();
        if let Shape::Segment(wall) = stage.world.shape(hit.wall) {
            let way = (wall.b - wall.a).normalize_or_zero();
            along_wall = way * way.dot(along_wall).signum();
        }
        let away = along_wall * side;
        let off_the_wall = along_wall.perp() * chart.units(chart.figure.label_size() + 1.0);
        let at = ray.at(hit.distance) + off_the_wall + away * chart.units(8.0);
        let t = stage.tell_t(hit.distance);
        chart.label(
            at,
            away,
            ink,
            tr!("wall {wall}: t = {t}", wall = hit.wall.0, t),
        );
    }
}

fn grid_walk(chart: &mut Chart, ray: Ray) {
    let palette = chart.palette;
    let GridWalk { steps, has_hit } = &chart.stage.inquiry.grid_walk;
    let Some(now) = steps.last() else { return };
    chart.keep_clear(ray.origin, chart.end_of(ray, now.next.max_element()));
    if !*has_hit && !chart.stage.hides(Secret::Distance) {
        chart.line(
            ray.origin,
            chart.end_of(ray, now.next.max_element()),
            palette.text.faded(0.6).dashes(1.3),
        );
        for (next, ink, name, away) in [
            // Translators: this and its horizontal twin are labels on the map: at most about 25 letters.
            (now.next.x, palette.depth, tr!("next vertical line"), 1.0),
            (
                now.next.y,
                palette.height,
                tr!("next horizontal line"),
                -1.0,
            ),
        ] {
            if next.is_finite() {
                chart.dot(ray.at(next), 5.5, ink);
                chart.label(ray.at(next), DVec2::X * away, ink, name);
            }
        }
    }
    chart.line(ray.origin, ray.at(now.entered), palette.distance.pen(3.0));
    for step in &steps[1..] {
        chart.dot(ray.at(step.entered), 4.5, palette.distance);
    }
}
