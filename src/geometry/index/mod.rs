//! One spatial index for every question about walls: a bounding volume hierarchy (BVH), which is a
//! tree of boxes, here eight to a node.
//!
//! Eight is what one SIMD step handles, so a node keeps its boxes, and a leaf its walls, one
//! coordinate to an array. Each query walks the tree from near to far and skips every box that
//! cannot change its answer.
//!
//! | File | Question |
//! |---|---|
//! | `build` | How do the walls get into boxes? |
//! | `edit` | How does it follow a change of a few walls? |
//! | `lessen` | How does it leave out some walls, or follow a sliding door? |
//! | `along` | What lies along one line? Rays, sight and collision. |
//! | `within` | What lies in this box? Drawing and picking. |
//! | `fan`, `fan_spans`, `fan_hits` | What does each ray of a fan hit? |
//! | `through` | What does a ray cross if it goes on behind low walls and glass? |
//! | `visible`, `sector`, `skyline`, `outline` | What is in sight, exactly? |

mod along;
mod build;
mod edit;
mod fan;
mod fan_hits;
mod fan_spans;
mod lessen;
mod outline;
mod rebound;
mod sector;
mod skyline;
mod through;
mod visible;
mod within;

pub use along::Search;
pub use fan_hits::FanHits;
pub use through::Crossings;

use super::{Bounds, Circle, Pages, Segment, Shape, WallId, tolerance};
use fearless_simd::{Level, f64x8, prelude::*};
use glam::{DVec2, dvec2};
use prefetch_index::prefetch_index;

/// Finds walls quickly. It answers as [`Shapes::cast`](super::Shapes::cast) does.
///
/// ```
/// use sightline::geometry::{Circle, DVec2, Index, Ray, Shapes};
///
/// let shapes = Shapes::new([], [Circle::new([5.0, 0.0], 1.0)]);
/// let hit = Index::new(&shapes).cast(Ray::new(DVec2::ZERO, DVec2::X));
/// assert_eq!(hit.map(|hit| hit.distance), Some(4.0));
/// ```
#[derive(Clone, Debug)]
pub struct Index {
    nodes: Pages<Node>,
    leaves: Pages<Leaf>,
    root: Child,
    settled: edit::Settled,
    bounds: Bounds,
    /// The widest SIMD instructions that this processor has.
    level: Level,
}

/// Eight numbers, laid out for one SIMD load.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Lanes(pub [f64; 8]);

impl Lanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> f64x8<S> {
        f64x8::load_array_ref(simd, &self.0)
    }
}

/// A node's place in [`Index::nodes`], or a leaf's in [`Index::leaves`].
#[derive(Clone, Copy, Debug, PartialEq)]
enum Child {
    Node(u32),
    Segments(u32),
    Circles(u32),
}

impl Default for Child {
    fn default() -> Self {
        Self::Node(0)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// min x, min y, max x and max y of each child's box.
    boxes: [Lanes; 4],
    children: [Child; 8],
    /// A bit for each lane in use.
    used: u8,
}

#[derive(Clone, Copy, Debug, Default)]
struct Leaf {
    /// For segments x and y of each end; for circles x and y of the centre, then the radius.
    numbers: [Lanes; 4],
    walls: [u32; 8],
    /// A bit for each lane in use.
    used: u8,
}

/// Four coordinates of eight boxes or segments, measured from `origin`.
#[inline(always)]
fn load_from<S: Simd>(simd: S, lanes: &[Lanes; 4], origin: DVec2) -> [f64x8<S>; 4] {
    let [x0, y0, x1, y1] = lanes;
    [
        x0.load(simd) - origin.x,
        y0.load(simd) - origin.y,
        x1.load(simd) - origin.x,
        y1.load(simd) - origin.y,
    ]
}

/// Which of eight segments, measured from a ray's origin, have an end on each side of its line or
/// within `margin` of it.
#[inline(always)]
fn astride<S: Simd>([ax, ay, bx, by]: [f64x8<S>; 4], direction: DVec2, margin: f64) -> u8 {
    let side_a = ay * direction.x - ax * direction.y;
    let side_b = by * direction.x - bx * direction.y;
    (side_a.min(side_b).simd_le(margin) & side_a.max(side_b).simd_ge(-margin)).to_bitmask() as u8
}

/// The positions of the set bits, lowest first.
#[inline(always)]
fn lanes_in(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The `% 8` changes nothing, but tells the compiler that a lane needs no bounds check.
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % 8);
        // This clears the lowest bit that is set.
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// Pushes `entry` so that those above `base` stay sorted, with the nearest on top.
#[inline(always)]
fn push_sorted<T: Copy>(stack: &mut Vec<(f64, T)>, base: usize, entry: (f64, T)) {
    let mut place = stack.len();
    stack.push(entry);
    while place > base && stack[place - 1].0 < entry.0 {
        stack[place] = stack[place - 1];
        place -= 1;
    }
    stack[place] = entry;
}

fn set_lane(lanes: &mut [Lanes; 4], lane: usize, first: DVec2, second: DVec2) {
    for (numbers, value) in lanes.iter_mut().zip([first.x, first.y, second.x, second.y]) {
        numbers.0[lane] = value;
    }
}

impl Node {
    /// A child with nothing in it leaves its lane unused.
    fn set(&mut self, lane: usize, child: Child, bounds: Bounds) {
        self.used &= !(1 << lane);
        if !bounds.is_empty() {
            set_lane(&mut self.boxes, lane, bounds.min, bounds.max);
            self.children[lane] = child;
            self.used |= 1 << lane;
        }
    }

