//! Reads a stated pose in the program's own terms: pixels, radians, another zero or sense.
//!
//! The terms are not guessed beforehand. Each theory has a pose, and asks in which terms the stated
//! one would be the same.

use super::evidence::nearness;
use super::setup::{PIXELS_TO_A_CELL, Setup};
use super::theory::Theory;
use crate::formulas::Spacing;
use crate::geometry::{Angle, DVec2, dvec2};
use crate::mistakes::Fault;

/// How far off a stated position (in cells), and a stated angle (in degrees), may well be.
const ROUNDING: (f64, f64) = (0.15, 2.0);
/// Each difference from our terms makes a match worth this much of what it was, since the more
/// terms are tried, the likelier it is that some match by chance.
const DISCOUNT: f64 = 0.85;
/// A claim is borne out if it is worth this much.
pub(super) const BORNE_OUT: f64 = 0.4;
/// Whether an angle is in radians, and whether it grows anticlockwise.
const UNITS_AND_SENSES: [(bool, bool); 4] =
    [(true, true), (true, false), (false, true), (false, false)];

/// How a program counts its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PositionTerms {
    /// 1 if it counts in cells.
    pub pixels_to_a_cell: f64,
    pub is_swapped: bool,
    /// Whether y is counted from the bottom of the map.
    pub is_upside_down: bool,
    /// Whether the rays start at the corner of the stated cell.
    pub is_cornered: bool,
}

/// How a program counts its angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeadingTerms {
    pub is_in_radians: bool,
    pub is_anticlockwise: bool,
    /// Where its angle 0 points, in quarter turns clockwise from +x.
    pub zero: u8,
}

impl PositionTerms {
    pub(super) fn read(self, stated: DVec2, setup: &Setup) -> DVec2 {
        let mut position = stated / self.pixels_to_a_cell;
        if self.is_swapped {
            position = dvec2(position.y, position.x);
        }
        if self.is_upside_down {
            position = upside_down(position, setup);
        }
        if self.is_cornered {
            position = (position / setup.cell).floor() * setup.cell;
        }
        position
    }

    /// With this unit, as stated or with one other difference.
    fn with(pixels_to_a_cell: f64) -> [Self; 4] {
        let plain = Self {
            pixels_to_a_cell,
            is_swapped: false,
            is_upside_down: false,
            is_cornered: false,
        };
        [
            plain,
            Self {
                is_swapped: true,
                ..plain
            },
            Self {
                is_upside_down: true,
                ..plain
            },
            Self {
                is_cornered: true,
                ..plain
            },
        ]
    }
}

fn upside_down(point: DVec2, setup: &Setup) -> DVec2 {
    dvec2(point.x, 2.0 * setup.walls.bounds().center().y - point.y)
}

impl HeadingTerms {
    pub(super) fn read(self, stated: f64) -> Angle {
        let degrees = if self.is_in_radians {
            stated.to_degrees()
        } else {
            stated
        };
        let zero = Angle::from_degrees(90.0 * f64::from(self.zero));
        zero.turned(if self.is_anticlockwise {
            -degrees
        } else {
            degrees
        })
    }
}

/// Every place on the floor that the stated position could mean.
pub(super) fn places(setup: &Setup) -> Vec<DVec2> {
    let Some(stated) = setup.claims.position else {
        return Vec::new();
    };
    let mut places: Vec<DVec2> = Vec::new();
    for unit in [1].into_iter().chain(PIXELS_TO_A_CELL) {
        for terms in PositionTerms::with(unit.into()) {
            // A corner belongs to its cell, so a wall that touches it is still ahead.
            let place = terms.read(stated, setup) + 1e-7;
            let is_new = |other: &DVec2| other.distance(place) > ROUNDING.0 * setup.cell;
            if setup.is_floor(place) && places.iter().all(is_new) {
                places.push(place);
            }
        }
    }
    places
}

