//! What a check finds.

use super::Conventions;
use crate::geometry::{Angle, DVec2};
use crate::mistakes::Faults;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Faulty(Faults),
    /// From this pose each of the `candidates` looks alike. From `stand` they do not.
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

impl Verdict {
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
