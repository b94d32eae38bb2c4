//! The word across the panes when a game is won, lost or paused.

use crate::figure::{Align, Figure, Ink};
use crate::geometry::{DVec2, dvec2};
use crate::render::{Stage, Theme};
use crate::scene::{Game, Outcome};

pub(super) fn figure(stage: &Stage) -> Option<Figure> {
    let (palette, score) = (Theme::Dark.palette(), stage.state.score);
    let is_last_level = stage
        .scene()
        .game
        .is_some_and(|game| game.level == Game::LEVELS);
    let (ink, word, line) = match stage.state.outcome {
        Outcome::Won if is_last_level => (
            palette.height,
            "You are free!",
            format!("All {} levels, with {score} points", Game::LEVELS),
        ),
        Outcome::Won => (palette.height, "You escaped!", format!("{score} points")),
        Outcome::Lost => (
            palette.danger,
            "Caught!",
            "Light wakes them. Try the dark, or a flare.".into(),
        ),
        Outcome::Playing if stage.look.is_paused && stage.scene().is_game() => {
            (palette.text, "Paused", "Press K to go on".into())
        }
        Outcome::Playing => return None,
    };
    let (area, unit) = (
        stage
            .layout
            .panes
            .filter(|_| stage.look.bare.is_none() && !stage.look.is_editing)?,
        stage.look.unit,
    );
    let (mut figure, half) = (Figure::new(area, unit), dvec2(190.0, 62.0) * unit);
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
        ink,
        word,
    );
    figure.text(
        area.center() + DVec2::Y * 28.0 * unit,
        Align::Center,
        16.0,
        palette.text,
        line,
    );
    Some(figure)
}
