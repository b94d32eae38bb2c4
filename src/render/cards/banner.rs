//! Words across the panes.

use crate::figure::{Align, Figure, Ink};
use crate::geometry::{DVec2, dvec2};
use crate::render::paragraph::Paragraph;
use crate::stage::{Stage, Theme};

/// In units, with one row each for the heading and the detail.
const HALF_SIZE: DVec2 = dvec2(190.0, 62.0);

pub(super) fn figure(stage: &Stage) -> Option<Figure> {
    let banner = stage.banner.as_ref()?;
    let area = stage.layout.panes?;
    let size = area.size() / stage.look.unit;
    let half_width = HALF_SIZE.x.min(size.x / 2.1);
    let room = dvec2(1.88 * half_width, (size.y - HALF_SIZE.y) / 2.0);
    let heading = Paragraph::fitted(banner.heading, 36.0, room);
    let detail = Paragraph::fitted(&banner.detail, 16.0, room);

    let palette = Theme::Dark.palette();
    let middle = size / 2.0;
    let half = dvec2(
        half_width,
        HALF_SIZE.y + (heading.extra_height() + detail.extra_height()) / 2.0,
    );
    let mut figure = Figure::local(area, stage.look.unit);
    figure.block([DVec2::ZERO, size], Ink::BLACK.faded(0.35));
    figure.panel(
        [middle - half, middle + half],
        14.0,
        palette.card.faded(0.96),
    );
    let above = middle - DVec2::Y * (16.0 + detail.extra_height() / 2.0);
    heading.draw(
        &mut figure,
        above,
        Align::Center,
        palette.ink_of(banner.tone),
    );
    let below = middle + DVec2::Y * (28.0 + heading.extra_height() / 2.0);
    detail.draw(&mut figure, below, Align::Center, palette.text);
    Some(figure)
}
