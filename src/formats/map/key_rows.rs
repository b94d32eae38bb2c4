//! Finds the rows in a scene's `map` key, which may have a title, a size or an array's brackets.
//! Saved scenes depend on every rule here.

use super::NO_MAP;
use super::cut::MAX_ROWS;
use super::key::{Cut, Row, is_wall};
use super::table::MIN_SIDE;
use crate::formats::ReadError;
use crate::keys::limits;

/// All from the first line of cells to the last, less blank lines and size lines.
pub(super) fn find(text: &str) -> Result<Vec<Row<'_>>, ReadError> {
    let all = largest_array(text)?;
    let first = (0..all.len()).find(|&place| has_cells(&all, place));
    let last = (0..all.len()).rfind(|&place| has_cells(&all, place));
    let mut rows = &all[first.ok_or(NO_MAP)?..=last.ok_or(NO_MAP)?];

    let usual_length = rows[rows.len() / 2].text.trim().len();
    let is_aside =
        |row: &Row| is_few_numbers(row.text) && 3 * row.text.trim().len() < 2 * usual_length;
    while rows.first().is_some_and(is_aside) {
        rows = &rows[1..];
    }
    while rows.last().is_some_and(is_aside) {
        rows = &rows[..rows.len() - 1];
    }
    for size_lines in [2, 1] {
        if rows.len() > size_lines && gives_size(&rows[..size_lines], &rows[size_lines..]) {
            rows = &rows[size_lines..];
            break;
        }
    }
    for row in rows {
        // Between two walls, letters are markers.
        let is_fenced = row.text.trim().starts_with(is_wall) && row.text.trim().ends_with(is_wall);
        if has_word(row.text) && !is_fenced {
            let problem = "found words among the cells, expected one map and nothing else";
            return Err(ReadError::from(problem).on_line(row.line));
        }
    }
    Ok(rows.to_vec())
}

/// All that could be rows, or only those of the largest array if there are arrays.
fn largest_array(text: &str) -> Result<Vec<Row<'_>>, ReadError> {
    let is_content = |sign: char| !sign.is_whitespace() && !",;\"'\\".contains(sign);
    let is_counted = |sign: char| sign.is_ascii_digit() || sign == '#';
    let mut rows = Vec::new();
    let mut depth: usize = 0;
    let mut start = 0;
    let mut largest = None;
    let mut largest_size = 1;
    for (whole, line) in text.lines().zip(1..) {
        if depth == 0 {
            start = rows.len();
        }
        for piece in without_code(whole) {
            if piece.contains(is_content) {
                let text = piece.trim_end().trim_end_matches([',', ';']);
                rows.push(Row { text, line });
            }
        }
        limits::check("rows", rows.len(), MAX_ROWS)?;
        depth += whole.matches(['[', '{']).count();
        depth = depth.saturating_sub(whole.matches([']', '}']).count());
        if depth == 0 && rows.len() - start >= MIN_SIDE {
            let sizes = rows[start..]
                .iter()
                .map(|row| row.text.matches(is_counted).count());
            let size: usize = sizes.sum();
            if size >= largest_size {
                largest_size = size;
                largest = Some(start..rows.len());
            }
        }
    }
    Ok(match largest {
        Some(array) => rows[array].to_vec(),
        None => rows,
    })
}

/// The parts of a line that could be rows, if it is a line of C, JavaScript or Python.
fn without_code(mut line: &str) -> Vec<&str> {
    for comment in ["//", "/*"] {
        line = line.split(comment).next().unwrap_or(line);
    }
    if let Some((name, value)) = line.rsplit_once('=')
        && name.contains(char::is_alphabetic)
    {
        // `width = 8` is a setting; `map = [[1, 1], …` is the start of the map.
        let starts_map = value.contains(['[', '{', '(', '"', '\'']);
        line = if starts_map { value } else { name };
    }
    let in_quotes = line.split(['"', '\'', '`']).skip(1).step_by(2);
    let strings: Vec<&str> = in_quotes.take(MAX_ROWS + 1).collect();
    if strings.iter().any(|string| string.chars().count() > 3) {
        return strings;
    }
    if !line.contains([']', '}', ')', '[', '{']) {
        return vec![line];
    }
    let mut lists = Vec::new();
    for (place, piece) in line.split([']', '}', ')']).take(MAX_ROWS + 1).enumerate() {
        match piece.rsplit_once(['[', '{', '(']) {
            Some((_, inside)) => lists.push(inside),
            None if place == 0 => lists.push(piece),
            None => {}
        }
    }
    lists
}

/// Whether the row at `place` is cells, and not a title or the line under one.
fn has_cells(rows: &[Row], place: usize) -> bool {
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

/// Whether `top` holds the width or the height of the map in `rest`, or both, and nothing else.
fn gives_size(top: &[Row], rest: &[Row]) -> bool {
    let words = top
        .iter()
        .flat_map(|row| row.text.split([' ', '\t', ',', ';', 'x', 'X', '×', '"']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(3).collect();
    if !(1..=2).contains(&words.len()) {
        return false;
    }
    let cut = Cut::of(rest);
    let width = rest
        .iter()
        .map(|row| cut.cells(row).count())
        .max()
        .unwrap_or(0);
    let is_side = |number: usize| number == width || number == rest.len();
    words.iter().all(|word| word.parse().is_ok_and(is_side))
}
