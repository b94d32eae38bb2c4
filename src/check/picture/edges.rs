//! Where the colour jumps down a column, and what that says about bars and the horizon.

use super::{color_at, contrast, some_of};
use crate::textbook::Picture;
use std::ops::Range;

const MOST_COLUMNS: usize = 200;
/// A graded sky changes by less than this from one row to the next.
const LEAST_JUMP: u8 = 10;
/// Compression leaves ripples this many rows from an edge, at up to a third of its strength.
const RIPPLE_ROWS: usize = 7;
/// An edge that this share of the columns have in the same row may end a title or a status bar.
const ALL_ACROSS: f64 = 0.8;
/// A wall's end is among the outermost few edges of its column.
const OUTERMOST: usize = 3;

/// An edge at `y` lies between the rows `y − 1` and `y`.
pub(super) struct Column {
    pub x: usize,
    edges: Vec<usize>,
}

/// Some of a picture's columns.
pub(super) struct Columns {
    pub all: Vec<Column>,
    height: usize,
}

impl Column {
    fn new(picture: &Picture, x: usize) -> Self {
        let mut jumps = vec![0; picture.height];
        for (y, jump) in jumps.iter_mut().enumerate().skip(1) {
            *jump = contrast(color_at(picture, x, y - 1), color_at(picture, x, y));
        }
        let mut edges = Vec::new();
        for y in 1..picture.height - 1 {
            let jump = jumps[y];
            if jump >= LEAST_JUMP && jump > jumps[y - 1] && jump >= jumps[y + 1] {
                let near = y.saturating_sub(RIPPLE_ROWS)..picture.height.min(y + RIPPLE_ROWS + 1);
                if jumps[near].iter().all(|other| other / 3 < jump) {
                    edges.push(y);
                }
            }
        }
        Self { x, edges }
    }

    /// Its edges, less those of the bars that end `rows`.
    pub fn edges_within(&self, rows: &Range<usize>) -> &[usize] {
        let first = self.edges.partition_point(|&y| y <= rows.start + 1);
        let end = self.edges.partition_point(|&y| y + 1 < rows.end);
        &self.edges[first..end.max(first)]
    }
}

impl Columns {
    pub fn new(picture: &Picture, part: Range<usize>) -> Self {
        let all = some_of(part, MOST_COLUMNS).map(|x| Column::new(picture, x));
        Self {
            all: all.collect(),
            height: picture.height,
        }
    }

    /// The rows that the view may have. A flat wall straight ahead looks like a pair of deep bars,
    /// so the second guess allows only thin ones.
    pub fn rows_between_bars(&self) -> Vec<Range<usize>> {
        let mut counts = vec![0; self.height + 1];
        for column in &self.all {
            for &y in &column.edges {
                counts[y] += 1;
            }
        }
        let is_bar = |&y: &usize| f64::from(counts[y]) >= ALL_ACROSS * self.all.len() as f64;
        let mut guesses = Vec::new();
        for (top_share, bottom_share) in [(0.25, 0.42), (0.11, 0.11)] {
            let lowest = (top_share * self.height as f64) as usize;
            let highest = ((1.0 - bottom_share) * self.height as f64) as usize;
            let top = (0..lowest).rev().find(is_bar).unwrap_or(0);
            let bottom = (highest..self.height).find(is_bar).unwrap_or(self.height);
            guesses.push(top..bottom);
        }
        guesses.dedup();
        guesses
    }

    /// Each pair of edges in a column votes for the row halfway between them.
    pub fn horizon(&self, rows: &Range<usize>) -> Option<f64> {
        // Votes are for the sum of the two rows, which is a whole number.
        let mut votes = vec![0.0_f64; 2 * self.height + 2];
        for column in &self.all {
            let edges = column.edges_within(rows);
            let mut sums = Vec::new();
            for (i, &top) in edges.iter().enumerate() {
                let first = if i < OUTERMOST {
                    0
                } else {
                    edges.len().saturating_sub(OUTERMOST)
                };
                for &bottom in &edges[first.max(i + 1)..] {
                    // The outermost edge is the likeliest to be a wall's end.
                    let is_outermost = i == 0 || Some(&bottom) == edges.last();
                    sums.push((top + bottom, !is_outermost));
                }
            }
            sums.sort_unstable();
            sums.dedup_by_key(|(sum, _)| *sum);
            for (sum, is_inner) in sums {
                votes[sum] += if is_inner { 0.4 } else { 1.0 };
            }
        }

        let middle = (rows.start + rows.end) as f64;
        let score = |sum: usize| {
            // In most programs it is the middle of the view.
            let is_central = (sum as f64 - middle).abs() <= 3.0;
            (votes[sum] + 0.5 * (votes[sum - 1] + votes[sum + 1]))
                * if is_central { 1.6 } else { 1.0 }
        };
        let margin = rows.len() / 3;
        let sums = 2 * rows.start + margin + 1..2 * rows.end - margin;
        let best = sums.max_by(|&a, &b| score(a).total_cmp(&score(b)))?;
        let near = votes[best - 1] + votes[best] + votes[best + 1];
        if near < 0.08 * self.all.len() as f64 {
            return None;
        }
        Some((best as f64 + (votes[best + 1] - votes[best - 1]) / near) / 2.0)
    }
}
