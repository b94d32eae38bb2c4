//! The games' controls: the score, and the few things that a player can do.

use super::widgets::{self, button, dropdown_group, pause_button};
use crate::app::{Action, FileAction};
use crate::games::dark_maze::{Game, Outcome};
use crate::games::sentries::Aim;
use crate::scene::{Movement, Panes, Scene, State, View};
use crate::stage::Device;
use egui::{RichText, Ui};

/// What a player's four buttons take with their short names, in points.
const BUTTONS_WIDTH: f32 = 290.0;

/// In the dark maze this takes the place of the six controls.
pub(super) fn show(
    ui: &mut Ui,
    scene: &Scene,
    state: &State,
    is_paused: bool,
    actions: &mut Vec<Action>,
) {
    let play = &state.game.maze;
    let game = scene.pieces.game.unwrap_or_default();
    let level = game.level;
    let mut standing = Vec::new();
    if level > 0 {
        standing.push(tr!(
            "Level {level} of {levels}",
            level,
            levels = Game::LEVELS
        ));
    }
    standing.push(tr!("Score {score}", score = play.score));
    let count = play.flares_left(&scene.pieces);
    standing.push(tr!("Flares {count}", count));
    ui.horizontal_wrapped(|ui| {
        let is_small = super::Room::of(ui.ctx()).is_small();
        if is_small {
            for part in standing {
                ui.add(egui::Label::new(part).extend());
                ui.add_space(4.0);
            }
        } else {
            ui.label(RichText::new(standing.join("   ·   ")).size(17.0));
            ui.add_space(16.0);
        }
        // On an upright phone the buttons keep together, under the score.
        if ui.available_size_before_wrap().x < BUTTONS_WIDTH * widgets::scale_of(ui) {
            ui.end_row();
        }
        match play.outcome {
            Outcome::Playing => {
                let (torch, flare) = match (is_small, state.bodies[0].torch_off) {
                    (true, true) => (tr!("Torch on"), tr!("Flare")),
                    (true, false) => (tr!("Torch off"), tr!("Flare")),
                    (false, true) => (tr!("Light the torch"), tr!("Throw a flare")),
                    (false, false) => (tr!("Put the torch out"), tr!("Throw a flare")),
                };
                button(ui, torch, "L", Action::SwitchTorch, actions);
                button(ui, flare, "Space", Action::ThrowFlare, actions);
                pause_button(ui, is_paused, actions);
                button(ui, tr!("Restart"), "", Action::Restart, actions);
            }
            Outcome::Won if game.next_level().is_some() => {
                button(ui, tr!("Next level"), "Enter", FileAction::PlayOn, actions)
            }
            Outcome::Won => button(ui, tr!("Play again"), "Enter", FileAction::PlayOn, actions),
            Outcome::Lost => button(ui, tr!("Try again"), "Enter", FileAction::PlayOn, actions),
        }
        if scene.view.panes == Panes::Walk {
            return;
        }
        let mut view = scene.view;
        dropdown_group(ui, tr!("Show"), &mut view.panes);
        if view != scene.view {
            actions.push(Action::SetView(view));
        }
    });
}

/// Whether [`row`] has anything to show.
pub(super) fn has_row(scene: &Scene) -> bool {
    !scene.pieces.sentries.is_empty()
}

/// Among sentries this goes above the six controls.
pub(super) fn row(ui: &mut Ui, scene: &Scene, state: &State, actions: &mut Vec<Action>) {
    aim_switch(ui, scene, actions);
    let mut is_eight_way = scene.view.movement == Movement::EightWay;
    if ui
        .checkbox(&mut is_eight_way, tr!("Eight-way movement"))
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
    let hits = tr!("Hits taken: {count}", count = state.game.sentries.hits());
    ui.add(egui::Label::new(RichText::new(hits).weak()).extend());
}

pub(super) fn aim_switch(ui: &mut Ui, scene: &Scene, actions: &mut Vec<Action>) {
    let mut is_center = scene
        .pieces
        .sentries
        .iter()
        .all(|sentry| sentry.aim == Aim::Center);
    if ui
        .checkbox(&mut is_center, tr!("Centre ray only"))
        .changed()
    {
        actions.push(Action::SetAim(if is_center {
            Aim::Center
        } else {
            Aim::Corners
        }));
    }
}

/// What to do, if the scene is a game.
pub(super) fn hint(scene: &Scene, device: Device) -> Option<&'static str> {
    if scene.pieces.is_game() {
        Some(device.pick(
            tr!("Find the exit. Light wakes the creatures: walk in the dark, or lead them away with a flare."),
            tr!("Drag to walk. Find the exit. Light wakes the creatures: a flare leads them away."),
        ))
    } else if has_row(scene) {
        Some(device.pick(
            tr!("Move with the arrow keys, and stay out of the sentries' sight."),
            tr!("Drag the view to move, and stay out of the sentries' sight."),
        ))
    } else {
        None
    }
}
