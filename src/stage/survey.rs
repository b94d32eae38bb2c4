//! What the first particle sees, and who sees it.

use crate::geometry::Region;
use crate::scene::State;
use crate::world::World;

pub(crate) struct Survey {
    pub region: Region,
    /// For each sentry, whether it sees that particle.
    pub sentries: Vec<bool>,
}

impl Survey {
    pub fn of(world: &World, state: &State) -> Self {
        let world = world.with_doors(&state.doors);
        let scene = world.scene();
        let mut first_alone = world.arena(state);
        first_alone.players.truncate(1);
        let pose = first_alone.players.first().copied().unwrap_or_default();
        let cone = pose.cone(scene.view.fov);
        let sentries = scene.pieces.sentries.iter();
        let watches = sentries.map(|sentry| sentry.watch(&first_alone));
        Self {
            region: world.sight().visible(cone, world.bounds()),
            sentries: watches.map(|watch| watch.seen.is_some()).collect(),
        }
    }
}
