//! How a particle-sized disc gets about among walls: sliding along them, and finding a way round.
//! Particles and creatures walk in the same way.

mod route;

pub(crate) use route::Stop;

use crate::geometry::{Bounds, DVec2, Index, Ray};
use crate::parts::limits;

/// A particle's radius, in wall heights.
pub const RADIUS: f64 = 0.2;
/// In one step a disc slides along at most this many walls.
const MOST_SLIDES: usize = 4;

/// The walls that stop a walker, and the size of things.
#[derive(Clone, Copy, Debug)]
pub struct Terrain<'a> {
    pub walls: &'a Index,
    /// Those of them that are not doors. A way is planned among these, since a door may open.
    pub fixed_walls: &'a Index,
    pub wall_height: f64,
    pub bounds: Bounds,
}

impl Terrain<'_> {
    pub fn radius(self) -> f64 {
        RADIUS * self.wall_height
    }

    /// Whether one can walk straight from one point to another, once the doors are open.
    pub fn is_clear(self, from: DVec2, to: DVec2) -> bool {
        let path = Ray::towards(from, to);
        self.fixed_walls
            .cast_disc(path, from.distance(to), self.radius())
            .is_none()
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
            let Some(contact) = self.walls.cast_disc(path, length, self.radius()) else {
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
