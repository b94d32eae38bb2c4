//! The editor's fields for what a wall is made of, and its lists of textures and images.

use super::color::{color_button, swatches};
use super::sliders::Scale;
use super::widgets::{button, dropdown, list, row};
use crate::app::{Action, EditorAction, Restyle};
use crate::colors::{ImageId, Images};
use crate::document::Edit;
use crate::keys::{Choice, limits};
use crate::scene::{Scene, Surface, Texture};
use egui::{CollapsingHeader, Label, Ui};

/// What ticking "Glass" gives.
const GLASS_OPACITY: f64 = 0.3;
/// The sliders go up to this many wall heights. More can be typed.
const TALLEST: f64 = 4.0;

/// Only a straight wall `can_slide`.
pub(super) fn fields(
    ui: &mut Ui,
    mut surface: Surface,
    can_slide: bool,
    scene: &Scene,
    actions: &mut Vec<Action>,
) {
    let mut restyle = |change| actions.push(Action::Editor(EditorAction::Restyle(change)));
    ui.horizontal_wrapped(|ui| {
        if ui.checkbox(&mut surface.mirror, tr!("Mirror")).changed() {
            restyle(Restyle::Mirror(surface.mirror));
        }
        let mut is_glass = surface.is_glass();
        if !surface.mirror && ui.checkbox(&mut is_glass, tr!("Glass")).changed() {
            restyle(Restyle::Opacity(if is_glass { GLASS_OPACITY } else { 1.0 }));
        }
        if can_slide && ui.checkbox(&mut surface.door, tr!("Door")).changed() {
            restyle(Restyle::Door(surface.door));
        }
    });
    // A mirror shows only what it reflects.
    if surface.mirror {
        return;
    }
    let was_clicked = swatches(ui, &mut surface.color);
    let was_mixed = row(ui, |ui| color_button(ui, tr!("Colour"), &mut surface.color)).inner;
    if was_clicked || was_mixed {
        restyle(Restyle::Color(surface.color));
    }
    if texture_list(ui, &mut surface.texture, &scene.images) {
        restyle(Restyle::Texture(surface.texture));
    }
    if surface.texture.image().is_some()
        // Translators: how an image is laid on a wall: tiled or stretched.
        && row(ui, |ui| dropdown(ui, tr!("Fit"), &mut surface.fit)).inner
    {
        restyle(Restyle::Fit(surface.fit));
    }

    let usual = scene.wall_height;
    let height = surface.height.unwrap_or(usual);
    if let Some(height) = height_scale(0.05, TALLEST, usual).show_row(ui, tr!("Height"), height) {
        restyle(Restyle::Height((height != usual).then_some(height)));
    }
    // Translators: how far a wall's or a sprite's foot is above the floor.
    if let Some(base) = height_scale(0.0, TALLEST, usual).show_row(ui, tr!("Base"), surface.base) {
        restyle(Restyle::Base(base));
    }
    if surface.is_glass()
        && let Some(opacity) =
            Scale::linear(0.0..=0.99, 2, "").show_row(ui, tr!("Opacity"), surface.opacity)
    {
        restyle(Restyle::Opacity(opacity));
    }
}

/// A slider between two numbers of wall heights.
pub(super) fn height_scale(least: f64, most: f64, wall_height: f64) -> Scale {
    let decimals = (2.0 - wall_height.log10().floor()).clamp(2.0, 11.0) as usize;
    let shortest = if least > 0.0 {
        (least * wall_height).max(limits::SHORTEST)
    } else {
        0.0
    };
    let range = shortest..=(most * wall_height).min(limits::COORDINATE);
    Scale::linear(range, decimals, "").typed_up_to(limits::COORDINATE)
}

/// The patterns, and then the scene's images. Tells whether one was chosen.
pub(super) fn texture_list(ui: &mut Ui, texture: &mut Texture, images: &Images) -> bool {
    let mut choices = Vec::new();
    for &pattern in Texture::ALL {
        if pattern.is_among(images) {
            choices.push((pattern, pattern.label()));
        }
    }
    for (id, image) in images.iter() {
        choices.push((Texture::Image(id), &image.name));
    }
    row(ui, |ui| list(ui, tr!("Texture"), texture, &choices)).inner
}

pub(super) fn image_list(ui: &mut Ui, chosen: &mut Option<ImageId>, images: &Images) {
    let mut choices = vec![(None, tr!("A plain marker"))];
    for (id, image) in images.iter() {
        choices.push((Some(id), &image.name));
    }
    row(ui, |ui| list(ui, tr!("Image"), chosen, &choices));
}

/// Offers to make a hole of the colour that an image has in all four corners.
pub(super) fn transparency(ui: &mut Ui, id: ImageId, images: &Images, actions: &mut Vec<Action>) {
    let Some(image) = images.get(id) else {
        return;
    };
    let mut is_on = image.transparent().is_some();
    let offered = image.corner_color();
    if (is_on || offered.is_some())
        && ui
            .checkbox(&mut is_on, tr!("Transparent background"))
            .changed()
    {
        let image = image.with_transparent(offered.filter(|_| is_on));
        actions.push(Action::Edit(Edit::SetImage(id, image.into())));
    }
}

/// The scene's images, with a way to add one and to remove each.
pub(super) fn images(ui: &mut Ui, images: &Images, actions: &mut Vec<Action>) {
    button(ui, tr!("Add an image…"), "", Action::ChooseImage, actions);
    if images.count() == 0 {
        return;
    }
    CollapsingHeader::new(tr!("Images")).show_unindented(ui, |ui| {
        for (id, image) in images.iter() {
            row(ui, |ui| {
                button(
                    ui,
                    tr!("Remove"),
                    "",
                    Action::Edit(Edit::RemoveImage(id)),
                    actions,
                );
                let name = match image.bitmap() {
                    Some(_) => image.name.clone(),
                    None => tr!("{image} (missing)", image = image.name),
                };
                ui.add(Label::new(name).truncate());
            });
        }
    });
}
