//! From the theories that explain the evidence to a verdict. In doubt, it does not choose.

use super::compare::{Comparison, Match};
use super::evidence::{Evidence, Seen};
use super::search;
use super::suspects::Suspects;
use super::theory::Theory;
use super::{Conventions, Finding, Setup, Spot, Verdict, telling};
use crate::mistakes::{Fault, Faults};
use std::ops::RangeInclusive;

/// To be preferred, a theory must have a loss that is smaller by this factor: one with more faults
/// by more than one with fewer. The margin keeps two perfect fits equal.
pub(super) const TO_RULE_OUT: f64 = 1.25;
pub(super) const TO_OVERTURN: f64 = 1.6;
const MARGIN: f64 = 0.02;

/// All that was tried on one reading of a picture or a table.
pub(super) struct Inquest {
    setup: Setup,
    /// The pose of `setup`, if that is not quite the one that was given.
    fitted_pose: Option<Spot>,
    evidence: Evidence,
    /// The best theory that has no fault.
    innocent: Theory,
    /// Those that explain the evidence: the fewest faults first, and then the best fit.
    explanations: Vec<Comparison>,
    /// Those that fall just short of that.
    near_misses: Vec<Theory>,
}

pub(super) fn is_better(theory: &Theory, other: &Theory, factor: f64) -> bool {
    theory.loss * factor + MARGIN < other.loss
}

impl Inquest {
    pub fn new(setup: &Setup, evidence: Evidence, suspects: Suspects) -> Self {
        let mut theories = search::likeliest(setup, &evidence, suspects);
        theories.sort_by(|a, b| a.loss.total_cmp(&b.loss));
        let innocent = theories.iter().find(|theory| theory.faults.is_empty());
        let innocent = *innocent.expect("the search keeps the theory with no fault");

        let mut explanations = Vec::new();
        let mut near_misses = Vec::new();
        for theory in theories {
            // With such a loss, most columns are off by more than their tolerance.
            if theory.loss > 1.5 {
                break;
            }
            let mut comparison = Comparison::new(setup, &evidence, theory);
            if comparison.explains(&evidence) {
                // A leak is in only a few columns, so it is noticed and not searched for.
                if comparison.has_cracks(&evidence) {
                    comparison.theory.faults = theory.faults.with(Fault::CornerLeak);
                }
                // The best come first. One that is both worse and wrong in places is out.
                let is_beaten = |better: &Comparison| {
                    better.is_spotless(&evidence) && is_better(&better.theory, &theory, TO_OVERTURN)
                };
                if comparison.is_spotless(&evidence) || !explanations.iter().any(is_beaten) {
                    explanations.push(comparison);
                }
            } else if comparison.nearly_explains() {
                near_misses.push(theory);
            }
        }
        explanations.sort_by_key(|comparison| comparison.theory.faults.count());
        Self {
            setup: setup.clone(),
            fitted_pose: None,
            evidence,
            innocent,
            explanations,
            near_misses,
        }
    }

    pub fn moved_to(spot: Spot, setup: &Setup, evidence: Evidence, suspects: Suspects) -> Self {
        let moved = Setup {
            eye: spot.eye,
            heading: spot.heading,
            ..setup.clone()
        };
        Self {
            fitted_pose: Some(spot),
            ..Self::new(&moved, evidence, suspects)
        }
    }

    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// Whether the simplest explanation leaves no column wrong.
    pub fn is_spotless(&self) -> bool {
        let simplest = self.explanations.first();
        simplest.is_some_and(|simplest| simplest.is_spotless(&self.evidence))
    }

    /// The simplest theory that explains the evidence, if it can be believed.
    pub fn explanation(&self) -> Option<Theory> {
        let theory = self.explanations.first()?.theory;
        let is_believable = if theory.faults.is_empty() {
            self.is_spotless()
        } else {
            !self.shows_too_little()
        };
        is_believable.then_some(theory)
    }

    /// One flat wall is fitted by any theory that happens to face a flat wall. A crack is news.
    fn shows_too_little(&self) -> bool {
        let simplest = self.explanations.first();
        let has_a_crack =
            simplest.is_some_and(|simplest| simplest.theory.faults.has(Fault::CornerLeak));
        self.evidence.is_straight() && !has_a_crack
    }

    /// How well the simplest explanation does: the pixels that it fits, less a part for each fault.
    pub fn merit(&self) -> f64 {
        let Some(simplest) = self.explanations.first() else {
            return 0.0;
        };
        let share = simplest.share(Match::Fits) - 4.0 * simplest.share(Match::Wrong);
        let price = 0.03 * simplest.theory.faults.count() as f64 + 0.1 * simplest.theory.loss;
        (share - price) * self.evidence.view.width as f64
    }

    /// Whether it is explained so well that no other reading is worth trying.
    pub fn is_settled(&self) -> bool {
        self.explanations.first().is_some_and(|simplest| {
            // A wrong horizon adds the same to every height, which looks like a linear height.
            !simplest.theory.does(Fault::LinearHeight)
                && simplest.is_spotless(&self.evidence)
                && simplest.theory.loss < 0.25
                && simplest.share(Match::Fits) > 0.85
        })
    }

