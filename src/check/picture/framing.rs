//! From an outline in pixels to evidence: where the view ends, and how wide a ray's column is.

use super::backdrop::{FLOOR, SKY};
use super::outline::Outline;
use super::{color_at, contrast, some_of};
use crate::check::evidence::{Evidence, Precision, Seen, median};
use crate::check::{Area, Quantity};
use crate::geometry::DVec2;
use crate::textbook::Picture;
use std::f64::consts::TAU;
use std::ops::Range;

const FEWEST_RAYS: usize = 10;
/// A window's border is thinner than this, in pixels.
const BORDER: usize = 20;
/// At least this share of the view's columns must have a wall whose both ends were found.
const FEWEST_KNOWN: f64 = 0.2;

/// The columns that the view may span, the likeliest first. None leaves out much of the outline.
pub(super) fn frames(picture: &Picture, outline: &Outline) -> Vec<Range<usize>> {
    let width = picture.width;
    let Some(walls) = span_of_walls(outline) else {
        return Vec::new();
    };
    // A wall that fills the view looks like a border, so either may be right.
    let mut lefts = vec![0, walls.start];
    let mut rights = vec![width, walls.end];
    let seams = seams(picture, outline);
    let before = seams.iter().filter(|&&x| x < walls.start);
    let after = seams.iter().filter(|&&x| x > walls.end);
    lefts.extend(before.clone().take(1).chain(before.rev().take(2)));
    rights.extend(after.clone().rev().take(1).chain(after.take(2)));
    if walls.start > width / 2 {
        lefts.push(width / 2);
    }
    if walls.end < width / 2 {
        rights.push(width / 2);
    }
    let mut frames = Vec::new();
    for &left in &lefts {
        frames.extend(rights.iter().map(|&right| left..right));
    }

    // A map beside the view may have a few columns that look like walls.
    let known = |columns: &Range<usize>| {
        outline.columns[columns.clone()]
            .iter()
            .filter(|seen| seen.exact().is_some())
            .count()
    };
    for x in [width / 2].into_iter().chain(seams.iter().copied()) {
        for (view, map) in [(x..width, 0..x), (0..x, x..width)] {
            if walls.contains(&x)
                && map.len() > width / 5
                && view.len() > width / 3
                && known(&map) * 3 < map.len()
            {
                frames.push(view);
            }
        }
    }

    let tall = with_tall_walls(outline, walls.clone(), &seams);
    frames.sort_by_key(|frame| frame.start.abs_diff(walls.start) + frame.end.abs_diff(walls.end));
    let mut likeliest = vec![tall.clone(), 0..width];
    // Most often a square map stands on the left, with or without a gap after it.
    let side = outline.backdrop.rows.len();
    if width >= side * 19 / 10 {
        let gap_ends = seams
            .iter()
            .copied()
            .filter(|x| (side - 2..side + side / 8 + BORDER).contains(x));
        let left = gap_ends.max().unwrap_or(side);
        let right = if tall.end + BORDER > width {
            tall.end
        } else {
            width
        };
        likeliest.push(left..right);
        likeliest.extend((width.abs_diff(2 * side) < BORDER).then_some(width / 2..width));
    }
    likeliest.extend([walls.start..tall.end, tall.start..walls.end]);
    let mut distinct: Vec<Range<usize>> = Vec::new();
    for frame in likeliest.into_iter().chain(frames) {
        let is_new = |known: &Range<usize>| {
            known.start.abs_diff(frame.start) + known.end.abs_diff(frame.end) > 1
        };
        if !frame.is_empty() && distinct.iter().all(is_new) {
            distinct.push(frame);
        }
    }
    distinct
}

