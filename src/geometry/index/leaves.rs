//! The leaves of the tree: eight walls each.
//!
//! Their coordinates and their wall numbers are kept apart. Deleting a wall gives all later walls
//! new numbers, and then only the numbers are copied, which are an eighth of the whole.

use super::{Lanes, set_lane};
use crate::geometry::store::Store;
use crate::geometry::{Circle, Segment, Shape, WallId};
use glam::DVec2;
use prefetch_index::prefetch_index;

#[derive(Clone, Debug, Default)]
pub(super) struct Leaves {
    numbers: Store<[Lanes; 4]>,
    members: Store<Members>,
}

/// Which walls are in a leaf.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Members {
    pub walls: [u32; 8],
    /// A bit for each lane in use.
    pub used: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Leaf<'a> {
    /// For segments x and y of each end; for circles x and y of the centre, then the radius.
    pub numbers: &'a [Lanes; 4],
    pub walls: &'a [u32; 8],
    pub used: u8,
}

impl Leaves {
    pub fn len(&self) -> usize {
        self.members.len()
    }

    #[inline(always)]
    pub fn get(&self, at: u32) -> Leaf<'_> {
        let members = &self.members[at as usize];
        Leaf {
            numbers: &self.numbers[at as usize],
            walls: &members.walls,
            used: members.used,
        }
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
        self.numbers.push(numbers);
        self.members.push(members);
        self.len() as u32 - 1
    }

    pub fn set_shape(&mut self, at: u32, lane: usize, shape: Shape) {
        set_shape(&mut self.numbers[at as usize], lane, shape);
    }

    /// It writes only if they differ, so that the other pages stay shared.
    #[inline]
    pub fn set_members(&mut self, at: u32, members: Members) {
        if self.members[at as usize] != members {
            self.members[at as usize] = members;
        }
    }

    pub fn truncate(&mut self, count: usize) {
        self.numbers.truncate(count);
        self.members.truncate(count);
    }

    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        self.numbers.bytes_apart_from(&other.numbers)
            + self.members.bytes_apart_from(&other.members)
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
