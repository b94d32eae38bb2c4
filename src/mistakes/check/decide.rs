//! From the finalists to a finding. A fault is named only if every theory that scores within the
//! margin of the best has it; those that only some have are left unchecked.

use super::compare::{contradicted, faces, lookout_point};
use super::evidence::{ENOUGH_SEEN, Evidence, Measure};
use super::finding::{Finding, Verdict};
use super::leaks::leaks;
use super::naming::{doubt, fitted, like_a_part, named};
use super::right_view::{compared, habit, mended, unexplained};
use super::setup::Setup;
use super::theory::{Theory, USUAL_FOVS_DEG};
use super::tournament::{Entrant, MARGIN, Tournament, bias};
use crate::geometry::Angle;
use crate::mistakes::{Fault, Faults};
use crate::textbook::Picture;
use std::f64::consts::FRAC_PI_3;

/// A theory explains a view only if it has this share of the support of the traced outline: less
/// of a picture's, where sprites and weapons hide some walls, than of a table's.
const LEAST_SCORE: (f64, f64) = (0.75, 0.8);
/// And only if at most this share of the columns contradict it.
const SPARE: f64 = 0.03;

/// What the tournament has shown, and its best score.
pub(super) fn finding(
    setup: &Setup,
    tournament: &Tournament,
    picture: Option<&Picture>,
) -> (Finding, f64) {
    let evidence = &tournament.evidence;
    let Some(best) = tournament.finalists.first() else {
        let nowhere = Theory::new(setup.walls.bounds().center(), 0.0, FRAC_PI_3, Faults::NONE);
        return (unexplained(setup, evidence, &nowhere), 0.0);
    };
    let leaks = leaks(setup, evidence, &best.theory, picture);
    if !explains(setup, evidence, best, &leaks) {
        return (unexplained(setup, evidence, &best.theory), best.score);
    }
    let theory = &best.theory;
    let stand = || lookout_point(setup, evidence, theory);
    if faces(setup, evidence, theory) < faces_needed(setup, theory) {
        let verdict = Verdict::Ambiguous {
            candidates: Vec::new(),
            stand: stand(),
        };
        return (
            Finding {
                verdict,
                ..unexplained(setup, evidence, theory)
            },
            best.score,
        );
    }

    let (candidates, mut unchecked) = candidates(setup, tournament, !leaks.is_empty());
    let certain = candidates
        .iter()
        .copied()
        .reduce(Faults::shared_with)
        .unwrap_or_default();
    let possible = candidates.iter().copied().fold(Faults::NONE, Faults::and);
    unchecked = unchecked.and(possible.less(certain));
    let verdict = if !certain.is_empty() {
        Verdict::Faulty(certain)
    } else if possible.is_empty() {
        Verdict::Right
    } else {
        Verdict::Ambiguous {
            candidates,
            stand: stand(),
        }
    };

    let mut habits = Vec::new();
    for fault in [Fault::EvenAngles, Fault::Marching] {
        let is_unlike = |other: &&Entrant| other.theory.has(fault) != theory.has(fault);
        let other = tournament.finalists.iter().find(is_unlike);
        // A habit accuses nobody, so a smaller lead will do.
        let is_clear = other.is_none_or(|other| best.score - other.score > MARGIN / 3.0);
        if is_clear && theory.habits(setup.cell).has(fault) {
            habits.push(habit(setup, evidence, theory, fault));
        } else if !is_clear && fault == Fault::EvenAngles {
            unchecked = unchecked.with(fault);
        }
    }

    let fitted = fitted(setup, evidence, theory);
    let mut finding = compared(setup, evidence, theory, &mended(setup, theory, certain));
    if verdict == Verdict::Right {
        (finding.differs, finding.first_difference) = (Vec::new(), None);
    }
    let finding = Finding {
        verdict,
        habits,
        unchecked,
        doubt: doubt(setup, &fitted),
        fitted: Some(fitted),
        outline: theory.across(
            setup,
            evidence.view.width,
            theory.predict(setup, evidence).sizing,
        ),
        ..finding
    };
    (finding, best.score)
}

