//! The search, as a tournament: many rough theories are each improved a little, the better ones
//! go on to a round that looks more closely, and the winner is then tried with other faults.

use super::evidence::Evidence;
use super::moves::{mover, shaken};
use super::panorama::{Panorama, Scope};
use super::setup::Setup;
use super::simplex::climb;
use super::terms::{self, Agreement};
use super::theory::{MOST_SHIFT, Theory};
use super::variants;
use crate::geometry::{Bounds, DVec2};
use crate::mistakes::{Fault, Faults};
use std::collections::HashMap;

/// Scores that differ by less than this tell nothing apart. It is what a weapon, a sprite or the
/// rounding of heights can add to one theory and not to another: a few columns in a hundred.
pub(super) const MARGIN: f64 = 0.04;
/// A leader that scores less than this is also shaken, in so many ways.
const CLOSE: f64 = 0.93;
const SHAKES: usize = 48;

/// How many theories take part, on how many columns, how blurred, and how often each may move.
struct Round {
    theories: usize,
    columns: usize,
    blur: f64,
    tries: usize,
    /// The first move, as a share of the gap between the places that were looked from.
    stride: f64,
}

#[rustfmt::skip]
const ROUNDS: [Round; 4] = [
    Round { theories: 360, columns: 24, blur: 0.05, tries: 40, stride: 0.7 },
    Round { theories: 64, columns: 48, blur: 0.025, tries: 90, stride: 0.5 },
    Round { theories: 24, columns: 80, blur: 0.008, tries: 150, stride: 0.3 },
    Round { theories: 8, columns: 200, blur: 0.0, tries: 150, stride: 0.08 },
];
/// The rounds in the order in which they are played. `true` where the theories are replaced by
/// variants of the leaders first; again and again, so that several faults can be added.
const SCHEDULE: [(usize, bool); 14] = [
    (0, false),
    (1, false),
    (2, false),
    (3, false),
    (2, true),
    (3, false),
    (2, true),
    (3, false),
    (2, true),
    (3, false),
    (2, true),
    (3, false),
    (2, true),
    (3, false),
];

/// A theory with its score in the last round that it played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entrant {
    pub theory: Theory,
    pub score: f64,
}

pub(super) struct Tournament {
    pub evidence: Evidence,
    /// All that have played the last round, the best first.
    pub finalists: Vec<Entrant>,
    panorama: Panorama,
    places: Vec<DVec2>,
    spacing: f64,
    looked: usize,
    /// How many entries of the schedule have begun.
    begun: usize,
    /// The evidence as this round sees it.
    seen: Evidence,
    /// The last leader whose variants were tried.
    varied: Option<Entrant>,
    waiting: Vec<Theory>,
    played: Vec<Entrant>,
}

impl Tournament {
    pub fn new(setup: &Setup, region: Bounds, evidence: Evidence, scope: Scope) -> Self {
        let spacing = setup.spacing_in(region);
        let mut places = terms::places(setup);
        places.extend(setup.places(region, spacing));
        Self {
            panorama: Panorama::new(setup, &evidence, scope),
            seen: evidence.sampled(0),
            evidence,
            finalists: Vec::new(),
            places,
            spacing,
            looked: 0,
            begun: 0,
            varied: None,
            waiting: Vec::new(),
            played: Vec::new(),
        }
    }

    /// From 0 to 1. Looking round takes about as long as four rounds.
    pub fn share_done(&self) -> f64 {
        let looked = self.looked as f64 / self.places.len().max(1) as f64;
        let waiting =
            self.waiting.len() as f64 / (self.waiting.len() + self.played.len()).max(1) as f64;
        (4.0 * looked + self.begun as f64 - waiting) / (4 + SCHEDULE.len()) as f64
    }

    /// Looks from one place, or improves one theory. `false` when all is done.
    pub fn step(&mut self, setup: &Setup) -> bool {
        if let Some(&eye) = self.places.get(self.looked) {
            self.looked += 1;
            for (theory, cost) in self.panorama.look_from(setup, eye) {
                let score = 1.0 - cost + bias(setup, &theory);
                self.played.push(Entrant { theory, score });
            }
        } else if let Some(theory) = self.waiting.pop() {
            let round = &ROUNDS[SCHEDULE[self.begun - 1].0];
            let entrant = improve(setup, &self.seen, theory, round, self.spacing);
            self.played.push(entrant);
        } else {
            return self.begin_round(setup);
        }
        true
    }

