//! What a picture keeps from the class. There is one rule for that, [`Hidden::new`], and its result
//! is never stored: it follows from the `hide` of the aids, and from what the step asks.

use super::{Asked, Look, Pick, Seen, Stage};
use crate::keys::Choice;
use crate::lessons::{Expect, Step};
use crate::scene::{Aids, Quantity, Secret, State};
use crate::world::World;
use std::collections::BTreeSet;

/// A distance and a depth that differ by less than this share would give each other away.
const ALIKE: f64 = 0.0005;

impl Asked {
    /// `world` has the step's scene.
    pub fn by(step: &Step, world: &World) -> Self {
        let mut quantities = step.asked_quantities();
        let number = step.asked_number();
        if let Some(number) = number {
            quantities.extend(quantities_that_are(number, step, world));
        }
        Self {
            secrets: quantities.into_iter().map(Quantity::secret).collect(),
            numbers: number.into_iter().collect(),
        }
    }
}

/// The values in a step's own picture that are this number. They stay hidden when the pupil walks,
/// since they change only a little.
fn quantities_that_are(number: f64, step: &Step, world: &World) -> Vec<Quantity> {
    if step.aids.pin.is_none() {
        return Vec::new();
    }
    let readings = Stage::once(
        world,
        State::new(world.scene()),
        step.aids.clone(),
        Look::of_size(1280, 720),
    )
    .readings();
    let is_the_number = |&quantity: &Quantity| {
        let value = readings.get(quantity);
        let is_told = step.aids.names(quantity) && !step.gives(quantity);
        is_told && value.is_some_and(|value| Expect::is_rounding(number.abs(), value.abs()))
    };
    Quantity::ALL
        .iter()
        .copied()
        .filter(is_the_number)
        .collect()
}

/// All that is hidden at one moment.
#[derive(Clone, Debug)]
pub(super) struct Hidden {
    secrets: BTreeSet<Secret>,
    /// The answers that the step writes out, which may be rounded.
    written: Vec<f64>,
    /// The values of the secrets.
    measured: Vec<f64>,
}

impl Hidden {
    pub fn new(aids: &Aids, asked: &Asked, pick: Option<&Pick>) -> Self {
        let mut secrets = &aids.hide | &asked.secrets;
        let mut measured = Vec::new();
        if let Some(pick) = pick {
            let lengths = [Secret::Distance, Secret::Depth];
            if are_one_length(pick) && lengths.iter().any(|length| secrets.contains(length)) {
                secrets.extend(lengths);
            }
            // On the floor the depth comes first, and the distance is worked out from it.
            if matches!(pick.seen, Seen::Level(_)) && secrets.contains(&Secret::Depth) {
                secrets.insert(Secret::Distance);
            }
            for &quantity in Quantity::ALL {
                if secrets.contains(&quantity.secret()) {
                    measured.extend(pick.readings.get(quantity));
                }
            }
        }
        Self {
            secrets,
            written: asked.numbers.clone(),
            measured,
        }
    }
}

/// Whether the distance is the depth, as it is straight ahead and in a fisheye.
fn are_one_length(pick: &Pick) -> bool {
    let lengths = pick.readings.distance.zip(pick.readings.depth);
    lengths.is_some_and(|(distance, depth)| depth >= (1.0 - ALIKE) * distance)
}

impl Stage {
    /// Whether the class is to predict this.
    pub fn hides(&self, secret: Secret) -> bool {
        self.hidden.secrets.contains(&secret)
    }

    /// All that [`Stage::hides`].
    pub fn secrets(&self) -> &BTreeSet<Secret> {
        &self.hidden.secrets
    }

    /// Whether a number is one that the step has written out as its answer.
    pub(crate) fn is_the_answer(&self, number: f64) -> bool {
        let is_it = |answer: &f64| Expect::is_rounding(answer.abs(), number.abs());
        self.hidden.written.iter().any(is_it)
    }

    /// Whether a number is the answer, or a hidden value under another name.
    pub(crate) fn would_give_away(&self, number: f64) -> bool {
        let is_it = |value: &f64| (value.abs() - number.abs()).abs() <= ALIKE * number.abs();
        self.is_the_answer(number) || self.hidden.measured.iter().any(is_it)
    }
}
