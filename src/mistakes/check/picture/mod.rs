//! Turns a picture into evidence: chooses the frames and horizons by which to read it.

mod columns;
mod cracks;
mod edges;
mod frames;
mod trace;

pub(super) use cracks::cracks;

use super::evidence::{Area, Evidence, Sliver};
use crate::textbook::Picture;
use columns::read;
use frames::Slant;
use std::collections::HashSet;

/// Each reading that fails costs a whole search.
const MOST_READINGS: usize = 4;
/// With less certainty than this, on average, no walls can be made out.
const LEAST_CERTAINTY: f64 = 0.36;
/// Any one edge will do for a wall that hangs, so it takes more.
const LEAST_CERTAINTY_IF_HANGING: f64 = 0.6;
const NO_WALLS: &str = english!(
    "no walls can be made out in it; expected a raycaster's view, \
    with the tops or the feet of its walls in sight"
);

/// The ways to read the part `area` of a picture, the likeliest first.
pub(super) fn readings(picture: &Picture, area: Area) -> Result<Vec<Evidence>, String> {
    if area.width.min(area.height) < frames::SMALLEST {
        return Err(english!("it is too small; expected at least 32 pixels a side").into());
    }
    let slants = frames::slants(picture, area);
    let (horizon, pairs) = frames::horizon(&slants, area);
    let centred = frames::around(picture, area, &pairs, Some(horizon)).into_iter();
    let mut views: Vec<_> = centred.map(|view| (view, horizon)).collect();
    // A minimap or a texture can outvote the walls, so the usual layouts are always tried too.
    let middle = area.top as f64 + area.height as f64 / 2.0;
    for view in frames::usual(area) {
        let is_the_same = |&(other, row): &(Area, f64)| {
            frames::are_alike(view, other) && (row - middle).abs() < 1.5
        };
        if !views.iter().any(is_the_same) {
            views.push((view, middle));
        }
    }
    let mut readings: Vec<_> = views
        .into_iter()
        .map(|(view, row)| read(picture, view, row, false))
        .collect();

    let hanging = hanging_readings(picture, area, &slants, &readings);
    let clearest = readings
        .iter()
        .map(Evidence::mean_certainty)
        .fold(0.0, f64::max);
    readings.retain(|evidence| evidence.mean_certainty() > 0.7 * clearest);
    let leads = |evidence: &Evidence| evidence.mean_certainty() > 1.7 * clearest;
    let (before, after): (Vec<_>, Vec<_>) = hanging.into_iter().partition(leads);
    readings = [before, readings, after].concat();
    readings.retain(|evidence| {
        let measured = evidence.slivers.iter().filter_map(Sliver::measured).count();
        evidence.mean_certainty() > LEAST_CERTAINTY && 5 * measured > evidence.slivers.len()
    });
    // An overhead map is as clear as a view, but its lines are all level.
    if readings.iter().any(is_varied) {
        readings.retain(is_varied);
    }
    readings.truncate(MOST_READINGS);
    if readings.is_empty() {
        return Err(NO_WALLS.into());
    }
    Ok(readings)
}

/// Walls that hang from a line mirror nothing, so they are read with frames of their own. Those
/// readings are kept that show much more than the `centred` ones of the same part.
fn hanging_readings(
    picture: &Picture,
    area: Area,
    slants: &[Slant],
    centred: &[Evidence],
) -> Vec<Evidence> {
    let mut views = frames::usual(area);
    if let Some(&found) = frames::around(picture, area, slants, None).first() {
        views.retain(|&view| view != found);
        views.push(found);
    }
    let mut readings = Vec::new();
    for view in views {
        let is_a_part = |it: &&Evidence| {
            it.view.left < view.right()
                && view.left < it.view.right()
                && it.view.width < view.width * 5 / 4
        };
        let to_beat = centred
            .iter()
            .filter(is_a_part)
            .map(slanted_width)
            .fold(0.0, f64::max);
        for row in [view.top, view.top + view.height / 2] {
            let hanging = read(picture, view, row as f64, true);
            if slanted_width(&hanging) > 1.3 * to_beat {
                readings.push(hanging);
            }
        }
    }
    let to_beat = centred.iter().map(slanted_width).fold(0.0, f64::max);
    readings.retain(|it| {
        slanted_width(it) > 0.8 * to_beat && it.mean_certainty() > LEAST_CERTAINTY_IF_HANGING
    });
    let slanted_share = |it: &Evidence| slanted_width(it) / it.view.width as f64;
    readings.sort_by(|a, b| slanted_share(b).total_cmp(&slanted_share(a)));
    readings.truncate(MOST_READINGS / 2);
    readings
}

/// How many pixel columns of a clear outline it has, leaving out level lines, which any window has.
fn slanted_width(evidence: &Evidence) -> f64 {
    let slanted = evidence.slivers.windows(6).filter(|run| {
        let heights = run[0].measured().zip(run[5].measured());
        heights.is_some_and(|(left, right)| (left - right).abs() > 0.8)
    });
    let certainty: f64 = slanted.map(|run| evidence.certainty(&run[0])).sum();
    certainty * evidence.view.width as f64 / evidence.slivers.len() as f64
}

/// Whether its outline has more heights than a few level lines would give it.
fn is_varied(evidence: &Evidence) -> bool {
    let heights = evidence.slivers.iter().filter_map(Sliver::measured);
    let levels = heights.map(|height| (height / evidence.precision.fixed) as usize);
    levels.collect::<HashSet<_>>().len() > 8
}
