//! Finds where in a screenshot the view may be.
//!
//! Windows, pages and maps are made of level and upright lines. A view has slanted ones too, and
//! they mirror each other about its horizon. So the view is likely to be the smallest rectangle of
//! straight borders that holds those. A few are offered, and the search chooses among them.

use super::edges::{self, Ledge, color};
use crate::mistakes::check::evidence::Area;
use crate::textbook::Picture;

/// So many columns are looked down, and so many edges of each are kept.
const COLUMNS: usize = 200;
const EDGES: usize = 10;
/// So many of the longest lines each way may be borders.
const BORDERS: usize = 28;
/// A border is a change of colour of at least this, out of 255.
const BORDER_CONTRAST: f32 = 8.0;
const MOST_FRAMES: usize = 2;
pub(super) const SMALLEST: usize = 32;

/// A slanted edge at `x`, or two that mirror each other, from the row `top` to the row `bottom`.
pub(super) struct Slant {
    x: usize,
    top: f64,
    bottom: f64,
    weight: f64,
}

/// The slanted edges in `area`, column by column. A level one is kept too, with little weight.
pub(super) fn slants(picture: &Picture, area: Area) -> Vec<Slant> {
    let count = COLUMNS.min(area.width);
    let x = |k: usize| area.left + (2 * k + 1) * area.width / (2 * count);
    let strip = |k| Area {
        left: x(k),
        width: 1,
        ..area
    };
    let columns: Vec<Vec<Ledge>> = (0..count).map(|k| edges::down(picture, strip(k))).collect();
    let mut slants = Vec::new();
    for (k, column) in columns.iter().enumerate() {
        for ledge in edges::strongest(column.clone(), EDGES) {
            let goes_on = |other: usize| {
                columns[other]
                    .iter()
                    .any(|it| (it.row - ledge.row).abs() < 0.5)
            };
            let is_level = goes_on(k.saturating_sub(5)) || goes_on((k + 5).min(count - 1));
            slants.push(Slant {
                x: x(k),
                top: ledge.row,
                bottom: ledge.row,
                weight: ledge.strength * if is_level { 0.15 } else { 1.0 },
            });
        }
    }
    slants
}

/// The row about which most of `slants` mirror each other, and those pairs.
pub(super) fn horizon(slants: &[Slant], area: Area) -> (f64, Vec<Slant>) {
    let mut pairs = Vec::new();
    for column in slants.chunk_by(|a, b| a.x == b.x) {
        for (a, b) in column
            .iter()
            .flat_map(|a| column.iter().map(move |b| (a, b)))
        {
            if a.top < b.top {
                let weight = (a.weight * b.weight).powi(2);
                pairs.push(Slant {
                    x: a.x,
                    top: a.top,
                    bottom: b.top,
                    weight,
                });
            }
        }
    }
    let mut votes = vec![0.0; 2 * area.bottom() + 1];
    for pair in &pairs {
        votes[(pair.top + pair.bottom).round() as usize] += pair.weight;
    }
    // Textures vote for all rows alike, so a row counts by how far it stands out.
    let mean = |at: usize, reach: usize| {
        let around = &votes[at.saturating_sub(reach)..(at + reach + 1).min(votes.len())];
        around.iter().sum::<f64>() / (2 * reach + 1) as f64
    };
    let lead = |at: usize| mean(at, 1) - mean(at, 12);
    let twice = (0..votes.len())
        .max_by(|&a, &b| lead(a).total_cmp(&lead(b)))
        .unwrap_or(0) as f64;
    pairs.retain(|pair| (pair.top + pair.bottom - twice).abs() < 2.0);
    let total: f64 = pairs.iter().map(|pair| pair.weight).sum();
    let sum: f64 = pairs
        .iter()
        .map(|pair| pair.weight * (pair.top + pair.bottom))
        .sum();
    (sum / total.max(f64::MIN_POSITIVE) / 2.0, pairs)
}

