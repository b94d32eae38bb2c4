//! What the particles see, on the map: their rays or their exact regions, and the screen.

use super::chart::Chart;
use crate::figure::Ink;
use crate::formulas::{Column, Spacing};
use crate::geometry::{Angle, DVec2, Region, Segment};
use crate::optics::Cast;
use crate::scene::{Aid, Overlay, Secret};

/// More rays than this merge into one surface, so only every so many is drawn as a line.
const MOST_LINES: usize = 180;
/// Up to this many rays are drawn bold, each with a dot where it ends.
const FEW_RAYS: usize = 24;
/// A ray is drawn through at most this many mirrors.
const MOST_BOUNCES: usize = 3;

pub(super) fn draw(chart: &mut Chart) {
    let stage = chart.stage;
    for (particle, cast) in &stage.other_casts {
        sight_of(chart, *particle, cast);
    }
    // Two views that are compared belong to one particle, which is drawn once.
    for views in stage.views.chunk_by(|a, b| a.particle == b.particle) {
        sight_of(chart, views[0].particle, &views[0].cast);
    }
}

fn sight_of(chart: &mut Chart, particle: usize, cast: &Cast) {
    let stage = chart.stage;
    let color = stage.scene().particles[particle].color_as(particle);
    let ink = chart.palette.legible(color);
    let overlay = stage.scene().view.overlay;
    if stage.hides(Secret::Rays) {
        if overlay == Overlay::Rays {
            ray_starts(chart, cast, ink);
        }
        return;
    }
    if overlay == Overlay::Region {
        region(chart, &stage.regions()[particle], ink);
    } else if stage.aids.shows(Aid::Area) {
        region(chart, &stage.regions()[particle], chart.palette.depth);
    }
    if overlay == Overlay::Rays {
        rays(chart, cast, ink);
    }
}

fn region(chart: &mut Chart, region: &Region, ink: Ink) {
    let mut points = region.polygon(0.1 / chart.viewport.scale);
    // Corners that fall within one pixel add nothing but work.
    points.dedup_by(|a, b| a.distance(*b) * chart.viewport.scale < 0.4);
    chart.polygon(points.iter().copied(), ink.faded(0.26));
    let outline: Vec<_> = Segment::ring(&points)
        .filter_map(|edge| chart.clip(edge.a, edge.b))
        .collect();
    chart.figure.hairlines(outline, ink.faded(0.85).pen(1.2));
}

/// Which way the rays go, but not how far.
fn ray_starts(chart: &mut Chart, cast: &Cast, ink: Ink) {
    let length = super::inspect::aimed_length(chart);
    let stride = cast.columns.len().div_ceil(FEW_RAYS);
    for column in cast.columns.iter().step_by(stride) {
        chart.line(
            cast.pose.position,
            cast.ray(column).at(length),
            ink.pen(2.0),
        );
    }
}

/// The end of a ray's first leg.
fn first_end(chart: &Chart, cast: &Cast, column: &Column) -> DVec2 {
    let length = cast
        .first_hit(column)
        .map_or(f64::INFINITY, |hit| hit.distance);
    chart.end_of(cast.ray(column), length)
}

fn rays(chart: &mut Chart, cast: &Cast, ink: Ink) {
    let count = cast.columns.len();
    let done = chart
        .stage
        .aids
        .sweep
        .map_or(count, |sweep| (sweep.ray as usize).min(count));
    let columns = &cast.columns[..done];
    let eye = cast.pose.position;
    if count > FEW_RAYS || chart.stage.aids.shows(Aid::Area) {
        let mut ends: Vec<DVec2> = columns
            .iter()
            .map(|column| first_end(chart, cast, column))
            .collect();
        ends.dedup_by(|a, b| a.distance(*b) * chart.viewport.scale < 1.5);
        let is_all_round = cast.lens.view.fov >= Angle::FULL && done == count;
        if !is_all_round {
            ends.insert(0, eye);
        }
        let opacity = if count > FEW_RAYS { 0.13 } else { 0.3 };
        chart.polygon(ends, ink.faded(opacity));
    }
    let stride = count.div_ceil(MOST_LINES);
    // Reflected rays cross each other, so fewer of them stay readable.
    let reflected_stride = (count / FEW_RAYS).max(1).next_multiple_of(stride);
    let mut direct = Vec::new();
    let mut reflected = Vec::new();
    for column in columns.iter().step_by(stride) {
        direct.extend(chart.clip(eye, first_end(chart, cast, column)));
    }
    for column in columns.iter().step_by(reflected_stride) {
        for leg in cast.legs(column).skip(1).take(MOST_BOUNCES) {
            reflected.extend(chart.clip(leg.ray.origin, chart.end_of(leg.ray, leg.length)));
        }
    }
    let boost = chart.palette.thin_line_boost();
    chart
        .figure
        .hairlines(reflected, ink.faded(0.4 * boost).pen(1.0));
    if count > FEW_RAYS {
        // The closer together the rays are, the fainter each is.
        let apart_deg = cast.lens.view.fov.degrees() * stride as f64 / count as f64;
        let opacity = (0.2 + 0.35 * apart_deg).min(0.6) * boost;
        let one_pixel = chart.stage.look.unit.recip();
        chart
            .figure
            .hairlines(direct, ink.faded(opacity).pen(one_pixel.max(0.7)));
        return;
    }
    for ends in direct {
        chart
            .figure
            .line(ends, ink.faded((0.8 * boost).min(1.0)).pen(1.5 * boost));
    }
    for sight in columns.iter().filter_map(|column| column.sight) {
        chart.dot(sight.point, 4.5, ink);
    }
}

/// The screen that the rays pass through, with a dot where each does: evenly spaced along it.
pub(super) fn screen(chart: &mut Chart) {
    if !chart.stage.aids.shows(Aid::Screen) {
        return;
    }
    let cast = chart.stage.cast();
    let lens = cast.lens;
    let ink = chart.palette.height;
    let k = if lens.view.spacing == Spacing::Flat {
        lens.k
    } else {
        0.0
    };
    // Points of equal depth: a line while k is 1, and a circle once it is 0.
    let away = chart
        .units(64.0)
        .max(0.6 * lens.wall_height)
        .min(chart.units(110.0));
    let at = |angle: f64| {
        cast.pose.position
            + cast.pose.heading.turned(angle.to_degrees()).direction() * away / (k * angle).cos()
    };
    let curve: Vec<DVec2> = (-60..=60)
        .map(|i| at(lens.angle(f64::from(i) / 60.0)))
        .collect();
    chart.path(&curve, ink.pen(4.0));
    if cast.columns.len() <= 2 * FEW_RAYS {
        for column in &cast.columns {
            chart.dot(at(column.angle), 1.6, chart.palette.floor);
        }
    }
    // Translators: the plane that the picture is projected on.
    chart.label(curve[0], curve[0] - curve[8], ink, tr!("screen"));
}
