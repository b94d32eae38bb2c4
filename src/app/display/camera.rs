//! Framing the map by hand: panning, zooming, and following the particle afterwards.

use crate::geometry::{Bounds, DVec2};
use crate::keys::limits;
use crate::scene::Camera;
use crate::stage::Viewport;
use crate::world::World;

/// The least and the most that the map can be zoomed to show, in wall heights. A large scene can
/// be zoomed out farther, to eight times its size.
const CLOSEST_SPAN: f64 = 0.05;
const FARTHEST_SPAN: f64 = 40.0;

/// The map as it is framed now. Each method gives the camera after a change; with `None` the map
/// frames itself.
#[derive(Clone, Copy)]
pub(in crate::app) struct Framing {
    map: Viewport,
    camera: Option<Camera>,
    bounds: Bounds,
    wall_height: f64,
    /// Whether the scene is so large that the map by itself shows only the particle's surroundings.
    is_large: bool,
}

impl Framing {
    /// `map` is the latest picture's, and `camera` may be newer than that.
    pub fn of(mut map: Viewport, camera: Option<Camera>, world: &World) -> Option<Self> {
        let shorter_side = map.area.size().min_element();
        if let Some(camera) = camera {
            map.center = camera.center;
            map.scale = shorter_side / camera.span;
        }
        (shorter_side >= 1.0).then(|| Self {
            map,
            camera,
            bounds: world.bounds(),
            wall_height: world.scene().wall_height,
            is_large: Viewport::following(world, DVec2::ZERO).is_some(),
        })
    }

    /// Just as it is now, whatever moves.
    pub fn held(self) -> Option<Camera> {
        Some(self.map.camera())
    }

    pub fn panned(self, pixels: DVec2) -> Option<Camera> {
        self.moved(-pixels / self.map.scale)
    }

    fn moved(self, shift: DVec2) -> Option<Camera> {
        if shift == DVec2::ZERO {
            return self.camera;
        }
        Some(
            Viewport {
                center: self.map.center + shift,
                ..self.map
            }
            .camera(),
        )
    }

    /// The point under `pixel`, or else the middle, stays where it is.
    pub fn zoomed(self, factor: f64, pixel: Option<DVec2>) -> Option<Camera> {
        let span = self.map.camera().span;
        let farthest =
            (8.0 * self.bounds.size().max_element()).max(FARTHEST_SPAN * self.wall_height);
        let factor = span / (span / factor).clamp(CLOSEST_SPAN * self.wall_height, farthest);
        let fixed = pixel.map_or(self.map.center, |pixel| self.map.to_scene(pixel));
        let center = fixed + (self.map.center - fixed) / factor;
        Some(
            Viewport {
                center,
                scale: self.map.scale * factor,
                ..self.map
            }
            .camera(),
        )
    }

    /// Shows the scene and the particle at `position`. For a large scene it goes back and forth
    /// between all of it and the particle's surroundings.
    pub fn fitted(self, position: DVec2) -> Option<Camera> {
        let frames_itself = if self.is_large {
            self.camera.is_some()
        } else {
            self.bounds.contains(position)
        };
        if frames_itself {
            return None;
        }
        let whole = self
            .bounds
            .union(Bounds::around(position, self.wall_height));
        let span = (1.05 * whole.size().max_element()).min(limits::COORDINATE);
        Some(Camera {
            center: whole.center(),
            span,
        })
    }

    /// Moves a map that was framed by hand along with a particle that nears its edge.
    pub fn keeping_in_sight(self, position: DVec2) -> Option<Camera> {
        let shown = self.map.scene_area();
        let whole = self.bounds.including(position);
        if self.camera.is_none() || (shown.contains(whole.min) && shown.contains(whole.max)) {
            return self.camera;
        }
        let middle = shown.grown(-0.25 * shown.size().min_element());
        self.moved(position - middle.nearest(position))
    }
}
