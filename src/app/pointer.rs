//! The mouse and fingers on the panes: pointing, pinning, dragging, zooming.

use super::keyboard::intent;
use super::{Action, EditorAction};
use crate::geometry::{DVec2, dvec2};
use crate::render::{Stage, Viewport, short};
use crate::scene::Drive;
use crate::sim::Controls;
use egui::{CursorIcon, InputState, PointerButton, Response, Sense};

/// How many points a drag on the view must go for full speed.
const FULL_TILT: f64 = 90.0;
/// How many points beside the divider still take hold of it.
const DIVIDER_GRIP: f64 = 5.0;
/// Scrolling by this many points zooms the map by a factor of e.
const SCROLL_TO_ZOOM: f32 = 300.0;

/// What the held button does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Drag {
    Divider,
    Pan,
    /// Carries the particle with this number across the map.
    Carry(usize),
    /// Steers the particle with this number, as with a joystick.
    Steer(usize),
    Edit,
}

/// What the pointer is over.
#[derive(Clone, Copy)]
pub(super) struct Under<'a> {
    pub stage: Option<&'a Stage>,
    pub is_editing: bool,
    pub is_lesson: bool,
    /// A click that closes a menu or a colour picker does nothing else.
    pub had_popup: bool,
}

#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// In pixels, while it is over the panes and not dragging.
    pub hover: Option<DVec2>,
    /// With the pixel at which the button went down.
    drag: Option<(Drag, DVec2)>,
}

/// One frame of the pointer over the panes.
struct Reading<'a> {
    under: Under<'a>,
    stage: &'a Stage,
    input: InputState,
    response: Response,
    actions: Vec<Action>,
}

impl Pointer {
    pub fn read(
        &mut self,
        ui: &mut egui::Ui,
        panes: egui::Rect,
        under: Under,
        controls: &mut Controls,
    ) -> Vec<Action> {
        let response = ui.interact(panes, egui::Id::new("panes"), Sense::CLICK | Sense::DRAG);
        let Some(stage) = under.stage else {
            return Vec::new();
        };
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Image, true, describe(stage))
        });
        let mut reading = Reading {
            under,
            stage,
            input: ui.input(Clone::clone),
            response,
            actions: Vec::new(),
        };

        let pixel = reading
            .input
            .pointer
            .interact_pos()
            .map(|point| reading.pixel(point.to_vec2()));
        let hover = pixel.filter(|_| reading.response.hovered());
        if let Some(press) = reading.press() {
            self.drag = Some(press);
        }
        if reading.input.multi_touch().is_some() {
            self.drag = None;
        }
        reading.zoom(hover);
        if let Some((drag, start)) = self.drag {
            let pixel = pixel.unwrap_or(start);
            if reading.response.dragged() || reading.response.drag_stopped() {
                reading.drag(drag, start, pixel, controls);
            }
            if !reading.input.pointer.any_down() {
                reading.release(drag, pixel);
                self.drag = None;
            }
        }

        let carries_particle = reading.point_at(hover);
        self.hover = hover.filter(|_| !reading.response.dragged() && !carries_particle);
        if let Some(icon) = reading.cursor(self.drag.map(|(drag, _)| drag), hover) {
            ui.set_cursor_icon(icon);
        }
        reading.actions
    }
}

