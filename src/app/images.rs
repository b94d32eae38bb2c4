//! Taking the user's own images into the scene.

use super::editor::Editor;
use super::source::image_name;
use super::ui::Side;
use super::{App, Effect, Source};
use crate::colors::{Image, ImageId, ImageSource, Images};
use crate::document::Edit;
use crate::formats::images::{note_on_missing, note_on_scaling};
use crate::scene::Texture;
use std::sync::Arc;

impl App {
    /// A picture is an image if the scene is missing it, or the editor is open. Otherwise it may
    /// be a map, or a view to check.
    pub(super) fn take_drop(&mut self, source: Source) {
        let name = match &source {
            Source::Path(path) => image_name(&path.to_string_lossy()),
            Source::Bytes { name, .. } => image_name(name),
            _ => String::new(),
        };
        let is_wanted = self.editor.is_some() || self.is_missing(&name);
        if is_wanted && !self.panels.is_open(Side::Check) {
            self.effects.push(Effect::LoadImageOrScene(source));
        } else {
            self.take_in(source);
        }
    }

    /// Mends the images that wait for this file, or else adds it. Either is one step to undo.
    pub(super) fn take_image(&mut self, image: Image) {
        let scaling = note_on_scaling(&image);
        self.session.end_gesture();
        let outcome = if self.is_missing(&image.name) {
            self.mend_images(&image)
        } else {
            self.add_image(image)
        };
        self.session.end_gesture();
        match (outcome, scaling) {
            (Ok(words), None) => self.messages.say(words),
            (Ok(words), Some(scaling)) => self.messages.say(format!("{scaling} {words}")),
            (Err(refusal), _) => self.messages.complain(refusal),
        }
    }

    fn is_missing(&self, name: &str) -> bool {
        let mut images = self.session.scene().images.iter();
        images.any(|(_, image)| waits_for(image, name))
    }

    fn mend_images(&mut self, found: &Image) -> Result<String, String> {
        let images = self.session.scene().images.clone();
        for (id, old) in images.iter().filter(|(_, old)| waits_for(old, &found.name)) {
            let mut mended = found.with_transparent(old.transparent());
            mended.name.clone_from(&old.name);
            self.session.edit(Edit::SetImage(id, Arc::new(mended)))?;
        }
        let rest = note_on_missing(&self.session.scene().images);
        Ok(rest.unwrap_or("The scene has all its images now.".into()))
    }

    /// It goes on whatever is selected.
    fn add_image(&mut self, image: Image) -> Result<String, String> {
        let (id, image) = place_for(image, &self.session.scene().images);
        self.session.edit(Edit::SetImage(id, Arc::new(image)))?;
        let editor = self.editor.get_or_insert_with(Editor::default);
        Ok(editor.use_image(&mut self.session, id)?.into())
    }
}

/// Whether `image` is missing, and its file is called `name`.
fn waits_for(image: &Image, name: &str) -> bool {
    matches!(&image.source, ImageSource::File(path) if image_name(path).eq_ignore_ascii_case(name))
}

/// An image that the scene has already keeps its place and its name. Any other goes at the end,
/// under a name of its own.
fn place_for(mut image: Image, images: &Images) -> (ImageId, Image) {
    if let Some((id, old)) = images
        .iter()
        .find(|(_, old)| old.original() == image.original())
    {
        return (id, Image::clone(old));
    }
    let wanted = image.name.trim().to_owned();
    image.name.clone_from(&wanted);
    let mut number = 1;
    while image.name.is_empty() || Texture::named(&image.name, images).is_some() {
        number += 1;
        image.name = format!("{wanted} {number}").trim().to_owned();
    }
    (ImageId(images.count() as u8), image)
}