    /// The simplest explanation, and all that cannot be ruled out beside it.
    fn candidates(&self) -> Vec<Theory> {
        let Some(simplest) = self.explanations.first() else {
            return Vec::new();
        };
        let simplest = simplest.theory;
        let is_straight = self.evidence.is_straight();
        let mut candidates = vec![simplest];
        for Comparison { theory, .. } in &self.explanations {
            // Short enough steps look like none, from anywhere.
            let adds_steps = theory.does(Fault::Marching) && !simplest.faults.has(Fault::Marching);
            let is_as_simple = theory.faults.count() <= simplest.faults.count().max(1);
            // In a narrow view even angles hardly show, so they count only if they fit better.
            let adds_a_bend =
                theory.faults == simplest.faults.with(Fault::EvenAngles) && !is_straight;
            let is_rival = if is_as_simple && adds_a_bend {
                theory.loss < simplest.loss
            } else if is_as_simple && !adds_steps {
                !is_better(&simplest, theory, TO_RULE_OUT)
            } else {
                candidates
                    .iter()
                    .all(|known| is_better(theory, known, TO_OVERTURN))
            };
            if is_rival && candidates.iter().all(|known| known.faults != theory.faults) {
                candidates.push(*theory);
            }
        }
        for theory in &self.near_misses {
            let is_simpler = theory.faults.count() < simplest.faults.count();
            if is_simpler && candidates.iter().all(|known| known.faults != theory.faults) {
                candidates.push(*theory);
            }
        }
        candidates
    }

    pub fn verdict(&self) -> Verdict {
        let is_straight = self.shows_too_little();
        let Some(Theory { faults, .. }) = self.explanation() else {
            if is_straight && !self.explanations.is_empty() {
                let stand = telling::pose(&self.setup, &mut vec![self.innocent]);
                return Verdict::Ambiguous {
                    candidates: Vec::new(),
                    stand,
                };
            }
            return Verdict::Unexplained;
        };

        let mut candidates = self.candidates();
        if candidates.len() > 1 || is_straight {
            let stand = telling::pose(&self.setup, &mut candidates);
            if candidates.len() > 1 || is_straight {
                let candidates = candidates.iter().map(|theory| theory.faults).collect();
                return Verdict::Ambiguous { candidates, stand };
            }
        }
        if faults.is_empty() {
            Verdict::Right
        } else {
            Verdict::Faulty(faults)
        }
    }

    /// The program with its faults mended, and its conventions kept.
    fn mended(&self, theory: Theory) -> Theory {
        if theory.faults.is_empty() {
            return theory;
        }
        let mut mended = Theory {
            fov_deg: theory.fov_deg,
            offset: theory.offset,
            ..self.innocent
        };
        let is_habit = |&fault: &Fault| theory.does(fault) != theory.faults.has(fault);
        let habits: Faults = Fault::ALL.iter().copied().filter(is_habit).collect();
        mended.mistakes.faults = habits.without(Fault::CornerLeak);
        if !theory.does(Fault::LinearHeight) {
            mended.scale = theory.scale;
            mended.bias = theory.bias;
        }
        mended
    }

    pub fn finding(&self) -> Finding {
        let setup = &self.setup;
        let evidence = &self.evidence;
        let verdict = self.verdict();
        let doubt = setup.doubt.filter(|_| !verdict.has_an_explanation());
        let theory = self.explanation().unwrap_or(self.innocent);
        let mended = self.mended(theory);
        let lens = mended.lens();
        let count = evidence.columns.len();
        let mut right = Vec::new();
        let mut theirs = Vec::new();
        for (i, &seen) in evidence.columns.iter().enumerate() {
            let height = mended.height(mended.depth(setup, &lens, i as f64, count));
            right.push(height);
            theirs.push(match seen {
                Seen::Exactly(seen) | Seen::AtLeast(seen) => Some(seen),
                Seen::Nothing if height >= evidence.precision.faded_below => Some(0.0),
                _ => None,
            });
        }
        let differs = match verdict {
            Verdict::Right => Vec::new(),
            _ => differing_runs(&Comparison::new(setup, evidence, mended).columns),
        };
        Finding {
            verdict,
            doubt,
            conventions: Conventions::new(&theory, evidence, self.fitted_pose),
            differs,
            view: evidence.view,
            horizon: evidence.horizon,
            theirs,
            right,
        }
    }
}

fn differing_runs(columns: &[Match]) -> Vec<RangeInclusive<usize>> {
    let differs = |kind: &Match| matches!(kind, Match::Near | Match::Wrong | Match::Leaks);
    let mut runs = Vec::new();
    let mut first = 0;
    for run in columns.chunk_by(|a, b| differs(a) == differs(b)) {
        // A column or two that are only a little off are rounding.
        let is_rounding = run.len() < 3 && run.iter().all(|&kind| kind == Match::Near);
        if differs(&run[0]) && !is_rounding {
            runs.push(first..=first + run.len() - 1);
        }
        first += run.len();
    }
    runs
}
