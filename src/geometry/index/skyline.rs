//! The nearest surface in every direction of one sector, kept exactly as walls are added.
//!
//! A sector lies within 45° of its own x axis. A direction in it is `u = y/x`, and nearness is
//! `w = 1/x`. In those terms a straight wall is a straight line, `w = a + b u`, so two walls cross
//! where two lines do. The skyline is the highest `w` for each `u`, as a sorted list of pieces.

use super::Child;
use crate::geometry::Circle;
use crate::geometry::ray::TIE;
use glam::{DVec2, dvec2};

/// Stands in for an `x` or a `w` of zero or less, where that would be divided by.
pub(super) const TINY: f64 = 1e-200;

/// A wall's shape in a sector's terms.
#[derive(Clone, Copy, Debug)]
pub(super) enum Profile {
    /// `w = a + b u`, which is the line `a x + b y = 1`.
    Line { a: f64, b: f64 },
    /// The side of this circle that faces the eye.
    Arc(Circle),
}

/// A wall, from the direction `from` up to the next piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct SkylinePiece {
    pub from: f64,
    pub profile: Profile,
    /// The sides of the bounds have the highest numbers, so walls win ties with them.
    pub wall: u32,
    /// The leaf and lane that hold the wall; `None` for the bounds.
    pub home: Option<(Child, u8)>,
}

#[derive(Debug)]
pub(super) struct Skyline {
    pub pieces: Vec<SkylinePiece>,
    /// Where the last piece ends.
    pub end: f64,
}

impl Profile {
    #[inline(always)]
    pub fn w(self, u: f64) -> f64 {
        match self {
            Self::Line { a, b } => a + b * u,
            Self::Arc(Circle { center, radius }) => {
                // The point (1, u)/w is on the circle: a quadratic in w. Each root is written in
                // the form that does not cancel.
                let direction = dvec2(1.0, u);
                let ahead = center.dot(direction);
                let side = center.perp_dot(direction);
                let root = (radius * radius * direction.length_squared() - side * side)
                    .max(0.0)
                    .sqrt();
                let power = center.length_squared() - radius * radius;
                if power > 0.0 {
                    (ahead + root) / power
                } else if ahead > 0.0 {
                    direction.length_squared() / (ahead + root)
                } else {
                    (ahead - root) / power
                }
            }
        }
    }

    /// A `w` that the profile does not fall below between two directions.
    #[inline(always)]
    fn floor(self, from: f64, to: f64) -> f64 {
        match self {
            Self::Arc(room) if room.center.length() < room.radius => {
                (room.center.x + room.radius).recip()
            }
            _ => self.w(from).min(self.w(to)),
        }
    }

    /// Directions that include those in which an arc meets or touches the other profile.
    fn meetings(self, other: Self) -> [f64; 3] {
        // Both cases come down to a circle and a line, normal · p = offset.
        let (circle, normal, offset) = match (self, other) {
            (Self::Arc(circle), Self::Line { a, b }) | (Self::Line { a, b }, Self::Arc(circle)) => {
                (circle, dvec2(a, b), 1.0)
            }
            (Self::Arc(one), Self::Arc(two)) => {
                let apart = two.center - one.center;
                let along =
                    (apart.length_squared() + one.radius.powi(2) - two.radius.powi(2)) / 2.0;
                (one, apart, along + apart.dot(one.center))
            }
            (Self::Line { .. }, Self::Line { .. }) => return [f64::NAN; 3],
        };
        let gap = (offset - normal.dot(circle.center)) / normal.length();
        let unit = normal / normal.length();
        let foot = circle.center + unit * gap;
        let half_chord = unit.perp() * (circle.radius.powi(2) - gap * gap).sqrt();
        [foot - half_chord, foot, foot + half_chord].map(|point: DVec2| point.y / point.x)
    }
}

// Numbers, not an enum, so that a comparison gives one without a branch.
const NEARER: i32 = 1;
const TIED: i32 = 0;
const FARTHER: i32 = -1;

impl SkylinePiece {
    /// [`NEARER`] than `other` in direction `u`, [`FARTHER`], or [`TIED`] with it.
    #[inline(always)]
    fn lead(&self, other: &Self, u: f64) -> i32 {
        let mine = self.profile.w(u);
        let theirs = other.profile.w(u);
        let tie = theirs.abs() * TIE;
        i32::from(mine > theirs + tie) - i32::from(mine < theirs - tie)
    }
}

