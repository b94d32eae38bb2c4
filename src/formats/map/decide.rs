//! Weighs what was found, and decides which of it is the map, if that is clear.

use super::dialect::Dialect;
use super::legend::{self, Likeness};
use super::{Found, arrays, lines, segments};
use crate::formats::Meaning;
use crate::geometry::Segment;

/// No one chooses among more.
const MOST_CANDIDATES: usize = 100;

/// Words in the names that programs give their maps.
const MAP_WORDS: [&str; 9] = [
    "map", "level", "world", "maze", "grid", "board", "room", "layout", "wall",
];
/// And those for the one layer of a level that holds its walls.
const WALL_WORDS: [&str; 4] = ["wall", "solid", "collision", "segment"];

/// Programs are full of tables with fewer cells than this, and some are rooms by chance.
const SMALL: usize = 36;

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
pub(super) fn candidates(text: &str, dialect: Option<Dialect>) -> Result<Vec<Weighed>, String> {
    if let Some(dialect) = dialect
        && let Some(found) = dialect.find(text)?
    {
        let meanings = found
            .table
            .symbols
            .iter()
            .map(|symbol| dialect.meaning(symbol));
        return Ok(vec![Weighed {
            reading: Reading::Cells(meanings.collect()),
            likeness: Likeness::ClosedRoom,
            found: Found {
                is_alone: true,
                ..found
            },
        }]);
    }
    let mut all = Vec::new();
    for found in arrays::find(text)?.into_iter().chain(lines::find(text)?) {
        all.extend(weigh(found));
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
fn weigh(found: Found) -> Vec<Weighed> {
    let mut readings = Vec::new();
    let mut guess = legend::guess(&found.table);
    if let Some(segments) = segments::of(&found.table) {
        let mut likeness = segments::likeness(&segments, &found.table);
        if found.table.symbol(0, 0).eq_ignore_ascii_case("x1") {
            likeness = Likeness::ClosedRoom;
        }
        // In a program, any four numbers may be anything.
        if !found.is_vouched_for() && !found.is_called(&WALL_WORDS) {
            likeness = likeness.min(Likeness::Table);
        }
        if guess.likeness < Likeness::ClosedRoom && likeness > Likeness::NoMap {
            if likeness >= Likeness::Room {
                guess.likeness = guess.likeness.min(Likeness::Table);
            }
            readings.push(Weighed {
                found: found.clone(),
                reading: Reading::Segments(segments),
                likeness,
            });
        }
    }
    let is_of_note = found.is_alone || found.table.cells.len() >= SMALL;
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
        words.iter().any(|word| name.contains(word)) && !name.contains("bitmap")
    }

    /// Whether more than its shape says that it is a map.
    fn is_vouched_for(&self) -> bool {
        self.is_alone || self.is_called(&MAP_WORDS)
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

    /// Whether the rule knows the floor. In a layer of floor tiles, or a table, it does not.
    fn has_known_floor(&self) -> bool {
        let Reading::Cells(meanings) = &self.reading else {
            return true;
        };
        let table = &self.found.table;
        let is_floor = |&&symbol: &&u32| meanings[symbol as usize] == Meaning::Floor;
        let is_known: Vec<bool> = table
            .symbols
            .iter()
            .map(|name| legend::is_floor_by_rule(name))
            .collect();
        let floor = || table.cells.iter().filter(is_floor);
        2 * floor().filter(|&&symbol| is_known[symbol as usize]).count() > floor().count()
    }

    /// A glyph, a matrix or a box in a comment may have the shape of a room too. The less a room
    /// is like the usual ones, the more else must speak for it.
    fn is_room(&self) -> bool {
        let table = &self.found.table;
        let is_large = table.cells.len() >= SMALL && table.width.min(table.height) >= 5;
        let is_simple = self.likeness == Likeness::ClosedRoom && table.symbols.len() <= 4;
        let has_bars = table
            .symbols
            .iter()
            .any(|symbol| symbol == "|" || symbol == "│");
        let is_box = has_bars && !self.found.is_in_code;
        let is_usual = (is_large || (is_simple && table.cells.len() >= 12)) && !is_box;
        self.likeness >= Likeness::Room
            && (self.found.is_vouched_for() || (is_usual && self.has_known_floor()))
    }

    /// Whether it is a map with no outer wall.
    fn is_field(&self) -> bool {
        let table = &self.found.table;
        let is_usual = table.cells.len() >= SMALL && table.symbols.len() <= 12;
        self.likeness >= Likeness::Grid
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
    if likely.iter().any(|&place| all[place].has_known_floor()) {
        likely.retain(|&place| all[place].has_known_floor());
    }
    if likely.len() > 1 {
        likely.retain(|&place| all[place].found.is_called(&WALL_WORDS));
    }
    match likely[..] {
        [only] => Some(only),
        _ => None,
    }
}
