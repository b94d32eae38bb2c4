//! One spatial index for every question about walls: a bounding volume hierarchy (BVH), which is a
//! tree of boxes, here eight to a node.
//!
//! Eight is what one SIMD step handles, so a node keeps its boxes, and a leaf its walls, one
//! coordinate to an array. Each query walks the tree from near to far and skips every box that
//! cannot change its answer.
//!
//! | File | Question |
//! |---|---|
//! | `build`, `split` | How do the walls get into boxes? |
//! | `leaves` | How are they kept there? |
//! | `lessen` | How does it leave out some walls, or follow a sliding door? |
//! | `along` | What lies along one line? Rays, sight and collision. |
//! | `within` | What lies in this box? Drawing and picking. |
//! | `waiting` | Which box is opened next? |
//! | `fan`, `fan_spans`, `fan_hits`, `fan_trace` | What does each ray of a fan hit? |
//! | `through` | What does a ray cross if it goes on behind low walls and glass? |
//! | `visible`, `sector`, `skyline`, `outline` | What is in sight, exactly? |

mod along;
mod build;
mod fan;
mod fan_hits;
mod fan_spans;
mod fan_trace;
mod leaves;
mod lessen;
mod outline;
mod rebound;
mod sector;
mod skyline;
mod split;
mod through;
mod visible;
mod waiting;
mod within;

pub use along::Search;
pub use fan_hits::FanHits;
pub use through::Crossings;

use super::{Bounds, Shape, WallId, tolerance};
use fearless_simd::{Level, f64x8, prelude::*};
use glam::{DVec2, dvec2};
use leaves::{Leaf, Leaves};
use prefetch_index::prefetch_index;
use std::sync::Arc;

/// Finds walls quickly. It answers as [`Shapes::cast`](super::Shapes::cast) does. A copy is
/// cheap, because it shares the tree.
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
    nodes: Arc<Vec<Node>>,
    leaves: Leaves,
    root: Child,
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

    /// The memory that the tree takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.leaves.bytes()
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
            Child::Segments(at) | Child::Circles(at) => lanes_in(self.leaves.get(at).used)
                .map(|lane| self.wall(child, lane).1.bounds())
                .fold(Bounds::EMPTY, Bounds::union),
        }
    }

    /// Asks for a child's memory, so that it is on its way by the time the child is opened.
    #[inline(always)]
    fn prefetch(&self, child: Child) {
        match child {
            Child::Node(at) => {
                let node = &self.nodes[at as usize];
                for i in 0..4 {
                    prefetch_index(node.boxes.as_slice(), i);
                }
                prefetch_index(node.children.as_slice(), 0);
                prefetch_index(std::slice::from_ref(&node.used), 0);
            }
            Child::Segments(at) | Child::Circles(at) => self.leaves.prefetch(at),
        }
    }

    /// The wall in one lane of a leaf.
    #[inline(always)]
    fn wall(&self, leaf: Child, lane: usize) -> (WallId, Shape) {
        let (Child::Node(at) | Child::Segments(at) | Child::Circles(at)) = leaf;
        let walls = self.leaves.get(at);
        let shape = match leaf {
            Child::Circles(_) => Shape::Circle(walls.circle(lane)),
            _ => Shape::Segment(walls.segment(lane)),
        };
        (WallId(walls.walls[lane]), shape)
    }
}
