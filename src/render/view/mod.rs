//! The view: each ray as one column, over a sky and a floor.
//!
//! [`textbook::paint`](crate::textbook::paint) is the plain way to draw it. The fast engine paints
//! the same columns a row at a time, which memory likes far better: `strip` gathers what sixteen
//! pixel columns need, and `rows` paints them.

mod backdrop;
mod bend;
mod floor_light;
mod ground;
mod marks;
mod outlines;
mod plain;
mod pool;
mod rows;
mod shapes;
mod sprites;
mod strip;

pub use bend::largest_bend;
pub(super) use marks::marks;
pub(super) use shapes::{columns, needs_pixels};

use super::{Stage, ViewPane};
use crate::figure::{Frame, Ink};
use crate::geometry::{Bounds, Fan, dvec2};
use crate::optics::{Column, Engine, Sight};
use crate::scene::{Color, Secret};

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
        let count = self.cast.columns.len();
        let ray = (x as f64 + 0.5) * count as f64 / self.area.size().x;
        (ray as usize).min(count - 1)
    }

    /// The rectangle of one ray's column, which may be taller than the pane.
    fn column_area(&self, ray: usize, height: Option<f64>) -> Bounds {
        let middle = self.area.center().y;
        let half = self.pixels_tall(height) / 2.0;
        Bounds::between(
            dvec2(self.x_of(ray as f64), middle - half),
            dvec2(self.x_of(ray as f64 + 1.0), middle + half),
        )
    }
}

impl Stage {
    /// What a ray's column shows: nothing for a miss, or while a sweep has not got to it.
    fn shown(&self, ray: usize, column: &Column) -> Option<Sight> {
        let is_reached = self
            .aids
            .sweep
            .is_none_or(|sweep| ray < sweep.columns_done());
        if is_reached && !self.aids.hides(Secret::View) {
            column.sight
        } else {
            None
        }
    }

    /// A wall's colour times its light, in linear light, and encoded to sRGB last.
    pub(super) fn wall_ink(&self, sight: &Sight) -> Ink {
        Color::from_linear(self.world.surface(sight.wall).color.linear() * sight.light).into()
    }
}

/// `pixel_fan` has a ray through each pixel column, for the floor and the sprites.
pub(super) fn paint(stage: &Stage, pane: &ViewPane, pixel_fan: &Fan, frame: &mut Frame) {
    if pane.cast.engine == Engine::Textbook {
        plain::paint(stage, pane, frame);
        return;
    }
    rows::paint(stage, pane, pixel_fan, frame);
    if !stage.aids.hides(Secret::View) {
        if stage.world.has_mirrors() {
            outlines::paint_mirror_rims(stage, pane, frame);
        }
        sprites::paint(stage, pane, pixel_fan, frame);
    }
}
