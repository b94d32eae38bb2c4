//! How a particle-sized disc gets about among walls: sliding along them, and finding a way round.
//! Particles and creatures walk in the same way.

mod route;

pub(crate) use route::Stop;

use crate::geometry::{Bounds, Contact, DVec2, Index, Ray, WallId};
use crate::keys::limits;

/// A particle's radius, in wall heights.
pub const RADIUS: f64 = 0.2;
/// In one step a disc slides along at most this many walls.
const MOST_SLIDES: usize = 4;
/// A walker passes under a wall whose base is at least this far above its eye, in wall heights.
const HEADROOM: f64 = 0.1;
/// A walker that has come right up to a wall may overlap it by a rounding error. This share of its
/// size allows for that.
const ROUNDING: f64 = 1e-6;

/// What a wall is to a walker.
#[derive(Clone, Copy, Debug, Default)]
pub struct Barrier {
    /// How far above the floor it begins.
    pub base: f64,
    pub is_door: bool,
}

/// The walls as one walker meets them, and the size of things.
#[derive(Clone, Copy, Debug)]
pub struct Terrain<'a> {
    pub walls: &'a Index,
    /// One for each wall, or none if all stand on the floor and none is a door.
    pub barriers: &'a [Barrier],
    /// How high the walker's eye is above the floor.
    pub eye: f64,
    pub wall_height: f64,
    pub bounds: Bounds,
}

impl Terrain<'_> {
    pub fn radius(self) -> f64 {
        RADIUS * self.wall_height
    }

    fn barrier(self, wall: WallId) -> Barrier {
        self.barriers.get(wall.index()).copied().unwrap_or_default()
    }

    /// Whether something with this base is too low to pass under.
    pub fn is_too_low(self, base: f64) -> bool {
        base < self.eye + (HEADROOM - ROUNDING) * self.wall_height
    }

    pub fn stops(self, wall: WallId) -> bool {
        self.is_too_low(self.barrier(wall).base)
    }

    /// Where a disc that moves `length` along `path` first touches a wall that stops the walker.
    pub fn cast_disc(self, path: Ray, length: f64, radius: f64) -> Option<Contact> {
        self.walls
            .cast_disc_among(path, length, radius, |wall| self.stops(wall))
    }

    /// Whether one can walk straight from one point to another, once the doors are open.
    pub fn is_clear(self, from: DVec2, to: DVec2) -> bool {
        let path = Ray::towards(from, to);
        let is_fixed = |wall| self.stops(wall) && !self.barrier(wall).is_door;
        self.walls
            .cast_disc_among(path, from.distance(to), self.radius(), is_fixed)
            .is_none()
    }

    /// Whether the line between two points crosses no wall that stops the walker.
    pub fn is_in_reach(self, from: DVec2, to: DVec2) -> bool {
        let ray = Ray::towards(from, to);
        let tol = self.walls.tolerance(from);
        let mut is_in_reach = true;
        self.walls.within(Bounds::between(from, to), |wall, shape| {
            let is_between = shape
                .hit(ray, tol)
                .is_some_and(|distance| distance < from.distance(to));
            is_in_reach &= !(is_between && self.stops(wall));
        });
        is_in_reach
    }

    /// The bases of the walls that a walker at `position` is under or in.
    fn bases_at(self, position: DVec2) -> Vec<f64> {
        let reach = (1.0 - ROUNDING) * self.radius();
        let mut bases = Vec::new();
        self.walls
            .within(Bounds::around(position, reach), |wall, shape| {
                let has_length = shape.bounds().size() != DVec2::ZERO;
                if has_length && shape.nearest(position).distance(position) < reach {
                    bases.push(self.barrier(wall).base);
                }
            });
        bases
    }

    pub fn fits_at(self, position: DVec2) -> bool {
        !self
            .bases_at(position)
            .iter()
            .any(|&base| self.is_too_low(base))
    }

    /// How high the eye can rise at `position`, under the walls that are over it.
    pub fn highest_eye(self, position: DVec2) -> f64 {
        let overhead = self
            .bases_at(position)
            .into_iter()
            .filter(|&base| !self.is_too_low(base));
        overhead.fold(f64::INFINITY, f64::min) - HEADROOM * self.wall_height
    }

    /// Where the motion `wanted` ends. At a wall, the part of it that points into the wall is dropped.
    pub fn slide(self, mut position: DVec2, wanted: DVec2) -> DVec2 {
        let mut motion = wanted;
        for _ in 0..MOST_SLIDES {
            // In a V, the second wall would turn the motion back on itself. Stop there, not jitter.
            if motion.dot(wanted) <= 1e-9 * wanted.length_squared() {
                break;
            }
            let (direction, length) = motion.normalize_and_length();
            let path = Ray::new(position, direction);
            let Some(contact) = self.cast_disc(path, length, self.radius()) else {
                position += direction * length;
                break;
            };
            position += direction * contact.distance;
            let rest = direction * (length - contact.distance);
            motion = rest.reject_from_normalized(contact.normal);
        }
        Bounds::around(DVec2::ZERO, limits::COORDINATE).nearest(position)
    }
}
