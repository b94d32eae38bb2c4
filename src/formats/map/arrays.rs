//! Finds the arrays in source code.
//!
//! A row is a string, or a list in brackets that holds no other. Rows belong together while the
//! same code stands between them, be it `,` or `; map +=` or `); rows.add(`. A row that stands
//! alone may be a whole map, written flat.

use super::cut::{self, is_prose};
use super::flat::{self, Widths};
use super::table::{MAX_CELLS, MIN_SIDE, Table, number};
use super::tokens::{Naming, Token, TokenAt, Tokens};
use super::{Found, LONGEST_NAME};
use crate::keys::limits;
use std::ops::Range;

/// More tokens than this between two rows are other code.
const MOST_GLUE: usize = 16;

/// An array is still all that a file holds with this many bytes of declaration round it.
const MOST_OTHER_BYTES: usize = 100;

#[derive(Default)]
struct ArrayRow<'a> {
    /// A list's items, or the one string.
    items: Vec<&'a str>,
    /// How many items stand on each of its lines.
    per_line: Vec<usize>,
    name: &'a str,
    bytes: Range<usize>,
    lines: Range<usize>,
}

pub(super) fn find(text: &str) -> Result<Vec<Found>, String> {
    let widths = Widths::stated_in(text);
    let mut found = Vec::new();
    for run in runs(text, lists(text)?) {
        let table = Table::from_rows(run.iter().map(|row| row.items.iter().copied()))?;
        let is_run = table.is_some();
        // Lists of all sorts of lengths are no grid.
        let items: usize = run.iter().map(|row| row.items.len()).sum();
        let table = table.filter(|table| 4 * items >= 3 * table.cells.len());
        found.extend(table.map(|table| found_in(text, &run, table)));
        // A list of levels may hold each one flat, and then it shows its rows by its lines.
        for row in run
            .iter()
            .filter(|row| !is_run || flat::has_rows(&row.per_line))
        {
            let table = match bit_rows(&row.items) {
                Some(rows) => cut::table(&rows)?,
                None => flat::fold(&row.items, &row.per_line, &widths)?,
            };
            found.extend(table.map(|table| found_in(text, std::slice::from_ref(row), table)));
        }
    }
    for run in runs(text, strings(text, is_row)?) {
        // A string may hold several rows, or end its own with a line break.
        let rows = run
            .iter()
            .flat_map(|row| row.items[0].split_terminator("\\n"));
        let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).collect();
        let table = match rows[..] {
            [flat] => flat::fold(&cut::letters(flat).collect::<Vec<_>>(), &[], &widths)?,
            _ => cut::table(&rows)?,
        };
        found.extend(table.map(|table| found_in(text, &run, table)));
    }
    Ok(found)
}

/// The rows of the largest array as plain text, each with the number of its line.
pub(super) fn largest(text: &str) -> Result<Option<Vec<(String, usize)>>, String> {
    let is_long = |string: &str| string.chars().count() > MIN_SIDE;
    let mut all = runs(text, lists(text)?);
    all.extend(runs(text, strings(text, is_long)?));
    let plain = |items: &[&str], line| (items.join(","), line);
    let rows_of = |run: Vec<ArrayRow>| -> Vec<_> {
        match &run[..] {
            [flat] if flat::has_rows(&flat.per_line) => {
                let rows = flat.items.chunks(flat.per_line[0]).zip(flat.lines.start..);
                rows.map(|(items, line)| plain(items, line)).collect()
            }
            _ => run
                .iter()
                .map(|row| plain(&row.items, row.lines.start))
                .collect(),
        }
    };
    let arrays = all
        .into_iter()
        .map(rows_of)
        .filter(|rows| rows.len() >= MIN_SIDE);
    let cells_in = |row: &str| {
        row.matches(|sign: char| sign.is_ascii_digit() || sign == '#')
            .count()
    };
    Ok(arrays.max_by_key(|rows| rows.iter().map(|(row, _)| cells_in(row)).sum::<usize>()))
}

fn found_in(text: &str, run: &[ArrayRow], table: Table) -> Found {
    let first = &run[0];
    let last = &run[run.len() - 1];
    Found {
        name: first.name.chars().take(LONGEST_NAME).collect(),
        lines: first.lines.start..last.lines.end,
        is_in_code: true,
        is_alone: first.bytes.start + text.len() - last.bytes.end <= MOST_OTHER_BYTES,
        table,
    }
}

/// The digits of items such as `0b10001`, each of which is a row with a bit to a cell.
fn bit_rows<'a>(items: &[&'a str]) -> Option<Vec<&'a str>> {
    let digits = |item: &&'a str| item.strip_prefix("0b").filter(|bits| !bits.contains('_'));
    items.iter().map(digits).collect()
}

