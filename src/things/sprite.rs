//! How a thing that is not a wall looks: in the view as a billboard, and on the map as a few marks.
//! The painter knows particles, lamps and the pieces of a game only in this form.

use crate::colors::{Color, ImageId};
use crate::geometry::DVec2;

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub position: DVec2,
    /// How far above the floor it stands.
    pub base: f64,
    pub color: Color,
    /// In the view, from the back to the front. A sprite with none, and no image, is only on the map.
    pub patches: &'static [Patch],
    /// How many times their usual size the patches are.
    pub enlarged: f64,
    pub image: Option<SpriteImage>,
    /// On the map, from the bottom to the top.
    pub marks: Vec<Mark>,
    pub shown: Revealed,
}

/// An image, and its size in the scene's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteImage {
    pub id: ImageId,
    pub width: f64,
    pub height: f64,
}

/// When a map that hides the unexplored shows a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revealed {
    /// Once its ground has been seen, as for a thing that stays in place.
    OnceExplored,
    /// Only while a particle sees it.
    WhileInSight,
    /// Always, and on top of the explanations.
    Always,
}

/// A flat piece of a billboard. Lengths are in wall heights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub form: Silhouette,
    /// How far its centre is to the right, and how high above the sprite's base.
    pub center: [f64; 2],
    /// Half its width and half its height.
    pub half: [f64; 2],
    pub paint: PatchColor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silhouette {
    Oval,
    Diamond,
    Box,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PatchColor {
    /// The sprite's own colour times this, lit as a wall would be.
    Own(f32),
    /// Shines by itself.
    Glow(Color),
}

impl Patch {
    /// Half its height where the sprite's centre is `aside` to the right, if it reaches that far.
    pub fn half_height_at(&self, aside: f64) -> Option<f64> {
        let [half_width, half_height] = self.half;
        let off_center = ((aside + self.center[0]) / half_width).abs();
        let share = match self.form {
            _ if off_center >= 1.0 => return None,
            Silhouette::Oval => (1.0 - off_center * off_center).sqrt(),
            Silhouette::Diamond => 1.0 - off_center,
            Silhouette::Box => 1.0,
        };
        Some(share * half_height)
    }
}

impl Silhouette {
    /// A patch of this form.
    pub const fn at(self, center: [f64; 2], half: [f64; 2], paint: PatchColor) -> Patch {
        Patch {
            form: self,
            center,
            half,
            paint,
        }
    }
}

/// Something drawn on the map, in one ink.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub outline: MarkShape,
    pub tone: Tone,
    pub opacity: f64,
}

/// Discs and polygons are measured from the sprite in particle radii, so they never get too small
/// to see. Lines and rings are in the scene. Widths and dots are in units of the picture.
#[derive(Clone, Debug, PartialEq)]
pub enum MarkShape {
    Disc {
        offset: DVec2,
        radius: f64,
    },
    /// A disc that is just larger than a particle, to set it off.
    Rim,
    Polygon(Vec<DVec2>),
    Dot {
        at: DVec2,
        radius: f64,
    },
    Line {
        from: DVec2,
        to: DVec2,
        width: f64,
    },
    Dashes {
        from: DVec2,
        to: DVec2,
    },
    Ring {
        radius: f64,
        width: f64,
    },
    /// Above the sprite.
    Label(&'static str),
}

/// A colour of its own, or one that the theme decides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Own(Color),
    Text,
    Faint,
    /// Between faint and the floor.
    Dim,
    Floor,
    Good,
    Warm,
    Danger,
}

impl MarkShape {
    /// A disc round the sprite itself.
    pub fn disc(radius: f64) -> Self {
        Self::Disc {
            offset: DVec2::ZERO,
            radius,
        }
    }

    pub fn inked(self, tone: impl Into<Tone>) -> Mark {
        Mark {
            outline: self,
            tone: tone.into(),
            opacity: 1.0,
        }
    }
}

impl Mark {
    pub fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}

impl From<Color> for Tone {
    fn from(color: Color) -> Self {
        Self::Own(color)
    }
}

impl Sprite {
    /// No sprite of patches is wider than twice this, in wall heights.
    pub const HALF_WIDTH: f64 = 0.27;

    /// Half the width of the billboard that holds it.
    pub fn half_width(&self, wall_height: f64) -> f64 {
        match self.image {
            Some(image) => image.width / 2.0,
            None => Self::HALF_WIDTH * self.patch_unit(wall_height),
        }
    }

    /// The length in the scene that is 1 in its patches.
    pub fn patch_unit(&self, wall_height: f64) -> f64 {
        self.enlarged * wall_height
    }

    /// One that is not in the view.
    pub fn on_map(position: DVec2, marks: Vec<Mark>, shown: Revealed) -> Self {
        Self {
            position,
            base: 0.0,
            color: Color::WHITE,
            patches: &[],
            enlarged: 1.0,
            image: None,
            marks,
            shown,
        }
    }
}

/// Words across the panes, as when a game is won.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub heading: &'static str,
    pub tone: Tone,
    pub detail: String,
}
