//! Lets time pass: for the simulation, and for a sweep that is playing.

use super::Session;
use crate::scene::{Aids, State, Sweep};
use crate::sim::{Controls, Sim};

/// The seconds that the first frame after a rest counts for. The rest is not caught up with.
const ONE_FRAME: f64 = 1.0 / 60.0;
/// After a longer hitch than this, in seconds, a sweep goes on from where it was.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Debug)]
pub(super) struct Playback {
    pub is_paused: bool,
    /// Single acts that were asked for since the last frame.
    pub acts: Controls,
    pub is_sweeping: bool,
    pub rays_per_second: f64,
    /// How much of the sweep's next line of pseudocode has run, from 0 to 1.
    part_of_line: f64,
    sim: Sim,
    /// The time of the latest frame, in seconds.
    time: f64,
    is_moving: bool,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            is_paused: false,
            acts: Controls::default(),
            is_sweeping: false,
            rays_per_second: 3.0,
            part_of_line: 0.0,
            sim: Sim::default(),
            time: 0.0,
            is_moving: false,
        }
    }
}

impl Playback {
    /// For another scene, or the same one from its start.
    pub fn begin(&mut self, is_sweeping: bool) {
        self.sim = Sim::default();
        self.is_paused = false;
        self.is_sweeping = is_sweeping;
    }

    /// Whether the next frame will differ from this one.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// The state to draw, which while things move lies between two steps of the simulation.
    pub fn shown_state(&self, state: &State) -> State {
        if self.is_moving {
            self.sim.smoothed(state)
        } else {
            state.clone()
        }
    }

    pub fn advance(
        &mut self,
        session: &mut Session,
        steering: Controls,
        now: f64,
        is_editing: bool,
        ray_count: u32,
    ) {
        let mut seconds = now - self.time;
        if !self.is_moving {
            seconds = seconds.min(ONE_FRAME);
        }
        self.time = now;

        let controls = Controls {
            players: steering.players,
            ..std::mem::take(&mut self.acts)
        };
        let (world, state) = session.playing();
        self.sim.is_rehearsal = is_editing;
        let is_lively = controls != Controls::default() || self.sim.is_lively(world, state);
        if is_lively && !self.is_paused {
            self.sim.advance(world, state, controls, seconds);
        }
        self.sim.look_around(world, state);

        self.is_sweeping &= session.aids().sweep.is_some();
        if self.is_sweeping && !self.is_paused {
            let lines_per_second = self.rays_per_second * f64::from(Sweep::LINES);
            let lines = self.part_of_line + seconds.min(LONGEST_FRAME) * lines_per_second;
            self.part_of_line = lines.fract();
            self.is_sweeping = step_sweep(session.aids_mut(), lines as i32, ray_count);
        }
        self.is_moving = !self.is_paused && (is_lively || self.is_sweeping);
    }
}

/// Moves the sweep on by some lines of its pseudocode, and tells whether any are left.
pub(super) fn step_sweep(aids: &mut Aids, lines: i32, ray_count: u32) -> bool {
    let last = ray_count * Sweep::LINES - 1;
    let before = aids.sweep.unwrap_or_default().among(ray_count);
    let done = before.lines_done().saturating_add_signed(lines).min(last);
    aids.sweep = Some(Sweep::after(done).among(ray_count));
    done < last
}
