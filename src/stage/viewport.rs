//! From the scene's coordinates to the map's pixels, and back.

use crate::geometry::{Bounds, DVec2};
use crate::keys::limits;
use crate::scene::{Aid, Aids, Camera};
use crate::world::World;

/// A scene with a side longer than this many wall heights is shown round the particle.
const LARGE: f64 = 34.0;
const FOLLOWING_SPAN: f64 = 22.0;
/// The most that a small map shows, in wall heights.
const INSET_SPAN: f64 = 12.0;

/// The part of a scene that the map shows, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In pixels.
    pub area: Bounds,
    /// The point of the scene in the middle.
    pub center: DVec2,
    /// Pixels to a unit of the scene.
    pub scale: f64,
}

/// What the map is about: the frame that the aids give it, or else the whole scene.
pub(super) fn subject(world: &World, aids: &Aids) -> Bounds {
    let scene = world.scene();
    if let Some([one, other]) = aids.frame {
        return scene.bounds(Bounds::between(one, other));
    }
    let starts = scene
        .particles
        .iter()
        .map(|particle| Bounds::around(particle.position, scene.radius()));
    starts.fold(world.bounds(), Bounds::union)
}

impl Viewport {
    /// Through `camera`, or else with all of `whole` fitted in.
    pub(super) fn new(
        area: Bounds,
        camera: Option<Camera>,
        whole: Bounds,
        aids: &Aids,
        unit: f64,
    ) -> Self {
        let size = area.size().max(DVec2::ONE);
        if let Some(Camera { center, span }) = camera {
            return Self {
                area,
                center,
                scale: size.min_element() / span,
            };
        }
        let margin_units = if aids.shows(Aid::Axes) { 36.0 } else { 24.0 };
        let margin = (unit * margin_units).min(size.min_element() / 8.0);
        Self {
            area,
            center: whole.center(),
            scale: ((size - 2.0 * margin) / whole.size()).min_element(),
        }
    }

    /// The camera that keeps `position` in sight, unless fitting the whole scene does that well.
    pub fn following(world: &World, position: DVec2) -> Option<Camera> {
        let scale = world.scene().wall_height;
        (world.bounds().size().max_element() > LARGE * scale).then_some(Camera {
            center: position,
            span: FOLLOWING_SPAN * scale,
        })
    }

    /// As [`Viewport::following`], for a small map, in which far less fits.
    pub(super) fn close_behind(world: &World, position: DVec2) -> Option<Camera> {
        let span = INSET_SPAN * world.scene().wall_height;
        let fits = world.bounds().size().max_element() <= span && world.bounds().contains(position);
        (!fits).then_some(Camera {
            center: position,
            span,
        })
    }

    /// The camera that gives this viewport.
    pub fn camera(self) -> Camera {
        let center = Bounds::around(DVec2::ZERO, limits::COORDINATE).nearest(self.center);
        Camera {
            center,
            span: (self.area.size().max(DVec2::ONE).min_element() / self.scale)
                .clamp(1e-9, limits::COORDINATE),
        }
    }

    pub fn to_pixel(self, point: DVec2) -> DVec2 {
        self.area.center() + (point - self.center) * self.scale
    }

    pub fn to_scene(self, pixel: DVec2) -> DVec2 {
        self.center + (pixel - self.area.center()) / self.scale
    }

    pub fn scene_area(self) -> Bounds {
        Bounds::between(self.to_scene(self.area.min), self.to_scene(self.area.max))
    }
}
