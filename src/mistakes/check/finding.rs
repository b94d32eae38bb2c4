//! What a check finds.

use super::evidence::{Area, Measure};
use super::setup::Standpoint;
use super::terms::{HeadingTerms, PositionTerms};
use crate::geometry::Angle;
use crate::mistakes::{Fault, Faults};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Faulty(Faults),
    /// The `candidates` look alike, and share no fault. There are none if too little is in view.
    /// From `stand`, more can be seen.
    Ambiguous {
        candidates: Vec<Faults>,
        stand: Option<Standpoint>,
    },
    Unexplained,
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

/// What the other program chose, and was free to choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fitted {
    pub pose: Standpoint,
    pub fov: Angle,
    /// The height of a wall at depth 1, or for lengths, how many of its units one of ours is.
    /// `None` with `linear-height`.
    pub scale: Option<f64>,
    /// The length of its steps, if it marches.
    pub step: Option<f64>,
    /// The terms in which the stated position, and the stated heading, are the found ones.
    pub position_terms: Option<PositionTerms>,
    pub heading_terms: Option<HeadingTerms>,
}

/// A shortcut that tutorials teach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub fault: Fault,
    /// How far it moves the ends of walls, in pixels.
    pub cost_px: f64,
}

/// Something that was stated, and that the view does not bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Position,
    Heading,
    Fov,
}

/// A column that is not as it should be. The numbers are in the program's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub column: usize,
    /// `None` where there is no wall, or no end of one in view.
    pub theirs: Option<f64>,
    pub right: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub verdict: Verdict,
    pub habits: Vec<Habit>,
    /// Faults that would look the same from here.
    pub unchecked: Faults,
    /// `None` if nothing explains the view, or if it shows too little to say where it is.
    pub fitted: Option<Fitted>,
    pub doubt: Option<Doubt>,
    /// The pose from which the right view is drawn. With no fit it is the stated one, or the nearest.
    pub compared_from: Standpoint,
    pub quantity: Measure,
    /// The column of the table that was read.
    pub source: Option<String>,
    /// What was odd about the table, as whole sentences.
    pub remarks: Vec<String>,
    pub rays: usize,
    /// The share of the columns in which a wall could be made out.
    pub share_seen: f64,
    /// The columns, counted from 0, that differ from the right view, and the first of them.
    pub differs: Vec<RangeInclusive<usize>>,
    pub first_difference: Option<Difference>,
    /// Where the view is in the picture. For a table, the size of a view that would show it.
    pub view: Area,
    /// The row that walls are centred on or hang from, counted from the view's top.
    pub horizon: f64,
    /// For each pixel column of the view, the wall's height: as it was seen, as the fit has it, and
    /// as it should be. With no fit, the second is empty.
    pub theirs: Vec<Option<f64>>,
    pub outline: Vec<f64>,
    pub right: Vec<f64>,
}
