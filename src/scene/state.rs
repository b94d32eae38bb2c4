//! What has happened in a scene since it started. Only `sim` advances it.

use super::{Doors, Explored, Scene};
use crate::games::{Placement, Play};
use crate::geometry::{Angle, DVec2};
use crate::keys::limits;
use crate::things::{Drive, Light, Particle, Pose, TICKS_PER_SECOND, follow_list};

/// The play. Its lists run parallel to the scene's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// Steps of the simulation so far.
    pub tick: u32,
    /// With the tick, this decides every random number.
    pub seed: u32,
    /// Where the mouse last was on the map, for the lights that follow it.
    pub pointer: Option<DVec2>,
    pub bodies: Vec<ParticleState>,
    pub doors: Doors,
    pub explored: Option<Explored>,
    pub game: Play,
}

/// A particle now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ParticleState {
    pub pose: Pose,
    /// How high its eye is above the floor. Crouching lowers it.
    pub eye: f64,
    /// How far up it looks.
    pub pitch: Angle,
    pub drive: Drive,
    pub torch_off: bool,
}

impl ParticleState {
    /// Looks further up, as far as a particle can.
    pub fn tilt(&mut self, degrees: f64) {
        let steepest = limits::PITCH_DEG;
        let pitch_deg = (self.pitch.degrees() + degrees).clamp(-steepest, steepest);
        self.pitch = Angle::from_degrees(pitch_deg);
    }
}

impl State {
    /// The simulation's steps in one second.
    pub const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;

    /// The start of `scene`.
    pub fn new(scene: &Scene) -> Self {
        let at_its_start = |particle: &Particle| ParticleState {
            pose: particle.pose(),
            eye: particle.eye(scene.wall_height),
            pitch: particle.pitch,
            drive: particle.drive,
            torch_off: false,
        };
        Self {
            bodies: scene.particles.iter().map(at_its_start).collect(),
            game: Play::new(&scene.pieces, scene.particles.len()),
            ..Self::default()
        }
    }

    /// The start again, with the same seed.
    pub fn restarted(&self, scene: &Scene) -> Self {
        Self {
            seed: self.seed,
            game: self.game.restarted(&scene.pieces, scene.particles.len()),
            ..Self::new(scene)
        }
    }

    /// Whether anything has happened, apart from a first look round.
    pub fn is_under_way(&self, scene: &Scene) -> bool {
        *self
            != Self {
                seed: self.seed,
                explored: self.explored.clone(),
                ..Self::new(scene)
            }
    }

    /// Carries on after the scene has changed from `old` to `new`. Whatever the change left alone
    /// stays as it is. Whatever it placed anew is as in `anew`, which is a state of `new`.
    pub fn follow_edit(&mut self, old: &Scene, new: &Scene, anew: &Self) {
        let old_starts: Vec<Pose> = old.particles.iter().map(Particle::pose).collect();
        let new_starts: Vec<Pose> = new.particles.iter().map(Particle::pose).collect();
        self.bodies = follow_list(&self.bodies, &old_starts, &new_starts, &anew.bodies);
        if old.particles.len() == new.particles.len() {
            for (i, body) in self.bodies.iter_mut().enumerate() {
                if old.particles[i].drive != new.particles[i].drive {
                    body.drive = new.particles[i].drive;
                }
                let eye = new.particles[i].eye(new.wall_height);
                if old.particles[i].eye(old.wall_height) != eye {
                    body.eye = eye;
                }
                if old.particles[i].pitch != new.particles[i].pitch {
                    body.pitch = new.particles[i].pitch;
                }
            }
        }
        if old.walls != new.walls {
            self.explored = None;
            self.doors.follow_edit(&old.walls, &new.walls);
        }
        let old = Placement {
            pieces: &old.pieces,
            starts: &old_starts,
        };
        let new = Placement {
            pieces: &new.pieces,
            starts: &new_starts,
        };
        self.game.follow_edit(&old, &new, &anew.game);
    }

    /// Every lamp that is burning.
    pub fn lights(&self, scene: &Scene) -> Vec<Light> {
        let mut lights = self.game.lights(scene.wall_height);
        lights.extend(scene.lights_at(&self.bodies, self.pointer));
        lights
    }

    /// Roughly the memory that a copy takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.game.bytes() + self.explored.as_ref().map_or(0, Explored::bytes)
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.tick) / f64::from(TICKS_PER_SECOND)
    }
}

impl Scene {
    /// The torches and the placed lights, with the particles and the mouse where they are now.
    pub(crate) fn lights_at(&self, bodies: &[ParticleState], pointer: Option<DVec2>) -> Vec<Light> {
        let mut lights = Vec::new();
        for (particle, body) in self.particles.iter().zip(bodies) {
            if let Some(torch) = particle.torch
                && !body.torch_off
            {
                lights.push(torch.light(body.pose, self.view.fov));
            }
        }
        lights.extend(self.lights.iter().map(|light| light.with_mouse_at(pointer)));
        lights
    }
}
