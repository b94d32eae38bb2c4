//! The record of one view's rays: their columns, and their paths among mirrors.

use super::mirror::{Bounce, Leg};
use super::{Column, Lens};
use crate::geometry::{DVec2, Hit, Ray};
use crate::scene::{Pose, choices};

choices! {
    /// Which code casts the rays and paints their columns. It is not saved in a scene.
    Engine {
        /// The index, and the painter that works on sixteen pixels at a time.
        Fast = "fast", "Fast";
        /// The plain loops of [`textbook`](crate::textbook).
        Textbook = "textbook", "Textbook";
    }
}

/// All the columns of one view.
#[derive(Clone, Debug)]
pub struct Cast {
    pub lens: Lens,
    pub pose: Pose,
    pub columns: Vec<Column>,
    /// The engine that made them.
    pub engine: Engine,
    /// Those of all columns, one after the other.
    pub(super) bounces: Vec<Bounce>,
}

impl Cast {
    /// A column's ray, as it leaves the eye.
    pub fn ray(&self, column: &Column) -> Ray {
        Ray::new(self.pose.position, column.direction)
    }

    /// Where a column's ray met mirrors, in order.
    pub fn bounces(&self, column: &Column) -> &[Bounce] {
        let own = column.bounces.start as usize..column.bounces.end as usize;
        self.bounces.get(own).unwrap_or_default()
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
