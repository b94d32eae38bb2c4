//! The eye, the screen and the wall from the side: two similar triangles.

use super::Sheet;
use crate::figure::Align;
use crate::geometry::{DVec2, dvec2};
use crate::optics::Column;
use crate::render::number::short;
use crate::scene::{HeightRule, Secret};

pub(super) fn draw(sheet: &mut Sheet, column: &Column) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let lens = sheet.stage.cast().lens;
    let Some((sight, height)) = column.sight.and_then(|sight| Some((sight, sight.height?))) else {
        sheet.title("From the side");
        sheet.line(0, palette.faint, "This ray has no wall ahead of the eye.");
        return;
    };
    let is_true = lens.view.height == HeightRule::Perspective;
    sheet.title(if is_true {
        "From the side: height ÷ f = wall ÷ depth"
    } else {
        "From the side: linear height misses the lines"
    });

    // Across and up have their own scales, which keeps similar triangles similar.
    let eye = dvec2(34.0, 94.0);
    let f = lens.focal_length;
    // A few wall heights always fit across, so that a wall is seen to come nearer.
    let deepest = sight.depth.max(f).max(lens.far.min(6.0 * lens.wall_height));
    let true_height = lens.wall_height * f / sight.depth;
    let tallest = lens.wall_height.max(height).max(true_height);
    let across = (sheet.size.x - 130.0) / deepest;
    let up = 84.0 / tallest;
    let vertical =
        |depth: f64, tall: f64| [-0.5, 0.5].map(|end| eye + dvec2(depth * across, end * tall * up));
    let wall = vertical(sight.depth, lens.wall_height);
    let image = vertical(f, height);
    let screen = vertical(f, 96.0 / up);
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
    if !stage.hides(Secret::Height) {
        figure.line(image, palette.height.pen(4.0));
    }
    figure.disc(eye, 5.0, palette.text);
    for (y, length, ink, words) in [
        (151.0, f, palette.faint, format!("f {}", short(f))),
        (
            170.0,
            sight.depth,
            palette.depth,
            format!("depth {}", stage.tell(Secret::Depth, sight.depth)),
        ),
    ] {
        let from = dvec2(eye.x, y);
        let to = dvec2(eye.x + length * across, y);
        let tick = DVec2::Y * 3.5;
        figure.line(
            [from - tick, from + tick, from, to, to - tick, to + tick],
            ink.pen(1.5),
        );
        figure.text(to + DVec2::X * 7.0, Align::Left, 13.0, ink, words);
    }
    figure.text(
        eye - DVec2::Y * 15.0,
        Align::Center,
        12.0,
        palette.faint,
        "eye",
    );
    figure.label(
        wall[0].lerp(wall[1], 0.25),
        DVec2::X,
        [palette.text, palette.card.faded(0.0)],
        format!("{} tall", short(lens.wall_height)),
    );
    figure.label(
        image[0].midpoint(image[1]),
        DVec2::X,
        [palette.height, palette.card.faded(0.8)],
        format!("height {}", stage.tell(Secret::Height, height)),
    );
    figure.text(
        screen[0] + dvec2(5.0, 2.0),
        Align::Left,
        12.0,
        palette.faint,
        "screen",
    );
}
