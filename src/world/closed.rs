//! Which walls close round something, so that it has a top and an underside: a circle, the edges of
//! a solid, or a chain that returns to its start.

use super::World;
use crate::geometry::{Ray, Segment, Shape, WallId};
use crate::scene::{SolidId, Surface, Walls, rings};
use std::collections::{BTreeSet, HashMap};

/// A closed shape goes by the number of its first wall.
#[derive(Debug, Default)]
pub struct ClosedShapes {
    /// For each segment, the shape that it is an edge of.
    shape_of: Vec<Option<WallId>>,
}

impl World {
    /// Whether nothing shows through a closed shape's top or its underside. A shape stands on its
    /// underside, so that has no holes.
    pub fn is_lid_opaque(&self, surface: &Surface, is_underside: bool) -> bool {
        self.is_opaque(surface) || (is_underside && !surface.is_glass())
    }
}

impl ClosedShapes {
    pub(super) fn of(walls: &Walls) -> Self {
        let segments = &walls.shapes().segments;
        let mut closed = Self {
            shape_of: vec![None; segments.len()],
        };
        let mut solids: HashMap<SolidId, Vec<usize>> = HashMap::new();
        let mut next = 0;
        while next < segments.len() {
            let first = WallId(next as u32);
            let chain = walls.whole_chain(first);
            next = chain.end;
            let mut loose = Vec::new();
            for i in chain {
                match walls.surface(WallId(i as u32)).solid {
                    Some(solid) => solids.entry(solid).or_default().push(i),
                    None => loose.push(i),
                }
            }
            // One ring may start at the corner where another has just closed.
            let mut start = 0;
            for end in 0..loose.len() {
                if segments[loose[end]].b == segments[loose[start]].a {
                    closed.add(walls, &loose[start..=end]);
                    start = end + 1;
                }
            }
        }
        for edges in solids.values() {
            closed.add(walls, edges);
        }
        closed
    }

    /// Adds the shape with these edges, if they are all equally high and leave no gap.
    fn add(&mut self, walls: &Walls, numbers: &[usize]) {
        let build = |i: usize| {
            let surface = walls.surface(WallId(i as u32));
            (surface.base, surface.height, surface.door, surface.mirror)
        };
        let (.., is_door, is_mirror) = build(numbers[0]);
        let are_alike = numbers.iter().all(|&i| build(i) == build(numbers[0]));
        let edges: Vec<Segment> = numbers
            .iter()
            .map(|&i| walls.shapes().segments[i])
            .collect();
        if is_door || is_mirror || !are_alike || rings(&edges).is_none() {
            return;
        }
        let shape = WallId(numbers[0] as u32);
        for &i in numbers {
            self.shape_of[i] = Some(shape);
        }
    }

    /// The closed shape that `ray` enters or leaves where it hits `wall`.
    pub fn crossed(&self, wall: WallId, shape: Shape, ray: Ray) -> Option<WallId> {
        match shape {
            Shape::Segment(edge) => self.shape_of[wall.index()].filter(|_| is_astride(edge, ray)),
            Shape::Circle(circle) => {
                (ray.aside(circle.center).abs() < circle.radius).then_some(wall)
            }
        }
    }

    /// The closed shapes that `ray` starts in: those whose edges it crosses an odd number of times.
    pub fn around(&self, world: &World, ray: Ray) -> BTreeSet<WallId> {
        let tol = world.index().tolerance(ray.origin);
        let mut around = BTreeSet::new();
        for hit in world.index().all_hits(ray) {
            let shape = world.shape(hit.wall);
            let [_, again] = shape.crossings(ray, tol);
            if let Some(closed) = self.crossed(hit.wall, shape, ray)
                && again.is_none()
                && !around.remove(&closed)
            {
                around.insert(closed);
            }
        }
        around
    }
}

/// A corner that is right on the ray counts as on its left. So of two edges that meet there, one
/// is crossed if the ray goes in, and both or neither if it only touches.
fn is_astride(edge: Segment, ray: Ray) -> bool {
    (ray.aside(edge.a) > 0.0) != (ray.aside(edge.b) > 0.0)
}
