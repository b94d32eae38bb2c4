//! What is drawn over the view to explain the pinned pixel.

use super::bend::cased_line;
use crate::figure::{Figure, Ink};
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::optics::Extent;
use crate::stage::{Pick, Seen, SpriteSeen, Stage, ViewPane};

/// The ring round the pixel, in units.
const RING: f64 = 5.0;

pub(super) fn draw(stage: &Stage, pane: &ViewPane, pick: &Pick, figure: &mut Figure) {
    let Some(pixel) = stage.pinned_pixel_in(pane) else {
        return;
    };
    let palette = &stage.palette;
    let unit = stage.look.unit;
    let horizon = pane.horizon();
    figure.reserve(pixel, RING * unit);
    match &pick.seen {
        Seen::WholeColumn | Seen::Sky | Seen::Wall { .. } => {}
        Seen::Level(_) => {
            let across = [pane.area.min.x, pane.area.max.x].map(|x| dvec2(x, horizon));
            cased_line(figure, &across, Ink::WHITE.dashes(1.2));
            let foot = dvec2(pixel.x, horizon);
            cased_line(figure, &[foot, pixel], palette.height.pen(2.5));
            if stage.look.bare.is_none() {
                let middle = foot.midpoint(pixel);
                // Translators: a row of pixels, measured from the horizon. One short word.
                let row = tr!("row {row}", row = stage.tell_result(pick.below.abs()));
                figure.label(middle, DVec2::X, palette.label(palette.height), row);
                figure.label(
                    across[0],
                    DVec2::NEG_Y,
                    palette.label(palette.text),
                    tr!("horizon"),
                );
            }
        }
        Seen::Sprite(sprite) => frame_sprite(stage, pane, sprite, figure),
    }
    figure.ring(pixel, RING * unit, Ink::BLACK.faded(0.6).pen(3.6));
    figure.ring(pixel, RING * unit, Ink::WHITE.pen(1.8));
}

/// A frame round the whole billboard, tinted where a wall hides it.
fn frame_sprite(stage: &Stage, pane: &ViewPane, sprite: &SpriteSeen, figure: &mut Figure) {
    let cast = &pane.cast;
    let Some(height) = cast.lens.height(sprite.depth) else {
        return;
    };
    let rise = |z: f64| (z - cast.gaze.eye) / cast.lens.wall_height * height;
    let [top, bottom] = pane.rows_of(Extent::between(
        rise(sprite.base),
        rise(sprite.base + sprite.height),
    ));
    let area_of = |columns: &std::ops::Range<usize>| {
        let corner = dvec2(pane.area.min.x, pane.horizon());
        let top_left = corner + dvec2(columns.start as f64, top);
        let bottom_right = corner + dvec2(columns.end as f64, bottom);
        Bounds::between(top_left, bottom_right).intersection(pane.area.grown(9.0))
    };
    for columns in &sprite.hidden {
        figure.block(area_of(columns), stage.palette.danger.faded(0.45));
    }
    let [a, b, c, d] = area_of(&sprite.columns).corners();
    cased_line(figure, &[a, b, c, d, a], Ink::WHITE.pen(1.8));
    if let Some(columns) = sprite.hidden.first()
        && stage.look.bare.is_none()
    {
        let area = area_of(columns);
        let colors = stage.palette.label(stage.palette.danger);
        figure.label(
            dvec2(area.center().x, area.min.y),
            DVec2::NEG_Y,
            colors,
            // Translators: the part of a sprite that is behind a wall. At most about 10 letters.
            tr!("hidden"),
        );
    }
}
