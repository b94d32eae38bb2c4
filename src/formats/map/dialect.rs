//! The two kinds of map file that have symbols and headers of their own.

use super::cut::{MAX_ROWS, is_prose};
use super::legend::{MOST_SYMBOLS, Spread};
use super::table::{Table, number};
use super::{Found, legend, lines, textures};
use crate::colors::Color;
use crate::document::Meaning;
use crate::formats::quoted;
use crate::keys::limits;
use crate::scene::{Ground, Scene};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dialect {
    /// The `.cub` files of the cub3D exercise.
    Cub,
    /// The `.map` files of the Moving AI benchmarks.
    MovingAi,
}

/// What follows `key` on a line near the top.
pub(super) fn header<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.lines().take(200).find_map(|line| {
        let (word, rest) = line.trim().split_once([' ', '\t'])?;
        word.eq_ignore_ascii_case(key).then_some(rest.trim())
    })
}

impl Dialect {
    pub fn of(text: &str, extension: &str) -> Option<Self> {
        let has = |key, sign| header(text, key).is_some_and(|value| value.contains(sign));
        let has_textures = has("NO", '.') && has("SO", '.');
        let has_colors = ["F", "C"]
            .iter()
            .all(|key| header(text, key).and_then(color).is_some());
        if header(text, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile")) {
            Some(Self::MovingAi)
        } else if extension == "cub" || ((has_textures || has_colors) && is_bare(text)) {
            Some(Self::Cub)
        } else {
            None
        }
    }

    /// The file's one map: every line that starts with a cell and is no header.
    pub fn find(self, text: &str) -> Result<Option<Found>, String> {
        let is_row = |line: &str| match self {
            Self::Cub => !has_words(line),
            Self::MovingAi => line
                .chars()
                .all(|symbol| ".@OTSGW".contains(symbol.to_ascii_uppercase())),
        };
        let mut rows = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            if !line.trim().is_empty() && is_row(line.trim()) {
                rows.push(lines::TextLine::new(line, number));
                limits::check("rows", rows.len(), MAX_ROWS)?;
            }
        }
        Ok(lines::as_written(&rows)?.filter(|found| found.table.symbols.len() <= MOST_SYMBOLS))
    }

    /// For each of the table's symbols.
    pub fn meanings(self, table: &Table) -> Vec<Meaning> {
        let spread = Spread::of(table);
        let is_high = |i: usize| number(&table.symbols[i]).is_some_and(|value| value > 1.0);
        // Where the outer wall has higher numbers, so may the inner walls.
        let numbers_walls = (0..table.symbols.len()).any(|i| is_high(i) && spread.is_in_ring(i));
        let mut meanings = Vec::new();
        for (i, symbol) in table.symbols.iter().enumerate() {
            let is_wall = spread.is_in_ring(i) || (numbers_walls && spread.has_run[i]);
            let is_sprite = is_high(i) && !is_wall;
            meanings.push(match (self, symbol.to_uppercase().as_str()) {
                (Self::MovingAi, "@" | "O" | "T" | "W") => Meaning::Wall,
                (Self::Cub, "D") => Meaning::Door,
                (Self::Cub, _) if is_sprite => Meaning::Floor,
                _ => legend::by_rule(symbol).unwrap_or(Meaning::Floor),
            });
        }
        meanings
    }

    /// Colours the floor and the ceiling as the headers say, and tells what they had besides.
    pub fn read_headers(self, text: &str, scene: &mut Scene) -> Vec<String> {
        let mut notes = Vec::new();
        if self != Self::Cub {
            return notes;
        }
        for (key, ground) in [("F", &mut scene.floor), ("C", &mut scene.ceiling)] {
            let Some(value) = header(text, key) else {
                continue;
            };
            match color(value) {
                Some(color) => {
                    *ground = Some(Ground {
                        color,
                        ..Ground::default()
                    })
                }
                None => notes.push(format!(
                    "Left out `{key} {value:.40}`, which is not one colour."
                )),
            }
        }
        notes.extend(note_on_other_keys(text));
        notes
    }
}

/// Names the keys of a `.cub` file that mean nothing here.
fn note_on_other_keys(text: &str) -> Option<String> {
    let is_known = |key: &str| {
        let mut known = ["F", "C"].into_iter().chain(textures::keys());
        known.any(|known| known.eq_ignore_ascii_case(key))
    };
    let headers = text
        .lines()
        .filter(|line| line.trim().starts_with(char::is_alphabetic));
    let keys = headers.filter_map(|line| line.split_whitespace().next());
    let others: Vec<&str> = keys.filter(|key| !is_known(key)).collect();
    (!others.is_empty()).then(|| format!("Left out what starts with {}.", quoted(others)))
}

fn has_words(line: &str) -> bool {
    line.trim().starts_with(char::is_alphabetic) || is_prose(line)
}

/// Whether a text has only headers and rows, unlike a program or a page that quotes some.
fn is_bare(text: &str) -> bool {
    const MOST_HEADERS: usize = 12;
    text.lines()
        .filter(|line| has_words(line))
        .nth(MOST_HEADERS)
        .is_none()
}

fn color(numbers: &str) -> Option<Color> {
    let bytes: Option<Vec<u8>> = numbers
        .split(',')
        .map(|byte| byte.trim().parse::<u8>().ok())
        .collect();
    Some(Color(bytes?.try_into().ok()?))
}
