//! What an import found and how it read it, and the choices by which the user reads it otherwise.

use super::images::NO_FILES;
use super::{CubTextures, ReadError};
use crate::colors::Color;
use crate::document::Document;
use crate::keys::{Choice, choices};
use std::collections::HashSet;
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

/// Reads a legend such as `W=wall,x=start`.
///
/// ```
/// use sightline::formats::{Meaning, parse_legend};
///
/// let legend = parse_legend("2=floor, ,=wall").unwrap();
/// assert_eq!(legend, [("2".into(), Meaning::Floor), (",".into(), Meaning::Wall)]);
/// ```
pub fn parse_legend(text: &str) -> Result<Vec<(String, Meaning)>, String> {
    let mut legend = Vec::new();
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        // The symbol itself may be `=` or a comma, so its first character is never a separator.
        let (more, after) = rest[first.len_utf8()..].split_once('=').ok_or(format!(
            "found `{rest}`, expected a symbol and its meaning, such as W=wall"
        ))?;
        let (meaning, next) = after.split_once(',').unwrap_or((after, ""));
        legend.push((
            format!("{first}{}", more.trim_end()),
            Meaning::parse(meaning)?,
        ));
        rest = next.trim_start();
    }
    Ok(legend)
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
pub struct Entry {
    pub symbol: String,
    /// Of cells, or of a drawing's shapes.
    pub count: usize,
    pub meaning: Meaning,
    /// Its colour as a wall.
    pub color: Color,
}

/// Gives the entries the meanings that the user chose. A symbol may have left the file since.
pub(super) fn apply_legend(entries: &mut [Entry], choices: &Choices) {
    for (symbol, meaning) in &choices.legend {
        if let Some(entry) = entries.iter_mut().find(|entry| entry.symbol == *symbol) {
            entry.meaning = *meaning;
        }
    }
}

/// Names in quotes, each once, as a list in a sentence.
pub(super) fn quoted<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    /// In characters. It is enough for a path.
    const LONGEST: usize = 120;
    let mut seen = HashSet::new();
    let in_quotes = |name: &str| {
        let more = if name.chars().count() > LONGEST {
            "…"
        } else {
            ""
        };
        format!("`{name:.LONGEST$}{more}`")
    };
    let names = names.into_iter().filter(|&name| seen.insert(name));
    listed(names.map(in_quotes).collect())
}

pub(super) fn listed(mut shown: Vec<String>) -> String {
    const MOST: usize = 8;
    if shown.len() > MOST {
        let more = shown.split_off(MOST - 1).len();
        shown.push(format!("{more} more"));
    }
    match shown.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => shown.concat(),
    }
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

impl Original {
    pub fn read(&self) -> Result<Document, ReadError> {
        super::read_from(
            &self.name,
            self.path.as_deref(),
            &self.bytes,
            &self.choices,
            self.textures.as_ref(),
            NO_FILES,
        )
    }
}

impl std::fmt::Debug for Original {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} with {:?}", self.name, self.choices)
    }
}

/// How a map or a drawing was read. It comes with the [`Document`] or, if the reader is not sure
/// which candidate is the map, with the [`ReadError`].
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
    pub legend: Vec<Entry>,
    /// The document's notes, but for those on its images, which may be mended later.
    pub notes: Vec<String>,
}

impl Import {
    pub(super) fn of(original: Original) -> Self {
        Self {
            original,
            candidates: Vec::new(),
            chosen: None,
            likeliest: Vec::new(),
            legend: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Refuses a symbol that the user's legend has and the map has not, which may be a slip.
    pub fn check_legend(&self) -> Result<(), String> {
        let known = || self.legend.iter().map(|entry| entry.symbol.as_str());
        for (symbol, _) in &self.original.choices.legend {
            if !known().any(|known| known == symbol) {
                return Err(format!(
                    "the legend names `{symbol}`, but there is only {}",
                    quoted(known())
                ));
            }
        }
        Ok(())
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
