//! The list of keys, or of gestures.

use super::widgets::{command, device, side_heading};
use crate::app::{Action, Side};
use crate::stage::Device;
use crate::translation::translated;
use egui::{Grid, RichText, ScrollArea, Ui};

const GESTURES: [(&str, &[&str]); 4] = [
    (
        english!("Moving"),
        &[
            english!("Drag the view up or down to walk, and sideways to turn."),
            english!("Drag on the map to go there."),
            english!("Another finger can work the buttons and sliders meanwhile."),
        ],
    ),
    (
        english!("Looking"),
        &[
            english!("Tap a column or a ray to pin it."),
            english!("Two fingers move and zoom the map. View, Fit the map brings it back."),
            english!("Drag the grip between the map and the view to share the room."),
        ],
    ),
    (
        // Translators: the View menu, and its item "Walk in it".
        english!("View, Walk in it"),
        &[
            english!("Drag far past the ring to run."),
            english!("A second finger looks round, up and down. The first then steps sideways."),
        ],
    ),
    (
        // Translators: the Edit menu, and its item "Draw and edit".
        english!("Edit, Draw and edit"),
        &[
            english!("Tap each corner of a wall, and then End here."),
            english!("Undo and Delete are at the bottom."),
        ],
    ),
];

/// `^` stands for the Ctrl or Cmd key.
const KEYS: [(&str, &[(&str, &str)]); 4] = [
    (
        english!("Moving"),
        &[
            (english!("↑ ↓  or  W S"), english!("Walk")),
            ("← →", english!("Turn")),
            (english!("A D"), english!("Step sideways")),
            (english!("Shift,  C"), english!("Run, crouch")),
            (english!("Home,  End"), english!("Look up, down")),
            (
                english!("V  or  F3"),
                english!("Walk in it, with the mouse"),
            ),
            (english!("Drag the map"), english!("Go there")),
            (english!("Drag the view"), english!("Walk and turn")),
        ],
    ),
    (
        english!("Looking"),
        &[
            ("F", english!("Fisheye")),
            (english!("Click"), english!("Pin a ray")),
            (
                english!(",  .  or  [  ]"),
                english!("The ray before, or after"),
            ),
            (english!("Wheel,  +  −"), english!("Zoom the map")),
            (english!("Right drag"), english!("Move the map")),
            ("0", english!("Fit the map")),
            (english!("Page Down, Up"), english!("Through a lesson")),
        ],
    ),
    (
        english!("Scenes"),
        &[
            (english!("R  or  F4"), english!("New walls")),
            ("P", english!("Screenshot")),
            (english!("E  or  F2"), english!("Editor")),
            (english!("Enter"), english!("Edit at the particle")),
            ("^Z,  ^Y", english!("Undo, redo")),
            ("^O,  ^S", english!("Open, save")),
            ("^V", english!("Open a copied map or link")),
        ],
    ),
    (
        english!("More"),
        &[
            (english!("L,  Space"), english!("Torch, flare")),
            ("K", english!("Pause")),
            ("F11", english!("Full screen")),
            (english!("Tab,  Esc"), english!("To the controls, and back")),
        ],
    ),
];

pub(super) fn show(ui: &mut Ui, actions: &mut Vec<Action>) {
    side_heading(
        ui,
        device(ui).pick(tr!("Keys"), tr!("Help")),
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
        ui.label(RichText::new(translated(heading)).color(ui.visuals().warn_fg_color));
        for line in lines {
            ui.label(translated(line));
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
                ui.label(RichText::new(translated(heading)).color(ui.visuals().warn_fg_color));
                ui.end_row();
                for (key, meaning) in keys {
                    ui.label(translated(key).replace('^', command(ui)));
                    ui.weak(translated(meaning));
                    ui.end_row();
                }
            }
        });
}
