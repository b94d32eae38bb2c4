//! What may be amiss with the question, and not with the program: its map, place or heading.

use super::slips::Slip;
use crate::geometry::{Angle, Bounds};
use crate::mistakes::Faults;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    NoMap,
    /// None was given, and the map has no start.
    NoPlace,
    NoHeading,
    /// The eye is not within these bounds of the map.
    Outside(Bounds),
    InAWall,
    /// With the heading that may have been `meant`, only these `faults` are left.
    Heading {
        slip: Slip,
        meant: Angle,
        faults: Faults,
    },
}

impl Doubt {
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoMap => "no-map",
            Self::NoPlace => "no-place",
            Self::NoHeading => "no-heading",
            Self::Outside(_) => "outside",
            Self::InAWall => "in-a-wall",
            Self::Heading { .. } => "heading",
        }
    }

    pub fn heading_to_try(&self) -> Option<Angle> {
        match self {
            Self::Heading { meant, .. } => Some(*meant),
            _ => None,
        }
    }

    pub(super) fn headline(&self) -> &'static str {
        match self {
            Self::NoMap => "No map was given.",
            Self::NoPlace => "No place to stand was given.",
            Self::NoHeading => "No heading was given.",
            Self::Outside(_) => "The eye is outside the map.",
            Self::InAWall => "The eye is inside a wall.",
            Self::Heading { .. } => "Check the heading first.",
        }
    }

    pub(super) fn advice(&self) -> String {
        match self {
            Self::NoMap => "Name the file that holds your program's map, \
                as in: sightline check level.c --at X,Y --heading DEGREES ..."
                .into(),
            Self::NoPlace => "The map marks no start, so the place was a guess. \
                Add --at X,Y in cells, and --heading in degrees."
                .into(),
            Self::NoHeading => "The map marks no start, so the heading was a guess. \
                Add --heading in degrees."
                .into(),
            Self::Outside(Bounds { min, max }) => format!(
                "The map runs from ({:.0}, {:.0}) to ({:.0}, {:.0}). x and y are in cells: \
                if yours are in pixels, divide them by the size of a cell.",
                min.x, min.y, max.x, max.y
            ),
            Self::InAWall => "x counts columns and y counts rows, both from 0 at the top left. \
                The middle of the second cell in the second row is (1.5, 1.5)."
                .into(),
            Self::Heading {
                slip,
                meant,
                faults,
            } => {
                let outcome = if faults.is_empty() {
                    "Then no mistake shows.".into()
                } else {
                    format!("Then all that shows is: {}.", faults.title())
                };
                format!(
                    "If your angle {}, try the heading {}°. {outcome}",
                    slip.in_words(),
                    meant.degrees()
                )
            }
        }
    }
}
