//! What a painter may know of a world.

use crate::colors::MipLevel;
use crate::geometry::{Bounds, DVec2, Shape, Shapes, WallId};
use crate::scene::{Scene, Solid, Surface, Texture};
use crate::world::{TexturePlace, World};
use glam::Vec3;
use std::ops::Range;

/// What things look like, as the [`World`] tells it. Only the stage can reach the index, so
/// whoever reads a stage can cast no ray:
///
/// ```compile_fail,E0599
/// fn peek(stage: &sightline::stage::Stage) {
///     stage.world.index();
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Scenery(pub(super) World);

impl Scenery {
    pub fn scene(&self) -> &Scene {
        self.0.scene()
    }

    pub fn bounds(&self) -> Bounds {
        self.0.bounds()
    }

    pub fn wall_count(&self) -> usize {
        self.0.wall_count()
    }

    pub fn shapes(&self) -> &Shapes {
        self.0.shapes()
    }

    pub fn shape(&self, wall: WallId) -> Shape {
        self.0.shape(wall)
    }

    #[inline]
    pub fn surface(&self, wall: WallId) -> Surface {
        self.0.surface(wall)
    }

    pub fn plain_color(&self, wall: WallId) -> Vec3 {
        self.0.plain_color(wall)
    }

    pub fn span(&self, surface: &Surface) -> Range<f64> {
        self.0.span(surface)
    }

    pub fn is_opaque(&self, surface: &Surface) -> bool {
        self.0.is_opaque(surface)
    }

    pub fn is_lid_opaque(&self, surface: &Surface, is_underside: bool) -> bool {
        self.0.is_lid_opaque(surface, is_underside)
    }

    pub fn highest(&self) -> f64 {
        self.0.highest()
    }

    pub fn solids(&self) -> &[Solid] {
        self.0.solids()
    }

    pub fn levels(&self, texture: Texture) -> &[MipLevel] {
        self.0.levels(texture)
    }

    pub fn has_holes(&self, texture: Texture) -> bool {
        self.0.has_holes(texture)
    }

    pub fn has_mirrors(&self) -> bool {
        self.0.has_mirrors()
    }

    pub fn has_textures(&self) -> bool {
        self.0.has_textures()
    }

    pub fn place_on_wall(
        &self,
        wall: WallId,
        point: DVec2,
        arrival: DVec2,
        z: f64,
    ) -> TexturePlace {
        self.0.place_on_wall(wall, point, arrival, z)
    }
}
