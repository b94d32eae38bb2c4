//! The places in which the learner walks.

use super::Function;
use super::grid_map::GridMap;
use crate::document::Document;
use crate::formats::toml;
use crate::geometry::Segment;
use crate::scene::Recipe;

pub(super) const MAZE: GridMap = GridMap(&[
    "11111111111111",
    "1.....1......1",
    "1.....1..333.1",
    "1.22.....3...1",
    "1.22.....3.1.1",
    "1..........1.1",
    "1.....1....1.1",
    "111.111.44...1",
    "1.......44.5.1",
    "1.5.5.1......1",
    "11111111111111",
]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Maze,
    MazeWithASlant,
    /// The first screen.
    RandomWalls,
}

impl Place {
    pub fn of(function: Function) -> Self {
        match function {
            Function::Hit => Self::MazeWithASlant,
            Function::Nearest => Self::RandomWalls,
            _ => Self::Maze,
        }
    }

    /// The walls that are not cells of the maze.
    pub(super) fn segments(self) -> Vec<Segment> {
        match self {
            Self::Maze => Vec::new(),
            Self::MazeWithASlant => vec![Segment::new([7.4, 4.0], [8.6, 5.4])],
            Self::RandomWalls => self.document().scene.walls.shapes().segments.clone(),
        }
    }

    pub fn document(self) -> Document {
        if self == Self::RandomWalls {
            return Document::generated(Recipe::RANDOM);
        }
        let mut text = format!(
            "format = 1\n[[particle]]\nposition = [5.3, 5.6]\nheading = 358\n\
             [[wall]]\nmap = '''\n{}\n'''\n",
            MAZE.0.join("\n")
        );
        for Segment { a, b } in self.segments() {
            text += &format!("[[wall]]\npoints = [{a}, {b}]\ncolor = 'gold'\n");
        }
        toml::read(&text).expect("the maze is a valid scene")
    }
}
