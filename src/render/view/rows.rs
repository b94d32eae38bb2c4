//! Paints the view a band of rows at a time, sixteen pixel columns to a step.

use super::backdrop::{Backdrop, Plane, Row};
use super::floor_light::Pool;
use super::strip::{Builder, Strip};
use crate::figure::Frame;
use crate::geometry::Fan;
use crate::render::shade::*;
use crate::render::{Stage, ViewPane};
use fearless_simd::{Level, dispatch, prelude::*};

/// Each mirror dims the sky and floor behind it, which is what shows that it is there.
const MIRROR_TINT: f32 = 0.88;

struct Rows {
    strips: Vec<Strip>,
    backdrop: Backdrop,
    /// `None` in a scene without lights.
    ambient: Option<f32>,
}

pub(super) fn paint(stage: &Stage, pane: &ViewPane, pixel_fan: &Fan, frame: &mut Frame) {
    let (builder, level) = (Builder::new(stage, pane, pixel_fan), Level::new());
    let mut strips: Vec<Strip> =
        (0..pane.area.size().x as usize).step_by(LANES).map(|left| builder.strip(left)).collect();
    if let Some(field) = &stage.light {
        let pools = Pool::all(field, builder.anchor, stage.scene().wall_height);
        for leg in strips.iter_mut().flat_map(|strip| &mut strip.legs) {
            leg.shines =
                pools.iter().filter_map(|pool| dispatch!(level, simd => pool.shine(simd, leg))).collect();
        }
    }
    let rows = Rows {
        strips,
        backdrop: Backdrop::new(stage, pane),
        ambient: stage.light.as_ref().map(|field| field.ambient),
    };
    in_bands(frame, pane.area, || (), |(), band| dispatch!(level, simd => rows.paint(simd, band)));
}

impl Rows {
    #[inline(always)]
    fn paint<S: Simd>(&self, simd: S, band: &mut Band) {
        let rows = &self.backdrop.rows[band.top..][..band.rows];
        let (top, bottom) = (rows[0].below, rows[rows.len() - 1].below);
        let (nearest, farthest) = (top.max(-bottom).max(0.0), top.abs().max(bottom.abs()));
        let (mut chunks, mut shades) = ([Pixels::splat(simd, 0); BAND], [Floats::splat(simd, 0.0); BAND]);
        for (i, strip) in self.strips.iter().enumerate() {
            let (x, half, color) =
                (i * LANES, strip.half.load(simd), Pixels::load_array_ref(simd, &strip.color));
            let (is_all_wall, has_wall) = (farthest + 0.5 <= strip.lowest, nearest - 0.5 < strip.highest);
            if !is_all_wall {
                self.backdrop(simd, strip, rows, band.top, &mut chunks, &mut shades);
            }
            match &strip.texture {
                _ if !has_wall => {
                    for (y, chunk) in chunks[..rows.len()].iter().enumerate() {
                        band.store(y, x, *chunk);
                    }
                }
                None if is_all_wall => {
                    for y in 0..rows.len() {
                        band.store(y, x, color);
                    }
                }
                None => {
                    for (y, (row, chunk)) in rows.iter().zip(&chunks).enumerate() {
                        band.store(y, x, mix(*chunk, color, unit(half + (0.5 - row.below.abs()))));
                    }
                }
                Some(texture) => {
                    let (pattern, along, lap) =
                        (texture.pattern.load(simd), texture.along.load(simd), Some(texture.lap.load(simd)));
                    let density = [texture.density.load(simd), (half + half).max(1e-3)];
                    let per_pixel = density[1].recip();
                    shade_rows(
                        &mut shades[..rows.len()],
                        #[inline(always)]
                        |y| {
                            pattern.sample::<true>(
                                [along, per_pixel.mul_add(rows[y].below, 0.5)],
                                density,
                                lap,
                            )
                        },
                    );
                    for (y, (row, chunk)) in rows.iter().zip(&chunks).enumerate() {
                        let wall = dim(color, shades[y]);
                        band.store(
                            y,
                            x,
                            if is_all_wall {
                                wall
                            } else {
                                mix(*chunk, wall, unit(half + (0.5 - row.below.abs())))
                            },
                        );
                    }
                }
            }
        }
    }

