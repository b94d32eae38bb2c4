//! Finds the walls' outline in a picture.
//!
//! It rests on one fact: a wall reaches as far above the horizon as below it, and a minimap, a
//! weapon or a title does not.
//!
//! 1. `edges.rs` finds where the colour jumps in each column, and from that the horizon.
//! 2. `backdrop.rs` learns the colour of the sky and the floor in each row.
//! 3. `outline.rs` finds where each column leaves those colours.
//! 4. `framing.rs` finds the view's left and right ends, and how wide a ray's column is.

mod backdrop;
mod edges;
mod framing;
mod outline;

use super::evidence::Evidence;
use crate::textbook::Picture;
use outline::Outline;
use std::ops::Range;

pub(super) const NO_OUTLINE: &str = "found no walls' outline in this picture. It needs walls that \
    are centred on the horizon, against a plain or graded sky or floor. Crop it to the view, step \
    back from the wall, or print a table instead";
const SMALLEST_SIDE: usize = 24;
/// Each reading costs a search.
const MOST_READINGS: usize = 10;

type Rgb = [u8; 3];

fn color_at(picture: &Picture, x: usize, y: usize) -> Rgb {
    let [red, green, blue, _] = picture.pixels[y * picture.width + x].to_le_bytes();
    [red, green, blue]
}

/// How much two colours differ, from 0 to 255.
fn contrast(a: Rgb, b: Rgb) -> u8 {
    let red = a[0].abs_diff(b[0]);
    let green = a[1].abs_diff(b[1]);
    red.max(green).max(a[2].abs_diff(b[2]))
}

/// At most `most` of `columns`, evenly spread.
fn some_of(columns: Range<usize>, most: usize) -> impl Iterator<Item = usize> {
    let stride = columns.len().div_ceil(most).max(1);
    columns.step_by(stride)
}

/// The ways to read `picture`, the likeliest first.
pub(super) fn readings(picture: &Picture) -> Result<Vec<Evidence>, String> {
    let Picture { width, height, .. } = *picture;
    if width.min(height) < SMALLEST_SIDE || picture.pixels.len() != width * height {
        return Err(format!(
            "this picture is {width} × {height} pixels; expected at least {SMALLEST_SIDE} a side"
        ));
    }
    // The view may have a map beside it.
    let mut outlines: Vec<Outline> = Vec::new();
    for part in [0..width, width * 11 / 20..width, 0..width * 9 / 20] {
        let columns = edges::Columns::new(picture, part);
        for rows in columns.rows_between_bars() {
            if let Some(horizon) = columns.horizon(&rows)
                && let Some(backdrop) = backdrop::Backdrop::new(picture, &columns, rows, horizon)
                && outlines
                    .iter()
                    .all(|known| !known.backdrop.is_like(&backdrop))
            {
                let outline = Outline::new(picture, backdrop);
                if outlines.iter().all(|known| !known.is_like(&outline)) {
                    outlines.push(outline);
                }
            }
        }
    }
    outlines.sort_by_key(|outline| std::cmp::Reverse(outline.worth()));

    let mut readings = Vec::new();
    for (place, outline) in outlines.iter().enumerate() {
        let frames = framing::frames(picture, outline).into_iter();
        let evidence = frames.filter_map(|frame| framing::evidence(outline, frame));
        readings.extend(evidence.take(if place == 0 { 5 } else { 3 }));
    }
    readings.truncate(MOST_READINGS);
    Ok(readings)
}
