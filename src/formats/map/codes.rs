//! Maps with a code of two characters for each cell, such as `0B`, and two blanks for the floor.

use super::grid::Grid;
use super::legend::{Census, by_rule};
use super::table::Table;
use crate::document::Meaning;

/// Whether these rows, after their `indent`, fall into such pairs. In `##  ##` the pairs only
/// repeat one character, so there each character stays a cell.
pub(super) fn are_in(rows: &[&str], indent: usize) -> bool {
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

/// The pairs of a row for which [`are_in`] holds.
pub(super) fn split(row: &str, indent: usize) -> impl Iterator<Item = &str> {
    let starts = (indent..row.len()).step_by(2);
    starts.filter_map(|start| row.get(start..start + 2))
}

/// A meaning for each symbol, if they are codes. Walls, doors and furniture are numbered alike,
/// so a code is a wall if it is in the outer wall or lies side by side with itself.
pub(super) fn meanings(table: &Table, census: &Census) -> Option<Vec<Meaning>> {
    let names = &table.symbols[1..];
    let is_unusual = |name: &String| name.starts_with('0') || by_rule(name).is_none();
    let has_blank_floor = 5 * census.count[0] >= table.cells.len();
    if !has_blank_floor || names.iter().any(|name| name.len() != 2) || !names.iter().any(is_unusual)
    {
        return None;
    }
    let mut all_solid = vec![Meaning::Wall; table.symbols.len()];
    all_solid[0] = Meaning::Floor;
    let mut meanings = vec![Meaning::Floor; table.symbols.len()];
    for place in Grid::plain(table, &all_solid).outer_walls() {
        meanings[table.cells[place] as usize] = Meaning::Wall;
    }
    for (meaning, &has_run) in meanings.iter_mut().zip(&census.has_run).skip(1) {
        if has_run {
            *meaning = Meaning::Wall;
        }
    }
    Some(meanings)
}
