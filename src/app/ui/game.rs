//! What takes the six controls' place in a game: the score, and the few things a player can do.

use super::widgets::{dropdown, group};
use crate::app::{Action, App};
use crate::scene::{Game, Outcome};
use egui::{RichText, Ui};

impl App {
    pub(super) fn game(&mut self, ui: &mut Ui) {
        let (scene, state) = (self.session.scene(), &self.session.state);
        let (level, outcome, mut view) = (
            scene.game.map_or(0, |game| game.level),
            state.outcome,
            scene.view,
        );
        let level_words = if level > 0 {
            format!("Level {level} of {}   ·   ", Game::LEVELS)
        } else {
            String::new()
        };
        let standing = format!(
            "{level_words}Score {}   ·   Flares {}",
            state.score,
            state.flares_left(scene)
        );
        let torch = if state.bodies[0].torch_off {
            "Light the torch"
        } else {
            "Put the torch out"
        };
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(standing).size(17.0));
            ui.add_space(16.0);
            match outcome {
                Outcome::Playing => {
                    self.button(ui, torch, "L", Action::SwitchTorch);
                    self.button(ui, "Throw a flare", "Space", Action::ThrowFlare);
                    self.button(
                        ui,
                        if self.is_paused { "Go on" } else { "Pause" },
                        "K",
                        Action::TogglePause,
                    );
                    self.button(ui, "Restart", "", Action::Restart);
                }
                Outcome::Won if (1..Game::LEVELS).contains(&level) => {
                    self.button(ui, "Next level", "Enter", Action::PlayOn)
                }
                Outcome::Won => self.button(ui, "Play again", "Enter", Action::PlayOn),
                Outcome::Lost => self.button(ui, "Try again", "Enter", Action::PlayOn),
            }
            let before = view;
            group(ui, 180.0, |ui| dropdown(ui, "Show", &mut view.panes));
            if view != before {
                self.act(Action::SetView(view));
            }
        });
    }
}
