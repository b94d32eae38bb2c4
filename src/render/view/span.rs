//! Some rows of one pixel column, which show one thing: a piece of its ray, a sprite or a rim.

use super::coat::{Along, Down};
use crate::geometry::WallId;
use crate::render::shade::{Beyond, level_for};
use crate::scene::Texture;
use crate::stage::Stage;

/// Some rows of one pixel column, which show one thing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    /// Along the ray, to its near end and to its far end. They differ only for a lid.
    pub from: f64,
    pub distance: f64,
    /// In pixels below the horizon.
    pub top: f32,
    pub bottom: f32,
    pub fill: Fill,
    /// Its colour under its light.
    pub color: u32,
    pub opacity: f32,
    /// Whether what shows through it is blended with it as light.
    pub is_clear: bool,
    pub texture: Texture,
    pub along: Along,
    pub down: Down,
}

/// How a span is painted. Neighbours with the same fill are painted together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fill {
    Plain,
    Pattern,
    Image {
        texture: Texture,
        level: usize,
        beyond: Beyond,
    },
    Lid {
        shape: WallId,
        z: f64,
    },
}

impl Span {
    /// An opaque span of one colour, between two heights in pixels below the horizon.
    pub fn plain(distance: f64, [top, bottom]: [f64; 2], color: u32) -> Self {
        Self {
            from: distance,
            distance,
            top: top as f32,
            bottom: bottom as f32,
            fill: Fill::Plain,
            color,
            opacity: 1.0,
            is_clear: false,
            texture: Texture::None,
            along: Along::default(),
            down: Down::default(),
        }
    }

    pub fn is_opaque(&self) -> bool {
        !self.is_clear && self.opacity == 1.0
    }

    /// Makes it show its texture's image, once `along` and `down` are known.
    pub fn show_image(&mut self, stage: &Stage, beyond: Beyond) {
        let pixel_size = [self.along.density.recip(), self.down.density.recip()];
        self.fill = Fill::Image {
            texture: self.texture,
            level: level_for(stage.world.levels(self.texture), pixel_size),
            beyond,
        };
        self.is_clear |= stage.world.has_holes(self.texture);
    }
}
