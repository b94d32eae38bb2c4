//! All that is worked out from a scene's walls, once for each edit.

use super::closed::ClosedShapes;
use crate::colors::Bitmap;
use crate::geometry::{Index, Segment, WallId};
use crate::scene::{Scene, Solid, Surface, Texture};
use crate::walking::Barrier;
use std::sync::OnceLock;

#[derive(Debug)]
pub(super) struct Built {
    pub indexes: Indexes,
    /// Empty if every wall is an ordinary one.
    pub barriers: Vec<Barrier>,
    pub kinds: WallKinds,
    /// Worked out when a texture is first laid on a wall, so that it runs on round corners.
    pub chain_lengths: OnceLock<Vec<[f64; 2]>>,
    /// Worked out when a map first shows them.
    pub solids: OnceLock<Vec<Solid>>,
    /// Worked out when a view first looks down or up at a wall.
    pub closed: OnceLock<ClosedShapes>,
}

impl Built {
    pub fn new(scene: &Scene, all: Index) -> Self {
        let kinds = WallKinds::of(scene);
        let blocks_sight = |wall| kinds.blocks_sight(&scene.walls.surface(wall));
        let sight = kinds.lets_sight_pass.then(|| all.only(blocks_sight));
        let mut barriers = Vec::new();
        if kinds.has_unusual_walls || kinds.has_doors {
            barriers.extend(scene.walls.surfaces().map(|surface| Barrier {
                base: surface.span(scene.wall_height).start,
                is_door: surface.door,
            }));
        }
        Self {
            indexes: Indexes { all, sight },
            barriers,
            kinds,
            chain_lengths: OnceLock::new(),
            solids: OnceLock::new(),
            closed: OnceLock::new(),
        }
    }
}

/// The index of all walls, and that of the walls that block sight. The second is `None` if every
/// wall does, so a scene of ordinary walls has only the one.
#[derive(Clone, Debug)]
pub(super) struct Indexes {
    pub all: Index,
    pub sight: Option<Index>,
}

impl Indexes {
    pub fn shorten(&mut self, door: WallId, part: Segment) {
        self.all.shorten(door, part);
        if let Some(index) = &mut self.sight {
            index.shorten(door, part);
        }
    }
}

/// Which kinds of wall a scene has.
#[derive(Debug, Default)]
pub(super) struct WallKinds {
    wall_height: f64,
    /// For each of the scene's images, whether anything shows through it.
    images_with_holes: Vec<bool>,
    /// And whether so much does that sight passes.
    open_images: Vec<bool>,
    pub has_mirrors: bool,
    pub has_textures: bool,
    pub has_doors: bool,
    /// Whether any wall is low, tall, raised or glass, or shows an image.
    pub has_unusual_walls: bool,
    lets_sight_pass: bool,
    /// How high the highest top is, or a usual wall's.
    pub highest: f64,
}

impl WallKinds {
    fn of(scene: &Scene) -> Self {
        let wall_height = scene.wall_height;
        let mut kinds = Self {
            wall_height,
            highest: wall_height,
            ..Self::default()
        };
        for (_, image) in scene.images.iter() {
            let has_holes = image.bitmap().is_some_and(Bitmap::has_holes);
            kinds.images_with_holes.push(has_holes);
            let is_open = has_holes && !image.bitmap().is_some_and(Bitmap::blocks_sight);
            kinds.open_images.push(is_open);
        }
        for surface in scene.walls.surfaces() {
            kinds.has_mirrors |= surface.mirror;
            kinds.has_textures |= surface.texture != Texture::None;
            kinds.has_doors |= surface.door;
            let span = surface.span(wall_height);
            kinds.highest = kinds.highest.max(span.end);
            let has_image = matches!(surface.texture, Texture::Image(_));
            if span != (0.0..wall_height) || surface.is_glass() || has_image {
                kinds.has_unusual_walls = true;
                kinds.lets_sight_pass |= !kinds.blocks_sight(&surface);
            }
        }
        kinds
    }

    pub fn has_holes(&self, texture: Texture) -> bool {
        match texture {
            Texture::Image(id) => self.images_with_holes.get(usize::from(id.0)) == Some(&true),
            _ => false,
        }
    }

    pub fn is_opaque(&self, surface: &Surface) -> bool {
        surface.mirror || !(surface.is_glass() || self.has_holes(surface.texture))
    }

    pub fn blocks_sight(&self, surface: &Surface) -> bool {
        let span = surface.span(self.wall_height);
        let middle = self.wall_height / 2.0;
        let image = surface.texture.image();
        let is_open =
            image.is_some_and(|id| self.open_images.get(usize::from(id.0)) == Some(&true));
        let is_see_through = !surface.mirror && (surface.is_glass() || is_open);
        !is_see_through && span.start <= middle && middle <= span.end
    }
}
