//! What the pinned pixel shows. It is read from the spans that painted its column, so the picture
//! and its explanation cannot disagree.

use super::picker::Picker;
use super::sprites::Billboards;
use crate::geometry::DVec2;
use crate::optics::{Column, Engine, Piece};
use crate::render::Stage;
use crate::scene::{Color, Secret, Texture};
use std::ops::Range;

/// The pinned pixel.
#[derive(Clone, Debug)]
pub struct Pick {
    /// Its place in the picture.
    pub pixel: DVec2,
    /// How far it is below the horizon, in the unit of a column's height.
    pub below: f64,
    pub seen: Seen,
    pub texel: Option<Texel>,
}

#[derive(Clone, Debug)]
pub enum Seen {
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

#[derive(Clone, Debug)]
pub struct SpriteSeen {
    pub position: DVec2,
    /// The way to its centre, by any mirrors.
    pub angle: f64,
    pub distance: f64,
    pub depth: f64,
    /// How tall and how wide it is in the scene.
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
}

impl Stage {
    /// What the pinned pixel shows, if a pixel is pinned.
    pub fn pick(&self) -> Option<Pick> {
        let pixel = self.pinned_pixel()?;
        let pane = &self.views[0];
        if pane.cast.engine == Engine::Textbook || self.aids.hides(Secret::View) {
            return None;
        }
        let width = pane.area.size().x as usize;
        let pixel_fan = pane.cast.lens.fan(width);
        let picker = Picker {
            stage: self,
            pane,
            billboards: Billboards::new(self, pane, &pixel_fan),
            x: ((pixel.x - pane.area.min.x) as usize).min(width - 1),
            across: 2.0 * (pixel.x - pane.area.center().x) / pane.area.size().x,
            below_px: pixel.y - pane.horizon(),
        };
        let (seen, texel) = picker.look();
        Some(Pick {
            pixel,
            below: picker.below_px / pane.unit_px(),
            seen,
            texel: texel.filter(|texel| texel.texture != Texture::None),
        })
    }

    /// The pinned ray, ending at the wall that the pinned pixel shows, if that is another than the
    /// first to block sight.
    pub(in crate::render) fn column_to(&self, column: &Column, piece: &Piece) -> Column {
        let is_the_same = column.sight.is_some_and(|sight| {
            sight.wall == piece.sight.wall
                && (sight.distance / piece.sight.distance - 1.0).abs() < 1e-9
        });
        if is_the_same {
            column.clone()
        } else {
            Column::new(column.angle, column.direction, Some(piece.sight))
        }
    }
}
