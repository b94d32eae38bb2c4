//! The mouse on the panes: pointing, pinning, dragging, zooming. Fingers are read in `touch`.

use super::drag::{Drag, PaneInput};
use super::touch::{self, Fingers};
use crate::app::display::describe;
use crate::app::shared::Shared;
use crate::app::{Action, EditorAction};
use crate::geometry::DVec2;
use crate::sim::Controls;
use crate::stage::Device;
use crate::things::Drive;
use egui::{CursorIcon, InputState, PointerButton, Response, Sense};

/// Scrolling by this many points zooms the map by a factor of e.
const SCROLL_TO_ZOOM: f32 = 300.0;

#[derive(Debug, Default)]
pub(in crate::app) struct Pointer {
    /// In pixels, while it is over the panes and not dragging.
    pub hover: Option<DVec2>,
    /// With the pixel at which the button went down.
    drag: Option<(Drag, DVec2)>,
    fingers: Fingers,
}

/// One frame of the mouse over the panes.
struct MouseFrame<'a> {
    target: PaneInput<'a>,
    input: InputState,
    response: Response,
}

impl Pointer {
    pub fn read(
        &mut self,
        ui: &mut egui::Ui,
        panes: egui::Rect,
        shared: &Shared,
        controls: &mut Controls,
    ) -> Vec<Action> {
        let response = ui.interact(panes, egui::Id::new("panes"), Sense::CLICK | Sense::DRAG);
        touch::share_the_pointer(ui.ctx(), panes);
        let Some(stage) = shared.display.stage() else {
            return Vec::new();
        };
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Image, true, describe(stage))
        });
        if ui.input(touch::is_going_on) {
            self.hover = None;
            self.drag = None;
            let mut target = PaneInput::new(ui.ctx(), shared, stage, Device::Touch);
            self.fingers.read(ui, &response, &mut target, controls);
            return target.actions;
        }
        let mut mouse = MouseFrame {
            target: PaneInput::new(ui.ctx(), shared, stage, Device::Keys),
            input: ui.input(Clone::clone),
            response,
        };
        self.read_mouse(ui, &mut mouse, controls);
        mouse.target.actions
    }

    fn read_mouse(&mut self, ui: &egui::Ui, mouse: &mut MouseFrame, controls: &mut Controls) {
        let point = mouse.input.pointer.interact_pos();
        let pixel = point.map(|point| mouse.target.pixel(point.to_vec2()));
        let hover = pixel.filter(|_| mouse.response.hovered());
        if let Some(press) = mouse.press() {
            self.drag = Some(press);
        }
        mouse.zoom(hover);
        if let Some((drag, start)) = self.drag {
            let pixel = pixel.unwrap_or(start);
            if mouse.response.dragged() || mouse.response.drag_stopped() {
                let pixels = mouse.target.pixel(mouse.input.pointer.delta());
                mouse.target.drag(drag, start, pixel, pixels, controls);
            }
            if !mouse.input.pointer.any_down() {
                mouse.release(drag, pixel);
                self.drag = None;
            }
        }

        let carries_particle = mouse.point_at(hover);
        self.hover = hover.filter(|_| !mouse.response.dragged() && !carries_particle);
        if let Some(icon) = mouse.cursor(self.drag.map(|(drag, _)| drag), hover) {
            ui.set_cursor_icon(icon);
        }
    }
}

impl MouseFrame<'_> {
    /// What a button that has just gone down on the panes will do, and where it went down.
    fn press(&mut self) -> Option<(Drag, DVec2)> {
        // A quick click goes down and up within one frame.
        let response = &self.response;
        let is_ours =
            response.is_pointer_button_down_on() || response.clicked() || response.drag_stopped();
        if !is_ours || self.target.shared.had_popup {
            return None;
        }
        let (pixel, button) = self.input.events.iter().find_map(|event| match event {
            egui::Event::PointerButton {
                pos,
                button,
                pressed: true,
                ..
            } => Some((self.target.pixel(pos.to_vec2()), *button)),
            _ => None,
        })?;
        let wants_to_pan = button != PointerButton::Primary || self.input.modifiers.shift;
        let drag = self.target.drag_from(pixel, wants_to_pan);
        if drag == Drag::Edit {
            let place = self.target.place_near(pixel)?;
            self.target.edit(EditorAction::Press(place));
        }
        Some((drag, pixel))
    }

    /// The wheel, or a pinch on a touchpad, over the map.
    fn zoom(&mut self, hover: Option<DVec2>) {
        let scrolled = (self.input.smooth_scroll_delta.y / SCROLL_TO_ZOOM).exp();
        let factor = self.input.zoom_delta() * scrolled;
        if let Some(pixel) = hover
            && self.target.map_at(pixel).is_some()
            && factor != 1.0
        {
            self.target
                .actions
                .push(Action::Zoom(factor.into(), Some(pixel)));
        }
    }

    fn release(&mut self, drag: Drag, pixel: DVec2) {
        let is_click = self.response.clicked();
        if let Some(place) = self.target.place_near(pixel)
            && self.target.shared.editor.is_some()
        {
            if drag == Drag::Edit {
                self.target.edit(EditorAction::Release { place, is_click });
            }
            if self.response.secondary_clicked() || self.response.double_clicked() {
                self.target.edit(EditorAction::EndChain);
            }
        } else if is_click && drag != Drag::Divider {
            self.target.click(pixel);
        }
    }

    /// Moves whatever follows the mouse, and tells whether that includes a particle.
    fn point_at(&mut self, hover: Option<DVec2>) -> bool {
        let target = &mut self.target;
        let place = hover.and_then(|pixel| Some(target.map_at(pixel)?.to_scene(pixel)));
        let has_moved =
            self.input.pointer.is_moving() || self.input.pointer.delta() != egui::Vec2::ZERO;
        if target.shared.editor.is_some() {
            let has_left = self.input.events.contains(&egui::Event::PointerGone);
            if has_moved || has_left {
                target.edit(EditorAction::Hover(place));
            }
            return false;
        }
        let Some(place) = place.filter(|_| has_moved) else {
            return false;
        };
        if target.has_a_light_to_carry() {
            target.actions.push(Action::PointAt(place));
        }
        let bodies = &target.stage.state.bodies;
        let follower = bodies.iter().position(|body| body.drive == Drive::Mouse);
        if let Some(particle) = follower {
            target.actions.push(Action::PutParticle(particle, place));
        }
        follower.is_some()
    }

    fn cursor(&self, drag: Option<Drag>, hover: Option<DVec2>) -> Option<CursorIcon> {
        let is_at_divider = drag == Some(Drag::Divider)
            || hover.is_some_and(|pixel| self.target.is_on_divider(pixel));
        let is_stacked = self.target.stage.layout.is_stacked;
        let is_at_the_pin =
            hover.is_some_and(|pixel| self.target.drag_from(pixel, false) == Drag::AimPin);
        match drag {
            _ if is_at_divider && is_stacked => Some(CursorIcon::ResizeVertical),
            _ if is_at_divider => Some(CursorIcon::ResizeHorizontal),
            Some(Drag::Pan | Drag::Carry(_) | Drag::CarryLight | Drag::AimPin)
                if self.response.dragged() =>
            {
                Some(CursorIcon::Grabbing)
            }
            None if is_at_the_pin => Some(CursorIcon::Grab),
            _ => None,
        }
    }
}
