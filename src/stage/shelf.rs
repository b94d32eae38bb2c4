//! Finds the cards a place: all of them under the panes, or on a small screen a few at a time.

use super::Look;
use crate::geometry::{Bounds, DVec2, dvec2};

/// The most of the picture's height, or width, that the cards take.
const CARDS_SHARE: f64 = 0.48;
/// Another row of cards must make them at least this many times as large.
const WORTH_A_ROW: f64 = 1.15;
/// At this share of its full size, a card's letters are 12 units tall, and can still be read.
const LEGIBLE: f64 = 0.86;
/// The height of the line under cards that take turns, in a card's units.
const FOOT: f64 = 20.0;

/// The cards that need a place.
#[derive(Clone, Copy)]
pub(super) struct Deck {
    pub count: usize,
    /// The least size of each, in units.
    pub size: DVec2,
}

/// Rows of cards along one edge of the picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct CardShelf {
    /// The pixels in one unit of a card.
    pub unit: f64,
    across: usize,
    rows: usize,
    /// Whether it is along the right edge, and not the bottom.
    is_beside: bool,
    /// In a card's units.
    foot: f64,
}

impl CardShelf {
    pub fn new(area: Bounds, look: &Look, cards: Deck) -> Self {
        let whole = Self::for_all(area, look, cards);
        let legible = LEGIBLE * look.unit;
        if look.card_turn.is_none() || whole.unit >= legible {
            return whole;
        }
        let below = Self::for_some(area.size(), legible, cards, false);
        let beside = Self::for_some(area.size(), legible, cards, true);
        let is_low = area.size().x > 2.0 * area.size().y;
        let some = if beside.unit > below.unit || (beside.unit == below.unit && is_low) {
            beside
        } else {
            below
        };
        if some.unit > whole.unit { some } else { whole }
    }

    /// Along the bottom, in the number of rows that keeps the cards largest.
    fn for_all(area: Bounds, look: &Look, cards: Deck) -> Self {
        let count = cards.count;
        let mut room = area.size() * dvec2(1.0, CARDS_SHARE);
        room.y = room.y.min(look.lesson_cards_px.unwrap_or(f64::INFINITY));
        let unit_that_fits = |rows: usize| {
            let needed = cards.size * dvec2(count.div_ceil(rows) as f64, rows as f64);
            (room / needed).min_element().min(look.unit)
        };
        let mut rows = 1;
        for more in 2..=count {
            if unit_that_fits(more) > WORTH_A_ROW * unit_that_fits(rows) {
                rows = more;
            }
        }
        Self {
            unit: unit_that_fits(rows),
            across: count.div_ceil(rows),
            rows,
            is_beside: false,
            foot: 0.0,
        }
    }

    /// One row or one column, of as many cards as fit with this `unit`, or else of one smaller card.
    fn for_some(size: DVec2, unit: f64, cards: Deck, is_beside: bool) -> Self {
        let room = if is_beside {
            size * dvec2(CARDS_SHARE, 1.0)
        } else {
            size * dvec2(1.0, CARDS_SHARE)
        };
        let fitting = room / (unit * (cards.size + DVec2::Y * FOOT));
        let along = if is_beside { fitting.y } else { fitting.x };
        let count = (along as usize).clamp(1, cards.count);
        let foot = if count < cards.count { FOOT } else { 0.0 };
        let one_card = cards.size + DVec2::Y * foot;
        Self {
            unit: (room / one_card).min_element().min(unit),
            across: if is_beside { 1 } else { count },
            rows: if is_beside { count } else { 1 },
            is_beside,
            foot,
        }
    }

    /// How many cards it holds at a time.
    pub fn places(self) -> usize {
        self.across * self.rows
    }

    /// Parts `area` into what is left for the panes, and the shelf.
    pub fn cut_from(self, area: Bounds, card_size: DVec2) -> [Bounds; 2] {
        let mut panes = area;
        let mut shelf = area;
        if self.is_beside {
            panes.max.x = (area.max.x - card_size.x * self.unit).round();
            shelf.min.x = panes.max.x;
        } else {
            let height = (card_size.y * self.rows as f64 + self.foot) * self.unit;
            panes.max.y = (area.max.y - height).round();
            shelf.min.y = panes.max.y;
        }
        [panes, shelf]
    }

    /// Where the card with this number goes in `shelf`.
    pub fn place(self, shelf: Bounds, number: usize) -> Bounds {
        let room = shelf.size() - DVec2::Y * self.foot * self.unit;
        let size = room / dvec2(self.across as f64, self.rows as f64);
        let corner = |column: usize, row: usize| {
            (shelf.min + size * dvec2(column as f64, row as f64)).round()
        };
        let column = number % self.across;
        let row = number / self.across;
        Bounds::between(corner(column, row), corner(column + 1, row + 1))
    }
}
