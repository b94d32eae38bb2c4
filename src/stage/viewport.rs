//! From the scene's coordinates to the map's pixels, and back.

use super::{Layout, Look};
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
fn subject(world: &World, aids: &Aids, eye: DVec2) -> Bounds {
    let scene = world.scene();
    let round = |position| Bounds::around(position, scene.radius());
    if let Some([one, other]) = aids.frame {
        return scene.bounds(Bounds::between(one, other)).union(round(eye));
    }
    let particles = scene.particles.iter();
    let starts = particles.map(|particle| round(particle.position));
    starts.fold(world.bounds(), Bounds::union)
}

impl Viewport {
    /// Through the user's camera, or one that follows the `eye`, or else with all of it fitted in.
    pub(super) fn of_map(
        world: &World,
        aids: &Aids,
        look: &Look,
        layout: &Layout,
        eye: DVec2,
    ) -> Option<Self> {
        let area = layout.map?;
        let size = area.size().max(DVec2::ONE);
        let following = if layout.is_inset {
            Self::close_behind(world, eye)
        } else {
            Self::following(world, eye).filter(|_| aids.frame.is_none())
        };
        let (center, scale) = match aids.camera.or(following) {
            Some(Camera { center, span }) if look.bare.is_none() => {
                (center, size.min_element() / span)
            }
            _ => {
                let whole = subject(world, aids, eye);
                let margin_units = if aids.shows(Aid::Axes) { 36.0 } else { 24.0 };
                let margin = (look.unit * margin_units).min(size.min_element() / 8.0);
                let scales = (size - 2.0 * margin) / whole.size();
                (whole.center(), scales.min_element())
            }
        };
        Some(Self {
            area,
            center,
            scale,
        })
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
    fn close_behind(world: &World, position: DVec2) -> Option<Camera> {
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

    /// What is drawn of the scene: a little more than shows. `unit` is the pixels in a line's width.
    pub(crate) fn drawn_area(self, unit: f64) -> Bounds {
        self.scene_area().grown(12.0 * unit / self.scale)
    }

    pub fn scene_area(self) -> Bounds {
        Bounds::between(self.to_scene(self.area.min), self.to_scene(self.area.max))
    }
}
