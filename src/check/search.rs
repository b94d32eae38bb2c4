//! Finds the theories that come closest: roughly on a few columns, then the best of them finely.

use super::evidence::Evidence;
use super::refine::Search;
use super::suspects::{LAST_RESORT, OF_AIM, OF_MEASURE, Suspects};
use super::theory::Theory;
use super::{Quantity, Setup};
use crate::geometry::Angle;
use crate::mistakes::{Fault, Faults, InDegrees, Mistakes};

/// In degrees.
pub(super) const NARROWEST: u32 = 30;
pub(super) const WIDEST: u32 = 120;
/// That of a camera plane of 0.66.
const TUTORIAL_FOV: f64 = 66.8496;

const ROUGH_COLUMNS: usize = 40;
/// So many are looked at closely, besides every single fault that is nearly as good as the best.
const FINALISTS: usize = 10;
const NEARLY_AS_GOOD: f64 = 1.0;
/// So many of them are also tried with every length of step.
const MARCHERS: usize = 4;
/// With this loss, most columns are off by several tolerances.
const HOPELESS: f64 = 3.6;

/// Within about 10° of the x axis, `wrong-cosine` is too like the right one to be named.
const NEARLY_ALONG_X: f64 = 0.17;

/// The finalists, with everything fitted. The program that has no fault is always among them.
pub(super) fn likeliest(setup: &Setup, evidence: &Evidence, suspects: Suspects) -> Vec<Theory> {
    let mut rough = rough_fits(setup, evidence, suspects);
    rough.sort_by(|a, b| a.loss.total_cmp(&b.loss));
    let least = rough[0].loss;
    let search = Search::new(setup, evidence);

    let mut finalists = Vec::new();
    let mut marched = 0;
    for (place, theory) in rough.into_iter().enumerate() {
        let is_close = theory.loss < (least + NEARLY_AS_GOOD).min(HOPELESS);
        let is_wanted = is_close && (place < FINALISTS || theory.faults.count() == 1);
        if !is_wanted && !theory.faults.is_empty() {
            continue;
        }
        if !theory.does(Fault::Marching) {
            finalists.push(search.with_best_view(theory));
        }
        // Any program may also march, and the rough fit cannot see short steps.
        if is_close && (marched < MARCHERS || theory.faults.is_empty()) {
            marched += 1;
            finalists.extend(search.with_best_step(theory));
        }
    }
    finalists
}

/// Every theory of up to two faults, each with the field of view that suits it.
pub(super) fn rough_fits(setup: &Setup, evidence: &Evidence, suspects: Suspects) -> Vec<Theory> {
    let columns = evidence.sample(ROUGH_COLUMNS);
    let count = evidence.columns.len();
    let mut theories = all_theories(setup, evidence.quantity);
    theories.retain(|theory| suspects.include(theory.faults));
    theories.sort_by_key(aim_of);
    for alike in theories.chunk_by_mut(|a, b| aim_of(a) == aim_of(b)) {
        for (fov_deg, offset) in views_to_try(&alike[0], count) {
            let aim = Theory {
                fov_deg,
                offset,
                ..alike[0]
            };
            let probes = aim.probe(setup, &columns, count);
            for best in alike.iter_mut() {
                let mut trial = Theory {
                    fov_deg,
                    offset,
                    ..*best
                };
                trial.fit(evidence, &columns, &trial.depths(&probes));
                keep_better(best, trial);
            }
        }
    }
    theories
}

pub(super) fn keep_better(best: &mut Theory, trial: Theory) {
    if trial.loss < best.loss {
        *best = trial;
    }
}

/// The same for all theories whose rays go the same way, and as far.
fn aim_of(theory: &Theory) -> ([bool; 6], bool, bool, u64) {
    let heading = theory.heading.degrees().to_bits();
    (
        OF_AIM.map(|fault| theory.does(fault)),
        theory.does(Fault::Overshoot),
        spins(theory),
        heading,
    )
}

/// Whether its rays go round and round, so that the least change of view changes everything.
pub(super) fn spins(theory: &Theory) -> bool {
    theory.does(Fault::Degrees) && theory.mistakes.in_degrees != InDegrees::Heading
}

