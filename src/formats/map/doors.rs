//! Guesses which symbols are doors.

use super::table::Table;
use crate::document::Meaning;

/// Makes doors of `D` and of words such as `Door`, if each of their cells is between two walls.
/// Out in the open, a `D` is something else.
pub(super) fn mark(table: &Table, meanings: &mut [Meaning]) {
    let is_named =
        |name: &String| name.eq_ignore_ascii_case("d") || name.to_lowercase().contains("door");
    let mut is_door: Vec<bool> = table.symbols.iter().map(is_named).collect();
    let is_wall = |x: usize, y: usize| {
        x < table.width && y < table.height && meanings[table.get(x, y)] == Meaning::Wall
    };
    for (place, &symbol) in table.cells.iter().enumerate() {
        if is_door[symbol as usize] {
            let x = place % table.width;
            let y = place / table.width;
            let is_in_row = is_wall(x.wrapping_sub(1), y) && is_wall(x + 1, y);
            let is_in_column = is_wall(x, y.wrapping_sub(1)) && is_wall(x, y + 1);
            is_door[symbol as usize] = is_in_row || is_in_column;
        }
    }
    for (meaning, is_door) in meanings.iter_mut().zip(is_door) {
        if is_door && *meaning == Meaning::Floor {
            *meaning = Meaning::Door;
        }
    }
}