/// Every list of plain values that is long enough for a row.
fn lists(text: &str) -> Result<Vec<ArrayRow<'_>>, String> {
    let mut rows = Vec::new();
    let mut naming = Naming::default();
    let mut open: Option<ArrayRow> = None;
    // Of `Tile.Wall` or `x: 3`, only the last word counts.
    let mut replaces_last = false;
    let mut cells = 0;
    for placed in Tokens::new(text) {
        naming.follow(&placed);
        match (placed.token, &mut open) {
            (Token::Open, _) => open = Some(ArrayRow::starting(&placed, naming.name)),
            (_, None) => {}
            (Token::Word(item) | Token::Text(item), Some(row)) => {
                match row.items.last_mut() {
                    Some(last) if replaces_last => *last = item,
                    _ => row.push(item, placed.line),
                }
                limits::check("cells", cells + row.items.len(), MAX_CELLS)?;
            }
            (Token::Mark(',' | '.' | ':' | '='), _) => {}
            (Token::Mark(_), _) => open = None,
            (Token::Close, _) => {
                if let Some(mut row) = open.take().filter(|row| row.items.len() >= MIN_SIDE) {
                    row.bytes.end = placed.bytes.end;
                    cells += row.items.len();
                    rows.push(row);
                }
            }
        }
        replaces_last = matches!(placed.token, Token::Mark('.' | ':' | '='));
    }
    Ok(rows)
}

/// Every string that could be a row of cells.
fn strings(text: &str, is_row: fn(&str) -> bool) -> Result<Vec<ArrayRow<'_>>, String> {
    let mut rows = Vec::new();
    let mut naming = Naming::default();
    for placed in Tokens::new(text) {
        if let Token::Text(string) = placed.token
            && is_row(string)
        {
            let mut row = ArrayRow::starting(&placed, naming.name);
            row.push(string, placed.line);
            rows.push(row);
            limits::check("rows", rows.len(), cut::MAX_ROWS)?;
        } else {
            naming.follow(&placed);
        }
    }
    Ok(rows)
}

fn is_row(string: &str) -> bool {
    // Such as the `"1.0"` of a spreadsheet that quotes its cells. `"1..1"` and `"1001"` are rows.
    let is_one_value = string.ends_with(".0") && number(string).is_some();
    string.chars().count() >= MIN_SIDE && !is_prose(string) && !is_one_value
}

impl<'a> ArrayRow<'a> {
    fn starting(at: &TokenAt, name: &'a str) -> Self {
        Self {
            name,
            bytes: at.bytes.clone(),
            lines: at.line..at.line,
            ..Self::default()
        }
    }

    fn push(&mut self, item: &'a str, line: usize) {
        self.items.push(item);
        match self.per_line.last_mut() {
            Some(count) if self.lines.end == line + 1 => *count += 1,
            _ => self.per_line.push(1),
        }
        self.lines.end = line + 1;
    }
}

/// Groups the rows into runs of three or more, and rows that stand alone.
fn runs<'a>(text: &str, rows: Vec<ArrayRow<'a>>) -> Vec<Vec<ArrayRow<'a>>> {
    let between = |pair: &[ArrayRow]| glue(&text[pair[0].bytes.end..pair[1].bytes.start]);
    let glues: Vec<Option<String>> = rows.windows(2).map(between).collect();
    let mut rows = rows.into_iter();
    let mut runs = Vec::new();
    let mut first = 0;
    while rows.len() > 0 {
        let after = &glues[first..];
        let is_same = |glue: &&Option<String>| glue.is_some() && **glue == after[0];
        let count = 1 + after.iter().take_while(is_same).count();
        let count = if count >= MIN_SIDE { count } else { 1 };
        let run: Vec<ArrayRow> = rows.by_ref().take(count).collect();
        runs.push(run);
        first += count;
    }
    runs
}

/// The code between two rows, less what may differ from row to row. `None` if it is too much.
fn glue(code: &str) -> Option<String> {
    let mut glue = String::new();
    for (count, placed) in Tokens::new(code).enumerate() {
        match placed.token {
            _ if count == MOST_GLUE => return None,
            Token::Word(word) | Token::Text(word) => glue.extend(word.matches(char::is_alphabetic)),
            Token::Mark(',' | '+') => {}
            _ => glue += &code[placed.bytes],
        }
    }
    Some(glue)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tables(text: &str) -> Vec<String> {
        let shown = |found: Found| format!("{} {}", found.name, found.table.shown());
        find(text).unwrap().into_iter().map(shown).collect()
    }

    #[test]
    fn rows_belong_together_while_the_same_code_joins_them() {
        for text in [
            "m = [[1,1,1], [1,0,1], /* end */ [1,1,1]]",
            "m[0] = {1,1,1}; m[1] = {1,0,1}; m[2] = {1,1,1};",
            "m += \"111\"; m += \"101\"; m += \"111\";",
            "m = '111\\n101\\n111\\n'",
            "m:\n - [1, 1, 1]\n - [1, 0, 1]\n - [1, 1, 1]",
            "m = [[1 1 1]\n [1 0 1]\n [1 1 1]]",
        ] {
            assert_eq!(tables(text), ["m 111/101/111"], "{text}");
        }
    }

    #[test]
    fn each_level_of_a_list_is_an_array_of_its_own() {
        let text = "all = [[[1,1,1],[1,0,1],[1,1,1]], [[2,2,2],[2,0,2],[2,2,2]]]";
        assert_eq!(tables(text), ["all 111/101/111", "all 222/202/222"]);
    }
}
