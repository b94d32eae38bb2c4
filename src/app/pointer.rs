//! The mouse and fingers on the panes: pointing, pinning, dragging, zooming.

use super::App;
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::render::Viewport;
use crate::scene::{Drive, Movement, limits};
use crate::sim::{Controls, Intent};
use egui::{CursorIcon, PointerButton, Sense};

/// How many points a drag on the view must go for full speed.
const FULL_TILT: f64 = 90.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Drag {
    Divider,
    Pan,
    Particle(usize),
    /// On the view, as with a joystick.
    Steer,
    Edit,
}

#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// In pixels, while it is over the panes and not dragging.
    pub hover: Option<DVec2>,
    /// What the held button does, and the pixel at which it went down.
    drag: Option<(Drag, DVec2)>,
}

impl App {
    pub(super) fn read_pointer(
        &mut self,
        ui: &mut egui::Ui,
        panes: egui::Rect,
        controls: &mut Controls,
    ) {
        let response = ui.interact(panes, egui::Id::new("panes"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Image, true, self.describe())
        });
        let (unit, input) = (f64::from(ui.pixels_per_point()), ui.input(Clone::clone));
        let to_pixel = |point: egui::Pos2| dvec2(point.x.into(), point.y.into()) * unit;
        let pixel = input.pointer.interact_pos().map(to_pixel);
        let hover = pixel.filter(|_| response.hovered());

        // A quick tap goes down and up within one frame.
        let press = input.events.iter().find_map(|event| match event {
            egui::Event::PointerButton {
                pos,
                button,
                pressed: true,
                ..
            } => Some((to_pixel(*pos), *button)),
            _ => None,
        });
        if let Some((at, button)) = press.filter(|_| {
            response.is_pointer_button_down_on() || response.clicked() || response.drag_stopped()
        }) {
            self.press(
                at,
                button != PointerButton::Primary || input.modifiers.shift,
                unit,
            );
        }
        if let Some(touch) = input.multi_touch() {
            self.pointer.drag = None;
            self.pan(
                dvec2(
                    touch.translation_delta.x.into(),
                    touch.translation_delta.y.into(),
                ) * unit,
            );
            self.zoom(touch.zoom_delta.into(), Some(to_pixel(touch.center_pos)));
        } else if let Some(at) =
            hover.filter(|&at| self.map().is_some_and(|map| map.area.contains(at)))
        {
            self.zoom(
                f64::from(input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp()),
                Some(at),
            );
        }
        if let (Some((drag, start)), Some(pixel), true) = (
            self.pointer.drag,
            pixel,
            response.dragged() || response.drag_stopped(),
        ) {
            let moved = to_pixel(input.pointer.delta().to_pos2());
            self.drag(
                drag,
                pixel,
                if drag == Drag::Steer {
                    (pixel - start) / unit
                } else {
                    moved
                },
                controls,
            );
        }
        if !input.pointer.any_down()
            && let Some((drag, start)) = self.pointer.drag.take()
        {
            self.release(
                drag,
                pixel.unwrap_or(start),
                response.clicked(),
                response.secondary_clicked() || response.double_clicked(),
            );
        }

