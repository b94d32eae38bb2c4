//! The editor's fields for one thing, and for the scene as a whole.

use super::color::color_button;
use super::sliders::{Scale, number_row, strength_row};
use super::surface::{height_scale, image_list, texture_list};
use super::widgets::{dropdown, named, number_field, optional, row};
use crate::colors::{Color, Images};
use crate::document::Surroundings;
use crate::games::GamePiece;
use crate::games::dark_maze::Creature;
use crate::games::sentries::Sentry;
use crate::geometry::Angle;
use crate::keys::{Choice, limits};
use crate::scene::{Billboard, Ground, Scene, Texture, Thing};
use crate::things::{Fog, Light, Lighting, Particle, Torch};
use egui::{CollapsingHeader, TextEdit, Ui};

const NEW_GROUND: Ground = Ground {
    color: Color::hex(0xaaa79e),
    texture: Texture::Tiles,
};

/// A row for a length. Its slider runs from a fifth of a wall height to twenty.
fn length_row(ui: &mut Ui, name: &str, length: &mut Option<f64>, usual: f64, wall_height: f64) {
    let range = (0.2 * wall_height).max(1e-9)..=(20.0 * wall_height).min(limits::COORDINATE);
    number_row(ui, name, length, usual, range, limits::COORDINATE);
}

/// `number` is the thing's among those of its kind.
pub(super) fn thing(ui: &mut Ui, thing: &mut Thing, number: usize, scene: &Scene) {
    let wall_height = scene.wall_height;
    match thing {
        Thing::Particle(it) => particle(ui, it, number, wall_height),
        Thing::Light(it) => light(ui, it, wall_height),
        Thing::Sprite(it) => sprite(ui, it, scene),
        Thing::Piece(it) => piece(ui, it, wall_height),
    }
}

fn sprite(ui: &mut Ui, sprite: &mut Billboard, scene: &Scene) {
    image_list(ui, &mut sprite.image, &scene.images);
    let scale = height_scale(0.05, 4.0, scene.wall_height);
    if sprite.image.is_some()
        && let Some(height) = scale.show_row(ui, tr!("Height"), sprite.height(scene.wall_height))
    {
        sprite.height = Some(height);
    }
    let scale = height_scale(0.0, 4.0, scene.wall_height);
    if let Some(base) = scale.show_row(ui, tr!("Base"), sprite.base) {
        sprite.base = base;
    }
}

pub(super) fn eye_scale(wall_height: f64) -> Scale {
    height_scale(0.05, 3.0, wall_height)
}

pub(super) fn pitch_scale() -> Scale {
    let steepest = limits::PITCH_DEG;
    Scale::linear(-steepest..=steepest, 0, "°")
}

fn particle(ui: &mut Ui, particle: &mut Particle, number: usize, wall_height: f64) {
    let mut color = particle.color_as(number);
    if row(ui, |ui| color_button(ui, tr!("Colour"), &mut color)).inner {
        particle.color = Some(color);
    }
    row(ui, |ui| dropdown(ui, tr!("Moves by"), &mut particle.drive));
    if let Some(eye) = eye_scale(wall_height).show_row(ui, tr!("Eye"), particle.eye(wall_height)) {
        particle.eye = Some(eye);
    }
    if let Some(degrees) = pitch_scale().show_row(ui, tr!("Looks up"), particle.pitch.degrees()) {
        particle.pitch = Angle::from_degrees(degrees);
    }
    if let Some(torch) = optional(
        ui,
        tr!("Carries a torch"),
        &mut particle.torch,
        Torch::default(),
    ) {
        row(ui, |ui| {
            color_button(ui, tr!("Torch colour"), &mut torch.color)
        });
        length_row(
            ui,
            tr!("Range"),
            &mut torch.range,
            Light::default().range(wall_height),
            wall_height,
        );
    }
}

fn light(ui: &mut Ui, light: &mut Light, wall_height: f64) {
    let before = *light;
    row(ui, |ui| color_button(ui, tr!("Colour"), &mut light.color));
    length_row(
        ui,
        tr!("Range"),
        &mut light.range,
        before.range(wall_height),
        wall_height,
    );
    length_row(
        ui,
        // Translators: the distance up to which a light has its full brightness.
        tr!("Full up to"),
        &mut light.reach,
        before.reach(wall_height),
        wall_height,
    );
    if let Some(cone) = optional(
        ui,
        tr!("Spot light"),
        &mut light.cone,
        Angle::from_degrees(60.0),
    ) {
        let mut degrees = None;
        number_row(
            ui,
            tr!("Cone"),
            &mut degrees,
            cone.degrees(),
            1.0..=360.0,
            360.0,
        );
        if let Some(degrees) = degrees {
            *cone = Angle::from_degrees(degrees);
        }
        number_row(
            ui,
            tr!("Softness"),
            &mut light.softness,
            before.softness(),
            0.0..=1.0,
            1.0,
        );
    }
    ui.checkbox(&mut light.follows_mouse, tr!("Follows the mouse"));
}

