//! Where a particle can walk, and where it can be put down.

use super::World;
use crate::geometry::{Angle, Bounds, DVec2, Ray, Shape, WallId};
use crate::keys::limits;
use crate::things::Particle;
use crate::walking::Terrain;

/// A free spot is looked for in this many directions, on rings that each grow by this factor.
const DIRECTIONS: u32 = 24;
const GROWTH: f64 = 1.1;

impl World {
    /// What a walker with the usual eye needs to know.
    pub fn terrain(&self) -> Terrain<'_> {
        let wall_height = self.scene.wall_height;
        Terrain {
            walls: self.index(),
            barriers: &self.built.barriers,
            eye: Particle::default().eye(wall_height),
            wall_height,
            bounds: self.bounds(),
        }
    }

    /// Whether a particle fits at `position`, and would not be trapped there.
    pub fn has_room_at(&self, position: DVec2) -> bool {
        limits::holds(position) && self.terrain().fits_at(position) && !self.is_filled_at(position)
    }

    /// Whether `point` is inside a solid, a pillar, or a low shape with a top, such as a hedge.
    /// A circle or a low ring that is most of the scene is a room or a fence instead.
    pub fn is_filled_at(&self, point: DVec2) -> bool {
        let terrain = self.terrain();
        let is_small =
            |bounds: Bounds| 2.0 * bounds.size().max_element() < self.bounds().size().max_element();

        let mut solids = self.solids().iter();
        let is_in_a_solid =
            solids.any(|solid| terrain.is_too_low(solid.base) && solid.contains(point));

        let mut is_in_a_pillar = false;
        self.index()
            .within(Bounds::around(point, 0.0), |wall, shape| {
                if let Shape::Circle(circle) = shape {
                    is_in_a_pillar |= circle.center.distance(point) < circle.radius
                        && terrain.stops(wall)
                        && is_small(shape.bounds());
                }
            });

        let is_a_hedge = |first: WallId| {
            let top = self.span(&self.surface(first)).end;
            let ring = self.scene.walls.whole_chain(first);
            let edges = ring.map(|i| self.shape(WallId(i as u32)).bounds());
            terrain.stops(first)
                && top < self.scene.wall_height
                && is_small(edges.fold(Bounds::EMPTY, Bounds::union))
        };
        let is_in_a_hedge = self.has_unusual_walls() && {
            let around = self.closed_shapes().around(self, Ray::new(point, DVec2::X));
            around.into_iter().any(is_a_hedge)
        };
        is_in_a_solid || is_in_a_pillar || is_in_a_hedge
    }

    /// The spots round `point` at which a particle has room, from near to far.
    pub fn room_near(&self, point: DVec2) -> impl Iterator<Item = DVec2> {
        let radius = self.scene.radius();
        let farthest = 2.0 * (self.bounds().size().length() + radius);
        std::iter::successors(Some(radius), |distance| Some(distance * GROWTH))
            .take_while(move |&distance| distance < farthest)
            .flat_map(move |distance| {
                (0..DIRECTIONS).map(move |i| {
                    let heading = Angle::from_degrees(f64::from(360 * i / DIRECTIONS));
                    point + heading.direction() * distance
                })
            })
            .filter(|&spot| self.has_room_at(spot))
    }
}