        self.pointer.hover = hover.filter(|_| !response.dragged());
        let place = self
            .map()
            .zip(hover)
            .filter(|(map, at)| map.area.contains(*at))
            .map(|(map, at)| map.to_scene(at));
        if let Some(editor) = &mut self.editor {
            editor.hover(place);
        } else if let Some(place) =
            place.filter(|_| input.pointer.is_moving() || input.pointer.delta() != egui::Vec2::ZERO)
        {
            self.follow_mouse(place);
        }
        let is_stacked = self
            .stage
            .as_ref()
            .is_some_and(|stage| stage.layout.is_stacked);
        match self.pointer.drag.map(|(drag, _)| drag) {
            drag if drag == Some(Drag::Divider)
                || hover.is_some_and(|at| self.is_on_divider(at, unit)) =>
            {
                ui.set_cursor_icon(if is_stacked {
                    CursorIcon::ResizeVertical
                } else {
                    CursorIcon::ResizeHorizontal
                });
            }
            Some(Drag::Pan | Drag::Particle(_)) if response.dragged() => {
                ui.set_cursor_icon(CursorIcon::Grabbing)
            }
            _ => {}
        }
    }

    fn is_on_divider(&self, pixel: DVec2, unit: f64) -> bool {
        self.stage
            .as_ref()
            .and_then(|stage| stage.layout.divider)
            .is_some_and(|divider| divider.grown(5.0 * unit).contains(pixel))
    }

    fn press(&mut self, pixel: DVec2, wants_to_pan: bool, unit: f64) {
        let (map, is_on_divider) = (
            self.map().filter(|map| map.area.contains(pixel)),
            self.is_on_divider(pixel, unit),
        );
        let drag = match (map, &mut self.editor) {
            _ if is_on_divider => Drag::Divider,
            (None, _) => Drag::Steer,
            (Some(_), _) if wants_to_pan => Drag::Pan,
            (Some(map), Some(editor)) => {
                // A map that framed itself anew with each wall would slide from under the pointer.
                self.session.aids.camera = Some(map.camera());
                if editor.press(&mut self.session, map.to_scene(pixel), map.scale / unit) {
                    Drag::Edit
                } else {
                    Drag::Pan
                }
            }
            // In a game, being carried through the walls would be no game.
            (Some(_), None) if self.session.scene().is_game() => Drag::Steer,
            (Some(map), None) => {
                let distance = |i: usize| {
                    self.session.state.bodies[i]
                        .pose
                        .position
                        .distance(map.to_scene(pixel))
                };
                Drag::Particle(
                    (0..self.session.state.bodies.len())
                        .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
                        .unwrap_or(0),
                )
            }
        };
        self.pointer.drag = Some((drag, pixel));
    }

    /// `offset` is in points from the press when steering, and otherwise in pixels since the last frame.
    fn drag(&mut self, drag: Drag, pixel: DVec2, offset: DVec2, controls: &mut Controls) {
        let place = self.map().map(|map| map.to_scene(map.area.nearest(pixel)));
        match (drag, place) {
            (Drag::Divider, _) => {
                let Some((panes, layout)) = self
                    .stage
                    .as_ref()
                    .and_then(|stage| Some((stage.layout.panes?, &stage.layout)))
                else {
                    return;
                };
                self.session.aids.split = ((pixel - panes.min) / panes.size().max(DVec2::ONE))
                    [usize::from(layout.is_stacked)]
                .clamp(0.1, 0.9);
            }
            (Drag::Pan, _) => self.pan(offset),
            (Drag::Steer, _) => {
                let tilt = (offset / FULL_TILT).clamp(DVec2::NEG_ONE, DVec2::ONE);
                controls.players[0] = match self.session.scene().view.movement {
                    Movement::Turn => Intent {
                        forward: -tilt.y,
                        turn: tilt.x,
                        ..Intent::default()
                    },
                    Movement::EightWay => Intent {
                        towards: tilt,
                        ..Intent::default()
                    },
                };
            }
            (Drag::Particle(particle), Some(place)) => self.put(particle, place),
            (Drag::Edit, Some(place)) => self
                .editor
                .iter_mut()
                .for_each(|editor| editor.drag(&mut self.session, place)),
            (_, None) => {}
        }
    }

    fn release(&mut self, drag: Drag, pixel: DVec2, is_click: bool, ends_chain: bool) {
        let place = self.map().map(|map| map.to_scene(map.area.nearest(pixel)));
        if let (Some(editor), Some(place)) = (&mut self.editor, place) {
            if drag == Drag::Edit {
                let refusal = editor.release(&mut self.session, place, is_click).err();
                refusal
                    .into_iter()
                    .for_each(|refusal| self.complain(refusal));
            }
            return self
                .editor
                .iter_mut()
                .filter(|_| ends_chain)
                .for_each(|editor| editor.end_chain());
        }
        if let (true, Some(stage)) = (
            is_click && drag != Drag::Divider && !self.session.scene().is_game(),
            &self.stage,
        ) {
            let (ray, aids) = (
                stage.ray_at(pixel).map(|ray| ray as u32),
                &mut self.session.aids,
            );
            if stage.layout.is_on_a_pane(pixel) && aids.sweep.is_none() {
                let is_lesson = self.session.lesson().is_some();
                let pin = &mut self.session.aids.pin;
                *pin = if is_lesson {
                    ray.or(*pin)
                } else {
                    ray.filter(|_| ray != *pin)
                };
            }
        }
    }

    /// Puts a particle down, if there is room.
    fn put(&mut self, particle: usize, place: DVec2) {
        // A map that follows the particle would run away under a pointer that is held still.
        if self
            .map()
            .is_some_and(|map| map.center == self.session.state.bodies[0].pose.position)
        {
            self.session.aids.camera = self.map().map(Viewport::camera);
        }
        let (world, state) = self.session.playing();
        if let (true, Some(body)) = (world.has_room_at(place), state.bodies.get_mut(particle)) {
            body.pose.position = place;
        }
    }

    fn follow_mouse(&mut self, place: DVec2) {
        if self
            .session
            .scene()
            .lights
            .iter()
            .any(|light| light.follows_mouse)
        {
            self.session.state.pointer =
                Some(Bounds::around(DVec2::ZERO, limits::COORDINATE).nearest(place));
        }
        if let Some(particle) = self
            .session
            .state
            .bodies
            .iter()
            .position(|body| body.drive == Drive::Mouse)
        {
            self.put(particle, place);
            self.pointer.hover = None;
        }
    }

    /// Enter, in the editor: a click where the particle stands, for drawing without a mouse.
    pub(super) fn click_at_particle(&mut self) {
        let (place, scale) = (
            self.session.state.bodies[0].pose.position,
            self.map().map_or(50.0, |map| map.scale),
        );
        let Some(editor) = &mut self.editor else {
            return;
        };
        editor.press_beside_particle(&mut self.session, place, scale);
        editor
            .release(&mut self.session, place, true)
            .err()
            .into_iter()
            .for_each(|refusal| self.complain(refusal));
    }

    /// The panes in words, for a screen reader.
    fn describe(&self) -> String {
        use crate::render::short;
        let pose = self.session.state.bodies[0].pose;
        let mut words = format!(
            "Map and view, from {}, {} at heading {}°",
            short(pose.position.x),
            short(pose.position.y),
            short(pose.heading.degrees().round())
        );
        let pinned = self
            .stage
            .as_ref()
            .filter(|stage| stage.aids.hide.is_empty())
            .and_then(|stage| stage.pinned());
        if let Some((ray, sight)) = pinned.and_then(|(ray, column)| Some((ray, column.sight?))) {
            let [distance, depth, brightness] =
                [sight.distance, sight.depth, sight.brightness].map(short);
            let height = sight.height.map_or("full".into(), short);
            words += &format!(
                ". Ray {ray} hits wall {}: distance {distance}, depth {depth}, height {height}, brightness {brightness}",
                sight.wall.0
            );
        }
        words
    }
}
