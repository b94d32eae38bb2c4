//! How bright a wall is for the way that it faces, and for the lamps that shine on it.

use super::LightField;
use crate::formulas::Sight;
use crate::geometry::DVec2;
use crate::scene::Shading;
use crate::world::World;

/// With `sides`, the share of the light that a wall gets if it runs along x.
const DARKER_SIDE: f64 = 0.5;

/// The share of its light that a wall keeps. Light, or the ray, arrives along `direction`.
pub fn shade(shading: Shading, normal: DVec2, direction: DVec2) -> f64 {
    match shading {
        Shading::Sides if normal.y.abs() > normal.x.abs() => DARKER_SIDE,
        Shading::None | Shading::Sides => 1.0,
        Shading::Facing => normal.dot(-direction).max(0.0),
    }
}

/// Gives `sight` the light on its wall, at which its ray arrives along `arrival`.
pub(super) fn light_wall(
    world: &World,
    field: Option<&LightField>,
    shading: Shading,
    arrival: DVec2,
    sight: &mut Sight,
) {
    if let Some(field) = field {
        sight.light = field.on_shaded_wall(world, sight.wall, sight.point, arrival, shading);
        sight.brightness = f64::from(sight.light.max_element()).min(1.0);
    } else {
        let shape = world.shapes().shape(sight.wall);
        let share = shade(shading, shape.normal_against(sight.point, arrival), arrival);
        sight.light *= share as f32;
        sight.brightness *= share;
    }
}
