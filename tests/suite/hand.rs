//! Somebody with a touch screen. Their fingers send what egui-winit sends for real ones.

use crate::user::User;
use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, UiBuilder};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use sightline::app::{App, Loaded, Report, Settings};
use sightline::geometry::{DVec2, dvec2};
use sightline::stage::Device;

pub const PHONE: DVec2 = dvec2(390.0, 844.0);
pub const TABLET: DVec2 = dvec2(1180.0, 820.0);

pub struct Hand {
    pub user: User,
    /// The finger that mouse events are made up from.
    first: Option<u64>,
}

impl Hand {
    /// On a screen of this many pixels.
    pub fn new(loaded: impl Into<Loaded>, screen: DVec2, text_size: u16) -> Self {
        let settings = Settings {
            text_size,
            ..Settings::default()
        };
        let mut app = App::new(loaded.into(), settings, 1);
        app.receive(Report::Device(Device::Touch));
        let without_a_margin = |ui: &mut egui::Ui, app: &mut App| {
            let whole = UiBuilder::new().max_rect(ui.ctx().content_rect());
            app.update(&mut ui.new_child(whole));
        };
        let builder = Harness::builder()
            .with_step_dt(1.0 / 60.0)
            .with_max_steps(60);
        let mut user = User(builder.build_ui_state(without_a_margin, app));
        let points = (screen * 100.0 / f64::from(text_size)).as_vec2();
        user.0.set_size(egui::vec2(points.x, points.y));
        user.0.run_steps(6);
        Self { user, first: None }
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, pixel: DVec2) {
        let pos = Pos2::new(pixel.x as f32, pixel.y as f32) / self.user.0.ctx.pixels_per_point();
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let events = &mut self.user.0.input_mut().events;
        events.push(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos,
            force: None,
        });
        if self.first.is_none_or(|first| first == finger) {
            match phase {
                TouchPhase::Start => events.extend([Event::PointerMoved(pos), button(true)]),
                TouchPhase::Move => events.push(Event::PointerMoved(pos)),
                TouchPhase::End => events.extend([button(false), Event::PointerGone]),
                TouchPhase::Cancel => events.push(Event::PointerGone),
            }
            match phase {
                TouchPhase::Start => self.first = Some(finger),
                TouchPhase::Move => {}
                TouchPhase::End | TouchPhase::Cancel => self.first = None,
            }
        }
        self.user.0.run_steps(2);
    }

    /// Puts a finger down and moves it. It stays down.
    pub fn push(&mut self, finger: u64, from: DVec2, to: DVec2) {
        self.touch(finger, TouchPhase::Start, from);
        for step in 1..=5 {
            self.touch(
                finger,
                TouchPhase::Move,
                from.lerp(to, f64::from(step) / 5.0),
            );
        }
    }

    pub fn drag(&mut self, from: DVec2, to: DVec2) {
        self.push(0, from, to);
        self.touch(0, TouchPhase::End, to);
    }

    /// With a finger of its own, so that others may be down. It then waits, or the next would be a double tap.
    pub fn tap_at(&mut self, pixel: DVec2) {
        self.touch(9, TouchPhase::Start, pixel);
        self.touch(9, TouchPhase::End, pixel);
        self.user.0.run_steps(20);
    }

    pub fn tap(&mut self, label: &str) {
        let middle = self.user.0.get_by_label(label).rect().center();
        self.tap_at(dvec2(middle.x.into(), middle.y.into()));
    }

    pub fn tap_on_map(&mut self, x: f64, y: f64) {
        self.tap_at(self.user.on_map(x, y));
    }

    /// The middle of the first view.
    pub fn view(&self) -> DVec2 {
        self.user.stage().views[0].area.center()
    }
}
