//! Takes walls, or parts of them, out of a copy of the index. What is left still fits in its boxes,
//! so nothing is sorted anew, and the copy shares every page that does not change.

use super::{Child, Index, lanes_in};
use crate::geometry::{Bounds, Segment, Shape, WallId};

impl Index {
    /// An index of only the walls to `keep`. They keep their numbers.
    #[doc(hidden)]
    pub fn only(&self, keep: impl Fn(WallId) -> bool) -> Self {
        let mut index = self.clone();
        index.renumber(self.root, self.bounds, &|wall| {
            keep(WallId(wall)).then_some(wall)
        });
        index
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
