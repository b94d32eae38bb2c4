//! The rivals of the leading theory: the same but for one thing. No fault is named until the
//! theory without it has had the same chance.

use super::evidence::{Evidence, median, rhythm};
use super::setup::{SPACING, Setup};
use super::terms;
use super::theory::{FINE_STEP, MOST_SHIFT, Theory};
use crate::formulas::Lens;
use crate::geometry::{DVec2, Ray, dvec2};
use crate::mistakes::{Fault, Faults};

/// At most one of each group can be true.
const ALTERNATIVES: [&[Fault]; 5] = [
    &[Fault::NoCosine, Fault::DoubleCosine, Fault::WrongCosine],
    &[Fault::EvenAngles],
    &[Fault::LinearHeight],
    &[Fault::Overshoot, Fault::WholeDistance, Fault::Marching],
    &[Fault::SkewedPlane],
];
/// A view is compared with its mirror image along so many rays.
const TWIN_RAYS: usize = 16;
/// And each meaning of a stated pose is tried along so many.
const STATED_RAYS: usize = 32;

/// The leader, and the leader a little way off, or with one fault more, less or different.
pub(super) fn of(setup: &Setup, evidence: &Evidence, leader: Theory) -> Vec<Theory> {
    let faults = leader.mistakes.faults;
    let mut variants = vec![leader];
    // A sliver of wall that it does not see yet gives no hint of the way to go.
    for way in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
        let eye = leader.eye + DVec2::from_angle(leader.axis).rotate(way) * SPACING.0 * setup.cell;
        variants.push(Theory { eye, ..leader });
    }
    for group in ALTERNATIVES {
        for &fault in group {
            let mut variant = leader;
            // A small shift may only have made up for the fault that was missing.
            if !leader.has(Fault::SkewedPlane) || fault == Fault::SkewedPlane {
                (variant.axis, variant.shift) = (leader.axis + leader.squint(), 0.0);
            }
            variant.mistakes.faults = faults.less(group.iter().copied().collect());
            if faults.has(fault) {
                variants.push(variant);
            }
            if fault == Fault::Marching {
                variants.extend(marching(setup, evidence, variant, false));
                variants.extend(marching(setup, evidence, variant, true));
            } else if !faults.has(fault)
                && (fault != Fault::SkewedPlane || leader.shift.abs() > MOST_SHIFT / 3.0)
            {
                variant.mistakes.faults = variant.mistakes.faults.with(fault);
                variants.push(variant);
            }
        }
    }
    variants
}

/// The few usual programs at the stated pose, in any terms, whose outlines lie best on the edges.
pub(super) fn as_stated(setup: &Setup, evidence: &Evidence) -> Vec<Theory> {
    let fovs = match setup.claims.fov {
        Some(fov) => vec![fov.radians().min(3.0)],
        None => [45.0, 60.0, 75.0, 90.0].map(f64::to_radians).into(),
    };
    let usual = if setup.claims.plane.is_some() {
        Faults::NONE
    } else {
        Fault::EvenAngles.into()
    };
    let seen = evidence.sampled(STATED_RAYS);
    let mut rated = Vec::new();
    for eye in terms::places(setup) {
        for heading in terms::headings(setup) {
            for &fov in &fovs {
                for faults in [usual, usual.with(Fault::Mirrored)] {
                    let theory = Theory::new(eye, heading.radians(), fov, faults);
                    rated.push((theory, theory.predict(setup, &seen).support(&seen)));
                }
            }
        }
    }
    rated.sort_by(|a, b| b.1.total_cmp(&a.1));
    rated
        .into_iter()
        .take(4)
        .map(|(theory, _)| theory)
        .collect()
}

/// The mirror image of `leader` that sees most nearly the same walls. Mirroring a grid leaves a
/// grid, so it stands at the mirrored spot of some cell.
pub(super) fn twin(setup: &Setup, leader: Theory) -> Option<Theory> {
    let places = (0..TWIN_RAYS).map(|k| Lens::place(k, TWIN_RAYS));
    let soundings = leader.exact().sound(setup, places);
    let middle_of_cell = |point: DVec2| ((point / setup.cell).floor() + 0.5) * setup.cell;
    let cells = setup.places(setup.region().ok()?, setup.cell);

    let mut best = (0, None);
    for normal in [DVec2::X, DVec2::Y, dvec2(1.0, 1.0), dvec2(1.0, -1.0)] {
        let mirrored = |vector: DVec2| vector.reflect(normal.normalize());
        for &cell in &cells {
            let eye = middle_of_cell(cell) + mirrored(leader.eye - middle_of_cell(leader.eye));
            let alike = soundings.iter().filter(|it| {
                let image = setup.walls.cast(Ray::new(eye, mirrored(it.ray.direction)));
                let [here, there] = [it.hit, image].map(|hit| hit.map_or(0.0, |it| it.distance));
                (here - there).abs() < FINE_STEP * setup.cell
            });
            let count = alike.count();
            if count > best.0 {
                let mut twin = Theory { eye, ..leader };
                twin.axis = mirrored(DVec2::from_angle(leader.axis)).to_angle();
                twin.mistakes.faults = leader.mistakes.faults.toggled(Fault::Mirrored);
                best = (count, Some(twin));
            }
        }
    }
    best.1
}

/// `smooth` as a program that marches. The distances that their heights imply then go up in
/// stairs, each a step high, and are all whole numbers of steps.
fn marching(
    setup: &Setup,
    evidence: &Evidence,
    smooth: Theory,
    counts_depth: bool,
) -> Option<Theory> {
    let prediction = smooth.predict(setup, evidence);
    // Each with its height.
    let mut lengths = Vec::new();
    for (sliver, sounding) in evidence.slivers.iter().zip(&prediction.soundings) {
        if let Some(height) = sliver.measured() {
            let cosine = if counts_depth { 1.0 } else { sounding.cosine };
            lengths.push((prediction.sizing.depth(height) / cosine, height));
        }
    }
    let mut stairs = Vec::new();
    for (&(before, beside), &(length, height)) in lengths.iter().zip(lengths.iter().skip(1)) {
        let rise = (length - before).abs();
        if (height - beside).abs() > 2.0 * evidence.precision.at(height) && rise < setup.cell {
            stairs.push(rise);
        }
    }
    let rough = median(&mut stairs)?.max(0.4 * FINE_STEP * setup.cell);
    let steps = (-30..=30).map(|k| rough * 1.005_f64.powi(k));
    let beats = steps.map(|step| (step, rhythm(&lengths, step).0));
    let (step, _) = beats.max_by(|a, b| a.1.total_cmp(&b.1))?;

    let mut variant = smooth;
    variant.mistakes.faults = smooth.mistakes.faults.with(Fault::Marching);
    variant.mistakes.counts_depth = counts_depth;
    variant.mistakes.step = step;
    // Its rays go half a step too far on average, which a smooth fit makes up for by standing back.
    variant.eye += DVec2::from_angle(smooth.axis) * step / 2.0;
    Some(variant)
}
