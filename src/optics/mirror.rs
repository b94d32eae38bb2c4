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
    pub direction: DVec2,
    pub distance: f64,
}

/// Follows `ray`, whose first hit is known, through any mirrors, and notes them in `bounces`.
pub(super) fn follow(
    world: &World,
    mut ray: Ray,
    first: Option<Hit>,
    bounces: &mut Vec<Bounce>,
) -> Option<End> {
    let mut hit = first?;
    let mut distance = hit.distance;
    for _ in 0..MAX_BOUNCES {
        if !(world.has_mirrors() && world.surface(hit.wall).mirror) {
            break;
        }
        let Some((onwards, normal)) = rebound(world, ray, hit) else {
            break;
        };
        bounces.push(Bounce {
            wall: hit.wall,
            distance,
            normal,
            onwards,
        });
        (ray, hit) = (onwards, world.index().cast(onwards)?);
        distance += hit.distance;
    }
    Some(End {
        wall: hit.wall,
        point: ray.at(hit.distance),
        direction: ray.direction,
        distance,
    })
}

/// The ray that leaves a wall after `ray` hits it, and the wall's normal there.
///
/// A wall hides nothing from a ray that starts on it, so the new ray starts a hair back along the
/// old one, on ground known to be free. `None` where a corner leaves no such place.
pub fn rebound(world: &World, ray: Ray, hit: Hit) -> Option<(Ray, DVec2)> {
    let (shape, point) = (world.shapes().get(hit.wall), ray.at(hit.distance));
    let normal = shape.normal_against(point, ray.direction);
    let tol = world.index().tolerance(point);
    let back = (CLEARANCE * tol / -normal.dot(ray.direction))
        .abs()
        .min(hit.distance);
    let origin = ray.at(hit.distance - back);
    let is_near = |end: DVec2| end.distance_squared(point) <= (2.0 * back).powi(2);
    let may_be_cramped = back == hit.distance
        || matches!(shape, Shape::Segment(wall) if is_near(wall.a) || is_near(wall.b));
    let is_cramped = may_be_cramped && world.index().nearest(origin, 2.0 * tol).is_some();
    (!is_cramped).then(|| (Ray::new(origin, ray.direction.reflect(normal)), normal))
}
