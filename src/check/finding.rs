//! What a check finds.

use super::{Conventions, Doubt};
use crate::geometry::{Angle, DVec2};
use crate::mistakes::{Fault, Faults};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Faulty(Faults),
    /// From this pose each of the `candidates` looks alike. From `stand` they do not.
    /// There are none for a flat wall that does not fit the pose.
    Ambiguous {
        candidates: Vec<Faults>,
        stand: Option<Spot>,
    },
    Unexplained,
}

/// A place to stand, and a way to face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub eye: DVec2,
    pub heading: Angle,
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

/// What was checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The outline in a picture.
    Outline,
    Heights,
    Depths,
    /// Distances along the rays, or depths: programs use the word for both.
    Lengths,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub verdict: Verdict,
    /// What to make sure of before the program is changed.
    pub doubt: Option<Doubt>,
    pub conventions: Conventions,
    /// The columns, counted from 0, that differ from the right view.
    pub differs: Vec<RangeInclusive<usize>>,
    /// Where the view is in the picture. For a table, the size of a view that would show it.
    pub view: Area,
    /// The row of the horizon, counted from the view's top.
    pub horizon: f64,
    /// For each column, the wall's height in pixels: as it was seen, and as it should be.
    pub theirs: Vec<Option<f64>>,
    pub right: Vec<f64>,
}

impl Finding {
    /// Whether it read distances along the rays, which come before the cosine and cannot show it.
    pub fn leaves_the_cosine_unchecked(&self) -> bool {
        self.verdict.has_an_explanation() && self.conventions.habits.has(Fault::NoCosine)
    }
}

impl Verdict {
    /// Whether some theory fits, so that the conventions mean something.
    pub fn has_an_explanation(&self) -> bool {
        match self {
            Self::Right | Self::Faulty(_) => true,
            Self::Ambiguous { candidates, .. } => !candidates.is_empty(),
            Self::Unexplained => false,
        }
    }
    pub fn name(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Faulty(_) => "faulty",
            Self::Ambiguous { .. } => "ambiguous",
            Self::Unexplained => "unexplained",
        }
    }

    /// The faults that are certain.
    pub fn faults(&self) -> Faults {
        match self {
            Self::Faulty(faults) => *faults,
            _ => Faults::NONE,
        }
    }
}
