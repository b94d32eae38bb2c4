//! The usual mistakes of a first raycaster, made on purpose.
//!
//! This is [`textbook`](crate::textbook) again, step by step, with an `if` wherever a beginner can
//! go wrong. The gallery shows what comes of each, and [`check`] looks for the same in other
//! programs' pictures.
//!
//! ```
//! use sightline::geometry::dvec2;
//! use sightline::mistakes::{Fault, Mistakes};
//!
//! let mistakes = Mistakes::new(Fault::CellCorner.into());
//! assert!(mistakes.eye(dvec2(2.5, 1.5)).distance(dvec2(2.0, 1.0)) < 1e-6);
//! ```

pub mod check;
mod fault;
mod notes;
mod paint;

pub use fault::{Fault, Faults};
pub use notes::Note;
pub use paint::{Ball, Props, paint};

use crate::formulas::{Column, Lens};
use crate::geometry::{Angle, DVec2, Hit, Ray, dvec2};

/// The step of `marching` unless another is fitted, in wall heights.
const USUAL_STEP: f64 = 0.25;
/// How far `skewed-plane` turns the camera plane, in radians.
const SKEW: f64 = 0.4;
/// Rays that land this near to a corner of the grid slip through it, in cells.
const LEAK: f64 = 0.04;
/// A ray that moves less than this across an axis, for each unit along it, runs along that axis.
const ALONG_AN_AXIS: f64 = 1e-3;
/// Far enough to be clear of a wall, and too little to see.
const HAIR: f64 = 1e-7;
/// A ray that has slipped through this many walls is lost.
const MOST_SLIPS: usize = 16;

/// Finds the nearest wall on a ray, correctly.
pub type Walls<'a> = &'a (dyn Fn(Ray) -> Option<Hit> + Sync);

/// Some faults, and the details in which programs that have them differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistakes {
    pub faults: Faults,
    /// The length of a step of `marching`, in the scene's units.
    pub step: f64,
    /// Whether `marching` and `whole-distance` count in depth, as they do with a camera plane.
    pub counts_depth: bool,
}

impl Mistakes {
    pub fn new(faults: Faults) -> Self {
        Self {
            faults,
            step: USUAL_STEP,
            counts_depth: false,
        }
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.has(fault)
    }

    /// As [`textbook::cast`](crate::textbook::cast). Each column has the direction in which its
    /// ray really went. Three faults are switches of the lens: see [`Faults::switch`].
    pub fn cast(
        &self,
        walls: Walls,
        lens: &Lens,
        eye: DVec2,
        heading: Angle,
        count: usize,
    ) -> Vec<Column> {
        let mut columns = Vec::new();
        for i in 0..count {
            let angle = self.angle(lens, Lens::place(i, count));
            let ray = self.aim(eye, heading, angle);
            let cosine = self.cosine(lens, angle, ray.direction);
            let sight = self.trace(walls, ray, cosine).map(|hit| {
                let mut sight = lens.sight(angle, hit.wall, ray.at(hit.distance), hit.distance);
                sight.depth = hit.distance * cosine;
                sight.height = lens.height(sight.depth);
                sight
            });
            columns.push(Column::new(angle, ray.direction, sight));
        }
        columns
    }

    /// `θ` for the column at `place`, which runs from −1 on the left to +1 on the right.
    pub fn angle(&self, lens: &Lens, place: f64) -> f64 {
        let angle = if self.has(Fault::Mirrored) {
            lens.angle(-place)
        } else {
            lens.angle(place)
        };
        if !self.has(Fault::SkewedPlane) {
            return angle;
        }
        // A ray is the direction, plus so much of a plane that is not square to it.
        let plane = DVec2::from_angle(-SKEW).perp();
        (DVec2::X + lens.across(angle) * plane).to_angle()
    }

    /// Where on the map the rays start.
    pub fn eye(&self, mut eye: DVec2) -> DVec2 {
        if self.has(Fault::CellCorner) {
            // The corner belongs to its cell, so a wall that touches it is still ahead.
            eye = eye.floor() + HAIR;
        }
        if self.has(Fault::Transposed) {
            eye = dvec2(eye.y, eye.x);
        }
        eye
    }

