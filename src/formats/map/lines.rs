//! Finds the runs of like lines in a text: maps as they are typed, or saved by a spreadsheet.

use super::cut::{self, MAX_ROWS, is_prose, separator_in, unquoted};
use super::flat::{self, Widths};
use super::legend::{self, Likeness};
use super::table::{MIN_SIDE, Table, number};
use super::{Found, LONGEST_NAME};
use crate::keys::limits;
use std::collections::HashSet;

/// A file is still "one grid and nothing else" with this many lines of title, size and footer.
const MOST_OTHER_LINES: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub text: &'a str,
    /// Counted from 1.
    pub number: usize,
    /// The nearest line above that is no row.
    heading: &'a str,
    /// How many such lines there are above.
    others_above: usize,
}

impl<'a> TextLine<'a> {
    pub fn new(text: &'a str, number: usize) -> Self {
        Self {
            text,
            number,
            heading: "",
            others_above: 0,
        }
    }
}

pub(super) fn find(text: &str) -> Result<Vec<Found>, String> {
    let rows = rows(text)?;
    let filled_lines = text.lines().filter(|line| !is_empty(line)).count();
    let mut found = Vec::new();
    let belong =
        |a: &TextLine, b: &TextLine| a.others_above == b.others_above && are_alike(a.text, b.text);
    for run in rows.chunk_by(belong) {
        for layer in layers(run)? {
            if let Some(mut one) = found_in(layer)? {
                let fills_file = filled_lines <= layer.len() + MOST_OTHER_LINES;
                one.is_alone = fills_file && !are_rising_numbers(layer);
                found.push(one);
            } else {
                found.extend(column_in(layer)?);
            }
        }
    }
    Ok(found)
}

/// Such as a list of years, whose digits are no cells.
fn are_rising_numbers(rows: &[TextLine]) -> bool {
    let value = |row: &TextLine| row.text.trim().parse::<u64>().ok();
    let rises = |pair: &[TextLine]| match (value(&pair[0]), value(&pair[1])) {
        (Some(one), Some(next)) => one < next,
        _ => false,
    };
    // In three rows it happens by chance, and no number is written with a 0 in front.
    rows.len() > MIN_SIDE && !rows[0].text.starts_with('0') && rows.windows(2).all(rises)
}

/// Lines with one number each are a flat array.
fn column_in(rows: &[TextLine]) -> Result<Option<Found>, String> {
    let items: Vec<&str> = rows.iter().map(|row| row.text.trim()).collect();
    if items.iter().any(|item| number(item).is_none()) {
        return Ok(None);
    }
    Ok(flat::fold(&items, &[], &Widths::default())?.map(|table| Found::of_lines(rows, table)))
}

/// The lines that could be rows.
fn rows(text: &str) -> Result<Vec<TextLine<'_>>, String> {
    let mut rows = Vec::new();
    let mut heading = "";
    let mut others_above = 0;
    let mut previous = "";
    for (line, number) in text.lines().zip(1..) {
        let row = without_dash(without_code(line));
        if is_row(row) && !underlines(row, previous) {
            rows.push(TextLine {
                text: row,
                number,
                heading,
                others_above,
            });
            limits::check("rows", rows.len(), MAX_ROWS)?;
        } else if !line.trim().is_empty() {
            others_above += 1;
            // Tiled names a layer on the line before its `<data>`.
            if line.contains(char::is_alphabetic) && !line.contains("<data") {
                heading = &line[..line.floor_char_boundary(10 * LONGEST_NAME)];
            }
        }
        previous = line;
    }
    Ok(rows)
}

pub(super) fn is_empty(line: &str) -> bool {
    line.trim_matches([' ', '\t', ',', ';', '"']).is_empty()
}

/// A row may share its line with the quotes of a long string, a closing tag or a comment.
pub(super) fn without_code(line: &str) -> &str {
    let mut row = line;
    for end in ["//", "</"] {
        row = row.split(end).next().unwrap_or(row);
    }
    for quotes in ["\"\"\"", "'''", "`", "\""] {
        if let Some((before, after)) = row.split_once(quotes)
            && !after.contains(quotes)
            && separator_in(before.trim_end()).is_none_or(|_| before.contains('='))
        {
            let is_followed_by_code = after.starts_with([';', ',', ')']);
            let opens =
                before.contains(['=', '(']) || (before.trim().is_empty() && !is_followed_by_code);
            row = if opens { after } else { before };
        }
    }
    let row = row.strip_suffix('\\').unwrap_or(row);
    row.strip_suffix("\\n").unwrap_or(row)
}

/// A row may be an item of a YAML list.
fn without_dash(row: &str) -> &str {
    match row.trim_start().strip_prefix("- ") {
        Some(item) if !item.contains(' ') && item.len() >= MIN_SIDE => item,
        _ => row,
    }
}

