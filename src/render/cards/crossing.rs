//! Where one ray crosses its wall, worked as `Segment::hit` and `Circle::hit` do it.

use super::{Sheet, result, told};
use crate::formulas::Column;
use crate::geometry::{Circle, Ray, Segment, Shape};
use crate::render::sum::Sum;
use crate::scene::Secret;
use crate::stage::number::point;

pub(super) fn draw(sheet: &mut Sheet, column: &Column) {
    let world = &sheet.stage.world;
    let ray = sheet.stage.cast().ray(column);
    let Some(hit) = sheet.stage.inquiry.winner else {
        sheet.title(tr!("This ray crosses no wall"));
        return;
    };
    let t = told(sheet.stage, Secret::Distance, hit.distance);
    sheet.title(tr!("Where the ray crosses wall {wall}", wall = hit.wall.0));
    match world.shape(hit.wall) {
        Shape::Segment(wall) => segment(sheet, ray, wall, t),
        Shape::Circle(wall) => circle(sheet, ray, wall, t),
    }
}

fn segment(sheet: &mut Sheet, ray: Ray, wall: Segment, t: Sum) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    // On a wall that the ray meets squarely, this is t itself.
    let ahead_of = |end| Sum::printed(stage.tell_t(ray.ahead(end)));
    for (row, letter, end) in [(0, 'A', wall.a), (1, 'B', wall.b)] {
        let ahead = ahead_of(end);
        let aside = stage.tell_result(ray.aside(end));
        // Translators: six lines share this card, so keep each near 45 letters.
        let words = tr!(
            "End {letter} {point} is {ahead} ahead, {aside} aside.",
            letter,
            point = point(end),
            ahead,
            aside
        );
        sheet.line(row, palette.text, words);
    }
    let aside_a = ray.aside(wall.a);
    let aside_b = ray.aside(wall.b);
    let tol = stage.inquiry.tolerance;
    if aside_a.abs() <= tol && aside_b.abs() <= tol {
        sheet.line(
            2,
            palette.text,
            tr!("The ray runs along the wall, to its near end."),
        );
        sheet.line(3, palette.distance, format!("t = {t}"));
        return;
    }

    let u = result(stage, (aside_a / (aside_a - aside_b)).clamp(0.0, 1.0));
    let change_aside = (result(stage, aside_a) - result(stage, aside_b)).bracketed();
    let sum = result(stage, aside_a) / change_aside;
    sheet.line(
        2,
        palette.faint,
        tr!("At u of the way from A to B, it is 0 aside:"),
    );
    sheet.line(3, palette.text, format!("u = {}", sum.gives(&u)));

    sheet.line(4, palette.faint, tr!("There it is t ahead:"));
    if stage.withholds(Secret::Distance) {
        sheet.line(5, palette.distance, format!("t = {t}"));
        return;
    }
    let ahead_a = ahead_of(wall.a);
    let ahead_b = ahead_of(wall.b);
    let sum = ahead_a.clone() + u * (ahead_b - ahead_a).bracketed();
    sheet.line(5, palette.distance, format!("t = {}", sum.gives(&t)));
}

fn circle(sheet: &mut Sheet, ray: Ray, wall: Circle, t: Sum) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let ahead = result(stage, ray.ahead(wall.center));
    let aside = ray.aside(wall.center).abs();
    let half = result(stage, (wall.radius.powi(2) - aside.powi(2)).max(0.0).sqrt());
    let aside = result(stage, aside);
    let radius = Sum::number(wall.radius);
    let words = tr!(
        "A circle of radius {radius}, round {point}.",
        radius,
        point = point(wall.center)
    );
    sheet.line(0, palette.text, words);
    let words = tr!("Its centre is {ahead} ahead, {aside} aside.", ahead, aside);
    sheet.line(1, palette.text, words);

    let sum = (radius.squared() - aside.squared()).root();
    sheet.line(
        2,
        palette.faint,
        tr!("Pythagoras gives half the way through it:"),
    );
    // Translators: half of the way through a circle.
    sheet.line(3, palette.text, tr!("half = {sum}", sum = sum.gives(&half)));

    let tol = stage.inquiry.tolerance;
    let is_outside = wall.center.distance(ray.origin) - wall.radius > tol;
    let (words, sum) = if is_outside {
        (
            tr!("The ray enters that much before the centre:"),
            ahead - half,
        )
    } else {
        (
            tr!("The ray leaves that much after the centre:"),
            ahead + half,
        )
    };
    sheet.line(4, palette.faint, words);
    sheet.line(5, palette.distance, format!("t = {}", sum.gives(&t)));
}
