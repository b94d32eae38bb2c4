//! Fog of war: restyles, in one pass, the part of the map that nobody sees.

use super::FogMask;
use super::band::{Band, in_bands};
use super::blur::{SQUEEZE, blur};
use super::coverage::Coverage;
use super::fog_patterns::{charcoal, honeycomb, ripples};
use super::wide::*;
use crate::figure::{Frame, Ink};
use crate::geometry::DVec2;
use crate::keys::limits;
use crate::scene::State;
use crate::things::Fog;
use fearless_simd::{Level, dispatch, prelude::*};
use glam::Vec2;
use std::sync::LazyLock;

/// The patterns start again after this many pixels.
const REPEAT_PX: f64 = 32_768.0;
/// The width of a cell of the honeycomb, in units of the picture.
const CELL: f32 = 26.0;
/// The static changes this seldom.
const TICKS_PER_STATIC: u32 = 6;

struct Pass<'a> {
    fog: Fog,
    mask: &'a FogMask,
    /// The pane, blurred and squeezed to one row in [`SQUEEZE`]. Empty with no blur.
    blurred: Vec<Vec<u32>>,
    /// Patterns lie on the ground: a pixel's place in them is `(pixel + shift) · zoom`.
    shift: Vec2,
    zoom: f32,
    tick: u32,
    unknown: u32,
}

/// `unit` sets the size of the patterns, and `unknown` is the colour of unexplored ground.
pub fn paint_fog(fog: Fog, mask: &FogMask, tick: u32, unit: f64, unknown: Ink, frame: &mut Frame) {
    let area = mask.viewport.area;
    let level = Level::new();
    if area.size().min_element() < 1.0 {
        return;
    }
    let shift = near_zero(area.min - mask.viewport.to_pixel(DVec2::ZERO), REPEAT_PX);
    let mut pass = Pass {
        fog,
        mask,
        blurred: Vec::new(),
        shift,
        zoom: unit.recip() as f32,
        tick,
        unknown: unknown.pixel(),
    };
    if fog.blur > 0.0 {
        let rows: Vec<&[u32]> = (area.min.y as usize..area.max.y as usize)
            .map(|y| &frame.pixels[y * frame.width..][area.min.x as usize..area.max.x as usize])
            .collect();
        pass.blurred = rows
            .chunks(SQUEEZE)
            .map(|rows| dispatch!(level, simd => blur(simd, rows)))
            .collect();
    }
    let width = area.size().x as usize;
    let scratch = || [Coverage::new(width), Coverage::new(width)];
    in_bands(
        frame,
        area,
        scratch,
        |coverages, band| dispatch!(level, simd => pass.paint(simd, coverages, band)),
    );
}

/// Every effect together is one weighted sum. These are the weights, in parts of 256.
#[derive(Clone, Copy)]
struct Weights<S: Simd> {
    plain: Pixels<S>,
    /// Of the blurred rows above and below.
    blurred: [Pixels<S>; 2],
    noise: Pixels<S>,
    glow: Pixels<S>,
}

/// The static: enough random greys for the widest row to start at any of 4096 places.
static GREYS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(0);
    (0..4096 + limits::PICTURE_SIDE as usize + LANES)
        .map(|_| rng.u32(..128) * 0x01_0101)
        .collect()
});

/// Each row of each moment shows its own stretch of the greys.
#[inline(always)]
fn greys_of(y: usize, tick: u32) -> &'static [u32] {
    // The prime is larger than any row's number, so each moment has seeds of its own.
    let seed = y as u32 + (tick / TICKS_PER_STATIC % 4096) * 16_411;
    // The same hash as the patterns'. Its top twelve bits pick one of the 4096 places.
    let mixed = seed.wrapping_mul(0x9e37_79b1);
    let hash = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    &GREYS[(hash >> 20) as usize..]
}

const GLOW: Ink = Ink::hex(0xfff6d8);

