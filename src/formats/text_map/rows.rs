//! Finds the rows of a map among titles, headers and source code, and cuts them into cells.

use super::{Cell, Dialect, MAX_CELLS};
use crate::formats::ReadError;
use crate::scene::limits;

const MAX_ROWS: usize = MAX_CELLS / 16;

pub(super) const NO_MAP: &str = "this is not a scene or a map: expected three rows or more of walls (`#` or digits) and floor (`.`, `0` or blanks)";

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    /// The line that it is part of, and that line's number.
    whole: &'a str,
    pub line: usize,
}

impl Row<'_> {
    /// Which character of its line the byte `at` of this row is, counted from 1.
    pub fn character(&self, at: usize) -> usize {
        let start = self.text.as_ptr().addr() - self.whole.as_ptr().addr();
        self.whole[..start + at].chars().count() + 1
    }
}

/// The map's rows: all from the first line of cells to the last, less blank lines and size lines.
pub(super) fn find(text: &str, dialect: Dialect) -> Result<Vec<Row<'_>>, ReadError> {
    let rows = candidates(text)?;
    let is_cells = |&i: &usize| {
        let row = rows[i].text;
        let is_header =
            dialect == Dialect::Cub && row.trim_start().starts_with(['R', 'F', 'C', 'r', 'f', 'c']);
        let has_cell = row.split("").any(|symbol| {
            matches!(dialect.cell(symbol), Some(Cell::Wall(_))) || symbol == "0" || symbol == "."
        });
        let mut beside = [i.wrapping_sub(1), i + 1]
            .into_iter()
            .filter_map(|i| rows.get(i))
            .map(|row| row.text.trim());
        let is_underline = row.trim().chars().all(|symbol| "-=*_".contains(symbol))
            && !beside.any(|other| {
                other.starts_with(['*', '|', '+', '-']) && other.len() == row.trim().len()
            });
        // A row of a spreadsheet with a word in one cell is no title.
        let numbers = row
            .split([',', ';', '\t'])
            .filter(|cell| cell.trim().parse::<u16>().is_ok())
            .take(3)
            .count();
        has_cell && !is_header && !is_underline && (numbers == 3 || !dialect.is_prose(row))
    };
    let (Some(first), Some(last)) = (
        (0..rows.len()).find(is_cells),
        (0..rows.len()).rfind(is_cells),
    ) else {
        return Err(NO_MAP.into());
    };
    let mut rows = &rows[first..=last];
    let usual_length = rows[rows.len() / 2].text.trim().len();
    let is_aside = |row: &Row| {
        dialect == Dialect::Plain
            && is_few_numbers(row.text)
            && 3 * row.text.trim().len() < 2 * usual_length
    };
    while let [edge, rest @ ..] = rows
        && is_aside(edge)
    {
        rows = rest;
    }
    while let [rest @ .., edge] = rows
        && is_aside(edge)
    {
        rows = rest;
    }
    if let Some(sizes) = (1..=2)
        .rev()
        .find(|&count| rows.len() > count && gives_size(&rows[..count], &rows[count..]))
    {
        rows = &rows[sizes..];
    }
    if let Some(row) = rows
        .iter()
        .find(|row| dialect.is_prose(row.text) && !is_fenced(row.text, dialect))
    {
        let at = row.text.find(char::is_alphabetic).unwrap_or(0);
        let problem = format!(
            "character {}: found words among the cells, expected one map and nothing else",
            row.character(at)
        );
        return Err(ReadError::from(problem).on_line(row.line));
    }
    if rows.len() < 3 {
        Err(NO_MAP.into())
    } else {
        Ok(rows.to_vec())
    }
}

/// All that could be rows. Of a program with several arrays, only the largest.
fn candidates(text: &str) -> Result<Vec<Row<'_>>, ReadError> {
    let (mut rows, mut depth, mut start, mut largest) = (Vec::new(), 0_usize, 0, (0, 0..0));
    for (whole, line) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        start = if depth == 0 { rows.len() } else { start };
        let has_content = |text: &&str| {
            text.contains(|symbol: char| !symbol.is_whitespace() && !",;\"'\\".contains(symbol))
        };
        let pieces = without_code(whole).into_iter().filter(has_content);
        rows.extend(pieces.map(|text| Row {
            text: text.trim_end().trim_end_matches([',', ';']),
            whole,
            line,
        }));
        limits::check("rows", rows.len(), MAX_ROWS)?;
        depth = (depth + whole.matches(['[', '{']).count())
            .saturating_sub(whole.matches([']', '}']).count());
        if depth == 0 && rows.len() - start >= 3 {
            let size = rows[start..]
                .iter()
                .map(|row| {
                    row.text
                        .matches(|symbol: char| symbol.is_ascii_digit() || symbol == '#')
                        .count()
                })
                .sum();
            largest = std::cmp::max_by_key(largest, (size, start..rows.len()), |array| array.0);
        }
    }
    Ok(if largest.0 > 0 {
        rows[largest.1].to_vec()
    } else {
        rows
    })
}

/// Two or three numbers, as a size or a start is written.
fn is_few_numbers(text: &str) -> bool {
    let words: Vec<&str> = text
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty())
        .take(4)
        .collect();
    (2..=3).contains(&words.len())
        && words.iter().all(|word| word.parse::<f64>().is_ok())
        && (words.len() == 2 || words.iter().any(|&word| word != words[0]))
}

