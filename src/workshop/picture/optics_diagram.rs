//! The diagrams of the calls that turn rays into columns. The eye is at the origin, and looks along x.

use super::marks::{angle, arrow};
use crate::figure::Ink;
use crate::formulas::Spacing;
use crate::geometry::{Bounds, DVec2, Segment, dvec2};
use crate::render::Chart;
use crate::workshop::{Call, ScreenColumn, Value};

const EYE: DVec2 = DVec2::ZERO;

/// Gives the words on the right answer, which has this name, and on the learner's.
type Labels<'a> = &'a dyn Fn(&str) -> [String; 2];

/// What must be in sight.
pub(super) fn subject(call: &Call) -> Bounds {
    match *call {
        Call::EvenAngle(column) | Call::FlatAngle(column) => {
            let half = (column.fov / 2.0).sin();
            Bounds::between(dvec2(-0.1, -half), dvec2(1.6, half))
        }
        Call::Depth { theta, .. } => Bounds::between(dvec2(0.0, 0.0), DVec2::from_angle(theta))
            .including(DVec2::X)
            .grown(0.08),
        _ => Bounds::between(dvec2(-0.1, -0.55), dvec2(2.5, 0.6)),
    }
}

pub(super) fn draw(chart: &mut Chart, call: &Call, got: Option<&Value>, labels: Labels) {
    let right = call.expected().number().unwrap_or_default();
    let answers = (right, got.and_then(Value::number));
    match *call {
        Call::EvenAngle(column) => fan(chart, column, Spacing::Angles, answers, labels),
        Call::FlatAngle(column) => fan(chart, column, Spacing::Flat, answers, labels),
        Call::Depth { distance, theta } => depth(chart, distance, theta, answers.1, labels),
        Call::Brightness { depth, reach } => brightness(chart, depth / reach, answers, labels),
        _ => height(chart, answers, labels),
    }
}

/// The screen is cut into its columns. It is an arc for equal angles, and otherwise a straight line.
fn fan(
    chart: &mut Chart,
    column: ScreenColumn,
    spacing: Spacing,
    (right, theirs): (f64, Option<f64>),
    labels: Labels,
) {
    let palette = chart.palette;
    let on_screen = |s: f64| match spacing {
        Spacing::Angles => DVec2::from_angle(column.even_angle(s)),
        Spacing::Flat => DVec2::from_angle(column.fov / 2.0) * dvec2(1.0, s),
    };
    let edge = |i: usize| on_screen(2.0 * i as f64 / column.n as f64 - 1.0);
    for i in 0..=column.n {
        chart.line(EYE, edge(i), palette.grid.pen(1.5));
        chart.dot(edge(i), 2.5, palette.faint);
    }
    let screen: Vec<DVec2> = (-20..=20)
        .map(|step| on_screen(f64::from(step) / 20.0))
        .collect();
    chart.path(&screen, palette.faint.pen(2.0));
    chart.line(edge(column.i), edge(column.i + 1), palette.accent.pen(4.0));
    chart.line(EYE, dvec2(1.3, 0.0), palette.faint.dashes(1.0));

    let [on_the_right, on_theirs] = labels(&format!("i = {}", column.i));
    let mut ray = |theta: f64, ink: Ink, words: String| {
        let tip = 1.15 * DVec2::from_angle(theta);
        arrow(chart, EYE, tip, ink.pen(2.5));
        chart.label(chart.shown.nearest(tip), DVec2::X, ink, words);
    };
    ray(right, palette.height, on_the_right);
    if let Some(theta) = theirs {
        ray(theta, palette.danger, on_theirs);
    }
    angle(chart, EYE, right, palette.height, "θ");
    chart.label(edge(0), DVec2::X, palette.faint, tr!("left: −fov / 2"));
    chart.label(
        edge(column.n),
        DVec2::X,
        palette.faint,
        tr!("right: +fov / 2"),
    );
    chart.dot(EYE, 4.5, palette.text);
}

