//! Shares a picture's area among the map, the views and the cards.

use super::Look;
use super::shelf::{CardShelf, Deck};
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::scene::Panes;

/// The axes, as places in a vector.
const X: usize = 0;
const Y: usize = 1;

/// The side of a small map in the view's corner, as a share of the view's shorter side.
const INSET_SHARE: f64 = 0.28;

/// On an upright phone a pane has at least this share of its width as its height. Where the cards
/// leave too little for two such strips, the panes stand side by side.
const LOWEST_STRIP: f64 = 0.29;

/// What is to be laid out.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    pub panes: Panes,
    /// The map's share of the panes.
    pub split: f64,
    pub views: usize,
    pub cards: Deck,
}

/// Where everything goes, in whole pixels.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub map: Option<Bounds>,
    /// The gap between the map and the views, which can be dragged.
    pub divider: Option<Bounds>,
    /// Whether the map is above the views, as on a tall screen.
    pub is_stacked: bool,
    /// Whether the map is a small one that lies over the view.
    pub is_inset: bool,
    /// The map, the divider and the views together.
    pub panes: Option<Bounds>,
    pub(crate) views: Vec<Bounds>,
    pub cards: Vec<Bounds>,
    /// Where the cards are, if they take turns.
    pub shelf: Option<Bounds>,
    /// How many cards come before those that are showing, and how many there are in all.
    pub(crate) first_card: usize,
    pub(crate) card_count: usize,
    /// The pixels in one unit of a card.
    pub card_unit: f64,
    /// All that is neither a pane nor a card.
    pub(crate) gaps: Vec<Bounds>,
}

/// Cuts `area` across `axis` at `share`: the first part, a gap, and the second part.
fn cut(area: Bounds, axis: usize, share: f64, gap: f64) -> [Bounds; 3] {
    let gap = gap.min(area.size()[axis]);
    let at = area.min[axis] + ((area.size()[axis] - gap) * share).round();
    let mut parts = [area; 3];
    parts[0].max[axis] = at;
    parts[1].min[axis] = at;
    parts[1].max[axis] = at + gap;
    parts[2].min[axis] = at + gap;
    parts
}

impl Layout {
    /// Every rectangle in it.
    pub(super) fn areas(&mut self) -> impl Iterator<Item = &mut Bounds> {
        let single = [
            &mut self.map,
            &mut self.divider,
            &mut self.panes,
            &mut self.shelf,
        ];
        let lists = [&mut self.views, &mut self.cards, &mut self.gaps];
        single
            .into_iter()
            .flatten()
            .chain(lists.into_iter().flatten())
    }

    pub(super) fn new(look: &Look, contents: Contents) -> Self {
        let Contents {
            panes,
            mut split,
            views,
            cards,
        } = contents;
        let mut area = look.area;
        let unit = look.unit;
        let is_lesson = look.lesson_cards_px.is_some();
        let gap = (2.0 * unit).round().max(1.0) * 2.0;
        let mut layout = Self {
            is_stacked: area.size().y > 1.1 * area.size().x,
            ..Self::default()
        };
        // A lesson's words may have taken the lower part of the screen.
        let is_upright_phone = look.is_phone && area.size().y > 0.8 * area.size().x;
        // One card would leave most of a shelf empty, so it goes under the view if that is wide enough.
        let is_tucked = cards.count == 1
            && !is_lesson
            && !look.is_phone
            && panes == Panes::Both
            && !layout.is_stacked
            && area.size().x * (1.0 - split) >= 0.75 * cards.size.x * unit;
        if cards.count > 0 && !is_tucked {
            area = layout.place_cards(area, look, cards);
        }
        let lowest_strip = LOWEST_STRIP * area.size().x;
        if is_upright_phone {
            let least_share = lowest_strip / (area.size().y - gap).max(1.0);
            layout.is_stacked = least_share <= 0.5;
            if layout.is_stacked {
                split = split.clamp(least_share, 1.0 - least_share);
            }
        }
        layout.panes = Some(area);
        match panes {
            Panes::Map => layout.map = Some(area),
            Panes::View => layout.views.push(area),
            Panes::Walk => {
                let side = (INSET_SHARE * area.size().min_element()).round();
                let margin = (side / 16.0).round();
                let corner = dvec2(area.max.x - margin - side, area.min.y + margin);
                layout.map = Some(Bounds::from_size(corner, DVec2::splat(side)));
                layout.is_inset = true;
                layout.views.push(area);
            }
            Panes::Both => {
                let axis = if layout.is_stacked { Y } else { X };
                let [map, divider, view] = cut(area, axis, split.clamp(0.1, 0.9), gap);
                let view = if is_tucked {
                    layout.place_cards(view, look, cards)
                } else {
                    view
                };
                layout.map = Some(map);
                layout.divider = Some(divider);
                layout.views = vec![view];
                layout.gaps.push(divider);
            }
        }
        if views == 2
            && let Some(&both) = layout.views.first()
        {
            let is_wide = both.size().x >= 2.0 * both.size().y;
            let is_too_low =
                is_upright_phone && layout.is_stacked && both.size().y < 2.0 * lowest_strip + gap;
            let axis = if is_wide || is_too_low { X } else { Y };
            let [first, between, second] = cut(both, axis, 0.5, gap);
            layout.views = vec![first, second];
            layout.gaps.push(between);
        }
        layout
    }

    /// Whether `pixel` is on the map or on a view.
    pub fn is_on_a_pane(&self, pixel: DVec2) -> bool {
        self.map
            .iter()
            .chain(&self.views)
            .any(|pane| pane.contains(pixel))
    }

    /// Returns what the cards leave of `area`.
    fn place_cards(&mut self, area: Bounds, look: &Look, cards: Deck) -> Bounds {
        let shelf = CardShelf::new(area, look, cards);
        let [panes, for_cards] = shelf.cut_from(area, cards.size);
        let turns = cards.count.div_ceil(shelf.places());
        self.card_unit = shelf.unit;
        self.card_count = cards.count;
        self.first_card = look.card_turn.unwrap_or(0) % turns * shelf.places();
        if turns > 1 {
            self.shelf = Some(for_cards);
        }
        let showing = shelf.places().min(cards.count - self.first_card);
        for number in 0..showing {
            self.cards.push(shelf.place(for_cards, number));
        }
        self.gaps.push(for_cards);
        panes
    }
}
