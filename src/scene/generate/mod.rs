//! Scenes made from a seed. One seed gives one scene on every platform: the generators draw only
//! fixed-width random numbers, and take their sines from `libm`.

mod escape;
mod maze;
mod random;

pub use maze::Maze;

use super::Scene;
use crate::keys::limits;

/// How to generate a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    /// A square room with `walls` random walls in it.
    Random {
        seed: u64,
        walls: u32,
    },
    Maze {
        seed: u64,
        columns: u32,
        rows: u32,
    },
    /// A level of the dark maze game, counted from 1.
    Escape {
        seed: u64,
        level: u32,
    },
}

impl Recipe {
    /// Short enough to read out to a class.
    pub const SHORT_SEEDS: std::ops::Range<u64> = 1..100_000;
    pub const RANDOM: Self = Self::Random { seed: 0, walls: 5 };
    pub const MAZE: Self = Self::Maze {
        seed: 0,
        columns: 12,
        rows: 12,
    };
    pub const ESCAPE: Self = Self::Escape { seed: 0, level: 1 };

    pub fn scene(self) -> Scene {
        match self {
            Self::Random { seed, walls } => random::room(seed, walls),
            Self::Maze {
                seed,
                columns,
                rows,
            } => maze::scene(seed, columns, rows),
            Self::Escape { seed, level } => escape::level(seed, level),
        }
    }

    pub fn seed(self) -> u64 {
        let (Self::Random { seed, .. } | Self::Maze { seed, .. } | Self::Escape { seed, .. }) =
            self;
        seed
    }

    pub fn with_seed(mut self, new: u64) -> Self {
        let (Self::Random { seed, .. } | Self::Maze { seed, .. } | Self::Escape { seed, .. }) =
            &mut self;
        *seed = new;
        self
    }

    /// With this many random walls, or as a square maze of about this many cell sides.
    pub fn with_walls(self, walls: u32) -> Self {
        let walls = walls.min(limits::WALLS as u32);
        match self {
            Self::Random { seed, .. } => Self::Random { seed, walls },
            Self::Maze { seed, .. } => Self::Maze {
                seed,
                columns: walls.isqrt().max(1),
                rows: walls.isqrt().max(1),
            },
            Self::Escape { .. } => self,
        }
    }
}
