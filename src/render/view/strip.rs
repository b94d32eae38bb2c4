//! All that sixteen neighbouring pixel columns need in order to be painted. Lengths are in wall
//! heights, and places are measured from an anchor near the eye, so that single precision will do.

use super::coat::Along;
use super::floor_light::FloorLight;
use super::ground::{GroundLeg, MIRROR_TINT};
use super::layer::{self, Layer};
use super::outlines;
use super::span::{self, Span};
use super::sprites::SpritesInView;
use crate::formulas::Sight;
use crate::geometry::{DVec2, Fan};
use crate::render::shade::{LANES, Pattern, PatternLanes, REPEAT, Sixteen};
use crate::scene::Texture;
use crate::stage::{Stage, ViewPane};
use std::ops::Range;

#[derive(Default)]
pub(super) struct Strip<'a> {
    /// Half of each wall's height in pixels; −1 where there is none.
    pub half: Sixteen,
    /// The greatest of those.
    pub highest: f32,
    pub color: [u32; LANES],
    pub texture: Option<Box<WallTexture>>,
    /// In the place of all the above, where columns are made of pieces.
    pub layers: Vec<Layer<'a>>,
    /// The pixels below the horizon between which no lane shows the backdrop.
    pub covered: Range<f32>,
    /// The ground before the first mirror, then behind each.
    pub legs: Vec<GroundLeg>,
    pub light: FloorLight,
}

impl Strip<'_> {
    /// Whether every lane is wall in the rows from `top` to `bottom` pixels below the horizon.
    #[inline(always)]
    pub fn is_wall_between(&self, top: f32, bottom: f32) -> bool {
        self.covered.start <= top - 0.5 && bottom + 0.5 <= self.covered.end
    }
}

#[derive(Default)]
pub(super) struct WallTexture {
    pub pattern: PatternLanes,
    pub along: Sixteen,
    /// Pixels to a unit along the wall.
    pub density: Sixteen,
    /// The length after which the pattern starts again, as it must round a circle.
    pub lap: Sixteen,
}

pub(super) struct Builder<'a> {
    stage: &'a Stage,
    pane: &'a ViewPane,
    pub anchor: DVec2,
    /// For each pixel column, and one more: the way to the floor at depth 1, and `depth / distance`.
    steps: Vec<(DVec2, f64)>,
}

impl<'a> Builder<'a> {
    pub fn new(stage: &'a Stage, pane: &'a ViewPane, pixel_fan: &Fan) -> Self {
        let cast = &pane.cast;
        let repeat = REPEAT * stage.scene().wall_height;
        let forward = cast.pose.heading.direction();
        let step = |x: usize| {
            let cos = cast.lens.floor_cos(pixel_fan.angle(x));
            (pixel_fan.direction(x, forward) / cos, cos)
        };
        let mut steps: Vec<_> = (0..pixel_fan.count()).map(step).collect();
        // The last column has no neighbour on its right, so it is compared with the one on its left.
        steps.push(steps[steps.len().saturating_sub(2)]);
        Self {
            stage,
            pane,
            anchor: (cast.pose.position / repeat).round() * repeat,
            steps,
        }
    }

