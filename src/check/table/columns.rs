//! Cuts a text into named columns of numbers.
//!
//! A line is cut into words and numbers, whatever stands between them. The rows are the longest
//! run of lines that have the same count of numbers, and a column's name is the word before its
//! number (`dist=3.2`) or its place in the line above the rows.

use super::FEWEST_ROWS;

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
    label: String,
}

pub(super) struct Column {
    pub name: String,
    pub numbers: Vec<Number>,
}

pub(super) fn columns(text: &str) -> Result<Vec<Column>, String> {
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
    let rows: Vec<Vec<Number>> = lines
        .iter()
        .map(|line| numbers(line, has_decimal_commas))
        .collect();

    let mut longest = 0..0;
    let mut first = 0;
    for run in rows.chunk_by(|a, b| a.len() == b.len()) {
        if !run[0].is_empty() && run.len() > longest.len() {
            longest = first..first + run.len();
        }
        first += run.len();
    }
    if longest.len() < FEWEST_ROWS {
        // It may be one list, such as [3.2, 3.1, …].
        let numbers: Vec<Number> = rows.into_iter().max_by_key(Vec::len).unwrap_or_default();
        let name = numbers
            .first()
            .map(|number| number.label.clone())
            .unwrap_or_default();
        return within_limit(vec![Column { name, numbers }]);
    }
    let width = rows[longest.start].len();
    let others =
        (0..rows.len()).filter(|i| !longest.contains(i) && rows[*i].len() == width && width > 1);
    if others.count() >= FEWEST_ROWS {
        let odd = lines
            .get(longest.end)
            .unwrap_or(&lines[longest.start.saturating_sub(1)]);
        let odd: String = odd.chars().take(60).collect();
        return Err(format!(
            "the rows are interrupted by `{odd}`; expected one frame, with {width} numbers in each row"
        ));
    }

    let header = longest
        .start
        .checked_sub(1)
        .map(|i| names(lines[i], width))
        .unwrap_or_default();
    let mut columns = Vec::new();
    for place in 0..width {
        let numbers: Vec<Number> = rows[longest.clone()]
            .iter()
            .map(|row| row[place].clone())
            .collect();
        let name = header.get(place).unwrap_or(&numbers[0].label).clone();
        let name = if name.is_empty() {
            format!("column {}", place + 1)
        } else {
            name
        };
        columns.push(Column { name, numbers });
    }
    within_limit(columns)
}

fn within_limit(columns: Vec<Column>) -> Result<Vec<Column>, String> {
    if columns[0].numbers.len() > MOST_ROWS {
        return Err(TOO_MANY_ROWS.into());
    }
    Ok(columns)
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