/// A line across the picture, with a running count of the pixels along it that look like a border.
struct Border {
    at: usize,
    counts: Vec<f32>,
}

impl Border {
    fn share(&self, from: usize, to: usize) -> f64 {
        f64::from(self.counts[to] - self.counts[from]) / (to - from) as f64
    }
}

/// The longest lines between the two `ends`, and those ends, in order. Each runs `along` so far.
fn borders(
    ends: (usize, usize),
    along: (usize, usize),
    changes: impl Fn(usize, usize) -> bool,
) -> Vec<Border> {
    // In a texture the colour changes everywhere. A border is plain on one side at least.
    let is_plain = |at: usize, k: usize| at <= ends.0 || at >= ends.1 || !changes(at, k);
    let differs = |at: usize, k: usize| {
        changes(at, k)
            && ((2..5).all(|gap| is_plain(at.saturating_sub(gap), k))
                || (2..5).all(|gap| is_plain(at + gap, k)))
    };
    let stride = (along.1 - along.0).div_ceil(150);
    let length = |at: usize| {
        (along.0..along.1)
            .step_by(stride)
            .filter(|&k| differs(at, k))
            .count()
    };
    let mut lines: Vec<(usize, usize)> = (ends.0 + 1..ends.1).map(|at| (at, length(at))).collect();
    lines.sort_by_key(|&(_, length)| std::cmp::Reverse(length));
    // A map and a view side by side often have nothing between them but the middle.
    let is_wide = 10 * (ends.1 - ends.0) >= 19 * (along.1 - along.0);
    let middle = if is_wide {
        (ends.0 + ends.1) / 2
    } else {
        ends.0
    };
    let mut places: Vec<usize> = lines.iter().take(BORDERS).map(|&(at, _)| at).collect();
    places.extend([ends.0, middle, ends.1]);
    places.sort_unstable();
    places.dedup();
    let border = |at: usize| {
        let mut counts = vec![0.0; along.0 + 1];
        for k in along.0..along.1 {
            let is_border = at == ends.0 || at == ends.1 || differs(at, k);
            let least = if at == middle { 0.8 } else { 0.0 };
            counts.push(counts[k] + if is_border { 1.0 } else { least });
        }
        Border { at, counts }
    };
    places.into_iter().map(border).collect()
}

/// The pairs of `borders` that are far enough apart to have a view between them.
fn spans(borders: &[Border], least: usize) -> impl Iterator<Item = (&Border, &Border)> {
    let all = borders
        .iter()
        .flat_map(move |a| borders.iter().map(move |b| (a, b)));
    all.filter(move |(a, b)| a.at + least.max(SMALLEST) <= b.at)
}

