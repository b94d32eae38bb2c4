//! A PNG of a few flat colours as a table, with a pixel to a cell.

use super::legend::{self, Census, Guess, Likeness};
use super::table::{BLANK, MAX_CELLS, MIN_SIDE, Table};
use crate::formats::Meaning;
use crate::scene::{Color, limits};

/// A photograph or a smoothed drawing has more.
const MOST_COLORS: usize = 16;

/// Its symbols are colours, as `#rrggbb`, and clear pixels are blank.
pub(super) fn table(bytes: &[u8]) -> Result<Option<Table>, String> {
    let damaged = |error: png::DecodingError| format!("not a readable PNG: {error}");
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let width = reader.info().width as usize;
    let height = reader.info().height as usize;
    limits::check("cells", width.saturating_mul(height), MAX_CELLS)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    if width.min(height) < MIN_SIDE {
        return Ok(None);
    }

    let mut colors: Vec<Option<Color>> = vec![None];
    let mut cells = Vec::new();
    for pixel in pixels.chunks(frame.color_type.samples()) {
        let color = match *pixel {
            [_, 0..128] | [_, _, _, 0..128] => None,
            [red, green, blue, ..] => Some(Color([red, green, blue])),
            _ => Some(Color([pixel[0]; 3])),
        };
        let known = colors.iter().position(|&known| known == color);
        cells.push(known.unwrap_or(colors.len()) as u32);
        if known.is_none() {
            if colors.len() > MOST_COLORS {
                return Ok(None);
            }
            colors.push(color);
        }
    }
    let name = |color: &Option<Color>| color.map_or(BLANK.into(), |color| color.to_string());
    Ok(Some(Table {
        width,
        height,
        cells,
        symbols: colors.iter().map(name).collect(),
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
    let census = Census::of(table);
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
            &census,
            (0..table.symbols.len()).map(meaning).collect(),
        )
    };
    let mut commonest: Vec<usize> = (0..table.symbols.len()).collect();
    commonest.retain(|&symbol| census.count[symbol] > 0);
    commonest.sort_by_key(|&symbol| std::cmp::Reverse(census.count[symbol]));
    commonest.truncate(2);
    commonest.sort_by_key(|&symbol| paleness(symbol));
    let guesses = commonest.into_iter().map(with_floor);
    let best = guesses.max_by_key(|guess| guess.likeness.max(Likeness::Grid));
    best.unwrap_or_else(|| with_floor(0))
}
