//! Advances a [`State`] in fixed steps. Time and intent come in from outside, so the same
//! [`Controls`] give the same state at any frame rate.

mod autopilot;
mod controls;
mod doors;
mod explore;
mod movement;
mod posture;
mod wander;

pub use controls::{Controls, Gait, Intent};

use crate::games::Reaching;
use crate::geometry::DVec2;
use crate::optics::LightField;
use crate::scene::{ParticleState, State};
use crate::things::{Drive, Light, Pose, STEP};
use crate::walking::Terrain;
use crate::world::World;
use autopilot::Autopilot;
use posture::Posture;

/// A frame that took longer than this, in seconds, is not caught up with.
const LONGEST_FRAME: f64 = 0.25;
/// Keeps 1/60 + 1/60 + … from falling a rounding error short of a step.
const ALLOWANCE: f64 = 1e-9;
/// Ticks between two updates of the explored ground.
const EXPLORING: u32 = 4;

/// A particle's pose before and after the latest step.
#[derive(Clone, Copy, Debug)]
struct Stride {
    before: Pose,
    after: Pose,
}

/// Runs the steps, and keeps what is not worth saving between them.
///
/// ```
/// use sightline::sim::{Intent, Sim};
/// use sightline::things::Particle;
/// use sightline::scene::{Scene, State};
/// use sightline::world::World;
///
/// let world = World::new(Scene { particles: vec![Particle::default()], ..Scene::default() });
/// let mut state = State::new(world.scene());
/// Sim::default().advance(&world, &mut state, Intent { forward: 1.0, ..Intent::default() }.into(), 0.2);
/// assert!((state.bodies[0].pose.position.x - 0.5).abs() < 1e-9);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sim {
    /// While a scene is being edited only the particles move, even if its game is over.
    pub is_rehearsal: bool,
    /// Seconds that have passed but do not yet fill a step.
    owed: f64,
    /// Single acts that wait for the next step.
    pending: Controls,
    strides: Vec<Stride>,
    autopilots: Vec<Autopilot>,
    /// Of the two players.
    postures: [Posture; 2],
    explorer: explore::Explorer,
}

impl Sim {
    /// One step: the particles move, and then the games go on.
    pub fn step(&mut self, world: &World, state: &mut State, controls: Controls) {
        self.strides.clear();
        if state.game.is_over() && !self.is_rehearsal {
            return;
        }
        state.tick = state.tick.wrapping_add(1);
        state.doors = doors::slid(world, state);
        let world = &world.with_doors(&state.doors);
        self.move_particles(world, state, controls);
        if !self.is_rehearsal {
            play_games(world, state, controls);
        }
        if state.tick.is_multiple_of(EXPLORING) {
            self.explorer.mark(world, state);
        }
    }

    fn move_particles(&mut self, world: &World, state: &mut State, controls: Controls) {
        let terrain = world.terrain();
        self.autopilots
            .resize_with(state.bodies.len(), Autopilot::default);
        for (number, autopilot) in self.autopilots.iter_mut().enumerate() {
            let before = state.bodies[number].pose;
            let eye = state.bodies[number].eye;
            let terrain = Terrain { eye, ..terrain };
            let wanted = controls.players.get(number).copied().unwrap_or_default();
            let is_left_alone = wanted == Intent::default();
            let intent = match state.bodies[number].drive {
                Drive::Wander if is_left_alone => wander::steer(terrain, state, number),
                Drive::Autopilot if is_left_alone => autopilot.steer(terrain, before),
                _ => wanted,
            };
            let after = movement::moved(terrain, before, intent);
            state.bodies[number].pose = after;
            self.strides.push(Stride { before, after });
        }
        let scene = world.scene();
        for (number, body) in state
            .bodies
            .iter_mut()
            .enumerate()
            .take(self.postures.len())
        {
            let standing = scene.particles[number].eye(scene.wall_height);
            self.postures[number].step(terrain, body, standing, controls.players[number]);
        }
        if let Some(first) = state.bodies.first_mut()
            && controls.switch_torch
        {
            first.torch_off = !first.torch_off;
        }
    }

