//! A copy of egui's textures: its letters, and the pictures in its panels.
//!
//! egui hands each over once, and after that only the patches that change. A new screen needs
//! them all again.

use egui::epaint::ImageDelta;
use egui::{ColorImage, ImageData, TextureId, TexturesDelta};
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Default)]
pub(super) struct Textures {
    whole: HashMap<TextureId, ImageDelta>,
}

impl Textures {
    /// Makes the changes of one frame.
    pub fn follow(&mut self, changes: &TexturesDelta) {
        for (id, change) in &changes.set {
            let Some(corner) = change.pos else {
                self.whole.insert(*id, change.clone());
                continue;
            };
            if let Some(texture) = self.whole.get_mut(id) {
                let ImageData::Color(image) = &mut texture.image;
                let ImageData::Color(patch) = &change.image;
                paste(patch, corner, Arc::make_mut(image));
            }
        }
        for id in &changes.free {
            self.whole.remove(id);
        }
    }

    pub fn all(&self) -> impl Iterator<Item = (&TextureId, &ImageDelta)> {
        self.whole.iter()
    }
}

fn paste(patch: &ColorImage, [left, top]: [usize; 2], image: &mut ColorImage) {
    for y in 0..patch.height() {
        for x in 0..patch.width() {
            image[(left + x, top + y)] = patch[(x, y)];
        }
    }
}
