//! The bottom line: a job's progress, a message, or a hint on what to do.

use crate::app::{App, Effect, Tool};
use egui::{Label, ProgressBar, RichText, Ui};

/// Seconds after which good news gives way to the hint, once something else redraws the window.
const NEWS_SECONDS: f64 = 8.0;

impl App {
    pub(super) fn status(&mut self, ui: &mut Ui) {
        self.message
            .take_if(|message| !message.is_error && self.now - message.since > NEWS_SECONDS);
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().button_padding.y = 1.0;
        ui.horizontal(|ui| {
            if let Some(job) = &self.files.job {
                ui.label(job.label);
                match job.done {
                    Some(done) => ui.add(
                        ProgressBar::new(done)
                            .desired_width(220.0)
                            .desired_height(12.0),
                    ),
                    None => ui.spinner(),
                };
                if ui.button("Cancel").clicked() {
                    self.effects.push(Effect::CancelJobs);
                    self.say("Cancelled.");
                }
                return;
            }
            if self
                .message
                .as_ref()
                .is_some_and(|message| message.is_error)
                && ui.button("OK").clicked()
            {
                self.message = None;
            }
            let remark = self
                .stage
                .as_ref()
                .and_then(|stage| stage.cast().lens.remark())
                .filter(|_| {
                    self.editor.is_none()
                        && !self.session.has_secret()
                        && self.session.scene().view.panes != crate::scene::Panes::Map
                });
            let text = match (&self.message, remark) {
                (Some(message), _) if message.is_error => {
                    RichText::new(&message.text).color(ui.visuals().error_fg_color)
                }
                (Some(message), _) => RichText::new(&message.text),
                _ if self.is_paused => {
                    RichText::new("Paused. Press K to go on.").color(ui.visuals().warn_fg_color)
                }
                (None, Some(remark)) => RichText::new(remark).color(ui.visuals().warn_fg_color),
                (None, None) => RichText::new(self.hint()).weak(),
            };
            ui.add(Label::new(text.size(13.5)).wrap());
        });
    }

    fn hint(&self) -> &'static str {
        let (scene, aids) = (self.session.scene(), &self.session.aids);
        match self.editor.as_ref().map(|editor| editor.tool) {
            Some(Tool::Select) => {
                "Click to select, and again for one wall of a chain. Drag it, or a handle. Delete removes it."
            }
            Some(Tool::Wall) => {
                "Click each corner. End on the first corner, or with a double click or Esc."
            }
            Some(Tool::Box) => "Drag from one corner to the opposite one.",
            Some(Tool::Circle) => "Drag from the centre to the rim.",
            Some(Tool::Light) => {
                "Click for a lamp, or drag to aim a spot light. A scene with lights is dark elsewhere."
            }
            Some(_) => "Click to place it, or drag to place and aim it.",
            None if self.session.lesson().is_some() => {
                "Page Down goes on and Page Up goes back. The arrow keys move the particle."
            }
            None if scene.is_game() => {
                "Find the green exit. Light wakes the creatures: walk in the dark, or lure them off with a flare."
            }
            None if aids.sweep.is_some() => {
                "Space plays and pauses. The comma and period keys step back and on."
            }
            None if aids.pin.is_some() => {
                "The comma and period keys step from ray to ray. Esc lets go."
            }
            None if !scene.sentries.is_empty() => {
                "Move with the arrow keys, and stay out of the sentries' sight."
            }
            None if scene.particles.len() > 1 => {
                "The arrow keys drive one particle, and W A S D the other."
            }
            None if scene.lights.iter().any(|light| light.follows_mouse) => {
                "Move the mouse over the map to carry the light."
            }
            None => {
                "Arrow keys to walk and turn. Drag on the map to move. Click a column to see why it is that tall."
            }
        }
    }
}
