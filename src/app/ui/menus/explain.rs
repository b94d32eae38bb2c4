//! The Explain menu: the switches of the aids.

use crate::app::ui::Shown;
use crate::app::ui::controls::pose_fields;
use crate::app::ui::menu_parts::{menu_row, submenu};
use crate::app::ui::widgets::{button, named, number_field, tick};
use crate::app::{Action, InspectorAction};
use crate::geometry::Angle;
use crate::keys::Choice;
use crate::scene::{Aid, Pin, Preset, Secret};
use crate::stage::Stage;
use egui::Ui;

/// What most classes need. All the other aids are under "More".
const EVERYDAY: [Aid; 5] = [
    Aid::Triangle,
    Aid::Formulas,
    Aid::SideView,
    Aid::Dda,
    Aid::Axes,
];

pub(super) fn show(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let scene = shown.session.scene();
    let before = shown.session.aids();
    let mut aids = before.clone();
    match aids.pin {
        Some(_) => button(
            ui,
            tr!("Unpin the ray"),
            "Esc",
            InspectorAction::Pin(None),
            actions,
        ),
        None => button(
            ui,
            tr!("Pin the middle ray"),
            ".",
            InspectorAction::StepPin(0),
            actions,
        ),
    }
    if let Some(stage) = shown.stage {
        angle_field(ui, stage, actions);
    }
    for aid in EVERYDAY {
        tick(ui, &mut aids.show, aid);
    }
    submenu(ui, tr!("More"), |ui| {
        for &aid in Aid::ALL.iter().filter(|aid| !EVERYDAY.contains(aid)) {
            let is_about_light = matches!(aid, Aid::Shadows | Aid::VirtualLights);
            if scene.is_lit() || !is_about_light {
                tick(ui, &mut aids.show, aid);
            }
        }
    });
    let needs_a_pin = aids
        .show
        .difference(&before.show)
        .any(|aid| aid.is_about_a_ray());
    ui.separator();
    submenu(ui, tr!("Compare with"), |ui| {
        ui.radio_value(&mut aids.compare, None, tr!("No other view"));
        for &preset in Preset::ALL {
            ui.radio_value(&mut aids.compare, Some(preset), preset.label());
        }
    });
    submenu(ui, tr!("Hide, so the class can guess"), |ui| {
        for &secret in Secret::ALL {
            tick(ui, &mut aids.hide, secret);
        }
    });
    if aids != *before {
        actions.push(Action::SetAids(aids));
    }
    if needs_a_pin && before.pin.is_none() && before.sweep.is_none() {
        actions.push(InspectorAction::StepPin(0).into());
    }

    let name = if before.sweep.is_some() {
        tr!("End slow motion")
    } else {
        tr!("Slow motion: one ray at a time")
    };
    button(ui, name, "", InspectorAction::ToggleSweep, actions);
    ui.separator();
    let pose = shown.session.viewer().pose;
    menu_row(ui, |ui| pose_fields(ui, pose, scene.wall_height, actions));
}

/// The pinned ray's angle, unless the class is to work that out.
fn angle_field(ui: &mut Ui, stage: &Stage, actions: &mut Vec<Action>) {
    let Some(mut degrees) = stage.readings().angle_deg else {
        return;
    };
    if stage.hides(Secret::Angle) || stage.aids.sweep.is_some() {
        return;
    }
    let widest = stage.scene().view.fov.degrees() / 2.0;
    menu_row(ui, |ui| {
        let field = number_field(&mut degrees)
            .range(-widest..=widest)
            .clamp_existing_to_range(false)
            .max_decimals(2)
            .suffix("°");
        if named(ui, tr!("Its angle θ"), field).changed() {
            let aim = Angle::from_degrees(degrees);
            actions.push(InspectorAction::PinPixel(Pin::Aimed { aim }).into());
        }
    });
}
