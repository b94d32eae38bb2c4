//! The cards under the panes, which work through the numbers; and the banners over them.

mod area;
mod banner;
mod crossing;
mod formulas;
mod grid_walk;
mod level_view;
mod notice;
mod pieces;
mod pixel;
mod plot;
mod search;
mod side_view;
mod sweep;
mod texture;

use super::sum::Sum;
use crate::figure::{Align, Figure, Ink, text_width};
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::scene::Secret;
use crate::stage::{Card, Palette, Stage};

/// A number for a sum, or the "?" in its place while it is hidden.
fn told(stage: &Stage, secret: Secret, number: f64) -> Sum {
    Sum::printed(stage.tell(secret, number))
}

/// The same for a number that has no name of its own.
fn result(stage: &Stage, number: f64) -> Sum {
    Sum::printed(stage.tell_result(number))
}

/// A card that is being written. Its positions are units from its top left corner.
struct Sheet<'a> {
    stage: &'a Stage,
    palette: Palette,
    figure: Figure,
    size: DVec2,
}

/// The margin of a card's text.
const LEFT: f64 = 16.0;
/// With no more pixels than this to a unit, nobody could read a card.
const SMALLEST_UNIT: f64 = 0.2;

impl Sheet<'_> {
    /// Text that is made smaller if it would run off the card.
    fn text(&mut self, x: f64, y: f64, size: f64, ink: Ink, words: impl Into<String>) {
        let words = words.into();
        let room = self.size.x - LEFT - x;
        let size = size * (room / text_width(&words, size)).min(1.0);
        // Half sizes only, so that there are few different glyphs to draw.
        let size = (size * 2.0).floor() / 2.0;
        self.figure.text(dvec2(x, y), Align::Left, size, ink, words);
    }

    fn title(&mut self, words: impl Into<String>) {
        self.text(LEFT, 22.0, 14.5, self.palette.text, words);
    }

    /// Line `row` of six.
    fn line(&mut self, row: usize, ink: Ink, words: impl Into<String>) {
        self.text(LEFT, 48.0 + 22.5 * row as f64, 14.0, ink, words);
    }
}

/// The gaps between the panes, the cards, and any banner.
pub(super) fn figures(stage: &Stage) -> impl Iterator<Item = Figure> {
    let layout = &stage.layout;
    let mut figures = vec![gaps(stage)];
    if layout.card_unit > SMALLEST_UNIT {
        for (&card, &area) in stage.cards.iter().zip(&layout.cards) {
            figures.push(figure_of(stage, card, area));
        }
    }
    figures.extend(turn_line(stage));
    figures.extend(notice::figure(stage));
    figures.extend(banner::figure(stage));
    figures.into_iter()
}

/// Under cards that take turns: which are showing, and how to see the others.
fn turn_line(stage: &Stage) -> Option<Figure> {
    let layout = &stage.layout;
    let shelf = layout.shelf?;
    let first = layout.first_card + 1;
    let last = layout.first_card + layout.cards.len();
    let count = layout.card_count;
    let which = if first == last {
        tr!("Card {number} of {count}.", number = first, count)
    } else {
        tr!("Cards {first} to {last} of {count}.", first, last, count)
    };
    let how = stage
        .look
        .device
        .pick(tr!("Click for the next."), tr!("Tap for the next."));
    let words = format!("{which} {how}");
    let middle = dvec2(shelf.center().x, shelf.max.y - 10.0 * layout.card_unit);
    let mut figure = Figure::new(shelf, layout.card_unit);
    figure.text(middle, Align::Center, 14.0, stage.palette.accent, words);
    Some(figure)
}

/// The gaps, with a grip on the divider where that can be dragged.
fn gaps(stage: &Stage) -> Figure {
    let layout = &stage.layout;
    let mut figure = Figure::new(stage.look.area, stage.look.unit);
    for &gap in &layout.gaps {
        figure.block(gap, stage.palette.chrome);
    }
    if let Some(divider) = layout.divider
        && stage.look.is_live
    {
        let grip = if layout.is_stacked {
            dvec2(36.0, 2.0)
        } else {
            dvec2(2.0, 36.0)
        };
        let half = grip * stage.look.unit / 2.0;
        figure.block(
            [divider.center() - half, divider.center() + half],
            stage.palette.faint,
        );
    }
    figure
}

pub(super) fn figure_of(stage: &Stage, card: Card, area: Bounds) -> Figure {
    let unit = stage.layout.card_unit;
    let mut sheet = Sheet {
        stage,
        palette: stage.palette,
        figure: Figure::local(area, unit),
        size: area.size() / unit,
    };
    let paper = [dvec2(2.0, 4.0), sheet.size - dvec2(2.0, 0.0)];
    sheet.figure.block(paper, stage.palette.card);
    match (card, stage.pick()) {
        (Card::Plot, _) => plot::draw(&mut sheet),
        (Card::Area, _) => area::draw(&mut sheet),
        (_, None) => {}
        (Card::Sweep, Some(pick)) => sweep::draw(&mut sheet, pick.ray, &pick.column),
        (Card::Formulas, Some(pick)) => pixel::draw(&mut sheet, pick),
        (Card::SideView, Some(pick)) => pieces::draw(&mut sheet, pick),
        (Card::Texture, Some(pick)) => texture::draw(&mut sheet, pick),
        (Card::Candidates, Some(_)) => search::nearest(&mut sheet),
        (Card::Crossing, Some(pick)) => crossing::draw(&mut sheet, &pick.column),
        (Card::Boxes, Some(_)) => search::savings(&mut sheet),
        (Card::GridWalk, Some(pick)) => grid_walk::draw(&mut sheet, &pick.column),
    }
    sheet.figure
}
