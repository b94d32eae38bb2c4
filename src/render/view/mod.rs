//! The view: each ray as one column, over a sky and a floor.
//!
//! [`textbook::paint`](crate::textbook::paint) is the plain way to draw it. The fast engine paints
//! the same columns a row at a time, which memory likes far better: `strip` gathers what sixteen
//! pixel columns need, and `rows` paints them.
//!
//! Where a column is more than one whole wall, its pieces and sprites become `span`s of rows, and
//! a strip paints those in `layer`s.

mod backdrop;
mod bend;
mod coat;
mod faulty;
mod floor_light;
mod ground;
mod layer;
mod marks;
mod outlines;
mod pick_marks;
mod plain;
mod pool;
mod rows;
mod rows_layered;
mod shapes;
mod span;
mod sprite_spans;
mod sprites;
mod strip;

pub use bend::largest_bend;
pub(super) use marks::marks;
pub(super) use shapes::{columns, needs_pixels};

use crate::colors::Color;
use crate::figure::{Frame, Ink};
use crate::formulas::{Column, Sight};
use crate::geometry::{Bounds, Fan, dvec2};
use crate::optics::{Engine, Extent};
use crate::scene::Secret;
use crate::stage::{Stage, ViewPane};
use sprites::Billboards;

/// Past this many pixels a column is simply taller than any view.
const TALLEST_PX: f64 = 1e7;

impl ViewPane {
    /// A wall's height on the screen. One that has no height fills the view.
    fn pixels_tall(&self, height: Option<f64>) -> f64 {
        height.map_or(TALLEST_PX, |height| {
            (height * self.unit_px()).min(TALLEST_PX)
        })
    }

    /// The pixels that a height of 1 has.
    pub(super) fn unit_px(&self) -> f64 {
        let size = self.area.size();
        self.cast.lens.unit_px(size.x, size.y)
    }

    /// The y of the horizon. Looking up only moves it down.
    pub(super) fn horizon(&self) -> f64 {
        self.area.center().y + self.cast.shear() * self.area.size().x
    }

    /// The top and the bottom of a part of a column, in pixels below the horizon.
    fn rows_of(&self, extent: Extent) -> [f64; 2] {
        let unit_px = self.unit_px();
        [extent.high, extent.low].map(|rise| (-rise * unit_px).clamp(-TALLEST_PX, TALLEST_PX))
    }

    fn depth_of_row(&self, from_eye: f64, pixels: f64) -> f64 {
        self.cast
            .lens
            .depth_of_row(from_eye, pixels, self.unit_px())
    }

    fn floor_cos(&self, angle: f64) -> f64 {
        self.cast.lens.floor_cos(angle)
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

    /// The rectangle of a part of one ray's column, which may be taller than the pane.
    fn column_area(&self, ray: usize, extent: Extent) -> Bounds {
        let [top, bottom] = self.rows_of(extent);
        Bounds::between(
            dvec2(self.x_of(ray as f64), self.horizon() + top),
            dvec2(self.x_of(ray as f64 + 1.0), self.horizon() + bottom),
        )
    }
}

impl Stage {
    /// What a ray's column shows: nothing for a miss, or while a sweep has not got to it.
    fn shown(&self, ray: usize, column: &Column) -> Option<Sight> {
        column.sight.filter(|_| self.is_drawn(ray))
    }

    fn is_drawn(&self, ray: usize) -> bool {
        let is_reached = self
            .aids
            .sweep
            .is_none_or(|sweep| ray < sweep.columns_done());
        is_reached && !self.hides(Secret::View)
    }

    /// Where in its column the wall of `sight` is, if nothing hides it.
    fn extent_of(&self, pane: &ViewPane, sight: &Sight) -> Extent {
        let cast = &pane.cast;
        let Some(height) = cast.lens.height(sight.depth) else {
            return Extent::ALL;
        };
        if !cast.is_stacked() {
            return Extent::between(-height / 2.0, height / 2.0);
        }
        let span = self.world.span(&self.world.surface(sight.wall));
        let rise = |z: f64| (z - cast.gaze.eye) / cast.lens.wall_height * height;
        Extent::between(rise(span.start), rise(span.end))
    }

    /// A wall's colour times its light, in linear light, and encoded to sRGB last.
    pub(super) fn wall_ink(&self, sight: &Sight) -> Ink {
        Color::from_linear(self.world.surface(sight.wall).color.linear() * sight.light).into()
    }
}

/// `pixel_fan` has a ray through each pixel column, for the floor and the sprites.
pub(super) fn paint(stage: &Stage, pane: &ViewPane, pixel_fan: &Fan, frame: &mut Frame) {
    // The right view beside a faulty one is painted alike, so that only the fault differs.
    if stage.scene().view.faults.need_own_engine() {
        faulty::paint(stage, pane, frame);
        return;
    }
    if pane.cast.engine == Engine::Textbook {
        plain::paint(stage, pane, frame);
        return;
    }
    let billboards = Billboards::new(stage, pane, pixel_fan);
    rows::paint(&billboards, pixel_fan, frame);
    if !pane.cast.is_stacked() && !stage.hides(Secret::View) {
        if stage.world.has_mirrors() {
            outlines::paint_mirror_rims(stage, pane, frame);
        }
        sprites::paint(&billboards, frame);
    }
}
