//! Sorts walls into boxes: halve them across their longer spread until eight are left.

use super::edit::Settled;
use super::{Child, Index, Leaf, Node};
use crate::geometry::{Bounds, Pages, Shape, Shapes, WallId};
use fearless_simd::Level;
use glam::{DVec2, Vec2};

/// The most trees for one kind of wall. Segments' and circles' together must fit in one node.
const MOST_TREES: usize = 4;
/// A wall is large if it is longer than this many leaves are wide.
const LARGE: f32 = 4.0;
/// So few walls are not worth sorting by size.
const FEW: usize = 16;

/// What sorting needs to know of a wall. Single precision can only make the tree less tidy, never
/// wrong, because its boxes are measured from the walls themselves.
#[derive(Clone, Copy)]
struct Item {
    center: Vec2,
    size: f32,
    wall: u32,
}

impl Index {
    pub fn new(shapes: &Shapes) -> Self {
        let mut index = Self {
            nodes: Pages::default(),
            leaves: Pages::default(),
            root: Child::default(),
            settled: Settled::default(),
            bounds: Bounds::EMPTY,
            level: Level::new(),
        };
        let root = index.add_tree(shapes, 0..shapes.len() as u32);
        let settled = Settled {
            root,
            nodes: index.nodes.len(),
            leaves: index.leaves.len(),
            walls: shapes.len(),
        };
        Self {
            root,
            settled,
            bounds: index.bounds_of(root),
            ..index
        }
    }

    /// A tree of some of the walls, whose numbers come in rising order.
    pub(super) fn add_tree(
        &mut self,
        shapes: &Shapes,
        walls: impl IntoIterator<Item = u32>,
    ) -> Child {
        // Measured from one of the walls, centres keep their precision far from (0, 0).
        let middle = WallId(shapes.len() as u32 / 2);
        let origin = if shapes.is_empty() {
            DVec2::ZERO
        } else {
            shapes.shape(middle).bounds().min
        };
        let item = |wall| {
            let bounds = shapes.shape(WallId(wall)).bounds();
            Item {
                center: (bounds.center() - origin).as_vec2(),
                size: bounds.size().max_element() as f32,
                wall,
            }
        };
        let mut items: Vec<Item> = walls.into_iter().map(item).collect();
        let first_circle =
            items.partition_point(|item| (item.wall as usize) < shapes.segments.len());
        let (segments, circles) = items.split_at_mut(first_circle);

        let mut trees = Vec::new();
        self.add_trees_by_size(shapes, segments, &mut trees);
        self.add_trees_by_size(shapes, circles, &mut trees);
        match trees[..] {
            [tree] => tree,
            _ => self.add_node(&trees),
        }
    }

    /// Adds a few trees, for walls of ever larger size. A room's border among its short walls
    /// would stretch every box above it over the whole room.
    fn add_trees_by_size(
        &mut self,
        shapes: &Shapes,
        mut items: &mut [Item],
        trees: &mut Vec<Child>,
    ) {
        for _ in 1..MOST_TREES {
            // The side of a square that would hold eight walls, if they were spread evenly.
            let leaf_side = spread(items).max_element() * (8.0 / items.len() as f32).sqrt();
            let small = partition(items, |item| item.size <= LARGE * leaf_side);
            let are_a_few_large = small < items.len() && small >= items.len() / 2;
            if !are_a_few_large || items.len() <= FEW {
                break;
            }
            let (small, large) = items.split_at_mut(small);
            trees.push(self.add_branch(shapes, small));
            items = large;
        }
        if !items.is_empty() {
            trees.push(self.add_branch(shapes, items));
        }
    }

    /// A leaf for a few walls, or else a node with branches of its own.
    fn add_branch(&mut self, shapes: &Shapes, items: &mut [Item]) -> Child {
        if items.len() <= 8 {
            return self.add_leaf(shapes, items);
        }
        // Every child but the last gets a full tree's worth, so that few lanes stay empty.
        let share = 8_usize.pow((items.len() - 1).ilog(8));
        arrange(items, share, spread(items));
        let mut children = [Child::default(); 8];
        for (child, group) in children.iter_mut().zip(items.chunks_mut(share)) {
            *child = self.add_branch(shapes, group);
        }
        self.add_node(&children[..items.len().div_ceil(share)])
    }

    /// The items are all segments or all circles.
    fn add_leaf(&mut self, shapes: &Shapes, items: &[Item]) -> Child {
        let mut leaf = Leaf::default();
        for (lane, item) in items.iter().enumerate() {
            leaf.set(lane, WallId(item.wall), shapes.shape(WallId(item.wall)));
        }
        self.leaves.push(leaf);
        match shapes.shape(WallId(items[0].wall)) {
            Shape::Segment(_) => Child::Segments(self.leaves.len() as u32 - 1),
            Shape::Circle(_) => Child::Circles(self.leaves.len() as u32 - 1),
        }
    }

    pub(super) fn add_node(&mut self, children: &[Child]) -> Child {
        let mut node = Node::default();
        for (lane, &child) in children.iter().enumerate() {
            node.set(lane, child, self.bounds_of(child));
        }
        self.nodes.push(node);
        Child::Node(self.nodes.len() as u32 - 1)
    }
}

/// Orders `items` so that each run of `share` lies close together, by median splits. `spread` is
/// about the size of the box round their centres.
fn arrange(items: &mut [Item], share: usize, spread: Vec2) {
    if items.len() <= share {
        return;
    }
    let half = items.len().div_ceil(share).div_ceil(2) * share;
    let fraction = half as f32 / items.len() as f32;
    let axis = if spread.x >= spread.y {
        items.select_nth_unstable_by(half, |a, b| a.center.x.total_cmp(&b.center.x));
        Vec2::X
    } else {
        items.select_nth_unstable_by(half, |a, b| a.center.y.total_cmp(&b.center.y));
        Vec2::Y
    };
    let (low, high) = items.split_at_mut(half);
    arrange(low, share, spread * (1.0 - axis * (1.0 - fraction)));
    arrange(high, share, spread * (1.0 - axis * fraction));
}

/// The size of the box round the centres.
fn spread(items: &[Item]) -> Vec2 {
    let mut min = Vec2::INFINITY;
    let mut max = Vec2::NEG_INFINITY;
    for item in items {
        min = min.min(item.center);
        max = max.max(item.center);
    }
    max - min
}

/// Moves the items that pass to the front, and counts them.
fn partition(items: &mut [Item], passes: impl Fn(&Item) -> bool) -> usize {
    let mut passed = 0;
    for i in 0..items.len() {
        if passes(&items[i]) {
            items.swap(passed, i);
            passed += 1;
        }
    }
    passed
}
