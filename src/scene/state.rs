//! What has happened in a scene since it started. Only `sim` advances it.

use super::valid::{self, is_default};
use super::{Drive, Explored, Pose, Scene, choices};
use crate::geometry::{Angle, DVec2};
use serde::{Deserialize, Serialize};

choices! {
    /// How a game stands.
    Outcome {
        Playing = "playing", "Playing";
        Won = "won", "You escaped";
        Lost = "lost", "Caught";
    }
}

/// The `[state]` table. Its lists run parallel to the scene's, once [`State::resumed`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    /// Steps of the simulation so far.
    pub tick: u32,
    /// With the tick, this decides every random number.
    pub seed: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "is_default")]
    pub score: u32,
    /// Flares thrown so far.
    #[serde(skip_serializing_if = "is_default")]
    pub thrown: u32,
    /// For each treasure, whether it has been picked up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub taken: Vec<bool>,
    /// Where the mouse last was on the map, for the things that follow it.
    #[serde(deserialize_with = "valid::point")]
    pub pointer: Option<DVec2>,
    #[serde(rename = "particle", skip_serializing_if = "all_as_placed")]
    pub bodies: Vec<Body>,
    #[serde(rename = "sentry", skip_serializing_if = "Vec::is_empty")]
    pub turrets: Vec<Turret>,
    #[serde(rename = "creature", skip_serializing_if = "Vec::is_empty")]
    pub prowlers: Vec<Prowler>,
    #[serde(rename = "bullet", skip_serializing_if = "Vec::is_empty")]
    pub bullets: Vec<Bullet>,
    #[serde(rename = "beam", skip_serializing_if = "Vec::is_empty")]
    pub beams: Vec<Beam>,
    #[serde(rename = "flare", skip_serializing_if = "Vec::is_empty")]
    pub flares: Vec<Flare>,
    pub explored: Option<Explored>,
}

/// A particle now. Its pose and drive are saved in its `[[particle]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Body {
    #[serde(skip)]
    pub pose: Pose,
    #[serde(skip)]
    pub drive: Drive,
    pub torch_off: bool,
    /// How often it has been shot.
    pub hits: u32,
    /// Ticks for which the latest hit still shows.
    pub hurt: u32,
}

fn all_as_placed(bodies: &[Body]) -> bool {
    bodies.iter().all(|body| {
        *body
            == Body {
                pose: body.pose,
                drive: body.drive,
                ..Body::default()
            }
    })
}

/// A sentry now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Turret {
    pub heading: Angle,
    /// Ticks until it can fire again.
    pub reloading: u32,
}

/// A creature now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prowler {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    /// Where the light that last reached it was.
    #[serde(default, deserialize_with = "valid::point")]
    pub goal: Option<DVec2>,
    /// The next turn on the way there.
    #[serde(default, deserialize_with = "valid::point")]
    pub waypoint: Option<DVec2>,
    /// Ticks until it looks for a way again, after finding none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub baffled: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bullet {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    pub heading: Angle,
    #[serde(deserialize_with = "valid::count::<8, _, _>")]
    pub ricochets: u32,
    /// Ticks that it has left.
    pub life: u32,
}

/// One straight leg of a laser shot. With no length, it is the spark where a bullet struck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beam {
    #[serde(deserialize_with = "valid::point")]
    pub from: DVec2,
    #[serde(deserialize_with = "valid::point")]
    pub to: DVec2,
    /// Ticks that it has left.
    pub life: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flare {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    pub heading: Angle,
    /// Wall heights a second.
    #[serde(deserialize_with = "valid::between::<0, 100, _, _>")]
    pub speed: f64,
    /// Ticks that it has left.
    pub life: u32,
}

impl State {
    /// The simulation's steps in one second.
    pub const TICKS_PER_SECOND: u32 = 120;

    /// The start of `scene`.
    pub fn new(scene: &Scene) -> Self {
        Self::default().resumed(scene)
    }

    /// A saved state, joined with the scene that was saved with it.
    pub fn resumed(mut self, scene: &Scene) -> Self {
        self.fit(scene);
        for (body, particle) in self.bodies.iter_mut().zip(&scene.particles) {
            (body.pose, body.drive) = (particle.pose(), particle.drive);
        }
        self
    }

    /// Gives everything in `scene` an entry, and drops the entries of what is gone.
    fn fit(&mut self, scene: &Scene) {
        fn fit<A, B>(entries: &mut Vec<B>, placed: &[A], start: impl Fn(&A) -> B) {
            entries.truncate(placed.len());
            entries.extend(placed[entries.len()..].iter().map(start));
        }
        fit(&mut self.bodies, &scene.particles, |particle| Body {
            pose: particle.pose(),
            drive: particle.drive,
            ..Body::default()
        });
        fit(&mut self.turrets, &scene.sentries, |sentry| Turret {
            heading: sentry.heading,
            reloading: 0,
        });
        fit(&mut self.prowlers, &scene.creatures, |creature| Prowler {
            position: creature.position,
            goal: None,
            waypoint: None,
            baffled: 0,
        });
        fit(&mut self.taken, &scene.treasures, |_| false);
    }

    /// Carries on after an edit from `old` to `new`: whatever the edit placed anew starts anew.
    pub fn follow_edit(&mut self, old: &Scene, new: &Scene) {
        let start = Self::new(new);
        let same_count = old.particles.len() == new.particles.len();
        for (i, (body, was)) in self.bodies.iter_mut().zip(&old.particles).enumerate() {
            if let Some(now) = new
                .particles
                .get(i)
                .filter(|now| now.pose() != was.pose() || now.drive != was.drive)
            {
                (body.pose, body.drive) = (now.pose(), now.drive);
            }
        }
        if !same_count || old.walls != new.walls {
            self.explored = None;
        }
        if (&old.exits, &old.creatures) != (&new.exits, &new.creatures) {
            self.outcome = Outcome::Playing;
        }
        if old.sentries != new.sentries {
            self.turrets = start.turrets;
        }
        if old.creatures != new.creatures {
            self.prowlers = start.prowlers;
        }
        if old.treasures != new.treasures {
            self.taken = start.taken;
        }
        self.fit(new);
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.tick) / f64::from(Self::TICKS_PER_SECOND)
    }

    /// Those at the start, and one for each treasure, less those thrown.
    pub fn flares_left(&self, scene: &Scene) -> u32 {
        let found = self.taken.iter().filter(|&&taken| taken).count() as u32;
        (scene.game.unwrap_or_default().flares + found).saturating_sub(self.thrown)
    }
}
