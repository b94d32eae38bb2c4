//! The list of keys, or of gestures.

use super::widgets::{command, device, side_heading};
use crate::app::{Action, Side};
use crate::stage::Device;
use egui::{Grid, RichText, ScrollArea, Ui};

const GESTURES: [(&str, &[&str]); 4] = [
    (
        "Moving",
        &[
            "Drag the view up or down to walk, and sideways to turn.",
            "Drag on the map to go there.",
            "Another finger can work the buttons and sliders meanwhile.",
        ],
    ),
    (
        "Looking",
        &[
            "Tap a column or a ray to pin it.",
            "Two fingers move and zoom the map. View, Fit the map brings it back.",
            "Drag the grip between the map and the view to share the room.",
        ],
    ),
    (
        "View, Walk in it",
        &[
            "Drag far past the ring to run.",
            "A second finger looks round, up and down. The first then steps sideways.",
        ],
    ),
    (
        "Edit, Draw and edit",
        &[
            "Tap each corner of a wall, and then End here.",
            "Undo and Delete are at the bottom.",
        ],
    ),
];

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
            ("V  or  F3", "Walk in it, with the mouse"),
            ("Drag the map", "Go there"),
            ("Drag the view", "Walk and turn"),
        ],
    ),
    (
        "Looking",
        &[
            ("F", "Fisheye"),
            ("Click", "Pin a ray"),
            (",  .  or  [  ]", "The ray before, or after"),
            ("Wheel,  +  −", "Zoom the map"),
            ("Right drag", "Move the map"),
            ("0", "Fit the map"),
            ("Page Down, Up", "Through a lesson"),
        ],
    ),
    (
        "Scenes",
        &[
            ("R  or  F4", "New walls"),
            ("P", "Screenshot"),
            ("E  or  F2", "Editor"),
            ("Enter", "Edit at the particle"),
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
    side_heading(
        ui,
        device(ui).pick("Keys", "Help"),
        Action::Toggle(Side::Help),
        actions,
    );
    match device(ui) {
        Device::Keys => {
            ScrollArea::horizontal().show(ui, keys);
        }
        Device::Touch => gestures(ui),
    }
}

fn gestures(ui: &mut Ui) {
    for (heading, lines) in GESTURES {
        ui.label(RichText::new(heading).color(ui.visuals().warn_fg_color));
        for line in lines {
            ui.label(*line);
        }
        ui.add_space(4.0);
    }
}

fn keys(ui: &mut Ui) {
    Grid::new("keys")
        .spacing([14.0, 1.0])
        .min_row_height(19.0)
        .show(ui, |ui| {
            for (heading, keys) in KEYS {
                ui.label(RichText::new(heading).color(ui.visuals().warn_fg_color));
                ui.end_row();
                for (key, meaning) in keys {
                    ui.label(key.replace('^', command(ui)));
                    ui.weak(*meaning);
                    ui.end_row();
                }
            }
        });
}
