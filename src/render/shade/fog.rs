//! Fog of war: restyles, in one pass, the part of the map that nobody sees.

use super::FogMask;
use super::coverage::Coverage;
use super::fog_patterns::{charcoal, honeycomb, ripples};
use super::wide::*;
use crate::figure::{Frame, Ink};
use crate::geometry::DVec2;
use crate::scene::{Fog, State, limits};
use fearless_simd::{Level, dispatch, prelude::*};
use glam::Vec2;
use std::sync::LazyLock;

/// Rows that are averaged into one for the blur.
const SQUEEZE: usize = 8;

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
    let shift = (area.min - mask.viewport.to_pixel(DVec2::ZERO) + 16384.0)
        .rem_euclid(DVec2::splat(32768.0))
        .as_vec2()
        - 16384.0;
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
    let scratch = || [(); 2].map(|()| Coverage::new(area.size().x as usize));
    in_bands(
        frame,
        area,
        scratch,
        |coverages, band| dispatch!(level, simd => pass.paint(simd, coverages, band)),
    );
}

/// The mean of `N` chunks of pixels, `N` being a power of two.
#[inline(always)]
fn mean<S: Simd, const N: usize>(simd: S, chunks: [&[u32]; N]) -> Pixels<S> {
    let mut even = Pixels::splat(simd, 0);
    let mut odd = Pixels::splat(simd, 0);
    for chunk in chunks {
        let pixels = Pixels::from_slice(simd, &chunk[..LANES]);
        even += pixels & 0x00ff_00ff;
        odd += (pixels >> 8) & 0x00ff_00ff;
    }
    ((even >> N.ilog2()) & 0x00ff_00ff) | (((odd >> N.ilog2()) & 0x00ff_00ff) << 8)
}

/// Averages `rows` into one, and then each pixel with its sixteen neighbours: four times four.
#[inline(always)]
fn blur<S: Simd>(simd: S, rows: &[&[u32]]) -> Vec<u32> {
    const PAD: usize = 8;
    let width = rows[0].len();
    let mut line = vec![rows[0][0]; width.next_multiple_of(LANES) + 3 * LANES];
    for x in (0..width)
        .step_by(LANES)
        .filter_map(|x| Some(x.min(width.checked_sub(LANES)?)))
    {
        let column: [_; SQUEEZE] = std::array::from_fn(|i| &rows[i.min(rows.len() - 1)][x..]);
        mean(simd, column).store_slice(&mut line[PAD + x..][..LANES]);
    }
    let first = line[PAD];
    let last = line[PAD + width - 1];
    line[..PAD].fill(first);
    line[PAD + width..].fill(last);
    for stride in [1, 4] {
        for x in (0..line.len() - 2 * LANES).step_by(LANES) {
            let taps = &line[x..][..2 * LANES];
            mean(
                simd,
                [
                    taps,
                    &taps[stride..],
                    &taps[2 * stride..],
                    &taps[3 * stride..],
                ],
            )
            .store_slice(&mut line[x..][..LANES]);
        }
    }
    line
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
            // Each row of each moment shows its own stretch of the greys.
            let seed = (y as u32 + (self.tick / 6 % 4096) * 16_411).wrapping_mul(0x9e37_79b1);
            let greys = &GREYS[((seed ^ seed >> 15).wrapping_mul(0x85eb_ca6b) >> 20) as usize..];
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
            for (chunk, x) in (0..known.chunks()).map(|chunk| (chunk, chunk * LANES)) {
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
            kept *= one - honeycomb(u * (1.0 / 26.0), v * (1.0 / 26.0)) * fog.cells as f32;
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
