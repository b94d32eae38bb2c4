//! What a drag or a click on the panes does, whether it comes from the mouse or from a finger.

use super::keyboard::intent;
use crate::app::editor::{GRID_STEP, grid_point};
use crate::app::shared::Shared;
use crate::app::{Action, EditorAction, InspectorAction, Side};
use crate::geometry::{Angle, DVec2, dvec2};
use crate::scene::Pin;
use crate::sim::Controls;
use crate::stage::{Device, Stage, Viewport};

/// How many points a drag on the view must go for full speed.
pub(super) const FULL_TILT: f64 = 90.0;
/// How many points beside a thing the mouse still hits it, and a finger.
const MOUSE_GRIP: f64 = 5.0;
const FINGER_GRIP: f64 = 22.0;

/// What a held button or a finger does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Drag {
    Divider,
    Pan,
    /// Carries the particle with this number across the map.
    Carry(usize),
    /// Carries the lights that follow the mouse.
    CarryLight,
    /// Turns the pinned ray, from one point of the grid to the next.
    AimPin,
    /// Steers the particle with this number, as with a joystick.
    Steer(usize),
    Edit,
}

/// The panes during one frame, and what has been asked of them so far.
pub(super) struct PaneInput<'a> {
    pub shared: &'a Shared,
    pub stage: &'a Stage,
    pub actions: Vec<Action>,
    device: Device,
    pixels_per_point: f64,
    /// The pixels in a point at the usual text size. A hand does not grow with the text.
    pub hand_unit: f64,
}

impl<'a> PaneInput<'a> {
    pub fn new(ctx: &egui::Context, shared: &'a Shared, stage: &'a Stage, device: Device) -> Self {
        Self {
            shared,
            stage,
            actions: Vec::new(),
            device,
            pixels_per_point: ctx.pixels_per_point().into(),
            hand_unit: (ctx.pixels_per_point() / ctx.zoom_factor()).into(),
        }
    }

    pub fn pixel(&self, points: egui::Vec2) -> DVec2 {
        dvec2(points.x.into(), points.y.into()) * self.pixels_per_point
    }

    fn grip_px(&self) -> f64 {
        self.device.pick(MOUSE_GRIP, FINGER_GRIP) * self.hand_unit
    }

    pub fn map_at(&self, pixel: DVec2) -> Option<Viewport> {
        self.stage.map.filter(|map| map.area.contains(pixel))
    }

    /// The place in the scene that is nearest to a pixel and still on the map.
    pub fn place_near(&self, pixel: DVec2) -> Option<DVec2> {
        self.stage
            .map
            .map(|map| map.to_scene(map.area.nearest(pixel)))
    }

    /// A finger takes it only by the grip in its middle, or it would cover much of a small pane.
    pub fn is_on_divider(&self, pixel: DVec2) -> bool {
        let Some(divider) = self.stage.layout.divider else {
            return false;
        };
        match self.device {
            Device::Keys => divider.grown(self.grip_px()).contains(pixel),
            Device::Touch => divider.center().distance(pixel) < self.grip_px(),
        }
    }

    pub fn has_a_light_to_carry(&self) -> bool {
        let lights = &self.stage.scene().lights;
        lights.iter().any(|light| light.follows_mouse)
    }

    /// What a drag that starts at `pixel` does.
    pub fn drag_from(&self, pixel: DVec2, wants_to_pan: bool) -> Drag {
        let scene = self.stage.scene();
        match self.map_at(pixel) {
            _ if self.is_on_divider(pixel) => Drag::Divider,
            None => Drag::Steer(self.owner_of_view(pixel)),
            Some(_) if wants_to_pan => Drag::Pan,
            Some(_) if self.shared.editor.is_some() => Drag::Edit,
            // In a game, being carried through the walls would be no game.
            Some(_) if scene.pieces.is_game() => Drag::Steer(scene.viewer()),
            Some(map) => self.drag_on_the_map(map, pixel),
        }
    }

    /// It carries the nearest particle. Where it has another use, it must start on the particle for that.
    fn drag_on_the_map(&self, map: Viewport, pixel: DVec2) -> Drag {
        let particle = self.nearest_particle(map.to_scene(pixel));
        let center = map.to_pixel(self.stage.state.bodies[particle].pose.position);
        let radius_px = self.stage.scene().radius() * map.scale;
        let is_on_the_particle = center.distance(pixel) < radius_px + self.grip_px();
        // With no view to drag and no keys, there would be no way to turn.
        let must_steer_here = self.device == Device::Touch && self.stage.layout.views.is_empty();
        if is_on_the_particle {
            Drag::Carry(particle)
        } else if self.is_on_the_pinned_ray(map, pixel) {
            Drag::AimPin
        } else if self.has_a_light_to_carry() {
            Drag::CarryLight
        } else if must_steer_here {
            Drag::Steer(particle)
        } else {
            Drag::Carry(particle)
        }
    }

    fn is_on_the_pinned_ray(&self, map: Viewport, pixel: DVec2) -> bool {
        let Some((_, column)) = self.stage.pinned() else {
            return false;
        };
        let cast = self.stage.cast();
        let ray = cast.ray(column);
        let place = map.to_scene(pixel);
        let length = cast
            .first_hit(column)
            .map_or(f64::INFINITY, |hit| hit.distance);
        let nearest = ray.at(ray.ahead(place).clamp(0.0, length));
        self.stage.aids.sweep.is_none() && map.to_pixel(nearest).distance(pixel) < self.grip_px()
    }