    /// Lets one frame's `seconds` pass.
    pub fn advance(&mut self, world: &World, state: &mut State, controls: Controls, seconds: f64) {
        self.look_around(world, state);
        self.pending = self.pending.followed_by(controls);
        self.owed += seconds.clamp(0.0, LONGEST_FRAME);
        while self.owed > STEP - ALLOWANCE {
            self.owed -= STEP;
            self.step(world, state, self.pending);
            self.pending = controls.without_acts();
        }
    }

    /// Lets `seconds` pass with nobody at the controls.
    pub fn run(&mut self, world: &World, state: &mut State, seconds: f64) {
        self.look_around(world, state);
        for _ in 0..(seconds / STEP).round() as u64 {
            self.step(world, state, Controls::default());
        }
    }

    /// Marks what is in sight as explored, if it is the first time or the particle was put there.
    pub fn look_around(&mut self, world: &World, state: &mut State) {
        let has_walked_there = match (self.strides.first(), state.bodies.first()) {
            (Some(stride), Some(body)) => stride.after == body.pose,
            _ => false,
        };
        if state.explored.is_none() || !has_walked_there {
            self.explorer.mark(&world.with_doors(&state.doors), state);
        }
    }

    /// `state` with each particle between its last two steps, for smooth motion on a screen whose
    /// frames do not line up with them.
    pub fn smoothed(&self, state: &State) -> State {
        let mut state = state.clone();
        let share = (self.owed / STEP).clamp(0.0, 1.0);
        for (body, Stride { before, after }) in state.bodies.iter_mut().zip(&self.strides) {
            if body.pose.position != after.position || before == after {
                continue;
            }
            body.pose.position = before.position.lerp(after.position, share);
            // The mouse may have turned it since.
            if body.pose.heading == after.heading {
                body.pose.heading = before
                    .heading
                    .turned(before.heading.degrees_to(after.heading) * share);
            }
        }
        state
    }

    /// Whether anything would change with nobody at the controls.
    pub fn is_lively(&self, world: &World, state: &State) -> bool {
        let world = &world.with_doors(&state.doors);
        let scene = world.scene();
        let is_driven =
            |body: &ParticleState| matches!(body.drive, Drive::Wander | Drive::Autopilot);
        let scene_moves = state.bodies.iter().any(is_driven)
            || self
                .strides
                .iter()
                .any(|stride| stride.before != stride.after)
            || self.postures.iter().any(|posture| posture.is_bent)
            || self.pending != self.pending.without_acts()
            || doors::slid(world, state) != state.doors
            || scene.fog.is_some_and(|fog| fog.moves());
        if self.is_rehearsal {
            return scene_moves;
        }
        !state.game.is_over()
            && (scene_moves || state.game.is_lively(&scene.pieces, &world.arena(state)))
    }
}

fn play_games(world: &World, state: &mut State, controls: Controls) {
    let scene = world.scene();
    let arena = world.arena(state);
    let shining = |own_lamps: &[Light], points: &[DVec2]| {
        let lamps = [own_lamps, &scene.lights_at(&state.bodies, state.pointer)].concat();
        let field = LightField::new(world, &lamps);
        points
            .iter()
            .map(|&point| reaching(&field, &lamps, own_lamps.len(), point))
            .collect()
    };
    state
        .game
        .step(&scene.pieces, &arena, &shining, controls.throw_flare);
}

/// The lamps that shine on `point`. The first `own` of `lamps` are the games'.
fn reaching(field: &LightField, lamps: &[Light], own: usize, point: DVec2) -> Vec<Reaching> {
    let mut reaching = Vec::new();
    for source in &field.sources {
        let strength = source.at(point);
        if strength > 0.0 {
            reaching.push(Reaching {
                lamp_position: lamps[source.lamp].position,
                is_own: source.lamp < own,
                strength,
            });
        }
    }
    reaching
}
