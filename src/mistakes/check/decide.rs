//! From the finalists to a finding. A fault is named only if every theory that scores within the
//! margin of the best has it; those that only some have are left unchecked.

use super::compare::{contradicted, lookout_point};
use super::evidence::{Evidence, Measure};
use super::finding::{Finding, Verdict};
use super::leaks::leaks;
use super::naming::{doubt, fitted, like_a_part, named};
use super::proof::{explains, shows_enough};
use super::right_view::{compared, habit, mended, unexplained};
use super::setup::Setup;
use super::terms::Agreement;
use super::theory::Theory;
use super::tournament::{Entrant, MARGIN, Tournament};
use crate::mistakes::{Fault, Faults};
use crate::textbook::Picture;
use std::f64::consts::FRAC_PI_3;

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
    if !shows_enough(setup, evidence, theory) {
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

    let rivals = rivals(setup, tournament);
    let (candidates, mut unchecked) = candidates(setup, evidence, &rivals, !leaks.is_empty());
    let certain = candidates
        .iter()
        .copied()
        .reduce(Faults::shared_with)
        .unwrap_or_default();
    let possible = candidates.iter().copied().fold(Faults::NONE, Faults::and);
    unchecked = unchecked.and(possible).less(certain);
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

/// The best finalist, and those within the margin of it. A column that contradicts one counts
/// against it twice over: once in its score, and once here.
fn rivals(setup: &Setup, tournament: &Tournament) -> Vec<Entrant> {
    let evidence = &tournament.evidence;
    let standing = |it: &Entrant| {
        let wrong = contradicted(evidence, &it.theory.predict(setup, evidence));
        it.score - wrong.len() as f64 / evidence.slivers.len() as f64
    };
    let best = tournament.finalists[0];
    let least_standing = standing(&best) - MARGIN;
    let mut rivals = tournament.finalists.clone();
    rivals.retain(|it| it.score > best.score - MARGIN && standing(it) > least_standing);

    // A view may look the same from elsewhere, or in a mirror. Only a stated pose tells which.
    let is_as_stated = |it: &Entrant| Agreement::new(setup, &it.theory).has_the_pose();
    let faults = |it: &Entrant| it.theory.faults(setup.cell).without(Fault::Mirrored);
    let is_a_twin = |it: &Entrant| faults(it) == faults(&best);
    if is_as_stated(&best) {
        rivals.retain(|it| is_as_stated(it) || !is_a_twin(it));
    }
    rivals
}

/// The sets of faults of the `rivals`, and the faults that no view of this kind could show.
fn candidates(
    setup: &Setup,
    evidence: &Evidence,
    rivals: &[Entrant],
    has_leaks: bool,
) -> (Vec<Faults>, Faults) {
    let best = rivals[0];
    let mut unchecked = Faults::NONE;
    if evidence.quantity.is_a_length() {
        // Both may be made later, where the height is worked out.
        unchecked = unchecked
            .with(Fault::LinearHeight)
            .with(Fault::DoubleCosine);
    }
    if evidence.quantity != Measure::Outline {
        unchecked = unchecked.with(Fault::Uncentred);
    }
    let mut candidates = Vec::new();
    for Entrant { theory, .. } in rivals {
        let mut faults = named(setup, evidence, theory);
        // Steps and units that are short enough, and a plane that is square enough, always fit.
        // So they are named only if they fit best.
        for fault in [Fault::Marching, Fault::WholeDistance, Fault::SkewedPlane] {
            if theory.has(fault) && !best.theory.faults(setup.cell).has(fault) {
                faults = faults.without(fault);
            }
        }
        // `named` takes some skewed planes for this fault, and the same goes for them.
        if !theory.has(Fault::WrongCosine)
            && !best.theory.has(Fault::SkewedPlane)
            && !best.theory.has(Fault::WrongCosine)
        {
            faults = faults.without(Fault::WrongCosine);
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
