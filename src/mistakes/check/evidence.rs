//! What the other program's view shows, column by column, and how well a height agrees with it.

use crate::textbook::Picture;

/// Where walls are made out in fewer of a picture's columns than this, it gets no verdict.
pub(super) const ENOUGH_SEEN: f64 = 0.6;
/// A wall that is no taller than this, in pixels, has no shape to go by.
pub(super) const SHORTEST: f64 = 4.0;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub fn of(picture: &Picture) -> Self {
        Self {
            left: 0,
            top: 0,
            width: picture.width,
            height: picture.height,
        }
    }

    pub fn right(self) -> usize {
        self.left + self.width
    }

    pub fn bottom(self) -> usize {
        self.top + self.height
    }

    /// The part of this area that `picture` has.
    pub fn within(self, picture: &Picture) -> Self {
        let left = self.left.min(picture.width);
        let top = self.top.min(picture.height);
        Self {
            left,
            top,
            width: self.width.min(picture.width - left),
            height: self.height.min(picture.height - top),
        }
    }
}

/// What was checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The outline in a picture.
    Outline,
    Heights,
    Depths,
    /// Distances along the rays, or depths: programs use the word for both.
    Lengths,
}

impl Measure {
    pub fn is_a_length(self) -> bool {
        matches!(self, Self::Depths | Self::Lengths)
    }
}

/// An edge that may be a wall's top or foot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clue {
    /// How tall the wall would then be, in pixels. It is 0 for a ray that hit nothing.
    pub height: f64,
    /// From 0 to 1.
    pub strength: f64,
}

/// One column of their view.
#[derive(Clone, Debug, Default)]
pub(super) struct Sliver {
    /// From −1 at the view's left edge to +1 at its right.
    pub place: f64,
    /// The clues to the wall's top, and to its foot. A table has one for each.
    pub clues: [Vec<Clue>; 2],
    /// What stands in for a clue's strength where a wall runs out of the view.
    pub overflow: f64,
    /// The likeliest height with no map in mind; infinite if the wall fills the view.
    pub traced: Option<f64>,
}

/// How far a right height may be off by rounding alone.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Precision {
    pub fixed: f64,
    pub relative: f64,
    /// What a rounded length does to the height that follows from it.
    pub squared: f64,
}

impl Precision {
    pub fn at(self, height: f64) -> f64 {
        self.fixed + (self.relative + self.squared * height) * height
    }
}

/// One way to read a picture or a table.
#[derive(Clone, Debug)]
pub(super) struct Evidence {
    pub quantity: Measure,
    pub slivers: Vec<Sliver>,
    pub precision: Precision,
    /// Where the view is in the picture. For a table, the size of a view that would show it.
    pub view: Area,
    /// The row of the picture that walls are centred on, or hang from.
    pub horizon: f64,
    pub hangs: bool,
    /// Whether it seems to be a whole view, with neither side cut off.
    pub is_whole: bool,
    /// The heights above which a wall's top, and its foot, are out of the view.
    pub room: [f64; 2],
    /// How many rays the program casts, as far as can be told.
    pub rays: usize,
    /// For a table, the height in pixels that its number 1 was given.
    pub height_of_one: f64,
    /// The column of the table that was read.
    pub source: Option<String>,
    /// Whether it has numbers below 0, which are read without their sign.
    pub has_negatives: bool,
    /// What was odd about the table, as whole sentences.
    pub remarks: Vec<String>,
}

impl Evidence {
    /// How well a wall of this height lies on the clues of a column, from 0 to 1.
    pub fn support(&self, sliver: &Sliver, height: f64, tolerance: f64) -> f64 {
        let [top, foot] = [0, 1].map(|end| {
            if height > self.room[end] {
                return sliver.overflow;
            }
            let mut best = 0.0_f64;
            for clue in &sliver.clues[end] {
                best = best.max(clue.strength * nearness(clue.height - height, tolerance));
            }
            best
        });
        // Any line may lie at one end. Two that mirror each other count for more than twice that.
        (top + foot + top.min(foot)) / 3.0
    }

    /// The support of a column's traced height, which no map can better by much.
    pub fn certainty(&self, sliver: &Sliver) -> f64 {
        let support = |height: f64| self.support(sliver, height, self.precision.at(height));
        sliver.traced.map_or(0.0, support)
    }

