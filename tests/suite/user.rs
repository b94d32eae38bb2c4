//! Somebody at the windowless application, who finds its widgets by their labels.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use sightline::app::{Action, App, Effect, Loaded, Session, Settings};
use sightline::geometry::{DVec2, dvec2};
use sightline::scene::Scene;
use sightline::stage::Stage;
use sightline::things::Pose;

pub struct User(pub Harness<'static, App>);

impl User {
    pub fn new(loaded: impl Into<Loaded>) -> Self {
        let app = App::new(loaded.into(), Settings::default(), 1);
        let builder = Harness::builder()
            .with_size([1024.0, 768.0])
            .with_step_dt(1.0 / 60.0)
            .with_max_steps(60);
        let mut user = Self(builder.build_ui_state(|ui, app: &mut App| app.update(ui), app));
        user.wait();
        user
    }

    pub fn wait(&mut self) {
        self.0.run_steps(3);
    }

    pub fn app(&mut self) -> &mut App {
        self.0.state_mut()
    }

    pub fn session(&self) -> &Session {
        self.0.state().session()
    }

    pub fn scene(&self) -> &Scene {
        self.session().scene()
    }

    pub fn stage(&self) -> &Stage {
        self.0.state().stage().unwrap()
    }

    pub fn pose(&self) -> Pose {
        self.session().state().bodies[0].pose
    }

    /// The number of the ray that is being explained.
    pub fn pinned(&self) -> Option<usize> {
        self.stage().pinned().map(|(ray, _)| ray)
    }

    pub fn sees(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.app().act(action);
        self.wait();
    }

    pub fn effects(&mut self) -> Vec<Effect> {
        self.app().take_effects()
    }

    pub fn click(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.wait();
    }

    /// Opens a folded part of a panel, which takes a moment.
    pub fn unfold(&mut self, label: &str) {
        self.click(label);
        self.0.run_steps(30);
    }

    pub fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.wait();
    }

    pub fn command(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.wait();
    }

    pub fn hold(&mut self, key: Key, frames: usize) {
        self.0.key_down(key);
        self.0.run_steps(frames);
        self.0.key_up(key);
        self.wait();
    }

    pub fn point_at(&mut self, pixel: DVec2) {
        self.0.event(Event::PointerMoved(point(pixel)));
        self.wait();
    }

    pub fn set_button(&mut self, pixel: DVec2, pressed: bool) {
        self.0.event(Event::PointerButton {
            pos: point(pixel),
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    /// With one pixel it is a click.
    pub fn drag(&mut self, pixels: &[DVec2]) {
        self.point_at(pixels[0]);
        self.set_button(pixels[0], true);
        for &pixel in pixels {
            self.point_at(pixel);
        }
        self.set_button(pixels[pixels.len() - 1], false);
        self.0.run_steps(25);
    }

    pub fn on_map(&self, x: f64, y: f64) -> DVec2 {
        self.stage().map.unwrap().to_pixel(dvec2(x, y))
    }

    pub fn drag_on_map(&mut self, places: &[[f64; 2]]) {
        self.drag(
            &places
                .iter()
                .map(|&[x, y]| self.on_map(x, y))
                .collect::<Vec<_>>(),
        );
    }
}

fn point(pixel: DVec2) -> Pos2 {
    pos2(pixel.x as f32, pixel.y as f32)
}