fn piece(ui: &mut Ui, piece: &mut GamePiece, wall_height: f64) {
    match piece {
        GamePiece::Sentry(sentry) => {
            let usual = Sentry::default();
            // Translators: what a sentry shoots.
            row(ui, |ui| dropdown(ui, tr!("Fires"), &mut sentry.weapon));
            length_row(
                ui,
                tr!("Range"),
                &mut sentry.range,
                usual.range(wall_height),
                wall_height,
            );
            number_row(
                ui,
                tr!("Shots/s"),
                &mut sentry.rate,
                usual.rate(),
                0.0..=10.0,
                60.0,
            );
            number_row(
                ui,
                tr!("Spread"),
                &mut sentry.spread,
                usual.spread_deg(),
                0.0..=20.0,
                45.0,
            );
            row(ui, |ui| {
                named(
                    ui,
                    tr!("Ricochets"),
                    number_field(&mut sentry.ricochets).range(0..=8),
                )
            });
        }
        GamePiece::Creature(creature) => {
            number_row(
                ui,
                tr!("Speed"),
                &mut creature.speed,
                Creature::default().speed(),
                0.0..=4.0,
                20.0,
            );
        }
        GamePiece::Treasure(_) => {
            ui.weak(tr!("Gives points and a flare."));
        }
        GamePiece::Exit(_) => {
            ui.weak(tr!("Reaching it wins the game."));
        }
    }
}

pub(super) fn surroundings(ui: &mut Ui, surroundings: &mut Surroundings, images: &Images) {
    CollapsingHeader::new(tr!("Title, floor and ceiling")).show_unindented(ui, |ui| {
        let title = TextEdit::singleline(&mut surroundings.title).char_limit(limits::TEXT);
        row(ui, |ui| named(ui, tr!("Title"), title));
        ground(ui, tr!("Own floor"), &mut surroundings.floor, images);
        ground(ui, tr!("Ceiling"), &mut surroundings.ceiling, images);
    });
    CollapsingHeader::new(tr!("Darkness and fog")).show_unindented(ui, |ui| {
        if let Some(lighting) = optional(
            ui,
            tr!("Set the background light"),
            &mut surroundings.lighting,
            Lighting::default(),
        ) {
            strength_row(ui, tr!("Ambient"), &mut lighting.ambient);
        }
        let new_fog = Fog {
            darken: 0.6,
            ..Fog::default()
        };
        if let Some(it) = optional(ui, tr!("Fog of war"), &mut surroundings.fog, new_fog) {
            fog(ui, it);
        }
    });
}

fn ground(ui: &mut Ui, name: &str, ground: &mut Option<Ground>, images: &Images) {
    let texture = Texture::named(NEW_GROUND.texture.name(), images).unwrap_or_default();
    if let Some(ground) = optional(
        ui,
        name,
        ground,
        Ground {
            texture,
            ..NEW_GROUND
        },
    ) {
        ui.push_id(name, |ui| {
            row(ui, |ui| color_button(ui, tr!("Colour"), &mut ground.color));
            if texture_list(ui, &mut ground.texture, images) && ground.texture.image().is_some() {
                // The colour would tint it.
                ground.color = Color::WHITE;
            }
        });
    }
}

fn fog(ui: &mut Ui, fog: &mut Fog) {
    ui.weak(tr!("The fog shows when you close the editor."));
    strength_row(ui, tr!("Darken"), &mut fog.darken);
    strength_row(ui, tr!("Brighten"), &mut fog.brighten);
    strength_row(ui, tr!("Blur"), &mut fog.blur);
    strength_row(ui, tr!("Static"), &mut fog.noise);
    strength_row(ui, tr!("Charcoal"), &mut fog.charcoal);
    strength_row(ui, tr!("Ripples"), &mut fog.ripples);
    strength_row(ui, tr!("Cells"), &mut fog.cells);
    ui.checkbox(&mut fog.invert, tr!("Fog on what is seen, not the rest"));
    ui.checkbox(&mut fog.remember, tr!("Hide what is not explored"));
}
