//! Reads one frame: for each column, the edges that may be a wall's top and foot.

use super::edges::{self, Ledge, color};
use super::{frames, trace};
use crate::mistakes::check::evidence::{
    Area, Clue, Evidence, Measure, Precision, SHORTEST, Sliver, rhythm,
};
use crate::textbook::Picture;
use std::ops::RangeInclusive;

/// At most so many columns of a view are read, and so many edges on each side of the horizon.
const COLUMNS: usize = 200;
const EDGES: usize = 8;

/// The walls in `view`, centred on the row `horizon` or hanging from it.
pub(super) fn read(picture: &Picture, view: Area, horizon: f64, hangs: bool) -> Evidence {
    let (above, below) = (horizon - view.top as f64, view.bottom() as f64 - horizon);
    let (strips, rays) = strips(picture, view);
    let columns: Vec<_> = strips
        .iter()
        .map(|&strip| edges::down(picture, strip))
        .collect();
    let pixel = pixel_height(&columns, view);
    let mut evidence = Evidence {
        quantity: Measure::Outline,
        slivers: Vec::new(),
        // A wall's top and its foot are each rounded to a pixel.
        precision: Precision {
            fixed: 1.6 * pixel,
            relative: 0.003,
            squared: 0.0,
        },
        view,
        horizon,
        hangs,
        is_whole: !hangs && frames::is_whole(picture, view, horizon),
        // No edge is found in the last few rows.
        room: if hangs {
            [below - 3.0; 2]
        } else {
            [2.0 * above - 6.0, 2.0 * below - 6.0]
        },
        rays,
        height_of_one: 1.0,
        source: None,
        remarks: Vec::new(),
        has_negatives: false,
    };
    for (strip, ledges) in strips.into_iter().zip(columns) {
        let clues = if hangs {
            hanging_clues(&ledges, horizon, above == 0.0)
        } else {
            [-2.0, 2.0].map(|stretch| clues(&ledges, horizon, stretch))
        };
        let strongest = clues
            .iter()
            .flatten()
            .map(|clue| clue.strength)
            .fold(0.0, f64::max);
        let middle = (strip.left - view.left) as f64 + strip.width as f64 / 2.0;
        evidence.slivers.push(Sliver {
            place: 2.0 * middle / view.width as f64 - 1.0,
            clues,
            // The edges of a column may all be those of a texture on a wall that fills it.
            overflow: 0.2 * strongest,
            traced: None,
        });
    }
    trace::trace(&mut evidence);
    evidence
}

/// The edges on one side of the horizon, as heights: `stretch` times their rows below it.
fn clues(ledges: &[Ledge], horizon: f64, stretch: f64) -> Vec<Clue> {
    let height = |ledge: &Ledge| stretch * (ledge.row - horizon);
    let mut side: Vec<Ledge> = ledges
        .iter()
        .copied()
        .filter(|it| height(it) > SHORTEST)
        .collect();
    side.sort_by(|a, b| height(b).total_cmp(&height(a)));
    // An edge with a plain backdrop's edge beyond it is less likely to be the wall's end.
    let mut beyond = 0.0_f64;
    for ledge in &mut side {
        let strength = ledge.strength;
        ledge.strength *= 1.0 - 0.25 * beyond.powi(4);
        beyond = beyond.max(strength);
    }
    let clue = |ledge: Ledge| Clue {
        height: height(&ledge),
        strength: ledge.strength,
    };
    edges::strongest(side, EDGES)
        .into_iter()
        .map(clue)
        .collect()
}

/// The top of a wall that hangs from `row` is there whatever its height, unless that is the border.
fn hanging_clues(ledges: &[Ledge], row: f64, is_the_border: bool) -> [Vec<Clue>; 2] {
    let feet = clues(ledges, row, 1.0);
    let at_the_row = ledges.iter().find(|ledge| (ledge.row - row).abs() < 2.0);
    let top = if is_the_border {
        0.6
    } else {
        at_the_row.map_or(0.0, |ledge| ledge.strength)
    };
    let tops = feet.iter().map(|foot| Clue {
        strength: foot.strength.min(top),
        ..*foot
    });
    [tops.collect(), feet]
}

/// How tall the program's own pixels are. If it was enlarged, its edges come only in some rows.
fn pixel_height(columns: &[Vec<Ledge>], view: Area) -> f64 {
    let strong = columns
        .iter()
        .flat_map(|column| edges::strongest(column.clone(), 2));
    let mut rows: Vec<(f64, f64)> = strong.map(|ledge| (ledge.row.round(), 1.0)).collect();
    rows.sort_by(|a, b| a.0.total_cmp(&b.0));
    rows.dedup();
    let least = edges::rows_to_a_sample(view.height) as f64;
    let enlarged = stairs(&rows, view.height, 100..=view.height / 2);
    enlarged.map_or(least, |(period, _)| period.max(least))
}

/// The longest period in `values` that goes into `length` one of `counts` times, and where it starts.
fn stairs(
    values: &[(f64, f64)],
    length: usize,
    counts: RangeInclusive<usize>,
) -> Option<(f64, f64)> {
    let halves = 2 * counts.start()..=2 * counts.end();
    let periods = halves.map(|twice| 2.0 * length as f64 / twice as f64);
    // A minimap has a rhythm of its own, but only in one half of the view.
    let middle = values.first()?.0.midpoint(values.last()?.0);
    let (before, after) = values.split_at(values.partition_point(|it| it.0 < middle));
    let strength = |period| rhythm(before, period).0.min(rhythm(after, period).0);
    let beats: Vec<_> = periods.map(|period| (period, strength(period))).collect();
    // Stairs also keep time with a half or a third of their width, so the widest is taken.
    let strongest = beats.iter().map(|beat| beat.1).fold(0.0, f64::max);
    let (period, _) = beats.into_iter().find(|beat| beat.1 > 0.85 * strongest)?;
    // A few values fall into some rhythm by chance.
    let by_chance = 2.8 / (values.len() as f64).sqrt();
    (strongest > by_chance.max(0.6)).then(|| (period, rhythm(values, period).1))
}

/// The strips of the view to read, and the number of rays. With few rays, each is a stair several
/// pixels wide whose height is right only for its middle. Then there is a strip for each.
fn strips(picture: &Picture, view: Area) -> (Vec<Area>, usize) {
    let mut changes = Vec::new();
    for x in view.left + 1..view.right() {
        let rows = (view.top..view.bottom()).step_by(edges::rows_to_a_sample(3 * view.height));
        let change: f32 = rows
            .map(|y| color(picture, x - 1, y).distance_squared(color(picture, x, y)))
            .sum();
        if change > 0.0 {
            changes.push(((x - view.left) as f64, f64::from(change).powf(0.25)));
        }
    }
    let width = view.width as f64;
    let stairs = stairs(&changes, view.width, 20..=(view.width / 3).min(2 * COLUMNS));

    let (period, first, rays) = match stairs {
        Some((period, first)) => (period, first, (width / period).round() as usize),
        None => ((width / COLUMNS as f64).max(1.0), 0.0, view.width),
    };
    let mut strips = Vec::new();
    for k in 0..(width / period).round() as usize {
        let [from, to] =
            [k, k + 1].map(|k| (first + k as f64 * period).round().clamp(0.0, width) as usize);
        // Across a wider strip a slanted edge would be smeared.
        let narrow = if stairs.is_some() {
            to - from
        } else {
            (to - from).min(2)
        };
        if narrow > 0 {
            strips.push(Area {
                left: view.left + (from + to - narrow) / 2,
                width: narrow,
                ..view
            });
        }
    }
    (strips, rays)
}
