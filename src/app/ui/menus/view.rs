//! The View menu: the switches of the picture, and the window's settings.

use crate::app::ui::Shown;
use crate::app::ui::menu_parts::submenu;
use crate::app::ui::sliders::{number_row, strength_row};
use crate::app::ui::widgets::{button, pause_button, radios};
use crate::app::{Action, Session, Settings, WalkAction};
use crate::keys::{Choice, limits};
use crate::scene::{Panes, Preset, View};
use crate::translation::{LANGUAGES, spoken_code};
use egui::Ui;

pub(super) fn show(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    switches(ui, shown.session, actions);
    ui.separator();
    button(ui, tr!("Walk in it"), "V", WalkAction::Toggle, actions);
    button(ui, tr!("Fit the map"), "0", Action::FitMap, actions);
    if shown.has_full_screen {
        button(
            ui,
            tr!("Full screen"),
            "F11",
            Action::ToggleFullScreen,
            actions,
        );
    }
    pause_button(ui, shown.playback.is_paused, actions);
    ui.separator();
    submenu(ui, tr!("Settings"), |ui| {
        settings(ui, shown.settings, actions)
    });
}

fn switches(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    let scene = session.scene();
    let mut view = scene.view;
    let mut split = session.aids().split;
    let mut drive = session.viewer().drive;
    if !scene.pieces.is_game() {
        submenu(ui, tr!("Formulas"), |ui| {
            formulas(ui, &mut view, scene.wall_height)
        });
    }
    submenu(ui, tr!("Shading"), |ui| radios(ui, &mut view.shading));
    submenu(ui, tr!("Map shows"), |ui| radios(ui, &mut view.overlay));
    submenu(ui, tr!("Panes"), |ui| {
        for panes in [Panes::Both, Panes::Map, Panes::View] {
            ui.radio_value(&mut view.panes, panes, panes.label());
        }
        strength_row(ui, tr!("Divider"), &mut split);
        if scene.particles.len() > 1 {
            ui.separator();
            radios(ui, &mut view.eyes);
        }
    });
    submenu(ui, tr!("Movement"), |ui| {
        radios(ui, &mut drive);
        ui.separator();
        radios(ui, &mut view.movement);
    });
    if drive != session.viewer().drive {
        actions.push(Action::SetDrive(drive));
    }
    if split != session.aids().split {
        actions.push(Action::SetSplit(split));
    }
    if view != scene.view {
        actions.push(Action::SetView(view));
    }
}

fn formulas(ui: &mut Ui, view: &mut View, wall_height: f64) {
    for &preset in Preset::ALL {
        let name = tr!(
            "{name}: {look}",
            name = preset.label(),
            look = what_it_shows(preset)
        );
        if ui.radio(view.preset() == Some(preset), name).clicked() {
            *view = view.with(preset);
        }
    }
    ui.separator();
    submenu(ui, tr!("Height of walls"), |ui| {
        radios(ui, &mut view.height)
    });
    submenu(ui, tr!("Brightness of walls"), |ui| {
        radios(ui, &mut view.falloff);
        let reaches = 0.25 * wall_height..=(10.0 * wall_height).min(limits::COORDINATE);
        let usual = 2.5 * wall_height;
        number_row(
            ui,
            tr!("Reach"),
            &mut view.reach,
            usual,
            reaches,
            limits::COORDINATE,
        );
    });
}

fn what_it_shows(preset: Preset) -> &'static str {
    match preset {
        Preset::Correct => tr!("straight walls"),
        Preset::Fisheye => tr!("walls bulge"),
        Preset::CosineOnly => tr!("walls still curve"),
        Preset::FirstSketch => tr!("a first guess"),
        Preset::Panorama => tr!("all the way round"),
    }
}

fn settings(ui: &mut Ui, before: &Settings, actions: &mut Vec<Action>) {
    let mut settings = before.clone();
    radios(ui, &mut settings.theme);
    ui.separator();
    for size in Settings::TEXT_SIZES {
        ui.radio_value(
            &mut settings.text_size,
            size,
            tr!("Text size {size}%", size),
        );
    }
    ui.separator();
    submenu(ui, tr!("Language"), |ui| {
        for (code, name) in LANGUAGES {
            if ui.radio(code == spoken_code(), name).clicked() {
                actions.push(Action::SetLanguage(code));
            }
        }
        ui.weak(tr!("All but English are model-translated."));
    });
    if settings != *before {
        actions.push(Action::SetSettings(settings));
    }
}
