//! The leaves of the tree: eight walls each.
//!
//! Their coordinates and their wall numbers are kept apart, so that an index of only some of the
//! walls can share the coordinates, which are most of the memory.

use super::{Lanes, set_lane};
use crate::geometry::{Circle, Segment, Shape, WallId};
use glam::DVec2;
use prefetch_index::prefetch_index;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(super) struct Leaves {
    numbers: Arc<Vec<[Lanes; 4]>>,
    members: Arc<Vec<Members>>,
    /// The leaves with an open door. This copy reads them in the place of the shared ones.
    rewritten: BTreeMap<u32, [Lanes; 4]>,
}

/// Which walls are in a leaf.
#[derive(Clone, Copy, Debug, Default)]
struct Members {
    walls: [u32; 8],
    /// A bit for each lane in use.
    used: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Leaf<'a> {
    /// For segments x and y of each end; for circles x and y of the centre, then the radius.
    pub numbers: &'a [Lanes; 4],
    pub walls: &'a [u32; 8],
    pub used: u8,
}

impl Leaves {
    /// None yet, but with room for so many walls if few lanes stay empty.
    pub fn for_walls(count: usize) -> Self {
        Self {
            numbers: Arc::new(Vec::with_capacity(count / 7)),
            members: Arc::new(Vec::with_capacity(count / 7)),
            rewritten: BTreeMap::new(),
        }
    }

    #[inline(always)]
    pub fn get(&self, at: u32) -> Leaf<'_> {
        let members = &self.members[at as usize];
        let mut numbers = &self.numbers[at as usize];
        if !self.rewritten.is_empty() {
            numbers = self.rewritten(at).unwrap_or(numbers);
        }
        Leaf {
            numbers,
            walls: &members.walls,
            used: members.used,
        }
    }

    /// Kept out of the loops that read leaves, since it is seldom needed.
    #[cold]
    #[inline(never)]
    fn rewritten(&self, at: u32) -> Option<&[Lanes; 4]> {
        self.rewritten.get(&at)
    }

    /// Asks for a leaf's memory, without waiting for it.
    #[inline(always)]
    pub fn prefetch(&self, at: u32) {
        for i in 0..4 {
            prefetch_index(self.numbers[at as usize].as_slice(), i);
        }
        let members = &self.members[at as usize];
        prefetch_index(members.walls.as_slice(), 0);
        prefetch_index(std::slice::from_ref(&members.used), 0);
    }

    /// Adds a leaf of up to eight walls of one kind, and returns its place.
    pub fn push(&mut self, walls: impl Iterator<Item = (WallId, Shape)>) -> u32 {
        let mut numbers = [Lanes::default(); 4];
        let mut members = Members::default();
        for (lane, (wall, shape)) in walls.enumerate() {
            set_shape(&mut numbers, lane, shape);
            members.walls[lane] = wall.0;
            members.used |= 1 << lane;
        }
        Arc::make_mut(&mut self.numbers).push(numbers);
        Arc::make_mut(&mut self.members).push(members);
        self.members.len() as u32 - 1
    }

    pub fn set_shape(&mut self, at: u32, lane: usize, shape: Shape) {
        let shared = self.numbers[at as usize];
        set_shape(self.rewritten.entry(at).or_insert(shared), lane, shape);
    }

    pub fn take_out(&mut self, at: u32, lane: usize) {
        Arc::make_mut(&mut self.members)[at as usize].used &= !(1 << lane);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.numbers[..]) + size_of_val(&self.members[..])
    }
}

fn set_shape(numbers: &mut [Lanes; 4], lane: usize, shape: Shape) {
    match shape {
        Shape::Segment(segment) => set_lane(numbers, lane, segment.a, segment.b),
        Shape::Circle(circle) => {
            set_lane(numbers, lane, circle.center, DVec2::splat(circle.radius))
        }
    }
}

impl Leaf<'_> {
    #[inline(always)]
    pub fn segment(self, lane: usize) -> Segment {
        let [ax, ay, bx, by] = self.numbers;
        Segment::new([ax.0[lane], ay.0[lane]], [bx.0[lane], by.0[lane]])
    }

    #[inline(always)]
    pub fn circle(self, lane: usize) -> Circle {
        let [x, y, radius, _] = self.numbers;
        Circle::new([x.0[lane], y.0[lane]], radius.0[lane])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Index, Shapes};

    #[test]
    fn a_moving_door_copies_one_leaf_and_nothing_else() {
        let wall = |x: u32, length| Segment::new([x.into(), 0.0], [x.into(), length]);
        let shut = Index::new(&Shapes::new((0..1000).map(|x| wall(x, 1.0)), []));
        let mut open = shut.clone();
        open.shorten(WallId(777), wall(777, 0.5));
        assert_eq!(open.leaves.rewritten.len(), 1);
        assert!(Arc::ptr_eq(&open.nodes, &shut.nodes));
        assert!(Arc::ptr_eq(&open.leaves.numbers, &shut.leaves.numbers));
        assert!(Arc::ptr_eq(&open.leaves.members, &shut.leaves.members));
    }
}
