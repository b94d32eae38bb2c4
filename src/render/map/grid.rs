//! The map's floor, its grid and its axes.

use super::chart::Chart;
use crate::figure::{Align, Ink};
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::scene::{Aid, Secret};
use crate::stage::number::{round_step, short};

/// Far from the origin a step can be too small to change a number, so the count needs an end.
const MOST_TICKS: u32 = 2000;

/// The multiples of `step` along one axis of an area.
fn ticks(area: Bounds, axis: usize, step: f64) -> impl Iterator<Item = f64> {
    let first = (area.min[axis] / step).ceil();
    (0..MOST_TICKS)
        .map(move |i| (first + f64::from(i)) * step)
        .take_while(move |&at| at <= area.max[axis])
}

/// One wall height, as on the view's floor, unless that would be too fine. With axes, the lines
/// fall on round coordinates.
fn step(chart: &Chart, least_units: f64) -> f64 {
    let base = if chart.stage.aids.shows(Aid::Axes) {
        round_step(chart.stage.scene().wall_height)
    } else {
        chart.stage.scene().wall_height
    };
    base * round_step((chart.units(least_units) / base).max(1.0))
}

pub(super) fn floor(chart: &mut Chart) {
    let palette = chart.palette;
    let area = chart.viewport.area;
    let room = chart.stage.world.bounds();
    let inside = Bounds::between(chart.pixel(room.min).round(), chart.pixel(room.max).round());
    let inside = Bounds::between(area.nearest(inside.min), area.nearest(inside.max));
    // Four blocks round the room, so that no pixel is painted twice.
    let above = [area.min, dvec2(area.max.x, inside.min.y)];
    let left = [
        dvec2(area.min.x, inside.min.y),
        dvec2(inside.min.x, inside.max.y),
    ];
    let right = [
        dvec2(inside.max.x, inside.min.y),
        dvec2(area.max.x, inside.max.y),
    ];
    let below = [dvec2(area.min.x, inside.max.y), area.max];
    for corners in [above, left, right, below] {
        chart.figure.block(corners, palette.outside);
    }
    chart.figure.block(inside, palette.floor);
    // Squares could be counted. With axes, that is how the answer is meant to be found.
    if !chart.stage.hides(Secret::Depth) || chart.stage.aids.shows(Aid::Axes) {
        lines(chart, palette.grid);
    }
}

pub(super) fn lines(chart: &mut Chart, ink: Ink) {
    let area = chart.viewport.area;
    let step = step(chart, 12.0);
    let thickness = chart.stage.look.unit.floor().max(1.0);
    for axis in 0..2 {
        for at in ticks(chart.viewport.scene_area(), axis, step) {
            let mut line = area;
            line.min[axis] = (chart.pixel(DVec2::splat(at))[axis] - thickness / 2.0).round();
            line.max[axis] = line.min[axis] + thickness;
            chart.figure.block(line, ink);
        }
    }
}

/// Coordinates along the top and the left edge.
pub(super) fn axes(chart: &mut Chart) {
    if !chart.stage.aids.shows(Aid::Axes) {
        return;
    }
    let area = chart.viewport.area;
    let size = chart.figure.label_size();
    // The lengths below are for letters of size 13.
    let unit = chart.stage.look.unit * size / 13.0;
    let ink = chart.palette.faint;
    let longest = short(chart.shown.magnitude().round()).len() as f64;
    let step = step(chart, (14.0 + 8.0 * longest) * size / 13.0);
    for at in ticks(chart.viewport.scene_area(), 0, step) {
        let x = chart.pixel(DVec2::splat(at)).x;
        if (area.min.x + 22.0 * unit..area.max.x - 44.0 * unit).contains(&x) {
            chart.figure.text(
                dvec2(x, area.min.y + 12.0 * unit),
                Align::Center,
                size,
                ink,
                short(at),
            );
        }
    }
    for at in ticks(chart.viewport.scene_area(), 1, step) {
        let y = chart.pixel(DVec2::splat(at)).y;
        if (area.min.y + 26.0 * unit..area.max.y - 28.0 * unit).contains(&y) {
            chart.figure.text(
                dvec2(area.min.x + 6.0 * unit, y),
                Align::Left,
                size,
                ink,
                short(at),
            );
        }
    }
    chart.figure.text(
        dvec2(area.max.x - 6.0 * unit, area.min.y + 12.0 * unit),
        Align::Right,
        size,
        chart.palette.text,
        "x →",
    );
    chart.figure.text(
        dvec2(area.min.x + 6.0 * unit, area.max.y - 12.0 * unit),
        Align::Left,
        size,
        chart.palette.text,
        "y ↓",
    );
}
