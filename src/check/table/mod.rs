//! Reads a table of numbers as people print it, with a row for each ray.

mod columns;
mod rows;

use super::evidence::{Evidence, Precision, Seen, line_through, median};
use super::{Area, Quantity};
use columns::{Column, Table};

pub(super) const NO_NUMBERS: &str = "found no column of distances, depths or heights; \
    expected a row for each of at least 5 rays, from left to right";
const FEWEST_ROWS: usize = 5;
const MOST_BYTES: usize = 32 << 20;
/// Of a table with no header, so many columns are tried, from the right.
const MOST_COLUMNS: usize = 6;
/// The view in which a table is drawn.
const VIEW: Area = Area {
    left: 0,
    top: 0,
    width: 640,
    height: 400,
};
/// Programs print a length like this, or larger, for a ray that hit nothing.
const ENDLESS: f64 = 99_999.0;

/// The ways to read `text`: one if a column's name says what it holds.
pub(super) fn readings(text: &str) -> Result<Vec<Evidence>, String> {
    if text.len() > MOST_BYTES {
        return Err("this table is larger than the limit of 32 MB".into());
    }
    let Table { columns, frames } = columns::read(text)?;
    if frames > 1 {
        return Err(format!(
            "the rays' numbers start again, so this table holds {frames} frames; expected one frame"
        ));
    }
    for wanted in [Quantity::Heights, Quantity::Depths, Quantity::Lengths] {
        let named = columns
            .iter()
            .rev()
            .find(|column| holds(&column.name) == Some(wanted) && !is_a_count(column, true));
        if let Some(column) = named {
            return Ok(evidence(column, wanted).into_iter().collect());
        }
    }
    let mut readings = Vec::new();
    let measured = columns
        .iter()
        .rev()
        .filter(|column| columns.len() == 1 || !is_a_count(column, false));
    for column in measured.take(MOST_COLUMNS) {
        readings.extend(evidence(column, Quantity::Heights));
        readings.extend(evidence(column, Quantity::Lengths));
    }
    Ok(readings)
}

/// What a column of this name holds.
fn holds(name: &str) -> Option<Quantity> {
    let name = name.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let is = |words: &[&str]| words.contains(&name.as_str());
    if has(&["delta", "side", "screen"]) {
        None
    } else if has(&["height", "pixels"]) || is(&["h", "lineh", "line_h", "wallh", "wall_h"]) {
        Some(Quantity::Heights)
    } else if has(&["depth", "perp", "correct"]) && !has(&["uncorrect"]) || is(&["z"]) {
        Some(Quantity::Depths)
    } else if has(&["dist", "length"]) || is(&["d", "len"]) {
        Some(Quantity::Lengths)
    } else {
        None
    }
}

/// Whether it goes up or down in even steps, as a ray's number does. A named one may stay level.
fn is_a_count(column: &Column, may_be_level: bool) -> bool {
    let points: Vec<_> = column
        .numbers
        .iter()
        .enumerate()
        .map(|(i, number)| (i as f64, number.value))
        .collect();
    let (slope, start) = line_through(&points);
    let is_even = points
        .iter()
        .all(|(x, y)| (start + slope * x - y).abs() <= 1e-3 * slope.abs() + 1e-9);
    is_even && (slope != 0.0 || !may_be_level)
}

/// A column as heights in a view. `None` if it cannot hold that `quantity`.
fn evidence(column: &Column, quantity: Quantity) -> Option<Evidence> {
    let is_a_hit = |value: &f64| (1e-9..ENDLESS).contains(&value.abs());
    let values: Vec<f64> = column.numbers.iter().map(|number| number.value).collect();
    let mut hits: Vec<f64> = values
        .iter()
        .copied()
        .filter(is_a_hit)
        .map(f64::abs)
        .collect();
    let usual = median(&mut hits).filter(|_| hits.len() >= FEWEST_ROWS)?;
    let decimals = column.numbers.iter().map(|number| number.decimals).max()?;
    let last_digit = 0.1_f64.powi(decimals.clamp(0, 12));
    let is_whole = hits.iter().all(|value| value.fract() == 0.0);
    let usual_px = VIEW.height as f64 / 3.0;

    let mut precision = Precision {
        fixed: 1e-3,
        relative: 0.002,
        sideways: 0.02,
        blur: 0.05,
        ..Precision::default()
    };
    let mut columns = Vec::new();
    let height_of_one;
    if quantity == Quantity::Heights {
        if is_whole && usual < 8.0 {
            return None;
        }
        // Pixels stay as they are, and fractions of the view are scaled up.
        height_of_one = if usual >= 8.0 { 1.0 } else { usual_px / usual };
        precision.fixed += height_of_one * if is_whole { 1.1 } else { last_digit };
        precision.bias = if is_whole { 1.0 } else { 0.0 };
        let tallest = hits.iter().copied().fold(0.0, f64::max);
        let at_the_top = hits.iter().filter(|&&value| value == tallest).count();
        let is_clamped = tallest.fract() == 0.0
            && tallest >= 100.0
            && at_the_top > 1
            && at_the_top * 4 < hits.len() * 3;
        for value in values {
            columns.push(match value.abs() {
                height if height >= ENDLESS => Seen::AtLeast(tallest * height_of_one),
                height if is_clamped && height == tallest => Seen::AtLeast(height * height_of_one),
                height if is_a_hit(&height) => Seen::Exactly(height * height_of_one),
                _ => Seen::Nothing,
            });
        }
    } else {
        height_of_one = usual_px * usual;
        // Small whole numbers are a fault, and not a way of printing.
        let rounding = if is_whole && usual < 30.0 {
            0.0
        } else {
            last_digit
        };
        precision.squared = rounding / height_of_one;
        for value in values {
            columns.push(match value.abs() {
                length if is_a_hit(&length) => Seen::Exactly(height_of_one / length),
                length if length < ENDLESS => Seen::AtLeast(VIEW.height as f64),
                _ => Seen::Nothing,
            });
        }
    }
    Some(Evidence {
        quantity,
        columns,
        precision,
        view: VIEW,
        horizon: VIEW.height as f64 / 2.0,
        source: Some(column.name.clone()),
        height_of_one,
    })
}