    /// The sky, ceiling and floor of one strip.
    #[inline(always)]
    fn backdrop<S: Simd>(
        &self,
        simd: S,
        strip: &Strip,
        rows: &[Row],
        top: usize,
        chunks: &mut [Pixels<S>; BAND],
        shades: &mut [Floats<S>; BAND],
    ) {
        let above = rows.partition_point(|row| row.below < 0.0);
        for (plane, range) in self.backdrop.planes.iter().zip([0..above, above..rows.len()]) {
            let (top, rows, chunks) = (top + range.start, &rows[range.clone()], &mut chunks[range]);
            match plane {
                _ if rows.is_empty() => {}
                Some(plane) => {
                    let shades = &mut shades[..rows.len()];
                    if plane.is_textured {
                        shade_plane::<S, true>(simd, plane, strip, rows, shades)
                    } else {
                        shade_plane::<S, false>(simd, plane, strip, rows, shades)
                    }
                    for (y, ((row, chunk), shade)) in rows.iter().zip(chunks).zip(shades).enumerate() {
                        *chunk = dim(self.plane_color(simd, plane, strip, row, top + y), *shade);
                    }
                }
                None => {
                    for (row, chunk) in rows.iter().zip(chunks) {
                        *chunk = Pixels::splat(simd, row.pixel);
                        if strip.legs.len() > 1 {
                            *chunk = dim(*chunk, Spot::at(simd, strip, row).tint);
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn plane_color<S: Simd>(&self, simd: S, plane: &Plane, strip: &Strip, row: &Row, y: usize) -> Pixels<S> {
        let Some(ambient) = self.ambient else { return Pixels::splat(simd, row.pixel) };
        let [red, green, blue] = light_at(simd, strip, row, Spot::at(simd, strip, row).place, ambient);
        encode([red * plane.color.x, green * plane.color.y, blue * plane.color.z], dither(simd, y))
    }
}

#[inline(always)]
fn shade_plane<S: Simd, const TONES: bool>(
    simd: S,
    plane: &Plane,
    strip: &Strip,
    rows: &[Row],
    shades: &mut [Floats<S>],
) {
    let pattern = plane.pattern.splat(simd);
    shade_rows(
        shades,
        #[inline(always)]
        |y| {
            let spot = Spot::at(simd, strip, &rows[y]);
            let density = [spot.size[0].approximate_recip(), spot.size[1].approximate_recip()];
            pattern.sample::<TONES>(spot.place, density, None).tinted(spot.tint)
        },
    );
}

/// The patch of floor that each of sixteen pixels shows.
struct Spot<S: Simd> {
    place: [Floats<S>; 2],
    size: [Floats<S>; 2],
    tint: Floats<S>,
}

impl<S: Simd> Spot<S> {
    #[inline(always)]
    fn at(simd: S, strip: &Strip, row: &Row) -> Self {
        let one = Floats::splat(simd, 1.0);
        let mut spot = Self { place: [one; 2], size: [one; 2], tint: one };
        for axis in 0..2 {
            (spot.place[axis], spot.size[axis]) = Self::along(simd, &strip.legs[0], axis, row);
        }
        for leg in strip.legs[1..].iter().take_while(|leg| leg.nearest <= row.depth) {
            let is_behind = leg.from.load(simd).simd_le(row.depth);
            spot.tint = is_behind.select(spot.tint * MIRROR_TINT, spot.tint);
            for axis in 0..2 {
                let (place, size) = Self::along(simd, leg, axis, row);
                (spot.place[axis], spot.size[axis]) =
                    (is_behind.select(place, spot.place[axis]), is_behind.select(size, spot.size[axis]));
            }
        }
        spot
    }

    #[inline(always)]
    fn along(simd: S, leg: &super::strip::GroundLeg, axis: usize, row: &Row) -> (Floats<S>, Floats<S>) {
        let step = leg.step[axis].load(simd);
        let size = (step.abs() * row.depth_step).max(leg.spread[axis].load(simd).mul_add(row.depth, 1e-7));
        (step.mul_add(row.depth, leg.origin[axis].load(simd)), size)
    }
}

#[inline(always)]
fn light_at<S: Simd>(
    simd: S,
    strip: &Strip,
    row: &Row,
    place: [Floats<S>; 2],
    ambient: f32,
) -> [Floats<S>; 3] {
    let mut light = [Floats::splat(simd, ambient); 3];
    for (i, leg) in strip.legs.iter().enumerate().take_while(|(_, leg)| leg.nearest <= row.depth) {
        let mut is_on_leg = leg.from.load(simd).simd_le(row.depth);
        if let Some(next) = strip.legs.get(i + 1) {
            is_on_leg &= next.from.load(simd).simd_gt(row.depth);
        }
        let share = is_on_leg.select(Floats::splat(simd, 1.0), Floats::splat(simd, 0.0));
        for shine in &leg.shines {
            shine.add(&mut light, place, row.depth, row.depth_step, share);
        }
    }
    light
}
