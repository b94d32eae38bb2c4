//! Sorts walls into boxes: cut them into groups, and those again, until eight are left in each.

use super::split::{self, Item, partition};
use super::{Child, Index, Leaves, Node};
use crate::geometry::{Bounds, Shape, Shapes, WallId};
use fearless_simd::Level;
use glam::DVec2;
use std::sync::Arc;

/// The most trees for one kind of wall. Segments' and circles' together must fit in one node.
const MOST_TREES: usize = 4;
/// A wall is large if it is longer than this many leaves are wide.
const LARGE: f32 = 4.0;
/// So few walls are not worth sorting by size.
const FEW: usize = 16;

/// Cuts along gaps may be uneven, so only this many levels have them. Below those, halving needs
/// ten levels for all the walls that can be numbered, and a node may join trees above.
const LEVELS_WITH_GAPS: usize = super::waiting::DEEPEST - 12;

impl Index {
    pub fn new(shapes: &Shapes) -> Self {
        let mut index = Self {
            nodes: Arc::default(),
            leaves: Leaves::for_walls(shapes.len()),
            root: Child::default(),
            bounds: Bounds::EMPTY,
            level: Level::new(),
        };
        index.root = index.add_tree(shapes);
        index.bounds = index.bounds_of(index.root);
        index
    }

    fn add_tree(&mut self, shapes: &Shapes) -> Child {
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
        let mut items: Vec<Item> = (0..shapes.len() as u32).map(item).collect();
        let (segments, circles) = items.split_at_mut(shapes.segments.len());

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
            let [min, max] = split::corners(items);
            let leaf_side = (max - min).max_element() * (8.0 / items.len() as f32).sqrt();
            let small = partition(items, |item| item.size <= LARGE * leaf_side);
            let are_a_few_large = small < items.len() && small >= items.len() / 2;
            if !are_a_few_large || items.len() <= FEW {
                break;
            }
            let (small, large) = items.split_at_mut(small);
            trees.push(self.add_branch(shapes, small, 0));
            items = large;
        }
        if !items.is_empty() {
            trees.push(self.add_branch(shapes, items, 0));
        }
    }

    /// A leaf for a few walls, or else a node with branches of its own.
    fn add_branch(&mut self, shapes: &Shapes, items: &mut [Item], level: usize) -> Child {
        if items.len() <= 8 {
            return self.add_leaf(shapes, items);
        }
        let groups = split::groups(items, level < LEVELS_WITH_GAPS);
        let count = groups.len();
        let mut children = [Child::default(); 8];
        for (child, group) in children.iter_mut().zip(groups) {
            *child = self.add_branch(shapes, group, level + 1);
        }
        self.add_node(&children[..count])
    }

    /// The items are all segments or all circles.
    fn add_leaf(&mut self, shapes: &Shapes, items: &[Item]) -> Child {
        let walls = items.iter().map(|item| WallId(item.wall));
        let at = self
            .leaves
            .push(walls.map(|wall| (wall, shapes.shape(wall))));
        match shapes.shape(WallId(items[0].wall)) {
            Shape::Segment(_) => Child::Segments(at),
            Shape::Circle(_) => Child::Circles(at),
        }
    }

    fn add_node(&mut self, children: &[Child]) -> Child {
        let mut node = Node::default();
        for (lane, &child) in children.iter().enumerate() {
            node.set(lane, child, self.bounds_of(child));
        }
        Arc::make_mut(&mut self.nodes).push(node);
        Child::Node(self.nodes.len() as u32 - 1)
    }
}
