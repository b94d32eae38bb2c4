//! The boxes that wait to be opened: a stack, with the nearest of each node's children on top.

use super::lanes_in;
use fearless_simd::{f64x8, i64x8, prelude::*};

/// The most levels that a tree has. `build` keeps to it.
pub(super) const DEEPEST: usize = 18;

/// Each level leaves at most seven children waiting.
const ROOM: usize = (7 * DEEPEST + 1).next_power_of_two();

/// Things, each with its distance.
pub(super) struct WaitingBoxes<T> {
    entries: [(f64, T); ROOM],
    count: usize,
}

impl<T: Copy + Default> WaitingBoxes<T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            entries: [(0.0, T::default()); ROOM],
            count: 0,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, distance: f64, thing: T) {
        self.entries[self.count] = (distance, thing);
        self.count += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(f64, T)> {
        self.count = self.count.checked_sub(1)?;
        Some(self.entries[self.count])
    }

    /// Pushes the things in some of eight lanes, from the farthest to the nearest.
    ///
    /// A processor cannot guess the outcome of a sort's comparisons, and each wrong guess is slow.
    /// So this counts instead: a thing's place is the number of things that are farther.
    #[inline(always)]
    pub fn push_sorted<S: Simd>(
        &mut self,
        distances: f64x8<S>,
        lanes: u8,
        thing_in: impl Fn(usize) -> T,
    ) {
        // Positive numbers sort as their bits do. With its lane in the last three, no two are equal.
        let numbers = i64x8::simd_from(distances.simd, [0, 1, 2, 3, 4, 5, 6, 7]);
        let keys = (distances.bitcast::<i64x8<S>>() & !7) | numbers;
        for lane in lanes_in(lanes) {
            let farther = keys.simd_gt(keys[lane]).to_bitmask() as u8 & lanes;
            let place = self.count + farther.count_ones() as usize;
            self.entries[place] = (distances[lane], thing_in(lane));
        }
        self.count += lanes.count_ones() as usize;
    }
}
