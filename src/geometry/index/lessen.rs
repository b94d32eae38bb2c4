//! Takes walls, or parts of them, out of a copy of the index. What is left still fits in its boxes,
//! so nothing is sorted anew.

use super::{Child, Index, lanes_in};
use crate::geometry::{Bounds, Segment, Shape, WallId};
use std::sync::Arc;

impl Index {
    /// An index of only the walls to `keep`. They keep their numbers.
    #[doc(hidden)]
    pub fn only(&self, keep: impl Fn(WallId) -> bool) -> Self {
        let mut index = self.clone();
        index.strike_out(self.root, &keep);
        index
    }

    /// Takes the other walls out of `child`, and shrinks the boxes in it to what is left.
    fn strike_out(&mut self, child: Child, keep: &impl Fn(WallId) -> bool) {
        match child {
            Child::Node(at) => {
                for lane in lanes_in(self.nodes[at as usize].used) {
                    let below = self.nodes[at as usize].children[lane];
                    self.strike_out(below, keep);
                    let bounds = self.bounds_of(below);
                    Arc::make_mut(&mut self.nodes)[at as usize].set(lane, below, bounds);
                }
            }
            Child::Segments(at) | Child::Circles(at) => {
                for lane in lanes_in(self.leaves.get(at).used) {
                    if !keep(WallId(self.leaves.get(at).walls[lane])) {
                        self.leaves.take_out(at, lane);
                    }
                }
            }
        }
    }

    /// Replaces a segment with a `part` of it, if the index has that wall.
    #[doc(hidden)]
    pub fn shorten(&mut self, wall: WallId, part: Segment) {
        let start = Bounds::around(part.a, 0.0);
        if let Some((leaf, lane)) = self.find(self.root, wall, start) {
            self.leaves.set_shape(leaf, lane, Shape::Segment(part));
        }
    }

    /// The leaf and the lane of a segment that touches `area`.
    fn find(&self, child: Child, wall: WallId, area: Bounds) -> Option<(u32, usize)> {
        match child {
            Child::Node(at) => {
                let node = &self.nodes[at as usize];
                lanes_in(node.used)
                    .filter(|&lane| node.bounds(lane).overlaps(area))
                    .find_map(|lane| self.find(node.children[lane], wall, area))
            }
            Child::Segments(at) => {
                let leaf = self.leaves.get(at);
                let lane = lanes_in(leaf.used).find(|&lane| leaf.walls[lane] == wall.0)?;
                Some((at, lane))
            }
            Child::Circles(_) => None,
        }
    }
}
