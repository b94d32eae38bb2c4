//! Fits one theory closely: its field of view, and the length of its steps.

use super::Setup;
use super::evidence::Evidence;
use super::search::{NARROWEST, WIDEST, keep_better, spins};
use super::theory::Theory;
use crate::geometry::DVec2;
use crate::mistakes::Fault;

/// So many columns are enough to fit three numbers.
const COLUMNS: usize = 160;
/// Steps shorter than this, in wall heights, are a fair way to cast a ray, and no fault.
const FINE_STEP: f64 = 0.024;
/// A step is one of these parts of a wall height, in most programs.
const STEPS_TO_A_CELL: [f64; 23] = [
    200.0,
    100.0,
    64.0,
    50.0,
    40.0,
    32.0,
    25.0,
    20.0,
    16.0,
    12.8,
    12.5,
    10.0,
    8.0,
    1.0 / 0.15,
    6.4,
    5.0,
    4.0,
    1.0 / 0.3,
    3.0,
    2.5,
    2.0,
    1.5,
    1.0,
];

pub(super) struct Search<'a> {
    setup: Setup,
    evidence: &'a Evidence,
    columns: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(setup: &Setup, evidence: &'a Evidence) -> Self {
        Self {
            setup: setup.clone(),
            evidence,
            columns: evidence.sample(COLUMNS),
        }
    }

    pub fn stand_at(&mut self, eye: DVec2) {
        self.setup.eye = eye;
    }

    pub fn fitted(&self, mut theory: Theory) -> Theory {
        theory.fit(self.evidence, &self.columns, &self.depths(&theory));
        theory
    }

    fn depths(&self, theory: &Theory) -> Vec<f64> {
        let lens = theory.lens();
        let count = self.evidence.columns.len();
        let depth = |&column: &usize| theory.depth(&self.setup, &lens, column as f64, count);
        self.columns.iter().map(depth).collect()
    }

    /// Closes in on the field of view, for a ray through either edge of its column or its middle.
    pub fn with_best_view(&self, rough: Theory) -> Theory {
        let mut best = self.fitted(rough);
        for offset in [0.5, 0.0, 1.0] {
            let mut here = self.fitted(Theory { offset, ..best });
            let mut stride = if spins(&rough) { 0.25 } else { 1.6 };
            for _ in 0..24 {
                let before = here;
                for fov_deg in [before.fov_deg - stride, before.fov_deg + stride] {
                    let fov_deg = fov_deg.clamp(NARROWEST.into(), WIDEST.into());
                    keep_better(&mut here, self.fitted(Theory { fov_deg, ..before }));
                }
                if here.fov_deg == before.fov_deg {
                    stride /= 2.0;
                }
                let is_hopeless = stride < 0.3 && here.loss > 2.5 && !spins(&rough);
                if stride < 0.01 || is_hopeless {
                    break;
                }
            }
            keep_better(&mut best, here);
        }
        best
    }

    /// `rough` as a program that marches, with the step that fits best. `None` if that is a long
    /// step that hardly shows, since rounding to whole pixels looks just the same.
    pub fn with_best_step(&self, mut rough: Theory) -> Option<Theory> {
        rough.mistakes.faults = rough.mistakes.faults.with(Fault::Marching);
        rough.loss = f64::INFINITY;
        let cell = self.setup.wall_height;
        let usual_steps = STEPS_TO_A_CELL.map(|parts| cell / parts);
        let mut best = rough;
        for change in -4..=4 {
            let fov_deg =
                (rough.fov_deg + f64::from(change)).clamp(NARROWEST.into(), WIDEST.into());
            self.try_steps(Theory { fov_deg, ..rough }, &usual_steps, &mut best);
        }
        best = self.with_best_view(best);

        // It may be no round number. These are 1% apart, from 0.04 to 0.6.
        let odd_steps: Vec<f64> = (0..272).map(|i| 0.04 * cell * 1.01_f64.powi(i)).collect();
        let mut other = rough;
        self.try_steps(best, &usual_steps, &mut other);
        self.try_steps(best, &odd_steps, &mut other);
        if other.mistakes.step != best.mistakes.step {
            let near = |i| other.mistakes.step * (1.0 + 0.001 * f64::from(i));
            let nearby: Vec<f64> = (-8..=8).map(near).collect();
            self.try_steps(other, &nearby, &mut other);
            keep_better(&mut best, self.with_best_view(other));
        }

        if best.mistakes.step < FINE_STEP * cell {
            best.faults = best.faults.without(Fault::Marching);
            return Some(best);
        }
        best.faults = best.faults.with(Fault::Marching);
        let shows = |&depth: &f64| {
            let height = best.height(depth);
            let tooth = height - best.height(depth + best.mistakes.step);
            tooth > 2.0 * self.evidence.precision.tolerance(height)
        };
        let showing = self.depths(&best).into_iter().filter(shows).count();
        (showing * 10 >= self.columns.len()).then_some(best)
    }

    fn try_steps(&self, mut trial: Theory, steps: &[f64], best: &mut Theory) {
        let probes = trial.probe(&self.setup, &self.columns, self.evidence.columns.len());
        for &step in steps {
            for counts_depth in [false, true] {
                trial.mistakes.step = step;
                trial.mistakes.counts_depth = counts_depth;
                trial.fit(self.evidence, &self.columns, &trial.depths(&probes));
                keep_better(best, trial);
            }
        }
    }
}
