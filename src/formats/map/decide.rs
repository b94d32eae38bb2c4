//! Weighs what was found, and decides which of it is the map, if that is clear.

use super::dialect::Dialect;
use super::legend::{self, Census, Likeness};
use super::{Found, arrays, doors, lines, segments};
use crate::document::Meaning;
use crate::formats::ReadError;
use crate::geometry::Segment;

/// No one chooses among more.
const MOST_CANDIDATES: usize = 100;

/// Words in the names that programs give their maps.
const MAP_WORDS: [&str; 9] = [
    "map", "level", "world", "maze", "grid", "board", "room", "layout", "wall",
];
/// And those for the one layer of a level that holds its walls.
const WALL_WORDS: [&str; 4] = ["wall", "solid", "collision", "segment"];

/// And those for its pictures, which may have a frame just as a room has walls.
const PICTURE_WORDS: [&str; 7] = ["tex", "sprite", "font", "glyph", "icon", "bitmap", "image"];

/// Programs are full of tables with fewer cells than this, and some are rooms by chance.
const SMALL: usize = 36;

/// With more kinds of symbol than this and no wall round them, rows are text or data.
const MOST_IN_FIELD: usize = 48;

pub(super) enum Reading {
    /// With a meaning for each symbol.
    Cells(Vec<Meaning>),
    Segments(Vec<Segment>),
}

/// Something that was found, as it would be read.
pub(super) struct Weighed {
    pub found: Found,
    pub reading: Reading,
    pub likeness: Likeness,
}

/// Every candidate in a text, in the order of its lines.
pub(super) fn candidates(text: &str, dialect: Option<Dialect>) -> Result<Vec<Weighed>, ReadError> {
    if let Some(dialect) = dialect
        && let Some(found) = dialect.find(text)?
    {
        return Ok(vec![Weighed {
            reading: Reading::Cells(dialect.meanings(&found.table)),
            likeness: Likeness::ClosedRoom,
            found: Found {
                is_alone: true,
                ..found
            },
        }]);
    }
    let mut all = Vec::new();
    for found in arrays::find(text)?.into_iter().chain(lines::find(text)?) {
        let segments = match segments::of(&found) {
            // In a program, `x1` may be just a name.
            Err(_) if found.is_in_code || !found.is_alone => None,
            segments => segments?,
        };
        all.extend(weigh(found, segments));
    }
    // The best come first, so of two readings of the same lines the better one stays.
    all.sort_by_key(|one| std::cmp::Reverse(one.likeness));
    let mut kept: Vec<Weighed> = Vec::new();
    for one in all {
        if kept.len() < MOST_CANDIDATES && !kept.iter().any(|other| other.repeats(&one)) {
            kept.push(one);
        }
    }
    kept.sort_by_key(|one| one.found.lines.start);
    Ok(kept)
}

/// A table may be cells, or segments, or both, or neither.
fn weigh(found: Found, segments: Option<Vec<Segment>>) -> Vec<Weighed> {
    let mut readings = Vec::new();
    let mut guess = legend::guess(&found.table);
    doors::mark(&found.table, &mut guess.meanings);
    if let Some(segments) = segments {
        let mut likeness = segments::likeness(&segments, &found.table);
        if segments::named_columns(&found.table).is_some() {
            likeness = Likeness::ClosedRoom;
        }
        // In a program, any four numbers may be anything.
        if !found.is_vouched_for() && !found.is_called(&WALL_WORDS) {
            likeness = likeness.min(Likeness::Table);
        }
        // Segments have many zeros too, but a wider table of them is a grid, unless it says otherwise.
        let is_expected =
            found.table.width == 4 || (found.is_in_code && found.is_called(&WALL_WORDS));
        let is_grid = guess.likeness
            >= if is_expected {
                Likeness::Room
            } else {
                Likeness::Grid
            };
        if !is_grid && likeness > Likeness::NoMap {
            if likeness >= Likeness::Room && guess.likeness < Likeness::Grid {
                guess.likeness = Likeness::NoMap;
            } else if likeness >= Likeness::Room {
                guess.likeness = Likeness::Table;
            }
            readings.push(Weighed {
                found: found.clone(),
                reading: Reading::Segments(segments),
                likeness,
            });
        }
    }
    let filled = found
        .table
        .cells
        .iter()
        .filter(|&&symbol| symbol != 0)
        .count();
    let is_of_note = found.is_alone || filled >= SMALL;
    if guess.likeness > Likeness::Table || (guess.likeness == Likeness::Table && is_of_note) {
        readings.push(Weighed {
            found,
            reading: Reading::Cells(guess.meanings),
            likeness: guess.likeness,
        });
    }
    readings
}

impl Found {
    fn is_called(&self, words: &[&str]) -> bool {
        let name = self.name.to_lowercase();
        words.iter().any(|word| name.contains(word))
    }

