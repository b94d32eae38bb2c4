//! What an import found and how it read it, and the choices by which the user reads it otherwise.

use crate::colors::{Color, Images};
use crate::keys::choices;
use std::path::PathBuf;
use std::sync::Arc;

choices! {
    /// What a symbol of a map, or a style of a drawing, stands for.
    Meaning {
        Wall = "wall", "Wall";
        Floor = "floor", "Floor";
        /// A gap in a wall, with a sliding door across its middle.
        Door = "door", "Door";
        Start = "start", "Start";
    }
}

/// The user's say in an import. Whatever it leaves open is guessed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// A candidate's name, or its number from 1.
    pub map: Option<String>,
    /// Of two meanings for one symbol, the later holds.
    pub legend: Vec<(String, Meaning)>,
    /// For programs that index `map[x][y]`.
    pub transpose: bool,
    /// The longer side of a drawing, in wall heights.
    pub drawing_side: Option<f64>,
}

/// Something in a file that could be its map.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub name: String,
    /// Where it starts, counted from 1. A picture has no lines.
    pub line: Option<usize>,
    /// Such as "24 × 24 cells".
    pub size: String,
    pub sketch: Sketch,
}

/// A small picture of a candidate.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub width: usize,
    pub height: usize,
    /// Row by row: a wall's colour, or `None` for floor.
    pub pixels: Vec<Option<Color>>,
}

impl Sketch {
    /// In pixels, at most.
    pub const SIDE: usize = 64;
}

/// One row of a legend.
#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    pub symbol: String,
    /// Of cells, or of a drawing's shapes.
    pub count: usize,
    pub meaning: Meaning,
    /// Its colour as a wall.
    pub color: Color,
}

/// A file that was imported, and the choices that it was read with.
#[derive(Clone, PartialEq)]
pub struct Original {
    pub name: String,
    /// `None` for what was pasted, or handed over by a browser.
    pub path: Option<PathBuf>,
    pub bytes: Arc<[u8]>,
    pub choices: Choices,
    /// They are read once, and kept for when the map is read in another way.
    pub textures: Option<CubTextures>,
}

/// The images that a `.cub` file names, and what there is to say about reading them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CubTextures {
    pub images: Images,
    pub notes: Vec<String>,
}

impl std::fmt::Debug for Original {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} with {:?}", self.name, self.choices)
    }
}

/// How a map or a drawing was read. It comes with the document or, if the reader is not sure
/// which candidate is the map, with the error.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub original: Original,
    /// A drawing has none.
    pub candidates: Vec<Candidate>,
    /// The place among them of the one that was read.
    pub chosen: Option<usize>,
    /// Their places, from the likeliest to be the map.
    pub likeliest: Vec<usize>,
    /// Commonest first.
    pub legend: Vec<LegendEntry>,
    /// The document's notes, but for those on its images, which may be mended later.
    pub notes: Vec<String>,
}

impl Import {
    pub fn of(original: Original) -> Self {
        Self {
            original,
            candidates: Vec::new(),
            chosen: None,
            likeliest: Vec::new(),
            legend: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The [key](Self::key) of the likeliest candidate that was not read.
    pub fn suggestion(&self) -> Option<String> {
        let mut places = self.likeliest.iter().copied();
        Some(self.key(places.find(|&place| Some(place) != self.chosen)?))
    }

    /// What [`Choices::map`] takes for the candidate at `place`: its name if that is its alone, so
    /// that the choice outlasts edits to the file, and otherwise its number.
    pub fn key(&self, place: usize) -> String {
        let name = &self.candidates[place].name;
        let is_word = name.starts_with(char::is_alphabetic)
            && name
                .chars()
                .all(|letter| letter.is_alphanumeric() || letter == '_');
        let same = |other: &&Candidate| other.name.eq_ignore_ascii_case(name);
        if is_word && self.candidates.iter().filter(same).count() == 1 {
            name.clone()
        } else {
            (place + 1).to_string()
        }
    }
}
