//! Doors slide open for a particle that is near, and shut when it has gone.

use crate::geometry::Bounds;
use crate::scene::{Doors, State};
use crate::things::STEP;
use crate::world::World;
use std::collections::BTreeSet;

/// A door opens for a particle that is this near to its doorway, in wall heights. That is far more
/// than a particle's radius and a step, so no door ever shuts on one.
const NEAR: f64 = 1.25;
/// The seconds that a door takes: less than a walker needs to reach it.
const SLIDING: f64 = 0.4;

/// The doors one step later.
pub(super) fn slid(world: &World, state: &State) -> Doors {
    let mut doors = state.doors.clone();
    if !world.has_doors() {
        return doors;
    }
    let shut = world.with_doors(&Doors::default());
    let near = NEAR * world.scene().wall_height;
    let mut wanted = BTreeSet::new();
    for body in &state.bodies {
        let here = body.pose.position;
        shut.index()
            .within(Bounds::around(here, near), |wall, doorway| {
                if world.scene().walls.is_door(wall) && doorway.nearest(here).distance(here) < near
                {
                    wanted.insert(wall);
                }
            });
    }
    for &door in &wanted {
        doors.set_opening(door, state.doors.opening(door) + STEP / SLIDING);
    }
    for (door, opening) in state.doors.open() {
        if !wanted.contains(&door) {
            doors.set_opening(door, opening - STEP / SLIDING);
        }
    }
    doors
}
