//! Advances a [`State`] in fixed steps. Time and intent come in from outside, so the same
//! [`Controls`] give the same state at any frame rate.

mod autopilot;
mod creatures;
mod explore;
mod game;
mod movement;
mod route;
mod sentries;
mod shots;

pub use route::route;
pub use sentries::{Watch, watch};

use crate::geometry::DVec2;
use crate::scene::{Body, Drive, Outcome, Pose, State};
use crate::world::World;

/// The seconds in one step.
pub const STEP: f64 = 1.0 / State::TICKS_PER_SECOND as f64;

/// A frame that took longer than this, in seconds, is not caught up with.
const LONGEST_FRAME: f64 = 0.25;

/// What one player wants. Each number runs from −1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    pub forward: f64,
    pub right: f64,
    /// Clockwise.
    pub turn: f64,
    /// A direction on the map, to walk in and turn towards.
    pub towards: DVec2,
}

/// What the players want, named by its meaning and not by its keys.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// For the first two particles.
    pub players: [Intent; 2],
    /// These two are single acts of the first particle.
    pub throw_flare: bool,
    pub switch_torch: bool,
}

impl From<Intent> for Controls {
    fn from(intent: Intent) -> Self {
        Self {
            players: [intent, Intent::default()],
            ..Self::default()
        }
    }
}

/// Runs the steps, and keeps what is not worth saving between them.
///
/// ```
/// use sightline::sim::{Intent, Sim};
/// use sightline::{scene::{Particle, Scene, State}, world::World};
///
/// let world = World::new(Scene { particles: vec![Particle::default()], ..Scene::default() });
/// let mut state = State::new(world.scene());
/// Sim::default().advance(&world, &mut state, Intent { forward: 1.0, ..Intent::default() }.into(), 0.2);
/// assert!((state.bodies[0].pose.position.x - 0.5).abs() < 1e-9);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sim {
    /// While a game is being built only the particles move, even if the game is over.
    pub is_rehearsal: bool,
    /// Seconds that have passed but do not yet fill a step.
    owed: f64,
    /// Single acts that wait for the next step.
    pending: Controls,
    /// Each particle's pose before and after the latest step.
    strides: Vec<[Pose; 2]>,
    autopilots: Vec<autopilot::Autopilot>,
    explorer: explore::Explorer,
}

impl Sim {
    /// Lets one frame's `seconds` pass.
    pub fn advance(&mut self, world: &World, state: &mut State, controls: Controls, seconds: f64) {
        self.look_around(world, state);
        self.pending.players = controls.players;
        self.pending.throw_flare |= controls.throw_flare;
        self.pending.switch_torch ^= controls.switch_torch;
        self.owed += seconds.clamp(0.0, LONGEST_FRAME);
        // The allowance keeps 1/60 + 1/60 + … from falling a rounding error short of a step.
        while self.owed > STEP - 1e-9 {
            self.owed -= STEP;
            let controls = std::mem::replace(
                &mut self.pending,
                Controls {
                    players: controls.players,
                    ..Controls::default()
                },
            );
            self.step(world, state, controls);
        }
    }

    /// Lets `seconds` pass with nobody at the controls.
    pub fn run(&mut self, world: &World, state: &mut State, seconds: f64) {
        self.look_around(world, state);
        for _ in 0..(seconds / STEP).round() as u64 {
            self.step(world, state, Controls::default());
        }
    }

    /// One step.
    pub fn step(&mut self, world: &World, state: &mut State, controls: Controls) {
        if state.outcome != Outcome::Playing && !self.is_rehearsal {
            self.strides.clear();
            return;
        }
        state.tick = state.tick.wrapping_add(1);
        self.autopilots
            .resize_with(state.bodies.len(), Default::default);
        self.strides.clear();
        for (i, autopilot) in self.autopilots.iter_mut().enumerate() {
            let (before, drive) = (state.bodies[i].pose, state.bodies[i].drive);
            let wanted = controls.players.get(i).copied().unwrap_or_default();
            let intent = match drive {
                Drive::Wander if wanted == Intent::default() => movement::wander(world, state, i),
                Drive::Autopilot if wanted == Intent::default() => autopilot.steer(world, before),
                _ => wanted,
            };
            state.bodies[i].pose = movement::moved(world, before, intent);
            self.strides.push([before, state.bodies[i].pose]);
        }
        if let Some(first) = state.bodies.first_mut() {
            first.torch_off ^= controls.switch_torch;
        }
        if !self.is_rehearsal {
            sentries::step(world, state);
            shots::step(world, state);
            game::step(world, state, controls);
            game::judge(world, state);
            creatures::step(world, state);
        }
        if state.tick.is_multiple_of(4) {
            self.explorer.mark(world, state);
        }
    }

    /// Marks what is in sight as explored, if it is the first time or the particle was put there.
    pub fn look_around(&mut self, world: &World, state: &mut State) {
        if state.explored.is_none()
            || self
                .strides
                .first()
                .is_none_or(|[_, after]| *after != state.bodies[0].pose)
        {
            self.explorer.mark(world, state);
        }
    }

    /// `state` with each particle between its last two steps, for smooth motion on a screen whose
    /// frames do not line up with them.
    pub fn smoothed(&self, state: &State) -> State {
        let (mut state, share) = (state.clone(), (self.owed / STEP).clamp(0.0, 1.0));
        for (body, [before, after]) in state.bodies.iter_mut().zip(&self.strides) {
            if body.pose == *after && before != after {
                let heading = before
                    .heading
                    .turned(before.heading.degrees_to(after.heading) * share);
                body.pose = Pose {
                    position: before.position.lerp(after.position, share),
                    heading,
                };
            }
        }
        state
    }

    /// Whether anything would change with nobody at the controls.
    pub fn is_lively(&self, world: &World, state: &State) -> bool {
        let scene = world.scene();
        let is_driven = |body: &Body| matches!(body.drive, Drive::Wander | Drive::Autopilot);
        let particles_move = state.bodies.iter().any(is_driven)
            || self.strides.iter().any(|[before, after]| before != after)
            || self.pending.throw_flare
            || self.pending.switch_torch
            || scene.fog.is_some_and(|fog| fog.moves());
        if self.is_rehearsal {
            return particles_move;
        }
        let game_moves = state.bodies.iter().any(|body| body.hurt > 0)
            || !(state.bullets.is_empty()
                && state.beams.is_empty()
                && state.flares.is_empty()
                && scene.creatures.is_empty())
            || scene
                .sentries
                .iter()
                .any(|sentry| watch(world, state, sentry).seen.is_some());
        (particles_move || game_moves) && state.outcome == Outcome::Playing
    }
}
