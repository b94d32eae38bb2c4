//! One source of light. A point is lit by a lamp exactly when it is in the lamp's visible region, so
//! the rays that make the view make the shadows too.

use crate::geometry::{Angle, Bounds, Cone, DVec2, Edge, Region, Segment, Shape};
use crate::things::Light;
use crate::world::World;
use glam::Vec3;

/// A lamp, or its image in a mirror, with all that it shines on.
#[derive(Clone, Debug)]
pub struct LightSource {
    pub position: DVec2,
    /// In linear light.
    pub color: Vec3,
    pub reach: f64,
    pub range: f64,
    pub spot: Option<SpotCone>,
    pub region: Region,
    /// For an image: the lit part of the mirror, through which it shines.
    pub window: Option<Segment>,
    /// The number of the lamp that this is, or is an image of.
    pub lamp: usize,
}

/// A spot light's beam: full inside the inner cone, and nothing outside the outer one.
#[derive(Clone, Copy, Debug)]
pub struct SpotCone {
    pub direction: DVec2,
    pub cos_inner: f64,
    pub cos_outer: f64,
}

impl SpotCone {
    /// `None` for a lamp that shines all round.
    fn new(cone: Cone, softness: f64) -> Option<Self> {
        if cone.is_all_round() {
            return None;
        }
        let outer = cone.width.radians() / 2.0;
        let inner = outer * (1.0 - softness);
        Some(Self {
            direction: cone.heading.direction(),
            // The fade divides by the difference, so even a hard edge has a little.
            cos_inner: inner.cos().max(outer.cos() + 1e-6),
            cos_outer: outer.cos(),
        })
    }
}

/// From 0 to 1 as `t` goes from 0 to 1, starting and ending level.
fn smoothstep(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

impl LightSource {
    /// Lamp number `lamp`.
    pub(super) fn new(world: &World, light: &Light, lamp: usize) -> Self {
        let wall_height = world.scene().wall_height;
        let range = light.range(wall_height);
        let cone = Cone {
            eye: light.position,
            heading: light.heading,
            width: light.cone.unwrap_or(Angle::FULL),
        };
        Self {
            position: light.position,
            color: light.color.linear(),
            reach: light.reach(wall_height),
            range,
            spot: SpotCone::new(cone, light.softness()),
            region: world
                .sight()
                .visible(cone, Bounds::around(light.position, range)),
            window: None,
            lamp,
        }
    }
    /// The strength at `point` if nothing were in the way.
    pub fn strength(&self, point: DVec2) -> f64 {
        let distance = point.distance(self.position);
        let inverse_square = (self.reach / distance).powi(2).min(1.0);
        // It fades out over the last quarter of its range.
        let fade = smoothstep((self.range - distance) / (self.range / 4.0));
        let beam = self.spot.map_or(1.0, |spot| {
            let cos = (point - self.position)
                .normalize_or(spot.direction)
                .dot(spot.direction);
            smoothstep((cos - spot.cos_outer) / (spot.cos_inner - spot.cos_outer))
        });
        inverse_square * fade * beam
    }

    /// The strength at `point`, shadows included.
    pub fn at(&self, point: DVec2) -> f64 {
        if self.reaches(point) {
            self.strength(point)
        } else {
            0.0
        }
    }

    /// Whether `point` is in range, and not in shadow.
    pub(super) fn reaches(&self, point: DVec2) -> bool {
        let is_beyond = |window: Segment| {
            let side = |point: DVec2| (window.b - window.a).perp_dot(point - window.a);
            side(point) * side(self.position) < 0.0
        };
        point.distance_squared(self.position) < self.range * self.range
            && self.window.is_none_or(is_beyond)
            && self.region.contains(point)
    }

    /// The outline of what it lights, clockwise. See [`Region::polygon`].
    pub fn polygon(&self, flatness: f64) -> Vec<DVec2> {
        let mut points = self.region.polygon(flatness);
        if let Some(window) = self.window
            && !points.is_empty()
        {
            // The tip of the cone is behind the mirror, and is cut off. The mirror's image of a
            // clockwise edge runs anticlockwise, which is the way that closes the outline.
            points.splice(..1, [window.a, window.b]);
        }
        points
    }

    /// The image of this lamp in an edge of its region, if that is a flat mirror within range.
    pub(super) fn image(&self, world: &World, edge: &Edge) -> Option<Self> {
        let wall = edge.wall.filter(|&wall| world.surface(wall).mirror)?;
        let Shape::Segment(mirror) = world.shape(wall) else {
            return None;
        };
        let window = Segment::new(edge.start, edge.end);
        let position = mirror.reflect(self.position);
        if window.a == window.b || window.nearest(position).distance(position) >= self.range {
            return None;
        }
        let bounds = Bounds::around(position, self.range).union(window.bounds());
        let mut region = world.sight().visible_through(position, window, bounds);
        // There can be very many images, and most see only a few walls. A copy has no spare room.
        region.edges = region.edges.clone();
        let turned = |spot: SpotCone| SpotCone {
            direction: spot.direction.reflect(mirror.normal()),
            ..spot
        };
        Some(Self {
            position,
            spot: self.spot.map(turned),
            region,
            window: Some(window),
            ..*self
        })
    }
}
