//! Reads the `map` key of a scene file.
//!
//! A scene must mean the same for ever, whereas the guesses about other people's files may get
//! better. So the key has fixed rules of its own, and nothing is guessed: `key_rows` finds the
//! rows, and this file cuts them into cells.

use super::cells::{Cells, STARTS};
use super::table::{BLANK, Table};
use super::{NO_MAP, key_rows};
use crate::document::Meaning;
use crate::formats::{ReadError, with_plain_line_ends};
use crate::scene::Walls;

const WALL_SYMBOLS: &str = "#Xx█▓■*+-|123456789";
const FLOOR_SYMBOLS: &str = "0._·@$";

/// A letter such as `P`, which marks the start in a map that is imported. Here it is only floor.
#[derive(Clone, Copy)]
pub(in crate::formats) struct StartMark {
    symbol: char,
    column: usize,
    row: usize,
}

impl StartMark {
    /// The likeliest of the marks that the table has exactly once.
    fn find(table: &Table) -> Option<Self> {
        for symbol in STARTS.chars() {
            let name = symbol.to_string();
            let Some(number) = table.symbols.iter().position(|known| *known == name) else {
                continue;
            };
            let mut places = (0..table.cells.len()).filter(|&i| table.cells[i] as usize == number);
            if let (Some(place), None) = (places.next(), places.next()) {
                return Some(Self {
                    symbol,
                    column: place % table.width,
                    row: place / table.width,
                });
            }
        }
        None
    }

    /// For a scene that has no particle, whose author may have expected to start here.
    pub fn note(self) -> String {
        let Self {
            symbol,
            column,
            row,
        } = self;
        format!(
            "In a scene's `map`, `{symbol}` is only floor. To start there, add a [[particle]] with `position = [{column}.5, {row}.5]`."
        )
    }
}

/// The walls of the one grid that `text` holds.
pub(in crate::formats) fn walls(text: &str) -> Result<(Walls, Option<StartMark>), ReadError> {
    let text = &with_plain_line_ends(text);
    let rows = key_rows::find(text)?;
    let cut = Cut::of(&rows);
    let blanks = |row: &Row| {
        cut.cells(row)
            .take_while(|cell| cell.trim().is_empty())
            .count()
    };
    let margin = rows.iter().map(blanks).min().unwrap_or(0);
    let table = Table::from_rows(rows.iter().map(|row| cut.cells(row).skip(margin)))?;
    let table = table.ok_or(NO_MAP)?;

    let mut meanings = Vec::new();
    for (symbol, name) in table.symbols.iter().enumerate() {
        let Some(meaning) = meaning_of(name) else {
            let place = table.cells.iter().position(|&cell| cell as usize == symbol);
            let line = rows[place.unwrap_or(0) / table.width].line;
            let problem = format!(
                "found `{name}`, expected a wall (`#` or a whole number) or floor (`.`, `0` or a blank)"
            );
            return Err(ReadError::from(problem).on_line(line));
        };
        meanings.push(meaning);
    }
    let is_wall = |&symbol: &u32| meanings[symbol as usize] == Meaning::Wall;
    if table.cells.iter().all(is_wall) || !table.cells.iter().any(is_wall) {
        return Err(NO_MAP.into());
    }
    let walls = Cells::new(&table, &meanings, None).walls(&Default::default())?;
    Ok((walls, StartMark::find(&table)))
}

pub(super) fn is_wall(sign: char) -> bool {
    WALL_SYMBOLS.contains(sign)
}

fn meaning_of(symbol: &str) -> Option<Meaning> {
    let is_solid = match symbol.parse::<char>() {
        _ if symbol == BLANK => false,
        Ok(sign) if is_wall(sign) => true,
        Ok(sign) if sign.is_ascii_alphabetic() || FLOOR_SYMBOLS.contains(sign) => false,
        _ => {
            let number: f64 = symbol.replace(',', ".").parse().ok()?;
            if number.fract() != 0.0 {
                return None;
            }
            number > 0.0
        }
    };
    Some(if is_solid {
        Meaning::Wall
    } else {
        Meaning::Floor
    })
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    /// Counted from 1.
    pub line: usize,
}

/// How rows are cut into cells.
#[derive(Clone, Copy)]
pub(super) enum Cut {
    EachCharacter,
    /// After this indent, with a space after each cell.
    EachSecondCharacter(usize),
    AtSpaces,
    At(char),
}

impl Cut {
    pub fn of(rows: &[Row]) -> Self {
        for symbol in [';', ',', '\t'] {
            let with_it = rows.iter().filter(|row| row.text.contains(symbol));
            let is_only_indent = rows.iter().all(|row| !row.text.trim().contains(symbol));
            if 2 * with_it.count() > rows.len() && !is_only_indent {
                return Self::At(symbol);
            }
        }
        let indent_of = |row: &Row| row.text.len() - row.text.trim_start().len();
        let indent = rows.iter().map(indent_of).min().unwrap_or(0);
        let alternates = |row: &Row| {
            row.text
                .chars()
                .skip(indent + 1)
                .step_by(2)
                .all(|gap| gap == ' ')
        };
        let is_cell = |word: &str| {
            word.chars().count() == 1 || word.parse::<f64>().is_ok_and(|number| number < 100.0)
        };
        let is_spaced = |row: &Row| {
            row.text.split_whitespace().nth(2).is_some() && row.text.split_whitespace().all(is_cell)
        };
        if rows.iter().all(alternates) {
            Self::EachSecondCharacter(indent)
        } else if rows.iter().all(is_spaced) {
            Self::AtSpaces
        } else {
            Self::EachCharacter
        }
    }

    pub fn cells<'a>(self, row: &Row<'a>) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let characters = row.text.matches(|_: char| true);
        match self {
            Self::EachCharacter => Box::new(characters),
            Self::EachSecondCharacter(indent) => Box::new(characters.skip(indent).step_by(2)),
            Self::AtSpaces => Box::new(row.text.split_whitespace()),
            Self::At(symbol) => Box::new(row.text.split(symbol).map(super::cut::unquoted)),
        }
    }
}