/// From the side. It is not to scale, since `f` is in pixels and the depth is in cells.
fn height(chart: &mut Chart, (right, theirs): (f64, Option<f64>), labels: Labels) {
    let palette = chart.palette;
    let upright = |x: f64, tall: f64| Segment::new([x, -tall / 2.0], [x, tall / 2.0]);
    let wall = upright(2.3, 0.9);
    let image = upright(0.9, 0.9 * 0.9 / 2.3);
    chart.line(EYE, wall.a, palette.faint.pen(1.0));
    chart.line(EYE, wall.b, palette.faint.pen(1.0));
    chart.line(
        dvec2(0.9, -0.45),
        dvec2(0.9, 0.35),
        palette.faint.dashes(1.0),
    );
    chart.main_line(wall.a, wall.b, palette.text.pen(4.0));
    chart.main_line(image.a, image.b, palette.height.pen(4.0));
    for (to, y, name) in [(0.9, 0.35, "f"), (2.3, 0.56, "depth")] {
        arrow(chart, dvec2(0.0, y), dvec2(to, y), palette.depth.pen(1.5));
        chart.label(dvec2(to / 2.0, y), DVec2::ZERO, palette.depth, name);
    }
    let [on_the_right, on_theirs] = labels(tr!("height"));
    if let Some(theirs) = theirs {
        let line = upright(
            0.9 - chart.units(9.0),
            (image.length() * theirs / right).clamp(0.02, 1.1),
        );
        chart.main_line(line.a, line.b, palette.danger.pen(4.0));
        chart.label(line.a, DVec2::NEG_ONE, palette.danger, on_theirs);
    }
    chart.label(dvec2(0.9, 0.0), DVec2::X, palette.height, on_the_right);
    chart.label(dvec2(2.3, 0.0), DVec2::X, palette.text, "1");
    chart.label(dvec2(0.9, -0.45), DVec2::X, palette.faint, tr!("screen"));
    chart.dot(EYE, 4.5, palette.text);
}

/// The ray is drawn 1 long.
fn depth(chart: &mut Chart, distance: f64, theta: f64, theirs: Option<f64>, labels: Labels) {
    let palette = chart.palette;
    let hit = DVec2::from_angle(theta);
    let foot = dvec2(hit.x, 0.0);
    let away = dvec2(0.0, -theta.signum());
    chart.line(foot + 0.1 * away, hit - 0.1 * away, palette.text.pen(4.0));
    arrow(chart, EYE, hit, palette.distance.pen(2.5));
    arrow(chart, EYE, foot, palette.height.pen(2.5));
    angle(chart, EYE, theta, palette.text, "θ");
    let [on_the_right, on_theirs] = labels(tr!("depth"));
    if let Some(theirs) = theirs {
        let from = away * chart.units(9.0);
        let to = from + DVec2::X * (theirs / distance).clamp(-0.1, 1.1);
        arrow(chart, from, to, palette.danger.pen(2.5));
        chart.label(to, away, palette.danger, on_theirs);
    }
    chart.label(0.6 * foot, -away, palette.height, on_the_right);
    chart.label(0.6 * hit, -away - DVec2::X, palette.distance, "distance");
    chart.dot(EYE, 4.5, palette.text);
}

/// A graph of the brightness against the depth, which is `reaches` times the reach.
fn brightness(
    chart: &mut Chart,
    reaches: f64,
    (right, theirs): (f64, Option<f64>),
    labels: Labels,
) {
    let palette = chart.palette;
    let widest = reaches.max(3.0) * 1.1;
    let at = |reaches: f64, light: f64| dvec2(2.4 * reaches / widest, 0.45 - 0.85 * light);
    arrow(chart, at(0.0, 0.0), at(widest, 0.0), palette.faint.pen(1.0));
    arrow(chart, at(0.0, 0.0), at(0.0, 1.2), palette.faint.pen(1.0));
    let on_the_curve = |step: u32| {
        let reaches = widest * f64::from(step) / 99.0;
        at(reaches, reaches.powi(-2).min(1.0))
    };
    chart.path(
        &Vec::from_iter((0..=99).map(on_the_curve)),
        palette.accent.pen(2.5),
    );
    chart.line(at(1.0, 0.0), at(1.0, 1.0), palette.faint.dashes(1.0));
    chart.line(
        at(reaches, 0.0),
        at(reaches, right),
        palette.height.dashes(1.0),
    );
    chart.dot(at(reaches, right), 4.5, palette.height);
    let [on_the_right, on_theirs] = labels(tr!("brightness"));
    chart.label(
        at(reaches, right),
        dvec2(1.0, -1.0),
        palette.height,
        on_the_right,
    );
    if let Some(theirs) = theirs {
        let point = at(reaches, theirs.clamp(-0.1, 1.2));
        chart.dot(point, 4.5, palette.danger);
        chart.label(point, DVec2::X, palette.danger, on_theirs);
    }
    chart.label(at(0.0, 1.0), DVec2::NEG_X, palette.faint, "1");
    chart.label(at(1.0, 0.0), DVec2::Y, palette.faint, "reach");
    chart.label(at(reaches, 0.0), DVec2::Y, palette.depth, "depth");
}