    /// Pins the ray that goes through the point of the grid that is nearest to `place`.
    fn aim_pin(&mut self, map: Viewport, place: DVec2) {
        let least_step = GRID_STEP * self.stage.look.unit / map.scale;
        let point = grid_point(place, least_step, self.stage.scene().wall_height);
        let pose = self.stage.cast().pose;
        if point != pose.position {
            let degrees = pose.heading.degrees_to(Angle::of(point - pose.position));
            let aim = Angle::from_degrees(degrees);
            self.actions
                .push(InspectorAction::PinPixel(Pin::Aimed { aim }).into());
        }
    }

    fn owner_of_view(&self, pixel: DVec2) -> usize {
        let pane = self
            .stage
            .views
            .iter()
            .find(|pane| pane.area.contains(pixel));
        pane.map_or(self.stage.scene().viewer(), |pane| pane.particle)
    }

    fn nearest_particle(&self, place: DVec2) -> usize {
        let bodies = &self.stage.state.bodies;
        let distance = |particle: usize| bodies[particle].pose.position.distance(place);
        (0..bodies.len())
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(0)
    }

    /// How far a joystick whose middle is at `start` is pushed. At 1 it gives full speed.
    pub fn push(&self, start: DVec2, pixel: DVec2) -> DVec2 {
        (pixel - start) / self.hand_unit / FULL_TILT
    }

    /// One frame of a drag that began at `start`, and has moved by `pixels` to `pixel`.
    pub fn drag(
        &mut self,
        drag: Drag,
        start: DVec2,
        pixel: DVec2,
        pixels: DVec2,
        controls: &mut Controls,
    ) {
        match (drag, self.place_near(pixel)) {
            (Drag::Divider, _) => self.move_divider(pixel),
            (Drag::Pan, _) => self.actions.push(Action::Pan(pixels)),
            (Drag::Steer(particle), _) => {
                let push = self.push(start, pixel).clamp(DVec2::NEG_ONE, DVec2::ONE);
                if let Some(player) = controls.players.get_mut(particle) {
                    *player = intent(push, self.stage.scene().view.movement);
                }
            }
            (Drag::Carry(particle), Some(place)) => {
                self.actions.push(Action::PutParticle(particle, place));
            }
            (Drag::AimPin, Some(place)) => {
                if let Some(map) = self.stage.map {
                    self.aim_pin(map, place);
                }
            }
            (Drag::CarryLight, Some(place)) => self.actions.push(Action::PointAt(place)),
            (Drag::Edit, Some(place)) => self.edit(EditorAction::Drag { place, pixels }),
            // The map has gone since the drag began.
            (_, None) => {}
        }
    }

    pub fn edit(&mut self, action: EditorAction) {
        self.actions.push(Action::Editor(action));
    }

    fn move_divider(&mut self, pixel: DVec2) {
        let layout = &self.stage.layout;
        if let Some(panes) = layout.panes {
            let shares = (pixel - panes.min) / panes.size().max(DVec2::ONE);
            let share = if layout.is_stacked {
                shares.y
            } else {
                shares.x
            };
            self.actions.push(Action::SetSplit(share.clamp(0.1, 0.9)));
        }
    }

    /// A click outside the editor pins a ray, or turns to the next card.
    pub fn click(&mut self, pixel: DVec2) {
        match self.stage.layout.shelf {
            Some(shelf) if shelf.contains(pixel) => self.actions.push(Action::NextCards),
            _ => self.pin(pixel),
        }
    }

    fn pin(&mut self, pixel: DVec2) {
        let stage = self.stage;
        if stage.scene().pieces.is_game()
            || stage.aids.sweep.is_some()
            || !stage.layout.is_on_a_pane(pixel)
            || (self.shared.options.is_a_figure() && stage.aids.pin.is_none())
        {
            return;
        }
        let pinned = stage.pinned().map(|(ray, _)| ray);
        let ray = stage.ray_at(pixel);
        // For pupils, a lesson that is about whole rays stays so, wherever in a column the click lands.
        let is_being_written = self.shared.side == Some(Side::Steps);
        let wants_a_pixel =
            is_being_written || !self.shared.keeps_its_pin() || stage.pinned_pixel().is_some();
        if wants_a_pixel && let Some(pin) = stage.pin_at(pixel) {
            let is_on_the_pin = |at: DVec2| at.distance(pixel) < self.grip_px();
            if !stage.pinned_pixel().is_some_and(is_on_the_pin) || self.shared.keeps_its_pin() {
                self.actions.push(InspectorAction::PinPixel(pin).into());
            } else {
                self.actions.push(InspectorAction::Pin(None).into());
            }
            return;
        }
        match ray {
            Some(ray) if Some(ray) != pinned => self
                .actions
                .push(InspectorAction::Pin(Some(ray as u32)).into()),
            // Elsewhere a click on the pin, or beside the fan, unpins.
            _ if self.shared.keeps_its_pin() => {}
            _ => self.actions.push(InspectorAction::Pin(None).into()),
        }
    }
}
