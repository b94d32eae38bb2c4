//! A ray's right-angled triangle: the ray is the long side, and the depth the side along the view's axis.

use super::chart::Chart;
use crate::formulas::{Column, Sight};
use crate::geometry::{DVec2, Segment};
use crate::scene::{Quantity, Secret};

/// The straight pieces of the angle's arc.
const ARC_PIECES: usize = 24;

pub(super) fn draw(chart: &mut Chart, column: &Column, sight: &Sight) {
    let stage = chart.stage;
    let palette = chart.palette;
    let cast = stage.cast();
    let ray = cast.ray(column);
    let eye = ray.origin;
    let far = ray.at(sight.distance);
    // Unfolded at its mirrors, the path is one straight line to the wall's image.
    if let Some(bounce) = cast.bounces(column).first() {
        chart.main_line(ray.at(bounce.distance), far, palette.distance.dashes(2.0));
        chart.dot(far, 4.0, palette.distance);
        // Translators: what a mirror shows.
        chart.label(far, column.direction, palette.distance, tr!("image"));
    }

    // On a bent screen the angle in the cosine is kθ, so the axis leans towards the ray.
    let angle = column.angle * cast.lens.correction();
    let axis = DVec2::from_angle(-angle).rotate(column.direction);
    let foot = eye + axis * sight.depth;
    if far.distance(foot) > chart.units(3.0) {
        chart.polygon([eye, foot, far], palette.depth.faded(0.13));
        chart.main_line(foot, far, palette.text.faded(0.7).dashes(1.3));
        chart.main_line(eye, foot, palette.depth.pen(3.0));
        right_angle(chart, foot, eye, far);
    }

    // Each side's label goes on the outside of the triangle.
    let outwards = column.angle.signum();
    let names_distance = stage.aids.names(Quantity::Distance);
    if names_distance {
        let words = tr!(
            "distance {distance}",
            distance = stage.tell(Secret::Distance, sight.distance)
        );
        let away = column.direction.perp() * outwards;
        chart.label_line(Segment::new(eye, far), away, palette.distance, words);
    }
    // Straight ahead both are the same line, which needs only one name.
    let has_its_own_side = column.angle != 0.0 && !cast.lens.view.fisheye;
    if stage.aids.names(Quantity::Depth) && (has_its_own_side || !names_distance) {
        let words = tr!(
            "depth {depth}",
            depth = stage.tell(Secret::Depth, sight.depth)
        );
        let away = -axis.perp() * outwards;
        chart.label_line(Segment::new(eye, foot), away, palette.depth, words);
    }
    if has_its_own_side && far.distance(foot) > chart.units(3.0) {
        // Translators: how far to the side. A label on the map: one word.
        let words = tr!(
            "aside {aside}",
            aside = stage.tell_result(far.distance(foot))
        );
        chart.label_line(Segment::new(foot, far), axis, palette.text, words);
    }
    if stage.aids.names(Quantity::Angle) && column.angle != 0.0 {
        theta(chart, column, sight, angle != column.angle);
    }
}

/// The angle's arc and its label. Where the triangle leans, a line shows the heading.
fn theta(chart: &mut Chart, column: &Column, sight: &Sight, is_leaning: bool) {
    let stage = chart.stage;
    let palette = chart.palette;
    let eye = stage.cast().pose.position;
    let forward = stage.cast().pose.heading.direction();
    let radius = (stage.scene().radius() + chart.units(26.0)).min(0.3 * sight.distance);
    if is_leaning {
        let heading = eye + forward * 1.5 * radius;
        chart.line(eye, heading, palette.text.faded(0.7).dashes(1.3));
    }
    let mut arc = Vec::new();
    for i in 0..=ARC_PIECES {
        let turn = DVec2::from_angle(column.angle * i as f64 / ARC_PIECES as f64);
        arc.push(eye + turn.rotate(forward) * radius);
    }
    chart.path(&arc, palette.text.pen(1.5));

    // Beside the eye, and outside the triangle, it cannot be taken for another corner's.
    let words = format!("θ {}", stage.tell_angle(column.angle));
    let away = -forward.perp() * column.angle.signum();
    chart.label(arc[0], away, palette.text, words);
}

/// The little square in `corner`, between the sides that lead to `a` and to `b`.
fn right_angle(chart: &mut Chart, corner: DVec2, a: DVec2, b: DVec2) {
    let shorter_side = corner.distance(a).min(corner.distance(b));
    let size = chart.units(10.0).min(shorter_side / 2.0);
    let to_a = (a - corner).normalize_or_zero() * size;
    let to_b = (b - corner).normalize_or_zero() * size;
    let pen = chart.palette.text.faded(0.7).pen(1.2);
    chart.path(&[corner + to_a, corner + to_a + to_b, corner + to_b], pen);
}
