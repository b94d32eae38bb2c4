//! What the particles see, on the map: their rays or their exact regions, and the screen.

use super::chart::Chart;
use crate::figure::Ink;
use crate::geometry::{Angle, DVec2, Region};
use crate::optics::{Cast, Column};
use crate::scene::{Aid, Overlay, Spacing};

/// More rays than this merge into one surface, so only every so many is drawn as a line.
const MOST_LINES: usize = 180;
/// Up to this many rays are drawn bold, each with a dot where it ends.
const FEW_RAYS: usize = 24;

pub(super) fn draw(chart: &mut Chart) {
    let stage = chart.stage;
    let mut casts: Vec<(usize, &Cast)> = stage
        .views
        .iter()
        .map(|pane| (pane.particle, &pane.cast))
        .collect();
    casts.dedup_by_key(|&mut (particle, _)| particle);
    for (particle, cast) in stage
        .other_casts
        .iter()
        .map(|(particle, cast)| (*particle, cast))
        .chain(casts)
    {
        let ink = chart
            .palette
            .legible(stage.scene().particles[particle].color_as(particle));
        let overlay = stage.scene().view.overlay;
        if overlay == Overlay::Region || stage.aids.shows(Aid::Area) {
            region(
                chart,
                &stage.regions()[particle],
                if overlay == Overlay::Region {
                    ink
                } else {
                    chart.palette.depth
                },
            );
        }
        if overlay == Overlay::Rays {
            rays(chart, cast, ink);
        }
    }
    if stage.aids.shows(Aid::Screen) {
        screen(chart, stage.cast());
    }
}

fn region(chart: &mut Chart, region: &Region, ink: Ink) {
    let mut points = region.polygon(0.1 / chart.viewport.scale);
    // Corners that fall within one pixel add nothing but work.
    points.dedup_by(|a, b| a.distance(*b) * chart.viewport.scale < 0.4);
    chart.polygon(points.iter().copied(), ink.faded(0.26));
    let outline: Vec<_> = crate::geometry::Segment::ring(&points)
        .filter_map(|edge| chart.clip(edge.a, edge.b))
        .collect();
    chart.figure.hairlines(outline, ink.faded(0.85).pen(1.2));
}

/// The ends of a ray's first leg.
fn first_end(chart: &Chart, cast: &Cast, column: &Column) -> DVec2 {
    cast.legs(column)
        .next()
        .map_or(cast.pose.position, |leg| chart.end_of(leg.ray, leg.length))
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
        let tip = (cast.lens.view.fov < Angle::FULL || done < count).then_some(eye);
        chart.polygon(
            tip.into_iter().chain(ends),
            ink.faded(if count > FEW_RAYS { 0.13 } else { 0.3 }),
        );
    }
    let stride = count.div_ceil(MOST_LINES);
    let mut direct = Vec::new();
    let mut reflected = Vec::new();
    for (i, column) in columns.iter().enumerate().step_by(stride) {
        for (bounces, leg) in cast.legs(column).enumerate() {
            // Reflected rays cross each other, so fewer of them stay readable.
            let lines = if bounces == 0 {
                &mut direct
            } else {
                &mut reflected
            };
            if bounces == 0
                || (bounces <= 3 && i % (count / FEW_RAYS).max(1).next_multiple_of(stride) == 0)
            {
                lines.extend(chart.clip(leg.ray.origin, chart.end_of(leg.ray, leg.length)));
            }
        }
    }
    chart.figure.hairlines(reflected, ink.faded(0.4).pen(1.0));
    if count > FEW_RAYS {
        // The closer together the rays are, the fainter each is.
        let apart_deg = cast.lens.view.fov.degrees() * stride as f64 / count as f64;
        chart.figure.hairlines(
            direct,
            ink.faded((0.2 + 0.35 * apart_deg).min(0.6))
                .pen(chart.stage.look.unit.recip().max(0.7)),
        );
        return;
    }
    direct
        .into_iter()
        .for_each(|ends| chart.figure.line(ends, ink.faded(0.8).pen(1.5)));
    columns
        .iter()
        .filter_map(|column| column.sight)
        .for_each(|sight| chart.dot(sight.point, 4.5, ink));
}

/// The screen that the rays pass through, with a dot where each does: evenly spaced along it.
fn screen(chart: &mut Chart, cast: &Cast) {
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
        cast.columns
            .iter()
            .for_each(|column| chart.dot(at(column.angle), 1.6, chart.palette.floor));
    }
    chart.label(curve[0], curve[0] - curve[8], ink, "screen");
}
