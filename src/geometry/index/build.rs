//! Sorts walls into boxes: halve them across their longer spread until eight are left.

use super::{Child, Index, Lanes, Leaf, Node, lanes_in};
use crate::geometry::{Bounds, Shape, Shapes, WallId};
use fearless_simd::Level;
use glam::{DVec2, Vec2};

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
            nodes: Vec::new(),
            leaves: Vec::with_capacity(shapes.len() / 8 + 16),
            root: Child::Segments(0),
            bounds: Bounds::EMPTY,
            level: Level::new(),
        };
        // Measured from one of the walls, centres keep their precision far from (0, 0).
        let middle = WallId(shapes.len() as u32 / 2);
        let origin = if shapes.is_empty() { DVec2::ZERO } else { shapes.get(middle).bounds().min };
        let item = |(wall, shape): (WallId, Shape)| Item {
            center: (shape.bounds().center() - origin).as_vec2(),
            size: shape.bounds().size().max_element() as f32,
            wall: wall.0,
        };
        let mut items: Vec<Item> = shapes.iter().map(item).collect();
        let (segments, circles) = items.split_at_mut(shapes.segments.len());

        let mut trees = Vec::new();
        index.plant(segments, Child::Segments, &mut trees);
        index.plant(circles, Child::Circles, &mut trees);
        index.root = match trees[..] {
            [tree] => tree,
            _ => index.add_node(&trees),
        };
        index.nodes.shrink_to_fit();
        index.refit(shapes);
        index
    }

    /// Follows walls that have moved, without sorting them again. The counts of segments and of
    /// circles must be those that the index was built with.
    pub fn refit(&mut self, shapes: &Shapes) {
        let mut leaf_bounds = Vec::with_capacity(self.leaves.len());
        for leaf in &mut self.leaves {
            let mut bounds = Bounds::EMPTY;
            for lane in lanes_in(leaf.used) {
                let shape = shapes.get(WallId(leaf.walls[lane]));
                let (first, second) = match shape {
                    Shape::Segment(segment) => (segment.a, segment.b),
                    Shape::Circle(circle) => (circle.center, DVec2::splat(circle.radius)),
                };
                set_lane(&mut leaf.numbers, lane, first, second);
                bounds = bounds.union(shape.bounds());
            }
            leaf_bounds.push(bounds);
        }
        let mut node_bounds = Vec::with_capacity(self.nodes.len());
        let bounds_of = |child, node_bounds: &[Bounds]| match child {
            Child::Node(at) => node_bounds[at as usize],
            Child::Segments(at) | Child::Circles(at) => leaf_bounds[at as usize],
        };
        for node in &mut self.nodes {
            let mut all = Bounds::EMPTY;
            for lane in lanes_in(node.used) {
                let bounds = bounds_of(node.children[lane], &node_bounds);
                set_lane(&mut node.boxes, lane, bounds.min, bounds.max);
                all = all.union(bounds);
            }
            node_bounds.push(all);
        }
        self.bounds = bounds_of(self.root, &node_bounds);
    }

    /// Adds up to four trees, for walls of ever larger size. A room's border among its short walls
    /// would stretch every box above it over the whole room.
    fn plant(&mut self, mut items: &mut [Item], kind: fn(u32) -> Child, trees: &mut Vec<Child>) {
        for _ in 0..3 {
            let leaf_side = spread(items).max_element() * (8.0 / items.len() as f32).sqrt();
            let small = partition(items, |item| item.size <= 4.0 * leaf_side);
            if small == items.len() || small < items.len() / 2 || items.len() <= 16 {
                break;
            }
            let (small, large) = items.split_at_mut(small);
            trees.push(self.grow(small, kind));
            items = large;
        }
        if !items.is_empty() {
            trees.push(self.grow(items, kind));
        }
    }

    fn grow(&mut self, items: &mut [Item], kind: fn(u32) -> Child) -> Child {
        if items.len() <= 8 {
            let mut leaf = Leaf { used: first_lanes(items.len()), ..Leaf::default() };
            leaf.walls.iter_mut().zip(items).for_each(|(wall, item)| *wall = item.wall);
            self.leaves.push(leaf);
            return kind(self.leaves.len() as u32 - 1);
        }
        // Every child but the last gets a full tree's worth, so that few lanes stay empty.
        let share = 8_usize.pow((items.len() - 1).ilog(8));
        arrange(items, share, spread(items));
        let mut children = [self.root; 8];
        for (child, group) in children.iter_mut().zip(items.chunks_mut(share)) {
            *child = self.grow(group, kind);
        }
        self.add_node(&children[..items.len().div_ceil(share)])
    }

    fn add_node(&mut self, children: &[Child]) -> Child {
        let mut node =
            Node { boxes: Default::default(), children: [self.root; 8], used: first_lanes(children.len()) };
        node.children[..children.len()].copy_from_slice(children);
        self.nodes.push(node);
        Child::Node(self.nodes.len() as u32 - 1)
    }
}

/// Orders `items` so that each run of `share` lies close together.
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
    let widen = |(min, max): (Vec2, Vec2), item: &Item| (min.min(item.center), max.max(item.center));
    let (min, max) = items.iter().fold((Vec2::INFINITY, Vec2::NEG_INFINITY), widen);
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

fn first_lanes(count: usize) -> u8 {
    ((1_u32 << count) - 1) as u8
}

fn set_lane(lanes: &mut [Lanes; 4], lane: usize, first: DVec2, second: DVec2) {
    for (numbers, value) in lanes.iter_mut().zip([first.x, first.y, second.x, second.y]) {
        numbers.0[lane] = value;
    }
}
