//! The View menu: the switches of the picture, and the window's settings.

use super::menu_parts::submenu;
use super::sliders::{number_row, strength_row};
use super::widgets::{button, pause_button, radios};
use crate::app::{Action, Session, Settings, WalkAction};
use crate::keys::{Choice, limits};
use crate::scene::{Preset, View};
use egui::Ui;

pub(super) fn show(
    ui: &mut Ui,
    session: &Session,
    settings: &Settings,
    is_paused: bool,
    actions: &mut Vec<Action>,
) {
    switches(ui, session, actions);
    ui.separator();
    settings_menus(ui, settings, actions);
    button(ui, "Walk in it", "V", WalkAction::Toggle, actions);
    button(ui, "Fit the map", "0", Action::FitMap, actions);
    button(ui, "Full screen", "F11", Action::ToggleFullScreen, actions);
    pause_button(ui, is_paused, actions);
}

fn switches(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    let scene = session.scene();
    let mut view = scene.view;
    let mut split = session.aids().split;
    let mut drive = session.viewer().drive;
    if !scene.pieces.is_game() {
        optics(ui, &mut view, scene.wall_height);
    }
    submenu(ui, "Shading", |ui| radios(ui, &mut view.shading));
    submenu(ui, "Map shows", |ui| radios(ui, &mut view.overlay));
    submenu(ui, "Panes", |ui| {
        radios(ui, &mut view.panes);
        strength_row(ui, "Divider", &mut split);
        if scene.particles.len() > 1 {
            ui.separator();
            radios(ui, &mut view.eyes);
        }
    });
    submenu(ui, "Movement", |ui| {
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

/// The switches that choose the formulas.
fn optics(ui: &mut Ui, view: &mut View, wall_height: f64) {
    for &preset in Preset::ALL {
        if ui
            .radio(view.preset() == Some(preset), preset.label())
            .clicked()
        {
            *view = view.with(preset);
        }
    }
    ui.separator();
    submenu(ui, "Height", |ui| radios(ui, &mut view.height));
    submenu(ui, "Brightness", |ui| {
        radios(ui, &mut view.falloff);
        let reaches = 0.25 * wall_height..=(10.0 * wall_height).min(limits::COORDINATE);
        let usual = 2.5 * wall_height;
        number_row(
            ui,
            "Reach",
            &mut view.reach,
            usual,
            reaches,
            limits::COORDINATE,
        );
    });
}

fn settings_menus(ui: &mut Ui, before: &Settings, actions: &mut Vec<Action>) {
    let mut settings = before.clone();
    submenu(ui, "Engine", |ui| radios(ui, &mut settings.engine));
    submenu(ui, "Theme", |ui| radios(ui, &mut settings.theme));
    submenu(ui, "Text size", |ui| {
        for size in Settings::TEXT_SIZES {
            ui.radio_value(&mut settings.text_size, size, format!("{size}%"));
        }
    });
    if settings != *before {
        actions.push(Action::SetSettings(settings));
    }
}
