//! Lights the map. Each source's visible region becomes a polygon, and only the pixels inside it
//! are shaded: there is no shadow ray for any of them.

use super::Lamp;
use super::band::{BAND, Band, in_bands};
use super::coverage::{Coverage, PixelEdges};
use super::wide::*;
use crate::figure::Frame;
use crate::geometry::Bounds;
use crate::optics::LightField;
use crate::stage::Viewport;
use fearless_simd::{Level, dispatch, prelude::*};
use std::ops::Range;

/// A lamp, and the pixels that it lights.
struct Lit {
    lamp: Lamp,
    edges: PixelEdges,
    rows: Range<usize>,
}

/// One thread's memory.
struct Scratch {
    coverage: Coverage,
    /// The red, green and blue light of each chunk of the band, where `is_lit`.
    sums: Vec<[Sixteen; 3]>,
    is_lit: Vec<bool>,
}

/// Fills the viewport with the light that falls on each of its pixels.
pub fn paint_light(field: &LightField, viewport: Viewport, frame: &mut Frame) {
    let size = viewport.area.size();
    let level = Level::new();
    let in_pane = |point| viewport.to_pixel(point) - viewport.area.min;
    let in_view = field.sources.iter().filter(|source| {
        Bounds::around(source.position, source.range).overlaps(viewport.scene_area())
    });
    let lights: Vec<Lit> = in_view
        .map(|source| {
            let mut edges = PixelEdges::default();
            let outline = source.polygon(0.1 / viewport.scale);
            let in_pixels: Vec<_> = outline.into_iter().map(in_pane).collect();
            edges.add_polygon(&in_pixels, size);
            Lit {
                lamp: Lamp::new(source, in_pane(source.position), viewport.scale),
                rows: edges.rows(),
                edges,
            }
        })
        .collect();
    let scratch = || {
        let coverage = Coverage::new(size.x as usize);
        Scratch {
            sums: vec![Default::default(); BAND * coverage.chunks()],
            is_lit: vec![false; BAND * coverage.chunks()],
            coverage,
        }
    };
    in_bands(
        frame,
        viewport.area,
        scratch,
        |scratch, band| dispatch!(level, simd => scratch.paint(simd, &lights, field.ambient, band)),
    );
}

impl Scratch {
    #[inline(always)]
    fn paint<S: Simd>(&mut self, simd: S, lights: &[Lit], ambient: f32, band: &mut Band) {
        let chunks = self.coverage.chunks();
        let ambient = Floats::splat(simd, ambient);
        for light in lights
            .iter()
            .filter(|light| light.rows.start < band.top + band.rows && light.rows.end > band.top)
        {
            self.coverage.add(&light.edges, band.top);
            for row in 0..band.rows {
                let y = Floats::splat(simd, (band.top + row) as f32 + 0.5);
                let mut sum = 0.0;
                for chunk in self.coverage.start_row(row) {
                    let Some(covered) = self.coverage.take(simd, row, chunk, &mut sum) else {
                        continue;
                    };
                    let strength = light.lamp.strength(centers(simd, chunk * LANES), y) * covered;
                    let at = row * chunks + chunk;
                    let was_lit = self.is_lit[at];
                    self.is_lit[at] = true;
                    for (total, color) in self.sums[at].iter_mut().zip(light.lamp.color.to_array())
                    {
                        let before = if was_lit { total.load(simd) } else { ambient };
                        strength.mul_add(color, before).store_array(&mut total.0);
                    }
                }
            }
        }
        for row in 0..band.rows {
            let rounding = dither(simd, band.top + row);
            let dark = encode([ambient; 3], rounding);
            for chunk in 0..band.width.div_ceil(LANES) {
                let [red, green, blue] = &self.sums[row * chunks + chunk];
                let is_lit = self.is_lit[row * chunks + chunk];
                band.chunk(row, chunk * LANES).store(if is_lit {
                    encode(
                        [red.load(simd), green.load(simd), blue.load(simd)],
                        rounding,
                    )
                } else {
                    dark
                });
            }
        }
        self.is_lit.fill(false);
    }
}
