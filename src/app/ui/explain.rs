//! The Explain menu: the switches of the aids.

use super::widgets::submenu;
use crate::app::{Action, App};
use crate::scene::{Aid, Choice, Preset, Secret};
use egui::Ui;
use std::collections::BTreeSet;

/// Tells whether it was switched on just now.
fn tick<T: Choice + Ord>(ui: &mut Ui, set: &mut BTreeSet<T>, item: T) -> bool {
    let mut is_on = set.contains(&item);
    ui.checkbox(&mut is_on, item.label());
    if !is_on {
        set.remove(&item);
    }
    is_on && set.insert(item)
}

impl App {
    pub(super) fn explain_menu(&mut self, ui: &mut Ui) {
        match self.session.aids.pin {
            Some(_) => self.button(ui, "Unpin the ray", "Esc", Action::Pin(None)),
            None => self.button(ui, "Pin the middle ray", "Period", Action::StepPin(0)),
        }
        let (about_a_ray, others) = Aid::ALL.split_at(6);
        for &aid in about_a_ray {
            if tick(ui, &mut self.session.aids.show, aid) && self.session.aids.sweep.is_none() {
                self.act(Action::StepPin(0));
            }
        }
        ui.separator();
        let is_lit = self.session.scene().is_lit();
        for &aid in others
            .iter()
            .filter(|aid| is_lit || !matches!(aid, Aid::Shadows | Aid::VirtualLights))
        {
            tick(ui, &mut self.session.aids.show, aid);
        }
        ui.separator();
        let aids = &mut self.session.aids;
        submenu(ui, "Compare with", |ui| {
            ui.radio_value(&mut aids.compare, None, "Nothing");
            for &preset in Preset::ALL {
                ui.radio_value(&mut aids.compare, Some(preset), preset.label());
            }
        });
        submenu(ui, "Hide, for a prediction", |ui| {
            for &secret in Secret::ALL {
                tick(ui, &mut aids.hide, secret);
            }
        });
        let name = if aids.sweep.is_some() {
            "End the sweep"
        } else {
            "Sweep: one ray at a time"
        };
        self.button(ui, name, "", Action::ToggleSweep);
        ui.separator();
        ui.horizontal(|ui| {
            ui.reset_style();
            ui.add_space(8.0);
            self.pose_fields(ui);
        });
    }
}
