//! A column as a list of pieces, from near to far: what its ray shows of each wall that it crosses.

use super::Leg;
use crate::formulas::Sight;
use crate::geometry::DVec2;

/// After this many pieces, a ray goes straight to the next wall that blocks sight, and ends there.
pub const MAX_PIECES: usize = 256;
/// The same for all the rays of a view together. This many take about 300 MB.
pub(super) const MAX_PIECES_IN_A_VIEW: usize = 2_000_000;

/// A part of a column. Its ends are measured up from the horizon, in the unit of
/// [`Lens::height`](crate::formulas::Lens::height).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub low: f64,
    pub high: f64,
}

impl Extent {
    pub const ALL: Self = Self {
        low: f64::NEG_INFINITY,
        high: f64::INFINITY,
    };

    /// Where two pieces meet, rounding may leave a gap of this share of its height on the screen.
    const ROUNDING: f64 = 1e-9;

    pub fn between(a: f64, b: f64) -> Self {
        Self {
            low: a.min(b),
            high: a.max(b),
        }
    }

    /// What both have in common, if that is anything.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let low = self.low.max(other.low);
        let high = self.high.min(other.high);
        let noise = Self::ROUNDING * low.abs().min(high.abs());
        (high - low > noise).then_some(Self { low, high })
    }
}

/// Which part of a wall a piece is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Side,
    /// It has no colour of its own. The pieces that it reflects come after it.
    Mirror,
    /// The top of a closed shape below the eye, or the underside of one above it.
    Lid {
        /// How high it is above the floor.
        z: f64,
        /// The distance at which it begins. It ends at its [`Sight`].
        from: f64,
    },
}

/// One thing that a column shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub face: Face,
    /// Its `height` is that of this wall, however tall it is.
    pub sight: Sight,
    /// How many mirrors lie between it and the eye.
    pub mirrors: usize,
    /// The direction in which the ray arrives.
    pub arrival: DVec2,
    /// The height on the screen of a length of 1 at its depth.
    pub scale: f64,
    /// Where it would be if nothing were in front of it.
    pub whole: Extent,
    /// From the lowest to the highest point of it that is not hidden.
    pub shown: Extent,
}

impl Piece {
    /// The height on the screen of a wall that is not ahead of the eye: more than any view.
    pub(crate) const FILLS_THE_VIEW: f64 = 1e4;
}

/// A leg of a ray, with the part of the column that looks along it. At a mirror a ray forks: what
/// meets the mirror is turned back, and what passes over it goes straight on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub leg: Leg,
    pub window: Extent,
    /// How many mirrors lie between it and the eye.
    pub mirrors: usize,
    /// From this distance on, the floor that the column shows is the floor under this leg.
    /// `None` if it shows none of that.
    pub floor_from: Option<f64>,
}

impl Stretch {
    /// Where the eye would be if the ray had come straight, with no mirrors.
    pub fn virtual_eye(&self) -> DVec2 {
        self.leg.ray.at(-self.leg.start)
    }

    /// What its mirrors make of `vector`, given that the ray set out along `first`.
    pub fn turned(&self, vector: DVec2, first: DVec2) -> DVec2 {
        if self.mirrors == 0 {
            return vector;
        }
        let now = self.leg.ray.direction;
        now * first.dot(vector) + now.perp() * first.perp_dot(vector) * self.handedness()
    }

    /// Each mirror swaps left and right: −1 behind an odd number of them, and otherwise 1.
    pub fn handedness(&self) -> f64 {
        if self.mirrors.is_multiple_of(2) {
            1.0
        } else {
            -1.0
        }
    }
}

/// The parts of a column that nothing opaque covers yet, from the bottom up.
#[derive(Clone, Debug, Default)]
pub(super) struct Gaps(Vec<Extent>);

impl Gaps {
    pub fn open_all(&mut self) {
        self.0.clear();
        self.0.push(Extent::ALL);
    }

    /// From the lowest to the highest point of `extent` that lies in a gap.
    pub fn showing(&self, extent: Extent) -> Option<Extent> {
        let mut parts = self.0.iter().filter_map(|gap| gap.overlap(extent));
        let lowest = parts.next()?;
        let highest = parts.next_back().unwrap_or(lowest);
        Some(Extent {
            low: lowest.low,
            high: highest.high,
        })
    }

    pub fn within(&self, extent: Extent) -> Self {
        Self(
            self.0
                .iter()
                .filter_map(|gap| gap.overlap(extent))
                .collect(),
        )
    }

    pub fn cover(&mut self, extent: Extent) {
        // From the top down, so that a change leaves the places of the gaps still to come.
        for i in (0..self.0.len()).rev() {
            let gap = self.0[i];
            if gap.overlap(extent).is_none() {
                continue;
            }
            let below = gap.overlap(Extent::between(f64::NEG_INFINITY, extent.low));
            let above = gap.overlap(Extent::between(extent.high, f64::INFINITY));
            match (below, above) {
                (Some(below), Some(above)) => {
                    self.0[i] = below;
                    self.0.insert(i + 1, above);
                }
                (Some(rest), None) | (None, Some(rest)) => self.0[i] = rest,
                (None, None) => {
                    self.0.remove(i);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sill_and_a_lintel_leave_a_window() {
        let mut gaps = Gaps::default();
        gaps.open_all();
        gaps.cover(Extent::between(-4.0, -1.0));
        gaps.cover(Extent::between(2.0, 4.0));
        let far_wall = Extent::between(-3.0, 3.0);
        assert_eq!(gaps.showing(far_wall), Some(Extent::between(-1.0, 2.0)));
        gaps.cover(far_wall);
        assert_eq!(gaps.showing(far_wall), None);
    }
}
