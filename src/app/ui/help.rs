//! The list of keys.

use super::widgets::{command, side_heading};
use crate::app::Action;
use egui::{Grid, Ui};

/// `^` stands for the Ctrl or Cmd key.
const KEYS: [(&str, &[(&str, &str)]); 4] = [
    (
        "Moving",
        &[
            ("↑ ↓  or  W S", "Walk"),
            ("← →", "Turn"),
            ("A D", "Step sideways"),
            ("Shift,  C", "Run, crouch"),
            ("Home,  End", "Look up, down"),
            ("V", "Walk in it, with the mouse"),
            ("Drag the map", "Go there"),
            ("Drag the view", "Walk and turn"),
        ],
    ),
    (
        "Looking",
        &[
            ("F", "Fisheye"),
            ("Click", "Pin a ray"),
            (",  and  .", "The ray before, or after"),
            ("Wheel,  +  −", "Zoom the map"),
            ("Right drag", "Move the map"),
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
            ("Enter", "Edit where you stand"),
            ("^Z,  ^Y", "Undo, redo"),
            ("^O,  ^S", "Open, save"),
            ("^V", "Open a copied map or link"),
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

pub(super) fn show(ui: &mut Ui, actions: &mut Vec<Action>) {
    side_heading(ui, "Keys", Action::ToggleHelp, actions);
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
