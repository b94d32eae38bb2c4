//! One picture, worked out by the learner's own functions. It is this loop, turned inside out so
//! that each line is one message to their program:
//!
//! ```text
//! for i in 0..n:
//!     θ              = flat_angle(i, n, fov)
//!     distance, side = dda(grid, x, y, heading + θ)
//!     ahead          = depth(distance, θ)
//!     paint column i with height(ahead, f), brightness(ahead, reach) and texture_u(…)
//! ```

use super::worlds::MAZE;
use super::{
    AngledRay, Call, Ending, Failure, Function, Place, Program, Runner, ScreenColumn, Value,
};
use crate::geometry::{DVec2, dvec2};
use crate::optics::Axis;
use crate::things::Pose;
use std::collections::BTreeSet;

/// In radians: 80°. It is wide, so that the fisheye is plain to see.
pub(super) const FOV: f64 = 1.4;
const REACH: f64 = 3.0;
/// Seconds for all the calls of one function.
const PATIENCE: f64 = 1.0;
pub(super) const FEWEST_RAYS: usize = 8;

/// How much of a hurry a picture is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Walking,
    Resting,
}

impl Pace {
    /// The time that the learner's code gets for one picture.
    pub(super) fn seconds(self) -> f64 {
        match self {
            Self::Walking => 0.012,
            Self::Resting => 0.15,
        }
    }
}

/// What is to be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Viewpoint {
    pub place: Place,
    pub pose: Pose,
    /// Those that the picture may use. Of two that do the same job, it takes the later.
    pub functions: BTreeSet<Function>,
    pub width_px: usize,
    pub pace: Pace,
}

impl Viewpoint {
    pub(super) fn uses(&self, function: Function) -> bool {
        self.functions.contains(&function)
    }
}

/// What the learner's functions say of one ray. Each part is `None` until there is an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DrawnRay {
    pub theta: f64,
    pub distance: Option<f64>,
    pub side: Option<Axis>,
    pub depth: Option<f64>,
    pub height_px: Option<f64>,
    pub brightness: Option<f64>,
    pub u: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub viewpoint: Viewpoint,
    pub arrow: Option<DVec2>,
    /// The middle of each quarter of a cell that is said to be a wall.
    pub wall_points: Vec<DVec2>,
    /// One for each column, from left to right.
    pub rays: Vec<DrawnRay>,
    /// The first call that gave no answer.
    pub trouble: Option<Failure>,
}

/// Asks a learner's functions, and notes the first call that goes wrong.
pub(super) struct Artist<'a, P> {
    pub runner: &'a mut Runner<P>,
    pub viewpoint: &'a Viewpoint,
    pub trouble: Option<Failure>,
}

