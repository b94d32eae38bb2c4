//! Light. A point is lit by a lamp exactly when it is in the lamp's visible region, so the rays
//! that make the view make the shadows too.

use crate::geometry::{Angle, Bounds, Cone, DVec2, Edge, Region, Segment, Shape, WallId};
use crate::scene::{Color, Flare, Light, Scene, State, limits};
use crate::world::World;
use glam::Vec3;

/// Each lamp has an image in every stretch of mirror that it lights, and each image takes memory.
const MOST_IMAGES: usize = 200_000;
/// For the regions of all lamps and images together.
const MOST_EDGES: usize = 2_000_000;

/// A lamp, or its image in a mirror, with all that it shines on.
#[derive(Clone, Debug)]
pub struct Source {
    pub position: DVec2,
    /// In linear light.
    pub color: Vec3,
    pub reach: f64,
    pub range: f64,
    pub spot: Option<Spot>,
    pub region: Region,
    /// For an image: the lit part of the mirror, through which it shines.
    pub window: Option<Segment>,
    /// The number of the lamp that this is, or is an image of.
    pub lamp: usize,
}

/// A spot light's beam: full inside the inner cone, and nothing outside the outer one.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub direction: DVec2,
    pub cos_inner: f64,
    pub cos_outer: f64,
}

impl Spot {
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

/// All the light in a scene at one moment.
#[derive(Clone, Debug)]
pub struct LightField {
    pub ambient: f32,
    pub sources: Vec<Source>,
    /// The limit that this light is past, in words. Then it has no sources, and is only ambient.
    pub refusal: Option<String>,
}

/// From 0 to 1 as `t` goes from 0 to 1, starting and ending level.
fn smoothstep(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

impl Source {
    /// Lamp number `lamp`.
    fn new(world: &World, light: &Light, lamp: usize) -> Self {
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
            spot: Spot::new(cone, light.softness()),
            region: world
                .index()
                .visible(cone, Bounds::around(light.position, range)),
            window: None,
            lamp,
        }
    }
    /// The strength at `point` if nothing were in the way.
    pub fn strength(&self, point: DVec2) -> f64 {
        let distance = point.distance(self.position);
        let inverse_square = (self.reach / distance).powi(2).min(1.0);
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
    fn reaches(&self, point: DVec2) -> bool {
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
        if let (Some(window), false) = (self.window, points.is_empty()) {
            // The tip of the cone is behind the mirror, and is cut off. The mirror's image of a
            // clockwise edge runs anticlockwise, which is the way that closes the outline.
            points.splice(..1, [window.a, window.b]);
        }
        points
    }

    /// The image of this lamp in an edge of its region, if that is a flat mirror within range.
    fn image(&self, world: &World, edge: &Edge) -> Option<Self> {
        let wall = edge.wall.filter(|&wall| world.surface(wall).mirror)?;
        let Shape::Segment(mirror) = world.shapes().get(wall) else {
            return None;
        };
        let window = Segment::new(edge.start, edge.end);
        let position = mirror.reflect(self.position);
        if window.a == window.b || window.nearest(position).distance(position) >= self.range {
            return None;
        }
        let bounds = Bounds::around(position, self.range).union(window.bounds());
        let mut region = world.index().visible_through(position, window, bounds);
        // There can be very many images, and most see only a few walls. A copy has no spare room.
        region.edges = region.edges.clone();
        let turned = |spot: Spot| Spot {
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

/// Each lamp after its images, unless they are past a limit.
fn sources(world: &World, lights: &[Light]) -> Result<Vec<Source>, String> {
    let mut sources = Vec::new();
    let mut images = 0;
    let mut edges = 0;
    let mut count_edges = |source: &Source| {
        edges += source.region.edges.len();
        limits::check("edges of light and shadow", edges, MOST_EDGES)
    };
    for (number, light) in lights.iter().enumerate() {
        let lamp = Source::new(world, light, number);
        count_edges(&lamp)?;
        for edge in &lamp.region.edges {
            if let Some(image) = lamp.image(world, edge) {
                images += 1;
                limits::check("reflections of lights in mirrors", images, MOST_IMAGES)?;
                count_edges(&image)?;
                sources.push(image);
            }
        }
        sources.push(lamp);
    }
    Ok(sources)
}

impl LightField {
    /// The light of a scene, or `None` if it is not lit.
    pub fn of(world: &World, state: &State) -> Option<Self> {
        world
            .scene()
            .is_lit()
            .then(|| Self::new(world, &lights_of(world.scene(), state)))
    }

    pub fn new(world: &World, lights: &[Light]) -> Self {
        let mut field = Self {
            ambient: world.scene().lighting.unwrap_or_default().ambient as f32,
            sources: Vec::new(),
            refusal: None,
        };
        match sources(world, lights) {
            Ok(sources) => field.sources = sources,
            Err(refusal) => field.refusal = Some(refusal),
        }
        field
    }

    /// Lights simply add up.
    pub fn at(&self, point: DVec2) -> Vec3 {
        self.sources
            .iter()
            .fold(Vec3::splat(self.ambient), |sum, source| {
                sum + source.color * source.at(point) as f32
            })
    }

    /// The light on the side of a wall at which a ray along `direction` arrives.
    pub fn on_wall(&self, world: &World, wall: WallId, point: DVec2, direction: DVec2) -> Vec3 {
        let normal = world.shapes().get(wall).normal_against(point, direction);
        let hair = 1e-10 * world.scene().wall_height + 64.0 * world.index().tolerance(point);
        // A wall is on the very outline of the light, so shadow is judged a hair in front of it.
        // The strength is that of the point itself.
        let in_front = point + (normal - direction) * hair;
        let mut light = Vec3::splat(self.ambient);
        for source in &self.sources {
            if source.reaches(in_front) {
                light += source.color * source.strength(point) as f32;
            }
        }
        light
    }
}

/// Every lamp that is burning: the flares first, then the torches, then the scene's lights.
pub fn lights_of(scene: &Scene, state: &State) -> Vec<Light> {
    let flares = state
        .flares
        .iter()
        .map(|flare| flare_light(flare, scene.wall_height));
    let torches = scene
        .particles
        .iter()
        .zip(&state.bodies)
        .filter_map(|(particle, body)| {
            let torch = particle.torch.filter(|_| !body.torch_off)?;
            let position = body.pose.position;
            let heading = body.pose.heading;
            let cone = Some(scene.view.fov);
            Some(Light {
                position,
                heading,
                cone,
                color: torch.color,
                range: torch.range,
                reach: torch.reach,
                softness: torch.softness,
                follows_mouse: false,
            })
        });
    let placed = scene.lights.iter().map(|&light| Light {
        position: state
            .pointer
            .filter(|_| light.follows_mouse)
            .unwrap_or(light.position),
        ..light
    });
    flares.chain(torches).chain(placed).collect()
}

/// A flare flickers, and dies down over its last second.
fn flare_light(flare: &Flare, wall_height: f64) -> Light {
    let seconds_left = f64::from(flare.life) / f64::from(State::TICKS_PER_SECOND);
    let flicker = 1.0 + 0.05 * libm::sin(seconds_left * 23.0) * libm::sin(seconds_left * 7.0);
    let reach = Some(1.2 * wall_height * flicker * seconds_left.clamp(0.01, 1.0));
    Light {
        position: flare.position,
        color: Color::hex(0xff6a4a),
        range: Some(6.0 * wall_height),
        reach,
        ..Light::default()
    }
}
