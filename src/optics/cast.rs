//! The record of one view's rays: their columns, and their paths among mirrors.

use super::mirror::{Bounce, Leg};
use super::stack::Stacks;
use super::{Piece, Stretch};
use crate::formulas::{Column, Lens, Sight};
use crate::geometry::{Angle, DVec2, Hit, Ray, WallId};
use crate::keys::choices;
use crate::mistakes::Faults;
use crate::scene::ParticleState;
use crate::things::Pose;
use crate::world::World;
use std::ops::Range;

choices! {
    /// Which code casts the rays and paints their columns. It is not saved in a scene.
    Engine {
        /// The index, and the painter that works on sixteen pixels at a time.
        Fast = "fast", "Fast";
        /// The plain loops of [`textbook`](crate::textbook).
        Textbook = "textbook", "Textbook";
    }
}

/// How high an eye is above the floor, and how far up it looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gaze {
    pub eye: f64,
    pub pitch: Angle,
}

impl Gaze {
    /// Straight ahead, from halfway up a wall.
    pub fn level(wall_height: f64) -> Self {
        Self {
            eye: wall_height / 2.0,
            pitch: Angle::default(),
        }
    }

    pub fn of(body: &ParticleState) -> Self {
        Self {
            eye: body.eye,
            pitch: body.pitch,
        }
    }
}

/// All the columns of one view.
#[derive(Clone, Debug)]
pub struct Cast {
    pub lens: Lens,
    pub pose: Pose,
    pub gaze: Gaze,
    /// Each one's `sight` is the first wall that blocks sight.
    pub columns: Vec<Column>,
    /// The engine that made them.
    pub engine: Engine,
    /// The mistakes that it made on purpose.
    pub faults: Faults,
    /// Whether all its walls are usual ones, seen from halfway up. Then a column's lower half is
    /// the mirror image of its upper half.
    pub is_level: bool,
    pub(super) stacks: Stacks,
}

impl Cast {
    /// How far the horizon lies below the middle of the view, in view widths.
    pub fn shear(&self) -> f64 {
        self.lens.focal_length * self.gaze.pitch.radians().tan()
    }

    /// How far above the floor a wall begins and ends. The textbook knows only one kind.
    pub fn span(&self, world: &World, wall: WallId) -> Range<f64> {
        match self.engine {
            Engine::Fast => world.span(&world.surface(wall)),
            Engine::Textbook => 0.0..self.lens.wall_height,
        }
    }

    /// The pieces of the column of ray number `ray`, from near to far.
    pub fn stack(&self, ray: usize) -> &[Piece] {
        &self.stacks.pieces[self.stacks.columns[ray][0].clone()]
    }

    /// The stretches of ray number `ray`.
    pub fn stretches(&self, ray: usize) -> impl Iterator<Item = Stretch> {
        let own = self.stacks.columns[ray][1].clone();
        self.stacks.stretches[own].iter().copied()
    }

    /// A column's ray, as it leaves the eye.
    pub fn ray(&self, column: &Column) -> Ray {
        Ray::new(self.pose.position, column.direction)
    }

    /// A column's ray, as far as one of the walls that it shows.
    pub fn ending_at(&self, column: &Column, sight: Sight) -> Column {
        let bounces = self.bounces(column);
        let before = bounces.partition_point(|bounce| bounce.distance < sight.distance);
        let mut ending = column.clone();
        ending.sight = Some(sight);
        ending.bounces.end = ending.bounces.start + before as u32;
        ending
    }

    /// Where a column's ray met mirrors, in order.
    pub fn bounces(&self, column: &Column) -> &[Bounce] {
        let own = column.bounces.start as usize..column.bounces.end as usize;
        self.stacks.bounces.get(own).unwrap_or_default()
    }

    /// The first wall that a column's ray met, mirror or not.
    pub fn first_hit(&self, column: &Column) -> Option<Hit> {
        if let Some(&Bounce { distance, wall, .. }) = self.bounces(column).first() {
            return Some(Hit { distance, wall });
        }
        let sight = column.sight?;
        Some(Hit {
            distance: sight.distance,
            wall: sight.wall,
        })
    }

    /// The straight pieces of a column's ray. The last has no end if the ray missed.
    pub fn legs(&self, column: &Column) -> impl Iterator<Item = Leg> {
        let bounces = self.bounces(column);
        let whole = column.sight.map_or(f64::INFINITY, |sight| sight.distance);
        (0..=bounces.len()).map(move |i| {
            let (ray, start) = match bounces[..i].last() {
                Some(before) => (before.onwards, before.distance),
                None => (self.ray(column), 0.0),
            };
            let end = bounces.get(i).map_or(whole, |next| next.distance);
            let length = end - start;
            Leg { ray, start, length }
        })
    }

    /// The direction in which a column's ray arrives at its wall.
    pub fn arrival(&self, column: &Column) -> DVec2 {
        match self.bounces(column).last() {
            Some(bounce) => bounce.onwards.direction,
            None => column.direction,
        }
    }
}
