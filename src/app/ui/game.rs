//! The games' controls: the score and the few things that a player can do.

use super::widgets::{button, dropdown, group};
use crate::app::Action;
use crate::scene::{Aim, Game, Movement, Outcome, Scene, State, View};
use egui::{RichText, Ui};

/// In the dark maze this takes the place of the six controls.
pub(super) fn show(
    ui: &mut Ui,
    scene: &Scene,
    state: &State,
    is_paused: bool,
    actions: &mut Vec<Action>,
) {
    let level = scene.game.unwrap_or_default().level;
    let mut standing = format!(
        "Score {}   ·   Flares {}",
        state.score,
        state.flares_left(scene)
    );
    if level > 0 {
        standing = format!("Level {level} of {}   ·   {standing}", Game::LEVELS);
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(standing).size(17.0));
        ui.add_space(16.0);
        match state.outcome {
            Outcome::Playing => {
                let torch = if state.bodies[0].torch_off {
                    "Light the torch"
                } else {
                    "Put the torch out"
                };
                button(ui, torch, "L", Action::SwitchTorch, actions);
                button(ui, "Throw a flare", "Space", Action::ThrowFlare, actions);
                button(
                    ui,
                    if is_paused { "Go on" } else { "Pause" },
                    "K",
                    Action::TogglePause,
                    actions,
                );
                button(ui, "Restart", "", Action::Restart, actions);
            }
            Outcome::Won if (1..Game::LEVELS).contains(&level) => {
                button(ui, "Next level", "Enter", Action::PlayOn, actions)
            }
            Outcome::Won => button(ui, "Play again", "Enter", Action::PlayOn, actions),
            Outcome::Lost => button(ui, "Try again", "Enter", Action::PlayOn, actions),
        }
        group(ui, 180.0, |ui| {
            let mut view = scene.view;
            if dropdown(ui, "Show", &mut view.panes) {
                actions.push(Action::SetView(view));
            }
        });
    });
}

/// Whether [`row`] has anything to show.
pub(super) fn has_row(scene: &Scene) -> bool {
    !scene.sentries.is_empty()
}

/// Among sentries this goes above the six controls.
pub(super) fn row(ui: &mut Ui, scene: &Scene, state: &State, actions: &mut Vec<Action>) {
    aim_switch(ui, scene, actions);
    let mut is_eight_way = scene.view.movement == Movement::EightWay;
    if ui
        .checkbox(&mut is_eight_way, "Eight-way movement")
        .changed()
    {
        let movement = if is_eight_way {
            Movement::EightWay
        } else {
            Movement::Turn
        };
        actions.push(Action::SetView(View {
            movement,
            ..scene.view
        }));
    }
    let hits: u64 = state.bodies.iter().map(|body| u64::from(body.hits)).sum();
    ui.weak(format!("Hits taken: {hits}"));
}

pub(super) fn aim_switch(ui: &mut Ui, scene: &Scene, actions: &mut Vec<Action>) {
    let mut is_center = scene
        .sentries
        .iter()
        .all(|sentry| sentry.aim == Aim::Center);
    if ui.checkbox(&mut is_center, "Centre ray only").changed() {
        actions.push(Action::SetAim(if is_center {
            Aim::Center
        } else {
            Aim::Corners
        }));
    }
}

/// What to do, if the scene is a game.
pub(super) fn hint(scene: &Scene) -> Option<&'static str> {
    if scene.is_game() {
        Some(
            "Find the green exit. Light wakes the creatures: walk in the dark, or lure them off with a flare.",
        )
    } else if has_row(scene) {
        Some("Move with the arrow keys, and stay out of the sentries' sight.")
    } else {
        None
    }
}
