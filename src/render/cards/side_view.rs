//! The eye, the screen and the wall from the side: two similar triangles.

use super::{Sheet, TWO_ROWS};
use crate::figure::text_width;
use crate::formulas::{Column, HeightRule};
use crate::geometry::{DVec2, dvec2};
use crate::scene::{Quantity, Secret};
use crate::stage::number::short;

pub(super) fn draw(sheet: &mut Sheet, column: &Column) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let lens = sheet.stage.cast().lens;
    let Some((sight, height)) = column.sight.and_then(|sight| Some((sight, sight.height?))) else {
        sheet.title(tr!("From the side"));
        sheet.line(
            0,
            palette.faint,
            tr!("This ray has no wall ahead of the eye."),
        );
        return;
    };
    let is_true = lens.view.height == HeightRule::Perspective;
    sheet.title(if is_true {
        tr!("From the side: height ÷ f = wall height ÷ depth")
    } else {
        tr!("From the side: this height misses the lines")
    });

    // Across and up have their own scales, which keeps similar triangles similar.
    let eye = dvec2(48.0, 100.0);
    let f = lens.focal_length;
    // A few wall heights always fit across, so that a wall is seen to come nearer.
    let deepest = sight.depth.max(f).max(lens.far.min(4.0 * lens.wall_height));
    let true_height = lens.wall_height * f / sight.depth;
    let tallest = lens.wall_height.max(height).max(true_height);
    // The label to the right of the wall has the same room whatever its number is.
    let label_width = text_width(&tr!("depth {depth}", depth = "0.000"), 13.0);
    let across = (sheet.size.x - (label_width + 66.0).max(144.0)) / deepest;
    let up = 84.0 / tallest;
    let vertical =
        |depth: f64, tall: f64| [-0.5, 0.5].map(|end| eye + dvec2(depth * across, end * tall * up));
    let wall = vertical(sight.depth, lens.wall_height);
    let image = vertical(f, height);
    let screen = vertical(f, 92.0 / up);
    // The lines of sight run on to the screen, if that is behind the wall.
    let farthest = if f > sight.depth {
        vertical(f, true_height)
    } else {
        wall
    };

    let figure = &mut sheet.figure;
    figure.polygon([eye, wall[0], wall[1]], palette.depth.faded(0.12));
    figure.line([farthest[0], eye, farthest[1]], palette.faint.pen(1.2));
    figure.line(screen, palette.faint.dashes(1.0));
    figure.line(
        wall,
        palette
            .legible(stage.world.surface(sight.wall).color)
            .pen(5.0),
    );
    if !stage.withholds(Secret::Height) {
        figure.line(image, palette.height.pen(4.0));
    }
    figure.disc(eye, 5.0, palette.text);
    sheet.name_the_eye(eye - DVec2::X * 10.0, 12.0);
    let label = |sheet: &mut Sheet, at: DVec2, height, ink, words: String| {
        let room = dvec2(sheet.size.x - 3.0 - at.x, height);
        sheet.fit(at, room, 13.0, ink, &words);
    };
    let mut lengths = Vec::new();
    if stage.aids.names(Quantity::Focal) {
        let words = format!("f {}", stage.tell(Secret::Focal, f));
        lengths.push((155.0, f, palette.faint, words));
    }
    let words = tr!(
        "depth {depth}",
        depth = stage.tell(Secret::Depth, sight.depth)
    );
    lengths.push((172.0, sight.depth, palette.depth, words));
    for (y, length, ink, words) in lengths {
        let from = dvec2(eye.x, y);
        let to = dvec2(eye.x + length * across, y);
        let tick = DVec2::Y * 3.5;
        sheet.figure.line(
            [from - tick, from + tick, from, to, to - tick, to + tick],
            ink.pen(1.5),
        );
        label(sheet, to + DVec2::X * 7.0, 0.0, ink, words);
    }
    let beside_the_wall = wall[0].midpoint(wall[1]) + DVec2::X * 9.0;
    // Translators: beside a wall. One short word.
    let words = tr!("{height} tall", height = short(lens.wall_height));
    label(sheet, beside_the_wall, TWO_ROWS, palette.text, words);
    // Above the screen, where it covers neither triangle.
    let words = tr!(
        "height {height} on the screen",
        height = stage.tell(Secret::Height, height)
    );
    let width = (text_width(&words, 13.0) + 8.0).max(200.0);
    let left = (screen[0].x - 20.0).min(sheet.size.x - width).max(8.0);
    label(sheet, dvec2(left, 44.0), 0.0, palette.height, words);
}
