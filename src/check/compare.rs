//! Holds one theory against every column.

use super::evidence::{Evidence, Seen};
use super::theory::Theory;
use super::{Quantity, Setup};
use crate::formulas::Lens;
use crate::mistakes::Fault;

/// A height that is off by more than this many tolerances is plainly wrong.
const PLAINLY: f64 = 2.5;
/// A leak is within this many cells of a corner of the grid.
const NEAR_A_CORNER: f64 = 0.12;
/// A crosshair reaches at most this share of the view from its middle.
const CROSSHAIR: f64 = 0.06;
/// Compression spoils up to this share of the columns of a right picture.
const SPECKS: f64 = 0.004;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Match {
    Fits,
    /// Something may be in front of the wall, or it is too dark to see.
    Hidden,
    Near,
    /// Wrong, in the way that `corner-leak` is.
    Leaks,
    Wrong,
}

#[derive(Clone, Debug)]
pub(super) struct Comparison {
    pub theory: Theory,
    pub columns: Vec<Match>,
    wall_height: f64,
}

impl Comparison {
    pub fn new(setup: &Setup, evidence: &Evidence, theory: Theory) -> Self {
        let judge = Judge {
            setup,
            evidence,
            theory,
            lens: theory.lens(),
        };
        let columns = (0..evidence.columns.len()).map(|i| judge.column(i));
        Self {
            theory,
            columns: columns.collect(),
            wall_height: setup.wall_height,
        }
    }

    /// Whether no column is wrong, apart from what compression spoils.
    pub fn is_spotless(&self, evidence: &Evidence) -> bool {
        let specks = if evidence.precision.is_speckled {
            SPECKS
        } else {
            0.0
        };
        let has_leaks = self.theory.faults.has(Fault::CornerLeak);
        let has_a_hole = self
            .columns
            .iter()
            .zip(&evidence.columns)
            .any(|pair| pair == (&Match::Wrong, &Seen::Nothing));
        !has_a_hole
            && self.share(Match::Wrong) <= specks
            && (has_leaks || self.share(Match::Leaks) == 0.0)
    }

    pub fn share(&self, kind: Match) -> f64 {
        let count = self.columns.iter().filter(|&&other| other == kind).count();
        count as f64 / self.columns.len() as f64
    }

    /// Whether all but a few columns are as the theory says.
    pub fn explains(&self, evidence: &Evidence) -> bool {
        let most_near = if evidence.precision.is_speckled {
            0.1
        } else {
            0.04
        };
        // The more faults, the more can be made to fit by chance, so the better it has to fit.
        let (most_loss, most_wrong) = match self.theory.faults.count() {
            0 => (1.0, 0.02),
            1 => (0.45, 0.015),
            _ => (0.3, 0.01),
        };
        let stray_leaks = if self.has_cracks(evidence) {
            0.0
        } else {
            self.share(Match::Leaks)
        };
        let is_flawless = self.share(Match::Near) + self.share(Match::Wrong) < 0.01;
        let most_loss = most_loss + if is_flawless { 0.2 } else { 0.0 };
        self.theory.loss < most_loss + 3.0 * self.share(Match::Leaks)
            && self.is_plausible(evidence)
            && self.share(Match::Fits) >= 0.45
            && self.share(Match::Near) <= most_near
            && self.share(Match::Wrong) + stray_leaks <= most_wrong
            && self.share(Match::Leaks) <= 0.2
    }

    /// Whether its leaks are too many to be stray columns, and one has the same wall on both sides.
    /// At a wall's end, a leak looks just like a slightly wrong fit.
    pub fn has_cracks(&self, evidence: &Evidence) -> bool {
        let margin = evidence.precision.blur as usize + 1;
        let height = |column: Option<usize>| evidence.columns.get(column?)?.exact();
        let mut first: usize = 0;
        let mut has_a_crack = false;
        for run in self.columns.chunk_by(|a, b| a == b) {
            if run[0] == Match::Leaks
                && let Some(left) = height(first.checked_sub(margin))
                && let Some(right) = height(Some(first + run.len() - 1 + margin))
            {
                has_a_crack |= (left - right).abs() < 0.15 * left;
            }
            first += run.len();
        }
        // Two faults and a leak, or a staircase and a leak, would fit too much.
        let is_loose = self.theory.faults.without(Fault::CornerLeak).count() > 1
            || self.theory.does(Fault::WholeDistance);
        has_a_crack && !is_loose && self.share(Match::Leaks) > 3.0 * self.share(Match::Wrong)
    }

    /// Whether it is so close that rounding may be all that is amiss.
    pub fn nearly_explains(&self) -> bool {
        self.theory.loss < 0.45
            && self.share(Match::Wrong) <= SPECKS
            && self.share(Match::Leaks) == 0.0
    }

    /// Whether anybody would choose such a field of view, and such a scale.
    fn is_plausible(&self, evidence: &Evidence) -> bool {
        let Theory { fov_deg, scale, .. } = self.theory;
        let has_a_scale =
            evidence.quantity == Quantity::Outline && !self.theory.does(Fault::LinearHeight);
        let views_tall = scale / self.wall_height / evidence.view.height as f64;
        self.theory.faults.is_empty()
            || fov_deg > 35.0 && (!has_a_scale || (0.2..4.0).contains(&views_tall))
    }
}

