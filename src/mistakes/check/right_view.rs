//! Works out the right view, and where theirs differs from it.

use super::compare::contradicted;
use super::evidence::Evidence;
use super::finding::{Difference, Finding, Habit, Verdict};
use super::setup::Setup;
use super::terms::{Agreement, BORNE_OUT};
use super::theory::{Sizing, Theory};
use crate::mistakes::{Fault, Faults};

/// The same program without its faults. Those that move the rays leave it at the stated pose.
pub(super) fn mended(setup: &Setup, theory: &Theory, faults: Faults) -> Theory {
    let found = theory.standpoint();
    let mut right = Theory::new(
        found.eye,
        found.heading.radians(),
        theory.fov,
        setup.claims.excused,
    );
    if !theory.has(Fault::SkewedPlane) {
        right.shift = theory.shift;
        right.axis -= right.squint();
    }
    let moves = [
        Fault::YUp,
        Fault::Transposed,
        Fault::CellCorner,
        Fault::Degrees,
    ];
    if moves.into_iter().any(|fault| faults.has(fault)) {
        right = as_stated(setup, right).unwrap_or(right);
    }
    right
}

/// `theory` with all that was stated, if that is a place on the floor in our own terms.
fn as_stated(setup: &Setup, theory: Theory) -> Option<Theory> {
    let claims = setup.claims;
    Some(Theory {
        eye: claims.position.filter(|&eye| setup.is_floor(eye))?,
        axis: claims.heading.map_or(theory.axis, f64::to_radians),
        fov: claims.fov.map_or(theory.fov, |fov| fov.radians().min(3.0)),
        ..theory
    })
}

pub(super) fn unexplained(setup: &Setup, evidence: &Evidence, nearest: &Theory) -> Finding {
    let mut right = mended(setup, nearest, Faults::NONE);
    if Agreement::new(setup, nearest).worth() < 3.0 * BORNE_OUT {
        right = as_stated(setup, right).unwrap_or(right);
    }
    compared(setup, evidence, &right, &right)
}

/// A finding with no verdict yet, that holds the view against `right`, at the scale of `theory`.
pub(super) fn compared(
    setup: &Setup,
    evidence: &Evidence,
    theory: &Theory,
    right: &Theory,
) -> Finding {
    let mut should = right.predict(setup, evidence);
    if let sizing @ Sizing::Perspective { .. } = theory.predict(setup, evidence).sizing {
        should.sizing = sizing;
    }
    let wrong = contradicted(evidence, &should);
    let ray = |column: usize| {
        ((evidence.slivers[column].place + 1.0) / 2.0 * evidence.rays as f64) as usize
    };
    let runs = wrong.chunk_by(|a, b| a + 1 == *b);
    let own_number = |height: f64| {
        let is_a_wall = height > 0.0 && height.is_finite();
        let number = height / evidence.height_of_one;
        is_a_wall.then(|| {
            if evidence.quantity.is_a_length() {
                1.0 / number
            } else {
                number
            }
        })
    };
    let count = evidence.slivers.len();
    let width = evidence.view.width;
    Finding {
        verdict: Verdict::Unexplained,
        habits: Vec::new(),
        unchecked: Faults::NONE,
        fitted: None,
        doubt: None,
        compared_from: right.standpoint(),
        quantity: evidence.quantity,
        source: evidence.source.clone(),
        remarks: evidence.remarks.clone(),
        rays: evidence.rays,
        share_seen: evidence.share_seen(),
        differs: runs
            .map(|run| ray(run[0])..=ray(run[run.len() - 1]))
            .collect(),
        first_difference: wrong.first().map(|&column| Difference {
            column: ray(column),
            theirs: evidence.slivers[column].traced.and_then(own_number),
            right: own_number(should.height(column)),
        }),
        view: evidence.view,
        horizon: evidence.horizon - evidence.view.top as f64,
        theirs: (0..width)
            .map(|x| evidence.slivers[x * count / width].traced)
            .collect(),
        outline: Vec::new(),
        right: right.across(setup, evidence.view.width, should.sizing),
    }
}

/// What the habit `fault` costs: how far it moves the ends of the walls, in all but a few columns.
pub(super) fn habit(setup: &Setup, evidence: &Evidence, theory: &Theory, fault: Fault) -> Habit {
    let mut without = *theory;
    without.mistakes.faults = theory.mistakes.faults.without(fault);
    let [with, without] = [theory, &without].map(|theory| theory.predict(setup, evidence));
    let count = evidence.slivers.len();
    let mut moves: Vec<f64> = (0..count)
        .map(|k| (with.height(k) - without.height(k)).abs() / 2.0)
        .collect();
    moves.sort_by(f64::total_cmp);
    Habit {
        fault,
        cost_px: moves[count * 4 / 5],
    }
}