fn is_row(line: &str) -> bool {
    let trimmed = line.trim();
    let is_code = trimmed.starts_with(['"', '\'']) && separator_in(trimmed).is_none()
        || trimmed.starts_with("/*")
        || (trimmed.len() < MIN_SIDE && trimmed.contains(['[', ']', '(', ')']))
        || trimmed.contains(['{', '}'])
        || (trimmed.contains(['[', ']', '(', ')', '=']) && trimmed.contains([',', ';']));
    let is_table = trimmed.contains("| ") && trimmed.contains(|digit: char| digit.is_ascii_digit());
    // A row of a spreadsheet with a word in one cell is no title.
    let cells = || trimmed.split([',', ';', '\t']);
    let is_value = |cell: &&str| number(unquoted(cell)).is_some();
    let numbers = cells().filter(is_value).count();
    let names_ends = cells().any(|cell| unquoted(cell).eq_ignore_ascii_case("x1"));
    let is_words =
        is_prose(line) && !names_ends && (numbers < MIN_SIDE || numbers + 1 < cells().count());
    (!trimmed.is_empty() || line.contains("\t\t")) && !is_code && !is_table && !is_words
}

fn underlines(line: &str, title: &str) -> bool {
    let is_rule = |symbol| line.trim().chars().all(|letter| letter == symbol);
    (is_rule('=') || is_rule('-')) && is_prose(title)
}

/// How many numbers a line such as `24 24` or `P 3.5 2` has. `None` for a packed row.
fn count_numbers(line: &str) -> Option<usize> {
    let is_packed =
        |word: &str| word.len() >= 3 && word.bytes().all(|digit| b"01".contains(&digit));
    let is_value = |word: &str| match number(word) {
        Some(_) => !is_packed(word) && (word.len() <= 3 || word.contains('.')),
        None => word.chars().count() == 1,
    };
    let line = line.trim();
    let has_digit = line.contains(|digit: char| digit.is_ascii_digit());
    (has_digit && line.split([' ', 'x', '×']).all(is_value)).then(|| line.split(' ').count())
}

/// Whether two lines could follow each other in one map.
fn are_alike(a: &str, b: &str) -> bool {
    let are_near = |a: usize, b: usize| a == b || (a.min(b) > 4 && 2 * a.min(b) > a.max(b));
    if let Some(symbol) = separator_in(a).or(separator_in(b)) {
        let count = |line: &str| line.split(symbol).count();
        let filled = |line: &str| {
            line.trim_end()
                .trim_end_matches(symbol)
                .split(symbol)
                .count()
        };
        return are_near(count(a), count(b)) || filled(a) == filled(b);
    }
    if let (Some(a), Some(b)) = (count_numbers(a), count_numbers(b)) {
        return are_near(a, b);
    }
    if a.trim_end().chars().count() == b.trim_end().chars().count() {
        return true;
    }
    if count_numbers(a).or(count_numbers(b)).is_some() {
        return are_near(a.split_whitespace().count(), b.split_whitespace().count());
    }
    let symbols: HashSet<char> = a.chars().filter(|&letter| letter != ' ').collect();
    b.chars().any(|letter| symbols.contains(&letter))
}

/// Empty lines may part the layers of a level, or have slipped into one map.
fn layers<'a, 'b>(run: &'a [TextLine<'b>]) -> Result<Vec<&'a [TextLine<'b>]>, String> {
    let pieces: Vec<_> = run.chunk_by(|a, b| a.number + 1 == b.number).collect();
    if pieces.len() == 1 {
        return Ok(pieces);
    }
    let is_closed = |rows: &[TextLine]| -> Result<bool, String> {
        let likeness = found_in(rows)?.map(|found| legend::guess(&found.table).likeness);
        Ok(likeness == Some(Likeness::ClosedRoom))
    };
    let mut has_room = false;
    for piece in &pieces {
        has_room |= is_closed(piece)?;
    }
    let are_same_size = pieces
        .iter()
        .all(|piece| piece.len() == pieces[0].len().max(MIN_SIDE));
    if has_room || (are_same_size && !is_closed(run)?) {
        Ok(pieces)
    } else {
        Ok(vec![run])
    }
}

/// The table of rows that are known to be a map, in which a margin is cells too.
pub(super) fn as_written(rows: &[TextLine]) -> Result<Option<Found>, String> {
    let rows = without_size(rows);
    let texts: Vec<&str> = rows.iter().map(|row| row.text).collect();
    Ok(cut::whole_table(&texts)?.map(|table| Found::of_lines(rows, table)))
}