/// The likeliest frames round `slants`, the best first. No two have the same sides.
pub(super) fn around(
    picture: &Picture,
    area: Area,
    slants: &[Slant],
    horizon: Option<f64>,
) -> Vec<Area> {
    let (xs, ys) = ((area.left, area.right()), (area.top, area.bottom()));
    let differ = |a: glam::Vec3, b| a.distance_squared(b) > BORDER_CONTRAST * BORDER_CONTRAST;
    let uprights = borders(xs, ys, |x, y| {
        differ(color(picture, x - 1, y), color(picture, x, y))
    });
    let levels = borders(ys, xs, |y, x| {
        differ(color(picture, x, y - 1), color(picture, x, y))
    });
    let total = slants
        .iter()
        .map(|slant| slant.weight)
        .sum::<f64>()
        .max(f64::MIN_POSITIVE);

    let mut rated = Vec::new();
    let mut windows = Vec::new();
    for (top, bottom) in spans(&levels, area.height / 6) {
        // The weight of the slants between these two rows, from the left up to each column.
        let mut held = vec![0.0; area.right() + 1];
        for slant in slants {
            if slant.top > top.at as f64 + 1.0 && slant.bottom < bottom.at as f64 - 1.0 {
                held[slant.x + 1] += slant.weight / total;
            }
        }
        for x in 1..held.len() {
            held[x] += held[x - 1];
        }
        for (left, right) in spans(&uprights, area.width / 6) {
            let (width, height) = (right.at - left.at, bottom.at - top.at);
            let sides = [left, right].map(|side| side.share(top.at, bottom.at));
            let ends = [top, bottom].map(|end| end.share(left.at, right.at));
            let weakest = sides.into_iter().chain(ends).fold(1.0, f64::min);
            let middle = (top.at + bottom.at) as f64 / 2.0;
            let off_centre = horizon.map_or(0.0, |row| (row - middle).abs() / height as f64);
            let size = width as f64 / area.width as f64 + 0.2 * height as f64 / area.height as f64;
            let share = held[right.at] - held[left.at];
            let rating = 2.0 * share + 0.6 * weakest - 0.7 * size - off_centre;
            if off_centre < 0.4 && weakest >= 0.5 && share >= 0.7 {
                let frame = Area {
                    left: left.at,
                    top: top.at,
                    width,
                    height,
                };
                rated.push((rating, frame));
                if weakest > 0.85 {
                    windows.push(frame);
                }
            }
        }
    }
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut frames: Vec<Area> = Vec::new();
    let best = rated.first().map_or(0.0, |(rating, _)| *rating);
    for (rating, frame) in rated {
        let has_room = frames.len() < MOST_FRAMES && rating > best - 0.4;
        let is_new = !frames.iter().any(|&other| are_alike(frame, other));
        if is_new && (has_room || frame.width == area.width) {
            frames.push(frame);
        }
    }
    // The window that holds the best frame may have a map and a view side by side.
    if let Some(&best) = frames.first() {
        windows.retain(|it| it.top.abs_diff(best.top) + it.bottom().abs_diff(best.bottom()) < 6);
        let window = windows
            .into_iter()
            .max_by_key(|it| it.width)
            .unwrap_or(best);
        let middle = best.left + best.width / 2;
        for half in usual(window).into_iter().skip(1) {
            let is_new = !frames.iter().any(|&other| are_alike(half, other));
            if is_new && (half.left..half.right()).contains(&middle) {
                frames.insert(1, half);
            }
        }
    }
    frames
}

pub(super) fn are_alike(a: Area, b: Area) -> bool {
    a.left.abs_diff(b.left) + a.right().abs_diff(b.right()) < a.width / 25
}

/// All of `area`, and if it is wide, its halves: a map and a view side by side often have
/// nothing between them.
pub(super) fn usual(area: Area) -> Vec<Area> {
    let width = area.width / 2;
    let mut frames = vec![area];
    if 10 * width >= 9 * area.height {
        frames.extend([area.left, area.left + width].map(|left| Area {
            left,
            width,
            ..area
        }));
    }
    frames
}

/// Whether `view` is as wide as the picture, or has a screen's shape and a border on both sides.
pub(super) fn is_whole(picture: &Picture, view: Area, horizon: f64) -> bool {
    let has_a_wall = |left: usize| {
        let strip = Area {
            left,
            width: 1,
            ..view
        };
        let ledges = edges::down(picture, strip);
        let mirror = |a: &Ledge, b: &Ledge| (a.row + b.row - 2.0 * horizon).abs() < 2.0;
        ledges
            .iter()
            .any(|a| ledges.iter().any(|b| a.row < b.row && mirror(a, b)))
    };
    let beside = [
        view.left.checked_sub(4),
        Some(view.right() + 3).filter(|&x| x < picture.width),
    ];
    match beside {
        [None, None] => true,
        [Some(left), Some(right)] => {
            5 * view.width >= 6 * view.height && !has_a_wall(left) && !has_a_wall(right)
        }
        // A wall that fills the view's height looks like a border.
        _ => false,
    }
}
