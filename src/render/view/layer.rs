//! The spans of sixteen neighbouring pixel columns, side by side in layers. They are painted from
//! the back to the front, each over what is there: the painter's algorithm.

use super::backdrop::{Plane, Scanline};
use super::span::{Fill, Span};
use crate::render::shade::*;
use crate::scene::Ground;
use crate::stage::{Stage, ViewPane};
use fearless_simd::prelude::*;
use std::ops::Range;

/// At most one span for each lane, all with the same fill.
pub(super) struct Layer<'a> {
    /// In pixels below the horizon. In a lane with no span, both are 0.
    top: Sixteen,
    bottom: Sixteen,
    opacity: Sixteen,
    pub color: [u32; LANES],
    /// From the highest top to the lowest bottom.
    reach: Range<f32>,
    /// Where it covers every lane, and nothing shows through.
    solid: Range<f32>,
    is_clear: bool,
    pub paint: Coating<'a>,
}

pub(super) enum Coating<'a> {
    Plain,
    Pattern(Box<(PatternLanes, Mapping)>),
    Image(Mip<'a>, Box<Mapping>),
    Lid(Box<Plane<'a>>),
}

/// The lanes' `Along` and `Down`.
#[derive(Default)]
pub(super) struct Mapping {
    along: Sixteen,
    lap: Sixteen,
    at_horizon: Sixteen,
    ends: [Sixteen; 2],
    density: [Sixteen; 2],
}

/// Empties the columns' spans into layers, from the back to the front.
pub(super) fn layers<'a>(
    stage: &'a Stage,
    pane: &ViewPane,
    columns: &mut [Vec<Span>; LANES],
) -> Vec<Layer<'a>> {
    let mut layers = Vec::new();
    // A column with the most spans left leads, so that shorter ones wait for a layer that suits them.
    while let Some(&leader) = columns
        .iter()
        .max_by_key(|spans| spans.len())
        .and_then(|spans| spans.last())
    {
        let mut layer = Layer::like(stage, pane, &leader);
        let mut opaque_lanes = 0;
        for (lane, spans) in columns.iter_mut().enumerate() {
            let suits =
                |span: &mut Span| span.fill == leader.fill && span.is_clear == leader.is_clear;
            if let Some(span) = spans.pop_if(suits) {
                layer.set(lane, &span);
                opaque_lanes += usize::from(span.is_opaque());
            }
        }
        if opaque_lanes < LANES {
            layer.solid = 0.0..0.0;
        }
        layers.push(layer);
    }
    layers
}

/// Some rows that opaque spans cover without a gap: the longest such run that is quick to find.
pub(super) fn covered(spans: &[Span]) -> Range<f32> {
    let mut run = 0.0..0.0;
    for span in spans.iter().filter(|span| span.is_opaque()) {
        // Two soft edges in one pixel do not cover it.
        if span.top < run.end - 0.99 && span.bottom > run.start + 0.99 {
            run = run.start.min(span.top)..run.end.max(span.bottom);
        } else if span.bottom - span.top > run.end - run.start {
            run = span.top..span.bottom;
        }
    }
    run
}

/// Whether `rows` lie wholly within a range of pixels below the horizon.
#[inline(always)]
pub(super) fn holds(range: &Range<f32>, rows: &[Scanline]) -> bool {
    range.start <= rows[0].below - 0.5 && rows[rows.len() - 1].below + 0.5 <= range.end
}

impl<'a> Layer<'a> {
    /// An empty layer for spans like this one.
    fn like(stage: &'a Stage, pane: &ViewPane, span: &Span) -> Self {
        let paint = match span.fill {
            Fill::Plain => Coating::Plain,
            Fill::Pattern => {
                Coating::Pattern(Box::new((PatternLanes::plain(), Mapping::default())))
            }
            Fill::Image {
                texture,
                level,
                beyond,
            } => {
                let mip = Mip {
                    levels: stage.world.levels(texture),
                    level,
                    beyond,
                    has_holes: stage.world.has_holes(texture),
                };
                Coating::Image(mip, Box::default())
            }
            Fill::Lid { shape, z } => {
                let surface = stage.world.surface(shape);
                let ground = Ground {
                    color: surface.color,
                    texture: surface.texture,
                };
                Coating::Lid(Box::new(Plane::lid(stage, pane, ground, z)))
            }
        };
        Self {
            top: Sixteen::default(),
            bottom: Sixteen::default(),
            opacity: Sixteen::default(),
            color: [0; LANES],
            reach: span.top..span.bottom,
            solid: span.top..span.bottom,
            is_clear: span.is_clear,
            paint,
        }
    }

    fn set(&mut self, lane: usize, span: &Span) {
        self.top.0[lane] = span.top;
        self.bottom.0[lane] = span.bottom;
        self.opacity.0[lane] = span.opacity;
        self.color[lane] = span.color;
        self.reach = self.reach.start.min(span.top)..self.reach.end.max(span.bottom);
        self.solid = self.solid.start.max(span.top)..self.solid.end.min(span.bottom);
        match &mut self.paint {
            Coating::Pattern(lanes) => {
                lanes.0.set(lane, &Pattern::of(span.texture));
                lanes.1.set(lane, span);
            }
            Coating::Image(_, mapping) => mapping.set(lane, span),
            Coating::Plain | Coating::Lid(_) => {}
        }
    }

