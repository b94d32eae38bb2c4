//! Marks that the workshop's map and its diagrams share.

use crate::figure::{Ink, Pen};
use crate::geometry::DVec2;
use crate::render::Chart;

pub(super) fn arrow(chart: &mut Chart, from: DVec2, to: DVec2, pen: Pen) {
    let back = (from - to).normalize_or_zero() * chart.units(5.0 + 2.5 * pen.width);
    chart.main_line(from, to + back / 2.0, pen);
    if chart.shown.contains(to) {
        let side = 0.45 * back.perp();
        chart.polygon([to, to + back + side, to + back - side], pen.ink);
    }
}

/// An arc round `center` from the angle 0 to `angle`, with its name beside it.
pub(super) fn angle(chart: &mut Chart, center: DVec2, angle: f64, ink: Ink, name: &str) {
    let radius = chart.units(30.0);
    let at = |share: f64| center + radius * DVec2::from_angle(share * angle);
    let points: Vec<DVec2> = (0..=32).map(|step| at(f64::from(step) / 32.0)).collect();
    chart.path(&points, ink.pen(1.5));
    chart.label(at(0.5), at(0.5) - center, ink, name);
}
