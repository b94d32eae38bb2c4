//! Cuts rows of text into cells.

use super::table::{MAX_CELLS, Table, number};

pub(super) const MAX_ROWS: usize = MAX_CELLS / 16;

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    /// Each character is a cell.
    None,
    /// After this indent, each second character is a cell, with a space after it.
    Alternate(usize),
    /// Numbers of any length, with spaces between.
    Spaces,
    /// After this indent, each two characters are a cell.
    Pairs(usize),
    Symbol(char),
}

/// The `;`, `,` or tab that a row's cells have between them, if they do.
pub(super) fn separator_in(row: &str) -> Option<char> {
    let is_tabbed = row.trim().contains('\t') || row.ends_with("\t\t");
    [';', ',', '\t']
        .into_iter()
        .find(|&symbol| row.contains(symbol) && (symbol != '\t' || is_tabbed))
}

impl Separator {
    /// Saved scenes depend on these rules.
    pub fn plain(rows: &[&str]) -> Self {
        for symbol in [';', ',', '\t'] {
            let with_it = rows.iter().filter(|row| row.contains(symbol));
            let is_only_indent = rows.iter().all(|row| !row.trim().contains(symbol));
            if 2 * with_it.count() > rows.len() && !is_only_indent {
                return Self::Symbol(symbol);
            }
        }
        let indent = indent_of(rows);
        let alternates = |row: &&str| {
            row.chars()
                .skip(indent + 1)
                .step_by(2)
                .all(|gap| gap == ' ')
        };
        let is_cell = |word: &str| {
            word.chars().count() == 1 || number(word).is_some_and(|value| value < 100.0)
        };
        if rows.iter().all(alternates) {
            Self::Alternate(indent)
        } else if are_spaced(rows, is_cell) {
            Self::Spaces
        } else {
            Self::None
        }
    }

    /// Other people's cells may be longer.
    fn guessed(rows: &[&str]) -> Self {
        // `111 111` is a packed row with a gap, and `100 1 17` a row of three numbers.
        let counts = || rows.iter().map(|row| row.split_whitespace().count());
        let is_cell = |word: &str| word.chars().count() <= 2 || number(word).is_some();
        match Self::plain(rows) {
            Self::None if counts().min() == counts().max() && are_spaced(rows, is_cell) => {
                Self::Spaces
            }
            Self::None if are_pairs(rows, indent_of(rows)) => Self::Pairs(indent_of(rows)),
            plain => plain,
        }
    }

    pub fn split(self, row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::None => Box::new(letters(row.trim_end())),
            Self::Alternate(indent) => Box::new(letters(row.trim_end()).skip(indent).step_by(2)),
            Self::Spaces => Box::new(row.split_whitespace()),
            Self::Pairs(indent) => {
                let starts = (indent..row.trim_end().len()).step_by(2);
                Box::new(starts.filter_map(|start| row.get(start..start + 2)))
            }
            Self::Symbol(symbol) => Box::new(row.split(symbol).map(unquoted)),
        }
    }
}

fn indent_of(rows: &[&str]) -> usize {
    let indents = rows.iter().map(|row| row.len() - row.trim_start().len());
    indents.min().unwrap_or(0)
}

/// Whether each row is three cells or more, with spaces between them.
fn are_spaced(rows: &[&str], is_cell: impl Fn(&str) -> bool) -> bool {
    rows.iter()
        .all(|row| row.split_whitespace().nth(2).is_some() && row.split_whitespace().all(&is_cell))
}

/// Whether these rows, after their `indent`, fall into codes such as `0B`. In `##  ##` the pairs
/// only repeat one character, so there each character stays a cell.
fn are_pairs(rows: &[&str], indent: usize) -> bool {
    let mut floors = 0;
    let mut codes = 0;
    let mut doubles = 0;
    for row in rows {
        let row = row.trim_end().get(indent..).unwrap_or("");
        if !row.is_ascii() {
            return false;
        }
        for pair in row.as_bytes().chunks(2) {
            match *pair {
                [b' ', b' '] => floors += 1,
                [b' ', _] | [_, b' '] | [_] => return false,
                [first, second] if first == second => doubles += 1,
                _ => codes += 1,
            }
        }
    }
    codes > doubles && 4 * floors >= codes
}

pub(super) fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches(['"', '\''])
}

pub(super) fn letters(row: &str) -> impl Iterator<Item = &str> {
    // The selector that follows some emoji takes no room.
    row.matches(|letter| letter != '\u{fe0f}')
}

