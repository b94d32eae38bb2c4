//! What is known of each column of the other program's view, and how exactly.

use super::{Area, Quantity};

/// In pixels: taller than any view.
pub(super) const TALLEST: f64 = 1e6;

/// How tall the wall in one column is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Seen {
    Exactly(f64),
    /// It fills the view.
    AtLeast(f64),
    /// Its top gives one height and its foot another, so something may be in front of it.
    Either(f64, f64),
    /// There is only sky and floor.
    Nothing,
    Unknown,
}

impl Seen {
    pub fn exact(self) -> Option<f64> {
        match self {
            Self::Exactly(height) => Some(height),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Evidence {
    pub quantity: Quantity,
    /// One for each ray, from left to right.
    pub columns: Vec<Seen>,
    pub precision: Precision,
    pub view: Area,
    pub horizon: f64,
    /// The column of the table that was read.
    pub source: Option<String>,
    /// For lengths: the height that a length of 1 was given.
    pub height_of_one: f64,
}

/// How far right numbers may be off, by rounding alone.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Precision {
    /// The tolerance of a height `h` is `fixed + relative · h + squared · h²`. The last term is
    /// what a rounded length does to the height that follows from it.
    pub fixed: f64,
    pub relative: f64,
    pub squared: f64,
    /// All heights may be off by this much in the same direction.
    pub bias: f64,
    /// A height may belong this many columns to either side.
    pub sideways: f64,
    /// Within this many columns of a wall's end, heights are not to be trusted.
    pub blur: f64,
    /// Walls lower than this may have faded into the background.
    pub faded_below: f64,
    /// Whether compression has left specks, which make a few columns wrong.
    pub is_speckled: bool,
    /// Whether a thin gap in a wall could also be a line of its texture.
    pub gaps_may_be_paint: bool,
}

impl Precision {
    pub fn tolerance(&self, height: f64) -> f64 {
        self.fixed + self.relative * height + self.squared * height * height
    }
}

impl Evidence {
    /// The columns whose height is known exactly, with that height.
    pub fn exact(&self) -> Vec<(usize, f64)> {
        let numbered = self.columns.iter().enumerate();
        numbered
            .filter_map(|(i, seen)| Some((i, seen.exact()?)))
            .collect()
    }

    /// About `count` columns, evenly spread, that say something definite.
    pub fn sample(&self, count: usize) -> Vec<usize> {
        let is_definite =
            |&i: &usize| matches!(self.columns[i], Seen::Exactly(_) | Seen::AtLeast(_));
        let all: Vec<usize> = (0..self.columns.len()).filter(is_definite).collect();
        let count = count.min(all.len());
        (0..count)
            .map(|k| all[(2 * k + 1) * all.len() / (2 * count)])
            .collect()
    }

    /// Whether the outline is one straight line. Some field of view fits that to any flat wall.
    pub fn is_straight(&self) -> bool {
        let exact = self.exact();
        let points: Vec<_> = exact.iter().map(|&(i, h)| (i as f64, h)).collect();
        let (slope, start) = line_through(&points);
        let is_off = |&&(x, h): &&(f64, f64)| {
            (start + slope * x - h).abs() > 1.5 * self.precision.tolerance(h)
        };
        points.iter().filter(is_off).count() * 25 <= points.len()
    }
}

/// The middle one of `values`, which it reorders.
pub(super) fn median(values: &mut [f64]) -> Option<f64> {
    if values.is_empty() {
        return None;
    }
    Some(
        *values
            .select_nth_unstable_by(values.len() / 2, f64::total_cmp)
            .1,
    )
}

/// The slope of the least-squares line through `points`, and its height at x = 0.
pub(super) fn line_through(points: &[(f64, f64)]) -> (f64, f64) {
    let count = points.len().max(1) as f64;
    let mean_x = points.iter().map(|point| point.0).sum::<f64>() / count;
    let mean_y = points.iter().map(|point| point.1).sum::<f64>() / count;
    let mut spread = 0.0;
    let mut together = 0.0;
    for &(x, y) in points {
        spread += (x - mean_x) * (x - mean_x);
        together += (x - mean_x) * (y - mean_y);
    }
    let slope = if spread > 1e-12 {
        together / spread
    } else {
        0.0
    };
    (slope, mean_y - slope * mean_x)
}
