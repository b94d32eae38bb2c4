//! What `rows` paints only in scenes that need it: layers, and images on the floor and the ceiling.

use super::backdrop::{Plane, Scanline};
use super::ground::{Footprint, PlaneImage, shade_plane};
use super::layer::{Layer, Paint};
use super::rows::Rows;
use super::strip::Strip;
use crate::render::shade::*;
use fearless_simd::prelude::*;
use std::ops::Range;

impl Rows<'_> {
    /// What a band shows of one of a strip's layers.
    #[inline(always)]
    pub fn layer<S: Simd>(
        &self,
        layer: &Layer,
        strip: &Strip,
        x: usize,
        shades: &mut [Floats<S>; BAND],
        band: &mut Band,
    ) {
        let simd = shades[0].simd;
        let rows = &self.backdrop.rows[band.top..][..band.rows];
        let range = layer.rows_among(rows);
        if range.is_empty() {
            return;
        }
        let rows = &rows[range.clone()];
        let shades = &mut shades[range.clone()];
        let top = band.top + range.start;
        let chunks = band.column(x, range.start);
        let Paint::Lid(plane) = &layer.paint else {
            return layer.paint_upright(rows, shades, chunks);
        };

        // A lid is a floor at another height, so each of its rows has another depth.
        let mut own_rows = [Scanline::default(); BAND];
        for (own, row) in own_rows.iter_mut().zip(rows) {
            *own = self.backdrop.row_of(plane, row.below.into());
        }
        let rows = &own_rows[..rows.len()];
        shade_plane::<S, true>(simd, plane, &strip.legs, rows, shades);
        for (((y, row), shade), chunk) in (top..).zip(rows).zip(shades).zip(chunks) {
            let color = dim(self.plane_color(simd, plane, strip, row, y), *shade);
            if plane.levels.is_empty() {
                layer.lay(row, color, None, chunk);
            } else {
                let patch = Footprint::at(simd, &strip.legs, row);
                let mut texels = PlaneImage::new(plane, &patch).at::<true>(patch.place);
                if plane.is_overhead {
                    // An underside has no holes. They get the image's mean colour.
                    let mean = plane.levels[plane.levels.len() - 1].texel(0, 0);
                    let mean = Pixels::splat(simd, u32::from_le_bytes(mean));
                    texels.add::<false>(mean, unit(-texels.alpha + 1.0));
                }
                layer.lay(row, texels.lit(color), Some(texels.alpha), chunk);
            }
        }
    }

    /// A floor or a ceiling that shows an image, in some of a band's rows.
    #[inline(always)]
    pub fn image_ground<S: Simd>(
        &self,
        simd: S,
        plane: &Plane,
        strip: &Strip,
        x: usize,
        range: Range<usize>,
        band: &mut Band,
    ) {
        let top = band.top + range.start;
        let rows = &self.backdrop.rows[top..][..range.len()];
        // Rows of one mip level can share the size of their pixels.
        let first_level = Footprint::at(simd, &strip.legs, &rows[0]).level(plane);
        let last_level = Footprint::at(simd, &strip.legs, &rows[rows.len() - 1]).level(plane);
        let run = if first_level == last_level { BAND } else { 1 };
        let mut chunks = (top..).zip(band.column(x, range.start));
        for rows in rows.chunks(run) {
            let image = PlaneImage::new(
                plane,
                &Footprint::at(simd, &strip.legs, &rows[rows.len() / 2]),
            );
            for (row, (y, mut chunk)) in rows.iter().zip(&mut chunks) {
                let patch = Footprint::at(simd, &strip.legs, row);
                let mut color = self.plane_color(simd, plane, strip, row, y);
                if strip.legs.len() > 1 {
                    color = dim(color, patch.tint);
                }
                chunk.store(image.at::<false>(patch.place).lit(color));
            }
        }
    }
}
