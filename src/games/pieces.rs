//! The pieces of the games as they are placed at the start, and handling them all alike.

use super::dark_maze::{Creature, Exit, Game, Treasure};
use super::sentries::{Aim, Sentry};
use crate::geometry::{Angle, DVec2};
use crate::keys::limits;

/// A scene's pieces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pieces {
    pub sentries: Vec<Sentry>,
    pub creatures: Vec<Creature>,
    pub treasures: Vec<Treasure>,
    pub exits: Vec<Exit>,
    pub game: Option<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GamePiece {
    Sentry(Sentry),
    Creature(Creature),
    Treasure(Treasure),
    Exit(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Sentry,
    Creature,
    Treasure,
    Exit,
}

impl PieceKind {
    pub const ALL: [Self; 4] = [Self::Sentry, Self::Creature, Self::Treasure, Self::Exit];

    /// Its name in the editor.
    pub fn label(self) -> &'static str {
        match self {
            Self::Sentry => tr!("Sentry"),
            Self::Creature => tr!("Creature"),
            Self::Treasure => tr!("Treasure"),
            Self::Exit => tr!("Way out"),
        }
    }

    /// Refuses more of this kind than a scene can hold.
    pub fn check_count(self, count: usize) -> Result<(), String> {
        let plural = match self {
            Self::Sentry => english!("sentries"),
            Self::Creature => english!("creatures"),
            Self::Treasure => english!("treasures"),
            Self::Exit => english!("exits"),
        };
        limits::check(plural, count, limits::PIECES)
    }

    /// Whether it walks, and so needs room to stand in.
    pub fn walks(self) -> bool {
        self == Self::Creature
    }

    pub fn placed_at(self, position: DVec2, heading: Angle) -> GamePiece {
        match self {
            Self::Sentry => GamePiece::Sentry(Sentry {
                position,
                heading,
                ..Sentry::default()
            }),
            Self::Creature => GamePiece::Creature(Creature {
                position,
                speed: None,
            }),
            Self::Treasure => GamePiece::Treasure(Treasure { position }),
            Self::Exit => GamePiece::Exit(Exit { position }),
        }
    }
}

impl GamePiece {
    pub fn position_mut(&mut self) -> &mut DVec2 {
        match self {
            Self::Sentry(sentry) => &mut sentry.position,
            Self::Creature(creature) => &mut creature.position,
            Self::Treasure(treasure) => &mut treasure.position,
            Self::Exit(exit) => &mut exit.position,
        }
    }

    /// `None` for a piece that faces no way.
    pub fn heading_mut(&mut self) -> Option<&mut Angle> {
        match self {
            Self::Sentry(sentry) => Some(&mut sentry.heading),
            _ => None,
        }
    }

    /// Moves the piece with this number from its start to where it is now.
    pub fn catch_up(&mut self, number: usize, play: &super::Play) {
        if let Self::Creature(creature) = self
            && let Some(now) = play.maze.creatures.get(number)
        {
            creature.position = now.position;
        }
    }
}

impl Pieces {
    /// Whether there is something to win or lose.
    pub fn is_game(&self) -> bool {
        self.game.is_some()
            || !self.creatures.is_empty()
            || !self.treasures.is_empty()
            || !self.exits.is_empty()
    }

    pub(crate) fn set_aim(&mut self, aim: Aim) {
        for sentry in &mut self.sentries {
            sentry.aim = aim;
        }
    }

    pub fn count_of(&self, kind: PieceKind) -> usize {
        match kind {
            PieceKind::Sentry => self.sentries.len(),
            PieceKind::Creature => self.creatures.len(),
            PieceKind::Treasure => self.treasures.len(),
            PieceKind::Exit => self.exits.len(),
        }
    }

    pub fn get(&self, kind: PieceKind, number: usize) -> Option<GamePiece> {
        Some(match kind {
            PieceKind::Sentry => GamePiece::Sentry(*self.sentries.get(number)?),
            PieceKind::Creature => GamePiece::Creature(*self.creatures.get(number)?),
            PieceKind::Treasure => GamePiece::Treasure(*self.treasures.get(number)?),
            PieceKind::Exit => GamePiece::Exit(*self.exits.get(number)?),
        })
    }

    pub(crate) fn add(&mut self, piece: GamePiece) {
        match piece {
            GamePiece::Sentry(sentry) => self.sentries.push(sentry),
            GamePiece::Creature(creature) => self.creatures.push(creature),
            GamePiece::Treasure(treasure) => self.treasures.push(treasure),
            GamePiece::Exit(exit) => self.exits.push(exit),
        }
    }

    pub(crate) fn set(&mut self, number: usize, piece: GamePiece) {
        match piece {
            // The aim that is showing may be a step's or a switch's, and not this sentry's own.
            GamePiece::Sentry(sentry) => {
                let aim = self.sentries[number].aim;
                self.sentries[number] = Sentry { aim, ..sentry };
            }
            GamePiece::Creature(creature) => self.creatures[number] = creature,
            GamePiece::Treasure(treasure) => self.treasures[number] = treasure,
            GamePiece::Exit(exit) => self.exits[number] = exit,
        }
    }

    pub(crate) fn remove(&mut self, kind: PieceKind, number: usize) {
        match kind {
            PieceKind::Sentry => {
                self.sentries.remove(number);
            }
            PieceKind::Creature => {
                self.creatures.remove(number);
            }
            PieceKind::Treasure => {
                self.treasures.remove(number);
            }
            PieceKind::Exit => {
                self.exits.remove(number);
            }
        }
    }
}
