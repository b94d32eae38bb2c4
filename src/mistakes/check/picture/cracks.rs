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
    // How much the column `x` differs, just within the ends of a wall of this height, from just beyond.
    let contrast = |x: usize, height: f64| {
        let mut most = 0.0_f32;
        for side in [-0.5, 0.5] {
            let row = |share: f64| (evidence.horizon + side * share * height) as usize;
            let at = |share: f64| color(picture, view.left + x, row(share));
            for tenths in 8..10 {
                most = most.max(at(f64::from(tenths) / 10.0).distance(at(1.15)));
            }
        }
        most
    };
    let room = evidence.room[0].min(evidence.room[1]);
    let is_a_crack = |&x: &usize| {
        let around = || heights[x - reach..=x + reach].iter().copied();
        let height = around().fold(f64::INFINITY, f64::min);
        // Beside a taller wall, what looks like the sky beyond this one may be that wall.
        let tallest = around().fold(0.0, f64::max);
        let is_clear = height > 24.0 && 1.15 * tallest < room && height > 0.8 * tallest;
        // A wall that fades into the dark has no crack: the wall on each side must be plain to see.
        is_clear
            && contrast(x, tallest) < UNSEEN
            && contrast(x - reach, height).min(contrast(x + reach, height)) > 4.0 * UNSEEN
    };
    let columns = reach..if evidence.hangs {
        0
    } else {
        view.width - reach
    };
    columns.filter(is_a_crack).collect()
}
