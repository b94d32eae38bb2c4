//! Casts a fan of rays from a pose in a scene.

use super::stack::{Stacker, Stacks};
use super::{Cast, Engine, Extent, Face, Gaze, Leg, LightField, Piece, Stretch};
use crate::formulas::{Column, Lens, Spacing};
use crate::geometry::{Angle, Crossings, Fan, FanHits, Ray, Shape, Shapes};
use crate::scene::View;
use crate::textbook;
use crate::things::Pose;
use crate::world::World;
use std::sync::Arc;

/// Under a ceiling an eye is at most this high, in wall heights.
const HIGHEST_EYE: f64 = 0.99;

/// Makes [`Cast`]s, and remembers its fans between them.
#[derive(Debug, Default)]
pub struct Caster {
    pub engine: Engine,
    /// An angle that one ray of each fan is to have exactly.
    pub aim: Option<Angle>,
    fans: RecentFans,
    hits: FanHits,
    crossings: Vec<Crossings>,
}

impl Lens {
    /// The lens of `view`, at the scale of `world`.
    pub fn of(world: &World, view: &View) -> Self {
        let far = world.bounds().size().max_element();
        Self::new(view, world.scene().wall_height, far)
    }
}

impl Caster {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            ..Self::default()
        }
    }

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
        let gaze = Gaze::level(world.scene().wall_height);
        self.cast_gazing(world, view, pose, gaze, count, light)
    }

    /// The same from an eye of any height, which may look up or down.
    pub fn cast_gazing(
        &mut self,
        world: &World,
        view: &View,
        pose: Pose,
        mut gaze: Gaze,
        count: usize,
        light: Option<&LightField>,
    ) -> Cast {
        let lens = Lens::of(world, view);
        let level = Gaze::level(lens.wall_height);
        // The right view beside a faulty one is cast alike, so that only the fault differs.
        let has_faults =
            view.faults.need_own_engine() || world.scene().view.faults.need_own_engine();
        let is_plain = self.engine == Engine::Textbook || has_faults;
        if is_plain {
            gaze = level;
        } else if world.scene().ceiling.is_some() {
            gaze.eye = gaze.eye.min(HIGHEST_EYE * lens.wall_height);
        }
        let has_usual_things = !world.has_unusual_walls() && world.scene().sprites.is_empty();
        let mut cast = Cast {
            lens,
            pose,
            gaze,
            columns: Vec::new(),
            engine: self.engine,
            faults: view.faults,
            is_level: is_plain || (has_usual_things && gaze.eye == level.eye),
            stacks: Stacks::for_rays(count),
        };
        if has_faults {
            super::faulty::cast(world, &mut cast, count);
            stack_whole_walls(&mut cast);
        } else if is_plain {
            cast.columns = cast_by_the_book(world, &lens, pose, count);
            stack_whole_walls(&mut cast);
        } else {
            let fan = match self.aim {
                Some(aim) => Arc::new(lens.aimed_fan(count, aim.radians())),
                None => self.fan(&lens, count),
            };
            let stacks = &mut cast.stacks;
            let lighting = (light, view.shading);
            let stacker = Stacker::new(world, lens, lighting, pose.position, gaze.eye, stacks);
            cast.columns = self.cast_fan(world, &fan, pose, stacker);
        }
        cast
    }

    /// Casts all the rays in one walk of the index, and has `stacker` follow each from there.
    fn cast_fan(
        &mut self,
        world: &World,
        fan: &Fan,
        pose: Pose,
        mut stacker: Stacker,
    ) -> Vec<Column> {
        let (eye, forward) = (pose.position, pose.heading.direction());
        let ray = |i| Ray::new(eye, fan.direction(i, forward));
        let rays = 0..fan.count();
        if stacker.sees_past_walls() {
            let cover = |wall| stacker.cover(wall);
            let index = world.index();
            index.cast_fan_through(fan, eye, forward, cover, &mut self.crossings);
            let column = |i| stacker.add_column(fan.angle(i), ray(i), &self.crossings[i]);
            return rays.map(column).collect();
        }
        // Only the nearest wall counts, and that is much quicker to find.
        world.index().cast_fan(fan, eye, forward, &mut self.hits);
        let mut nearest = Crossings::default();
        let column = |i| {
            let hit = self.hits.get(i);
            nearest.hits.clear();
            nearest.hits.extend(hit);
            nearest.limit = hit.map_or(f64::INFINITY, |hit| hit.distance);
            stacker.add_column(fan.angle(i), ray(i), &nearest)
        };
        rays.map(column).collect()
    }

    /// The fan of `count` rays through `lens`.
    pub fn fan(&mut self, lens: &Lens, count: usize) -> Arc<Fan> {
        self.fans.get(lens, count)
    }
}

/// The textbook knows only one kind of wall, so it is given those that block sight.
fn cast_by_the_book(world: &World, lens: &Lens, pose: Pose, count: usize) -> Vec<Column> {
    let mut numbers = Vec::new();
    let mut walls = Shapes::default();
    for (wall, shape) in world.shapes().iter() {
        if world.blocks_sight(&world.surface(wall)) {
            numbers.push(wall);
            match shape {
                Shape::Segment(segment) => walls.segments.push(segment),
                Shape::Circle(circle) => walls.circles.push(circle),
            }
        }
    }
    let mut columns = textbook::cast(&walls, lens, pose.position, pose.heading, count);
    for sight in columns
        .iter_mut()
        .filter_map(|column| column.sight.as_mut())
    {
        sight.wall = numbers[sight.wall.index()];
    }
    columns
}

/// To a plain engine each column is one whole wall, at the end of one stretch.
fn stack_whole_walls(cast: &mut Cast) {
    for column in &cast.columns {
        let ray = cast.ray(column);
        let stacks = &mut cast.stacks;
        let first = stacks.next_column();
        stacks.pieces.extend(column.sight.map(|sight| {
            let height = sight.height.unwrap_or(Piece::FILLS_THE_VIEW);
            let whole = Extent::between(-height / 2.0, height / 2.0);
            Piece {
                face: Face::Side,
                sight,
                mirrors: 0,
                arrival: column.direction,
                scale: height / cast.lens.wall_height,
                whole,
                shown: whole,
            }
        }));
        let length = column.sight.map_or(f64::INFINITY, |sight| sight.distance);
        let start = 0.0;
        stacks.stretches.push(Stretch {
            leg: Leg { ray, start, length },
            window: Extent::ALL,
            mirrors: 0,
            floor_from: Some(start),
        });
        stacks.end_column(first);
    }
}

/// The fans that were used last, the latest first.
#[derive(Debug, Default)]
struct RecentFans(Vec<(FanKey, Arc<Fan>)>);

/// All that a fan's angles depend on.
#[derive(Debug, PartialEq)]
struct FanKey {
    fov: Angle,
    spacing: Spacing,
    count: usize,
}

impl RecentFans {
    /// A frame uses at most a few fans.
    const MOST: usize = 8;

    fn get(&mut self, lens: &Lens, count: usize) -> Arc<Fan> {
        let key = FanKey {
            fov: lens.view.fov,
            spacing: lens.view.spacing,
            count,
        };
        let entry = match self.0.iter().position(|(known, _)| *known == key) {
            Some(at) => self.0.remove(at),
            None => (key, Arc::new(lens.fan(count))),
        };
        self.0.insert(0, entry);
        self.0.truncate(Self::MOST);
        Arc::clone(&self.0[0].1)
    }
}
