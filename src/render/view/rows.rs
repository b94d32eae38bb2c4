//! Paints the view a band of rows at a time, sixteen pixel columns to a step.

use super::backdrop::{Background, Plane, Scanline};
use super::floor_light::FloorLight;
use super::ground::{Footprint, shade_plane};
use super::layer::{Coating, Layer, holds};
use super::pool::Pool;
use super::strip::{Builder, Strip};
use crate::colors::MipLevel;
use crate::figure::{Frame, Ink};
use crate::render::shade::*;
use crate::stage::{Stage, ViewPane};
use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;
use std::ops::Range;

/// What a strip shows in a band.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    /// Only the colours of its front layer.
    FlatColors,
    OnlyLayers,
    SomeBackground,
}

struct ViewPass<'a> {
    strips: Vec<Strip<'a>>,
    /// The colour of the front layer in each pixel column.
    colors: Vec<u32>,
    background: Background<'a>,
    /// `None` in a scene without lights.
    ambient: Option<f32>,
}

pub(super) fn paint(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    let mut builder = Builder::new(stage, pane);
    let level = Level::new();
    let lefts = (0..pane.area.size().x as usize).step_by(LANES);
    let mut strips: Vec<Strip> = lefts.map(|left| builder.strip(left)).collect();
    let background = Background::new(stage, pane);
    if let Some(field) = &stage.light {
        let pool = |source| Pool::new(source, builder.anchor, stage.scene().wall_height);
        let pools: Vec<Pool> = field.sources.iter().map(pool).collect();
        let floor = &background.floor_rows();
        strips.par_iter_mut().with_min_len(8).for_each(|strip| {
            strip.light =
                dispatch!(level, simd => FloorLight::new(simd, &pools, &strip.legs, floor));
        });
    }
    let colors = |strip: &Strip| strip.layers.last().map_or([0; LANES], |front| front.color);
    let pass = ViewPass {
        colors: strips.iter().flat_map(colors).collect(),
        strips,
        background,
        ambient: stage.light.as_ref().map(|field| field.ambient),
    };
    in_bands(
        frame,
        pane.area,
        || (),
        |(), band| dispatch!(level, simd => pass.paint(simd, band)),
    );
}

impl Showing {
    #[inline(always)]
    fn of(strip: &Strip, rows: &[Scanline]) -> Self {
        match strip.layers.last() {
            _ if !holds(&strip.covered, rows) => Self::SomeBackground,
            Some(front) if front.is_flat_in(rows) => Self::FlatColors,
            _ => Self::OnlyLayers,
        }
    }
}

