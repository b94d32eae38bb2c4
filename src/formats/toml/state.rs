//! The `[state]` table: what has happened since the start.

use crate::games::dark_maze::{CreatureState, Flare, Outcome};
use crate::games::sentries::{Beam, Bullet, SentryState, Wounds};
use crate::geometry::{Angle, DVec2, WallId};
use crate::keys::valid::is_default;
use crate::keys::{limits, valid};
use crate::scene::{Explored, ParticleState, Scene, State};
use crate::things::Drive;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StateTable {
    tick: u32,
    seed: u32,
    #[serde(skip_serializing_if = "is_default")]
    outcome: Outcome,
    #[serde(skip_serializing_if = "is_default")]
    score: u32,
    #[serde(skip_serializing_if = "is_default")]
    thrown: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    taken: Vec<bool>,
    #[serde(deserialize_with = "valid::point")]
    pointer: Option<DVec2>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    particle: Vec<ParticleTable>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    door: Vec<DoorTable>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sentry: Vec<SentryState>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    creature: Vec<CreatureState>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bullet: Vec<Bullet>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    beam: Vec<Beam>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flare: Vec<Flare>,
    explored: Option<Explored>,
}

/// A particle now. What is left out is as it was at the start.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ParticleTable {
    #[serde(deserialize_with = "valid::point")]
    position: Option<DVec2>,
    heading: Option<Angle>,
    #[serde(deserialize_with = "valid::length")]
    eye: Option<f64>,
    #[serde(deserialize_with = "valid::pitch")]
    pitch: Option<Angle>,
    drive: Option<Drive>,
    #[serde(skip_serializing_if = "is_default")]
    torch_off: bool,
    #[serde(skip_serializing_if = "is_default")]
    hits: u32,
    #[serde(skip_serializing_if = "is_default")]
    hurt: u32,
}

/// A door that is not shut.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DoorTable {
    wall: u32,
    #[serde(deserialize_with = "valid::between::<0, 1, _, _>")]
    open: f64,
}

impl StateTable {
    pub fn of(state: &State) -> Self {
        let maze = &state.game.maze;
        let sentries = &state.game.sentries;
        let particle = |(body, wounds): (&ParticleState, &Wounds)| ParticleTable {
            position: Some(body.pose.position),
            heading: Some(body.pose.heading),
            eye: Some(body.eye),
            pitch: Some(body.pitch),
            drive: Some(body.drive),
            torch_off: body.torch_off,
            hits: wounds.hits,
            hurt: wounds.hurt,
        };
        Self {
            tick: state.tick,
            seed: state.seed,
            outcome: maze.outcome,
            score: maze.score,
            thrown: maze.thrown,
            taken: maze.taken.clone(),
            pointer: state.pointer,
            particle: state
                .bodies
                .iter()
                .zip(&sentries.wounds)
                .map(particle)
                .collect(),
            door: state
                .doors
                .open()
                .map(|(WallId(wall), open)| DoorTable { wall, open })
                .collect(),
            sentry: sentries.states.clone(),
            creature: maze.creatures.clone(),
            bullet: sentries.bullets.clone(),
            beam: sentries.beams.clone(),
            flare: maze.flares.clone(),
            explored: state.explored.clone(),
        }
    }

    /// Joins the table with the scene that was saved with it. Whatever it does not mention is at
    /// its start.
    pub fn resume(self, scene: &Scene) -> Result<State, String> {
        limits::check("bullets", self.bullet.len(), limits::SHOTS)?;
        limits::check("beams", self.beam.len(), limits::SHOTS)?;
        limits::check("burning flares", self.flare.len(), limits::LIGHTS)?;
        let mut state = State {
            tick: self.tick,
            seed: self.seed,
            pointer: self.pointer,
            explored: self.explored,
            ..State::new(scene)
        };
        for door in self.door {
            if scene.walls.is_door(WallId(door.wall)) {
                state.doors.set_opening(WallId(door.wall), door.open);
            }
        }
        let sentries = &mut state.game.sentries;
        for ((body, wounds), saved) in state
            .bodies
            .iter_mut()
            .zip(&mut sentries.wounds)
            .zip(self.particle)
        {
            body.pose.position = saved.position.unwrap_or(body.pose.position);
            body.pose.heading = saved.heading.unwrap_or(body.pose.heading);
            body.eye = saved.eye.unwrap_or(body.eye);
            body.pitch = saved.pitch.unwrap_or(body.pitch);
            body.drive = saved.drive.unwrap_or(body.drive);
            body.torch_off = saved.torch_off;
            wounds.hits = saved.hits;
            wounds.hurt = saved.hurt;
        }
        overwrite(&mut sentries.states, self.sentry);
        sentries.bullets = self.bullet;
        sentries.beams = self.beam;

        let maze = &mut state.game.maze;
        maze.outcome = self.outcome;
        maze.score = self.score;
        maze.thrown = self.thrown;
        maze.flares = self.flare;
        overwrite(&mut maze.creatures, self.creature);
        overwrite(&mut maze.taken, self.taken);
        Ok(state)
    }
}

/// Puts each saved entry in the place of its start. The list keeps its length.
fn overwrite<T>(starts: &mut [T], saved: Vec<T>) {
    for (start, saved) in starts.iter_mut().zip(saved) {
        *start = saved;
    }
}
