//! Mirrors: a ray that meets one goes on, turned about the mirror's normal.

use crate::geometry::{DVec2, Hit, Ray, Shape, WallId};
use crate::world::World;

/// After this many bounces, the next wall ends the ray even if it is a mirror.
pub const MAX_BOUNCES: usize = 8;

/// How far from the wall a turned ray starts, in tolerances.
const CLEARANCE: f64 = 64.0;

/// Where a ray met a mirror.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce {
    pub wall: WallId,
    /// The length of the whole path up to here.
    pub distance: f64,
    pub normal: DVec2,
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

/// The end of a ray's path.
pub(super) struct End {
    pub wall: WallId,
    pub point: DVec2,
    pub distance: f64,
}

/// Follows `ray`, whose first hit is known, through any mirrors, and notes them in `bounces`.
///
/// Two rays go side by side. The *scout* starts a hair clear of each mirror (see [`rebound`]), and
/// finds the next wall. The true ray starts right on the mirror, and measures the way to that
/// wall, so the hair is in no number.
pub(super) fn follow(
    world: &World,
    mut ray: Ray,
    mut hit: Hit,
    bounces: &mut Vec<Bounce>,
) -> Option<End> {
    let mut scout = ray;
    let mut point = ray.at(hit.distance);
    let mut distance = hit.distance;
    for _ in 0..MAX_BOUNCES {
        if !world.surface(hit.wall).mirror {
            break;
        }
        let Some((clear, _)) = rebound(world, scout, hit) else {
            break;
        };
        let mirror = world.shapes().shape(hit.wall);
        let normal = mirror.normal_against(point, ray.direction);
        ray = Ray::new(point, ray.direction.reflect(normal));
        scout = Ray::new(clear.origin, ray.direction);
        bounces.push(Bounce {
            wall: hit.wall,
            distance,
            normal,
            onwards: ray,
        });

        hit = world.index().cast(scout)?;
        let length = true_length(world, ray, hit);
        point = ray.at(length);
        distance += length;
    }
    Some(End {
        wall: hit.wall,
        point,
        distance,
    })
}

/// How far `ray` goes to the wall that its scout found.
fn true_length(world: &World, ray: Ray, scouted: Hit) -> f64 {
    let wall = world.shapes().shape(scouted.wall);
    let tol = world.index().tolerance(ray.origin);
    if let Some(length) = wall.hit(ray, tol) {
        return length;
    }
    let is_in_corner = wall.nearest(ray.origin).distance(ray.origin) <= tol;
    if is_in_corner { 0.0 } else { scouted.distance }
}

/// The ray that leaves a wall after `ray` hits it, and the wall's normal there.
///
/// A wall hides nothing from a ray that starts on it, so the new ray starts a hair back along the
/// old one, on ground known to be free. `None` where a corner leaves no such place.
pub fn rebound(world: &World, ray: Ray, hit: Hit) -> Option<(Ray, DVec2)> {
    let shape = world.shapes().get(hit.wall)?;
    let point = ray.at(hit.distance);
    let normal = shape.normal_against(point, ray.direction);
    let tol = world.index().tolerance(point);
    // The more the ray slants, the farther back it must go to be that clear of the wall.
    let slant = normal.dot(ray.direction).abs();
    let back = (CLEARANCE * tol / slant).min(hit.distance);
    let origin = ray.at(hit.distance - back);

    // Asking the index is slow, so do that only where another wall may be near.
    let is_near = |end: DVec2| end.distance_squared(point) <= (2.0 * back).powi(2);
    let is_at_an_end = matches!(shape, Shape::Segment(wall) if is_near(wall.a) || is_near(wall.b));
    let may_be_cramped = is_at_an_end || back == hit.distance;
    if may_be_cramped && world.index().nearest(origin, 2.0 * tol).is_some() {
        return None;
    }
    Some((Ray::new(origin, ray.direction.reflect(normal)), normal))
}
