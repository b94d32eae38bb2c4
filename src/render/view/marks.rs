//! What is drawn over a view to explain it.

use super::bend::{self, cased_line};
use super::pick_marks;
use crate::figure::{Align, Figure, Ink, text_width};
use crate::formulas::Sight;
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::optics::Extent;
use crate::scene::{Aid, Quantity, Secret};
use crate::stage::{Seen, Stage, ViewPane};

pub(in crate::render) fn marks(stage: &Stage, pane: &ViewPane) -> Figure {
    let mut figure = Figure::new(pane.area, stage.look.unit);
    let palette = &stage.palette;
    let has_text = stage.look.bare.is_none();
    if pane.area.size().min_element() < 1.0 {
        return figure;
    }
    if stage.hides(Secret::View) {
        figure.block(pane.area, palette.card);
        if has_text {
            question_mark(stage, pane, &mut figure);
        }
        return figure;
    }
    if pane.red_tint > 0.0 {
        figure.block(pane.area, Ink::hex(0xff2a1a).faded(0.24 * pane.red_tint));
    }
    if has_text
        && pane.cast.lens.view.fisheye
        && stage.aids.compare.is_none()
        && stage.aids.sweep.is_none()
        && !stage.aids.shows(Aid::Bend)
    {
        bend::without_fisheye(stage, pane, &mut figure);
    }
    if stage.aids.shows(Aid::Bend) {
        bend::rulers(stage, pane, &mut figure);
    }
    if has_text && let Some(caption) = &pane.caption {
        let is_a_quiz = stage.hides(Secret::Fault) && !pane.cast.faults.is_empty();
        let caption = if is_a_quiz {
            tr!("Which mistake?")
        } else {
            caption
        };
        figure.label(
            pane.area.min + 5.0 * stage.look.unit,
            DVec2::Y,
            palette.label(palette.text),
            caption,
        );
    }
    if pane.particle == stage.views[0].particle {
        if let Some((ray, _)) = stage.hovered() {
            figure.block(
                wide_enough(pane.column_area(ray, Extent::ALL), stage),
                Ink::WHITE.faded(0.3),
            );
        }
        if let Some(pick) = &pane.pick {
            let is_on_a_wall = matches!(pick.seen, Seen::WholeColumn | Seen::Wall { .. });
            let sight = stage.shown(pick.ray, &pick.column).filter(|_| is_on_a_wall);
            highlight(stage, pane, pick.ray, sight, &mut figure);
            pick_marks::draw(stage, pane, pick, &mut figure);
        } else if let Some((ray, _)) = stage.hovered() {
            let sight = stage.shown(ray, &pane.cast.columns[ray]);
            highlight(stage, pane, ray, sight, &mut figure);
        }
    }
    figure
}

/// What stands in the place of a hidden view. It shrinks to fit a small pane.
fn question_mark(stage: &Stage, pane: &ViewPane, figure: &mut Figure) {
    let words = tr!("The view is hidden");
    let width = (text_width(words, 16.0) + 16.0).max(170.0);
    let room = pane.area.size() / stage.look.unit / dvec2(width, 120.0);
    let scale = room.min_element().min(1.0);
    for (down, size, words) in [(-16.0, 64.0, "?"), (36.0, 16.0, words)] {
        let at = pane.area.center() + DVec2::Y * down * scale * stage.look.unit;
        figure.text(at, Align::Center, size * scale, stage.palette.faint, words);
    }
}

fn wide_enough(column: Bounds, stage: &Stage) -> Bounds {
    column.union(Bounds::around(column.center(), 1.5 * stage.look.unit))
}

/// A pointer over a ray's column, and a frame round the wall of `sight` in it.
fn highlight(
    stage: &Stage,
    pane: &ViewPane,
    ray: usize,
    sight: Option<Sight>,
    figure: &mut Figure,
) {
    let palette = &stage.palette;
    let x = pane.x_of(ray as f64 + 0.5);
    let tip = dvec2(x, pane.area.min.y + 10.0 * stage.look.unit);
    figure.polygon(
        [
            tip,
            tip + dvec2(-8.0, -10.0) * stage.look.unit,
            tip + dvec2(8.0, -10.0) * stage.look.unit,
        ],
        Ink::hex(0x141b26),
    );
    let Some(sight) = sight else {
        return;
    };
    let area = wide_enough(pane.column_area(ray, stage.extent_of(pane, &sight)), stage)
        .intersection(pane.area.grown(9.0));
    let [a, b, c, d] = area.corners();
    cased_line(figure, &[a, b, c, d, a], Ink::WHITE.pen(1.8));
    let is_explained = match &stage.aids.values {
        Some(values) => values.contains(&Quantity::Height),
        None => stage.aids.shows(Aid::Formulas) || stage.aids.shows(Aid::SideView),
    };
    if let Some(height) = sight.height
        && is_explained
        && stage.look.bare.is_none()
    {
        let pixels = pane.pixels_tall(Some(height)) * stage.look.pixel_size;
        let pixels = stage.tell(Secret::Height, pixels.round());
        let height = stage.tell(Secret::Height, height);
        // A step that names only some values has not taught the pixels.
        let words = match stage.aids.values {
            Some(_) => tr!("height {height}", height),
            None => tr!("height {height} ({pixels} px)", height, pixels),
        };
        figure.label(
            dvec2(x, area.max.y),
            DVec2::Y,
            palette.label(palette.height),
            words,
        );
    }
}
