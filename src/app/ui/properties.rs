//! The editor's fields for one thing, and for the scene as a whole.

use super::widgets::{color_button, dropdown, named, number_row, strength_row};
use crate::app::editor::Thing;
use crate::geometry::Angle;
use crate::scene::*;
use egui::{CollapsingHeader, TextEdit, Ui};

/// A checkbox for whether something is there at all.
fn optional<'a, T>(ui: &mut Ui, name: &str, value: &'a mut Option<T>, new: T) -> Option<&'a mut T> {
    let mut is_there = value.is_some();
    if ui.checkbox(&mut is_there, name).changed() {
        *value = is_there.then_some(new);
    }
    value.as_mut()
}

/// From a fifth of a wall height to twenty.
fn lengths(wall_height: f64) -> std::ops::RangeInclusive<f64> {
    (0.2 * wall_height).max(1e-9)..=(20.0 * wall_height).min(limits::COORDINATE)
}

pub(super) fn thing(ui: &mut Ui, scene: &mut Scene, thing: Thing, i: usize) {
    let scale = scene.wall_height;
    match thing {
        Thing::Particle => {
            let particle = &mut scene.particles[i];
            let mut color = particle.color_as(i);
            ui.horizontal(|ui| color_button(ui, "Colour", &mut color));
            particle.color = Some(color)
                .filter(|&color| color != particle.color_as(i))
                .or(particle.color);
            ui.horizontal(|ui| dropdown(ui, "Moves by", &mut particle.drive));
            if let Some(torch) =
                optional(ui, "Carries a torch", &mut particle.torch, Torch::default())
            {
                ui.horizontal(|ui| color_button(ui, "Torch colour", &mut torch.color));
                number_row(
                    ui,
                    "Range",
                    &mut torch.range,
                    Light::default().range(scale),
                    lengths(scale),
                );
            }
        }
        Thing::Light => light(ui, &mut scene.lights[i], scale),
        Thing::Sentry => {
            let (usual, sentry) = (Sentry::default(), &mut scene.sentries[i]);
            ui.horizontal(|ui| dropdown(ui, "Fires", &mut sentry.weapon));
            number_row(
                ui,
                "Range",
                &mut sentry.range,
                usual.range(scale),
                lengths(scale),
            );
            number_row(ui, "Shots/s", &mut sentry.rate, usual.rate(), 0.0..=10.0);
            number_row(
                ui,
                "Spread",
                &mut sentry.spread,
                usual.spread_deg(),
                0.0..=20.0,
            );
            ui.horizontal(|ui| {
                named(
                    ui,
                    "Ricochets",
                    egui::DragValue::new(&mut sentry.ricochets).range(0..=8),
                )
            });
        }
        Thing::Creature => number_row(
            ui,
            "Speed",
            &mut scene.creatures[i].speed,
            Creature::default().speed(),
            0.0..=4.0,
        ),
        Thing::Treasure => {
            ui.weak("Gives points and a flare.");
        }
        Thing::Exit => {
            ui.weak("Reaching it wins the game.");
        }
    }
}

fn light(ui: &mut Ui, light: &mut Light, scale: f64) {
    let before = *light;
    ui.horizontal(|ui| color_button(ui, "Colour", &mut light.color));
    number_row(
        ui,
        "Range",
        &mut light.range,
        before.range(scale),
        lengths(scale),
    );
    number_row(
        ui,
        "Full up to",
        &mut light.reach,
        before.reach(scale),
        lengths(scale),
    );
    if let Some(cone) = optional(ui, "Spot light", &mut light.cone, Angle::from_degrees(60.0)) {
        let mut degrees = None;
        number_row(ui, "Cone", &mut degrees, cone.degrees(), 1.0..=360.0);
        *cone = degrees.map_or(*cone, Angle::from_degrees);
        number_row(
            ui,
            "Softness",
            &mut light.softness,
            before.softness(),
            0.0..=1.0,
        );
    }
    ui.checkbox(&mut light.follows_mouse, "Follows the mouse");
}

pub(super) fn scene(ui: &mut Ui, scene: &mut Scene) {
    CollapsingHeader::new("Title, floor and ceiling").show_unindented(ui, |ui| {
        ui.horizontal(|ui| {
            named(
                ui,
                "Title",
                TextEdit::singleline(&mut scene.title).char_limit(limits::TEXT),
            )
        });
        for (name, ground) in [
            ("Own floor", &mut scene.floor),
            ("Ceiling", &mut scene.ceiling),
        ] {
            if let Some(ground) = optional(
                ui,
                name,
                ground,
                Ground {
                    color: Color::hex(0xaaa79e),
                    texture: Texture::Tiles,
                },
            ) {
                ui.push_id(name, |ui| {
                    ui.horizontal(|ui| color_button(ui, "Colour", &mut ground.color));
                    ui.horizontal(|ui| dropdown(ui, "Texture", &mut ground.texture));
                });
            }
        }
    });
    CollapsingHeader::new("Darkness and fog").show_unindented(ui, |ui| {
        if let Some(lighting) = optional(
            ui,
            "Set the ambient light",
            &mut scene.lighting,
            Lighting::default(),
        ) {
            strength_row(ui, "Ambient", &mut lighting.ambient);
        }
        if let Some(fog) = optional(
            ui,
            "Fog of war",
            &mut scene.fog,
            Fog {
                darken: 0.6,
                ..Fog::default()
            },
        ) {
            let Fog {
                darken,
                brighten,
                blur,
                noise,
                charcoal,
                ripples,
                cells,
                invert,
                remember,
            } = fog;
            let strengths = [
                ("Darken", darken),
                ("Brighten", brighten),
                ("Blur", blur),
                ("Static", noise),
                ("Charcoal", charcoal),
                ("Ripples", ripples),
                ("Cells", cells),
            ];
            strengths
                .into_iter()
                .for_each(|(name, strength)| strength_row(ui, name, strength));
            ui.checkbox(invert, "Style what is seen instead");
            ui.checkbox(remember, "Hide the unexplored");
        }
    });
}