impl Reading<'_> {
    fn pixel(&self, points: egui::Vec2) -> DVec2 {
        dvec2(points.x.into(), points.y.into()) * self.stage.look.unit
    }

    fn map_at(&self, pixel: DVec2) -> Option<Viewport> {
        self.stage.map.filter(|map| map.area.contains(pixel))
    }

    /// The place in the scene that is nearest to a pixel and still on the map.
    fn place_near(&self, pixel: DVec2) -> Option<DVec2> {
        self.stage
            .map
            .map(|map| map.to_scene(map.area.nearest(pixel)))
    }

    fn is_on_divider(&self, pixel: DVec2) -> bool {
        let grip = DIVIDER_GRIP * self.stage.look.unit;
        self.stage
            .layout
            .divider
            .is_some_and(|divider| divider.grown(grip).contains(pixel))
    }

    /// What a button that has just gone down on the panes will do, and where it went down.
    fn press(&mut self) -> Option<(Drag, DVec2)> {
        // A quick tap goes down and up within one frame.
        let response = &self.response;
        let is_ours =
            response.is_pointer_button_down_on() || response.clicked() || response.drag_stopped();
        if !is_ours || self.under.had_popup {
            return None;
        }
        let (pixel, button) = self.input.events.iter().find_map(|event| match event {
            egui::Event::PointerButton {
                pos,
                button,
                pressed: true,
                ..
            } => Some((self.pixel(pos.to_vec2()), *button)),
            _ => None,
        })?;
        let wants_to_pan = button != PointerButton::Primary || self.input.modifiers.shift;
        let drag = match self.map_at(pixel) {
            _ if self.is_on_divider(pixel) => Drag::Divider,
            None => Drag::Steer(self.owner_of_view(pixel)),
            Some(_) if wants_to_pan => Drag::Pan,
            Some(map) if self.under.is_editing => {
                self.actions
                    .push(Action::Editor(EditorAction::Press(map.to_scene(pixel))));
                Drag::Edit
            }
            // In a game, being carried through the walls would be no game.
            Some(_) if self.stage.scene().pieces.is_game() => {
                Drag::Steer(self.stage.scene().viewer())
            }
            Some(map) => Drag::Carry(self.nearest_particle(map.to_scene(pixel))),
        };
        Some((drag, pixel))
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

    /// Two fingers, or the wheel over the map.
    fn zoom(&mut self, hover: Option<DVec2>) {
        let (factor, pixel) = if let Some(touch) = self.input.multi_touch() {
            self.actions
                .push(Action::Pan(self.pixel(touch.translation_delta)));
            (touch.zoom_delta, self.pixel(touch.center_pos.to_vec2()))
        } else if let Some(pixel) = hover
            && self.map_at(pixel).is_some()
        {
            let scrolled = (self.input.smooth_scroll_delta.y / SCROLL_TO_ZOOM).exp();
            (self.input.zoom_delta() * scrolled, pixel)
        } else {
            return;
        };
        if factor != 1.0 {
            self.actions.push(Action::Zoom(factor.into(), Some(pixel)));
        }
    }

    fn drag(&mut self, drag: Drag, start: DVec2, pixel: DVec2, controls: &mut Controls) {
        let layout = &self.stage.layout;
        let pixels = self.pixel(self.input.pointer.delta());
        match drag {
            Drag::Divider => {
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
            Drag::Pan => self.actions.push(Action::Pan(pixels)),
            Drag::Steer(particle) => {
                let tilt = (pixel - start) / self.stage.look.unit / FULL_TILT;
                let tilt = tilt.clamp(DVec2::NEG_ONE, DVec2::ONE);
                controls.players[particle] = intent(tilt, self.stage.scene().view.movement);
            }
            Drag::Carry(particle) => {
                if let Some(place) = self.place_near(pixel) {
                    self.actions.push(Action::PutParticle(particle, place));
                }
            }
            Drag::Edit => {
                if let Some(place) = self.place_near(pixel) {
                    self.actions
                        .push(Action::Editor(EditorAction::Drag { place, pixels }));
                }
            }
        }
    }

    fn release(&mut self, drag: Drag, pixel: DVec2) {
        let is_click = self.response.clicked();
        if let Some(place) = self.place_near(pixel)
            && self.under.is_editing
        {
            if drag == Drag::Edit {
                self.actions
                    .push(Action::Editor(EditorAction::Release { place, is_click }));
            }
            if self.response.secondary_clicked() || self.response.double_clicked() {
                self.actions.push(Action::Editor(EditorAction::EndChain));
            }
        } else if is_click && drag != Drag::Divider {
            self.pin(pixel);
        }
    }

    fn pin(&mut self, pixel: DVec2) {
        /// A click this many units from the pinned pixel is on its ring, and unpins it.
        const ON_THE_PIN: f64 = 5.0;
        let stage = self.stage;
        if stage.scene().pieces.is_game()
            || stage.aids.sweep.is_some()
            || !stage.layout.is_on_a_pane(pixel)
        {
            return;
        }
        let pinned = stage.pinned().map(|(ray, _)| ray);
        let ray = stage.ray_at(pixel);
        // A lesson that is about whole rays stays so, wherever in a column the click lands.
        let wants_a_pixel = !self.under.is_lesson || stage.pinned_pixel().is_some();
        if wants_a_pixel && let Some(pin) = stage.pin_at(pixel) {
            let is_on_the_pin = |at: DVec2| at.distance(pixel) < ON_THE_PIN * stage.look.unit;
            if !stage.pinned_pixel().is_some_and(is_on_the_pin) || self.under.is_lesson {
                self.actions.push(Action::PinPixel(pin));
            } else {
                self.actions.push(Action::Pin(None));
            }
            return;
        }
        match ray {
            Some(ray) if Some(ray) != pinned => self.actions.push(Action::Pin(Some(ray as u32))),
            // A lesson's step needs its pin. Elsewhere a click on it, or beside the fan, unpins.
            _ if self.under.is_lesson => {}
            _ => self.actions.push(Action::Pin(None)),
        }
    }

    /// Moves whatever follows the mouse, and tells whether that includes a particle.
    fn point_at(&mut self, hover: Option<DVec2>) -> bool {
        let place = hover.and_then(|pixel| Some(self.map_at(pixel)?.to_scene(pixel)));
        let has_moved =
            self.input.pointer.is_moving() || self.input.pointer.delta() != egui::Vec2::ZERO;
        if self.under.is_editing {
            let has_left = self.input.events.contains(&egui::Event::PointerGone);
            if has_moved || has_left {
                self.actions
                    .push(Action::Editor(EditorAction::Hover(place)));
            }
            return false;
        }
        let Some(place) = place.filter(|_| has_moved) else {
            return false;
        };
        if self
            .stage
            .scene()
            .lights
            .iter()
            .any(|light| light.follows_mouse)
        {
            self.actions.push(Action::PointAt(place));
        }
        let follower = self
            .stage
            .state
            .bodies
            .iter()
            .position(|body| body.drive == Drive::Mouse);
        if let Some(particle) = follower {
            self.actions.push(Action::PutParticle(particle, place));
        }
        follower.is_some()
    }

    fn cursor(&self, drag: Option<Drag>, hover: Option<DVec2>) -> Option<CursorIcon> {
        let is_at_divider =
            drag == Some(Drag::Divider) || hover.is_some_and(|pixel| self.is_on_divider(pixel));
        match drag {
            _ if is_at_divider && self.stage.layout.is_stacked => Some(CursorIcon::ResizeVertical),
            _ if is_at_divider => Some(CursorIcon::ResizeHorizontal),
            Some(Drag::Pan | Drag::Carry(_)) if self.response.dragged() => {
                Some(CursorIcon::Grabbing)
            }
            _ => None,
        }
    }
}

/// The panes in words, for a screen reader.
fn describe(stage: &Stage) -> String {
    let pose = stage.cast().pose;
    let mut words = format!(
        "Map and view, from {}, {} at heading {}°",
        short(pose.position.x),
        short(pose.position.y),
        short(pose.heading.degrees().round())
    );
    if let Some((ray, column)) = stage.pinned()
        && let Some(sight) = column.sight
        && stage.aids.hide.is_empty()
    {
        words += &format!(
            ". Ray {ray} hits wall {}: distance {}, depth {}, height {}, brightness {}",
            sight.wall.0,
            short(sight.distance),
            short(sight.depth),
            sight.height.map_or("full".into(), short),
            short(sight.brightness)
        );
    }
    words
}
