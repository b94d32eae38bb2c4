//! The `map` key of a scene file. It is known to hold one grid, and a scene must mean the same for
//! ever, so it is cut up like any other map but has a fixed legend, and nothing is guessed.

use super::cells::Cells;
use super::cut::{MAX_ROWS, Separator};
use super::lines::{TextLine, is_empty, without_code, without_exact_size};
use super::table::{BLANK, MIN_SIDE, Table};
use super::{NO_MAP, arrays};
use crate::colors::Images;
use crate::document::Meaning;
use crate::formats::{ReadError, with_plain_line_ends};
use crate::keys::limits;
use crate::scene::Walls;

const WALL_SYMBOLS: &str = "#Xx█▓■*+-|123456789";
const FLOOR_SYMBOLS: &str = "0._·@$";

/// The walls, and a note for a scene with no particle if a letter seems to mark the start.
pub(in crate::formats) fn walls(text: &str) -> Result<(Walls, Option<String>), ReadError> {
    let text = &with_plain_line_ends(text);
    let array = arrays::largest(text)?;
    let lines = match &array {
        Some(rows) => {
            let filled = rows.iter().filter(|(row, _)| !is_empty(row));
            filled
                .map(|(row, number)| TextLine::new(row, *number))
                .collect()
        }
        None => filled_lines(text)?,
    };
    let rows = without_captions(&lines)?;

    let texts: Vec<&str> = rows.iter().map(|row| row.text).collect();
    let separator = Separator::plain(&texts);
    let blanks = |row: &&str| {
        separator
            .split(row)
            .take_while(|cell| cell.trim().is_empty())
            .count()
    };
    let margin = texts.iter().map(blanks).min().unwrap_or(0);
    let table = Table::from_rows(texts.iter().map(|row| separator.split(row).skip(margin)))?;
    let table = table.ok_or(NO_MAP)?;

    let mut meanings = Vec::new();
    for (symbol, name) in table.symbols.iter().enumerate() {
        let Some(meaning) = meaning_of(name) else {
            let place = table.cells.iter().position(|&cell| cell as usize == symbol);
            let line = rows[place.unwrap_or(0) / table.width].number;
            let problem = format!(
                "found `{name}`, expected a wall (`#` or a whole number) or floor (`.`, `0` or a blank)"
            );
            return Err(ReadError::from(problem).on_line(line));
        };
        meanings.push(meaning);
    }
    if !meanings.contains(&Meaning::Wall) {
        return Err(NO_MAP.into());
    }
    let cells = Cells::new(&table, &meanings, None);
    if !cells.has_floor() {
        return Err(NO_MAP.into());
    }
    let note = cells.marked_start().map(|[x, y]| {
        let mark = table.symbol(x, y);
        format!("In a scene's `map`, `{mark}` is only floor. To start there, add a [[particle]] with `position = [{x}.5, {y}.5]`.")
    });
    Ok((cells.walls(&Images::default())?, note))
}

fn is_wall(sign: char) -> bool {
    WALL_SYMBOLS.contains(sign)
}

fn meaning_of(symbol: &str) -> Option<Meaning> {
    match symbol.parse::<char>() {
        _ if symbol == BLANK => Some(Meaning::Floor),
        Ok(sign) if is_wall(sign) => Some(Meaning::Wall),
        Ok(sign) if sign.is_ascii_alphabetic() || FLOOR_SYMBOLS.contains(sign) => {
            Some(Meaning::Floor)
        }
        _ => match symbol.replace(',', ".").parse::<f64>().ok()? {
            number if number.fract() != 0.0 => None,
            number if number > 0.0 => Some(Meaning::Wall),
            _ => Some(Meaning::Floor),
        },
    }
}

fn filled_lines(text: &str) -> Result<Vec<TextLine<'_>>, String> {
    let mut rows = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let row = without_code(line).trim_end().trim_end_matches([',', ';']);
        if !is_empty(row) {
            rows.push(TextLine::new(row, number));
            limits::check("rows", rows.len(), MAX_ROWS)?;
        }
    }
    Ok(rows)
}

/// Without a title, a size or a start above or below the grid.
fn without_captions<'a, 'b>(all: &'a [TextLine<'b>]) -> Result<&'a [TextLine<'b>], ReadError> {
    let first = (0..all.len()).find(|&place| has_cells(all, place));
    let last = (0..all.len()).rfind(|&place| has_cells(all, place));
    let mut rows = &all[first.ok_or(NO_MAP)?..=last.ok_or(NO_MAP)?];

    let usual_length = rows[rows.len() / 2].text.trim().len();
    let is_aside =
        |row: &TextLine| is_few_numbers(row.text) && 3 * row.text.trim().len() < 2 * usual_length;
    while rows.first().is_some_and(is_aside) {
        rows = &rows[1..];
    }
    while rows.last().is_some_and(is_aside) {
        rows = &rows[..rows.len() - 1];
    }
    rows = without_exact_size(rows);
    for row in rows {
        // Between two walls, letters are markers.
        let is_fenced = row.text.trim().starts_with(is_wall) && row.text.trim().ends_with(is_wall);
        if has_word(row.text) && !is_fenced {
            let problem = "found words among the cells, expected one map and nothing else";
            return Err(ReadError::from(problem).on_line(row.number));
        }
    }
    Ok(rows)
}

/// Whether the row at `place` is cells, and not a title or the line under one.
fn has_cells(rows: &[TextLine], place: usize) -> bool {
    let row = rows[place].text.trim();
    let is_side = |other: usize| {
        let other = rows.get(other).map_or("", |other| other.text.trim());
        other.starts_with(['*', '|', '+', '-']) && other.len() == row.len()
    };
    let is_line = row.chars().all(|sign| "-=*_".contains(sign));
    let is_underline = is_line && !is_side(place.wrapping_sub(1)) && !is_side(place + 1);
    // A row of a spreadsheet with a word in one cell is no title.
    let numbers = row
        .split([',', ';', '\t'])
        .filter(|cell| cell.trim().parse::<u16>().is_ok());
    let is_title = has_word(row) && numbers.count() < MIN_SIDE;
    (row.contains(is_wall) || row.contains(['0', '.'])) && !is_underline && !is_title
}

/// Whether letters stand side by side.
fn has_word(row: &str) -> bool {
    let mut runs = row.split(|sign: char| !sign.is_alphabetic() || is_wall(sign));
    runs.any(|run| run.chars().count() >= 2)
}

/// Two or three numbers, as a size or a start is written.
fn is_few_numbers(row: &str) -> bool {
    let words = row
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(4).collect();
    let are_numbers = words.iter().all(|word| word.parse::<f64>().is_ok());
    match words[..] {
        [_, _] => are_numbers,
        [a, b, c] => are_numbers && (a != b || b != c),
        _ => false,
    }
}