    /// The ray that was meant to go `angle` radians to the right of the heading.
    pub fn aim(&self, eye: DVec2, heading: Angle, angle: f64) -> Ray {
        let turn = if self.has(Fault::Degrees) {
            heading.degrees() + angle.to_degrees()
        } else {
            heading.radians() + angle
        };
        let mut direction = DVec2::from_angle(turn);
        if self.has(Fault::YUp) {
            direction.y = -direction.y;
        }
        // Looking up (y, x) in the map is the same as walking it with x and y swapped.
        if self.has(Fault::Transposed) {
            direction = dvec2(direction.y, direction.x);
        }
        Ray::new(self.eye(eye), direction)
    }

    /// What a distance along `direction` is multiplied by to make a depth.
    pub fn cosine(&self, lens: &Lens, angle: f64, direction: DVec2) -> f64 {
        let mut cosine = lens.depth(1.0, angle);
        if self.has(Fault::SkewedPlane) {
            // The grid walk measures depth square to the plane.
            cosine = lens.depth(1.0, angle + SKEW) / lens.depth(1.0, SKEW);
        }
        if self.has(Fault::WrongCosine) {
            // A direction is (cos, sin) of its angle on the map.
            cosine = direction.x;
        }
        if self.has(Fault::DoubleCosine) {
            cosine *= angle.cos();
        }
        cosine
    }

    /// The wall at which `ray` stops, and how far it is taken to have gone.
    pub fn trace(&self, walls: Walls, ray: Ray, cosine: f64) -> Option<Hit> {
        if self.has(Fault::CornerLeak) && ray.direction.abs().min_element() < ALONG_AN_AXIS {
            return None;
        }
        let mut hit = walls(ray)?;
        for _ in 0..MOST_SLIPS {
            let point = ray.at(hit.distance);
            if self.has(Fault::CornerLeak) && point.distance(point.round()) < LEAK {
                hit = next_wall(walls, ray, hit)?;
            } else if self.has(Fault::Marching)
                && let Some(way_out) = next_wall(walls, ray, hit)
                && way_out.distance < self.stepped(hit.distance, cosine)
                && let Some(beyond) = next_wall(walls, ray, way_out)
            {
                // One step took it into the corner of a block and out again.
                hit = beyond;
            } else {
                hit.distance = self.rounded(self.walked(ray, hit.distance), cosine);
                return Some(hit);
            }
        }
        None
    }

    /// How far the grid walk has counted when it finds a wall that is `distance` along `ray`.
    pub fn walked(&self, ray: Ray, distance: f64) -> f64 {
        if !self.has(Fault::Overshoot) {
            return distance;
        }
        // The wall is on a grid line, and the next line of that kind is Δ = 1 / |direction| farther.
        let point = ray.at(distance);
        let axis = (point - point.round()).abs().min_position();
        distance + 1.0 / ray.direction[axis].abs().max(ALONG_AN_AXIS)
    }

    /// What is taken for the distance of a wall that is really `distance` away.
    pub fn rounded(&self, mut distance: f64, cosine: f64) -> f64 {
        if self.has(Fault::Marching) {
            distance = self.stepped(distance, cosine);
        }
        if self.has(Fault::WholeDistance) {
            let unit = self.unit(cosine);
            distance = (distance / unit + HAIR).floor() * unit;
        }
        distance
    }

    /// The first whole number of steps that is past `distance`.
    fn stepped(&self, distance: f64, cosine: f64) -> f64 {
        let step = self.step * self.unit(cosine);
        (distance / step - HAIR).ceil() * step
    }

    /// How far along the ray one unit of the program's own count goes.
    fn unit(&self, cosine: f64) -> f64 {
        if self.counts_depth { 1.0 / cosine } else { 1.0 }
    }
}

/// The wall that `ray` meets after `hit`.
fn next_wall(walls: Walls, ray: Ray, hit: Hit) -> Option<Hit> {
    let gone = hit.distance + HAIR;
    let mut next = walls(Ray::new(ray.at(gone), ray.direction))?;
    next.distance += gone;
    Some(next)
}
