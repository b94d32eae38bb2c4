//! What a pinned ray or pixel shows. It is worked out once for each view, and the cards, the map,
//! a lesson's values and its answers all read it, so they cannot disagree.

use crate::colors::{Bitmap, Color};
use crate::formulas::Column;
use crate::geometry::DVec2;
use crate::optics::Piece;
use crate::scene::{Readings, Texture};
use std::ops::Range;

/// What is pinned in one view.
#[derive(Clone, Debug)]
pub struct Pick {
    /// The number of the ray.
    pub ray: usize,
    /// That ray. Where the pinned pixel shows a wall, it ends at that one.
    pub column: Column,
    /// How far the pinned pixel is below the horizon, in the unit of a column's height.
    pub below: f64,
    pub seen: Seen,
    pub texel: Option<Texel>,
    pub readings: Readings,
}

#[derive(Clone, Debug)]
pub enum Seen {
    /// No pixel is pinned, but the whole ray.
    WholeColumn,
    Sky,
    /// One of its ray's pieces, `z` above the floor.
    Wall {
        piece: Piece,
        z: f64,
    },
    Level(LevelPoint),
    Sprite(SpriteSeen),
}

/// A point on the floor, on the ceiling, or on a shape's lid.
#[derive(Clone, Copy, Debug)]
pub struct LevelPoint {
    pub name: &'static str,
    pub z: f64,
    /// Of the ray through this very pixel.
    pub angle: f64,
    pub depth: f64,
    pub distance: f64,
    /// It lies `distance` from `origin` along `direction`. Behind a mirror that is the eye's image.
    pub origin: DVec2,
    pub direction: DVec2,
    pub point: DVec2,
    pub is_in_a_mirror: bool,
}

impl LevelPoint {
    /// Its name in the user's language.
    pub fn label(&self) -> &'static str {
        match self.name {
            "floor" => tr!("the floor"),
            "ceiling" => tr!("the ceiling"),
            "underside" => tr!("the underside"),
            _ => tr!("the shape's top"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct SpriteSeen {
    pub position: DVec2,
    /// The way to its centre, by any mirrors.
    pub angle: f64,
    pub distance: f64,
    pub depth: f64,
    /// How far above the floor it stands, and how tall and how wide it is in the scene.
    pub base: f64,
    pub height: f64,
    pub width: f64,
    /// The pixel columns that it spans, and those of them in which a wall hides the pinned row.
    pub columns: Range<usize>,
    pub hidden: Vec<Range<usize>>,
    pub is_in_a_mirror: bool,
}

/// A place on a texture.
#[derive(Clone, Copy, Debug)]
pub struct Texel {
    pub texture: Texture,
    pub color: Color,
    /// The lengths from which `u` and `v` come, and the length that one copy of the texture covers.
    pub lengths: DVec2,
    pub copy: DVec2,
}

impl Texel {
    /// In copies of the texture. What is left above the whole numbers is `u` and `v`.
    pub fn place(&self) -> DVec2 {
        self.lengths / self.copy
    }

    pub fn uv(&self) -> DVec2 {
        self.place() - self.place().floor()
    }

    /// Its column and its row among the texels of an image.
    pub fn among(&self, bitmap: &Bitmap) -> [usize; 2] {
        let number = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
        let uv = self.uv();
        [number(uv.x, bitmap.width), number(uv.y, bitmap.height)]
    }
}
