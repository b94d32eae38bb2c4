//! The values in a step's picture that would give its answer away.

use super::{Look, Seen, Stage};
use crate::optics::Caster;
use crate::scene::{Choice, Expect, Quantity, Secret, State, Step};
use crate::world::World;
use std::collections::BTreeSet;

/// What to hide, besides [`Step::opening_aids`], until the answer is shown: each value of the
/// pinned ray or pixel that is the number which the step expects. `world` has the step's scene.
pub fn giveaways(step: &Step, world: &World) -> BTreeSet<Secret> {
    let mut secrets = BTreeSet::new();
    let (Some(Expect::Number(answer)), Some(_)) = (step.expect, step.aids.pin) else {
        return secrets;
    };
    let start = State::new(world.scene());
    let look = Look::of_size(1280, 720);
    let stage = Stage::new(
        &mut Caster::default(),
        world,
        start,
        step.aids.clone(),
        look,
    );
    for (quantity, value) in values_of(&stage) {
        let is_the_answer = Expect::is_rounding(answer.abs(), value.abs());
        if is_the_answer && step.aids.names(quantity) && !step.gives(quantity) {
            secrets.insert(quantity.secret());
        }
    }
    secrets
}

/// Those of the pinned ray, and those of whatever its pinned pixel shows.
fn values_of(stage: &Stage) -> Vec<(Quantity, f64)> {
    let mut values = Vec::new();
    let readings = stage.readings();
    for &quantity in Quantity::ALL {
        if let Some(value) = readings.get(quantity) {
            values.push((quantity, value));
        }
    }
    let (distance, depth, height) = match stage.pick().map(|pick| pick.seen) {
        None | Some(Seen::Sky) => return values,
        Some(Seen::Wall { piece, .. }) => {
            (piece.sight.distance, piece.sight.depth, piece.sight.height)
        }
        Some(Seen::Level(level)) => (level.distance, level.depth, None),
        Some(Seen::Sprite(sprite)) => {
            let lens = stage.cast().lens;
            let share_of_a_wall = sprite.height / lens.wall_height;
            let height = lens.height(sprite.depth).map(|wall| wall * share_of_a_wall);
            (sprite.distance, sprite.depth, height)
        }
    };
    values.push((Quantity::Distance, distance));
    values.push((Quantity::Depth, depth));
    if let Some(height) = height {
        values.push((Quantity::Height, height));
    }
    values
}
