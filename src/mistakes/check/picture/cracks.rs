//! Finds gaps in the walls that are too thin for the columns that are read.

use super::edges::color;
use crate::mistakes::check::evidence::Evidence;
use crate::textbook::Picture;

/// A change of colour this small, out of 255, is none.
const UNSEEN: f32 = 8.0;

/// The pixel columns in which the sky and the floor reach into a wall that is as tall as `heights` says.
pub(in crate::mistakes::check) fn cracks(
    picture: &Picture,
    evidence: &Evidence,
    heights: &[f64],
) -> Vec<usize> {
    let view = evidence.view;
    let reach = (view.width / 40).max(2);
    // How much the column `x` differs just within the top, and the foot, of a wall of this height
    // from just beyond.
    let contrasts = |x: usize, height: f64| {
        [-0.5, 0.5].map(|side| {
            let row = |share: f64| (evidence.horizon + side * share * height) as usize;
            let at = |share: f64| color(picture, view.left + x, row(share));
            at(0.8).distance(at(1.15)).max(at(0.9).distance(at(1.15)))
        })
    };
    let room = evidence.room[0].min(evidence.room[1]);
    let is_a_crack = |&x: &usize| {
        let around = || heights[x - reach..=x + reach].iter().copied();
        let height = around().fold(f64::INFINITY, f64::min);
        // Beside a taller wall, what looks like the sky beyond this one may be that wall.
        let tallest = around().fold(0.0, f64::max);
        let is_clear = height > 24.0 && 1.15 * tallest < room && height > 0.8 * tallest;
        if !is_clear {
            return false;
        }
        // A wall that fades into the dark has no crack: the wall on each side must be plain to see.
        let [left, right] = [x - reach, x + reach].map(|x| contrasts(x, height));
        let wall = left[0].max(left[1]).min(right[0].max(right[1]));
        // A floor with a pattern differs from itself too, but much less than a wall does.
        let [sky, floor] = contrasts(x, tallest);
        wall > 4.0 * UNSEEN && sky < UNSEEN && floor < UNSEEN.max(0.4 * left[1].min(right[1]))
    };
    let columns = reach..if evidence.hangs {
        0
    } else {
        view.width - reach
    };
    columns.filter(is_a_crack).collect()
}
