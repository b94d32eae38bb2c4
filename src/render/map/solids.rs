//! Fills the solids, so that a thick wall does not look like a corridor.

use super::chart::Chart;
use crate::geometry::{Bounds, DVec2, Segment};

/// How much of its walls' colour a solid gets.
const STRENGTH: f64 = 0.3;

pub(super) fn draw(chart: &mut Chart) {
    let stage = chart.stage;
    // A fill would give away what has not been explored, and a crowd of walls covers it anyway.
    if stage.remembers() || stage.map_walls().is_crowded {
        return;
    }
    for solid in stage.world.solids() {
        if !solid.bounds.overlaps(chart.shown) {
            continue;
        }
        let mut rings = Vec::new();
        for ring in &solid.rings {
            let part = clipped(ring, chart.shown);
            if !part.is_empty() {
                rings.push(part.into_iter().map(|point| chart.pixel(point)).collect());
            }
        }
        let ink = chart.palette.legible(solid.color).faded(STRENGTH);
        chart.figure.rings(rings, ink);
    }
}

/// The part of a ring inside `area`, cut off at each side in turn (Sutherland–Hodgman).
fn clipped(ring: &[DVec2], area: Bounds) -> Vec<DVec2> {
    let mut points = ring.to_vec();
    for (corner, inwards) in [
        (area.min, DVec2::X),
        (area.min, DVec2::Y),
        (area.max, DVec2::NEG_X),
        (area.max, DVec2::NEG_Y),
    ] {
        let mut kept = Vec::new();
        for Segment { a, b } in Segment::ring(&points) {
            let depth_a = (a - corner).dot(inwards);
            let depth_b = (b - corner).dot(inwards);
            if depth_a >= 0.0 {
                kept.push(a);
            }
            if (depth_a >= 0.0) != (depth_b >= 0.0) {
                kept.push(a.lerp(b, depth_a / (depth_a - depth_b)));
            }
        }
        points = kept;
    }
    points
}
