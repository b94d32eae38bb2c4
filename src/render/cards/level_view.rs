//! A pixel of the floor or the ceiling from the side: two similar triangles, which share the eye.
//! The small one ends at the screen, and the large one at the point that the pixel shows.

use super::{Sheet, TWO_ROWS};
use crate::figure::Align;
use crate::geometry::{DVec2, dvec2};
use crate::scene::Secret;
use crate::stage::LevelPoint;
use crate::stage::number::short;

/// On the card: where the drawing starts, and its two levels.
const START: f64 = 48.0;
const UPPER: f64 = 66.0;
const LOWER: f64 = 142.0;
/// The drawing is not to scale, so that neither triangle gets too small for its labels. The screen
/// stands this share of the way to the point.
const SCREEN_SHARE: f64 = 0.4;

/// `row` is how far the pixel is from the horizon.
pub(super) fn draw(sheet: &mut Sheet, level: &LevelPoint, row: f64) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let cast = stage.cast();
    let from_eye = level.z - cast.gaze.eye;
    let name = if level.z == 0.0 {
        sheet.title(tr!("From the side: eye height ÷ depth = row ÷ f"));
        tr!("eye height")
    } else {
        sheet.title(tr!("From the side: height from eye ÷ depth = row ÷ f"));
        tr!("height from eye")
    };

    let (eye_y, level_y) = if from_eye < 0.0 {
        (UPPER, LOWER)
    } else {
        (LOWER, UPPER)
    };
    let eye = dvec2(START, eye_y);
    let ahead = dvec2(sheet.size.x - 118.0, eye_y);
    let point = dvec2(ahead.x, level_y);
    let horizon = eye.lerp(ahead, SCREEN_SHARE);
    let pixel = eye.lerp(point, SCREEN_SHARE);
    // Labels for the eye's level go on the side that is away from the triangles.
    let outwards = DVec2::Y * (eye_y - level_y).signum();

    let figure = &mut sheet.figure;
    figure.polygon([eye, ahead, point], palette.depth.faded(0.14));
    figure.polygon([eye, horizon, pixel], palette.height.faded(0.25));
    let ground = [dvec2(START - 30.0, level_y), point + DVec2::X * 96.0];
    figure.line(ground, palette.faint.pen(1.5));
    let screen = [horizon + outwards * 6.0, dvec2(horizon.x, level_y)];
    figure.line(screen, palette.faint.dashes(1.0));
    figure.line([eye, ahead], palette.depth.pen(1.5));
    figure.line([ahead, point], palette.text.pen(2.0));
    figure.line([eye, point], palette.distance.pen(2.0));
    figure.line([horizon, pixel], palette.height.pen(4.0));
    figure.disc(point, 4.0, palette.distance);
    figure.disc(eye, 5.0, palette.text);

    let mut label = |at: DVec2, align, ink, words: String| figure.text(at, align, 13.0, ink, words);
    let beside = DVec2::X * 8.0;

    let f = stage.tell(Secret::Focal, cast.lens.focal_length);
    let at = eye.midpoint(horizon) + outwards * 12.0;
    label(at, Align::Center, palette.faint, format!("f {f}"));
    let depth = stage.tell(Secret::Depth, level.depth);
    let at = ahead + outwards * 12.0;
    label(
        at,
        Align::Center,
        palette.depth,
        tr!("depth {depth}", depth),
    );
    let at = ground[0] - outwards * 12.0;
    label(at, Align::Left, palette.faint, level.label().into());

    sheet.name_the_eye(eye - beside, 13.0);
    let at = horizon.midpoint(pixel) + beside;
    let words = tr!("row {row}", row = stage.tell_result(row));
    sheet.fit(
        at,
        dvec2(ahead.x - at.x, TWO_ROWS),
        13.0,
        palette.height,
        &words,
    );
    let at = ahead.midpoint(point) + beside;
    let words = format!("{name}\n{}", short(from_eye.abs()));
    let room = dvec2(sheet.size.x - 4.0 - at.x, LOWER - UPPER - 8.0);
    sheet.fit(at, room, 13.0, palette.text, &words);
}
