//! Finds rays that slip through the corners of the grid.

use super::compare::contradicted;
use super::evidence::Evidence;
use super::picture;
use super::setup::Setup;
use super::theory::{Sounding, Theory};
use crate::formulas::Lens;
use crate::textbook::Picture;

/// A crack this near to a corner of the grid, in cells, is a leak there.
const CORNER: f64 = 0.08;

/// The places on the screen of thin gaps in the walls, if each is at a corner of the grid or
/// straight along an axis. They are too thin to count in the score.
pub(super) fn leaks(
    setup: &Setup,
    evidence: &Evidence,
    theory: &Theory,
    picture: Option<&Picture>,
) -> Vec<f64> {
    let prediction = theory.predict(setup, evidence);
    let gaps: Vec<f64> = if let Some(picture) = picture {
        let heights = theory.across(setup, evidence.view.width, prediction.sizing);
        let cracks = picture::cracks(picture, evidence, &heights).into_iter();
        cracks
            .map(|x| Lens::place(x, evidence.view.width))
            .collect()
    } else {
        // Where lengths jump at every grid line, a gap there means nothing.
        let wrong = contradicted(evidence, &prediction)
            .into_iter()
            .filter(|_| theory.exact() == *theory);
        // A gap has one wall on both sides. Otherwise the theory only has a wall's end a little off.
        let reach = (evidence.slivers.len() / 40).max(2);
        let traced = |k: usize| evidence.slivers.get(k).and_then(|sliver| sliver.traced);
        let is_far = |&k: &usize| {
            let beside = [k.wrapping_sub(reach), k + reach].map(|k| traced(k).unwrap_or(0.0));
            let (lower, higher) = (beside[0].min(beside[1]), beside[0].max(beside[1]));
            traced(k) < Some(0.9 * lower) && lower > 0.8 * higher
        };
        wrong
            .filter(is_far)
            .map(|k| evidence.slivers[k].place)
            .collect()
    };
    let column = theory.fov / evidence.rays as f64;
    let is_at_a_corner = |it: &Sounding| {
        it.hit.is_some_and(|hit| {
            let point = it.ray.at(hit.distance) / setup.cell;
            point.distance(point.round()) < CORNER + column * hit.distance / setup.cell
                || it.ray.direction.abs().min_element() < column
        })
    };
    let soundings = theory.exact().sound(setup, gaps.iter().copied());
    let at_corners = soundings.iter().filter(|it| is_at_a_corner(it)).count();
    if 10 * at_corners >= 9 * gaps.len() {
        gaps
    } else {
        Vec::new()
    }
}