impl Pass<'_> {
    #[inline(always)]
    fn paint<S: Simd>(&self, simd: S, [seen, known]: &mut [Coverage; 2], band: &mut Band) {
        let fog = self.fog;
        let zero = Floats::splat(simd, 0.0);
        let one = Floats::splat(simd, 1.0);
        let is_even = fog.charcoal + fog.ripples + fog.cells == 0.0;
        seen.add(&self.mask.seen, band.top);
        for row in 0..band.rows {
            let y = band.top + row;
            let between = ((y as f32 + 0.5) / SQUEEZE as f32 - 0.5).max(0.0);
            let greys = greys_of(y, self.tick);
            // With no blur these layers get no weight, so any row will do for them.
            let blurred = |row: usize| {
                self.blurred
                    .get(row)
                    .or(self.blurred.last())
                    .map_or(greys, Vec::as_slice)
            };
            let layers = [
                blurred(between as usize),
                blurred(between as usize + 1),
                greys,
            ];
            let [above, below, greys] =
                layers.map(|layer| &layer.as_chunks().0[..band.width.div_ceil(LANES)]);
            let lower = between.fract();
            let mut sum = 0.0;
            let mut end = 0;
            while end < seen.chunks() {
                let start = end;
                end = seen.end_of_run(row, start);
                let in_sight = seen.take(simd, row, start, &mut sum).unwrap_or(zero);
                let styled = if fog.invert { in_sight } else { one - in_sight };
                if styled.simd_le(0.0).all_true() {
                    continue;
                }
                let run = (start..end).zip(band.chunks(row, start * LANES));
                let layers = |i: usize| [&above[i], &below[i], &greys[i]];
                if is_even {
                    let weights = self.weights(styled, one, lower);
                    for (i, mut chunk) in run {
                        chunk.store(self.mixed(chunk.load(simd), layers(i), &weights));
                    }
                } else {
                    for (i, mut chunk) in run {
                        let weights = self.weights(styled, self.pattern(simd, i * LANES, y), lower);
                        chunk.store(self.mixed(chunk.load(simd), layers(i), &weights));
                    }
                }
            }
        }
        if let Some(edges) = &self.mask.known {
            known.add(edges, band.top);
            self.hide_unknown(simd, known, band);
        }
    }

    #[inline(always)]
    fn hide_unknown<S: Simd>(&self, simd: S, known: &mut Coverage, band: &mut Band) {
        let unknown = Pixels::splat(simd, self.unknown);
        for row in 0..band.rows {
            let mut sum = 0.0;
            for chunk in 0..known.chunks() {
                let x = chunk * LANES;
                let pixels = match known.take(simd, row, chunk, &mut sum) {
                    _ if x >= band.width => continue,
                    Some(share) => mix(unknown, band.chunk(row, x).load(simd), share),
                    None => unknown,
                };
                band.chunk(row, x).store(pixels);
            }
        }
    }

    /// How much light the patterns leave.
    #[inline(always)]
    fn pattern<S: Simd>(&self, simd: S, x: usize, y: usize) -> Floats<S> {
        let fog = self.fog;
        let one = Floats::splat(simd, 1.0);
        let u = (centers(simd, x) + self.shift.x) * self.zoom;
        let v = Floats::splat(simd, (y as f32 + self.shift.y) * self.zoom);
        let mut kept = one;
        if fog.charcoal > 0.0 {
            kept *= one - charcoal(u, v) * fog.charcoal as f32;
        }
        if fog.ripples > 0.0 {
            let seconds = (self.tick % (1000 * State::TICKS_PER_SECOND)) as f32
                / State::TICKS_PER_SECOND as f32;
            kept *= one - ripples(u, v, seconds) * fog.ripples as f32;
        }
        if fog.cells > 0.0 {
            kept *= one - honeycomb(u * CELL.recip(), v * CELL.recip()) * fog.cells as f32;
        }
        kept
    }

    /// For pixels of which the share `styled` is in the fog. `lower` is the lower blurred row's share.
    #[inline(always)]
    fn weights<S: Simd>(&self, styled: Floats<S>, pattern: Floats<S>, lower: f32) -> Weights<S> {
        let fog = self.fog;
        let glow = styled * (256.0 * fog.brighten as f32);
        let noise = (-glow + 256.0) * styled * (0.6 * fog.noise as f32);
        let picture = (-glow - noise + 256.0)
            * pattern
                .mul_add(1.0 - fog.darken as f32, -1.0)
                .mul_add(styled, 1.0);
        let blurred = picture * styled * fog.blur as f32;
        let below = whole(blurred * lower);
        Weights {
            plain: whole(picture) - whole(blurred),
            blurred: [whole(blurred) - below, below],
            noise: whole(noise),
            glow: whole(glow),
        }
    }

    #[inline(always)]
    fn mixed<S: Simd>(
        &self,
        plain: Pixels<S>,
        [above, below, greys]: [&[u32; LANES]; 3],
        weights: &Weights<S>,
    ) -> Pixels<S> {
        let simd = plain.simd;
        let mut blend = Blend::of(plain, weights.plain);
        if self.fog.blur > 0.0 {
            blend = blend.and(Pixels::load_array_ref(simd, above), weights.blurred[0]);
            blend = blend.and(Pixels::load_array_ref(simd, below), weights.blurred[1]);
        }
        if self.fog.noise > 0.0 {
            blend = blend.and(Pixels::load_array_ref(simd, greys), weights.noise);
        }
        if self.fog.brighten > 0.0 {
            blend = blend.and(Pixels::splat(simd, GLOW.pixel()), weights.glow);
        }
        blend.pixels()
    }
}
