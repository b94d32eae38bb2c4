//! The controls under the panes: six on the first screen, and the others that a lesson can offer.

use super::widgets::{Scale, dropdown, group, named};
use crate::app::{Action, App};
use crate::geometry::Angle;
use crate::scene::{Aid, Aim, Control, Movement, Rays, Spacing, limits};
use egui::{DragValue, Ui};

impl App {
    pub(super) fn first_screen(&mut self, ui: &mut Ui) {
        let (aids, has_sentries) = (
            &self.session.aids,
            !self.session.scene().sentries.is_empty(),
        );
        let extras = [
            (aids.sweep.is_some(), Control::Sweep),
            (aids.pin.is_some() && aids.shows(Aid::Dda), Control::Dda),
            (has_sentries, Control::Aim),
        ];
        if extras.iter().any(|&(is_needed, _)| is_needed) {
            ui.horizontal_wrapped(|ui| {
                extras
                    .into_iter()
                    .filter(|&(is_needed, _)| is_needed)
                    .for_each(|(_, control)| self.control(ui, control));
                if has_sentries {
                    self.eight_way(ui);
                    ui.weak(format!(
                        "Hits taken: {}",
                        self.session
                            .state
                            .bodies
                            .iter()
                            .map(|body| u64::from(body.hits))
                            .sum::<u64>()
                    ));
                }
            });
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().slider_width =
                ((ui.available_width() - 770.0) / 2.0).clamp(100.0, 240.0);
            [
                Control::Fov,
                Control::Rays,
                Control::Fisheye,
                Control::Spacing,
            ]
            .into_iter()
            .for_each(|control| self.control(ui, control));
            self.button(ui, "New walls", "R", Action::NewWalls);
            self.button(ui, "Screenshot", "P", Action::Screenshot);
        });
    }

    pub(super) fn control(&mut self, ui: &mut Ui, control: Control) {
        let mut view = self.session.scene().view;
        let slider_group = ui.spacing().slider_width + 118.0;
        match control {
            Control::Fov => group(ui, slider_group, |ui| {
                let degrees =
                    Scale::linear(1.0..=360.0, 0, "°").show(ui, "FoV", view.fov.degrees());
                view.fov = degrees.map_or(view.fov, Angle::from_degrees);
                ui.add_space(8.0);
            }),
            Control::Rays => group(ui, slider_group, |ui| {
                self.ray_slider(ui, &mut view.rays);
                ui.add_space(8.0);
            }),
            Control::Fisheye => {
                ui.checkbox(&mut view.fisheye, "Fisheye")
                    .on_hover_text("Use the distance without the cosine correction (F)");
            }
            Control::Spacing => {
                let mut is_even = view.spacing == Spacing::Angles;
                ui.checkbox(&mut is_even, "Even angles").on_hover_text(
                    "Space the rays by equal angles, not by equal steps across a flat screen",
                );
                view.spacing = if is_even {
                    Spacing::Angles
                } else {
                    Spacing::Flat
                };
                ui.add_space(8.0);
            }
            Control::Height => group(ui, 250.0, |ui| dropdown(ui, "Height", &mut view.height)),
            Control::Falloff => group(ui, 240.0, |ui| {
                dropdown(ui, "Brightness", &mut view.falloff)
            }),
            Control::Overlay => group(ui, 270.0, |ui| dropdown(ui, "Map shows", &mut view.overlay)),
            Control::Pose => group(ui, 290.0, |ui| self.pose_fields(ui)),
            Control::Sweep => self.sweep_controls(ui),
            Control::Dda => {
                self.button(ui, "Cell back", "", Action::StepGrid(-1));
                self.button(ui, "Next cell", "", Action::StepGrid(1));
            }
            Control::Aim => {
                let mut is_center = self
                    .session
                    .scene()
                    .sentries
                    .iter()
                    .all(|sentry| sentry.aim == Aim::Center);
                if ui.checkbox(&mut is_center, "Centre ray only").changed() {
                    self.act(Action::SetAim(if is_center {
                        Aim::Center
                    } else {
                        Aim::Corners
                    }));
                }
            }
        }
        if view != self.session.scene().view {
            self.act(Action::SetView(view));
        }
    }

    /// Its right end is one ray for each pixel column, however wide the view becomes.
    fn ray_slider(&self, ui: &mut Ui, rays: &mut Rays) {
        let width = self
            .stage
            .as_ref()
            .map_or(0.0, |stage| stage.views[0].area.size().x);
        let most = if width < 2.0 { 960.0 } else { width };
        match Scale::logarithmic(1.0..=most, 0, "").show(
            ui,
            "Rays",
            rays.count(most as usize) as f64,
        ) {
            Some(count) if count >= most => *rays = Rays::Auto,
            Some(count) => *rays = Rays::Count(count.round() as u32),
            None => {}
        }
    }

    pub(super) fn pose_fields(&mut self, ui: &mut Ui) {
        let mut pose = self.session.state.bodies[0].pose;
        let (mut degrees, speed) = (
            pose.heading.degrees(),
            0.02 * self.session.scene().wall_height,
        );
        fn field(value: &mut f64, speed: f64) -> DragValue<'_> {
            let shown = |value: f64, _| format!("{}", (value * 1000.0).round() / 1000.0);
            DragValue::new(value)
                .speed(speed)
                .range(-limits::COORDINATE..=limits::COORDINATE)
                .custom_formatter(shown)
                .update_while_editing(false)
        }
        let moved = named(ui, "x", field(&mut pose.position.x, speed))
            | named(ui, "y", field(&mut pose.position.y, speed));
        let turned = named(ui, "Heading", field(&mut degrees, 1.0).suffix("°"));
        if (moved.changed() || turned.changed()) && pose.position.is_finite() && degrees.is_finite()
        {
            pose.heading = Angle::from_degrees(degrees);
            self.act(Action::SetPose(pose));
        }
    }

    fn sweep_controls(&mut self, ui: &mut Ui) {
        self.button(
            ui,
            if self.playback.is_playing {
                "Pause"
            } else {
                "Play"
            },
            "Space",
            Action::PlaySweep,
        );
        self.button(ui, "Step back", "", Action::StepSweep(-1));
        self.button(ui, "Step", "", Action::StepSweep(1));
        group(ui, 270.0, |ui| {
            let speed = &mut self.playback.rays_per_second;
            *speed = Scale::logarithmic(0.2..=500.0, 1, " rays/s")
                .show(ui, "Speed", *speed)
                .unwrap_or(*speed);
        });
        if self.session.lesson().is_none() {
            self.button(ui, "End the sweep", "Esc", Action::ToggleSweep);
        }
    }

    pub(super) fn eight_way(&mut self, ui: &mut Ui) {
        let mut view = self.session.scene().view;
        let mut is_on = view.movement == Movement::EightWay;
        if ui.checkbox(&mut is_on, "Eight-way movement").changed() {
            view.movement = if is_on {
                Movement::EightWay
            } else {
                Movement::Turn
            };
            self.act(Action::SetView(view));
        }
    }
}