struct Judge<'a> {
    setup: &'a Setup,
    evidence: &'a Evidence,
    theory: Theory,
    lens: Lens,
}

impl Judge<'_> {
    fn depth(&self, column: f64) -> f64 {
        let count = self.evidence.columns.len();
        self.theory.depth(self.setup, &self.lens, column, count)
    }

    /// The lowest and the tallest wall within `reach` columns of `column`.
    fn heights(&self, column: usize, reach: f64) -> [f64; 2] {
        let mut range = [self.theory.height(self.depth(column as f64)); 2];
        if reach > 0.0 {
            for shift in [-reach, reach] {
                let height = self.theory.height(self.depth(column as f64 + shift));
                range = [range[0].min(height), range[1].max(height)];
            }
        }
        range
    }

    fn column(&self, column: usize) -> Match {
        let precision = self.evidence.precision;
        if self.against(column, self.heights(column, 0.0)) == Match::Fits {
            return Match::Fits;
        }
        let close = self.against(column, self.heights(column, precision.sideways));
        if close != Match::Wrong {
            return close;
        }
        let around = self.heights(column, precision.blur);
        let is_at_an_end = precision.is_speckled && around[0] < 0.9 * around[1];
        if is_at_an_end || self.against(column, around) != Match::Wrong {
            Match::Near
        } else if self.is_crosshair(column, around[1]) {
            Match::Hidden
        } else if self.leaks(column, around[0]) {
            Match::Leaks
        } else {
            Match::Wrong
        }
    }

    /// Whether walls of about the height `wall` are plainly seen just to both sides of `column`.
    fn is_a_crack(&self, column: usize, wall: f64) -> bool {
        let columns = &self.evidence.columns;
        let reach = 2 + columns.len() / 100;
        let has_wall = |part: &[Seen]| {
            part.iter()
                .filter_map(|seen| seen.exact())
                .any(|height| (height - wall).abs() < 0.1 * wall)
        };
        has_wall(&columns[column.saturating_sub(reach)..column])
            && has_wall(&columns[column..columns.len().min(column + reach)])
    }

    fn against(&self, column: usize, [low, high]: [f64; 2]) -> Match {
        let seen = self.evidence.columns[column];
        let may_be_faded = seen == Seen::Nothing && !self.is_a_crack(column, low);
        let precision = self.evidence.precision;
        let too_low = |height: f64| (low - height) / precision.tolerance(height);
        let too_tall = |height: f64| (height - high) / precision.tolerance(height);
        let miss = |height: f64| too_low(height).max(too_tall(height));
        let miss = match seen {
            Seen::Exactly(height) => miss(height),
            Seen::AtLeast(height) => too_tall(height),
            Seen::Either(a, b) if miss(a).min(miss(b)) <= 1.0 => 0.0,
            Seen::Either(..) if low < precision.faded_below => return Match::Hidden,
            // What stands in front can make a wall look taller, but it cannot show the sky.
            Seen::Either(a, b) if too_low(a.max(b)) <= PLAINLY => return Match::Hidden,
            Seen::Either(a, b) => too_low(a.max(b)),
            Seen::Nothing if may_be_faded && low > 0.0 && low < precision.faded_below => {
                return Match::Hidden;
            }
            Seen::Nothing => too_low(0.0),
            Seen::Unknown => return Match::Hidden,
        };
        if miss <= 1.0 {
            Match::Fits
        } else if miss <= PLAINLY {
            Match::Near
        } else {
            Match::Wrong
        }
    }

    /// A crosshair is centred on the horizon, just as a wall is.
    fn is_crosshair(&self, column: usize, wall: f64) -> bool {
        let view = self.evidence.view;
        let count = self.evidence.columns.len() as f64;
        let aside = ((column as f64 + 0.5) / count - 0.5).abs() * view.width as f64;
        let reach = CROSSHAIR * view.width.max(view.height) as f64;
        let seen = self.evidence.columns[column].exact();
        self.evidence.quantity == Quantity::Outline
            && seen.is_some_and(|height| wall < height && aside.max(height / 2.0) < reach)
    }

    /// Whether a column that should be `wall` tall fails along an axis, or sees through a corner.
    fn leaks(&self, column: usize, wall: f64) -> bool {
        let count = self.evidence.columns.len();
        let ray_at = |shift: f64| {
            self.theory
                .ray(self.setup, &self.lens, column as f64 + shift, count)
                .1
        };
        let seen = self.evidence.columns[column];
        let sees_through = match seen {
            Seen::Exactly(height) => height < 0.93 * wall,
            Seen::Nothing => !self.evidence.precision.gaps_may_be_paint,
            _ => false,
        };
        let signs = ray_at(-1.5).direction * ray_at(1.5).direction;
        if signs.min_element() <= 0.0 && !self.theory.does(Fault::Degrees) {
            return sees_through || matches!(seen, Seen::AtLeast(_) | Seen::Nothing);
        }
        let ray = ray_at(0.0);
        let Some(hit) = self.setup.walls.cast(ray) else {
            return false;
        };
        let point = ray.at(hit.distance);
        // A ray that marches cuts corners by itself.
        sees_through
            && !self.theory.does(Fault::Marching)
            && ray.aside(point.round()).abs() < NEAR_A_CORNER
    }
}
