//! The two games, whole: their pieces, their rules, their state and their looks.
//!
//! [`sentries`] look for a particle with rays, and shoot. In the [`dark_maze`], light wakes creatures.
//!
//! The rest of Sightline keeps the [`Pieces`] in a scene and the [`Play`] in its state, and knows the
//! games only through three calls: [`Play::step`], [`Play::lights`] and [`Play::sprites`].

mod arena;
pub mod dark_maze;
mod pieces;
pub mod sentries;

pub use arena::{Arena, Reaching, Shining};
pub use pieces::{GamePiece, PieceKind, Pieces};

use crate::things::sprite::{Banner, Sprite};
use crate::things::{Light, Pose};
use dark_maze::MazePlay;
use sentries::SentryPlay;

/// What has happened in the games so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    pub sentries: SentryPlay,
    pub maze: MazePlay,
}

/// The two lists that an edit is compared by.
pub(crate) struct Placement<'a> {
    pub pieces: &'a Pieces,
    pub starts: &'a [Pose],
}

impl Play {
    /// The start, for this many particles.
    pub fn new(pieces: &Pieces, particles: usize) -> Self {
        Self {
            sentries: SentryPlay::new(&pieces.sentries, particles),
            maze: MazePlay::new(pieces),
        }
    }

    /// One tick. `throws` is whether the first particle throws a flare.
    pub fn step(&mut self, pieces: &Pieces, arena: &Arena, shining: Shining, throws: bool) {
        self.sentries.step(&pieces.sentries, arena);
        self.maze.step(pieces, arena, shining, throws);
    }

    /// The lamps that the games add to the scene's.
    pub fn lights(&self, wall_height: f64) -> Vec<Light> {
        self.maze.lights(wall_height)
    }

    pub fn sprites(&self, pieces: &Pieces, arena: &Arena) -> Vec<Sprite> {
        let mut sprites = self.maze.sprites(pieces);
        sprites.extend(self.sentries.sprites(&pieces.sentries, arena));
        sprites
    }

    /// How strongly a particle's view is tinted red, from 0 to 1.
    pub fn red_tint(&self, particle: usize) -> f64 {
        self.sentries.pain(particle)
    }

    pub fn banner(&self, pieces: &Pieces, is_paused: bool) -> Option<Banner> {
        self.maze.banner(pieces, is_paused)
    }

    /// Whether a game has been won or lost. Then time stands still.
    pub fn is_over(&self) -> bool {
        self.maze.is_over()
    }

    /// Whether anything would change with nobody at the controls.
    pub fn is_lively(&self, pieces: &Pieces, arena: &Arena) -> bool {
        self.maze.is_lively() || self.sentries.is_lively(&pieces.sentries, arena)
    }

    /// The start again, with the points of earlier levels.
    pub(crate) fn restarted(&self, pieces: &Pieces, particles: usize) -> Self {
        let mut start = Self::new(pieces, particles);
        start.maze.score = self.maze.carried_score();
        start
    }

    /// Carries on after an edit. What it placed anew is as in `anew`.
    pub(crate) fn follow_edit(&mut self, old: &Placement, new: &Placement, anew: &Self) {
        self.sentries.follow_edit(old, new, &anew.sentries);
        self.maze.follow_edit(old.pieces, new.pieces, &anew.maze);
    }

    /// Roughly the memory that a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.sentries.bullets[..]) + size_of_val(&self.sentries.beams[..])
    }
}

/// Takes one tick off a life, and tells whether any is left.
fn count_down(life: &mut u32) -> bool {
    *life = life.saturating_sub(1);
    *life > 0
}
