//! Fog of war: restyles, in one pass, the part of the map that nobody sees.

use super::coverage::{Coverage, Edges};
use super::wide::*;
use crate::figure::{Frame, Ink};
use crate::geometry::{DVec2, Region};
use crate::render::Viewport;
use crate::scene::{Explored, Fog, State};
use fearless_simd::{Level, dispatch, prelude::*};
use glam::Vec2;

/// Rows that are averaged into one for the blur.
const SQUEEZE: usize = 8;

/// Which pixels the fog leaves alone, and which it hides altogether.
pub struct FogMask {
    viewport: Viewport,
    seen: Edges,
    /// With fog that remembers: all that is not unknown.
    known: Option<Edges>,
}

impl FogMask {
    pub fn new(viewport: Viewport, seen: &[Region]) -> Self {
        let mut mask = Self { viewport, seen: Edges::default(), known: None };
        mask.seen = mask.edges(seen);
        mask
    }

    /// Hides all but what is explored or in `also`.
    pub(in crate::render) fn hide_unknown(&mut self, explored: Option<&Explored>, also: &[Region]) {
        let (mut known, viewport) = (self.edges(also), self.viewport);
        let mut side = |from, to| {
            known.add(
                viewport.to_pixel(from) - viewport.area.min,
                viewport.to_pixel(to) - viewport.area.min,
                viewport.area.size(),
            )
        };
        if let Some(explored) = explored {
            // Each run of explored cells is a rectangle, of which only the upright sides count.
            let [columns, rows] = explored.cells_in(viewport.scene_area());
            let stride = (columns.len() as f64 / viewport.area.size().x).ceil().max(1.0) as usize;
            for row in rows.step_by(stride) {
                let mut was_seen = false;
                for column in columns.clone().step_by(stride).chain([columns.end]) {
                    let is_seen = column < columns.end && explored.is_seen(column, row);
                    if is_seen != std::mem::replace(&mut was_seen, is_seen) {
                        let [top, bottom] = [0, stride]
                            .map(|down| explored.place(column.into(), f64::from(row) + down as f64));
                        if is_seen { side(bottom, top) } else { side(top, bottom) }
                    }
                }
            }
        }
        self.known = Some(known);
    }

    fn edges(&self, regions: &[Region]) -> Edges {
        let (mut edges, viewport) = (Edges::default(), self.viewport);
        for region in regions {
            let points: Vec<DVec2> = region
                .polygon(0.1 / viewport.scale)
                .into_iter()
                .map(|point| viewport.to_pixel(point) - viewport.area.min)
                .collect();
            edges.add_polygon(&points, viewport.area.size());
        }
        edges
    }
}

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
    let (area, level) = (mask.viewport.area, Level::new());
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
        pass.blurred = rows.chunks(SQUEEZE).map(|rows| dispatch!(level, simd => blur(simd, rows))).collect();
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
    let (mut even, mut odd) = (Pixels::splat(simd, 0), Pixels::splat(simd, 0));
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
    for x in (0..width).step_by(LANES).filter_map(|x| Some(x.min(width.checked_sub(LANES)?))) {
        let column: [_; SQUEEZE] = std::array::from_fn(|i| &rows[i.min(rows.len() - 1)][x..]);
        mean(simd, column).store_slice(&mut line[PAD + x..][..LANES]);
    }
    let (first, last) = (line[PAD], line[PAD + width - 1]);
    line[..PAD].fill(first);
    line[PAD + width..].fill(last);
    for stride in [1, 4] {
        for x in (0..line.len() - 2 * LANES).step_by(LANES) {
            mean(simd, [0, 1, 2, 3].map(|tap| &line[x + tap * stride..]))
                .store_slice(&mut line[x..][..LANES]);
        }
    }
    line
}

/// Scatters whole numbers over all 32 bits.
#[inline(always)]
fn scatter<S: Simd>(seed: Pixels<S>) -> Pixels<S> {
    let mixed = seed * 0x9e37_79b1;
    (mixed ^ (mixed >> 15)) * 0x85eb_ca6b
}

/// A number from 0 to 1 for each pair of whole numbers.
#[inline(always)]
fn random<S: Simd>(x: Floats<S>, y: Floats<S>) -> Floats<S> {
    ((scatter(whole(x) + whole(y) * 7919) >> 9) | 0x3f80_0000).bitcast::<Floats<S>>() - 1.0
}

/// A smooth wave from 0 to 1 and back, once for each unit of `phase`.
#[inline(always)]
fn wave<S: Simd>(phase: Floats<S>) -> Floats<S> {
    let t = (fraction(phase) - 0.5).abs() * 2.0;
    t * t * t.mul_add(-2.0, 3.0)
}

