//! Cuts a text into named columns of numbers.
//!
//! A line is cut into words and numbers, whatever stands between them. A column's name is the word
//! before its number (`dist=3.2`) or its place in a line above the rows.

use super::{holds, rows};

/// A header is at most this many lines above the rows.
const HEADER_REACH: usize = 3;

const MOST_ROWS: usize = 65_536;
const TOO_MANY_ROWS: &str = "this table has more than the limit of 65,536 rows";
/// Enough for that many rows of thirty numbers.
const MOST_WORDS: usize = 2_000_000;

#[derive(Clone, Debug)]
pub(super) struct Number {
    /// Not finite for a miss.
    pub value: f64,
    pub decimals: i32,
    /// The word before it.
    pub label: String,
}

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub numbers: Vec<Number>,
}

pub(super) struct Table {
    /// Never empty.
    pub columns: Vec<Column>,
    pub frames: usize,
}

pub(super) struct Column {
    pub name: String,
    pub numbers: Vec<Number>,
}

pub(super) fn read(text: &str) -> Result<Table, String> {
    // Numbers take many times the room of their text, so a flood is refused before any is read.
    if words(text).nth(MOST_WORDS).is_some() {
        return Err("this table has more than the limit of 2,000,000 numbers and words".into());
    }
    let lines: Vec<&str> = text
        .split(['\n', '\r'])
        .filter(|line| line.contains(char::is_alphanumeric))
        .collect();
    // Some of the lines may be no rows.
    if lines.len() > 2 * MOST_ROWS {
        return Err(TOO_MANY_ROWS.into());
    }
    let has_decimal_commas = has_decimal_commas(&lines);
    let lines: Vec<Line> = lines
        .into_iter()
        .map(|text| Line {
            text,
            numbers: numbers(text, has_decimal_commas),
        })
        .collect();

    let mut table = Table {
        columns: Vec::new(),
        frames: 1,
    };
    if let Some(rows) = rows::find(&lines)? {
        table.frames = rows.frames;
        let first = rows.places[0];
        let header = header(&lines[..first], &lines[first]);
        for place in 0..lines[first].numbers.len() {
            let numbers = rows.places.iter().map(|&i| lines[i].numbers[place].clone());
            table
                .columns
                .push(Column::new(place, header.get(place), numbers.collect()));
        }
    } else {
        // It may be one list, such as [3.2, 3.1, …].
        let list = lines
            .into_iter()
            .map(|line| line.numbers)
            .max_by_key(Vec::len);
        table
            .columns
            .push(Column::new(0, None, list.unwrap_or_default()));
    }
    if table.columns[0].numbers.len() > MOST_ROWS {
        return Err(TOO_MANY_ROWS.into());
    }
    Ok(table)
}

impl Column {
    fn new(place: usize, heading: Option<&String>, numbers: Vec<Number>) -> Self {
        let label = numbers.first().map(|number| &number.label);
        let name = match heading.or(label) {
            Some(name) if !name.is_empty() => name.clone(),
            _ => format!("column {}", place + 1),
        };
        Self { name, numbers }
    }
}

/// The columns' names from the lines `above` the first row, unless that names its own numbers.
fn header(above: &[Line], first_row: &Line) -> Vec<String> {
    if first_row
        .numbers
        .iter()
        .all(|number| !number.label.is_empty())
    {
        return Vec::new();
    }
    // A line with numbers is a report, such as `pos 2.3 4.5`, unless it speaks of the rays.
    let is_a_header = |line: &&Line| line.numbers.is_empty() || holds(line.text).is_some();
    let line = above.iter().rev().take(HEADER_REACH).find(is_a_header);
    line.map(|line| names(line.text, first_row.numbers.len()))
        .unwrap_or_default()
}

/// The words and numbers in a text.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && !".-+_".contains(c));
    pieces.filter(|piece| !piece.is_empty())
}

/// Whether commas are inside numbers, as in `3;2,75`: there is no point, and another separator.
fn has_decimal_commas(lines: &[&str]) -> bool {
    let rows = || {
        lines.iter().filter(|line| {
            line.trim_start()
                .starts_with(|c: char| c.is_ascii_digit() || c == '"')
        })
    };
    let has_a_point = |line: &&&str| line.contains('.');
    let has_another = |line: &&&str| line.contains([';', '\t', '|', '"']) && !line.contains(", ");
    rows().filter(has_a_point).count() * 4 < rows().count()
        && rows().filter(has_another).count() * 2 > rows().count()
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

fn numbers(line: &str, has_decimal_commas: bool) -> Vec<Number> {
    let mut line = line.replace('−', "-");
    if has_decimal_commas {
        line = line
            .replace("\",\"", ";")
            .replace(",\"", ";")
            .replace("\",", ";")
            .replace(',', ".");
    }
    // An empty cell is a miss.
    for separator in [',', ';'] {
        let empty = format!("{separator}{separator}");
        if line.contains(&empty) {
            let cells = line
                .split(separator)
                .map(|cell| if cell.is_empty() { "nan" } else { cell });
            line = cells.collect::<Vec<_>>().join(" ");
        }
    }
    let mut numbers = Vec::new();
    let mut label = "";
    for word in words(&line) {
        let digits = word.trim_end_matches("px");
        let is_nothing = ["none", "null"].contains(&word.to_lowercase().as_str());
        if let Some(value) = digits.parse().ok().or(is_nothing.then_some(f64::NAN)) {
            let fraction = digits.split_once('.').map_or("", |(_, fraction)| fraction);
            let (fraction, exponent) = fraction.split_once(['e', 'E']).unwrap_or((fraction, "0"));
            numbers.push(Number {
                value,
                decimals: (fraction.len().min(20) as i32)
                    .saturating_sub(exponent.parse().unwrap_or(0)),
                label: std::mem::take(&mut label).into(),
            });
        } else if word.contains(char::is_alphabetic) {
            label = word;
        }
    }
    numbers
}
