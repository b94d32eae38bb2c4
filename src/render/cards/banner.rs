//! Words across the panes.

use crate::figure::{Align, Figure, Ink};
use crate::geometry::{DVec2, dvec2};
use crate::stage::{Stage, Theme};

/// In units.
const HALF_SIZE: DVec2 = dvec2(190.0, 62.0);

pub(super) fn figure(stage: &Stage) -> Option<Figure> {
    let banner = stage.banner.as_ref()?;
    let area = stage.layout.panes?;
    // In a narrow window it shrinks to fit.
    let unit = stage.look.unit.min(area.size().x / (2.1 * HALF_SIZE.x));
    let palette = Theme::Dark.palette();
    let half = HALF_SIZE * unit;
    let mut figure = Figure::new(area, unit);
    figure.block(area, Ink::BLACK.faded(0.35));
    figure.panel(
        [area.center() - half, area.center() + half],
        14.0,
        palette.card.faded(0.96),
    );
    figure.text(
        area.center() - DVec2::Y * 16.0 * unit,
        Align::Center,
        36.0,
        palette.ink_of(banner.tone),
        banner.heading,
    );
    figure.text(
        area.center() + DVec2::Y * 28.0 * unit,
        Align::Center,
        16.0,
        palette.text,
        &banner.detail,
    );
    Some(figure)
}
