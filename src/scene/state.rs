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

/// The play. Its lists run parallel to the scene's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// Steps of the simulation so far.
    pub tick: u32,
    /// With the tick, this decides every random number.
    pub seed: u32,
    pub outcome: Outcome,
    pub score: u32,
    /// Flares thrown so far.
    pub thrown: u32,
    /// For each treasure, whether it has been picked up.
    pub taken: Vec<bool>,
    /// Where the mouse last was on the map, for the things that follow it.
    pub pointer: Option<DVec2>,
    pub bodies: Vec<Body>,
    pub turrets: Vec<Turret>,
    pub prowlers: Vec<Prowler>,
    pub bullets: Vec<Bullet>,
    pub beams: Vec<Beam>,
    pub flares: Vec<Flare>,
    pub explored: Option<Explored>,
}

/// A particle now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub pose: Pose,
    pub drive: Drive,
    pub torch_off: bool,
    /// How often it has been shot.
    pub hits: u32,
    /// Ticks for which the latest hit still shows.
    pub hurt: u32,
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

    pub const TREASURE_POINTS: u32 = 100;
    pub const EXIT_POINTS: u32 = 250;

    /// The start of `scene`.
    pub fn new(scene: &Scene) -> Self {
        let body = |particle: &super::Particle| Body {
            pose: particle.pose(),
            drive: particle.drive,
            ..Body::default()
        };
        let turret = |sentry: &super::Sentry| Turret {
            heading: sentry.heading,
            reloading: 0,
        };
        let prowler = |creature: &super::Creature| Prowler {
            position: creature.position,
            goal: None,
            waypoint: None,
            baffled: 0,
        };
        Self {
            bodies: scene.particles.iter().map(body).collect(),
            turrets: scene.sentries.iter().map(turret).collect(),
            prowlers: scene.creatures.iter().map(prowler).collect(),
            taken: vec![false; scene.treasures.len()],
            ..Self::default()
        }
    }

    /// The start again, with the seed and with the points of earlier levels.
    pub fn restarted(&self, scene: &Scene) -> Self {
        Self {
            seed: self.seed,
            score: self.carried_score(),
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

    /// The points that were won in this level.
    fn earned_score(&self) -> u32 {
        let treasures = self.taken.iter().filter(|&&taken| taken).count() as u32;
        let exit = if self.outcome == Outcome::Won {
            Self::EXIT_POINTS
        } else {
            0
        };
        treasures * Self::TREASURE_POINTS + exit
    }

    fn carried_score(&self) -> u32 {
        self.score.saturating_sub(self.earned_score())
    }

    /// Carries on after the scene has changed from `old` to `new`. Whatever the change left alone
    /// stays as it is. Whatever it placed anew is as in `anew`, which is a state of `new`.
    pub fn follow_edit(&mut self, old: &Scene, new: &Scene, anew: &Self) {
        let carried_score = self.carried_score();
        let poses = |scene: &Scene| {
            scene
                .particles
                .iter()
                .map(super::Particle::pose)
                .collect::<Vec<_>>()
        };
        self.bodies = follow_list(&self.bodies, &poses(old), &poses(new), &anew.bodies);
        if old.particles.len() == new.particles.len() {
            for (i, body) in self.bodies.iter_mut().enumerate() {
                if old.particles[i].drive != new.particles[i].drive {
                    body.drive = new.particles[i].drive;
                }
            }
        }
        self.turrets = follow_list(&self.turrets, &old.sentries, &new.sentries, &anew.turrets);
        self.prowlers = follow_list(
            &self.prowlers,
            &old.creatures,
            &new.creatures,
            &anew.prowlers,
        );
        self.taken = follow_list(&self.taken, &old.treasures, &new.treasures, &anew.taken);
        if old.walls != new.walls {
            self.explored = None;
        }
        if old.exits != new.exits || old.creatures != new.creatures {
            self.outcome = anew.outcome;
        }
        self.score = carried_score.saturating_add(self.earned_score());
    }

    /// Roughly the memory that a copy takes.
    pub fn bytes(&self) -> usize {
        let shots = size_of_val(&self.bullets[..]) + size_of_val(&self.beams[..]);
        size_of::<Self>() + shots + self.explored.as_ref().map_or(0, Explored::bytes)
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

/// `entries` has one entry for each item of `old`. This gives one for each item of `new`: its old
/// entry if the item was there before, and otherwise its entry in `anew`.
fn follow_list<Item: PartialEq, Entry: Clone>(
    entries: &[Entry],
    old: &[Item],
    new: &[Item],
    anew: &[Entry],
) -> Vec<Entry> {
    // If an item was put in or taken out, those after it have moved by one.
    let unmoved = old
        .iter()
        .zip(new)
        .take_while(|(old, new)| old == new)
        .count();
    let growth = new.len() as isize - old.len() as isize;
    let mut followed = anew.to_vec();
    for (i, item) in new.iter().enumerate() {
        let was = if i < unmoved {
            Some(i)
        } else {
            i.checked_add_signed(-growth).filter(|&was| was >= unmoved)
        };
        if let Some(was) = was
            && old.get(was) == Some(item)
        {
            followed[i] = entries[was].clone();
        }
    }
    followed
}
