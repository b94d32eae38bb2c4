//! Traces the likeliest outline through a picture's edges, with no map in mind.
//!
//! It is the path from left to right with the most support, less a cost for each change of height.
//! That is found by dynamic programming: the best path to each height of a column follows from
//! the best paths to the column before. It seeds the search, and shows what a theory leaves out.

use crate::mistakes::check::evidence::{Evidence, Sliver, nearness};

/// What a jump of any size costs, in columns of full support. A wall's end is worth one.
const JUMP: f64 = 1.2;
/// With fewer edges than this in a column, on average, few can mislead, and a jump costs less.
const CLUTTERED: f64 = 8.0;
/// What it costs to move by the whole height of the view, a little at a time.
const SLOPE: f64 = 12.0;
/// With less support than this, a column shows nothing.
const LEAST_SUPPORT: f64 = 0.12;

/// Fills in each column's `traced`.
pub(super) fn trace(evidence: &mut Evidence) {
    let tolerance = evidence.precision.fixed;
    let tallest = evidence.room[0].max(evidence.room[1]);
    // The last of the heights is too tall for the view.
    let count = (tallest / tolerance) as usize + 2;
    let step_cost = SLOPE / count as f64;
    let edges = evidence
        .slivers
        .iter()
        .flat_map(|it| &it.clues)
        .flatten()
        .count();
    let clutter = edges as f64 / evidence.slivers.len() as f64 / CLUTTERED;
    let jump_cost = JUMP * clutter.min(1.0);

    let mut totals = vec![0.0; count];
    let mut came_from: Vec<Vec<usize>> = Vec::new();
    for sliver in &evidence.slivers {
        let best = highest(&totals);
        let mut from: Vec<usize> = (0..count).collect();
        let pairs = (1..count).map(|k| (k - 1, k));
        for (beside, k) in pairs
            .clone()
            .chain(pairs.rev().map(|(low, high)| (high, low)))
        {
            if totals[beside] - step_cost > totals[k] {
                (totals[k], from[k]) = (totals[beside] - step_cost, from[beside]);
            }
        }
        let jumped = totals[best] - jump_cost;
        for k in 0..count {
            if jumped > totals[k] {
                (totals[k], from[k]) = (jumped, best);
            }
            totals[k] += evidence.support(sliver, k as f64 * tolerance, tolerance);
        }
        came_from.push(from);
    }

    let mut k = highest(&totals);
    for (column, from) in came_from.iter().enumerate().rev() {
        let sliver = &evidence.slivers[column];
        let height = k as f64 * tolerance;
        let is_seen = evidence.support(sliver, height, tolerance) > LEAST_SUPPORT;
        let exact = if height > tallest {
            f64::INFINITY
        } else {
            sharpened(sliver, height, tolerance)
        };
        evidence.slivers[column].traced = is_seen.then_some(exact);
        k = from[k];
    }
}

fn highest(totals: &[f64]) -> usize {
    let best = totals.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1));
    best.map_or(0, |(k, _)| k)
}

/// The mean of the clues that are near `height`.
fn sharpened(sliver: &Sliver, height: f64, tolerance: f64) -> f64 {
    let (mut sum, mut total) = (0.0, f64::MIN_POSITIVE);
    for clue in sliver.clues.iter().flatten() {
        let weight = clue.strength * nearness(clue.height - height, 2.0 * tolerance).powi(3);
        sum += weight * clue.height;
        total += weight;
    }
    sum / total
}
