//! A floor's texture, seen from above.

use super::band::{BAND, Band, in_bands};
use super::wide::*;
use super::{Beyond, Lookup, Mip, Pattern, REPEAT, level_for};
use crate::colors::Bitmap;
use crate::figure::{Frame, Ink};
use crate::scene::Ground;
use crate::stage::Viewport;
use fearless_simd::{Level, dispatch, prelude::*};

/// Covers the map with a floor's texture. `levels` are those of its image, if it has one.
pub fn paint_floor(
    floor: Ground,
    levels: &[Bitmap],
    wall_height: f64,
    viewport: Viewport,
    frame: &mut Frame,
) {
    let density = viewport.scale * wall_height;
    let level = Level::new();
    let corner = near_zero(viewport.scene_area().min / wall_height, REPEAT);
    let pattern = Pattern::of(floor.texture);
    let color = Ink::from(floor.color).pixel();
    let density = density as f32;
    if !levels.is_empty() {
        let mip = Mip {
            levels,
            level: level_for(levels, [density.recip(); 2]),
            beyond: Beyond::Repeat,
        };
        return in_bands(
            frame,
            viewport.area,
            || (),
            |(), band| dispatch!(level, simd => image_band(simd, mip, color, corner, density, band)),
        );
    }
    in_bands(
        frame,
        viewport.area,
        || (),
        |(), band| dispatch!(level, simd => floor_band(simd, &pattern, color, corner, density, band)),
    );
}

#[inline(always)]
fn image_band<S: Simd>(
    simd: S,
    mip: Mip,
    color: u32,
    corner: glam::Vec2,
    density: f32,
    band: &mut Band,
) {
    let top = band.top as f32 + 0.5;
    let lookup = Lookup::new(mip, [Floats::splat(simd, density); 2]);
    for row in 0..band.rows {
        let v = Floats::splat(simd, corner.y + (top + row as f32) / density);
        for (x, mut chunk) in (0..).step_by(LANES).zip(band.chunks(row, 0)) {
            let u = centers(simd, x).mul_add(density.recip(), corner.x);
            let texels = lookup.at::<false>([u, v]);
            chunk.store(texels.lit(Pixels::splat(simd, color)));
        }
    }
}

#[inline(always)]
fn floor_band<S: Simd>(
    simd: S,
    pattern: &Pattern<f32>,
    color: u32,
    corner: glam::Vec2,
    density: f32,
    band: &mut Band,
) {
    let pattern = pattern.splat(simd);
    let pattern = pattern.filtered([Floats::splat(simd, density); 2]);
    let top = band.top as f32 + 0.5;
    let mut shades = [Floats::splat(simd, 0.0); BAND];
    for x in (0..band.width).step_by(LANES) {
        let u = centers(simd, x).mul_add(density.recip(), corner.x);
        pattern.shade_rows::<true>(
            &mut shades[..band.rows],
            #[inline(always)]
            |row| {
                let v = Floats::splat(simd, corner.y + (top + row as f32) / density);
                pattern.locate([u, v], None)
            },
        );
        for (row, shade) in shades[..band.rows].iter().enumerate() {
            band.chunk(row, x)
                .store(dim(Pixels::splat(simd, color), *shade));
        }
    }
}