/// Every way to face that the stated heading could mean.
pub(super) fn headings(setup: &Setup) -> Vec<Angle> {
    let mut headings = Vec::new();
    for (is_in_radians, is_anticlockwise) in UNITS_AND_SENSES {
        for zero in 0..4 {
            let terms = HeadingTerms {
                is_in_radians,
                is_anticlockwise,
                zero,
            };
            headings.extend(setup.claims.heading.map(|stated| terms.read(stated)));
        }
    }
    headings
}

/// The terms in which the stated pose is nearest to that of a theory, each with how near, from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Agreement {
    pub position: Option<(PositionTerms, f64)>,
    pub heading: Option<(HeadingTerms, f64)>,
    lens: f64,
}

impl Agreement {
    pub fn new(setup: &Setup, theory: &Theory) -> Self {
        let claims = setup.claims;
        let mut lens = 0.0;
        if let Some(fov) = claims.fov {
            lens += nearness(fov.degrees() - theory.fov.to_degrees(), ROUNDING.1);
        }
        if let Some(spacing) = claims.spacing {
            lens += f64::from((spacing == Spacing::Angles) == theory.has(Fault::EvenAngles)) / 2.0;
        }
        Self {
            position: claims
                .position
                .and_then(|at| position(at, theory.eye, setup)),
            heading: claims.heading.and_then(|angle| heading(angle, theory)),
            lens,
        }
    }

    /// Whether a position and a heading were stated, and both are borne out.
    pub fn has_the_pose(&self) -> bool {
        self.position.is_some_and(|(_, near)| near > BORNE_OUT)
            && self.heading.is_some_and(|(_, near)| near > BORNE_OUT)
    }

    /// About 1 for each claim that the theory bears out. A heading counts only in the right place.
    pub fn worth(&self) -> f64 {
        let position = self.position.map(|(_, near)| near);
        let heading = self.heading.map_or(0.0, |(_, near)| near);
        position.unwrap_or(0.0) + position.unwrap_or(0.5) * heading + self.lens / 2.0
    }
}

fn discount(differences: &[bool]) -> f64 {
    DISCOUNT.powi(differences.iter().filter(|&&differs| differs).count() as i32)
}

fn position(stated: DVec2, eye: DVec2, setup: &Setup) -> Option<(PositionTerms, f64)> {
    let (fewest, most) = PIXELS_TO_A_CELL.into_inner();
    let unit = |eye: DVec2| {
        let unit = (stated.length() / eye.length().max(setup.cell)).round();
        unit.clamp(fewest.into(), most.into())
    };
    let units = [1.0, unit(eye), unit(upside_down(eye, setup))];
    let rate = |terms: PositionTerms| {
        let near = nearness(
            terms.read(stated, setup).distance(eye),
            ROUNDING.0 * setup.cell,
        );
        let is_in_pixels = terms.pixels_to_a_cell != 1.0;
        // Starting at a corner is a fault too, and upside down hides one, so those count twice.
        let differences = [
            is_in_pixels,
            terms.is_swapped,
            terms.is_upside_down,
            terms.is_upside_down,
            terms.is_cornered,
            terms.is_cornered,
        ];
        (terms, near * discount(&differences))
    };
    let all = units.into_iter().flat_map(PositionTerms::with);
    all.map(rate).max_by(|a, b| a.1.total_cmp(&b.1))
}

fn heading(stated: f64, theory: &Theory) -> Option<(HeadingTerms, f64)> {
    let found = theory.standpoint().heading;
    let rate = |(is_in_radians, is_anticlockwise)| {
        let mut terms = HeadingTerms {
            is_in_radians,
            is_anticlockwise,
            zero: 0,
        };
        let quarters = terms.read(stated).degrees_to(found) / 90.0;
        terms.zero = quarters.round().rem_euclid(4.0) as u8;
        let near = nearness(terms.read(stated).degrees_to(found), ROUNDING.1);
        let differences = [is_in_radians, is_anticlockwise, terms.zero != 0];
        (terms, near * discount(&differences))
    };
    UNITS_AND_SENSES
        .into_iter()
        .map(rate)
        .max_by(|a, b| a.1.total_cmp(&b.1))
}
