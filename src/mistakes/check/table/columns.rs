//! Cuts a text into named columns of numbers.
//!
//! A column's name is the word
//! before its number (`dist=3.2`) or its place in a line above the rows.

use super::numbers::{Numeral, PrintedLine, words};
use super::rows::{self, FEWEST_ROWS};
use crate::mistakes::check::evidence::Measure;

/// A header is at most this many lines above the rows.
const HEADER_REACH: usize = 3;

const MOST_ROWS: usize = 65_536;
const TOO_MANY_ROWS: &str = english!("this table has more than the limit of 65,536 rows");
/// Enough for that many rows of thirty numbers.
const MOST_WORDS: usize = 2_000_000;

pub(super) struct Printout {
    /// Never empty.
    pub columns: Vec<Series>,
    /// What was left out, as whole sentences.
    pub remarks: Vec<String>,
}

/// One column of a table.
pub(super) struct Series {
    pub name: String,
    pub numbers: Vec<Numeral>,
}

/// The table in `text`. With no decimal point in it, its commas may be decimal or not: both are given.
pub(super) fn read(text: &str) -> Result<Vec<Printout>, String> {
    // Numbers take many times the room of their text, so a flood is refused before any is read.
    if words(text).nth(MOST_WORDS).is_some() {
        return Err(
            english!("this table has more than the limit of 2,000,000 numbers and words").into(),
        );
    }
    let lines = text
        .split(['\n', '\r'])
        .filter(|line| words(line).next().is_some());
    let mut lines: Vec<&str> = lines.collect();
    if let Some(list) = wrapped_list(text) {
        if list.contains("...") {
            return Err(english!(
                "this list is cut short at `...`; print each number on a line of its own"
            )
            .into());
        }
        lines = vec![list];
    }
    let count = |mark: char| lines.iter().filter(|line| line.contains(mark)).count();
    let plain = cut(&lines, false);
    if 4 * count('.') < count(',')
        && let Ok(with_commas) = cut(&lines, true)
    {
        return Ok([with_commas].into_iter().chain(plain).collect());
    }
    Ok(vec![plain?])
}

/// The last list in square brackets, with the name before it, if it goes on over several lines.
fn wrapped_list(text: &str) -> Option<&str> {
    let end = text.rfind(']')?;
    let start = text[..end].rfind('[')?;
    let inside = &text[start..end];
    let is_flat = !inside.contains([']', '{', '(']) && inside.trim().contains('\n');
    let line = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    is_flat.then(|| &text[line..end])
}

fn cut(lines: &[&str], has_decimal_commas: bool) -> Result<Printout, String> {
    let lines: Vec<_> = lines
        .iter()
        .map(|text| PrintedLine::new(text, has_decimal_commas))
        .collect();
    let mut printout = Printout {
        columns: Vec::new(),
        remarks: Vec::new(),
    };
    if let Some(frame) = rows::find(&lines)? {
        let first = frame.places[0];
        let header = header(&lines[..frame.first_row], &lines[first]);
        for place in 0..lines[first].numbers.len() {
            let numbers = frame
                .places
                .iter()
                .map(|&i| lines[i].numbers[place].clone());
            printout
                .columns
                .push(Series::new(place, header.get(place), numbers.collect()));
        }
        let above = first.checked_sub(1).map(|i| &lines[i]);
        if frame.count > 1 {
            printout.remarks.push(tr_n!(
                "The table holds {count} frame. The last whole one was read.",
                "The table holds {count} frames. The last whole one was read.",
                frame.count,
                count = frame.count
            ));
        } else if let Some(line) = above.filter(|line| !line.numbers.is_empty()) {
            printout.remarks.push(tr!(
                "The line `{line}` is not like the rows, and was passed over.",
                line = format!("{:.60}", line.text)
            ));
        }
    } else {
        // It may be one list, such as [3.2, 3.1, …]. Of several, the last whole one is taken.
        let list = lines
            .into_iter()
            .map(|line| line.numbers)
            .max_by_key(Vec::len);
        let list = list.filter(|list| list.len() >= FEWEST_ROWS);
        printout
            .columns
            .push(Series::new(0, None, list.unwrap_or_default()));
    }
    if printout.columns[0].numbers.len() > MOST_ROWS {
        return Err(TOO_MANY_ROWS.into());
    }
    Ok(printout)
}

impl Series {
    /// What its name says that it holds.
    pub fn holds(&self) -> Option<Measure> {
        holds(&self.name)
    }

    fn new(place: usize, heading: Option<&String>, numbers: Vec<Numeral>) -> Self {
        let label = numbers.first().map(|number| &number.label);
        let name = match heading.or(label) {
            Some(name) if !name.is_empty() => name.clone(),
            _ => tr!("column {number}", number = place + 1),
        };
        Self { name, numbers }
    }
}

/// The columns' names from the lines `above` the first row, unless that names its own numbers.
fn header(above: &[PrintedLine], first_row: &PrintedLine) -> Vec<String> {
    if first_row
        .numbers
        .iter()
        .all(|number| !number.label.is_empty())
    {
        return Vec::new();
    }
    // A line with numbers is a report, such as `pos 2.3 4.5`, unless it speaks of the rays.
    let is_a_header = |line: &&PrintedLine| line.numbers.is_empty() || holds(line.text).is_some();
    let line = above.iter().rev().take(HEADER_REACH).find(is_a_header);
    line.map(|line| names(line.text, first_row.numbers.len()))
        .unwrap_or_default()
}

/// The names in a header, if it has one for each of `count` columns.
fn names(line: &str, count: usize) -> Vec<String> {
    for separators in [&[',', ';', '\t', '|'][..], &[' ', ',', ';', '\t', '|']] {
        let cells = line
            .split(separators)
            .map(|cell| cell.trim_matches(|c: char| !c.is_alphanumeric()));
        let names: Vec<String> = cells
            .filter(|cell| !cell.is_empty())
            .map(String::from)
            .collect();
        if names.len() == count {
            return names;
        }
        // Data frames print no name over the row's number.
        if names.len() + 1 == count && count > 2 {
            return [vec![String::new()], names].concat();
        }
    }
    Vec::new()
}

/// What a column of this name holds.
fn holds(name: &str) -> Option<Measure> {
    let name = name.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let is = |words: &[&str]| words.contains(&name.as_str());
    if has(&["delta", "side", "screen"]) {
        None
    } else if has(&["height", "pixels"]) || is(&["h", "lineh", "line_h", "wallh", "wall_h"]) {
        Some(Measure::Heights)
    } else if has(&["depth", "perp", "correct"]) && !has(&["uncorrect"]) || is(&["z"]) {
        Some(Measure::Depths)
    } else if has(&["dist", "length"]) || is(&["d", "len"]) {
        Some(Measure::Lengths)
    } else {
        None
    }
}