impl ViewPass<'_> {
    #[inline(always)]
    fn paint<S: Simd>(&self, simd: S, band: &mut Band) {
        let rows = &self.background.rows[band.top..][..band.rows];
        let of_strip = |strip| Showing::of(strip, rows);
        let showings: Vec<Showing> = self.strips.iter().map(of_strip).collect();
        self.flat_colors(rows, &showings, band);
        let above = rows.partition_point(|row| row.below < 0.0);
        let mut shades = [Floats::splat(simd, 0.0); BAND];
        for ((x, strip), showing) in (0..).step_by(LANES).zip(&self.strips).zip(showings) {
            if showing == Showing::FlatColors {
                continue;
            }
            if showing == Showing::SomeBackground {
                let halves = [0..above, above..rows.len()];
                for (plane, range) in self.background.planes.iter().zip(halves) {
                    self.ground(plane.as_ref(), strip, x, range, &mut shades, band);
                }
            }
            for layer in &strip.layers {
                if layer.touches(rows) {
                    apart(
                        simd,
                        #[inline(always)]
                        || self.layer(layer, strip, x, &mut shades, band),
                    );
                }
            }
        }
    }

    /// Whether each of a plane's rows is one colour, grid lines aside.
    #[inline(always)]
    fn is_plain(&self, plane: &Plane) -> bool {
        !plane.is_textured && self.ambient.is_none()
    }

    /// Runs of flat colour, in the order of memory. For most of a plain view that is all it takes.
    #[inline(always)]
    fn flat_colors(&self, rows: &[Scanline], showings: &[Showing], band: &mut Band) {
        let runs: Vec<_> = showings.chunk_by(|a, b| a == b).collect();
        for (y, row) in rows.iter().enumerate() {
            let plane = self.background.planes[usize::from(row.below >= 0.0)].as_ref();
            let is_plain = plane.is_none_or(|plane| self.is_plain(plane));
            let pixels = band.row(y);
            let mut x = 0;
            for strips in &runs {
                let run = x..pixels.len().min(x + strips.len() * LANES);
                x = run.end;
                match strips[0] {
                    Showing::FlatColors => pixels[run.clone()].copy_from_slice(&self.colors[run]),
                    Showing::SomeBackground if is_plain => pixels[run].fill(row.pixel),
                    _ => {}
                }
            }
        }
    }

    /// The sky, ceiling or floor in some of a band's rows, where it is more than its plain colour.
    #[inline(always)]
    fn ground<S: Simd>(
        &self,
        plane: Option<&Plane>,
        strip: &Strip,
        x: usize,
        range: Range<usize>,
        shades: &mut [Floats<S>; BAND],
        band: &mut Band,
    ) {
        let simd = shades[0].simd;
        let rows = &self.background.rows[band.top..][range.clone()];
        match plane {
            _ if rows.is_empty() => {}
            Some(plane) => self.plane((plane, None), strip, [x, range.start], rows, shades, band),
            None if strip.legs.len() > 1 => {
                for (y, row) in range.zip(rows) {
                    let tint = Footprint::at(simd, &strip.legs, row).tint;
                    let sky = Pixels::splat(simd, row.pixel);
                    band.chunk(y, x).store(dim(sky, tint));
                }
            }
            None => {}
        }
    }

    /// What a band shows of one of a strip's layers.
    #[inline(always)]
    fn layer<S: Simd>(
        &self,
        layer: &Layer,
        strip: &Strip,
        x: usize,
        shades: &mut [Floats<S>; BAND],
        band: &mut Band,
    ) {
        let rows = &self.background.rows[band.top..][..band.rows];
        let range = layer.rows_among(rows);
        if range.is_empty() {
            return;
        }
        let rows = &rows[range.clone()];
        let Coating::Lid(plane) = &layer.paint else {
            let chunks = band.column(x, range.start);
            return layer.paint_upright(rows, &mut shades[range], chunks);
        };

        // A lid is a floor at another height, so each of its rows has another depth.
        let mut own_rows = [Scanline::default(); BAND];
        for (own, row) in own_rows.iter_mut().zip(rows) {
            *own = self.background.row_of(plane, row.below.into());
        }
        let rows = &own_rows[..rows.len()];
        self.plane(
            (plane, Some(layer)),
            strip,
            [x, range.start],
            rows,
            shades,
            band,
        );
    }

    /// Paints `rows` of the floor, of the ceiling or of a `lid`, from a place in the band down.
    /// All three share one compiled copy of it.
    fn plane<S: Simd>(
        &self,
        (plane, lid): (&Plane, Option<&Layer>),
        strip: &Strip,
        corner: [usize; 2],
        rows: &[Scanline],
        shades: &mut [Floats<S>; BAND],
        band: &mut Band,
    ) {
        apart(
            shades[0].simd,
            #[inline(always)]
            || self.plane_rows((plane, lid), strip, corner, rows, shades, band),
        );
    }

    #[inline(always)]
    fn plane_rows<S: Simd>(
        &self,
        (plane, lid): (&Plane, Option<&Layer>),
        strip: &Strip,
        [x, first]: [usize; 2],
        rows: &[Scanline],
        shades: &mut [Floats<S>; BAND],
        band: &mut Band,
    ) {
        let simd = shades[0].simd;
        let legs = &strip.legs;
        let mut chunks = (band.top + first..).zip(band.column(x, first));
        if plane.levels.is_empty() {
            let shades = &mut shades[..rows.len()];
            let is_blank = if plane.is_textured {
                shade_plane::<S, true>(simd, plane, legs, rows, shades)
            } else {
                shade_plane::<S, false>(simd, plane, legs, rows, shades)
            };
            if is_blank && self.is_plain(plane) && lid.is_none() {
                return;
            }
            for ((row, shade), (y, chunk)) in rows.iter().zip(shades).zip(chunks) {
                let color = self.plane_color(simd, plane, strip, row, y);
                lay(lid, row, dim(color, *shade), None, chunk);
            }
            return;
        }

        // Rows of one mip level can share the size of their pixels.
        let first_level = Footprint::at(simd, legs, &rows[0]).level(plane);
        let last_level = Footprint::at(simd, legs, &rows[rows.len() - 1]).level(plane);
        let run = if first_level == last_level { BAND } else { 1 };
        // Seen from below, an image that lay as on the map would read backwards.
        let v_per_y = if plane.is_overhead { -1.0 } else { 1.0 };
        // An underside has no holes. They get the image's mean colour.
        let is_an_underside = lid.is_some() && plane.is_overhead;
        let in_holes = MipLevel::mean(plane.levels).filter(|_| is_an_underside);
        for rows in rows.chunks(run) {
            let middle = Footprint::at(simd, legs, &rows[rows.len() / 2]);
            let lookup = middle.lookup(plane, lid.is_some());
            for (row, (y, chunk)) in rows.iter().zip(&mut chunks) {
                let Footprint { place, tint, .. } = Footprint::at(simd, legs, row);
                let mut color = self.plane_color(simd, plane, strip, row, y);
                if legs.len() > 1 {
                    color = dim(color, tint);
                }
                let mut texels = lookup.at([place[0], place[1] * v_per_y]);
                if let Some(mean) = in_holes {
                    let mean = Pixels::splat(simd, Ink::from(mean).pixel());
                    texels.add(mean, unit(-texels.alpha + 1.0));
                }
                lay(lid, row, texels.lit(color), Some(texels.alpha), chunk);
            }
        }
    }

    #[inline(always)]
    fn plane_color<S: Simd>(
        &self,
        simd: S,
        plane: &Plane,
        strip: &Strip,
        row: &Scanline,
        y: usize,
    ) -> Pixels<S> {
        let Some(ambient) = self.ambient else {
            return Pixels::splat(simd, row.pixel);
        };
        let place = Footprint::at(simd, &strip.legs, row).place;
        let [red, green, blue] = strip.light.at(&strip.legs, row, place, ambient);
        let color = plane.color;
        let light = [red * color.x, green * color.y, blue * color.z];
        encode(light, dither(simd, y))
    }
}

/// A lid is laid over what is there. The floor and the ceiling have nothing behind them.
#[inline(always)]
fn lay<S: Simd>(
    lid: Option<&Layer>,
    row: &Scanline,
    pixels: Pixels<S>,
    alpha: Option<Floats<S>>,
    mut chunk: Chunk,
) {
    match lid {
        Some(layer) => layer.lay(row, pixels, alpha, chunk),
        None => chunk.store(pixels),
    }
}