/// Fields of view, and places of the ray in its column.
fn views_to_try(theory: &Theory, count: usize) -> Vec<(f64, f64)> {
    let mut views = Vec::new();
    for fov in NARROWEST..=WIDEST {
        if spins(theory) && (40..=100).contains(&fov) {
            views.extend([(fov.into(), 0.0), (fov.into(), 0.5)]);
        } else if !spins(theory) && fov % 3 == 0 {
            views.push((fov.into(), 0.5));
            if count < 100 {
                views.push((fov.into(), 0.0));
            }
        }
    }
    views.extend([(TUTORIAL_FOV, 0.0), (TUTORIAL_FOV, 0.5)]);
    views
}

fn all_theories(setup: &Setup, quantity: Quantity) -> Vec<Theory> {
    let mut faults = [&OF_AIM[..], &OF_MEASURE[..], &LAST_RESORT[..]].concat();
    if setup.heading.direction().y.abs() < NEARLY_ALONG_X {
        faults.retain(|&fault| fault != Fault::WrongCosine);
    }
    if matches!(quantity, Quantity::Depths | Quantity::Lengths) {
        faults.retain(|&fault| fault != Fault::LinearHeight);
    }
    let mut sets = vec![Faults::NONE];
    sets.extend(faults.iter().map(|&fault| Faults::from(fault)));
    for (i, &first) in faults.iter().enumerate() {
        sets.extend(
            faults[..i]
                .iter()
                .map(|&second| Faults::from(first).with(second)),
        );
    }
    let mut habits = setup.habits.clone();
    if quantity == Quantity::Lengths {
        // A table of distances has had no cosine yet, and rightly so.
        habits.extend(setup.habits.iter().map(|habit| habit.with(Fault::NoCosine)));
    }

    let mut theories: Vec<Theory> = Vec::new();
    for accused in sets {
        for &habit in &habits {
            // A fault that is also a habit undoes it.
            let is_done = |fault: &Fault| accused.has(*fault) != habit.has(*fault);
            let done: Faults = faults.iter().copied().filter(is_done).collect();
            let cancels = done.has(Fault::NoCosine)
                && (done.has(Fault::DoubleCosine) || done.has(Fault::WrongCosine));
            // Together these fit any staircase, and so say nothing.
            let is_too_loose = done.has(Fault::LinearHeight) && done.has(Fault::WholeDistance);
            if !cancels
                && !is_too_loose
                && theories.iter().all(|known| known.mistakes.faults != done)
            {
                theories.extend(variants(
                    setup,
                    Theory::new(accused, Mistakes::new(done), setup.heading),
                ));
            }
        }
    }
    theories
}

/// The ways in which real programs make the mistakes of `plain`.
fn variants(setup: &Setup, mut plain: Theory) -> Vec<Theory> {
    plain.mistakes.step *= setup.wall_height;
    let mut variants = vec![plain];
    if plain.does(Fault::Degrees) {
        variants.clear();
        let turned = setup.heading.turned(0.0).degrees();
        let mut headings = vec![setup.heading.degrees(), turned];
        if turned > 180.0 {
            headings.push(turned - 360.0);
        }
        headings.sort_by(f64::total_cmp);
        headings.dedup();
        for heading in headings {
            for in_degrees in [
                InDegrees::Heading,
                InDegrees::Rays,
                InDegrees::RaysAndCosine,
            ] {
                plain.heading = Angle::from_degrees(heading);
                plain.mistakes.in_degrees = in_degrees;
                // A heading of 0 is the same in either unit.
                if spins(&plain) || heading != 0.0 {
                    variants.push(plain);
                }
            }
        }
    }
    if plain.does(Fault::Marching) {
        for mut variant in variants.clone() {
            for step in [0.1, 0.5] {
                variant.mistakes.step = step * setup.wall_height;
                variants.push(variant);
            }
        }
    }
    if plain.does(Fault::WholeDistance) {
        for mut variant in variants.clone() {
            for (counts_depth, avoids_zero) in [(true, false), (false, true), (true, true)] {
                variant.mistakes.counts_depth = counts_depth;
                variant.avoids_zero = avoids_zero;
                variants.push(variant);
            }
        }
    }
    variants
}
