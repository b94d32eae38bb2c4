//! Taking the user's own images into the scene.

use super::editor::Editor;
use super::ui::Side;
use super::{App, Effect, Source};
use crate::formats::images::note_on_scaling;
use crate::scene::{Edit, Image, ImageId, ImageSource, Images, Texture};
use std::path::Path;
use std::sync::Arc;

impl App {
    /// Only the editor takes a picture for an image. Elsewhere it may be a map, or a view to check.
    pub(super) fn take_drop(&mut self, source: Source) {
        if self.editor.is_some() && !self.panels.is_open(Side::Check) {
            self.effects.push(Effect::LoadImageOrScene(source));
        } else {
            self.take_in(source);
        }
    }

    /// Adds it to the scene and puts it on whatever is selected, in one step to undo.
    pub(super) fn take_image(&mut self, image: Image) {
        let scaling = note_on_scaling(&image);
        let (id, image) = place_for(image, &self.session.scene().images);
        let editor = self.editor.get_or_insert_with(Editor::default);
        self.session.end_gesture();
        let outcome = self
            .session
            .edit(Edit::SetImage(id, Arc::new(image)))
            .and_then(|()| editor.use_image(&mut self.session, id));
        self.session.end_gesture();
        match (outcome, scaling) {
            (Ok(words), None) => self.messages.say(words),
            (Ok(words), Some(scaling)) => self.messages.say(format!("{scaling} {words}")),
            (Err(refusal), _) => self.messages.complain(refusal),
        }
    }
}

/// An image that the scene has already, or has been missing, keeps its place and its name. Any
/// other goes at the end, under a name of its own.
fn place_for(mut image: Image, images: &Images) -> (ImageId, Image) {
    for (id, old) in images.iter() {
        let is_same = match &old.source {
            ImageSource::File(path) => Path::new(&path.replace('\\', "/")).ends_with(&image.name),
            ImageSource::Png(_) => old.bitmap() == image.bitmap(),
        };
        if is_same {
            image.name.clone_from(&old.name);
            return (id, image);
        }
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
