//! All that sixteen neighbouring pixel columns need in order to be painted. Lengths are in wall
//! heights, and places are measured from an anchor near the eye, so that single precision will do.

use super::floor_light::FloorLight;
use super::ground::GroundLeg;
use super::outlines;
use crate::geometry::{DVec2, Fan, Shape};
use crate::optics::{Column, Lens, Sight};
use crate::render::shade::{LANES, Pattern, PatternLanes, REPEAT, Sixteen};
use crate::render::{Stage, ViewPane};
use crate::scene::Texture;

#[derive(Default)]
pub(super) struct Strip {
    /// Half of each wall's height in pixels; −1 where there is none.
    pub half: Sixteen,
    /// The least and the greatest of those.
    pub lowest: f32,
    pub highest: f32,
    pub color: [u32; LANES],
    pub texture: Option<Box<WallTexture>>,
    /// The ground before the first mirror, then behind each.
    pub legs: Vec<GroundLeg>,
    pub light: FloorLight,
}

impl Strip {
    /// Whether every lane is wall in all the rows up to this many pixels from the horizon.
    #[inline(always)]
    pub fn is_wall_out_to(&self, farthest: f32) -> bool {
        farthest + 0.5 <= self.lowest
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
            // From ±90° on there is no depth. A small one keeps the floor's numbers finite.
            let cos = cast.lens.depth(1.0, pixel_fan.angle(x)).max(1e-3);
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
    pub fn strip(&self, left: usize) -> Strip {
        let mut strip = Strip::default();
        // Neighbouring lanes often show one ray, and its colour is slow to work out.
        let mut colored_ray = None;
        let mut color = 0;
        for lane in 0..LANES {
            let x = (left + lane).min(self.steps.len() - 2);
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
            self.add_ground(&mut strip, lane, x, column, sight);
        }
        strip.lowest = strip.half.0.into_iter().fold(f32::INFINITY, f32::min);
        strip.highest = strip.half.0.into_iter().fold(-1.0, f32::max);
        strip
    }

    fn add_texture(&self, strip: &mut Strip, lane: usize, ray: usize, sight: &Sight) {
        let world = &self.stage.world;
        let cast = &self.pane.cast;
        let texture = world.surface(sight.wall).texture;
        if texture == Texture::None {
            return;
        }
        let lanes = strip.texture.get_or_insert_with(|| {
            let mut plain = Box::<WallTexture>::default();
            for lane in 0..LANES {
                plain.pattern.set(lane, &Pattern::of(Texture::None));
            }
            plain
        });
        let shape = world.shapes().shape(sight.wall);
        let arrival = cast.arrival(&cast.columns[ray]);
        let scale = world.scene().wall_height;
        let mut along = world.along_wall(sight.wall, sight.point, arrival) / scale;
        let mut lap = REPEAT;
        if let Shape::Circle(circle) = shape {
            // Stretched a little, so that a whole number of wall heights goes round.
            let round = std::f64::consts::TAU * circle.radius / scale;
            along *= round.round().max(1.0) / round;
            lap = round.round().clamp(1.0, REPEAT);
        }
        // A column covers more of a wall the farther off the wall is, and the more it slants.
        let opening = self.opening(ray);
        let slant = shape
            .normal_against(sight.point, arrival)
            .dot(arrival)
            .abs();
        lanes.pattern.set(lane, &Pattern::of(texture));
        lanes.along.0[lane] = (along - (along / REPEAT).floor() * REPEAT) as f32;
        lanes.density.0[lane] = (slant * scale / (sight.distance * opening)).min(1e7) as f32;
        lanes.lap.0[lane] = lap as f32;
    }

    /// The radians that a ray's column covers, or that a pixel does if columns are narrower.
    fn opening(&self, ray: usize) -> f64 {
        let columns = &self.pane.cast.columns;
        let between_rays = if ray + 1 < columns.len() {
            columns[ray + 1].angle - columns[ray].angle
        } else if ray > 0 {
            columns[ray].angle - columns[ray - 1].angle
        } else {
            self.pane.cast.lens.angle(Lens::place(1, 2))
        };
        let rays_per_pixel = columns.len() as f64 / self.pane.area.size().x;
        between_rays * rays_per_pixel.max(1.0)
    }

    /// Behind a mirror the floor goes on as if seen by the eye's own mirror image.
    fn add_ground(
        &self,
        strip: &mut Strip,
        lane: usize,
        x: usize,
        column: &Column,
        sight: Option<Sight>,
    ) {
        let scale = self.stage.scene().wall_height;
        let (mut step, cos) = self.steps[x];
        let mut origin = self.pane.cast.pose.position;
        let mut spread = self.steps[x + 1].0 - step;
        let is_drawn = sight.is_some() || column.sight.is_none();
        let bounces = if is_drawn {
            self.pane.cast.bounces(column)
        } else {
            &[]
        };
        let mut from = 0.0;
        for i in 0..=bounces.len() {
            if strip.legs.len() == i {
                let never = Sixteen([f32::INFINITY; LANES]);
                strip.legs.push(GroundLeg {
                    from: never,
                    to: never,
                    nearest: f32::INFINITY,
                    ..GroundLeg::default()
                });
            }
            let end = bounces
                .get(i)
                .map(|bounce| bounce.distance)
                .or(sight.map(|sight| sight.distance));
            let leg = &mut strip.legs[i];
            let to = end.map_or(f32::INFINITY, |distance| (distance * cos / scale) as f32);
            leg.from.0[lane] = from;
            leg.to.0[lane] = to;
            leg.nearest = leg.nearest.min(from);
            for axis in 0..2 {
                leg.origin[axis].0[lane] = ((origin - self.anchor)[axis] / scale) as f32;
                leg.step[axis].0[lane] = step[axis] as f32;
                leg.spread[axis].0[lane] = spread[axis].abs() as f32;
            }
            if let Some(bounce) = bounces.get(i) {
                origin =
                    bounce.onwards.origin + (origin - bounce.onwards.origin).reflect(bounce.normal);
                step = step.reflect(bounce.normal);
                spread = spread.reflect(bounce.normal);
                from = to;
            }
        }
    }
}
