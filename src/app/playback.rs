//! Lets time pass for the simulation.

use super::Session;
use crate::scene::State;
use crate::sim::{Controls, Sim};

/// The seconds that the first frame after a rest counts for. The rest is not caught up with.
const ONE_FRAME: f64 = 1.0 / 60.0;

#[derive(Debug, Default)]
pub(super) struct Playback {
    pub is_paused: bool,
    /// Whether the next frame will differ from this one.
    pub is_moving: bool,
    /// Single acts that were asked for since the last frame.
    pub acts: Controls,
    sim: Sim,
    /// The time of the latest frame, in seconds.
    time: f64,
}

impl Playback {
    /// For another scene, or the same one from its start.
    pub fn begin(&mut self) {
        self.sim = Sim::default();
        self.is_paused = false;
    }

    /// The state to draw, which while things move lies between two steps of the simulation.
    pub fn shown_state(&self, state: &State) -> State {
        if self.is_moving {
            self.sim.smoothed(state)
        } else {
            state.clone()
        }
    }

    /// Starts a frame at this time, and returns the seconds that it counts for.
    pub fn tick(&mut self, now: f64) -> f64 {
        let seconds = now - std::mem::replace(&mut self.time, now);
        if self.is_moving {
            seconds
        } else {
            seconds.min(ONE_FRAME)
        }
    }

    pub fn advance(
        &mut self,
        session: &mut Session,
        steering: Controls,
        seconds: f64,
        is_editing: bool,
    ) {
        let controls = Controls {
            players: steering.players,
            ..std::mem::take(&mut self.acts)
        };
        let (world, state) = session.playing();
        self.sim.is_rehearsal = is_editing;
        let is_lively = controls != Controls::default() || self.sim.is_lively(world, state);
        self.is_moving = is_lively && !self.is_paused;
        if self.is_moving {
            self.sim.advance(world, state, controls, seconds);
        }
        self.sim.look_around(world, state);
    }
}
