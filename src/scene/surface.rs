//! What a wall, a floor or a ceiling is made of.

use crate::colors::{Color, ImageId, Images};
use crate::keys::{Choice, choices};

/// A pattern or an image, worked into a surface's colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Texture {
    #[default]
    None,
    Brick,
    Stone,
    Wood,
    Checker,
    Tiles,
    Image(ImageId),
}

/// The choices are the patterns, which every scene has.
impl Choice for Texture {
    const ALL: &'static [Self] = &[
        Self::None,
        Self::Brick,
        Self::Stone,
        Self::Wood,
        Self::Checker,
        Self::Tiles,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Brick => "brick",
            Self::Stone => "stone",
            Self::Wood => "wood",
            Self::Checker => "checker",
            Self::Tiles => "tiles",
            Self::Image(_) => "image",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::None => tr!("Plain"),
            Self::Brick => tr!("Brick"),
            Self::Stone => tr!("Stone"),
            Self::Wood => tr!("Wood"),
            Self::Checker => tr!("Checker"),
            Self::Tiles => tr!("Tiles"),
            Self::Image(_) => tr!("Image"),
        }
    }
}

impl Texture {
    /// The image with this name, or else the pattern.
    pub fn named(name: &str, images: &Images) -> Option<Self> {
        match images.find(name.trim()) {
            Some(id) => Some(Self::Image(id)),
            None => Self::parse(name).ok(),
        }
    }

    pub fn image(self) -> Option<ImageId> {
        match self {
            Self::Image(id) => Some(id),
            _ => None,
        }
    }

    /// Whether a scene with these images can have it. An image hides a pattern of the same name.
    pub fn is_among(self, images: &Images) -> bool {
        match self {
            Self::Image(id) => images.get(id).is_some(),
            pattern => images.find(pattern.name()).is_none(),
        }
    }

    /// What it is once the image `gone` has been taken out of the scene.
    pub(crate) fn without(self, gone: ImageId) -> Self {
        match self {
            Self::Image(id) => id.without(gone).map_or(Self::None, Self::Image),
            pattern => pattern,
        }
    }

    /// Its name in a scene that has these images.
    pub fn name_among(self, images: &Images) -> &str {
        match self {
            Self::Image(id) => images.get(id).map_or("none", |image| &image.name),
            pattern => pattern.name(),
        }
    }
}

choices! {
    /// How an image lies on a wall.
    Fit {
        /// One copy for each square of a wall height.
        Repeat = "repeat", "Repeat";
        /// One copy over the whole segment, or round the whole circle.
        Stretch = "stretch", "Stretch";
    }
}

/// The number that the walls round one solid share.
pub type SolidId = std::num::NonZeroU32;

/// What a wall looks like on both its sides, and how it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub color: Color,
    pub texture: Texture,
    /// A pattern always repeats.
    pub fit: Fit,
    /// A mirror is of full height and opaque, whatever the fields below say.
    pub mirror: bool,
    /// Whether a segment slides open along itself when a particle is near.
    pub door: bool,
    /// The solid that a segment is an edge of.
    pub solid: Option<SolidId>,
    /// From its base to its top; the scene's wall height if `None`.
    pub height: Option<f64>,
    /// How far above the floor it begins.
    pub base: f64,
    /// Below 1 it is glass.
    pub opacity: f64,
}

impl Surface {
    /// An opaque white wall of the usual height.
    pub const PLAIN: Self = Self {
        color: Color::WHITE,
        texture: Texture::None,
        fit: Fit::Repeat,
        mirror: false,
        door: false,
        solid: None,
        height: None,
        base: 0.0,
        opacity: 1.0,
    };

    /// A wooden door.
    pub const DOOR: Self = Self {
        color: Color::hex(0xc98a4b),
        texture: Texture::Wood,
        door: true,
        ..Self::PLAIN
    };

    /// How far above the floor its bottom and its top are.
    pub fn span(&self, wall_height: f64) -> std::ops::Range<f64> {
        if self.mirror {
            return 0.0..wall_height;
        }
        self.base..self.base + self.height.unwrap_or(wall_height)
    }

    pub fn has_stretched_image(&self) -> bool {
        self.fit == Fit::Stretch && self.texture.image().is_some()
    }

    pub fn is_glass(&self) -> bool {
        self.opacity < 1.0 && !self.mirror
    }
}

impl Default for Surface {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl From<Color> for Surface {
    fn from(color: Color) -> Self {
        Self {
            color,
            ..Self::PLAIN
        }
    }
}

/// The `[floor]` or the `[ceiling]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ground {
    pub color: Color,
    pub texture: Texture,
}
