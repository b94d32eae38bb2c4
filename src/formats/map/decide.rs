//! Weighs what was found, and decides which of it is the map, if that is clear.

use super::dialect::Dialect;
use super::legend::{self, Guess, Likeness, Spread};
use super::{Found, arrays, doors, lines, segments, tiled};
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

pub(super) enum ReadAs {
    /// With a meaning for each symbol.
    Cells(Vec<Meaning>),
    Segments(Vec<Segment>),
}

/// Something that was found, as it would be read.
pub(super) struct Weighed {
    pub found: Found,
    pub reading: ReadAs,
    pub likeness: Likeness,
}

/// How likely a candidate is to be the map. Each field counts for more than all after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    is_room: bool,
    is_field: bool,
    has_known_floor: bool,
    is_vouched_for: bool,
}

/// Every candidate in a text, in the order of its lines.
pub(super) fn candidates(text: &str, dialect: Option<Dialect>) -> Result<Vec<Weighed>, ReadError> {
    if let Some(dialect) = dialect
        && let Some(found) = dialect.find(text)?
    {
        return Ok(vec![Weighed {
            reading: ReadAs::Cells(dialect.meanings(&found.table)),
            likeness: Likeness::ClosedRoom,
            found: Found {
                is_alone: true,
                ..found
            },
        }]);
    }
    let mut all = Vec::new();
    for found in arrays::find(text)?.into_iter().chain(lines::find(text)?) {
        // A table may be segments, or cells, or both, or neither.
        all.extend(as_segments(&found)?);
        all.extend(as_cells(found));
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

fn as_segments(found: &Found) -> Result<Option<Weighed>, ReadError> {
    let segments = match segments::of(found) {
        Ok(Some(segments)) => segments,
        // In a program, `x1` may be just a name.
        Err(error) if found.is_alone && !found.is_in_code => return Err(error),
        _ => return Ok(None),
    };
    let is_called_walls = found.is_called(&WALL_WORDS);
    let mut likeness = segments::likeness(&segments, &found.table);
    if segments::named_columns(&found.table).is_some() {
        likeness = Likeness::ClosedRoom;
    } else if found.table.width > 4 && !is_called_walls {
        // Nothing says what its other columns are.
        likeness = likeness.min(Likeness::Grid);
    }
    // In a program, any four numbers may be anything.
    if !found.is_vouched_for() && !is_called_walls {
        likeness = likeness.min(Likeness::Table);
    }
    Ok((likeness > Likeness::NoMap).then(|| Weighed {
        found: found.clone(),
        reading: ReadAs::Segments(segments),
        likeness,
    }))
}

fn as_cells(mut found: Found) -> Option<Weighed> {
    found.table = tiled::without_flags(&found.table).unwrap_or(found.table);
    let Guess {
        mut meanings,
        likeness,
        ..
    } = legend::guess(&found.table);
    doors::mark(&found.table, &mut meanings);
    let filled = found.table.cells.iter().filter(|&&symbol| symbol != 0);
    let least = if found.is_alone || filled.count() >= SMALL {
        Likeness::Table
    } else {
        Likeness::Grid
    };
    let reading = ReadAs::Cells(meanings);
    (likeness >= least).then_some(Weighed {
        found,
        reading,
        likeness,
    })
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
        matches!(self.reading, ReadAs::Segments(_))
    }

    /// Whether `other` is a copy of this, or a worse view of the same lines. A fair grid stays
    /// beside a list of walls, since small numbers may meet as walls' ends do by chance.
    fn repeats(&self, other: &Self) -> bool {
        let ours = &self.found;
        let theirs = &other.found;
        let overlap = ours.lines.start < theirs.lines.end && theirs.lines.start < ours.lines.end;
        let is_fair_grid = !other.is_segments() && other.likeness >= Likeness::Grid;
        let is_worse = other.likeness < self.likeness && !is_fair_grid;
        (overlap && ours.is_in_code != theirs.is_in_code)
            || (ours.table == theirs.table
                && (is_worse || self.is_segments() == other.is_segments()))
    }

    /// The share of its cells that are floor, and floor by the rule too. In a layer of floor
    /// tiles there are none, and in a table of numbers few.
    fn known_floor(&self) -> f64 {
        let ReadAs::Cells(meanings) = &self.reading else {
            return 1.0;
        };
        let table = &self.found.table;
        let mut cells = 0;
        for (i, count) in Spread::of(table).count.into_iter().enumerate() {
            if meanings[i] == Meaning::Floor && legend::is_floor_by_rule(&table.symbols[i]) {
                cells += count;
            }
        }
        cells as f64 / table.cells.len() as f64
    }

    fn score(&self) -> Score {
        let known_floor = self.known_floor();
        let is_room = self.is_room(known_floor);
        Score {
            is_room,
            is_field: is_room || self.is_field(),
            has_known_floor: known_floor >= 0.1,
            is_vouched_for: self.found.is_vouched_for(),
        }
    }

    /// A glyph, a matrix or a box in a comment may have the shape of a room too. The less a room
    /// is like the usual ones, the more else must speak for it.
    fn is_room(&self, known_floor: f64) -> bool {
        let table = &self.found.table;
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
        let is_grid = table.symbols.len() <= MOST_IN_FIELD
            && (self.found.is_alone || (is_usual && self.found.is_vouched_for()));
        self.likeness >= Likeness::Grid && (is_grid || self.is_segments())
    }

    /// Whether it is likely enough to trouble the user with.
    pub fn is_worth_asking(&self) -> bool {
        let is_likely = self.found.is_vouched_for() || self.likeness >= Likeness::Room;
        let is_large = self.found.table.width.min(self.found.table.height) >= 6;
        self.found.is_alone || (self.likeness >= Likeness::Grid && (is_likely || is_large))
    }
}

/// The place of the candidate that is surely the map: one that could be, with no other as good.
pub(super) fn decide(all: &[Weighed]) -> Option<usize> {
    let scores: Vec<Score> = all.iter().map(Weighed::score).collect();
    let best = scores.iter().max().filter(|best| best.is_field)?;
    let mut places: Vec<usize> = (0..all.len()).filter(|&i| scores[i] == *best).collect();
    // Of a level's layers, which are all of one size, one may be called its walls.
    let size = |place: usize| [all[place].found.table.width, all[place].found.table.height];
    if places.len() > 1 && places.iter().all(|&place| size(place) == size(places[0])) {
        places.retain(|&place| all[place].found.is_called(&WALL_WORDS));
    }
    (places.len() == 1).then(|| places[0])
}

/// The places of all candidates, from the likeliest to be the map.
pub(super) fn ranked(all: &[Weighed]) -> Vec<usize> {
    let mut places: Vec<usize> = (0..all.len()).collect();
    places.sort_by_cached_key(|&place| {
        let one = &all[place];
        std::cmp::Reverse((!one.found.is_picture(), one.score(), one.likeness))
    });
    places
}
