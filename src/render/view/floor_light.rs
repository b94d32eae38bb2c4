//! The light of all lamps on the floor and the ceiling of one strip.
//!
//! A few lamps are kept as they are, and added up as each pixel is painted. Among mirrors there
//! can be thousands. As soon as they would take more memory than the strip's pixels, they are
//! added up for those pixels and dropped. So memory grows with the picture, not with the lamps.

use super::backdrop::Scanline;
use super::ground::GroundLeg;
use super::pool::{Pool, Shine};
use crate::render::shade::{Floats, Sixteen};
use fearless_simd::prelude::*;

/// Red, green and blue light on sixteen pixels.
type Rgb = [Sixteen; 3];

#[derive(Default)]
pub(super) struct FloorLight {
    /// For each leg, the lamps that are still to be added.
    shines: Vec<Vec<Shine>>,
    /// The light of the other lamps, for each row from the horizon down. Empty if there are none.
    /// The ceiling has the light of the floor under it, so it needs no rows of its own.
    sums: Vec<Rgb>,
}

impl FloorLight {
    /// `rows` are those from the horizon down, so their depths fall.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, pools: &[Pool], legs: &[GroundLeg], rows: &[Scanline]) -> Self {
        let mut light = Self::default();
        let mut spare_bytes = rows.len() * size_of::<Rgb>();
        for (i, leg) in legs.iter().enumerate() {
            let mut kept = Vec::new();
            for pool in pools {
                let Some(shine) = pool.shine(simd, leg) else {
                    continue;
                };
                if shine.bytes() <= spare_bytes {
                    spare_bytes -= shine.bytes();
                    kept.push(shine);
                } else {
                    light.add_up(simd, &shine, &legs[i..], rows);
                }
            }
            light.shines.push(kept);
        }
        light
    }

    /// Adds a lamp's light on the first of `legs` to the sums.
    #[inline(always)]
    fn add_up<S: Simd>(&mut self, simd: S, shine: &Shine, legs: &[GroundLeg], rows: &[Scanline]) {
        self.sums.resize(rows.len(), Rgb::default());
        let first = rows.partition_point(|row| row.depth >= shine.depths.end);
        let end = rows
            .partition_point(|row| row.depth >= shine.depths.start)
            .max(first);
        let unshadowed = shine.unshadowed(simd);
        for (row, sum) in rows[first..end].iter().zip(&mut self.sums[first..end]) {
            let blur = row.depth_step / 2.0;
            if row.depth + blur < unshadowed.start || row.depth - blur > unshadowed.end {
                continue;
            }
            let share = shine.lit(simd, row) * on_first_leg(simd, legs, row);
            if share.simd_le(0.0).all_true() {
                continue;
            }
            let place = [
                legs[0].place(simd, 0, row.depth),
                legs[0].place(simd, 1, row.depth),
            ];
            let mut light = [sum[0].load(simd), sum[1].load(simd), sum[2].load(simd)];
            shine.add(&mut light, place, share);
            for (sum, light) in sum.iter_mut().zip(light) {
                light.store_array(&mut sum.0);
            }
        }
    }

    /// The light on sixteen pixels of `row`, which show the floor at `place`.
    #[inline(always)]
    pub fn at<S: Simd>(
        &self,
        legs: &[GroundLeg],
        row: &Scanline,
        place: [Floats<S>; 2],
        ambient: f32,
    ) -> [Floats<S>; 3] {
        let simd = place[0].simd;
        let mut light = [Floats::splat(simd, ambient); 3];
        if let Some(sum) = self.sums.get(row.floor_row as usize).or(self.sums.last()) {
            for (light, sum) in light.iter_mut().zip(sum) {
                *light += sum.load(simd);
            }
        }
        for (i, shines) in self.shines.iter().enumerate() {
            if legs[i].nearest > row.depth {
                break;
            }
            let on_leg = on_first_leg(simd, &legs[i..], row);
            for shine in shines {
                if shine.depths.contains(&row.depth) {
                    shine.add(&mut light, place, shine.lit(simd, row) * on_leg);
                }
            }
        }
        light
    }
}

/// 1 in the lanes where `row` shows the floor under the first of `legs`, and 0 in the others.
#[inline(always)]
fn on_first_leg<S: Simd>(simd: S, legs: &[GroundLeg], row: &Scanline) -> Floats<S> {
    let mut is_on_leg = legs[0].from.load(simd).simd_le(row.depth);
    if let Some(next) = legs.get(1) {
        is_on_leg &= next.from.load(simd).simd_gt(row.depth);
    }
    is_on_leg.select(Floats::splat(simd, 1.0), Floats::splat(simd, 0.0))
}
