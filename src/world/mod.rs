//! A scene together with its index. Every edit goes through here, so the two never disagree.

mod built;
mod closed;
mod doors;
mod texture_place;
mod walking;

pub use texture_place::TexturePlace;

use crate::colors::MipLevel;
use crate::games::Arena;
use crate::geometry::{Bounds, Index, WallId};
use crate::scene::{Scene, Solid, State, Surface, Texture};
use built::{Built, Indexes};
use closed::ClosedShapes;
use doors::Opened;
use std::ops::Range;
use std::sync::Arc;

/// A scene that is ready for questions. A copy is cheap: it shares the walls and their index.
#[derive(Clone, Debug)]
pub struct World {
    scene: Scene,
    built: Arc<Built>,
    /// `None` while every door is shut.
    opened: Option<Arc<Opened>>,
}

impl World {
    pub fn new(scene: Scene) -> Self {
        let index = Index::new(scene.walls.shapes());
        Self {
            built: Arc::new(Built::new(&scene, index)),
            scene,
            opened: None,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    fn indexes(&self) -> &Indexes {
        match &self.opened {
            Some(opened) => &opened.indexes,
            None => &self.built.indexes,
        }
    }

    /// Every wall.
    pub fn index(&self) -> &Index {
        &self.indexes().all
    }

    /// The walls that block sight and light: those that are opaque, and span half a wall height.
    pub fn sight(&self) -> &Index {
        self.indexes().sight.as_ref().unwrap_or(self.index())
    }

    pub fn wall_count(&self) -> usize {
        self.scene.walls.count()
    }

    #[inline]
    pub fn surface(&self, wall: WallId) -> Surface {
        self.scene.walls.surface(wall)
    }

    /// How far above the floor a wall begins and ends. A ceiling cuts off what is taller.
    pub fn span(&self, surface: &Surface) -> Range<f64> {
        let span = surface.span(self.scene.wall_height);
        self.under_the_ceiling(span.start)..self.under_the_ceiling(span.end)
    }

    pub(crate) fn under_the_ceiling(&self, z: f64) -> f64 {
        match self.scene.ceiling {
            Some(_) => z.min(self.scene.wall_height),
            None => z,
        }
    }

    /// How high the highest wall or sprite reaches.
    pub(crate) fn highest(&self) -> f64 {
        let wall_height = self.scene.wall_height;
        // No particle or creature is taller than a wall.
        let mut highest = self.built.kinds.highest.max(wall_height);
        for sprite in &self.scene.sprites {
            // A marker is half a wall tall, whatever its height.
            highest = highest.max(sprite.base + sprite.height(wall_height).max(wall_height / 2.0));
        }
        self.under_the_ceiling(highest)
    }

    /// Whether nothing shows through it: it is not glass, and its image has no holes.
    pub fn is_opaque(&self, surface: &Surface) -> bool {
        self.built.kinds.is_opaque(surface)
    }

    pub fn blocks_sight(&self, surface: &Surface) -> bool {
        self.built.kinds.blocks_sight(surface)
    }

    /// A texture's mip levels. A pattern has none, and nor has an image that is missing or broken.
    pub(crate) fn levels(&self, texture: Texture) -> &[MipLevel] {
        let Texture::Image(id) = texture else {
            return &[];
        };
        self.scene
            .images
            .get(id)
            .map_or(&[], |image| image.levels())
    }

    pub(crate) fn has_holes(&self, texture: Texture) -> bool {
        self.built.kinds.has_holes(texture)
    }

    pub fn bounds(&self) -> Bounds {
        self.scene.bounds(self.index().bounds())
    }

    pub fn solids(&self) -> &[Solid] {
        self.built
            .solids
            .get_or_init(|| Solid::all_in(&self.scene.walls))
    }

    pub(crate) fn closed_shapes(&self) -> &ClosedShapes {
        self.built
            .closed
            .get_or_init(|| ClosedShapes::of(&self.scene.walls))
    }

    pub fn has_mirrors(&self) -> bool {
        self.built.kinds.has_mirrors
    }

    pub fn has_textures(&self) -> bool {
        self.built.kinds.has_textures
    }

    pub fn has_doors(&self) -> bool {
        self.built.kinds.has_doors
    }

    /// Whether any wall is low, tall, raised or glass, or shows an image.
    pub fn has_unusual_walls(&self) -> bool {
        self.built.kinds.has_unusual_walls
    }

    /// What a game needs to know.
    pub fn arena(&self, state: &State) -> Arena<'_> {
        Arena {
            shapes: self.scene.walls.shapes(),
            sight: self.sight(),
            terrain: self.terrain(),
            players: state.bodies.iter().map(|body| body.pose).collect(),
            tick: state.tick,
            seed: state.seed,
        }
    }

    /// Changes the scene, and shuts its doors. What is worked out from the walls is made anew if
    /// they were touched, or what decides how much they block. The index stays unless one has moved.
    pub fn edit(&mut self, change: impl FnOnce(&mut Scene)) {
        let old = Arc::clone(&self.scene.walls);
        let old_images = self.scene.images.clone();
        let old_height = self.scene.wall_height;
        self.opened = None;
        change(&mut self.scene);
        if Arc::ptr_eq(&old, &self.scene.walls)
            && old_images == self.scene.images
            && old_height == self.scene.wall_height
        {
            return;
        }
        let shapes = self.scene.walls.shapes();
        let index = if shapes == old.shapes() {
            self.index().clone()
        } else {
            Index::new(shapes)
        };
        self.built = Arc::new(Built::new(&self.scene, index));
    }

    /// Roughly the memory that it takes to keep this world as well as `other`.
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        // A wall, its share of the index, and what else is worked out from it.
        const BYTES_PER_WALL: usize = 100;
        // Four for the texel, and the rest for its mip levels and its share of the PNG.
        const BYTES_PER_TEXEL: usize = 8;
        let mut bytes = 0;
        if !Arc::ptr_eq(&self.built, &other.built) {
            bytes += BYTES_PER_WALL * self.wall_count();
        }
        for (_, image) in self.scene.images.iter() {
            let mut theirs = other.scene.images.iter();
            if !theirs.any(|(_, their)| Arc::ptr_eq(image, their)) {
                bytes += BYTES_PER_TEXEL * image.texel_count();
            }
        }
        bytes
    }
}
