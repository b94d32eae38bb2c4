//! Casts a view's rays with its faults.

use super::{Cast, Engine};
use crate::geometry::Angle;
use crate::mistakes::Mistakes;
use crate::things::Pose;
use crate::world::World;

/// Fills `cast` with `count` columns, and moves its pose to where the rays really start.
pub(super) fn cast(world: &World, cast: &mut Cast, count: usize) {
    let mut mistakes = Mistakes::new(cast.faults);
    mistakes.step *= cast.lens.wall_height;
    let Pose { position, heading } = cast.pose;
    let walls = |ray| world.sight().cast(ray);
    cast.columns = mistakes.cast(&walls, &cast.lens, position, heading, count);
    cast.engine = Engine::Textbook;

    let gaze = mistakes.aim(position, heading, 0.0);
    cast.pose = Pose {
        position: gaze.origin,
        heading: Angle::of(gaze.direction),
    };
}