/// Without the one or two lines above a map that give its size. With a margin, or cells of several
/// characters, only the height is sure to match.
fn without_size<'a, 'b>(rows: &'a [TextLine<'b>]) -> &'a [TextLine<'b>] {
    match rows.split_at_checked(1) {
        Some((top, rest)) if matches!(numbers_in(top)[..], [a, b] if [a, b].contains(&rest.len())) => {
            rest
        }
        _ => without_exact_size(rows),
    }
}

/// The same, if those lines hold only the width or the height, or both.
pub(super) fn without_exact_size<'a, 'b>(rows: &'a [TextLine<'b>]) -> &'a [TextLine<'b>] {
    for (top, rest) in [2, 1]
        .into_iter()
        .filter_map(|count| rows.split_at_checked(count))
    {
        let sides = numbers_in(top);
        // A row of `X` is walls, and not the sign between two sides.
        let has_digit = |row: &TextLine| row.text.contains(|digit: char| digit.is_ascii_digit());
        if !sides.is_empty() && top.iter().all(has_digit) {
            let texts: Vec<&str> = rest.iter().map(|row| row.text).collect();
            let separator = cut::Separator::plain(&texts);
            let width = texts.iter().map(|row| separator.split(row).count()).max();
            let is_side = |side| side >= MIN_SIDE && (Some(side) == width || side == rest.len());
            if sides.into_iter().all(is_side) {
                return rest;
            }
        }
    }
    rows
}

/// The one or two numbers that these lines hold, if they hold nothing else.
fn numbers_in(rows: &[TextLine]) -> Vec<usize> {
    let words = rows
        .iter()
        .flat_map(|row| row.text.split([' ', '\t', ',', ';', 'x', 'X', '×', '"']));
    let numbers = words
        .filter(|word| !word.is_empty())
        .take(3)
        .map(|word| word.parse().ok());
    let numbers: Option<Vec<usize>> = numbers.collect();
    numbers.filter(|all| all.len() <= 2).unwrap_or_default()
}

fn found_in(rows: &[TextLine]) -> Result<Option<Found>, String> {
    if rows.len() < MIN_SIDE {
        return Ok(None);
    }
    let rows = without_size(rows);
    let mut texts: Vec<&str> = rows.iter().map(|row| row.text).collect();
    // A first row that follows a string's opening quote lacks the indent of the others.
    let width = texts[0].trim().len();
    let is_indented = |text: &&str| text.starts_with([' ', '\t']) && text.trim().len() == width;
    if !texts[0].starts_with([' ', '\t']) && texts[1..].iter().all(is_indented) {
        texts = texts.into_iter().map(str::trim).collect();
    }
    Ok(cut::table(&texts)?.map(|table| Found::of_lines(rows, table)))
}

impl Found {
    fn of_lines(rows: &[TextLine], table: Table) -> Self {
        Self {
            name: name_in(rows[0].heading)
                .chars()
                .take(LONGEST_NAME)
                .collect(),
            lines: rows[0].number..rows[rows.len() - 1].number + 1,
            is_in_code: false,
            is_alone: false,
            table,
        }
    }
}

/// What a heading such as `[walls]`, `level = """` or `<layer name="walls">` calls its map.
fn name_in(heading: &str) -> &str {
    let named = heading
        .split_once("name=\"")
        .and_then(|(_, rest)| rest.split('"').next());
    let assigned = heading.split_once('=').and_then(|(left, _)| {
        let declared = left.split([':', '[']).next()?;
        declared.split_whitespace().next_back()
    });
    let name = named.or(assigned).unwrap_or(heading);
    name.trim_matches(|letter: char| !letter.is_alphanumeric())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tables(text: &str) -> Vec<String> {
        let shown = |found: Found| format!("{} {}", found.name, found.table.shown());
        find(text).unwrap().into_iter().map(shown).collect()
    }

    #[test]
    fn sizes_and_sprites_are_no_part_of_the_map_beside_them() {
        let text = "[walls]\n4 3\n1 1 1 1\n1 0 0 1\n1 1 1 1\n2.5 1.5\n1.5 1.5";
        assert_eq!(tables(text), ["walls 1111/1001/1111"]);
    }

    #[test]
    fn an_empty_line_parts_layers_but_not_one_room() {
        assert_eq!(tables("111\n101\n111\n\n101\n010\n101").len(), 2);
        assert_eq!(tables("111\n101\n101\n\n101\n101\n111").len(), 1);
    }

    #[test]
    fn a_long_string_gives_its_rows() {
        assert_eq!(tables("a\nm = `###\n#.#\n###`;"), [" ###/#.#/###"]);
        assert_eq!(
            tables("map = \"\\\n###\\n\\\n#.#\\n\\\n###\";"),
            ["map ###/#.#/###"]
        );
    }
}
