//! The dark maze: treasures, flares, being caught, and getting out.

mod creatures;
mod figures;
mod flares;
mod looks;

pub use creatures::{Creature, CreatureState};
pub use flares::Flare;

use super::{Arena, Pieces, Shining};
use crate::geometry::DVec2;
use crate::keys::{choices, limits, valid};
use crate::things::{Light, follow_list};
use serde::{Deserialize, Serialize};

const TREASURE_POINTS: u32 = 100;
const EXIT_POINTS: u32 = 250;
/// How near a particle must come to take a treasure or to get out, in radii.
const REACH: f64 = 2.0;
/// How near a creature must come to catch it.
const CATCH: f64 = 1.8;

/// A `[[treasure]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Treasure {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
}

/// An `[[exit]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
}

/// The `[game]` table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    /// Flares at the start.
    #[serde(deserialize_with = "valid::count::<99, _, _>")]
    pub flares: u32,
    /// Which level of the dark maze this is; 0 for a game of one's own.
    #[serde(deserialize_with = "valid::count::<{ Game::LEVELS }, _, _>")]
    pub level: u32,
}

impl Game {
    pub const LEVELS: u32 = 5;

    /// The level that winning this one leads on to.
    pub fn next_level(self) -> Option<u32> {
        (1..Self::LEVELS)
            .contains(&self.level)
            .then_some(self.level + 1)
    }
}

impl Default for Game {
    fn default() -> Self {
        Self {
            flares: 3,
            level: 0,
        }
    }
}

choices! {
    /// How a game stands.
    Outcome {
        Playing = "playing", "Playing";
        Won = "won", "You escaped";
        Lost = "lost", "Caught";
    }
}

/// The dark maze now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MazePlay {
    pub outcome: Outcome,
    pub score: u32,
    /// Flares thrown so far.
    pub thrown: u32,
    /// For each treasure, whether it has been picked up.
    pub taken: Vec<bool>,
    pub creatures: Vec<CreatureState>,
    /// Those that are burning.
    pub flares: Vec<Flare>,
}

impl MazePlay {
    pub(super) fn new(pieces: &Pieces) -> Self {
        Self {
            taken: vec![false; pieces.treasures.len()],
            creatures: pieces.creatures.iter().map(CreatureState::asleep).collect(),
            ..Self::default()
        }
    }

    pub(super) fn step(&mut self, pieces: &Pieces, arena: &Arena, shining: Shining, throws: bool) {
        let can_throw =
            pieces.is_game() && self.flares_left(pieces) > 0 && self.flares.len() < limits::LIGHTS;
        if let Some(&thrower) = arena.players.first()
            && throws
            && can_throw
        {
            self.thrown += 1;
            self.flares.push(Flare::thrown_from(thrower));
        }
        self.flares.retain_mut(|flare| flare.step(arena.terrain));
        self.judge(pieces, arena);
        self.move_creatures(&pieces.creatures, arena, shining);
    }

    /// Treasures, exits and creatures that a particle touches.
    fn judge(&mut self, pieces: &Pieces, arena: &Arena) {
        let is_touched = |thing: DVec2, radii: f64| {
            arena.players.iter().any(|player| {
                player.position.distance(thing) < radii * arena.radius()
                    && arena.terrain.is_in_reach(player.position, thing)
            })
        };
        for (taken, treasure) in self.taken.iter_mut().zip(&pieces.treasures) {
            if !*taken && is_touched(treasure.position, REACH) {
                *taken = true;
                self.score = self.score.saturating_add(TREASURE_POINTS);
            }
        }
        if pieces
            .exits
            .iter()
            .any(|exit| is_touched(exit.position, REACH))
        {
            self.outcome = Outcome::Won;
            self.score = self.score.saturating_add(EXIT_POINTS);
        } else if self
            .creatures
            .iter()
            .any(|creature| is_touched(creature.position, CATCH))
        {
            self.outcome = Outcome::Lost;
        }
    }

    pub(super) fn lights(&self, wall_height: f64) -> Vec<Light> {
        self.flares
            .iter()
            .map(|flare| flare.light(wall_height))
            .collect()
    }

    pub(super) fn is_over(&self) -> bool {
        self.outcome != Outcome::Playing
    }

    pub(super) fn is_lively(&self) -> bool {
        !self.flares.is_empty() || !self.creatures.is_empty()
    }

    fn treasures_taken(&self) -> u32 {
        self.taken.iter().filter(|&&taken| taken).count() as u32
    }

    /// Those at the start, and one for each treasure, less those thrown.
    pub fn flares_left(&self, pieces: &Pieces) -> u32 {
        (pieces.game.unwrap_or_default().flares + self.treasures_taken())
            .saturating_sub(self.thrown)
    }

    /// The points that were won in this level.
    fn earned_score(&self) -> u32 {
        let exit = if self.outcome == Outcome::Won {
            EXIT_POINTS
        } else {
            0
        };
        self.treasures_taken() * TREASURE_POINTS + exit
    }

    /// The points that were brought along from earlier levels.
    pub(super) fn carried_score(&self) -> u32 {
        self.score.saturating_sub(self.earned_score())
    }

    pub(super) fn follow_edit(&mut self, old: &Pieces, new: &Pieces, anew: &Self) {
        let carried_score = self.carried_score();
        self.creatures = follow_list(
            &self.creatures,
            &old.creatures,
            &new.creatures,
            &anew.creatures,
        );
        self.taken = follow_list(&self.taken, &old.treasures, &new.treasures, &anew.taken);
        if old.exits != new.exits || old.creatures != new.creatures {
            self.outcome = anew.outcome;
        }
        self.score = carried_score.saturating_add(self.earned_score());
    }
}
