//! Paints the view a band of rows at a time, sixteen pixel columns to a step.

use super::backdrop::{Background, Plane, Scanline};
use super::floor_light::FloorLight;
use super::ground::{Footprint, shade_plane};
use super::pool::Pool;
use super::sprites::SpritesInView;
use super::strip::{Builder, Strip};
use crate::figure::Frame;
use crate::geometry::Fan;
use crate::render::shade::*;
use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;
use std::ops::Range;

/// What a strip shows in a band.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    PlainWall,
    OtherWall,
    SomeBackdrop,
}

pub(super) struct Rows<'a> {
    strips: Vec<Strip<'a>>,
    /// The colour of the wall in each pixel column.
    colors: Vec<u32>,
    pub backdrop: Background<'a>,
    /// `None` in a scene without lights.
    ambient: Option<f32>,
}

pub(super) fn paint(billboards: &SpritesInView, pixel_fan: &Fan, frame: &mut Frame) {
    let SpritesInView { stage, pane, .. } = *billboards;
    let builder = Builder::new(stage, pane, pixel_fan);
    let level = Level::new();
    let mut spans = Default::default();
    let strip = |left| {
        if pane.cast.is_stacked() {
            builder.layered_strip(left, billboards, &mut spans)
        } else {
            builder.strip(left)
        }
    };
    let lefts = (0..pane.area.size().x as usize).step_by(LANES);
    let mut strips: Vec<Strip> = lefts.map(strip).collect();
    let backdrop = Background::new(stage, pane);
    if let Some(field) = &stage.light {
        let pool = |source| Pool::new(source, builder.anchor, stage.scene().wall_height);
        let pools: Vec<Pool> = field.sources.iter().map(pool).collect();
        let floor = &backdrop.floor_rows();
        strips.par_iter_mut().with_min_len(8).for_each(|strip| {
            strip.light =
                dispatch!(level, simd => FloorLight::new(simd, &pools, &strip.legs, floor));
        });
    }
    let rows = Rows {
        colors: strips.iter().flat_map(|strip| strip.color).collect(),
        strips,
        backdrop,
        ambient: stage.light.as_ref().map(|field| field.ambient),
    };
    in_bands(
        frame,
        pane.area,
        || (),
        |(), band| dispatch!(level, simd => rows.paint(simd, band)),
    );
}