    fn bounds(&self, lane: usize) -> Bounds {
        let [x0, y0, x1, y1] = &self.boxes;
        Bounds {
            min: dvec2(x0.0[lane], y0.0[lane]),
            max: dvec2(x1.0[lane], y1.0[lane]),
        }
    }
}

impl Leaf {
    fn set(&mut self, lane: usize, wall: WallId, shape: Shape) {
        let (first, second) = match shape {
            Shape::Segment(segment) => (segment.a, segment.b),
            Shape::Circle(circle) => (circle.center, DVec2::splat(circle.radius)),
        };
        set_lane(&mut self.numbers, lane, first, second);
        self.walls[lane] = wall.0;
        self.used |= 1 << lane;
    }

    #[inline(always)]
    fn segment(&self, lane: usize) -> Segment {
        let [ax, ay, bx, by] = &self.numbers;
        Segment::new([ax.0[lane], ay.0[lane]], [bx.0[lane], by.0[lane]])
    }

    #[inline(always)]
    fn circle(&self, lane: usize) -> Circle {
        let [x, y, radius, _] = &self.numbers;
        Circle::new([x.0[lane], y.0[lane]], radius.0[lane])
    }
}

impl Index {
    /// The box round all walls; [`Bounds::EMPTY`] if there are none.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The [`tolerance`] for a query from `eye`.
    #[inline]
    pub fn tolerance(&self, eye: DVec2) -> f64 {
        tolerance(self.bounds.including(eye).magnitude())
    }

    /// The memory that this index holds and `other` does not.
    #[doc(hidden)]
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        self.nodes.bytes_apart_from(&other.nodes) + self.leaves.bytes_apart_from(&other.leaves)
    }

    /// The box round all that is in `child`.
    fn bounds_of(&self, child: Child) -> Bounds {
        match child {
            Child::Node(at) => {
                let node = &self.nodes[at as usize];
                lanes_in(node.used)
                    .map(|lane| node.bounds(lane))
                    .fold(Bounds::EMPTY, Bounds::union)
            }
            Child::Segments(at) | Child::Circles(at) => lanes_in(self.leaves[at as usize].used)
                .map(|lane| self.wall(child, lane).1.bounds())
                .fold(Bounds::EMPTY, Bounds::union),
        }
    }

    /// Asks for a child's memory, so that it is on its way by the time the child is opened.
    #[inline(always)]
    fn prefetch(&self, child: Child) {
        let (lanes, used) = match child {
            Child::Node(at) => {
                let node = &self.nodes[at as usize];
                prefetch_index(node.children.as_slice(), 0);
                (&node.boxes, &node.used)
            }
            Child::Segments(at) | Child::Circles(at) => {
                let leaf = &self.leaves[at as usize];
                (&leaf.numbers, &leaf.used)
            }
        };
        for i in 0..4 {
            prefetch_index(lanes, i);
        }
        prefetch_index(std::slice::from_ref(used), 0);
    }

    /// The wall in one lane of a leaf.
    #[inline(always)]
    fn wall(&self, leaf: Child, lane: usize) -> (WallId, Shape) {
        let (Child::Node(at) | Child::Segments(at) | Child::Circles(at)) = leaf;
        let walls = &self.leaves[at as usize];
        let shape = match leaf {
            Child::Circles(_) => Shape::Circle(walls.circle(lane)),
            _ => Shape::Segment(walls.segment(lane)),
        };
        (WallId(walls.walls[lane]), shape)
    }
}