/// Whether a line is words rather than cells. Letters on a map stand alone or repeat themselves.
pub(super) fn is_prose(line: &str) -> bool {
    let is_word = |word: &&str| {
        let letters: Vec<char> = word.chars().collect();
        let changes = letters.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let mut kinds = letters.clone();
        kinds.sort_unstable();
        kinds.dedup();
        kinds.len() >= 3 && 2 * changes >= letters.len()
    };
    let runs = line.split(|letter: char| !letter.is_alphabetic());
    let words = runs.filter(|run| run.len() >= 3).filter(is_word);
    let in_words: usize = words.map(|word| word.chars().count()).sum();
    let in_all = line.chars().filter(|&letter| !" \t,;\"".contains(letter));
    // A row with the same wall at both ends may have a few markers side by side.
    let mut ends = line.trim().chars();
    let is_fenced = ends
        .next()
        .is_some_and(|first| Some(first) == ends.next_back());
    let weight = if is_fenced { 2 } else { 5 };
    in_words > 0 && weight * in_words >= in_all.count()
}

/// The rows as a table, with every cell where it was written.
pub(super) fn whole_table(rows: &[&str]) -> Result<Option<Table>, String> {
    let separator = Separator::guessed(rows);
    Table::from_rows(rows.iter().map(|row| separator.split(row)))
}

/// The same, without the margins and the numbering that a spreadsheet adds.
pub(super) fn table(rows: &[&str]) -> Result<Option<Table>, String> {
    let Some(table) = whole_table(rows)?.as_ref().and_then(without_margins) else {
        return Ok(None);
    };
    Ok(without_numbering(&table).or(Some(table)))
}

fn without_margins(table: &Table) -> Option<Table> {
    let has_column = |&x: &usize| (0..table.height).any(|y| table.get(x, y) != 0);
    let has_row = |&y: &usize| (0..table.width).any(|x| table.get(x, y) != 0);
    let left = (0..table.width).find(has_column)?;
    let right = (0..table.width).rfind(has_column)?;
    let mut rows: Vec<usize> = (0..table.height).filter(has_row).collect();
    // An empty row is floor in a map with open sides. Between walled rows it is a slip.
    let is_walled = |&y: &usize| table.get(left, y) != 0 && table.get(right, y) != 0;
    let has_blank_floor = rows
        .iter()
        .any(|&y| table.get(left, y) + table.get(right, y) == 0);
    if has_blank_floor || (rows.len() == 2 && rows.iter().all(is_walled)) {
        rows = (rows[0]..=rows[rows.len() - 1]).collect();
    }
    table.part(left..right + 1, &rows)
}

/// Without a first row that counts 0, 1, 2… or A, B, C…, and a first column that counts too.
fn without_numbering(table: &Table) -> Option<Table> {
    let counts = |symbols: Vec<&str>| {
        let letter = |symbol: &str| Some(f64::from(symbol.parse::<char>().ok()? as u32));
        let value = |symbol: &str| number(symbol).or_else(|| letter(symbol));
        let goes_up = |pair: &[&str]| match (value(pair[0]), value(pair[1])) {
            (Some(one), Some(next)) => next == one + 1.0,
            _ => false,
        };
        symbols.len() >= 3 && symbols.windows(2).all(goes_up)
    };
    let has_index = counts((1..table.height).map(|y| table.symbol(0, y)).collect());
    let left = usize::from(has_index);
    let has_header = counts((left..table.width).map(|x| table.symbol(x, 0)).collect());
    let rows: Vec<usize> = (1..table.height).collect();
    has_header.then(|| table.part(left..table.width, &rows))?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_separator_gives_the_same_cells() {
        for text in [
            "1111|1 P1|1111",
            "  1 1 1 1|  1   P 1|  1 1 1 1",
            ";1;1;1;1;|;1;;P;1;|;;;;;|;1;1;1;1;",
            ",A,B,C,D|1,1,1,1,1|2,1,,\"P\",1|3,1,1,1,1",
        ] {
            let rows: Vec<&str> = text.split('|').collect();
            assert_eq!(table(&rows).unwrap().unwrap().shown(), "1111/1 P1/1111");
        }
    }

    #[test]
    fn words_are_prose_and_markers_are_not() {
        for line in ["Level 1", "#  My game  #", "x1,y1,name", "[MAP]"] {
            assert!(is_prose(line), "{line}");
        }
        for line in ["WWWWBBWW", "#..PGE...#", "W.WW.W", "XOXOXO"] {
            assert!(!is_prose(line), "{line}");
        }
    }
}