/// `walls`, and what fills the view on either side of them, unless that is as thin as a border.
fn with_tall_walls(outline: &Outline, walls: Range<usize>, seams: &[usize]) -> Range<usize> {
    let width = outline.columns.len();
    let is_tall = |x: &usize| outline.columns[*x] != Seen::Nothing;
    let mut left = (0..walls.start)
        .rev()
        .take_while(is_tall)
        .last()
        .unwrap_or(walls.start);
    let mut right = (walls.end..width)
        .take_while(is_tall)
        .last()
        .map_or(walls.end, |x| x + 1);
    for &x in seams {
        if x < BORDER && x <= walls.start {
            left = left.max(x);
        } else if x + BORDER > width && x >= walls.end {
            right = right.min(x);
        }
    }
    left..right
}

/// From the first to the last column of the walls, leaving out stray columns at either side.
fn span_of_walls(outline: &Outline) -> Option<Range<usize>> {
    let is_known: Vec<bool> = outline
        .columns
        .iter()
        .map(|seen| seen.exact().is_some())
        .collect();
    let run = (is_known.len() / 40).max(4);
    let is_dense = |window: &[bool]| window.iter().filter(|&&known| known).count() * 4 >= run * 3;
    let first = is_known
        .windows(run)
        .position(|window| window[0] && is_dense(window))?;
    let last = is_known
        .windows(run)
        .rposition(|window| window[run - 1] && is_dense(window))?;
    (first < last).then_some(first..last + run)
}

/// The columns at which nearly every row changes colour.
fn seams(picture: &Picture, outline: &Outline) -> Vec<usize> {
    let rows: Vec<usize> = some_of(outline.backdrop.rows.clone(), 48).collect();
    let change = |x: usize| {
        let contrasts = rows
            .iter()
            .map(|&y| contrast(color_at(picture, x - 1, y), color_at(picture, x, y)));
        contrasts.filter(|&contrast| contrast > 12).count()
    };
    (1..picture.width)
        .filter(|&x| change(x) * 10 >= rows.len() * 7)
        .collect()
}

/// `None` if too little of the outline is in `frame`.
pub(super) fn evidence(outline: &Outline, frame: Range<usize>) -> Option<Evidence> {
    let backdrop = &outline.backdrop;
    let pixels = &outline.columns[frame.clone()];
    let is_speckled = backdrop.is_speckled();
    let count = ray_count(pixels, is_speckled);
    let column_px = pixels.len() as f64 / count as f64;
    let mut columns = Vec::new();
    for i in 0..count {
        let own =
            (i as f64 * column_px).round() as usize..((i + 1) as f64 * column_px).round() as usize;
        columns.push(typical(&pixels[own]));
    }
    let known = columns.iter().filter(|seen| seen.exact().is_some()).count();
    let room = outline.room(SKY).min(outline.room(FLOOR));
    let is_a_sliver = (frame.len() as f64) < room;
    if is_a_sliver || known < FEWEST_RAYS || (known as f64) < FEWEST_KNOWN * count as f64 {
        return None;
    }

    // Each end of a wall is rounded to a row, which a picture that was enlarged makes coarser.
    let row_px = row_size(pixels, column_px);
    let is_one_sided = backdrop.is_plain != [true, true];
    let rounding = 1.4 * row_px + if is_speckled { 0.8 } else { 0.0 };
    let middle = backdrop.horizon as usize;
    let sky = backdrop.colors[middle.saturating_sub(2)];
    let floor = backdrop.colors[(middle + 2).min(backdrop.colors.len() - 1)];
    let blur_px = if is_speckled { 5.0 } else { 2.0 } + 0.002 * frame.len() as f64;
    let precision = Precision {
        fixed: rounding * if is_one_sided { 1.3 } else { 1.0 },
        relative: 0.002,
        squared: 0.0,
        bias: 2.0 * row_px,
        sideways: (if is_speckled { 1.5 } else { 1.0 } / column_px).max(0.1),
        blur: (blur_px / column_px).max(0.3),
        faded_below: outline.faded_below,
        is_speckled,
        gaps_may_be_paint: backdrop.has_textured_walls
            && (is_one_sided || contrast(sky, floor) < 16),
    };
    let top = (backdrop.horizon - room).round() as usize;
    Some(Evidence {
        quantity: Quantity::Outline,
        columns,
        precision,
        view: Area {
            left: frame.start,
            top,
            width: frame.len(),
            height: ((2.0 * room) as usize).min(backdrop.rows.end - top),
        },
        horizon: backdrop.horizon - top as f64,
        source: None,
        height_of_one: 1.0,
    })
}