    /// Whether it touches any of a band's rows.
    #[inline(always)]
    pub fn touches(&self, rows: &[Scanline]) -> bool {
        self.reach.start < rows[rows.len() - 1].below + 0.5 && self.reach.end > rows[0].below - 0.5
    }

    /// Whether all of a band's rows are nothing but its colours.
    #[inline(always)]
    pub fn is_flat_in(&self, rows: &[Scanline]) -> bool {
        matches!(self.paint, Coating::Plain) && holds(&self.solid, rows)
    }

    /// Which of a band's rows it touches.
    #[inline(always)]
    pub fn rows_among(&self, rows: &[Scanline]) -> Range<usize> {
        let upper_edge = rows[0].below - 0.5;
        let first = (self.reach.start - upper_edge) as usize;
        let end = (self.reach.end - upper_edge + 1.0) as usize;
        first..end.min(rows.len())
    }

    /// Paints some rows of a side or a sprite.
    #[inline(always)]
    pub fn paint_upright<'b, S: Simd>(
        &self,
        rows: &[Scanline],
        shades: &mut [Floats<S>],
        chunks: impl Iterator<Item = Chunk<'b>>,
    ) {
        let simd = shades[0].simd;
        let color = Pixels::load_array_ref(simd, &self.color);
        match &self.paint {
            Coating::Plain | Coating::Lid(_) => {
                for (row, chunk) in rows.iter().zip(chunks) {
                    self.lay(row, color, None, chunk);
                }
            }
            Coating::Pattern(lanes) => {
                let (pattern, mapping) = &**lanes;
                let pattern = pattern.load(simd);
                let pattern = pattern.filtered(mapping.density(simd));
                let along = mapping.along.load(simd);
                let lap = Some(mapping.lap.load(simd));
                let [start, step] = mapping.down(simd);
                pattern.shade_rows::<true>(
                    shades,
                    #[inline(always)]
                    |y| pattern.locate([along, step.mul_add(rows[y].below, start)], lap),
                );
                for ((row, shade), chunk) in rows.iter().zip(shades).zip(chunks) {
                    self.lay(row, dim(color, *shade), None, chunk);
                }
            }
            Coating::Image(mip, mapping) => {
                let lookup = Lookup::new(*mip, mapping.density(simd));
                let u = mapping.along.load(simd);
                let [start, step] = mapping.down(simd);
                // At a wall's bottom, the top of the next copy of its image must not show.
                let [least, most] = lookup.within(mapping.ends(simd));
                for (row, chunk) in rows.iter().zip(chunks) {
                    let v = step.mul_add(row.below, start).max(least).min(most);
                    let texels = lookup.at([u, v]);
                    self.lay(row, texels.lit(color), Some(texels.alpha), chunk);
                }
            }
        }
    }

    /// Lays `pixels` over a chunk, as far as the layer covers it.
    #[inline(always)]
    pub fn lay<S: Simd>(
        &self,
        row: &Scanline,
        pixels: Pixels<S>,
        alpha: Option<Floats<S>>,
        mut chunk: Chunk,
    ) {
        if holds(&self.solid, std::slice::from_ref(row)) {
            return chunk.store(pixels);
        }
        let simd = pixels.simd;
        let from_top = unit(-self.top.load(simd) + (row.below + 0.5));
        let to_bottom = unit(self.bottom.load(simd) - (row.below - 0.5));
        let mut share = at_least(from_top + to_bottom - 1.0, 0.0);
        share *= self.opacity.load(simd);
        if !self.is_clear {
            return chunk.store(mix(chunk.load(simd), pixels, share));
        }
        if let Some(alpha) = alpha {
            share *= alpha;
        }
        // Most pixels of a grate or a sprite are either hole or not, and need no blending.
        let is_solid = share.simd_ge(0.999);
        if (is_solid | share.simd_le(0.0)).all_true() {
            chunk.store(is_solid.select(pixels, chunk.load(simd)));
        } else {
            chunk.store(mix_light(chunk.load(simd), pixels, share));
        }
    }
}

impl Mapping {
    fn set(&mut self, lane: usize, span: &Span) {
        self.along.0[lane] = span.along.place;
        self.lap.0[lane] = span.along.lap;
        self.at_horizon.0[lane] = span.down.at_horizon;
        self.ends[0].0[lane] = span.down.ends[0];
        self.ends[1].0[lane] = span.down.ends[1];
        self.density[0].0[lane] = span.along.density;
        self.density[1].0[lane] = span.down.density;
    }

    #[inline(always)]
    fn density<S: Simd>(&self, simd: S) -> [Floats<S>; 2] {
        [self.density[0].load(simd), self.density[1].load(simd)]
    }

    #[inline(always)]
    fn ends<S: Simd>(&self, simd: S) -> [Floats<S>; 2] {
        [self.ends[0].load(simd), self.ends[1].load(simd)]
    }

    /// `v` at the horizon, and its step from row to row. In an empty lane it stays put.
    #[inline(always)]
    fn down<S: Simd>(&self, simd: S) -> [Floats<S>; 2] {
        let density = self.density[1].load(simd);
        let step = density.simd_gt(0.0).select(density.recip(), density);
        [self.at_horizon.load(simd), step]
    }
}
