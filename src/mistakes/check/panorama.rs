//! The first, rough look: from one place, which heading and lens give most nearly their outline?
//!
//! The distances all round a place are cast once. Any heading and lens then only pick a few of
//! them. In logarithms a scale or a cosine is something to add, so all that is left is sums of
//! small whole numbers, which a processor does for many headings at a time.

use super::evidence::Evidence;
use super::setup::Setup;
use super::theory::Theory;
use crate::geometry::{DVec2, Fan, FanHits, Ray};
use crate::mistakes::{Fault, Faults, Mistakes};
use fearless_simd::{Level, dispatch, i16x32, prelude::*};
use std::f64::consts::{PI, TAU};

const HEADINGS: usize = 192;
/// So many columns are compared.
const COLUMNS: usize = 32;
/// So many headings are tried at once.
const LANES: usize = 32;
/// Logarithms are counted in these parts of 1.
const PARTS: f64 = 96.0;
/// A column that is off by a fifth is simply wrong, and costs no more if it is off by more.
const WRONG: i16 = 19;
const ROUND_FOVS_DEG: [f64; 9] = [45.0, 50.0, 60.0, 64.0, 66.0, 70.0, 75.0, 80.0, 90.0];
/// The faults that change a ray's length, whatever the lens. Each has its own list of distances.
const OF_THE_RAY: [Fault; 3] = [Fault::Overshoot, Fault::WrongCosine, Fault::WholeDistance];

/// Which programs are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Usual,
    /// Other lenses, and each fault in a mirror too. It takes twice as long.
    Unusual,
}

/// A lens with some faults, and the distances that it would need to draw their outline.
struct Template {
    /// Facing along +x from the origin.
    theory: Theory,
    /// Which list of distances it is held against: 0 for the true ones.
    list: usize,
    /// For each column, how many headings on its ray is, and the logarithm of its distance.
    columns: Vec<(usize, i16)>,
}

pub(super) struct Panorama {
    /// Those with the same faults are together.
    templates: Vec<Template>,
    /// A ray for each heading, when it faces along −x.
    fan: Fan,
    level: Level,
}

impl Panorama {
    pub fn new(setup: &Setup, evidence: &Evidence, scope: Scope) -> Self {
        let mut measured = evidence.clone();
        measured
            .slivers
            .retain(|sliver| sliver.measured().is_some());
        // A table with fewer rows has some of them twice.
        let measured = measured.sampled(COLUMNS);
        let heights: Vec<f64> = measured
            .slivers
            .iter()
            .filter_map(|s| s.measured())
            .collect();
        let tallest = heights.iter().copied().fold(0.0, f64::max);
        let in_perspective: Vec<f64> = heights.iter().map(|height| 1.0 / height).collect();

        let (fovs_deg, fulls) = match scope {
            Scope::Usual => ([48.0, 60.0, 72.0, 90.0], [1.15, 1.6]),
            Scope::Unusual => ([34.0, 64.0, 86.0, 110.0], [1.3, 2.4]),
        };
        let mut fovs = fovs_deg.map(f64::to_radians).to_vec();
        let stated_fov = setup.claims.fov.map(|fov| fov.radians().clamp(0.1, 3.0));
        fovs.extend(stated_fov);
        let mut templates = Vec::new();
        let mut add = |faults: &[Fault], shift: f64, depths: &[f64]| {
            let plain: Faults = faults.iter().copied().collect();
            let mut sets = vec![plain];
            // The commonest programs are always tried in a mirror too.
            if scope == Scope::Unusual
                || plain
                    .without(Fault::EvenAngles)
                    .without(Fault::NoCosine)
                    .is_empty()
            {
                sets.push(plain.with(Fault::Mirrored));
            }
            for faults in sets {
                for &fov in &fovs {
                    let mut theory = Theory::new(DVec2::ZERO, 0.0, fov, faults);
                    theory.shift = shift;
                    templates.push(Template::new(theory, &measured, depths));
                }
            }
        };
        for faults in [
            &[][..],
            &[Fault::EvenAngles],
            &[Fault::NoCosine, Fault::EvenAngles],
        ] {
            add(faults, 0.0, &in_perspective);
        }
        if scope == Scope::Unusual {
            add(
                &[Fault::WholeDistance, Fault::NoCosine, Fault::EvenAngles],
                0.0,
                &in_perspective,
            );
        }
        for fault in OF_THE_RAY.into_iter().chain([Fault::DoubleCosine]) {
            add(&[fault], 0.0, &in_perspective);
        }
        for shift in [-1.6, -0.6, 0.6, 1.6] {
            add(&[Fault::SkewedPlane], shift, &in_perspective);
        }
        // With `linear-height`, the depth is what a wall lacks of the height that it has at depth 0.
        for faults in [
            &[Fault::LinearHeight][..],
            &[Fault::LinearHeight, Fault::NoCosine, Fault::EvenAngles],
        ] {
            for full in fulls.map(|times| times * tallest) {
                let depths: Vec<f64> = heights.iter().map(|height| full - height).collect();
                add(faults, 0.0, &depths);
            }
        }
        // With a camera plane it is the depth that is cut to a whole number, by a half on average.
        for nearest in [1.0, 3.0] {
            let depth = |height: &f64| nearest * tallest / height + 0.5;
            let depths: Vec<f64> = heights.iter().map(depth).collect();
            for &fov in &fovs {
                let plain = Theory::new(DVec2::ZERO, 0.0, fov, Faults::NONE);
                let mut template = Template::new(plain, &measured, &depths);
                template.theory.mistakes.faults = Fault::WholeDistance.into();
                template.theory.mistakes.counts_depth = true;
                templates.push(template);
            }
        }
        // With `degrees`, a lens that is one degree off has nothing in common with the right one.
        let round_fovs = ROUND_FOVS_DEG.map(f64::to_radians);
        for fov in round_fovs.into_iter().chain(stated_fov) {
            let theory = Theory::new(DVec2::ZERO, 0.0, fov, Fault::Degrees.into());
            templates.push(Template::new(theory, &measured, &in_perspective));
        }
        let angle = |k: usize| TAU * k as f64 / HEADINGS as f64 - PI;
        Self {
            templates,
            level: Level::new(),
            fan: Fan::new((0..HEADINGS).map(angle).collect()),
        }
    }

