//! A picture of flat colours as a table, with a pixel to a cell.

use super::legend::{self, Guess, Likeness, MOST_SYMBOLS, Spread};
use super::table::{BLANK, MAX_CELLS, MIN_SIDE, Table};
use crate::colors::Color;
use crate::document::Meaning;
use crate::formats::images;
use crate::keys::limits;
use image::Rgba;
use std::collections::HashMap;

/// Its symbols are colours, as `#rrggbb`, and clear pixels are blank. `None` if it has too many,
/// as a photograph or a smoothed drawing does.
pub(super) fn table(bytes: &[u8]) -> Result<Option<Table>, String> {
    let (width, height) = images::measure(bytes)?;
    limits::check(
        "cells",
        (width as usize).saturating_mul(height as usize),
        MAX_CELLS,
    )?;
    let picture = images::decode(bytes)?.into_rgba8();
    if (width.min(height) as usize) < MIN_SIDE {
        return Ok(None);
    }
    let mut symbols = vec![BLANK.to_owned()];
    let mut numbers = HashMap::new();
    let mut cells = Vec::new();
    for &Rgba([red, green, blue, alpha]) in picture.pixels() {
        if alpha < 128 {
            cells.push(0);
            continue;
        }
        cells.push(*numbers.entry([red, green, blue]).or_insert_with(|| {
            symbols.push(Color([red, green, blue]).to_string());
            symbols.len() as u32 - 1
        }));
        if numbers.len() > MOST_SYMBOLS {
            return Ok(None);
        }
    }
    Ok(Some(Table {
        width: picture.width() as usize,
        height: picture.height() as usize,
        cells,
        symbols,
    }))
}

/// An icon or a texture may be a closed shape too, but seldom a wall round a white or black floor.
pub(super) fn is_surely_a_map(table: &Table, guess: &Guess) -> bool {
    let is_floor = |symbol: usize| guess.meanings[symbol] == Meaning::Floor;
    let is_plain = |symbol: usize| [BLANK, "#ffffff", "#000000"].contains(&&*table.symbols[symbol]);
    guess.likeness >= Likeness::Room
        && !has_shades(table)
        && !is_floor(table.get(0, 0))
        && (0..table.symbols.len()).all(|symbol| !is_floor(symbol) || is_plain(symbol))
}

/// Whether two of its colours look the same. A map's are chosen to be told apart.
fn has_shades(table: &Table) -> bool {
    /// In one of red, green and blue, out of 255.
    const LEAST_DIFFERENCE: u8 = 8;
    let colors: Vec<Color> = table
        .symbols
        .iter()
        .filter_map(|name| name.parse().ok())
        .collect();
    let are_alike =
        |a: &Color, b: &Color| (0..3).all(|i| a.0[i].abs_diff(b.0[i]) < LEAST_DIFFERENCE);
    (0..colors.len()).any(|i| {
        colors[..i]
            .iter()
            .any(|earlier| are_alike(earlier, &colors[i]))
    })
}

/// One colour is the floor: the one that makes the best room, or else the palest.
pub(super) fn guess(table: &Table) -> Guess {
    let spread = Spread::of(table);
    let paleness = |symbol: usize| match table.symbols[symbol].parse::<Color>() {
        Ok(Color(bytes)) => bytes.iter().map(|&byte| u32::from(byte)).sum(),
        Err(_) => u32::MAX,
    };
    let with_floor = |floor: usize| {
        let meaning = |symbol| {
            if symbol == floor || symbol == 0 {
                Meaning::Floor
            } else {
                Meaning::Wall
            }
        };
        legend::judge(
            table,
            &spread,
            (0..table.symbols.len()).map(meaning).collect(),
        )
    };
    let mut commonest: Vec<usize> = (0..table.symbols.len()).collect();
    commonest.retain(|&symbol| spread.count[symbol] > 0);
    commonest.sort_by_key(|&symbol| std::cmp::Reverse(spread.count[symbol]));
    commonest.truncate(2);
    commonest.sort_by_key(|&symbol| paleness(symbol));
    let guesses = commonest.into_iter().map(with_floor);
    let best = guesses.max_by_key(|guess| guess.likeness.max(Likeness::Grid));
    best.unwrap_or_else(|| with_floor(0))
}
