//! A question's figures, in their sizes on paper: the panes, and a card or two.

use crate::figure::Svg;
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::lessons::worksheet::Printed;
use crate::render::cards;
use crate::render::export::Moment;
use crate::scene::{Aid, Panes, Secret};
use crate::stage::{Card, Look, Stage, Theme};
use std::io;

/// Figures are drawn at twice their size, so that light and textures print sharply.
const UNIT: f64 = 2.0;
const PIXELS_PER_MM: f64 = 9.5;
/// In pixels. Two panes are narrower where they share their row with a card.
const ONE_PANE: u32 = 800;
const TWO_PANES: u32 = 1120;
const TWO_PANES_BY_A_CARD: u32 = 900;
/// Two views stand side by side: one over the other, each would be too low for a near wall.
const THREE_PANES: u32 = 1720;
const HEIGHT: u32 = 460;
/// The map's share of two panes.
const SPLIT: f64 = 0.6;
/// The pixels in one unit of a card, which is as wide as one pane.
const CARD_UNIT: f64 = 2.15;
/// Round a ray's triangle, for its labels, as a share of the ray's length.
const MARGIN: f64 = 0.08;

fn printed(svg: Svg, [width, height]: [u32; 2]) -> Printed {
    let size = dvec2(width.into(), height.into()) / PIXELS_PER_MM;
    Printed { svg, size }
}

/// The panes alone: each card gets a figure of its own.
pub(super) fn look() -> Look {
    Look {
        unit: UNIT,
        theme: Theme::Light,
        is_on_paper: true,
        lesson_cards_px: Some(0.0),
        ..Look::of_size(TWO_PANES, HEIGHT)
    }
}

pub(super) fn panes_and_cards(moment: Moment) -> io::Result<Vec<Printed>> {
    let mut stage = moment.stage();
    let cards = stage.cards.clone();
    // For a ray straight ahead, the side view says all that the map would.
    let is_straight = stage
        .pinned()
        .is_some_and(|(_, column)| column.angle == 0.0);
    let mut figures = Vec::new();
    if !(is_straight && cards == [Card::SideView] && stage.hides(Secret::View)) {
        figures.push(panes(moment, &stage)?);
    }
    stage.layout.card_unit = CARD_UNIT;
    for card in cards {
        let height = (CARD_UNIT * Card::size_for(&[card], &stage.aids).y).ceil() as u32;
        let area = Bounds::from_size(DVec2::ZERO, dvec2(ONE_PANE.into(), height.into()));
        let mut svg = Svg::for_a_page(ONE_PANE, height);
        svg.figure(&cards::figure_of(&stage, card, area));
        figures.push(printed(svg, [ONE_PANE, height]));
    }
    Ok(figures)
}

/// `stage` is that of `moment`.
pub(super) fn panes(mut moment: Moment, stage: &Stage) -> io::Result<Printed> {
    // A hidden view is not drawn at all, so nothing of it lies under a cover.
    if stage.hides(Secret::View) {
        moment.world.edit(|scene| scene.view.panes = Panes::Map);
    }
    let width = match moment.world.scene().view.panes {
        Panes::Map => ONE_PANE,
        _ if stage.views.len() > 1 => THREE_PANES,
        Panes::Both if stage.cards.is_empty() => TWO_PANES,
        Panes::Both => TWO_PANES_BY_A_CARD,
        Panes::View | Panes::Walk => ONE_PANE,
    };
    moment.look.area = Look::of_size(width, HEIGHT).area;
    // A map is what pupils work from, unless they are to compare two views.
    moment.aids.split = if stage.views.len() == 1 { SPLIT } else { 0.3 };
    moment.aids.frame = moment.aids.frame.or(round_the_triangle(stage));
    let svg = moment.drawn_on(Svg::for_a_page(width, HEIGHT))?;
    Ok(printed(svg, [width, HEIGHT]))
}

/// On paper nobody can zoom in, and in a whole room a ray's triangle would be tiny.
fn round_the_triangle(stage: &Stage) -> Option<[DVec2; 2]> {
    let needs_the_room = stage.aids.shows(Aid::Line) || stage.hides(Secret::Rays);
    if !stage.aids.shows(Aid::Triangle) || needs_the_room {
        return None;
    }
    let (_, column) = stage.pinned()?;
    let distance = stage.readings().distance?;
    let eye = stage.cast().pose.position;
    let ray = column.direction * distance;
    let ahead = DVec2::from_angle(-column.angle).rotate(ray) * column.angle.cos();
    let triangle = Bounds::between(eye, eye + ray).union(Bounds::between(eye, eye + ahead));
    let frame = triangle.grown(MARGIN * distance);
    Some([frame.min, frame.max])
}
