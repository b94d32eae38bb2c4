//! Cuts a crowd of walls into groups that lie close together, for the children of one node.
//!
//! A cut goes along an empty strip if there is one, since a box that spans empty ground is opened
//! by many rays in vain. Otherwise it halves the walls across their longer spread.

use glam::Vec2;

/// So many walls are enough to tell how a group lies.
const SAMPLE: usize = 128;
/// Among fewer walls than this, an empty strip may be mere chance.
const FEWEST_FOR_A_GAP: usize = 65;
/// A group's longer side is looked at in this many strips.
const STRIPS: usize = 32;
/// A gap is at least this many strips wide.
const NARROWEST_GAP: usize = 4;

/// What sorting needs to know of a wall. Single precision can only make the tree less tidy, never
/// wrong, because its boxes are measured from the walls themselves.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub center: Vec2,
    pub size: f32,
    pub wall: u32,
}

/// Cuts more than eight items into two to eight groups.
pub(super) fn groups(items: &mut [Item], may_use_gaps: bool) -> Vec<&mut [Item]> {
    // Halving gives each group a full tree's worth, so that few lanes stay empty.
    let share = 8_usize.pow((items.len() - 1).ilog(8));
    let mut groups = Vec::with_capacity(8);
    groups.push(items);
    while groups.len() < 8 {
        let largest = (0..groups.len()).max_by_key(|&i| groups[i].len());
        let largest = largest.expect("there is a group");
        let group = &mut *groups[largest];
        let corners = corners(group);
        let gap = if may_use_gaps {
            widest_gap(group, corners)
        } else {
            None
        };
        let cut = match gap {
            Some((axis, middle)) => partition(group, |item| item.center[axis] < middle),
            None if group.len() > share => halve(group, corners, share),
            None => break,
        };
        let (low, high) = std::mem::take(&mut groups[largest]).split_at_mut(cut);
        groups[largest] = low;
        groups.insert(largest + 1, high);
    }
    groups
}

fn sample(items: &[Item]) -> impl Iterator<Item = Vec2> {
    let step = items.len().div_ceil(SAMPLE).max(1);
    items.iter().step_by(step).map(|item| item.center)
}

/// The least and the greatest corner of a box round most of the centres.
pub(super) fn corners(items: &[Item]) -> [Vec2; 2] {
    let mut min = Vec2::INFINITY;
    let mut max = Vec2::NEG_INFINITY;
    for center in sample(items) {
        min = min.min(center);
        max = max.max(center);
    }
    [min, max]
}

/// The axis that the widest gap lies across, and its middle there.
fn widest_gap(items: &[Item], [min, max]: [Vec2; 2]) -> Option<(usize, f32)> {
    let strip = (max - min).max_element() / STRIPS as f32;
    // Strips that are lost in rounding would give a cut with nothing on one side.
    let is_measurable = strip.is_normal() && strip > 1e-6 * min.abs().max(max.abs()).max_element();
    if items.len() < FEWEST_FOR_A_GAP || !is_measurable {
        return None;
    }
    let mut is_taken = [[false; STRIPS + 1]; 2];
    for center in sample(items) {
        let strips = (center - min) * strip.recip();
        is_taken[0][strips.x as usize] = true;
        is_taken[1][strips.y as usize] = true;
    }

    let mut widest = None;
    let mut width_to_beat = NARROWEST_GAP - 1;
    for axis in 0..2 {
        let mut start = 0;
        for end in (0..=STRIPS).filter(|&end| is_taken[axis][end]) {
            if end - start > width_to_beat {
                width_to_beat = end - start;
                widest = Some((axis, min[axis] + strip * (start + end) as f32 / 2.0));
            }
            start = end + 1;
        }
    }
    widest
}

/// Orders the items round a cut near their median, after a whole number of shares, and returns it.
fn halve(items: &mut [Item], [min, max]: [Vec2; 2], share: usize) -> usize {
    let cut = items.len().div_ceil(share).div_ceil(2) * share;
    let spread = max - min;
    if spread.x >= spread.y {
        items.select_nth_unstable_by(cut, |a, b| a.center.x.total_cmp(&b.center.x));
    } else {
        items.select_nth_unstable_by(cut, |a, b| a.center.y.total_cmp(&b.center.y));
    }
    cut
}

/// Moves the items that pass to the front, and counts them.
pub(super) fn partition(items: &mut [Item], passes: impl Fn(&Item) -> bool) -> usize {
    let mut passed = 0;
    for i in 0..items.len() {
        if passes(&items[i]) {
            items.swap(passed, i);
            passed += 1;
        }
    }
    passed
}
