//! The view: each ray as one column, over a sky and a floor.
//!
//! `columns` is the plain way to draw it, a rectangle for each ray, and is what an SVG gets.
//! The window paints the same rectangles a row at a time, which memory likes far better: `strip`
//! gathers what sixteen pixel columns need, and `rows` paints them.

mod backdrop;
mod floor_light;
mod ground;
mod marks;
mod outlines;
mod pool;
mod rows;
mod sprites;
mod strip;

pub use marks::largest_bend;
pub(super) use marks::marks;

use super::{Stage, ViewPane};
use crate::figure::{Figure, Frame, Ink};
use crate::geometry::{Bounds, Fan, dvec2};
use crate::optics::{Column, Sight};
use crate::scene::{Color, Secret};
use backdrop::Backdrop;

/// Past this many pixels a column is simply taller than any view.
const TALLEST_PX: f64 = 1e7;

impl ViewPane {
    /// A wall's height on the screen. One that has no height fills the view.
    fn pixels_tall(&self, height: Option<f64>) -> f64 {
        let size = self.area.size();
        height.map_or(TALLEST_PX, |height| {
            (height * self.cast.lens.unit_px(size.x, size.y)).min(TALLEST_PX)
        })
    }

    /// The x of a place among the columns: `ray` is its left edge, and `ray + 0.5` its middle.
    fn x_of(&self, ray: f64) -> f64 {
        self.area.min.x + self.area.size().x * ray / self.cast.columns.len() as f64
    }

    /// The ray whose column holds the middle of the pixel column `x`, counted within the pane.
    fn ray_of(&self, x: usize) -> usize {
        (((x as f64 + 0.5) * self.cast.columns.len() as f64 / self.area.size().x) as usize)
            .min(self.cast.columns.len() - 1)
    }

    /// The rectangle of one ray's column, which may be taller than the pane.
    fn column_area(&self, ray: usize, height: Option<f64>) -> Bounds {
        let (middle, half) = (self.area.center().y, self.pixels_tall(height) / 2.0);
        Bounds::between(
            dvec2(self.x_of(ray as f64), middle - half),
            dvec2(self.x_of(ray as f64 + 1.0), middle + half),
        )
    }
}

impl Stage {
    /// What a ray's column shows: nothing for a miss, or while a sweep has not got to it.
    fn shown(&self, ray: usize, column: &Column) -> Option<Sight> {
        column.sight.filter(|_| {
            self.aids
                .sweep
                .is_none_or(|sweep| ray < sweep.columns_done())
                && !self.aids.hides(Secret::View)
        })
    }

    /// A wall's colour times its light, in linear light, and encoded to sRGB last.
    pub(super) fn wall_ink(&self, sight: &Sight) -> Ink {
        Color::from_linear(self.world.surface(sight.wall).color.linear() * sight.light).into()
    }
}

/// The view as shapes: bands of sky and floor, and a rectangle for each ray that hit.
pub(super) fn columns(stage: &Stage, pane: &ViewPane) -> Figure {
    let mut figure = Figure::new(pane.area, stage.look.unit);
    let mut top = pane.area.min;
    for band in Backdrop::new(stage, pane)
        .rows
        .chunk_by(|a, b| a.pixel == b.pixel)
    {
        figure.block(
            Bounds::from_size(top, dvec2(pane.area.size().x, band.len() as f64)),
            Ink(band[0].pixel.to_le_bytes()),
        );
        top.y += band.len() as f64;
    }
    for (ray, column) in pane.cast.columns.iter().enumerate() {
        if let Some(sight) = stage.shown(ray, column) {
            figure.block(pane.column_area(ray, sight.height), stage.wall_ink(&sight));
        }
    }
    figure
}

/// Whether the view has anything that [`columns`] cannot show.
pub(super) fn needs_pixels(stage: &Stage) -> bool {
    let scene = stage.scene();
    stage.world.has_textures()
        || stage.world.has_mirrors()
        || scene.floor.or(scene.ceiling).is_some()
        || sprites::all(stage).len() > 1
}

/// `pixel_fan` has a ray through each pixel column, for the floor and the sprites.
pub(super) fn paint(stage: &Stage, pane: &ViewPane, pixel_fan: &Fan, frame: &mut Frame) {
    rows::paint(stage, pane, pixel_fan, frame);
    if !stage.aids.hides(Secret::View) {
        if stage.world.has_mirrors() {
            outlines::paint_mirror_rims(stage, pane, frame);
        }
        sprites::paint(stage, pane, pixel_fan, frame);
    }
}
