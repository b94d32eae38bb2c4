//! All the light in a scene: its lamps, and their images in its mirrors.

use super::{LightSource, shade};
use crate::formulas::Sight;
use crate::geometry::{DVec2, WallId};
use crate::keys::limits;
use crate::scene::{Shading, State};
use crate::things::Light;
use crate::world::World;
use glam::Vec3;

/// Each lamp has an image in every stretch of mirror that it lights, and each image takes memory.
const MOST_IMAGES: usize = 200_000;
/// For the regions of all lamps and images together.
const MOST_EDGES: usize = 2_000_000;

/// All the light in a scene at one moment.
#[derive(Clone, Debug)]
pub struct LightField {
    pub ambient: f32,
    pub sources: Vec<LightSource>,
    /// The limit that this light is past, in words. Then it has no sources, and is only ambient.
    pub refusal: Option<String>,
}

/// Each lamp after its images, unless they are past a limit.
fn sources(world: &World, lights: &[Light]) -> Result<Vec<LightSource>, String> {
    let mut sources = Vec::new();
    let mut images = 0;
    let mut edges = 0;
    let mut count_edges = |source: &LightSource| {
        edges += source.region.edges.len();
        limits::check(english!("edges of light and shadow"), edges, MOST_EDGES)
    };
    for (number, light) in lights.iter().enumerate() {
        let lamp = LightSource::new(world, light, number);
        count_edges(&lamp)?;
        for edge in &lamp.region.edges {
            if let Some(image) = lamp.image(world, edge) {
                images += 1;
                limits::check(
                    english!("reflections of lights in mirrors"),
                    images,
                    MOST_IMAGES,
                )?;
                count_edges(&image)?;
                sources.push(image);
            }
        }
        sources.push(lamp);
    }
    Ok(sources)
}

impl LightField {
    /// Ground counts as seen under this much light beyond the ambient.
    const GLIMMER: f32 = 0.004;

    /// Whether there is enough light at `point` to see it by.
    pub fn shows(&self, point: DVec2) -> bool {
        self.at(point).max_element() > self.ambient + Self::GLIMMER
    }
    /// The light of a scene, or `None` if it is not lit.
    pub fn of(world: &World, state: &State) -> Option<Self> {
        world
            .scene()
            .is_lit()
            .then(|| Self::new(world, &state.lights(world.scene())))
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
        let mut light = Vec3::splat(self.ambient);
        for source in &self.sources {
            light += source.color * source.at(point) as f32;
        }
        light
    }

    /// The light on the side of a wall at which a ray along `direction` arrives.
    /// The ambient light comes from all round, so no wall faces it.
    fn on_wall(
        &self,
        world: &World,
        wall: WallId,
        point: DVec2,
        direction: DVec2,
        shading: Shading,
    ) -> Vec3 {
        if wall.index() >= world.wall_count() {
            return self.at(point);
        }
        let normal = world.shape(wall).normal_against(point, direction);
        let hair = 1e-10 * world.scene().wall_height + 64.0 * world.index().tolerance(point);
        // A wall is on the very outline of the light, so shadow is judged a hair in front of it.
        // The strength is that of the point itself.
        let in_front = point + (normal - direction) * hair;
        // Light passes over a low wall and under a high one, but does not shine through them.
        let surface = world.surface(wall);
        let has_a_dark_side = world.is_opaque(&surface) && !world.blocks_sight(&surface);
        let mut light = Vec3::splat(self.ambient);
        for source in &self.sources {
            let is_behind = normal.dot(source.position - point) < 0.0;
            if (is_behind && has_a_dark_side) || !source.reaches(in_front) {
                continue;
            }
            let mut strength = source.strength(point);
            if shading == Shading::Facing {
                let lit_side = if is_behind { -normal } else { normal };
                let from_lamp = (point - source.position).normalize_or(-lit_side);
                strength *= shade(shading, lit_side, from_lamp);
            }
            light += source.color * strength as f32;
        }
        if shading == Shading::Sides {
            light *= shade(shading, normal, direction) as f32;
        }
        light
    }
}

/// Gives `sight` the light on its wall, at which its ray arrives along `arrival`.
pub(super) fn light_wall(
    world: &World,
    field: Option<&LightField>,
    shading: Shading,
    arrival: DVec2,
    sight: &mut Sight,
) {
    if let Some(field) = field {
        sight.light = field.on_wall(world, sight.wall, sight.point, arrival, shading);
        sight.brightness = f64::from(sight.light.max_element()).min(1.0);
    } else if shading != Shading::None {
        let shape = world.shape(sight.wall);
        let share = shade(shading, shape.normal_against(sight.point, arrival), arrival);
        sight.light *= share as f32;
        sight.brightness *= share;
    }
}
