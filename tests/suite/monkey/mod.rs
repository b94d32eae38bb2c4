//! 100,000 random keys, drags, resizes, edits and changes of scene, and then every action there is.

mod actions;
mod errands;

use crate::scenes::built_in;
use egui::{Event, Key, Modifiers, PointerButton, RawInput, Rect, pos2, vec2};
use fastrand::Rng;
use sightline::app::{
    Action, App, Effect, FileAction, InspectorAction, Report, Settings, Side, Tool,
};
use sightline::figure::Frame;
use sightline::formats::{built_in, shared, toml};
use sightline::keys::Choice;
use sightline::scene::{Aid, Preset};
use sightline::things::Drive;

const ACTIONS_A_FRAME: usize = 10;
const WALKING: [Key; 8] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::W,
    Key::A,
    Key::S,
    Key::D,
];
const OTHER_KEYS: [Key; 18] = [
    Key::F,
    Key::E,
    Key::K,
    Key::L,
    Key::H,
    Key::Comma,
    Key::Period,
    Key::Plus,
    Key::Minus,
    Key::Num0,
    Key::Space,
    Key::Enter,
    Key::Escape,
    Key::Delete,
    Key::Tab,
    Key::PageDown,
    Key::PageUp,
    Key::P,
];

struct Monkey {
    app: App,
    ctx: egui::Context,
    rng: Rng,
    size: [usize; 2],
    time: f64,
    pointer: egui::Pos2,
    events: Vec<Event>,
    /// Whether it keeps to one scene, so that undo can take it all the way back.
    stays: bool,
}