impl<P: Program> Artist<'_, P> {
    pub async fn arrow(&mut self) -> Option<DVec2> {
        let angle = self.viewpoint.pose.heading.radians();
        let answers = self
            .ask(&[angle], |&angle| Some(Call::Direction { angle }))
            .await;
        answers[0].pair().map(DVec2::from)
    }

    /// Four points to a cell, so that rounding to the nearest cell shows.
    pub async fn wall_points(&mut self) -> Vec<DVec2> {
        let quarters = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
        let in_cell = |cell: DVec2| quarters.map(|(x, y)| cell + dvec2(x, y));
        let points: Vec<DVec2> = MAZE.cells().flat_map(in_cell).collect();
        let answers = self
            .ask(&points, |&point| Some(Call::IsWall(MAZE, point)))
            .await;
        let walls = points.into_iter().zip(answers);
        walls
            .filter_map(|(point, answer)| answer.truth()?.then_some(point))
            .collect()
    }

    /// Each step is done for all `n` rays before the next, so that there are few messages.
    pub async fn rays(&mut self, n: usize) -> Vec<DrawnRay> {
        let mut rays = self.fan(n).await;
        self.cast(&mut rays).await;

        let depth = |ray: &DrawnRay| {
            let (distance, theta) = (ray.distance?, ray.theta);
            Some(Call::Depth { distance, theta })
        };
        for ray in &mut rays {
            ray.depth = ray.distance;
        }
        if self.viewpoint.uses(Function::Depth) {
            self.fill(&mut rays, depth, |ray| &mut ray.depth).await;
        }

        let f = self.viewpoint.width_px as f64 / 2.0 / (FOV / 2.0).tan();
        let height = |ray: &DrawnRay| ray.depth.map(|depth| Call::Height { depth, f });
        self.fill(&mut rays, height, |ray| &mut ray.height_px).await;

        let reach = REACH;
        let brightness = |ray: &DrawnRay| ray.depth.map(|depth| Call::Brightness { depth, reach });
        self.fill(&mut rays, brightness, |ray| &mut ray.brightness)
            .await;

        let pose = self.viewpoint.pose;
        let u = |ray: &DrawnRay| {
            Some(Call::TextureU(
                ray.seen_from(pose).ray().at(ray.distance?),
                ray.side?,
            ))
        };
        self.fill(&mut rays, u, |ray| &mut ray.u).await;
        rays
    }

    /// Until there is a function for the angles, there is one ray, straight ahead.
    async fn fan(&mut self, n: usize) -> Vec<DrawnRay> {
        let angle = if self.viewpoint.uses(Function::FlatAngle) {
            Call::FlatAngle
        } else if self.viewpoint.uses(Function::EvenAngle) {
            Call::EvenAngle
        } else {
            return vec![DrawnRay::default()];
        };
        let columns: Vec<_> = (0..n).map(|i| ScreenColumn { i, n, fov: FOV }).collect();
        let answers = self.ask(&columns, |&column| Some(angle(column))).await;
        let ray = |theta| DrawnRay {
            theta,
            ..DrawnRay::default()
        };
        answers.iter().filter_map(Value::number).map(ray).collect()
    }

    /// Gives each ray its distance, and its side if it has one.
    async fn cast(&mut self, rays: &mut [DrawnRay]) {
        let Viewpoint { place, pose, .. } = *self.viewpoint;
        let walls = place.segments();
        if place == Place::RandomWalls {
            let nearest = |ray: &DrawnRay| Some(Call::Nearest(walls.clone(), ray.seen_from(pose)));
            return self.fill(rays, nearest, |ray| &mut ray.distance).await;
        }
        if self.viewpoint.uses(Function::Dda) {
            let answers = self
                .ask(rays, |ray| Some(Call::Dda(MAZE, ray.seen_from(pose))))
                .await;
            for (ray, answer) in rays.iter_mut().zip(answers) {
                if let Some([distance, side]) = answer.pair() {
                    ray.distance = Some(distance);
                    ray.side = Some(if side == 0.0 { Axis::X } else { Axis::Y });
                }
            }
        } else {
            let march = |ray: &DrawnRay| Some(Call::March(MAZE, ray.seen_from(pose)));
            self.fill(rays, march, |ray| &mut ray.distance).await;
        }
        for wall in walls {
            let answers = self
                .ask(rays, |ray| Some(Call::Hit(ray.seen_from(pose), wall)))
                .await;
            for (ray, answer) in rays.iter_mut().zip(answers) {
                let is_nearer = |distance: &f64| ray.distance.is_none_or(|other| *distance < other);
                if let Some(distance) = answer.number().filter(is_nearer) {
                    ray.distance = Some(distance);
                    ray.side = None;
                }
            }
        }
    }

    /// Puts each ray's answer into one `part` of it.
    async fn fill(
        &mut self,
        rays: &mut [DrawnRay],
        call: impl Fn(&DrawnRay) -> Option<Call>,
        part: fn(&mut DrawnRay) -> &mut Option<f64>,
    ) {
        let answers = self.ask(rays, call).await;
        for (ray, answer) in rays.iter_mut().zip(answers) {
            *part(ray) = answer.number();
        }
    }

    /// One answer for each of `things`. It is nothing where the call cannot be made, or fails.
    async fn ask<T>(&mut self, things: &[T], call: impl Fn(&T) -> Option<Call>) -> Vec<Value> {
        let mut answers = vec![Value::Nothing; things.len()];
        let (mut numbers, mut calls) = (Vec::new(), Vec::new());
        for (number, thing) in things.iter().enumerate() {
            if let Some(call) = call(thing).filter(|call| self.viewpoint.uses(call.function())) {
                numbers.push(number);
                calls.push(call);
            }
        }
        if calls.is_empty() {
            return answers;
        }
        let endings = self.runner.call(&calls, PATIENCE).await;
        for ((number, call), ending) in numbers.into_iter().zip(calls).zip(endings) {
            if let Ending::Returned(value) = ending {
                answers[number] = value;
            } else {
                self.trouble.get_or_insert(Failure::of(Some(call), ending));
            }
        }
        answers
    }
}

impl DrawnRay {
    pub(super) fn seen_from(&self, pose: Pose) -> AngledRay {
        AngledRay {
            from: pose.position,
            angle: pose.heading.radians() + self.theta,
        }
    }
}
