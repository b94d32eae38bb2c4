//! A floor's texture, seen from above.

use super::band::{BAND, Band, in_bands};
use super::wide::*;
use super::{Beyond, Lookup, Mip, Pattern, REPEAT, level_for};
use crate::colors::MipLevel;
use crate::figure::{Frame, Ink};
use crate::scene::Ground;
use crate::stage::Viewport;
use fearless_simd::{Level, dispatch, prelude::*};

/// Covers the map with a floor's texture. `levels` are those of its image, if it has one.
pub fn paint_floor(
    floor: Ground,
    levels: &[MipLevel],
    wall_height: f64,
    viewport: Viewport,
    frame: &mut Frame,
) {
    let density = (viewport.scale * wall_height) as f32;
    let pass = FloorPass {
        pattern: Pattern::of(floor.texture),
        image: (!levels.is_empty()).then(|| Mip {
            levels,
            level: level_for(levels, [density.recip(); 2]),
            beyond: Beyond::Repeat,
            has_holes: false,
        }),
        color: Ink::from(floor.color).pixel(),
        corner: near_zero(viewport.scene_area().min / wall_height, REPEAT),
        density,
    };
    in_bands(
        frame,
        viewport.area,
        || (),
        |(), band| dispatch!(Level::new(), simd => pass.paint(simd, band)),
    );
}

struct FloorPass<'a> {
    pattern: Pattern<f32>,
    image: Option<Mip<'a>>,
    color: u32,
    /// The place on the texture of the map's corner, and the pixels to one copy of it.
    corner: glam::Vec2,
    density: f32,
}

impl FloorPass<'_> {
    #[inline(always)]
    fn paint<S: Simd>(&self, simd: S, band: &mut Band) {
        let density = [Floats::splat(simd, self.density); 2];
        let color = Pixels::splat(simd, self.color);
        let pattern = self.pattern.splat(simd);
        let pattern = pattern.filtered(density);
        let top = band.top as f32 + 0.5;
        let v_of = |row: usize| self.corner.y + (top + row as f32) / self.density;
        let shades = &mut [Floats::splat(simd, 0.0); BAND][..band.rows];
        for x in (0..band.width).step_by(LANES) {
            let u = centers(simd, x).mul_add(self.density.recip(), self.corner.x);
            if let Some(mip) = self.image {
                let lookup = Lookup::new(mip, density);
                for (row, mut chunk) in band.column(x, 0).enumerate() {
                    chunk.store(lookup.at([u, Floats::splat(simd, v_of(row))]).lit(color));
                }
                continue;
            }
            pattern.shade_rows::<true>(
                shades,
                #[inline(always)]
                |row| pattern.locate([u, Floats::splat(simd, v_of(row))], None),
            );
            for (shade, mut chunk) in shades.iter().zip(band.column(x, 0)) {
                chunk.store(dim(color, *shade));
            }
        }
    }
}
