//! Framing the map by hand: panning, zooming, and following the particle afterwards.

use super::App;
use crate::geometry::DVec2;
use crate::render::Viewport;
use crate::scene::{Camera, limits};

impl App {
    pub(super) fn map(&self) -> Option<Viewport> {
        self.stage.as_ref()?.map
    }

    pub(super) fn pan(&mut self, pixels: DVec2) {
        if let Some(map) = self.framed().filter(|_| pixels != DVec2::ZERO) {
            self.session.aids.camera = Some(
                Viewport {
                    center: map.center - pixels / map.scale,
                    ..map
                }
                .camera(),
            );
        }
    }

    /// The map as it is framed now, which may be newer than the last picture.
    fn framed(&self) -> Option<Viewport> {
        let map = self
            .map()
            .filter(|map| map.area.size().min_element() >= 1.0)?;
        Some(
            self.session
                .aids
                .camera
                .map_or(map, |Camera { center, span }| Viewport {
                    center,
                    scale: map.area.size().min_element() / span,
                    ..map
                }),
        )
    }

    /// Zooms the map, keeping the point under `pixel`, or the middle, where it is.
    pub(super) fn zoom(&mut self, factor: f64, pixel: Option<DVec2>) {
        let Some(map) = self.framed().filter(|_| factor != 1.0) else {
            return;
        };
        let (world, span) = (self.session.world(), map.camera().span);
        let (closest, farthest) = (
            0.05 * world.scene().wall_height,
            (8.0 * world.bounds().size().max_element()).max(40.0 * world.scene().wall_height),
        );
        let factor = span / (span / factor).clamp(closest, farthest);
        let fixed = pixel.map_or(map.center, |pixel| map.to_scene(pixel));
        self.session.aids.camera = Some(
            Viewport {
                center: fixed + (map.center - fixed) / factor,
                scale: map.scale * factor,
                ..map
            }
            .camera(),
        );
    }

    /// Lets the map frame itself again. If it already does, shows the whole of a large scene.
    pub(super) fn fit_map(&mut self) {
        let (bounds, following) = (
            self.session.world().bounds(),
            Viewport::following(self.session.world(), DVec2::ZERO),
        );
        let whole = following.map(|_| Camera {
            center: bounds.center(),
            span: (1.05 * bounds.size().max_element()).min(limits::COORDINATE),
        });
        self.session.aids.camera = whole.filter(|_| self.session.aids.camera.is_none());
    }

    /// Moves a map that was framed by hand along with a particle that nears its edge.
    pub(super) fn keep_in_sight(&mut self) {
        let (Some(map), Some(_)) = (self.framed(), self.session.aids.camera) else {
            return;
        };
        let (shown, position) = (map.scene_area(), self.session.state.bodies[0].pose.position);
        let (inner, whole) = (
            shown.grown(-0.25 * shown.size().min_element()),
            self.session.world().bounds().including(position),
        );
        if !(shown.contains(whole.min) && shown.contains(whole.max)) {
            self.session.aids.camera = Some(
                Viewport {
                    center: map.center + position - inner.nearest(position),
                    ..map
                }
                .camera(),
            );
        }
    }
}
