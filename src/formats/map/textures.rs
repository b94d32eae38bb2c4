//! The images of a `.cub` file: one for each point of the compass, a sprite's and a door's.

use crate::colors::{Color, ImageSource, Images};
use crate::document::CubTextures;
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

/// Reads the images whose paths `header` gives for their keys.
pub(super) fn read<'a>(
    header: impl Fn(&str) -> Option<&'a str>,
    files: Files,
) -> Result<CubTextures, String> {
    let mut wanted = Vec::new();
    for (name, keys) in IMAGES {
        if let Some(path) = keys.iter().find_map(|key| header(key)) {
            let path = path.chars().take(limits::TEXT).collect();
            wanted.push((name.into(), ImageSource::File(path)));
        }
    }
    let mut notes = Vec::new();
    let images = images::load(wanted, files, Within::SceneOrWorkingFolder, &mut notes)?;
    Ok(CubTextures { images, notes })
}

/// A wall that is seen by looking along `direction`, with the right image on it.
pub(super) fn wall(images: &Images, plain: Surface, direction: DVec2) -> Surface {
    let side = COMPASS.iter().find(|(_, way)| way.dot(direction) > 0.0);
    side.map_or(plain, |(name, _)| covered(images, plain, name))
}

pub(super) fn door(images: &Images) -> Surface {
    covered(images, Surface::DOOR, "door")
}

/// It is white even while the image is missing, since a colour would tint it once it is mended.
fn covered(images: &Images, plain: Surface, name: &str) -> Surface {
    images.find(name).map_or(plain, |id| Surface {
        texture: Texture::Image(id),
        color: Color::WHITE,
        ..plain
    })
}
