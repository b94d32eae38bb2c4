//! Finds the width of a map that is written as one long list.

use super::legend::is_floor_by_rule;
use super::table::{MIN_SIDE, Table, edge};
use super::tokens::{Naming, Token, Tokens};
use std::collections::HashSet;

/// A width closes the room if at most this share of the edge is floor, which allows for doors.
const MOST_OPEN: f64 = 0.15;

/// The numbers that a file gives to names such as `width`, `MAP_COLS` and `mapX`.
#[derive(Default)]
pub(super) struct Widths(HashSet<usize>);

impl Widths {
    pub fn stated_in(text: &str) -> Self {
        let mut widths = HashSet::new();
        let mut naming = Naming::default();
        let mut before = Token::Open;
        for placed in Tokens::new(text) {
            if let Token::Word(word) = placed.token
                && let Ok(number) = word.parse()
            {
                let name = match before {
                    Token::Word(defined) => defined,
                    Token::Mark('=' | ':') => naming.name,
                    _ => "",
                };
                if name.len() < 40 && names_a_width(&name.to_lowercase()) {
                    widths.insert(number);
                }
            }
            naming.follow(&placed);
            before = placed.token;
        }
        Self(widths)
    }
}

fn names_a_width(name: &str) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let is_of_map = has_any(&["map", "grid", "level", "world"]);
    let is_width = has_any(&["wid", "col"])
        || name == "w"
        || (is_of_map && (name.ends_with(['w', 'x']) || name.ends_with("size")));
    is_width && !has_any(&["tile", "cell", "tex", "screen", "win", "color"])
}

/// Whether a list's lines, with these counts of items, could be a map's rows.
pub(super) fn has_rows(per_line: &[usize]) -> bool {
    per_line.len() >= MIN_SIDE
        && per_line[0] >= MIN_SIDE
        && per_line.iter().all(|&count| count == per_line[0])
}

/// Cuts `items` into rows: at their line breaks, at a stated width, or at the width that closes
/// the room. The one that closes it best wins, since editors break lines anywhere.
pub(super) fn fold(
    items: &[&str],
    per_line: &[usize],
    stated: &Widths,
) -> Result<Option<Table>, String> {
    let count = items.len();
    let fitting: Vec<usize> = (MIN_SIDE..=count / MIN_SIDE)
        .filter(|&width| count.is_multiple_of(width))
        .collect();
    let mut given = Vec::new();
    if has_rows(per_line) {
        given.push(per_line[0]);
    }
    given.extend(fitting.iter().filter(|width| stated.0.contains(width)));

    // Among blanks, `0` is a wall.
    let has_blanks = items.contains(&" ");
    let is_floor = |item: &str| {
        if has_blanks {
            item == " "
        } else {
            is_floor_by_rule(item)
        }
    };
    let open_share = |width: usize| {
        let height = count / width;
        let open = edge(width, height)
            .filter(|&at| is_floor(items[at]))
            .count();
        open as f64 / edge(width, height).count() as f64
    };
    let has_floor = items.iter().any(|item| is_floor(item));
    let closes = |width: &usize| has_floor && open_share(*width) <= MOST_OPEN;
    let by_openness = |a: &usize, b: &usize| open_share(*a).total_cmp(&open_share(*b));
    // Among many widths one may close any list by chance, so there the corners must be walls too.
    let has_corners = |&width: &usize| {
        let corners = [0, width - 1, count - width, count - 1];
        !corners.iter().any(|&at| is_floor(items[at]))
    };
    let others = fitting.iter().copied().filter(has_corners);
    let width = given
        .iter()
        .copied()
        .chain(others)
        .filter(closes)
        .min_by(by_openness);
    match width.or(given.first().copied()) {
        Some(width) => Table::from_rows(items.chunks(width).map(|row| row.iter().copied())),
        None => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn width(cells: &str, per_line: &[usize], code: &str) -> Option<usize> {
        let items: Vec<&str> = cells.matches(|_| true).collect();
        let table = fold(&items, per_line, &Widths::stated_in(code)).unwrap();
        table.map(|table| table.width)
    }

    #[test]
    fn the_width_comes_from_the_room_the_lines_or_a_number() {
        assert_eq!(width("111111100001111111", &[], ""), Some(6));
        assert_eq!(width("111111100001111111", &[3; 6], "w = 3"), Some(6));
        assert_eq!(width("000001000000", &[4; 3], ""), Some(4));
        assert_eq!(
            width("000001000000", &[], "#define MAP_W 4\ntileWidth = 3"),
            Some(4)
        );
        assert_eq!(width("000001000000", &[], ""), None);
    }
}
