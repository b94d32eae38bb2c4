//! Allows for a pose that was rounded before it was typed. A table is exact enough to show that.

use super::decide::{Inquest, TO_OVERTURN, TO_RULE_OUT, is_better};
use super::evidence::Evidence;
use super::refine::Search;
use super::search::{self, NARROWEST, WIDEST};
use super::suspects::Suspects;
use super::theory::Theory;
use super::{Setup, Spot};
use crate::geometry::{Angle, DVec2, dvec2};
use crate::mistakes::Fault;

/// What rounding to a tenth of a cell, and to a whole degree, can take away.
const MOST_SHIFT: f64 = 0.05;
const MOST_TURN_DEG: f64 = 0.5;
/// That changes a height by about this share.
const HEIGHT_CHANGE: f64 = 0.015;
/// With a greater loss than this, even allowing for that change, a theory is not followed up.
const FAR_OFF: f64 = 1.5;
/// So many theories are followed up for each number of faults,
const FOLLOWED: usize = 2;
/// until one has no more loss than whole pixels cause.
const CLOSE: f64 = 0.1;
/// A fitted pose may still put a wall's end off by this share of the view.
const SIDEWAYS: f64 = 0.004;
const MOST_ROUNDS: usize = 40;

/// A theory, and the eye that suits it.
#[derive(Clone, Copy)]
struct Fit {
    eye: DVec2,
    theory: Theory,
}

/// The inquest at the given pose, or at one close by if that needs fewer faults and fits as well.
pub(super) fn inquest(setup: &Setup, evidence: &Evidence, suspects: Suspects) -> Inquest {
    let as_given = Inquest::new(setup, evidence.clone(), suspects);
    // An explanation that leaves some columns wrong is no reason to stop looking.
    let accused = as_given.explanation().filter(|_| as_given.is_spotless());
    let to_beat = accused.map_or(suspects.most + 1, |theory| theory.faults.count());
    let fewer = suspects
        .fewer_than(to_beat)
        .filter(|_| !evidence.is_straight());
    let Some(fit) = fewer.and_then(|fewer| best_fit(setup, evidence, fewer)) else {
        return as_given;
    };

    let mut evidence = evidence.clone();
    let sideways = SIDEWAYS * evidence.columns.len() as f64;
    evidence.precision.sideways += sideways;
    evidence.precision.blur += sideways;
    let spot = Spot {
        eye: fit.eye,
        heading: fit.theory.heading,
    };
    let moved = Inquest::moved_to(spot, setup, evidence, suspects);
    let is_convincing = moved.explanation().is_some_and(|theory| {
        theory.faults == fit.theory.faults
            && !accused.is_some_and(|accused| is_better(&accused, &theory, TO_RULE_OUT))
    });
    if is_convincing && moved.is_spotless() {
        moved
    } else {
        as_given
    }
}

/// Each likely theory gets a pose of its own. One with more faults must then fit much better.
fn best_fit(setup: &Setup, evidence: &Evidence, suspects: Suspects) -> Option<Fit> {
    let mut lenient = evidence.clone();
    lenient.precision.relative += HEIGHT_CHANGE;
    let mut theories = search::rough_fits(setup, &lenient, suspects);
    theories.retain(|theory| theory.loss < FAR_OFF && !theory.does(Fault::Marching));
    theories.sort_by(|a, b| a.loss.total_cmp(&b.loss));

    // The closest with no fault, the closest with one, and the closest with two.
    let mut best: Option<Fit> = None;
    for count in 0..=suspects.most {
        let alike = theories
            .iter()
            .filter(|theory| theory.faults.count() == count);
        let mut fits = Vec::new();
        for &theory in alike.take(FOLLOWED) {
            for offset in [0.0, 0.5] {
                fits.push(with_best_pose(setup, evidence, Theory { offset, ..theory }));
            }
        }
        let closest = fits
            .into_iter()
            .min_by(|a, b| a.theory.loss.total_cmp(&b.theory.loss));
        if let Some(fit) = closest
            && best.is_none_or(|best| is_better(&fit.theory, &best.theory, TO_OVERTURN))
        {
            best = Some(fit);
        }
        if best.is_some_and(|best| best.theory.loss < CLOSE) {
            break;
        }
    }
    best
}

/// Walks downhill in x, y, the heading and the field of view, with ever shorter strides.
fn with_best_pose(setup: &Setup, evidence: &Evidence, theory: Theory) -> Fit {
    let mut search = Search::new(setup, evidence);
    let reach = MOST_SHIFT * setup.wall_height;
    let mut best = Fit {
        eye: setup.eye,
        theory: search.fitted(theory),
    };
    let mut stride = 0.5;
    for _ in 0..MOST_ROUNDS {
        let before = best;
        for [across, down, turn, widen] in ways() {
            let shift = before.eye - setup.eye + dvec2(across, down) * stride * reach;
            let eye = setup.eye + shift.clamp(DVec2::splat(-reach), DVec2::splat(reach));
            let turn =
                setup.heading.degrees_to(before.theory.heading) + turn * stride * MOST_TURN_DEG;
            let heading = setup.heading.degrees() + turn.clamp(-MOST_TURN_DEG, MOST_TURN_DEG);
            let fov_deg = before.theory.fov_deg + widen * stride;

            search.stand_at(eye);
            let theory = search.fitted(Theory {
                heading: Angle::from_degrees(heading),
                fov_deg: fov_deg.clamp(NARROWEST.into(), WIDEST.into()),
                ..before.theory
            });
            if theory.loss < best.theory.loss {
                best = Fit { eye, theory };
            }
        }
        if best.theory.loss >= before.theory.loss {
            stride /= 2.0;
        }
        let is_hopeless = stride < 0.1 && best.theory.loss > FAR_OFF;
        if stride < 0.02 || is_hopeless {
            break;
        }
    }
    best
}

/// Every way to change four numbers at once, since a step forwards can hide behind a wider view.
fn ways() -> Vec<[f64; 4]> {
    const CHANGES: [f64; 3] = [-1.0, 0.0, 1.0];
    let mut ways = Vec::new();
    for across in CHANGES {
        for down in CHANGES {
            for turn in CHANGES {
                ways.extend(CHANGES.map(|widen| [across, down, turn, widen]));
            }
        }
    }
    ways
}