/// What one ray's pixels show: the middle height, if enough of them have one.
fn typical(pixels: &[Seen]) -> Seen {
    // A gap at its side is only a column that was drawn too thin. One inside it must not be lost.
    if pixels.len() > 4 && pixels[2..pixels.len() - 2].contains(&Seen::Nothing) {
        return Seen::Nothing;
    }
    let mut heights: Vec<f64> = pixels.iter().filter_map(|seen| seen.exact()).collect();
    match median(&mut heights) {
        Some(height) if 2 * heights.len() >= pixels.len() => Seen::Exactly(height),
        _ => pixels[pixels.len() / 2],
    }
}

/// With fewer rays than pixels, the height changes only where one ray's column meets the next.
fn ray_count(pixels: &[Seen], is_speckled: bool) -> usize {
    let width = pixels.len();
    let mut changes = Vec::new();
    let mut before: Option<(usize, f64)> = None;
    for (x, seen) in pixels.iter().enumerate() {
        let Some(height) = seen.exact() else { continue };
        // There may be a thin gap between two columns.
        if let Some((last_x, last)) = before
            && x - last_x <= 3
            && (height - last).abs() > if is_speckled { 1.5 } else { 0.5 }
        {
            // Specks make small changes anywhere, so large ones count for more.
            changes.push((
                (x + last_x + 1) as f64 / 2.0,
                (height - last).abs().min(12.0),
            ));
        }
        before = Some((x, height));
    }
    if changes.len() < FEWEST_RAYS {
        return width;
    }
    let total: f64 = changes.iter().map(|(_, size)| size).sum();
    // Wrapped round a circle once for each column, the changes all point the same way.
    let agreement = |count: usize| {
        let turn_per_px = TAU * count as f64 / width as f64;
        let mut sum = DVec2::ZERO;
        for (x, size) in &changes {
            sum += size * DVec2::from_angle(turn_per_px * x);
        }
        // Rounding may move them all by up to a pixel.
        let shift = sum.to_angle().abs() - (0.7 * turn_per_px).min(1.0);
        sum.length() * shift.max(0.0).cos() / total
    };
    // A few changes agree by chance more easily than many.
    let enough = (0.55 + 1.3 / (changes.len() as f64).sqrt()).min(0.95);
    let most = (width / 2).min(1000);
    (FEWEST_RAYS..=most)
        .find(|&count| agreement(count) >= enough)
        .unwrap_or(width)
}

/// How many pixels tall a row of the program's own picture is.
fn row_size(pixels: &[Seen], column_px: f64) -> f64 {
    let mut heights: Vec<usize> = pixels
        .iter()
        .filter_map(|seen| Some(seen.exact()?.round() as usize))
        .collect();
    heights.sort_unstable();
    heights.dedup();
    let steps: Vec<usize> = heights.windows(2).map(|pair| pair[1] - pair[0]).collect();
    // Most programs move both ends at once, so heights go up by two rows at a time.
    let divides_most = |&size: &usize| {
        let whole = steps.iter().filter(|&&step| step % (2 * size) == 0).count();
        steps.len() >= 2 && whole * 10 >= steps.len() * 9
    };
    let small: Vec<usize> = steps.iter().copied().filter(|&step| step <= 12).collect();
    match ((2..=6).rev().find(divides_most), small.iter().min()) {
        (Some(size), _) => size as f64,
        (None, Some(&least)) if small.len() >= 8 => {
            (least as f64 / 2.0).clamp(1.0, column_px.round())
        }
        _ => 1.0,
    }
}