/// Any corner can be made to look like any other by enough faults, or by a strange enough lens.
/// So a verdict needs a corner's two faces, and one more for each further liberty that it takes.
fn faces_needed(setup: &Setup, theory: &Theory) -> usize {
    let fov = theory.fov.to_degrees();
    let is_stated = |stated: Angle| (stated.degrees() - fov).abs() < 3.0;
    let is_strange = !USUAL_FOVS_DEG.contains(&fov) && !setup.claims.fov.is_some_and(is_stated);
    1 + theory.faults(setup.cell).count().max(1) + 2 * usize::from(is_strange)
}

fn explains(setup: &Setup, evidence: &Evidence, entrant: &Entrant, leaks: &[f64]) -> bool {
    let prediction = entrant.theory.predict(setup, evidence);
    let mut wrong = contradicted(evidence, &prediction);
    wrong.retain(|&column| !leaks.contains(&evidence.slivers[column].place));
    let is_a_table = evidence.source.is_some();
    let least_score = if is_a_table {
        LEAST_SCORE.1
    } else {
        LEAST_SCORE.0
    };
    // A sprite may look like a wall, and faulty programs differ at corners. Right numbers are all right.
    let faults = entrant.theory.mistakes.faults.without(Fault::EvenAngles);
    let spare = if is_a_table && faults.is_empty() {
        0.0
    } else {
        SPARE
    };
    (!evidence.has_negatives || prediction.soundings.iter().any(|it| it.cosine < 0.0))
        && (is_a_table || evidence.share_seen() >= ENOUGH_SEEN)
        && entrant.score - bias(setup, &entrant.theory) >= least_score
        && wrong.len() as f64 <= (spare * evidence.slivers.len() as f64).round()
}

/// The sets of faults of the theories that are as good as the best, and the faults that no view of
/// this kind could show.
fn candidates(setup: &Setup, tournament: &Tournament, has_leaks: bool) -> (Vec<Faults>, Faults) {
    let evidence = &tournament.evidence;
    let best = tournament.finalists[0];
    let mut unchecked = Faults::NONE;
    if evidence.quantity.is_a_length() {
        unchecked = unchecked.with(Fault::LinearHeight);
    }
    let mut candidates = Vec::new();
    let is_a_rival = |it: &&Entrant| it.score > best.score - MARGIN;
    for Entrant { theory, .. } in tournament.finalists.iter().take_while(is_a_rival) {
        let mut faults = named(setup, evidence, theory);
        // Steps and units that are short enough, and a plane that is square enough, always fit.
        // So they are named only if they fit best.
        for fault in [Fault::Marching, Fault::WholeDistance, Fault::SkewedPlane] {
            if theory.has(fault) && !best.theory.faults(setup.cell).has(fault) {
                faults = faults.without(fault);
            }
        }
        // Where the map looks the same in a mirror, so does any view of it.
        if theory.has(Fault::Mirrored) && !best.theory.has(Fault::Mirrored) {
            unchecked = unchecked.with(Fault::Mirrored);
            faults = faults.less(Faults::from_iter([
                Fault::Mirrored,
                Fault::YUp,
                Fault::Transposed,
            ]));
        }
        // Distances along the rays come before the cosine.
        if faults.has(Fault::NoCosine) && evidence.quantity == Measure::Lengths {
            unchecked = unchecked.with(Fault::NoCosine);
            faults = faults.without(Fault::NoCosine);
        }
        if has_leaks {
            faults = faults.with(Fault::CornerLeak);
        }
        for faults in [faults, faults.less(like_a_part(setup, evidence, theory))] {
            if !candidates.contains(&faults) {
                candidates.push(faults);
            }
        }
    }
    (candidates, unchecked)
}
