//! Casts a fan of rays from a pose, and keeps one record for each column.

use super::mirror::{self, Bounce, Leg};
use super::{Lens, LightField};
use crate::geometry::{Angle, DVec2, Fan, FanHits, Ray, WallId};
use crate::scene::{Pose, Spacing, View};
use crate::world::World;
use glam::Vec3;
use std::ops::Range;

/// One ray, and the column that it becomes.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// `θ`: radians from the heading, negative on the left.
    pub angle: f64,
    pub direction: DVec2,
    /// `None` for a miss.
    pub sight: Option<Sight>,
    /// Its part of [`Cast::bounces`].
    bounces: Range<u32>,
}

/// What a ray hit, and all that follows from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub wall: WallId,
    pub point: DVec2,
    /// Along the ray, by way of any mirrors.
    pub distance: f64,
    /// Along the view's axis.
    pub depth: f64,
    /// See [`Lens::height`].
    pub height: Option<f64>,
    /// The light on the wall: grey unless the scene has lights.
    pub light: Vec3,
    /// The strongest of the light's three colours, at most 1.
    pub brightness: f64,
}

/// All the columns of one view.
#[derive(Clone, Debug)]
pub struct Cast {
    pub lens: Lens,
    pub pose: Pose,
    pub columns: Vec<Column>,
    bounces: Vec<Bounce>,
}

/// Makes [`Cast`]s, and remembers its fans between them.
#[derive(Debug, Default)]
pub struct Caster {
    fans: Vec<((Angle, Spacing, usize), Fan)>,
    hits: FanHits,
}

impl Caster {
    /// Casts `count` rays. With `light`, that decides the brightness in the place of depth.
    ///
    /// ```
    /// use sightline::{optics::Caster, scene::Recipe, world::World};
    ///
    /// let world = World::new(Recipe::RANDOM.scene());
    /// let scene = world.scene();
    /// let cast = Caster::default().cast(&world, &scene.view, scene.particles[0].pose(), 90, None);
    /// assert!(cast.columns.iter().all(|column| column.sight.is_some()), "the room is closed");
    /// ```
    pub fn cast(
        &mut self,
        world: &World,
        view: &View,
        pose: Pose,
        count: usize,
        light: Option<&LightField>,
    ) -> Cast {
        let lens = Lens::of(world, view);
        let fan = remembered_fan(&mut self.fans, &lens, count);
        let forward = pose.heading.direction();
        world
            .index()
            .cast_fan(fan, pose.position, forward, &mut self.hits);

        let mut bounces = Vec::new();
        let column = |(i, hit)| {
            let angle = fan.angle(i);
            let direction = fan.direction(i, forward);
            let first_bounce = bounces.len() as u32;
            let end = mirror::follow(world, Ray::new(pose.position, direction), hit, &mut bounces);
            let sight = end.map(|end| {
                let depth = lens.depth(end.distance, angle);
                let lit =
                    light.map(|field| field.on_wall(world, end.wall, end.point, end.direction));
                let brightness = lit.map_or(lens.brightness(depth), |light| {
                    f64::from(light.max_element()).min(1.0)
                });
                let light = lit.unwrap_or(Vec3::splat(brightness as f32));
                Sight {
                    wall: end.wall,
                    point: end.point,
                    distance: end.distance,
                    depth,
                    height: lens.height(depth),
                    light,
                    brightness,
                }
            });
            Column {
                angle,
                direction,
                sight,
                bounces: first_bounce..bounces.len() as u32,
            }
        };
        let columns = self.hits.iter().enumerate().map(column).collect();
        Cast {
            lens,
            pose,
            columns,
            bounces,
        }
    }

    /// The fan of `count` rays through `lens`.
    pub fn fan(&mut self, lens: &Lens, count: usize) -> &Fan {
        remembered_fan(&mut self.fans, lens, count)
    }
}

/// A frame uses at most a few fans, so the last few are all that is worth keeping.
fn remembered_fan<'a>(
    fans: &'a mut Vec<((Angle, Spacing, usize), Fan)>,
    lens: &Lens,
    count: usize,
) -> &'a Fan {
    let key = (lens.view.fov, lens.view.spacing, count);
    let known = fans.iter().position(|(known, _)| *known == key);
    let entry = known.map_or_else(|| (key, lens.fan(count)), |at| fans.remove(at));
    fans.truncate(7);
    fans.insert(0, entry);
    &fans[0].1
}

impl Cast {
    /// Where a column's ray met mirrors, in order.
    pub fn bounces(&self, column: &Column) -> &[Bounce] {
        &self.bounces[column.bounces.start as usize..column.bounces.end as usize]
    }

    /// The straight pieces of a column's ray. The last has no end if the ray missed.
    pub fn legs(&self, column: &Column) -> impl Iterator<Item = Leg> {
        let bounces = self.bounces(column);
        let starts = std::iter::once((0.0, Ray::new(self.pose.position, column.direction)));
        let starts = starts.chain(
            bounces
                .iter()
                .map(|bounce| (bounce.distance, bounce.onwards)),
        );
        let ends = bounces
            .iter()
            .map(|bounce| bounce.distance)
            .chain([column.sight.map_or(f64::INFINITY, |sight| sight.distance)]);
        starts.zip(ends).map(|((start, ray), end)| Leg {
            ray,
            start,
            length: end - start,
        })
    }

    /// The direction in which a column's ray arrives at its wall.
    pub fn arrival(&self, column: &Column) -> DVec2 {
        self.bounces(column)
            .last()
            .map_or(column.direction, |bounce| bounce.onwards.direction)
    }
}