    pub fn mean_certainty(&self) -> f64 {
        let all = self.slivers.iter().map(|sliver| self.certainty(sliver));
        all.sum::<f64>() / self.slivers.len() as f64
    }

    /// The share of the columns in which a wall can be made out.
    pub fn share_seen(&self) -> f64 {
        let seen = self.slivers.iter().filter(|sliver| sliver.traced.is_some());
        seen.count() as f64 / self.slivers.len() as f64
    }

    /// `count` columns, evenly spread.
    pub fn sampled(&self, count: usize) -> Self {
        let all = self.slivers.len();
        let count = if all == 0 { 0 } else { count };
        let pick = |k: usize| self.slivers[(2 * k + 1) * all / (2 * count)].clone();
        Self {
            slivers: (0..count).map(pick).collect(),
            ..self.clone()
        }
    }

    /// The traced heights alone, each taken to be off by the share `blur`. From far off, that
    /// leads a theory the right way, where the many edges of a texture would lead it anywhere.
    pub fn blurred(mut self, blur: f64) -> Self {
        let certainties: Vec<f64> = self.slivers.iter().map(|s| self.certainty(s)).collect();
        for (sliver, strength) in self.slivers.iter_mut().zip(certainties) {
            let Some(height) = sliver.traced else {
                continue;
            };
            let height = height.min(self.room[0].max(self.room[1]));
            let clue = vec![Clue { height, strength }];
            sliver.overflow = if height >= self.room[0].min(self.room[1]) {
                strength
            } else {
                0.0
            };
            sliver.clues = [clue.clone(), clue];
        }
        // An outline that hardly varies must be blurred less, or nothing would be left of it.
        let heights = || self.slivers.iter().filter_map(Sliver::measured);
        let variety = 1.0 - heights().fold(f64::MAX, f64::min) / heights().fold(1.0, f64::max);
        self.precision.relative += blur * (2.0 * variety).clamp(0.0, 1.0);
        self
    }
}

impl Sliver {
    /// The traced height, if it is that of a wall whose end is in view.
    pub fn measured(&self) -> Option<f64> {
        self.traced
            .filter(|&height| height > 0.0 && height.is_finite())
    }
}

/// 1 for no error, a half at the tolerance, and on towards 0.
pub(super) fn nearness(error: f64, tolerance: f64) -> f64 {
    tolerance * tolerance / (tolerance * tolerance + error * error)
}

/// The middle one of `values`, which it reorders.
pub(super) fn median(values: &mut [f64]) -> Option<f64> {
    if values.is_empty() {
        return None;
    }
    let (_, middle, _) = values.select_nth_unstable_by(values.len() / 2, f64::total_cmp);
    Some(*middle)
}

/// The slope, and the height at x = 0, of the least-squares line through `(x, y, weight)`.
pub(super) fn line_through(points: impl Iterator<Item = (f64, f64, f64)>) -> (f64, f64) {
    let [mut total, mut sum_x, mut sum_y, mut sum_xx, mut sum_xy] = [0.0; 5];
    for (x, y, weight) in points {
        total += weight;
        sum_x += weight * x;
        sum_y += weight * y;
        sum_xx += weight * x * x;
        sum_xy += weight * x * y;
    }
    let spread = total * sum_xx - sum_x * sum_x;
    let slope = (total * sum_xy - sum_x * sum_y) / spread.max(f64::MIN_POSITIVE);
    (
        slope,
        (sum_y - slope * sum_x) / total.max(f64::MIN_POSITIVE),
    )
}

/// How nearly all of the weighted `values` are one `period` apart, from 0 to 1, and where the
/// first is. Each is put on a wheel that turns once in a period; if they are, they bunch up.
pub(super) fn rhythm(values: &[(f64, f64)], period: f64) -> (f64, f64) {
    let [mut x, mut y, mut total] = [0.0; 3];
    for &(value, weight) in values {
        let (sin, cos) = (std::f64::consts::TAU * value / period).sin_cos();
        x += weight * cos;
        y += weight * sin;
        total += weight;
    }
    let first = y.atan2(x) / std::f64::consts::TAU * period;
    (x.hypot(y) / total.max(f64::MIN_POSITIVE), first)
}
