//! Mirrors: a ray that meets one goes on, turned about the mirror's normal.
//!
//! Two rays go side by side. The *scout* starts a hair clear of each mirror (see `Index::rebound`), and
//! finds the next wall. The true ray starts right on the mirror, and measures the way to that
//! wall, so the hair is in no number.

use crate::geometry::{Hit, Ray, WallId};
use crate::world::World;

/// After this many bounces, the next wall ends the ray even if it is a mirror.
pub const MAX_BOUNCES: usize = 8;

/// Where a ray met a mirror.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce {
    pub wall: WallId,
    /// The length of the whole path up to here.
    pub distance: f64,
    pub onwards: Ray,
}

/// A straight piece of a ray's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub ray: Ray,
    /// The length of the path before it.
    pub start: f64,
    pub length: f64,
}

/// How far `ray` goes to the wall that its scout found.
pub(super) fn true_length(world: &World, ray: Ray, scouted: Hit) -> f64 {
    let wall = world.shape(scouted.wall);
    let tol = world.index().tolerance(ray.origin);
    let error = |length: &f64| (length - scouted.distance).abs();
    let lengths = wall.crossings(ray, tol).into_iter().flatten();
    if let Some(length) = lengths.min_by(|a, b| error(a).total_cmp(&error(b))) {
        return length;
    }
    let is_in_corner = wall.nearest(ray.origin).distance(ray.origin) <= tol;
    if is_in_corner { 0.0 } else { scouted.distance }
}
