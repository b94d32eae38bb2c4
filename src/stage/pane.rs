//! One view, and where in it the parts of its columns lie.

use super::Pick;
use crate::formulas::Lens;
use crate::geometry::{Bounds, Fan, dvec2};
use crate::optics::{Cast, Extent};
use std::sync::Arc;

/// Past this many pixels a column is simply taller than any view.
const TALLEST_PX: f64 = 1e7;

/// One view and the rays behind it.
#[derive(Clone, Debug)]
pub struct ViewPane {
    pub area: Bounds,
    pub cast: Cast,
    /// A ray through each pixel column, for the floor and the sprites.
    pub(crate) pixel_fan: Arc<Fan>,
    /// Whose view it is.
    pub particle: usize,
    /// What is pinned in it. Only the inspected particle's views have that.
    pub pick: Option<Pick>,
    /// From 0 to 1.
    pub(crate) red_tint: f64,
    /// Tells two views apart.
    pub(crate) caption: Option<String>,
}

impl ViewPane {
    /// A wall's height on the screen. One that has no height fills the view.
    pub(crate) fn pixels_tall(&self, height: Option<f64>) -> f64 {
        height.map_or(TALLEST_PX, |height| {
            (height * self.unit_px()).min(TALLEST_PX)
        })
    }

    /// The pixels that a height of 1 has.
    pub(crate) fn unit_px(&self) -> f64 {
        let size = self.area.size();
        self.cast.lens.unit_px(size.x, size.y)
    }

    /// The y of the horizon. Looking up only moves it down.
    pub(crate) fn horizon(&self) -> f64 {
        self.area.center().y + self.cast.shear() * self.area.size().x
    }

    /// The top and the bottom of a part of a column, in pixels below the horizon.
    pub(crate) fn rows_of(&self, extent: Extent) -> [f64; 2] {
        let unit_px = self.unit_px();
        [extent.high, extent.low].map(|rise| (-rise * unit_px).clamp(-TALLEST_PX, TALLEST_PX))
    }

    pub(crate) fn depth_of_row(&self, from_eye: f64, pixels: f64) -> f64 {
        self.cast
            .lens
            .depth_of_row(from_eye, pixels, self.unit_px())
    }

    /// The x of a place among the columns: `ray` is its left edge, and `ray + 0.5` its middle.
    pub(crate) fn x_of(&self, ray: f64) -> f64 {
        self.area.min.x + self.area.size().x * ray / self.cast.columns.len() as f64
    }

    /// The ray whose column holds the middle of the pixel column `x`, counted within the pane.
    pub(crate) fn ray_of(&self, x: usize) -> usize {
        let count = self.cast.columns.len();
        let ray = (x as f64 + 0.5) * count as f64 / self.area.size().x;
        (ray as usize).min(count - 1)
    }

    /// The rectangle of a part of one ray's column, which may be taller than the pane.
    pub(crate) fn column_area(&self, ray: usize, extent: Extent) -> Bounds {
        let [top, bottom] = self.rows_of(extent);
        Bounds::between(
            dvec2(self.x_of(ray as f64), self.horizon() + top),
            dvec2(self.x_of(ray as f64 + 1.0), self.horizon() + bottom),
        )
    }

    /// The radians that a ray's column covers, or that a pixel does if columns are narrower.
    pub(crate) fn column_opening(&self, ray: usize) -> f64 {
        self.between_rays(ray) * self.rays_per_pixel().max(1.0)
    }

    /// The radians that one pixel of a ray's column covers.
    pub(crate) fn pixel_opening(&self, ray: usize) -> f64 {
        self.between_rays(ray) * self.rays_per_pixel()
    }

    fn rays_per_pixel(&self) -> f64 {
        self.cast.columns.len() as f64 / self.area.size().x
    }

    fn between_rays(&self, ray: usize) -> f64 {
        let columns = &self.cast.columns;
        if ray + 1 < columns.len() {
            columns[ray + 1].angle - columns[ray].angle
        } else if ray > 0 {
            columns[ray].angle - columns[ray - 1].angle
        } else {
            self.cast.lens.angle(Lens::place(1, 2))
        }
    }
}
