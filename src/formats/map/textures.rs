//! The four images of a `.cub` file, one for each point of the compass.

use super::dialect::header;
use crate::formats::images::{self, Files, Within};
use crate::geometry::DVec2;
use crate::scene::{Color, ImageSource, Images, Surface, Texture};

/// Each header's key, its image's name, and the way that one looks to see that image.
const COMPASS: [(&str, &str, DVec2); 4] = [
    ("NO", "north", DVec2::NEG_Y),
    ("SO", "south", DVec2::Y),
    ("WE", "west", DVec2::NEG_X),
    ("EA", "east", DVec2::X),
];

/// The images that a `.cub` file names, and what there is to say about reading them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CubTextures {
    pub(super) images: Images,
    pub(super) notes: Vec<String>,
}

impl CubTextures {
    pub(super) fn read(text: &str, files: Files) -> Result<Self, String> {
        let mut wanted = Vec::new();
        for (key, name, _) in COMPASS {
            if let Some(path) = header(text, key) {
                let path = path.chars().take(crate::scene::limits::TEXT).collect();
                wanted.push((name.into(), ImageSource::File(path)));
            }
        }
        let mut notes = Vec::new();
        let images = images::load(wanted, files, Within::SceneOrWorkingFolder, &mut notes)?;
        Ok(Self { images, notes })
    }

    /// Puts the right image on a wall that is seen by looking along `direction`.
    pub(super) fn paper(&self, surface: &mut Surface, direction: DVec2) {
        for (_, name, way) in COMPASS {
            if way.dot(direction) > 0.0
                && let Some(id) = self.images.find(name)
            {
                surface.texture = Texture::Image(id);
                if self
                    .images
                    .get(id)
                    .is_some_and(|image| image.bitmap().is_some())
                {
                    surface.color = Color::WHITE;
                }
            }
        }
    }
}
