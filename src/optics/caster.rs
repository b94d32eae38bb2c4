//! Casts a fan of rays from a pose in a scene.

use super::light::light_wall;
use super::stack::Stacker;
use super::{Cast, Engine, Face, Gaze, LightField, mirror};
use crate::formulas::{Column, Lens, Spacing};
use crate::geometry::{Angle, Crossings, Fan, FanHits, Hit, Ray, Shape, Shapes};
use crate::scene::{Shading, View};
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
        if self.engine == Engine::Textbook || has_faults {
            gaze = level;
        } else if world.scene().ceiling.is_some() {
            gaze.eye = gaze.eye.min(HIGHEST_EYE * lens.wall_height);
        }
        let eye = pose.position;
        let mut cast = Cast {
            lens,
            pose,
            gaze,
            stacks: None,
            columns: Vec::new(),
            engine: self.engine,
            faults: view.faults,
            bounces: Vec::new(),
        };
        if has_faults {
            super::faulty::cast(world, &mut cast, count);
            return cast;
        }
        if self.engine == Engine::Textbook {
            cast.columns = cast_by_the_book(world, &lens, pose, count);
            return cast;
        }

        let fan = &match self.aim {
            Some(aim) => Arc::new(lens.aimed_fan(count, aim.radians())),
            None => self.fans.get(&lens, count),
        };
        let forward = pose.heading.direction();
        world.sight().cast_fan(fan, eye, forward, &mut self.hits);
        cast.columns = lens.columns(fan, eye, forward, &self.hits);
        if world.has_mirrors() {
            follow_mirrors(world, &mut cast);
        }
        let has_image_sprites = !world.scene().sprites.is_empty();
        if world.has_unusual_walls() || has_image_sprites || gaze.eye != level.eye {
            give_own_heights(world, &mut cast);
            stack_pieces(world, fan, &mut self.crossings, &mut cast);
        }
        if light.is_some() || view.shading != Shading::None {
            light_walls(world, light, view.shading, &mut cast);
        }
        cast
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

/// Gives each column that ends on a mirror the sight that lies beyond it.
fn follow_mirrors(world: &World, cast: &mut Cast) {
    for column in &mut cast.columns {
        if let Some(sight) = column.sight
            && world.surface(sight.wall).mirror
        {
            let ray = Ray::new(cast.pose.position, column.direction);
            let hit = Hit {
                distance: sight.distance,
                wall: sight.wall,
            };
            column.bounces.start = cast.bounces.len() as u32;
            let end = mirror::follow(world, ray, hit, &mut cast.bounces);
            column.bounces.end = cast.bounces.len() as u32;
            column.sight = end.map(|end| {
                cast.lens
                    .sight(column.angle, end.wall, end.point, end.distance)
            });
        }
    }
}

/// The lens knows only walls of the usual height.
fn give_own_heights(world: &World, cast: &mut Cast) {
    for column in &mut cast.columns {
        if let Some(sight) = &mut column.sight {
            let span = world.span(&world.surface(sight.wall));
            let share = (span.end - span.start) / cast.lens.wall_height;
            sight.height = sight.height.map(|height| height * share);
        }
    }
}

/// Casts the fan again, through every wall, and gives each column its pieces.
fn stack_pieces(world: &World, fan: &Fan, crossings: &mut Vec<Crossings>, cast: &mut Cast) {
    let Pose { position, heading } = cast.pose;
    let mut stacker = Stacker::new(world, cast.lens, position, cast.gaze.eye);
    let cover = |wall| stacker.cover(wall);
    world
        .index()
        .cast_fan_through(fan, position, heading.direction(), cover, crossings);
    for (column, crossings) in cast.columns.iter().zip(crossings) {
        stacker.add_column(column, cast.ray(column), crossings);
    }
    cast.stacks = Some(stacker.stacks);
}

/// Gives each column, and each of its pieces, the light that falls on its wall.
fn light_walls(world: &World, field: Option<&LightField>, shading: Shading, cast: &mut Cast) {
    for i in 0..cast.columns.len() {
        let arrival = cast.arrival(&cast.columns[i]);
        if let Some(sight) = &mut cast.columns[i].sight {
            light_wall(world, field, shading, arrival, sight);
        }
    }
    let Some(stacks) = &mut cast.stacks else {
        return;
    };
    for piece in &mut stacks.pieces {
        if piece.face == Face::Side {
            light_wall(world, field, shading, piece.arrival, &mut piece.sight);
        }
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