    /// For each set of faults, the best theory from `eye`, with how far off it is, from 0 to 1.
    pub fn look_from(&self, setup: &Setup, eye: DVec2) -> Vec<(Theory, f64)> {
        let lists = self.distances(setup, eye);
        let mut found = Vec::new();
        for alike in self
            .templates
            .chunk_by(|a, b| a.theory.mistakes == b.theory.mistakes)
        {
            let matches = alike.iter().map(|t| {
                (
                    t,
                    dispatch!(self.level, simd => t.best_heading(simd, &lists[t.list])),
                )
            });
            if let Some((template, (heading, cost))) = matches.min_by_key(|(_, best)| best.1) {
                let theory = Theory {
                    eye,
                    axis: TAU * heading as f64 / HEADINGS as f64,
                    ..template.theory
                };
                let worst = f64::from(WRONG) * COLUMNS as f64;
                found.push((theory, f64::from(cost) / worst));
            }
        }
        found
    }

    /// The logarithms of the distances all round, twice over so that no view runs off the end.
    fn distances(&self, setup: &Setup, eye: DVec2) -> [[i16; 2 * HEADINGS]; 4] {
        let overshooting = Mistakes::new(Faults::from(Fault::Overshoot));
        let mut lists = [[0; 2 * HEADINGS]; 4];
        let mut hits = FanHits::default();
        setup
            .walls
            .cast_fan(&self.fan, eye, DVec2::NEG_X, &mut hits);
        for (k, hit) in hits.iter().enumerate() {
            let direction = self.fan.direction(k, DVec2::NEG_X);
            let ray = Ray::new(eye, direction);
            let distance = hit.map_or(f64::INFINITY, |hit| hit.distance);
            let lengths = [
                distance,
                overshooting.walked(ray, distance.min(f64::MAX)),
                distance * direction.x.abs(),
                distance.floor(),
            ];
            for (list, length) in lists.iter_mut().zip(lengths) {
                list[k] = logarithm(length / setup.cell);
                list[k + HEADINGS] = list[k];
            }
        }
        lists
    }
}

impl Template {
    fn new(theory: Theory, measured: &Evidence, depths: &[f64]) -> Self {
        let nearest = depths.iter().copied().fold(f64::INFINITY, f64::min);
        let fan = theory.fan(measured.slivers.iter().map(|sliver| sliver.place));
        let column = |((aside, cosine), depth): ((DVec2, f64), &f64)| {
            let turn = (aside.to_angle() / TAU * HEADINGS as f64).round();
            let distance = depth / nearest / cosine;
            (
                turn.rem_euclid(HEADINGS as f64) as usize,
                logarithm(distance),
            )
        };
        let fault = OF_THE_RAY.iter().position(|&fault| theory.has(fault));
        Self {
            theory,
            list: fault.map_or(0, |place| place + 1),
            columns: fan.zip(depths).map(column).collect(),
        }
    }

    /// The heading at which `distances` are most like its own, at any scale, and the cost there.
    #[inline(always)]
    fn best_heading<S: Simd>(&self, simd: S, distances: &[i16; 2 * HEADINGS]) -> (usize, i16) {
        let zero = i16x32::splat(simd, 0);
        let mut best = (0, i16::MAX);
        for first in (0..HEADINGS).step_by(LANES) {
            // Each lane is one heading.
            let mut errors = [zero; COLUMNS];
            let mut sum = zero;
            for (k, &(turn, wanted)) in self.columns.iter().enumerate() {
                errors[k] = i16x32::from_slice(simd, &distances[first + turn..][..LANES]) - wanted;
                sum += errors[k];
            }
            // The mean error is only a difference of scale.
            let scale = sum >> COLUMNS.ilog2();
            let mut costs = zero;
            for &error in &errors {
                costs += (error - scale).max(scale - error).min(WRONG);
            }
            for (lane, &cost) in costs.as_slice().iter().enumerate() {
                if cost < best.1 {
                    best = (first + lane, cost);
                }
            }
        }
        best
    }
}

/// It is small enough that no sum over the columns overflows.
fn logarithm(length: f64) -> i16 {
    (f64::from((length as f32).ln()).clamp(-4.0, 5.0) * PARTS) as i16
}