impl Skyline {
    #[inline(always)]
    pub fn start(&self) -> f64 {
        self.pieces[0].from
    }

    #[inline(always)]
    fn end_of(&self, i: usize) -> f64 {
        self.pieces.get(i + 1).map_or(self.end, |next| next.from)
    }

    #[inline(always)]
    fn piece_at(&self, u: f64) -> usize {
        self.pieces[1..].partition_point(|piece| piece.from <= u)
    }

    /// Whether sight gets as far as `x = depth` anywhere between two directions.
    #[inline(always)]
    pub fn reaches(&self, from: f64, to: f64, depth: f64) -> bool {
        let mut from = from.max(self.start());
        let to = to.min(self.end);
        let mut i = self.piece_at(from);
        while from < to {
            let end = self.end_of(i).min(to);
            if self.pieces[i].profile.floor(from, end) * depth <= 1.0 + 1e-9 {
                return true;
            }
            from = end;
            i += 1;
        }
        false
    }

    /// Adds `new`, which runs from its `from` to `to` within the sector, wherever it is nearest.
    #[inline(always)]
    pub fn add(&mut self, new: SkylinePiece, to: f64) {
        let mut from = new.from;
        let mut i = self.piece_at(from);
        while from < to {
            let end = self.end_of(i).min(to);
            let old = &self.pieces[i];
            if let (Profile::Line { a, b }, Profile::Line { a: old_a, b: old_b }) =
                (new.profile, old.profile)
            {
                let crossing = || ((old_a - a) / (b - old_b)).max(from).min(end);
                // The stretch that the new wall wins follows from who leads at each end.
                let (left, right) = match (new.lead(old, from), new.lead(old, end)) {
                    (TIED, TIED) if new.wall < old.wall => (from, end),
                    (NEARER, FARTHER) => (from, crossing()),
                    (FARTHER, NEARER) => (crossing(), end),
                    (NEARER, _) | (_, NEARER) => (from, end),
                    _ => (end, end),
                };
                if left < right {
                    i = self.replace(i, left, right, new);
                }
            } else {
                i = self.add_curved(i, from, end, new);
            }
            from = end;
            while i + 1 < self.pieces.len() && self.pieces[i + 1].from <= from {
                i += 1;
            }
        }
    }

    /// Between two meetings one profile is nearer throughout, so one direction decides for all.
    fn add_curved(&mut self, mut i: usize, mut from: f64, to: f64, new: SkylinePiece) -> usize {
        let old = self.pieces[i];
        let mut cuts = new
            .profile
            .meetings(old.profile)
            .map(|u| if u > from && u < to { u } else { to });
        cuts.sort_by(f64::total_cmp);
        for cut in cuts.into_iter().chain([to]) {
            let lead = new.lead(&old, (from + cut) / 2.0);
            if from < cut && (lead == NEARER || (lead == TIED && new.wall < old.wall)) {
                i = self.replace(self.piece_at(from), from, cut, new);
            }
            from = cut;
        }
        i
    }

    /// Gives `from..to` of piece `i` to `new`, and returns the piece that now holds that stretch.
    #[inline(always)]
    fn replace(&mut self, mut i: usize, from: f64, to: f64, new: SkylinePiece) -> usize {
        let old = self.pieces[i];
        let keeps_left = old.from < from;
        let keeps_right = to < self.end_of(i);
        if !keeps_left && i > 0 && self.pieces[i - 1].wall == new.wall {
            // The piece before is the same wall, and simply grows.
            if keeps_right {
                self.pieces[i].from = to;
            } else {
                self.pieces.remove(i);
            }
            return i - 1;
        }
        let new = SkylinePiece { from, ..new };
        if keeps_left {
            i += 1;
            self.pieces.insert(i, new);
        } else {
            self.pieces[i] = new;
        }
        if keeps_right {
            self.pieces.insert(i + 1, SkylinePiece { from: to, ..old });
        }
        i
    }

    /// Keeps the first half of the pieces, and returns the second as a sector of its own.
    pub fn split(&mut self) -> Self {
        let mut pieces = Vec::with_capacity(self.pieces.capacity());
        pieces.extend(self.pieces.drain(self.pieces.len() / 2..));
        let end = std::mem::replace(&mut self.end, pieces[0].from);
        Self { pieces, end }
    }
}