impl Rows<'_> {
    #[inline(always)]
    fn paint<S: Simd>(&self, simd: S, band: &mut Band) {
        let rows = &self.backdrop.rows[band.top..][..band.rows];
        let top = rows[0].below;
        let bottom = rows[rows.len() - 1].below;
        // The band's least distance from the horizon, in pixels.
        let nearest = top.max(-bottom).max(0.0);
        self.plain_colors(rows, band);
        let above = rows.partition_point(|row| row.below < 0.0);
        let mut shades = [Floats::splat(simd, 0.0); BAND];
        for (x, strip) in (0..).step_by(LANES).zip(&self.strips) {
            let is_all_wall = strip.is_wall_between(top, bottom);
            if !is_all_wall {
                for (plane, range) in self
                    .backdrop
                    .planes
                    .iter()
                    .zip([0..above, above..rows.len()])
                {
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
            let has_whole_walls = strip.highest > 0.0 && nearest - 0.5 < strip.highest;
            if has_whole_walls && (strip.texture.is_some() || !is_all_wall) {
                walls(
                    strip,
                    rows,
                    is_all_wall,
                    &mut shades[..rows.len()],
                    band.column(x, 0),
                );
            }
        }
    }

    /// Whether each of a plane's rows is one colour, grid lines aside.
    #[inline(always)]
    fn is_plain(&self, plane: &Plane) -> bool {
        !plane.is_textured && self.ambient.is_none()
    }

    /// Runs of plain colour, in the order of memory. For most of a plain view that is all it takes.
    #[inline(always)]
    fn plain_colors(&self, rows: &[Scanline], band: &mut Band) {
        let kind = |strip: &Strip| {
            if !strip.is_wall_between(rows[0].below, rows[rows.len() - 1].below) {
                Showing::SomeBackdrop
            } else if strip.texture.is_some() || !strip.layers.is_empty() {
                Showing::OtherWall
            } else {
                Showing::PlainWall
            }
        };
        let runs: Vec<_> = self
            .strips
            .chunk_by(|a, b| kind(a) == kind(b))
            .map(|run| (kind(&run[0]), run.len() * LANES))
            .collect();
        for (y, row) in rows.iter().enumerate() {
            let plane = self.backdrop.planes[usize::from(row.below >= 0.0)].as_ref();
            let is_plain = plane.is_none_or(|plane| self.is_plain(plane));
            let pixels = band.row(y);
            let mut x = 0;
            for &(showing, length) in &runs {
                let run = x..pixels.len().min(x + length);
                match showing {
                    Showing::PlainWall => pixels[run.clone()].copy_from_slice(&self.colors[run]),
                    Showing::SomeBackdrop if is_plain => pixels[run].fill(row.pixel),
                    _ => {}
                }
                x += length;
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
        let rows = &self.backdrop.rows[band.top..][range.clone()];
        let shades = &mut shades[range.clone()];
        match plane {
            _ if rows.is_empty() => {}
            Some(plane) if !plane.levels.is_empty() => {
                apart(
                    simd,
                    #[inline(always)]
                    || self.image_ground(simd, plane, strip, x, range, band),
                );
            }
            Some(plane) => {
                let is_blank = if plane.is_textured {
                    shade_plane::<S, true>(simd, plane, &strip.legs, rows, shades)
                } else {
                    shade_plane::<S, false>(simd, plane, &strip.legs, rows, shades)
                };
                if is_blank && self.is_plain(plane) {
                    return;
                }
                let top = band.top + range.start;
                let chunks = band.column(x, range.start);
                for (((y, row), shade), mut chunk) in (top..).zip(rows).zip(shades).zip(chunks) {
                    chunk.store(dim(self.plane_color(simd, plane, strip, row, y), *shade));
                }
            }
            None if strip.legs.len() > 1 => {
                for (y, row) in range.zip(rows) {
                    band.chunk(y, x).store(dim(
                        Pixels::splat(simd, row.pixel),
                        Footprint::at(simd, &strip.legs, row).tint,
                    ));
                }
            }
            None => {}
        }
    }

    #[inline(always)]
    pub fn plane_color<S: Simd>(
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
        encode(
            [
                red * plane.color.x,
                green * plane.color.y,
                blue * plane.color.z,
            ],
            dither(simd, y),
        )
    }
}

/// A strip's walls, with their texture, and their top and bottom edges blended over the ground.
#[inline(always)]
fn walls<'a, S: Simd>(
    strip: &Strip,
    rows: &[Scanline],
    is_all_wall: bool,
    shades: &mut [Floats<S>],
    chunks: impl Iterator<Item = Chunk<'a>>,
) {
    let simd = shades[0].simd;
    let half = strip.half.load(simd);
    let color = Pixels::load_array_ref(simd, &strip.color);
    let mut is_even = true;
    if let Some(texture) = &strip.texture {
        let pattern = texture.pattern.load(simd);
        let along = texture.along.load(simd);
        let lap = Some(texture.lap.load(simd));
        let height = at_least(half + half, 1e-3);
        let pattern = pattern.filtered([texture.density.load(simd), height]);
        let per_pixel = height.recip();
        is_even = pattern.shade_rows::<true>(
            shades,
            #[inline(always)]
            |y| pattern.locate([along, per_pixel.mul_add(rows[y].below, 0.5)], lap),
        );
    }
    let mut wall = if strip.texture.is_some() {
        dim(color, shades[0])
    } else {
        color
    };
    for ((row, shade), mut chunk) in rows.iter().zip(shades).zip(chunks) {
        if !is_even {
            wall = dim(color, *shade);
        }
        chunk.store(if is_all_wall {
            wall
        } else {
            mix(chunk.load(simd), wall, unit(half + (0.5 - row.below.abs())))
        });
    }
}