    fn begin_round(&mut self, setup: &Setup) -> bool {
        let mut played = std::mem::take(&mut self.played);
        played.sort_by(|a, b| b.score.total_cmp(&a.score));
        if self.begun > 0 && SCHEDULE[self.begun - 1].0 == ROUNDS.len() - 1 {
            self.finalists.extend(&played);
            let twin = played
                .first()
                .and_then(|it| variants::twin(setup, it.theory));
            let last = &ROUNDS[ROUNDS.len() - 1];
            self.finalists
                .extend(twin.map(|it| improve(setup, &self.seen, it, last, self.spacing)));
            self.finalists.sort_by(|a, b| b.score.total_cmp(&a.score));
        }
        let Some(&(round, varies)) = SCHEDULE.get(self.begun) else {
            return false;
        };
        if varies {
            // The same leader would only have the same variants.
            let leader = self.finalists.first().copied();
            let is_the_same = |(new, old): (Entrant, Entrant)| {
                new.theory.mistakes.faults == old.theory.mistakes.faults
                    && new.score < old.score + MARGIN / 4.0
            };
            if leader.zip(self.varied).is_some_and(is_the_same) {
                return false;
            }
            self.varied = leader;
        }
        let round = &ROUNDS[round];
        self.begun += 1;
        self.seen = self
            .evidence
            .sampled(round.columns.min(self.evidence.slivers.len()));
        if round.blur > 0.0 {
            self.seen = self.seen.clone().blurred(round.blur);
        }
        self.waiting = if varies {
            let evidence = self
                .evidence
                .sampled(ROUNDS[3].columns.min(self.evidence.slivers.len()));
            let Some(Entrant { theory, score }) = self.varied else {
                return false;
            };
            let mut variants = variants::of(setup, &evidence, theory);
            if score - bias(setup, &theory) < CLOSE {
                let shakes = self.begun * SHAKES..(self.begun + 1) * SHAKES;
                variants.extend(shaken(setup, theory, self.spacing, shakes));
            }
            variants
        } else {
            // A small map has fewer places that look alike.
            let count = round.theories.min(self.places.len() / 4 + 24);
            qualifiers(&played, count, self.spacing)
        };
        // The two spacings look too alike for the rough rounds, so each goes on with both.
        if self.begun == 3 {
            for mut theory in self.waiting.clone() {
                theory.mistakes.faults = theory.mistakes.faults.toggled(Fault::EvenAngles);
                self.waiting.push(theory);
            }
        }
        // A texture may have led the three rough rounds away from the stated pose.
        if self.begun == 4 {
            self.waiting
                .extend(variants::as_stated(setup, &self.evidence));
        }
        // Only heights can be linear, and the feet of linear walls seem to hang from any line.
        if self.evidence.quantity.is_a_length() || self.evidence.hangs {
            self.waiting.retain(|it| !it.has(Fault::LinearHeight));
        }
        // Only a walk through a grid can overshoot.
        if setup.cell != 1.0 {
            self.waiting.retain(|it| !it.has(Fault::Overshoot));
        }
        true
    }
}

/// Of entrants in order, `count` that are not the same theory over again. Each set of faults is sure
/// of a few places and gets at most a quarter of them, so that there are rivals left to compare.
fn qualifiers(played: &[Entrant], count: usize, spacing: f64) -> Vec<Theory> {
    let mut teams: HashMap<Faults, Vec<Theory>> = HashMap::new();
    let mut chosen = Vec::new();
    for quota in [count / 32, count.div_ceil(4)] {
        for &Entrant { theory, .. } in played {
            let team = teams.entry(theory.mistakes.faults).or_default();
            let is_the_same = |other: &Theory| {
                other.eye.distance(theory.eye) < 0.9 * spacing
                    && (other.axis - theory.axis).cos() > 0.99
                    && other.mistakes.counts_depth == theory.mistakes.counts_depth
            };
            if chosen.len() < count && team.len() < quota && !team.iter().any(is_the_same) {
                team.push(theory);
                chosen.push(theory);
            }
        }
    }
    chosen
}

/// What a theory is worth before any column is looked at: less for each fault, so that the simplest
/// wins a tie, and more for each claim that it bears out.
pub(super) fn bias(setup: &Setup, theory: &Theory) -> f64 {
    let faults = theory.faults(setup.cell).less(setup.claims.excused).count() as f64;
    let habits = theory.habits(setup.cell).count() as f64;
    let off_centre = (theory.shift / MOST_SHIFT).abs().min(1.0);
    let worth = Agreement::new(setup, theory).worth();
    MARGIN * (worth - faults / 2.0 - habits / 8.0 - off_centre / 2.0)
}

/// Moves a theory to where it scores best nearby.
fn improve(setup: &Setup, seen: &Evidence, start: Theory, round: &Round, spacing: f64) -> Entrant {
    let moved = mover(setup, start, round.stride, spacing);
    let count = if start.has(Fault::Marching) {
        6
    } else if start.has(Fault::SkewedPlane) || round.blur < 0.01 {
        5
    } else {
        4
    };
    let best_possible = seen.mean_certainty().max(f64::EPSILON);
    let (moves, score) = climb(count, round.tries, |moves| {
        let theory = moved(moves);
        theory.predict(setup, seen).support(seen) / best_possible + bias(setup, &theory)
    });
    Entrant {
        theory: moved(moves),
        score,
    }
}
