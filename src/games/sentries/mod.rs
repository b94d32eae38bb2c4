//! Sentries, which show what a line of sight is for. Nothing ends; the hits are counted.

mod looks;
mod sentry;
mod shots;

pub use sentry::{Aim, Lookout, Sentry, SentryState, Weapon};
pub use shots::{Beam, Bullet};

use super::{Arena, Placement};
use crate::things::follow_list;
use fastrand::Rng;

/// Ticks for which a beam, a spark and a hit show.
const FLASH: u32 = 24;

/// The sentries now, and what they have fired.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SentryPlay {
    pub states: Vec<SentryState>,
    pub bullets: Vec<Bullet>,
    pub beams: Vec<Beam>,
    /// For each particle.
    pub wounds: Vec<Wounds>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wounds {
    /// How often the particle has been shot.
    pub hits: u32,
    /// Ticks for which the latest hit still shows.
    pub hurt: u32,
}

impl SentryPlay {
    pub(super) fn new(sentries: &[Sentry], particles: usize) -> Self {
        let at_rest = |sentry: &Sentry| SentryState {
            heading: sentry.heading,
            reloading: 0,
        };
        Self {
            states: sentries.iter().map(at_rest).collect(),
            wounds: vec![Wounds::default(); particles],
            ..Self::default()
        }
    }

    pub(super) fn step(&mut self, sentries: &[Sentry], arena: &Arena) {
        for (number, sentry) in sentries.iter().enumerate() {
            let Some(state) = self.states.get_mut(number) else {
                break;
            };
            if sentry.track(state, arena) {
                let heading = state
                    .heading
                    .turned(stray(arena, number) * sentry.spread_deg());
                self.fire(sentry, heading, arena);
            }
        }
        self.move_shots(arena);
    }

    pub(super) fn is_lively(&self, sentries: &[Sentry], arena: &Arena) -> bool {
        !self.bullets.is_empty()
            || !self.beams.is_empty()
            || self.wounds.iter().any(|wounds| wounds.hurt > 0)
            || sentries
                .iter()
                .any(|sentry| sentry.watch(arena).seen.is_some())
    }

    pub(super) fn follow_edit(&mut self, old: &Placement, new: &Placement, anew: &Self) {
        self.states = follow_list(
            &self.states,
            &old.pieces.sentries,
            &new.pieces.sentries,
            &anew.states,
        );
        self.wounds = follow_list(&self.wounds, old.starts, new.starts, &anew.wounds);
    }

    /// The hits that all particles have taken.
    pub fn hits(&self) -> u64 {
        self.wounds
            .iter()
            .map(|wounds| u64::from(wounds.hits))
            .sum()
    }
}

/// A random number from −1 to 1, which is the same whenever this sentry fires at this tick.
fn stray(arena: &Arena, sentry: usize) -> f64 {
    // A scene has at most 1,000 sentries, so no two of them ever share a seed.
    const SEEDS_PER_TICK: u64 = 1009;
    let moment = (u64::from(arena.seed) << 32) | u64::from(arena.tick);
    let seed = moment
        .wrapping_mul(SEEDS_PER_TICK)
        .wrapping_add(sentry as u64);
    2.0 * Rng::with_seed(seed).f64() - 1.0
}