    fn is_picture(&self) -> bool {
        // As in `text_map`.
        self.is_called(&PICTURE_WORDS) && !self.is_called(&["text_", "textm", "textl"])
    }

    /// Whether more than its shape says that it is a map.
    pub(super) fn is_vouched_for(&self) -> bool {
        self.is_alone || (self.is_called(&MAP_WORDS) && !self.is_picture())
    }
}

impl Weighed {
    pub fn is_segments(&self) -> bool {
        matches!(self.reading, Reading::Segments(_))
    }

    /// Whether `other` is a copy of this, or the same lines as the other finder saw them.
    fn repeats(&self, other: &Self) -> bool {
        let ours = &self.found;
        let theirs = &other.found;
        let overlap = ours.lines.start < theirs.lines.end && theirs.lines.start < ours.lines.end;
        (overlap && ours.is_in_code != theirs.is_in_code)
            || (ours.table == theirs.table && self.is_segments() == other.is_segments())
    }

    /// The share of its cells that are floor, and floor by the rule too. In a layer of floor
    /// tiles there are none, and in a table of numbers few.
    fn known_floor(&self) -> f64 {
        let Reading::Cells(meanings) = &self.reading else {
            return 1.0;
        };
        let table = &self.found.table;
        let mut cells = 0;
        for (i, count) in Census::of(table).count.into_iter().enumerate() {
            if meanings[i] == Meaning::Floor && legend::is_floor_by_rule(&table.symbols[i]) {
                cells += count;
            }
        }
        cells as f64 / table.cells.len() as f64
    }

    fn has_known_floor(&self) -> bool {
        self.known_floor() >= 0.1
    }

    /// A glyph, a matrix or a box in a comment may have the shape of a room too. The less a room
    /// is like the usual ones, the more else must speak for it.
    fn is_room(&self) -> bool {
        let table = &self.found.table;
        let known_floor = self.known_floor();
        let is_large =
            table.cells.len() >= SMALL && table.width.min(table.height) >= 5 && known_floor >= 0.25;
        let is_simple = self.likeness == Likeness::ClosedRoom && table.symbols.len() <= 4;
        let has_bars = table
            .symbols
            .iter()
            .any(|symbol| symbol == "|" || symbol == "│");
        let is_box = has_bars && !self.found.is_in_code;
        let is_usual = (is_large || (is_simple && table.cells.len() >= 12))
            && !is_box
            && !self.found.is_picture();
        self.likeness >= Likeness::Room
            && (self.found.is_vouched_for() || (is_usual && known_floor > 0.0))
    }

    /// Whether it is a map with no outer wall.
    fn is_field(&self) -> bool {
        let table = &self.found.table;
        let is_usual = table.width.min(table.height) >= 5 && table.symbols.len() <= 12;
        self.likeness >= Likeness::Grid
            && table.symbols.len() <= MOST_IN_FIELD
            && (self.found.is_alone || (is_usual && self.found.is_vouched_for()))
    }

    /// Whether it is likely enough to trouble the user with.
    pub fn is_worth_asking(&self) -> bool {
        let is_likely = self.found.is_vouched_for() || self.likeness >= Likeness::Room;
        let is_large = self.found.table.width.min(self.found.table.height) >= 6;
        self.found.is_alone || (self.likeness >= Likeness::Grid && (is_likely || is_large))
    }
}

/// The place of the candidate that is surely the map.
pub(super) fn decide(all: &[Weighed]) -> Option<usize> {
    let those = |test: &dyn Fn(&Weighed) -> bool| -> Vec<usize> {
        (0..all.len()).filter(|&place| test(&all[place])).collect()
    };
    let mut likely = those(&Weighed::is_room);
    if likely.is_empty() {
        likely = those(&Weighed::is_field);
    }
    let size = |place: usize| [all[place].found.table.width, all[place].found.table.height];
    let are_layers = likely.windows(2).all(|pair| size(pair[0]) == size(pair[1]));
    let mut prefer = |test: &dyn Fn(&Weighed) -> bool| {
        if likely.iter().any(|&place| test(&all[place])) {
            likely.retain(|&place| test(&all[place]));
        }
    };
    prefer(&Weighed::has_known_floor);
    prefer(&|one| one.found.is_vouched_for());
    if are_layers {
        prefer(&|one| one.found.is_called(&WALL_WORDS));
    }
    match likely[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The places of all candidates, from the likeliest to be the map.
pub(super) fn ranked(all: &[Weighed]) -> Vec<usize> {
    let mut places: Vec<usize> = (0..all.len()).collect();
    places.sort_by_cached_key(|&place| {
        let one = &all[place];
        std::cmp::Reverse((
            !one.found.is_picture(),
            one.is_room(),
            one.is_field(),
            one.has_known_floor(),
            one.found.is_vouched_for(),
            one.likeness,
        ))
    });
    places
}
