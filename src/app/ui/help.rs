//! The list of keys.

use super::widgets::command;
use crate::app::{Action, App};
use egui::{Grid, Ui};

/// `^` stands for the Ctrl or Cmd key.
const KEYS: [(&str, &[(&str, &str)]); 4] = [
    (
        "Moving",
        &[
            ("↑ ↓  or  W S", "Walk"),
            ("← →", "Turn"),
            ("A D", "Step sideways"),
            ("Drag the map", "Put the particle there"),
            ("Drag the view", "Walk and turn"),
        ],
    ),
    (
        "Looking",
        &[
            ("F", "Fisheye"),
            ("Click", "Pin a ray"),
            ("Comma, period", "The ray before, or after"),
            ("Wheel,  +  −", "Zoom the map"),
            ("Right drag", "Pan the map"),
            ("0", "Fit the map"),
            ("Page Down, Up", "Through a lesson"),
        ],
    ),
    (
        "Scenes",
        &[
            ("R", "New walls"),
            ("P", "Screenshot"),
            ("E", "Editor"),
            ("Enter", "Edit at the particle"),
            ("^Z,  ^Y", "Undo, redo"),
            ("^O,  ^S", "Open, save"),
            ("^V", "Open a copied link"),
        ],
    ),
    (
        "More",
        &[
            ("L,  Space", "Torch, flare"),
            ("K", "Pause"),
            ("F11", "Full screen"),
            ("Tab,  Esc", "To the controls, and back"),
        ],
    ),
];

impl App {
    pub(super) fn help(&mut self, ui: &mut Ui) {
        self.side_heading(ui, "Keys", Action::ToggleHelp);
        Grid::new("keys")
            .spacing([14.0, 1.0])
            .min_row_height(19.0)
            .show(ui, |ui| {
                for (heading, keys) in KEYS {
                    ui.label(egui::RichText::new(heading).color(ui.visuals().warn_fg_color));
                    ui.end_row();
                    for (key, meaning) in keys {
                        ui.label(key.replace('^', command(ui)));
                        ui.weak(*meaning);
                        ui.end_row();
                    }
                }
            });
    }

    pub(super) fn side_heading(&mut self, ui: &mut Ui, heading: &str, close: Action) {
        ui.horizontal(|ui| {
            ui.heading(heading);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                self.button(ui, "Close", "", close)
            });
        });
    }
}
