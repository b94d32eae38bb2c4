//! The images of a `.cub` file: one for each point of the compass, a sprite's and a door's.

use super::dialect::header;
use crate::colors::{Color, ImageId, ImageSource, Images};
use crate::formats::images::{self, Files, Within};
use crate::geometry::DVec2;
use crate::keys::limits;
use crate::scene::{Surface, Texture};

/// Each image's name, and the keys of the headers that may give its path.
const IMAGES: [(&str, &[&str]); 6] = [
    ("north", &["NO"]),
    ("south", &["SO"]),
    ("west", &["WE"]),
    ("east", &["EA"]),
    ("sprite", &["S", "SP"]),
    ("door", &["DO"]),
];

/// The way that one looks to see each wall's image.
const COMPASS: [(&str, DVec2); 4] = [
    ("north", DVec2::NEG_Y),
    ("south", DVec2::Y),
    ("west", DVec2::NEG_X),
    ("east", DVec2::X),
];

pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    IMAGES.into_iter().flat_map(|(_, keys)| keys).copied()
}

/// The images that a `.cub` file names, and what there is to say about reading them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CubTextures {
    pub(super) images: Images,
    pub(in crate::formats) notes: Vec<String>,
}

impl CubTextures {
    pub(super) fn read(text: &str, files: Files) -> Result<Self, String> {
        let mut wanted = Vec::new();
        for (name, keys) in IMAGES {
            if let Some(path) = keys.iter().find_map(|key| header(text, key)) {
                let path = path.chars().take(limits::TEXT).collect();
                wanted.push((name.into(), ImageSource::File(path)));
            }
        }
        let mut notes = Vec::new();
        let images = images::load(wanted, files, Within::SceneOrWorkingFolder, &mut notes)?;
        Ok(Self { images, notes })
    }

    /// A wall that is seen by looking along `direction`, with the right image on it.
    pub(super) fn wall(&self, plain: Surface, direction: DVec2) -> Surface {
        let side = COMPASS.iter().find(|(_, way)| way.dot(direction) > 0.0);
        side.map_or(plain, |(name, _)| self.covered(plain, name))
    }

    pub(super) fn door(&self) -> Surface {
        self.covered(Surface::DOOR, "door")
    }

    pub(super) fn sprite(&self) -> Option<ImageId> {
        self.images.find("sprite")
    }

    /// It is white even while the image is missing, since a colour would tint it once it is mended.
    fn covered(&self, plain: Surface, name: &str) -> Surface {
        self.images.find(name).map_or(plain, |id| Surface {
            texture: Texture::Image(id),
            color: Color::WHITE,
            ..plain
        })
    }
}