/// Whether a row has a wall at each end, which makes its letters markers rather than words.
fn is_fenced(text: &str, dialect: Dialect) -> bool {
    let is_wall = |symbol: char| {
        matches!(
            dialect.cell(symbol.encode_utf8(&mut [0; 4])),
            Some(Cell::Wall(_))
        )
    };
    text.trim().starts_with(is_wall) && text.trim().ends_with(is_wall)
}

/// The parts of a line that could be rows, if it is a line of C, JavaScript or Python.
fn without_code(line: &str) -> Vec<&str> {
    let line = line
        .split("//")
        .next()
        .and_then(|line| line.split("/*").next())
        .unwrap_or(line);
    let line = line
        .rsplit_once('=')
        .filter(|(name, _)| name.contains(char::is_alphabetic))
        .map_or(line, |(name, value)| {
            // `width = 8` is a setting; `map = [[1, 1], …` is the start of the map.
            if value.contains(['[', '{', '(', '"', '\'']) {
                value
            } else {
                name
            }
        });
    let strings: Vec<&str> = line
        .split(['"', '\'', '`'])
        .skip(1)
        .step_by(2)
        .take(MAX_ROWS + 1)
        .collect();
    if strings.iter().any(|string| string.chars().count() > 3) {
        return strings;
    }
    if !line.contains([']', '}', ')', '[', '{']) {
        return vec![line];
    }
    let pieces = line.split([']', '}', ')']).take(MAX_ROWS + 1).enumerate();
    pieces
        .filter_map(|(i, piece)| {
            piece
                .rsplit_once(['[', '{', '('])
                .map(|(_, inside)| inside)
                .or((i == 0).then_some(piece))
        })
        .collect()
}

/// Whether `top` holds the width or the height of the map in `rest`, or both, and nothing else.
fn gives_size(top: &[Row], rest: &[Row]) -> bool {
    let words = top
        .iter()
        .flat_map(|row| row.text.split([' ', '\t', ',', ';', 'x', 'X', '×', '"']))
        .filter(|word| !word.is_empty());
    let Some(numbers) = words
        .take(3)
        .map(|word| word.parse().ok())
        .collect::<Option<Vec<usize>>>()
        .filter(|numbers| (1..=2).contains(&numbers.len()))
    else {
        return false;
    };
    let separator = Separator::of(rest);
    let width = rest
        .iter()
        .map(|row| separator.split(row.text).count())
        .max()
        .unwrap_or(0);
    numbers
        .iter()
        .all(|&number| number == width || number == rest.len())
}

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    /// Each character is a cell.
    None,
    /// After this indent, each second character is a cell, with a space after it.
    Alternate(usize),
    /// Numbers of any length, with spaces between.
    Spaces,
    Symbol(char),
}

impl Separator {
    pub fn of(rows: &[Row]) -> Self {
        let is_usual = |symbol: &char| {
            2 * rows
                .iter()
                .filter(|row| row.text.trim_start_matches(' ').contains(*symbol))
                .count()
                > rows.len()
        };
        let is_indent = |symbol: &char| {
            *symbol == '\t' && rows.iter().all(|row| !row.text.trim().contains('\t'))
        };
        if let Some(symbol) = [';', ',', '\t']
            .into_iter()
            .find(|symbol| is_usual(symbol) && !is_indent(symbol))
        {
            return Self::Symbol(symbol);
        }
        let indent = rows
            .iter()
            .map(|row| row.text.len() - row.text.trim_start().len())
            .min()
            .unwrap_or(0);
        let is_number = |word: &str| {
            word.chars().count() == 1 || word.parse::<f64>().is_ok_and(|number| number < 100.0)
        };
        let has_numbers = |row: &Row| {
            row.text.split_whitespace().nth(2).is_some()
                && row.text.split_whitespace().all(is_number)
        };
        if rows.iter().all(|row| {
            row.text
                .chars()
                .skip(indent + 1)
                .step_by(2)
                .all(|symbol| symbol == ' ')
        }) {
            Self::Alternate(indent)
        } else if rows.iter().all(has_numbers) {
            Self::Spaces
        } else {
            Self::None
        }
    }

    /// Each cell of a row, with the byte at which it starts.
    pub fn split(self, text: &str) -> Box<dyn Iterator<Item = (usize, &str)> + '_> {
        let symbols = text.char_indices().map(|(at, symbol)| {
            (
                at,
                if symbol == '\t' {
                    " "
                } else {
                    &text[at..at + symbol.len_utf8()]
                },
            )
        });
        let placed = |cell| (str::as_ptr(cell).addr() - text.as_ptr().addr(), cell);
        match self {
            Self::None => Box::new(symbols),
            Self::Alternate(indent) => Box::new(symbols.skip(indent).step_by(2)),
            Self::Spaces => Box::new(text.split_whitespace().map(placed)),
            Self::Symbol(symbol) => Box::new(
                text.split(symbol)
                    .map(|cell| cell.trim().trim_matches(['"', '\'']))
                    .map(placed),
            ),
        }
    }
}