impl Pass<'_> {
    #[inline(always)]
    fn paint<S: Simd>(&self, simd: S, [seen, known]: &mut [Coverage; 2], band: &mut Band) {
        let (zero, one) = (Floats::splat(simd, 0.0), Floats::splat(simd, 1.0));
        seen.add(&self.mask.seen, band.top);
        if let Some(edges) = &self.mask.known {
            known.add(edges, band.top);
        }
        for row in 0..band.rows {
            let y = band.top + row;
            let between = ((y as f32 + 0.5) / SQUEEZE as f32 - 0.5).max(0.0);
            let blurred = self
                .blurred
                .get(between as usize)
                .map(|above| (above, self.blurred.get(between as usize + 1).unwrap_or(above)));
            let (mut seen_sum, mut known_sum) = (0.0, 0.0);
            for chunk in 0..seen.chunks() {
                let x = chunk * LANES;
                let in_sight = seen.take(simd, row, chunk, &mut seen_sum).unwrap_or(zero);
                let is_known = if self.mask.known.is_some() {
                    known.take(simd, row, chunk, &mut known_sum).unwrap_or(zero)
                } else {
                    one
                };
                let styled = if self.fog.invert { in_sight } else { one - in_sight };
                if x >= band.width {
                    continue;
                }
                if styled.simd_gt(0.0).any_true() {
                    let plain = band.load(simd, row, x);
                    let mut pixels = plain;
                    if let Some((above, below)) = blurred {
                        let (above, below) = (
                            Pixels::from_slice(simd, &above[x..][..LANES]),
                            Pixels::from_slice(simd, &below[x..][..LANES]),
                        );
                        pixels = mix(
                            plain,
                            mix(above, below, Floats::splat(simd, between.fract())),
                            styled * self.fog.blur as f32,
                        );
                    }
                    band.store(row, x, self.style(simd, pixels, styled, x, y));
                }
                if is_known.simd_lt(1.0).any_true() {
                    let pixels = mix(Pixels::splat(simd, self.unknown), band.load(simd, row, x), is_known);
                    band.store(row, x, pixels);
                }
            }
        }
    }

    /// Every effect but the blur, on the share `styled` of each pixel.
    #[inline(always)]
    fn style<S: Simd>(
        &self,
        simd: S,
        mut pixels: Pixels<S>,
        styled: Floats<S>,
        x: usize,
        y: usize,
    ) -> Pixels<S> {
        let (fog, one) = (self.fog, Floats::splat(simd, 1.0));
        let (u, v) = (
            (centers(simd, x) + self.shift.x) * self.zoom,
            Floats::splat(simd, (y as f32 + self.shift.y) * self.zoom),
        );
        let mut kept = one * (1.0 - fog.darken as f32);
        if fog.charcoal > 0.0 {
            kept *= one - charcoal(u, v) * fog.charcoal as f32;
        }
        if fog.ripples > 0.0 {
            let seconds =
                (self.tick % (1000 * State::TICKS_PER_SECOND)) as f32 / State::TICKS_PER_SECOND as f32;
            let sway = wave(u * 0.006 + seconds * 0.1) * 0.9 + wave((u + v) * 0.0043) * 1.1;
            kept *= one - wave(v * 0.055 + sway - seconds * 0.5) * (0.7 * fog.ripples as f32);
        }
        if fog.cells > 0.0 {
            kept *= one - honeycomb(u * (1.0 / 26.0), v * (1.0 / 26.0)) * fog.cells as f32;
        }
        pixels = dim(pixels, (kept - 1.0).mul_add(styled, one));
        if fog.noise > 0.0 {
            let seed = whole(centers(simd, x))
                + (y as u32 * 16_411).wrapping_add((self.tick / 6).wrapping_mul(0x0123_4567));
            pixels = mix(pixels, (scatter(seed) >> 25) * 0x01_0101, styled * (0.6 * fog.noise as f32));
        }
        if fog.brighten > 0.0 {
            pixels =
                mix(pixels, Pixels::splat(simd, Ink::hex(0xfff6d8).pixel()), styled * fog.brighten as f32);
        }
        pixels
    }
}

/// Slanting strokes, each of its own weight, on rough paper.
#[inline(always)]
fn charcoal<S: Simd>(u: Floats<S>, v: Floats<S>) -> Floats<S> {
    let across = (u + v) * 0.17 + wave((u - v) * 0.004) * 0.8;
    let along = (u - v) * 0.012 + random(across.floor(), Floats::splat(u.simd, 0.0));
    let weight = random(across.floor(), along.floor()).mul_add(0.7, 0.3) * unit(wave(along + 0.5) * 3.0);
    unit(wave(across + 0.5) * weight * random(u.floor(), v.floor()).mul_add(0.8, 0.75) + 0.12)
}

/// Hexagons of width 1, with dark rims. Their centres are two staggered rectangular grids.
#[inline(always)]
fn honeycomb<S: Simd>(u: Floats<S>, v: Floats<S>) -> Floats<S> {
    const ROW: f32 = 1.732_050_8;
    let v = v * ROW.recip();
    let (ax, ay) = ((fraction(u) - 0.5).abs(), (fraction(v) - 0.5).abs() * ROW);
    let (bx, by) = (-ax + 0.5, -ay + ROW / 2.0);
    let (a, b) = (ax.max(ax * 0.5 + ay * (ROW / 2.0)), bx.max(bx * 0.5 + by * (ROW / 2.0)));
    let tone = a
        .simd_lt(b)
        .select(random(u.floor(), v.floor()), random((u + 0.5).floor() + 999.0, (v + 0.5).floor()));
    unit((a.min(b) - 0.43) * 22.0).mul_add(0.55, tone * 0.4)
}
