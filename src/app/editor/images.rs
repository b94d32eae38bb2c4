//! Taking the user's own images into the scene.

use crate::app::Session;
use crate::app::loadable::image_name;
use crate::app::shared::Shared;
use crate::colors::{Image, ImageId, ImageSource, Images};
use crate::document::Edit;
use crate::formats::images::{note_on_missing, note_on_scaling};
use crate::scene::Texture;
use std::sync::Arc;

/// Mends the images that wait for this file, or else adds it. Either is one step to undo.
pub(in crate::app) fn take(image: Image, shared: &mut Shared) {
    let scaling = note_on_scaling(&image);
    shared.session.end_gesture();
    let outcome = if is_missing(&image.name, &shared.session) {
        mend(&image, &mut shared.session)
    } else {
        add(image, shared)
    };
    shared.session.end_gesture();
    match (outcome, scaling) {
        (Ok(words), None) => shared.messages.say(words),
        (Ok(words), Some(scaling)) => shared.messages.say(format!("{scaling} {words}")),
        (Err(refusal), _) => shared.messages.complain(refusal),
    }
}

pub(in crate::app) fn is_missing(name: &str, session: &Session) -> bool {
    let mut images = session.scene().images.iter();
    images.any(|(_, image)| waits_for(image, name))
}

fn mend(found: &Image, session: &mut Session) -> Result<String, String> {
    let images = session.scene().images.clone();
    for (id, old) in images.iter().filter(|(_, old)| waits_for(old, &found.name)) {
        let mut mended = found.with_transparent(old.transparent());
        mended.name.clone_from(&old.name);
        session.edit(Edit::SetImage(id, Arc::new(mended)))?;
    }
    let rest = note_on_missing(&session.scene().images);
    Ok(rest.unwrap_or(tr!("The scene has all its images now.").into()))
}

/// It goes on whatever is selected.
fn add(image: Image, shared: &mut Shared) -> Result<String, String> {
    let (id, image) = place_for(image, &shared.session.scene().images);
    shared.session.edit(Edit::SetImage(id, Arc::new(image)))?;
    let editor = shared.editor.get_or_insert_default();
    Ok(editor.use_image(&mut shared.session, id)?.into())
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