impl Monkey {
    fn new(seed: u64, name: &str, stays: bool) -> Self {
        Self {
            app: App::new(built_in(name).into(), Settings::default(), seed),
            ctx: egui::Context::default(),
            rng: Rng::with_seed(seed),
            size: [900, 600],
            time: 0.0,
            pointer: pos2(99.0, 99.0),
            events: vec![],
            stays,
        }
    }
    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.rng.usize(..among.len())].clone()
    }

    fn key(&mut self, key: Key, pressed: bool) {
        self.events.push(Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
    }

    fn button(&mut self, button: PointerButton, pressed: bool) {
        self.events.push(Event::PointerButton {
            pos: self.pointer,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    fn resize(&mut self) {
        self.size = [
            self.pick(&[0, 1, 90, 400, 700, 900]),
            self.pick(&[1, 50, 400, 600, 600]),
        ];
    }

    fn do_something(&mut self) {
        let is_down = self.rng.bool();
        match self.rng.u32(..1000) {
            0..400 => {
                let key = self.pick(&WALKING);
                self.key(key, is_down);
            }
            400..700 => {
                // The menus at the top open other scenes.
                let top = if self.stays { 90.0 } else { 0.0 };
                self.pointer = pos2(
                    self.rng.f32() * self.size[0] as f32,
                    top + self.rng.f32() * self.size[1] as f32,
                );
                self.events.push(Event::PointerMoved(self.pointer));
            }
            700..820 => self.button(PointerButton::Primary, is_down),
            // A touch pad's tap is over within one frame.
            820..850 => {
                self.button(PointerButton::Primary, true);
                self.button(PointerButton::Primary, false);
            }
            850..870 => self.button(PointerButton::Secondary, is_down),
            870..880 => self.events.push(Event::Zoom(0.2 + 3.0 * self.rng.f32())),
            880..890 => {
                let text = self.pick(&["0", "-1e300", "nan", "θ<", "7.5"]);
                self.events.push(Event::Text(text.into()));
            }
            890..950 => {
                let key = self.pick(&OTHER_KEYS);
                if !(self.stays && key == Key::Tab) {
                    [true, false]
                        .into_iter()
                        .for_each(|pressed| self.key(key, pressed));
                }
            }
            950..954 => self.resize(),
            954..956 if !self.stays => {
                let scene = self.pick(built_in::ALL);
                self.app.act(FileAction::OpenBuiltIn(scene.name));
                self.app.act(FileAction::Save);
            }
            _ => {
                let actions = [
                    Action::UseTool(self.pick(&Tool::all().collect::<Vec<_>>())),
                    Action::UseTool(Tool::Select),
                    Action::SetView(self.app.session().scene().view.with(self.pick(Preset::ALL))),
                    Action::SetDrive(self.pick(Drive::ALL)),
                    Action::Undo,
                    Action::Redo,
                    InspectorAction::ToggleSweep.into(),
                    Action::Toggle(Side::Export),
                    self.pick(&[
                        FileAction::NewWalls.into(),
                        Action::ResetAll,
                        Action::Restart,
                        Action::Escape,
                    ]),
                ];
                let action = self.pick(&actions);
                self.app.act(action);
            }
        }
    }

    fn update(&mut self, seconds: f64) {
        self.time += seconds;
        let screen_rect = Some(Rect::from_min_size(
            pos2(0.0, 0.0),
            vec2(self.size[0] as f32, self.size[1] as f32),
        ));
        let input = RawInput {
            screen_rect,
            time: Some(self.time),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        let _ = self.ctx.run_ui(input, |ui| self.app.update(ui));
    }

    /// With a shell that only saves.
    fn frame(&mut self, seconds: f64) {
        self.update(seconds);
        for effect in self.app.take_effects() {
            if let Effect::Save(..) = effect {
                self.app.receive(Report::Downloaded("a.toml".into()));
            }
        }
    }

    /// One step with only the held keys at work must cross no wall.
    fn walk(&mut self) {
        [PointerButton::Primary, PointerButton::Secondary]
            .into_iter()
            .for_each(|button| self.button(button, false));
        self.events.push(Event::PointerGone);
        (0..2).for_each(|_| self.frame(0.0));
        let before = self.app.session().state().clone();
        self.frame(1.0 / 120.0);
        let session = self.app.session();
        for (before, now) in before.bodies.iter().zip(&session.state().bodies) {
            assert!(
                session
                    .world()
                    .index()
                    .sees(before.pose.position, now.pose.position),
                "{before:?} to {now:?}"
            );
        }
    }

    /// Saving checks every number, so it finds any NaN.
    fn paint_and_save(&mut self) {
        let session = self.app.session();
        let saved = toml::read(&toml::write_moment(
            session.scene(),
            session.state(),
            session.aids(),
        ))
        .unwrap();
        let shown = shared(session.document().clone().step_alone());
        assert_eq!(
            (&saved.scene, &saved.state),
            (&shown.scene, session.state())
        );
        let whole = toml::read(&toml::write(session.document()).unwrap()).unwrap();
        assert_eq!(
            (&whole.showing(), &whole.steps),
            (session.scene(), &session.document().steps)
        );

        let mut moment = crate::scenes::moment_of(saved, 200, 300);
        moment.aids.show.extend((0..3).map(|_| self.pick(Aid::ALL)));
        moment.pixels();

        // A window can change its size between the update and the painting.
        if self.rng.u8(..4) == 0 {
            self.resize();
        }
        let mut frame = Frame {
            pixels: &mut vec![0; self.size[0] * self.size[1]],
            width: self.size[0],
        };
        match self.rng.bool() {
            true => self.app.paint(&mut frame),
            false => self.app.paint_draft(&mut frame, self.rng.f64()),
        }
    }
}

fn let_loose(seed: u64, name: &str, stays: bool, actions: usize) -> App {
    let mut monkey = Monkey::new(seed, name, stays);
    for frame in 0..actions / ACTIONS_A_FRAME {
        (0..ACTIONS_A_FRAME).for_each(|_| monkey.do_something());
        monkey.frame(0.03);
        if frame % 10 == 0 {
            monkey.walk();
        }
        if frame % 40 == 0 {
            monkey.paint_and_save();
        }
    }
    monkey.app
}

#[test]
fn nothing_panics_and_nobody_walks_through_a_wall() {
    let ends = (0..6).map(|seed| let_loose(seed, "random", false, 10_000).title());
    assert!(
        ends.collect::<std::collections::HashSet<_>>().len() > 2,
        "it gets about"
    );
}

#[test]
fn undoing_everything_restores_the_start() {
    for (seed, name) in ["pillar", "torches", "sentries", "mirrors"]
        .into_iter()
        .enumerate()
    {
        let mut app = let_loose(seed as u64, name, true, 10_000);
        assert!(app.session().can_undo());
        while app.session().can_undo() {
            app.act(Action::Undo);
        }
        assert_eq!(app.session().document().scene, built_in(name).scene);
    }
}
