//! Tries the headings that may have been meant.
//!
//! A right program whose heading is given to us in radians draws just what a program with the
//! fault `degrees` draws. One whose angles grow anticlockwise looks `mirrored` and `y-up`.

use super::decide::{Inquest, TO_OVERTURN, is_better};
use super::suspects::Suspects;
use super::{Doubt, Finding, Setup, Verdict};
use crate::geometry::Angle;
use crate::mistakes::Fault;
use std::f64::consts::TAU;

/// A way to give a heading other than in degrees, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Anticlockwise,
    Radians,
    AnticlockwiseRadians,
}

impl Slip {
    const ALL: [Self; 3] = [
        Self::Anticlockwise,
        Self::Radians,
        Self::AnticlockwiseRadians,
    ];

    /// From −180° to 180°, with three decimals, so that it can be typed.
    fn meant(self, given: Angle) -> Angle {
        let number = given.degrees();
        let degrees = match self {
            Self::Anticlockwise => -number,
            Self::Radians => number.to_degrees(),
            Self::AnticlockwiseRadians => -number.to_degrees(),
        };
        let degrees = Angle::ZERO.degrees_to(Angle::from_degrees(degrees));
        Angle::from_degrees((degrees * 1000.0).round() / 1000.0)
    }

    /// Radians can grow past a full turn, but then they are hardly ever a whole number.
    fn is_likely(self, given: Angle) -> bool {
        let number = given.degrees();
        self == Self::Anticlockwise || number.abs() <= TAU || number.fract() != 0.0
    }

    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::Anticlockwise => "grows anticlockwise on the map",
            Self::Radians => "is in radians",
            Self::AnticlockwiseRadians => "is in radians and grows anticlockwise on the map",
        }
    }
}

/// The finding of `inquest`, put in doubt if another heading does as well with fewer faults.
/// `retry` holds the same evidence against another setup.
pub(super) fn finding(
    setup: &Setup,
    inquest: &Inquest,
    retry: impl Fn(&Setup, Suspects) -> Option<Inquest>,
) -> Finding {
    let mut finding = inquest.finding();
    // One flat wall fits a great many headings.
    if inquest.evidence().is_straight() {
        return finding;
    }
    let accused = inquest.explanation();
    let blames_degrees = accused.is_some_and(|theory| theory.faults.has(Fault::Degrees));
    let mut to_beat = accused.map_or(Suspects::MOST + 1, |theory| theory.faults.count());

    for slip in Slip::ALL {
        let Some(fewer) = Suspects::usual().fewer_than(to_beat) else {
            break;
        };
        let meant = slip.meant(setup.heading);
        let is_the_same = setup.heading.degrees_to(meant).abs() < 0.01;
        let is_worth_trying = slip.is_likely(setup.heading) || blames_degrees;
        if is_the_same || !is_worth_trying {
            continue;
        }
        let turned = Setup {
            heading: meant,
            ..setup.clone()
        };
        let other = retry(&turned, fewer);
        if let Some(theory) = other.and_then(|other| other.explanation())
            && theory.faults.count() < to_beat
            && !accused.is_some_and(|accused| is_better(&accused, &theory, TO_OVERTURN))
        {
            let faults = theory.faults;
            to_beat = faults.count();
            finding.doubt = Some(Doubt::Heading {
                slip,
                meant,
                faults,
            });
        }
    }

    if let Some(Doubt::Heading { slip, faults, .. }) = finding.doubt
        && slip.is_likely(setup.heading)
    {
        let mut candidates = vec![faults];
        match &finding.verdict {
            Verdict::Faulty(accused) => candidates.push(*accused),
            Verdict::Ambiguous {
                candidates: accused,
                ..
            } => candidates.extend(accused),
            Verdict::Right | Verdict::Unexplained => return finding,
        }
        finding.verdict = Verdict::Ambiguous {
            candidates,
            stand: None,
        };
    }
    finding
}
