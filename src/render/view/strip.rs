//! All that sixteen neighbouring pixel columns need in order to be painted. Lengths are in wall
//! heights, and places are measured from an anchor near the eye, so that single precision will do.

use super::floor_light::FloorLight;
use super::ground::{GroundLeg, MIRROR_TINT};
use super::layer::{self, Layer};
use super::outlines::Neighbours;
use super::span::Span;
use super::sprites::SpritesInView;
use super::wall_spans;
use crate::geometry::DVec2;
use crate::render::shade::{LANES, REPEAT};
use crate::stage::{Stage, ViewPane};
use std::ops::Range;

#[derive(Default)]
pub(super) struct Strip<'a> {
    /// From the back to the front.
    pub layers: Vec<Layer<'a>>,
    /// The pixels below the horizon between which no lane shows the background.
    pub covered: Range<f32>,
    /// The ground before the first mirror, then behind each.
    pub legs: Vec<GroundLeg>,
    pub light: FloorLight,
}

pub(super) struct Builder<'a> {
    stage: &'a Stage,
    pane: &'a ViewPane,
    pub anchor: DVec2,
    /// For each pixel column, and one more: the way to the floor at depth 1, and `depth / distance`.
    steps: Vec<(DVec2, f64)>,
    sprites: SpritesInView<'a>,
    /// The spans of the walls in the latest pixel column, and its rays.
    walls: Vec<Span>,
    rays: Option<Neighbours>,
    /// The spans of each lane, until they are made into layers.
    lanes: [Vec<Span>; LANES],
}

impl<'a> Builder<'a> {
    pub fn new(stage: &'a Stage, pane: &'a ViewPane) -> Self {
        let pixel_fan = &pane.pixel_fan;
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
            sprites: SpritesInView::new(stage, pane),
            walls: Vec::new(),
            rays: None,
            lanes: Default::default(),
        }
    }

    /// The strip from pixel column `left` on. Lanes beyond the pane repeat its last column.
    pub fn strip(&mut self, left: usize) -> Strip<'a> {
        let Self { stage, pane, .. } = *self;
        let mut strip = Strip {
            covered: f32::NEG_INFINITY..f32::INFINITY,
            ..Strip::default()
        };
        for lane in 0..LANES {
            let x = (left + lane).min(pane.pixel_fan.count() - 1);
            let rays = [x.saturating_sub(1), x, x + 1].map(|x| pane.ray_of(x));
            // Within a wide column, all pixels show the same walls.
            if self.rays.replace(rays) != Some(rays) {
                wall_spans::gather(stage, pane, rays, &mut self.walls);
            }
            let spans = &mut self.lanes[lane];
            if stage.is_drawn(rays[1]) {
                spans.extend_from_slice(&self.walls);
                self.sprites.add_spans(x, spans);
            }
            let covered = layer::covered(spans);
            strip.covered.start = strip.covered.start.max(covered.start);
            strip.covered.end = strip.covered.end.min(covered.end);
            self.add_ground(&mut strip, lane, x, rays[1]);
        }
        strip.layers = layer::layers(stage, pane, &mut self.lanes);
        strip
    }

    /// Behind a mirror the floor goes on as if seen by the eye's own mirror image.
    fn add_ground(&self, strip: &mut Strip, lane: usize, x: usize, ray: usize) {
        let cast = &self.pane.cast;
        let scale = self.stage.scene().wall_height;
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
