//! The cards under the panes, which work through the numbers; and the banners over them.

mod banner;
mod crossing;
mod formulas;
mod notice;
mod plot;
mod search;
mod side_view;
mod steps;

pub(super) use search::candidates;
pub(super) use steps::walk_so_far;

use super::sum::Sum;
use super::{Palette, Stage};
use crate::figure::{Align, Figure, Ink, text_width};
use crate::geometry::{DVec2, dvec2};
use crate::scene::{Aid, Aids, Secret};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Card {
    Sweep,
    Formulas,
    SideView,
    Candidates,
    Crossing,
    Boxes,
    GridWalk,
    Plot,
    Area,
}

impl Card {
    pub fn wanted(aids: &Aids) -> Vec<Self> {
        let about_a_ray = |aid| (aids.pin.is_some() || aids.sweep.is_some()) && aids.shows(aid);
        let all = [
            (Self::Sweep, aids.sweep.is_some()),
            (
                Self::Formulas,
                about_a_ray(Aid::Formulas) && aids.sweep.is_none(),
            ),
            (Self::SideView, about_a_ray(Aid::SideView)),
            (Self::Candidates, about_a_ray(Aid::Candidates)),
            (Self::Crossing, about_a_ray(Aid::Candidates)),
            (Self::Boxes, about_a_ray(Aid::Boxes)),
            (Self::GridWalk, about_a_ray(Aid::Dda)),
            (Self::Plot, aids.shows(Aid::Plot)),
            (Self::Area, aids.shows(Aid::Area)),
        ];
        all.into_iter()
            .filter_map(|(card, is_wanted)| is_wanted.then_some(card))
            .collect()
    }
}

/// A number for a sum, or the "?" in its place while it is hidden.
fn told(stage: &Stage, secret: Secret, number: f64) -> Sum {
    Sum::printed(stage.tell(secret, number))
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

impl Sheet<'_> {
    /// Text that is made smaller if it would run off the card.
    fn text(&mut self, x: f64, y: f64, size: f64, ink: Ink, words: impl Into<String>) {
        let words = words.into();
        let size = size * ((self.size.x - LEFT - x) / text_width(&words, size)).min(1.0);
        self.figure.text(
            dvec2(x, y),
            Align::Left,
            (size * 2.0).floor() / 2.0,
            ink,
            words,
        );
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
    let palette = stage.palette;
    let mut gaps = Figure::new(stage.look.area, stage.look.unit);
    layout
        .gaps
        .iter()
        .for_each(|&gap| gaps.block(gap, palette.chrome));
    if let Some(divider) = layout.divider.filter(|_| stage.look.is_live) {
        let half = if layout.is_stacked {
            dvec2(18.0, 1.0)
        } else {
            dvec2(1.0, 18.0)
        } * stage.look.unit;
        gaps.block(
            [divider.center() - half, divider.center() + half],
            palette.faint,
        );
    }
    let cards = stage
        .cards
        .iter()
        .zip(&layout.cards)
        .filter(|_| layout.card_unit > 0.2)
        .map(move |(&card, &area)| {
            let mut sheet = Sheet {
                stage,
                palette,
                figure: Figure::local(area, layout.card_unit),
                size: area.size() / layout.card_unit,
            };
            sheet.figure.block(
                [dvec2(2.0, 4.0), sheet.size - dvec2(2.0, 0.0)],
                palette.card,
            );
            match (card, stage.pinned()) {
                (Card::Plot, _) => plot::depths(&mut sheet),
                (Card::Area, _) => plot::areas(&mut sheet),
                (_, None) => {}
                (Card::Sweep, Some((ray, column))) => steps::sweep(&mut sheet, ray, column),
                (Card::Formulas, Some((ray, column))) => formulas::draw(&mut sheet, ray, column),
                (Card::SideView, Some((_, column))) => side_view::draw(&mut sheet, column),
                (Card::Candidates, Some((_, column))) => search::nearest(&mut sheet, column),
                (Card::Crossing, Some((_, column))) => crossing::draw(&mut sheet, column),
                (Card::Boxes, Some((_, column))) => search::savings(&mut sheet, column),
                (Card::GridWalk, Some((_, column))) => steps::grid(&mut sheet, column),
            }
            sheet.figure
        });
    std::iter::once(gaps)
        .chain(cards)
        .chain(notice::figure(stage))
        .chain(banner::figure(stage))
}