    /// The strip from pixel column `left` on. Lanes beyond the pane repeat its last column.
    pub fn strip(&self, left: usize) -> Strip<'a> {
        let mut strip = Strip::default();
        // Neighbouring lanes often show one ray, and its colour is slow to work out.
        let mut colored_ray = None;
        let mut color = 0;
        for lane in 0..LANES {
            let x = self.x_of(left + lane);
            let ray = self.pane.ray_of(x);
            let column = &self.pane.cast.columns[ray];
            let sight = self.stage.shown(ray, column);
            strip.half.0[lane] = sight.map_or(-1.0, |sight| {
                self.pane.pixels_tall(sight.height) as f32 / 2.0
            });
            if let Some(sight) = &sight {
                if colored_ray != Some(ray) {
                    colored_ray = Some(ray);
                    color = self.stage.wall_ink(sight).pixel();
                }
                strip.color[lane] = color;
                if let Some(ink) = outlines::seam(self.stage, self.pane, x, sight) {
                    ink.cover(&mut strip.color[lane], 256);
                }
                self.add_texture(&mut strip, lane, ray, sight);
            }
            self.add_ground(&mut strip, lane, x);
        }
        let lowest = strip.half.0.into_iter().fold(f32::INFINITY, f32::min);
        strip.covered = -lowest..lowest;
        strip.highest = strip.half.0.into_iter().fold(-1.0, f32::max);
        strip
    }

    /// The same for columns that are made of pieces. `spans` is only room to work in.
    pub fn layered_strip(
        &self,
        left: usize,
        billboards: &SpritesInView,
        spans: &mut [Vec<Span>; LANES],
    ) -> Strip<'a> {
        let mut strip = Strip {
            covered: f32::NEG_INFINITY..f32::INFINITY,
            ..Strip::default()
        };
        for (lane, spans) in spans.iter_mut().enumerate() {
            let x = self.x_of(left + lane);
            span::gather(billboards, x, spans);
            let covered = layer::covered(spans);
            strip.covered.start = strip.covered.start.max(covered.start);
            strip.covered.end = strip.covered.end.min(covered.end);
            self.add_ground(&mut strip, lane, x);
        }
        strip.layers = layer::layers(self.stage, self.pane, spans);
        strip
    }

    fn x_of(&self, wanted: usize) -> usize {
        wanted.min(self.steps.len() - 2)
    }

    fn add_texture(&self, strip: &mut Strip, lane: usize, ray: usize, sight: &Sight) {
        let cast = &self.pane.cast;
        let texture = self.stage.world.surface(sight.wall).texture;
        if texture == Texture::None {
            return;
        }
        let lanes = strip.texture.get_or_insert_with(|| {
            Box::new(WallTexture {
                pattern: PatternLanes::plain(),
                ..WallTexture::default()
            })
        });
        let arrival = cast.arrival(&cast.columns[ray]);
        let along = Along::of(self.stage, sight, arrival, self.pane.column_opening(ray));
        lanes.pattern.set(lane, &Pattern::of(texture));
        lanes.along.0[lane] = along.place;
        lanes.density.0[lane] = along.density;
        lanes.lap.0[lane] = along.lap;
    }

    /// Behind a mirror the floor goes on as if seen by the eye's own mirror image.
    fn add_ground(&self, strip: &mut Strip, lane: usize, x: usize) {
        let cast = &self.pane.cast;
        let scale = self.stage.scene().wall_height;
        let ray = self.pane.ray_of(x);
        let column = &cast.columns[ray];
        let (step, cos) = self.steps[x];
        let spread = self.steps[x + 1].0 - step;
        let depth_of = |distance: f64| (distance * cos / scale) as f32;
        let is_drawn = column.sight.is_none() || self.stage.is_drawn(ray);
        let mut count = 0;
        for stretch in cast.stretches(ray) {
            let Some(from) = stretch.floor_from else {
                continue;
            };
            if strip.legs.len() == count {
                strip.legs.push(GroundLeg::unused());
            }
            if count > 0 {
                strip.legs[count - 1].to.0[lane] = depth_of(from);
            }
            let leg = &mut strip.legs[count];
            count += 1;
            leg.from.0[lane] = depth_of(from);
            leg.nearest = leg.nearest.min(depth_of(from));
            leg.tint.0[lane] = MIRROR_TINT.powi(stretch.mirrors as i32);
            let origin = (stretch.virtual_eye() - self.anchor) / scale;
            let step = stretch.turned(step, column.direction);
            let spread = stretch.turned(spread, column.direction);
            for axis in 0..2 {
                leg.origin[axis].0[lane] = origin[axis] as f32;
                leg.step[axis].0[lane] = step[axis] as f32;
                leg.spread[axis].0[lane] = spread[axis].abs() as f32;
            }
            if !is_drawn {
                return;
            }
            leg.to.0[lane] = depth_of(stretch.leg.start + stretch.leg.length);
        }
    }
}
