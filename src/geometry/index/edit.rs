//! Follows an edit without sorting all the walls again.
//!
//! A wall that changes is struck out of the tree that was built, and joins a small second tree of
//! *loose* walls, which is built anew each time. When that is no longer small, all start afresh.

use super::leaves::Members;
use super::{Child, Index, lanes_in};
use crate::geometry::{Bounds, Change, Shapes, WallId};

/// The index starts afresh when more than one wall in this many is loose or gone.
const UNTIDY: usize = 16;

/// The tree as it was first built. All nodes and leaves after its own are the loose walls'.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Settled {
    pub root: Child,
    pub nodes: usize,
    pub leaves: usize,
    pub walls: usize,
}

impl Index {
    /// Turns the index of `old`, which this must be, into one of `new`.
    #[doc(hidden)]
    pub fn follow(&mut self, old: &Shapes, new: &Shapes) {
        if old == new {
            return;
        }
        let segments = Change::between(&old.segments, &new.segments);
        let circles = Change::between(&old.circles, &new.circles);
        let old_segment_count = old.segments.len();
        let new_number = |wall: u32| {
            let number = match (wall as usize).checked_sub(old_segment_count) {
                None => segments.place_of(wall as usize)?,
                Some(circle) => new.segments.len() + circles.place_of(circle)?,
            };
            Some(number as u32)
        };
        let mut fresh: Vec<u32> = segments.fresh.iter().map(|&at| at as u32).collect();
        for circle in &circles.fresh {
            fresh.push((new.segments.len() + circle) as u32);
        }
        // The walls that were loose before stay so, unless they are gone.
        let mut loose = fresh.clone();
        for at in self.settled.leaves..self.leaves.len() {
            let leaf = self.leaves.get(at as u32);
            loose.extend(lanes_in(leaf.used).filter_map(|lane| new_number(leaf.walls[lane])));
        }
        let gone = self.settled.walls.saturating_sub(new.len());
        if loose.len() + gone > new.len() / UNTIDY {
            *self = Self::new(new);
            return;
        }

        // Unless numbers shift, only the boxes round the changed walls need a look.
        let numbers_shift = (segments.added != segments.removed && segments.at < old.len())
            || (circles.added != circles.removed && circles.at < old.circles.len());
        let changed = fresh
            .iter()
            .map(|&wall| WallId(wall))
            .filter(|wall| wall.index() < old.len());
        let area = if numbers_shift {
            self.bounds
        } else {
            changed
                .map(|wall| old.shape(wall).bounds())
                .fold(Bounds::EMPTY, Bounds::union)
        };
        self.nodes.truncate(self.settled.nodes);
        self.leaves.truncate(self.settled.leaves);
        self.renumber(self.settled.root, area, &new_number);

        loose.sort_unstable();
        let trees = [self.settled.root, self.add_tree(new, loose)];
        self.root = self.add_node(&trees);
        self.bounds = self.bounds_of(self.root);
    }

    /// Gives the walls in `area` their new numbers, strikes out those that have none, and tells
    /// whether there were any such.
    pub(super) fn renumber(
        &mut self,
        child: Child,
        area: Bounds,
        new_number: &impl Fn(u32) -> Option<u32>,
    ) -> bool {
        let mut has_lost = false;
        match child {
            Child::Node(at) => {
                for lane in lanes_in(self.nodes[at as usize].used) {
                    let node = &self.nodes[at as usize];
                    let below = node.children[lane];
                    if node.bounds(lane).overlaps(area) && self.renumber(below, area, new_number) {
                        let bounds = self.bounds_of(below);
                        self.nodes[at as usize].set(lane, below, bounds);
                        has_lost = true;
                    }
                }
            }
            Child::Segments(at) | Child::Circles(at) => {
                let leaf = self.leaves.get(at);
                let mut walls = *leaf.walls;
                let mut used = leaf.used;
                for lane in lanes_in(used) {
                    match new_number(walls[lane]) {
                        Some(number) => walls[lane] = number,
                        None => used ^= 1 << lane,
                    }
                }
                has_lost = used != leaf.used;
                self.leaves.set_members(at, Members { walls, used });
            }
        }
        has_lost
    }
}
