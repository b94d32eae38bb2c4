//! Crouching, and looking up and down.

use super::{Gait, Intent};
use crate::keys::limits;
use crate::scene::ParticleState;
use crate::things::STEP;
use crate::walking::Terrain;

/// The share of its height that a crouching particle's eye keeps.
const CROUCHED: f64 = 0.5;
/// The seconds that it takes to crouch, or to stand up.
const BENDING: f64 = 0.15;
/// Degrees a second.
const TILT: f64 = 60.0;

/// An eye moves only from a crouch until it is up again. So a saved moment keeps its eye.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Posture {
    pub is_bent: bool,
}

impl Posture {
    /// One step for a particle whose eye is at `standing` while it stands. Under a beam it stays bent.
    pub fn step(
        &mut self,
        terrain: Terrain,
        body: &mut ParticleState,
        standing: f64,
        intent: Intent,
    ) {
        if intent.tilt != 0.0 {
            body.tilt(intent.tilt.clamp(-1.0, 1.0) * TILT * STEP);
        }
        let is_crouching = intent.gait == Gait::Crouch;
        if !is_crouching && !self.is_bent {
            return;
        }
        let wanted = if is_crouching {
            (CROUCHED * standing).max(limits::SHORTEST)
        } else {
            let eye = body.eye;
            standing.min(Terrain { eye, ..terrain }.highest_eye(body.pose.position))
        };
        let most = (1.0 - CROUCHED) * standing * STEP / BENDING;
        body.eye = wanted.clamp(body.eye - most, body.eye + most);
        self.is_bent = is_crouching || body.eye != standing;
    }
}
