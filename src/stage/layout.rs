//! Shares a picture's area among the map, the views and the cards.

use crate::geometry::{Bounds, DVec2, dvec2};
use crate::scene::Panes;

/// The least size of a card, in units.
const CARD: DVec2 = DVec2::new(330.0, 184.0);

/// The axes, as places in a vector.
const X: usize = 0;
const Y: usize = 1;

/// The most of the picture's height that the cards take.
const CARDS_SHARE: f64 = 0.48;
/// Another row of cards must make them at least this many times as large.
const WORTH_A_ROW: f64 = 1.15;

/// The side of a small map in the view's corner, as a share of the view's shorter side.
const INSET_SHARE: f64 = 0.28;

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
    pub(crate) cards: Vec<Bounds>,
    /// The pixels in one unit of a card.
    pub(crate) card_unit: f64,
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
    pub(super) fn new(
        mut area: Bounds,
        unit: f64,
        panes: Panes,
        split: f64,
        views: usize,
        cards: usize,
    ) -> Self {
        let gap = (2.0 * unit).round().max(1.0) * 2.0;
        let mut layout = Self {
            is_stacked: area.size().y > 1.1 * area.size().x,
            ..Self::default()
        };
        // One card would leave most of a shelf empty, so it goes under the view if that is wide enough.
        let is_tucked = cards == 1
            && panes == Panes::Both
            && !layout.is_stacked
            && area.size().x * (1.0 - split) >= 0.75 * CARD.x * unit;
        if cards > 0 && !is_tucked {
            area = layout.place_cards(area, unit, cards);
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
                    layout.place_cards(view, unit, 1)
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
            let axis = if is_wide { X } else { Y };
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

    /// Puts the cards along the bottom, in the number of rows that keeps them largest.
    fn place_cards(&mut self, area: Bounds, unit: f64, count: usize) -> Bounds {
        let room = area.size() * dvec2(1.0, CARDS_SHARE);
        let unit_that_fits = |rows: usize| {
            let needed = CARD * dvec2(count.div_ceil(rows) as f64, rows as f64);
            (room / needed).min_element().min(unit)
        };
        let mut rows = 1;
        for more in 2..=count {
            if unit_that_fits(more) > WORTH_A_ROW * unit_that_fits(rows) {
                rows = more;
            }
        }
        self.card_unit = unit_that_fits(rows);
        let shelf_height = CARD.y * self.card_unit * rows as f64;
        let [panes, _, shelf] = cut(area, Y, 1.0 - shelf_height / area.size().y.max(1.0), 0.0);
        let across = count.div_ceil(rows);
        let size = shelf.size() / dvec2(across as f64, rows as f64);
        let corner = |column: usize, row: usize| {
            (shelf.min + size * dvec2(column as f64, row as f64)).round()
        };
        for i in 0..count {
            let column = i % across;
            let row = i / across;
            self.cards.push(Bounds::between(
                corner(column, row),
                corner(column + 1, row + 1),
            ));
        }
        self.gaps.push(shelf);
        panes
    }
}
