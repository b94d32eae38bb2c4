//! Holds a theory against the evidence, column by column, and counts how much a view shows.

use super::evidence::{Evidence, SHORTEST};
use super::setup::{Setup, Standpoint};
use super::theory::{FINE_STEP, Prediction, Theory};
use crate::formulas::Lens;
use crate::geometry::{Angle, DVec2};
use crate::mistakes::{Fault, Faults};
use std::f64::consts::FRAC_PI_3;
use std::ops::Range;

/// The columns in which the evidence is clear, and `prediction` does not lie on it.
pub(super) fn contradicted(evidence: &Evidence, prediction: &Prediction) -> Vec<usize> {
    let certainties: Vec<f64> = evidence
        .slivers
        .iter()
        .map(|it| evidence.certainty(it))
        .collect();
    let mut sorted = certainties.clone();
    sorted.sort_by(f64::total_cmp);
    let usual = sorted[sorted.len() * 3 / 4];
    let last = evidence.slivers.len() - 1;
    let reach = 1 + last / 300;
    let is_contradicted = |&column: &usize| {
        let sliver = &evidence.slivers[column];
        let Some(traced) = sliver
            .traced
            .filter(|_| certainties[column] >= 0.65 * usual)
        else {
            return false;
        };
        // A ray is anywhere in its column, so any height up to those of the neighbours will do.
        let beside = [
            column.saturating_sub(reach),
            column,
            (column + reach).min(last),
        ];
        let heights = beside.map(|column| prediction.height(column));
        let lowest = heights.into_iter().fold(f64::INFINITY, f64::min);
        let nearest = traced.clamp(lowest, heights.into_iter().fold(0.0, f64::max));
        let depth = prediction.soundings[column]
            .depth()
            .unwrap_or(f64::INFINITY);
        let slack = nearest * (prediction.slack / depth).min(FINE_STEP);
        let tolerance = 1.1 * evidence.precision.at(nearest) + 0.7 * slack;
        let support = |height| evidence.support(sliver, height, tolerance);
        // One end that fits is enough, since a weapon or a minimap may hide the other.
        support(nearest).max(support(heights[1])) < 0.3 * certainties[column]
    };
    (0..=last).filter(is_contradicted).collect()
}

/// How many faces of walls are in view, each wide enough to go by. All those whose tops are level
/// count as one, since any window or map has level lines.
pub(super) fn faces(setup: &Setup, evidence: &Evidence, theory: &Theory) -> usize {
    // Rays that go round and round meet a new face every few columns.
    if theory.has(Fault::Degrees) {
        return evidence.slivers.len() / 4;
    }
    let prediction = theory.exact().predict(setup, evidence);
    let mut points = Vec::new();
    let mut heights = Vec::new();
    for (column, sounding) in prediction.soundings.iter().enumerate() {
        if let Some(hit) = sounding.hit
            && evidence.slivers[column].measured() > Some(SHORTEST)
        {
            points.push(sounding.ray.at(hit.distance));
            heights.push(prediction.height(column));
        }
    }
    let runs = straight_runs(&points);
    let is_slanted = |run: &&Range<usize>| {
        let face = &heights[run.start..=run.end];
        let tolerance = 2.0 * evidence.precision.at(face[0]);
        face.iter()
            .any(|height| (height - face[0]).abs() > tolerance)
    };
    runs.len().min(runs.iter().filter(is_slanted).count() + 1)
}

/// The straight stretches among `points`, each from its first point to its last.
fn straight_runs(points: &[DVec2]) -> Vec<Range<usize>> {
    let steps: Vec<_> = points
        .windows(2)
        .map(|pair| (pair[1] - pair[0]).normalize_or_zero())
        .collect();
    let mut runs = Vec::new();
    let mut first = 0;
    for run in steps.chunk_by(|a, b| a.dot(*b) > 0.98) {
        if run.len() >= (points.len() / 50).max(2) {
            runs.push(first..first + run.len());
        }
        first += run.len();
    }
    runs
}

/// The pose from which the most faces of walls are seen, if that is many more than from here.
pub(super) fn lookout_point(
    setup: &Setup,
    evidence: &Evidence,
    theory: &Theory,
) -> Option<Standpoint> {
    let region = setup.region().ok()?;
    let spacing = (4.0 * setup.spacing_in(region) / setup.cell).ceil() * setup.cell;
    let mut best = (faces(setup, evidence, theory) + 1, None);
    for eye in setup.places(region, spacing) {
        // Along no axis and no diagonal, where faults hide.
        for degrees in [25.0, 115.0, 205.0, 295.0] {
            let there = Theory::new(eye, f64::to_radians(degrees), FRAC_PI_3, Faults::NONE);
            let soundings = there.sound(setup, (0..60).map(|k| Lens::place(k, 60)));
            let is_in_view = |distance: f64| distance > 1.5 * setup.cell;
            let hits = soundings
                .iter()
                .filter_map(|it| Some((it.ray, it.hit?.distance)));
            let points: Vec<DVec2> = hits
                .filter(|it| is_in_view(it.1))
                .map(|it| it.0.at(it.1))
                .collect();
            let count = straight_runs(&points).len();
            if count > best.0 {
                best = (
                    count,
                    Some(Standpoint {
                        eye,
                        heading: Angle::from_degrees(degrees),
                    }),
                );
            }
        }
    }
    best.1
}
