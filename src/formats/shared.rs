//! What a screenshot, a link, the page's address or a saved web page holds: the scene, and nothing else.

use super::images::file_name;
use crate::colors::{Image, ImageId, ImageSource};
use crate::document::{Document, Edit};
use crate::lessons::Step;
use std::collections::BTreeSet;
use std::sync::Arc;

/// The document without the images that nothing shows. Of one that is missing or broken, only a
/// name is left. The others are only pixels from the moment that they are read.
pub fn shared(mut document: Document) -> Document {
    let images = document.scene.images.clone();
    if images.count() == 0 {
        return document;
    }
    let in_use = images_in_use(&document);
    // From the last, so that the others keep their numbers until it is their turn.
    for id in (0..images.count())
        .rev()
        .map(|number| ImageId(number as u8))
    {
        if !in_use.contains(&id) {
            Edit::RemoveImage(id).apply_to(&mut document.scene, &mut Step::default());
            for step in Arc::make_mut(&mut document.steps) {
                step.walls.forget_image(id);
            }
        } else if let Some(image) = images.get(id).filter(|image| image.bitmap().is_none()) {
            let path = match &image.source {
                ImageSource::File(path) => path,
                ImageSource::Png(_) => &image.name,
            };
            let mut image = Image::clone(image);
            image.source = ImageSource::File(file_name(path).into());
            document.scene.images.set(id, Arc::new(image));
        }
    }
    document
}

fn images_in_use(document: &Document) -> BTreeSet<ImageId> {
    let scene = &document.scene;
    let in_steps = document.steps.iter().flat_map(|step| step.walls.surfaces());
    let mut in_use = BTreeSet::new();
    for surface in scene.walls.surfaces().chain(in_steps) {
        in_use.extend(surface.texture.image());
    }
    for ground in [scene.floor, scene.ceiling].into_iter().flatten() {
        in_use.extend(ground.texture.image());
    }
    in_use.extend(scene.sprites.iter().filter_map(|sprite| sprite.image));
    in_use
}
