//! The ways in which the search moves a theory.

use super::evidence::median;
use super::setup::Setup;
use super::theory::{MOST_SHIFT, Theory};
use crate::geometry::{DVec2, dvec2};
use crate::mistakes::Fault;

const FOVS_DEG: (f64, f64) = (30.0, 130.0);
/// How far a theory is shaken: see [`mover`].
const SHAKE: f64 = 0.5;

/// A function from six amounts to `start`, moved by them. An amount of 1 is `stride` times the
/// `spacing` of the places that were looked from, or a turn or a zoom that changes as much.
pub(super) fn mover(
    setup: &Setup,
    start: Theory,
    stride: f64,
    spacing: f64,
) -> impl Fn([f64; 6]) -> Theory {
    let most_shift = if start.has(Fault::SkewedPlane) {
        3.0
    } else {
        MOST_SHIFT
    };
    // Walking round what is in view, or backing away while zooming in, changes the view little.
    // A climb is much quicker if those are moves of their own.
    let soundings = start.sound(setup, [-0.8, -0.4, 0.0, 0.4, 0.8].into_iter());
    let mut distances: Vec<f64> = soundings
        .iter()
        .filter_map(|it| Some(it.hit?.distance))
        .collect();
    let range = median(&mut distances).unwrap_or(spacing).max(spacing);
    let pivot = start.eye + range * DVec2::from_angle(start.axis + start.squint());
    // Degrees that are taken for radians widen the view 57 times as fast.
    let widening = if start.has(Fault::Degrees) {
        0.2_f64.to_radians()
    } else {
        0.2
    };
    move |[ahead, aside, orbit, zoom, shift, lengthen]: [f64; 6]| {
        let mut theory = start;
        let fov = start.fov + zoom * stride * widening;
        theory.fov = fov.clamp(FOVS_DEG.0.to_radians(), FOVS_DEG.1.to_radians());
        theory.shift = (start.shift + shift * stride * 0.3).clamp(-most_shift, most_shift);
        let heading = start.axis + start.squint() + orbit * stride * 0.15;
        theory.axis = heading - theory.squint();
        let back = range * (start.fov / 2.0).tan() / (theory.fov / 2.0).tan();
        let step = dvec2(ahead, 0.5 * aside) * stride * spacing;
        theory.eye = pivot + DVec2::from_angle(heading).rotate(step - back * DVec2::X);
        theory.mistakes.step *= (lengthen * stride * 0.05).exp();
        theory
    }
}

/// `theory` moved a little, in a different way for each of `shakes`, half of them with the other
/// spacing of rays. Stairs and textures make small hills, on which a climb ends too soon.
pub(super) fn shaken(
    setup: &Setup,
    theory: Theory,
    spacing: f64,
    shakes: std::ops::Range<usize>,
) -> Vec<Theory> {
    let moved = mover(setup, theory, SHAKE, spacing);
    let shake = |k: usize| {
        // The multiples of square roots spread out as evenly as dice would, or more so.
        let amount = |prime: f64| 2.0 * (k as f64 * prime.sqrt()).fract() - 1.0;
        let [ahead, aside, orbit, zoom, lengthen] = [2.0, 3.0, 5.0, 7.0, 11.0].map(amount);
        let mut shaken = moved([ahead, aside, orbit, zoom, 0.0, 3.0 * lengthen]);
        if k.is_multiple_of(2) {
            shaken.mistakes.faults = shaken.mistakes.faults.toggled(Fault::EvenAngles);
        }
        shaken
    };
    shakes.map(shake).collect()
}
