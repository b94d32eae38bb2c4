//! The application without a window: input in, a picture and [`Effect`]s out.
//!
//! One frame is [`App::update`] and then [`App::paint`]. It touches no file, clock or thread:
//! what it wants done it returns as effects, and the outcomes come back as [`Report`]s.

mod action;
mod camera;
mod editor;
mod effect;
mod files;
mod keys;
mod pointer;
mod session;
mod settings;
mod ui;

pub use action::Action;
pub use editor::Tool;
pub use effect::{Destination, Effect, Job, Linked, Loaded, Purpose, Report, Source};
pub use session::Session;
pub use settings::Settings;

use crate::figure::Frame;
use crate::geometry::{Bounds, DVec2};
use crate::render::export::Moment;
use crate::render::{Look, Painter, Stage};
use crate::scene::{Outcome, Sweep};
use crate::sim::{Controls, Sim};
use std::collections::HashSet;

/// The whole of Sightline's window.
pub struct App {
    session: Session,
    settings: Settings,
    sim: Sim,
    painter: Painter,
    /// What the latest frame showed, and so what the pointer is pointing at.
    stage: Option<Stage>,
    effects: Vec<Effect>,
    files: files::Files,
    pointer: pointer::Pointer,
    editor: Option<editor::Editor>,
    panels: ui::Panels,
    message: Option<Message>,
    /// Single acts that were asked for since the last frame.
    acts: Controls,
    /// Keys that are still down from a shortcut.
    spent_keys: HashSet<egui::Key>,
    playback: Playback,
    is_paused: bool,
    /// The time of the latest frame, in seconds, and whether things were moving in it.
    now: f64,
    was_moving: bool,
    /// Where new seeds come from.
    seeds: fastrand::Rng,
}

/// One line for the user, at the bottom of the window.
#[derive(Clone, Debug)]
struct Message {
    text: String,
    is_error: bool,
    since: f64,
}

/// How a sweep plays.
#[derive(Clone, Copy, Debug)]
struct Playback {
    is_playing: bool,
    rays_per_second: f64,
    /// The part of a line of pseudocode that has run.
    part: f64,
}

impl App {
    /// `seed` decides the seeds of all the scenes that will be generated.
    pub fn new(loaded: Loaded, settings: Settings, seed: u64) -> Self {
        let notes = loaded.document.notes.clone();
        let mut app = Self {
            session: Session::new(loaded),
            settings,
            sim: Sim::default(),
            painter: Painter::default(),
            stage: None,
            effects: Vec::new(),
            files: files::Files::default(),
            pointer: pointer::Pointer::default(),
            editor: None,
            panels: ui::Panels::default(),
            message: None,
            acts: Controls::default(),
            spent_keys: HashSet::new(),
            playback: Playback {
                is_playing: false,
                rays_per_second: 3.0,
                part: 0.0,
            },
            is_paused: false,
            now: 0.0,
            was_moving: false,
            seeds: fastrand::Rng::with_seed(seed),
        };
        app.begin(&notes);
        app
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.stage.as_ref()
    }

    /// The line that is being shown to the user, if any.
    pub fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|message| message.text.as_str())
    }

    pub fn title(&self) -> String {
        format!(
            "{}{} – Sightline",
            self.session.name(),
            if self.session.is_unsaved() {
                " •"
            } else {
                ""
            }
        )
    }

    /// What the shell is to do now.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// One frame: controls, then input, then the simulation, then the rays.
    pub fn update(&mut self, ui: &mut egui::Ui) {
        // After a rest, the first frame is an ordinary one: the rest itself is not caught up with.
        let now = ui.input(|input| input.time);
        let seconds = if self.was_moving {
            now - self.now
        } else {
            (now - self.now).min(1.0 / 60.0)
        };
        self.now = now;
        if !self.panels.prepare(ui.ctx(), self.settings) {
            return;
        }
        let mut controls = self.read_keys(ui.ctx());
        let panes = self.show_panels(ui);
        self.read_pointer(ui, panes, &mut controls);
        self.advance(controls, seconds);
        if self.was_moving {
            ui.ctx().request_repaint();
        }
        self.keep_backup(ui.ctx());

        let unit = f64::from(ui.pixels_per_point());
        let pixel = |point: egui::Pos2| {
            (DVec2::new(point.x.into(), point.y.into()) * unit)
                .round()
                .max(DVec2::ZERO)
        };
        let area = Bounds {
            min: pixel(panes.min),
            max: pixel(panes.max).max(pixel(panes.min)),
        };
        self.restage(area, unit);
    }

    /// Paints the panes into the window's frame, on which the controls are then drawn.
    pub fn paint(&mut self, frame: &mut Frame) {
        let whole = Bounds::from_size(
            DVec2::ZERO,
            DVec2::new(frame.width as f64, frame.height() as f64),
        );
        if let Some(look) = self
            .stage
            .as_ref()
            .map(|stage| &stage.look)
            .filter(|look| !whole.contains(look.area.max))
        {
            self.restage(
                Bounds::between(whole.nearest(look.area.min), whole.nearest(look.area.max)),
                look.unit,
            );
        }
        if let Some(stage) = &self.stage {
            self.painter.paint(stage, frame);
        }
    }

    fn advance(&mut self, controls: Controls, seconds: f64) {
        let controls = Controls {
            players: controls.players,
            ..std::mem::take(&mut self.acts)
        };
        let (world, state) = self.session.playing();
        self.sim.is_rehearsal = self.editor.is_some();
        if self.sim.is_rehearsal {
            state.outcome = Outcome::Playing;
        }
        let is_lively = controls != Controls::default() || self.sim.is_lively(world, state);
        let before = state.bodies[0].pose.position;
        if is_lively && !self.is_paused {
            self.sim.advance(world, state, controls, seconds);
        }
        self.sim.look_around(world, state);
        if state.bodies[0].pose.position != before {
            self.keep_in_sight();
        }
        if !self.is_paused {
            self.play_sweep(seconds);
        }
        self.was_moving = !self.is_paused && (is_lively || self.playback.is_playing);
    }

    fn play_sweep(&mut self, seconds: f64) {
        self.playback.is_playing &= self.session.aids.sweep.is_some();
        if self.playback.is_playing {
            let lines = self.playback.part
                + seconds.min(0.25) * self.playback.rays_per_second * f64::from(Sweep::LINES);
            self.playback.part = lines.fract();
            self.playback.is_playing = self.step_sweep(lines as i32);
        }
    }

    /// Moves the sweep on by some lines of its pseudocode, and tells whether any are left.
    fn step_sweep(&mut self, lines: i32) -> bool {
        let last = self.ray_count() * Sweep::LINES - 1;
        let done = self
            .session
            .aids
            .sweep
            .unwrap_or_default()
            .lines_done()
            .saturating_add_signed(lines)
            .min(last);
        self.session.aids.sweep = Some(Sweep::after(done));
        done < last
    }

    fn ray_count(&self) -> u32 {
        let width = self
            .stage
            .as_ref()
            .map_or(1, |stage| stage.cast().columns.len());
        self.session.scene().view.rays.count(width) as u32
    }

    fn restage(&mut self, area: Bounds, unit: f64) {
        let session = &self.session;
        let state = if self.was_moving {
            self.sim.smoothed(&session.state)
        } else {
            session.state.clone()
        };
        let look = Look {
            area,
            unit,
            theme: self.settings.theme,
            is_paused: self.is_paused,
            is_live: true,
            ..Look::of_size(0, 0)
        };
        let mut stage = self
            .painter
            .stage(session.world(), state, session.aids.clone(), look);
        match &self.editor {
            Some(editor) => {
                (stage.look.highlights, stage.look.handles) = editor.marks(session, stage.map, unit)
            }
            None => {
                stage.look.hover = self
                    .pointer
                    .hover
                    .filter(|_| !session.scene().is_game())
                    .and_then(|pixel| stage.ray_at(pixel))
            }
        }
        self.stage = Some(stage);
    }

    /// The present moment, as the window shows it.
    fn moment(&self) -> Moment {
        let shown = self
            .stage
            .as_ref()
            .map(|stage| &stage.look)
            .filter(|look| look.area.size().min_element() >= 1.0);
        let usual = Look::of_size(1280, 720);
        let (size, unit) = shown.map_or((usual.area.size(), usual.unit), |look| {
            (look.area.size(), look.unit)
        });
        let look = Look {
            area: Bounds::from_size(DVec2::ZERO, size),
            unit,
            theme: self.settings.theme,
            ..usual
        };
        let state = self.session.state.clone();
        Moment {
            world: self.session.world().clone(),
            state,
            aids: self.session.aids.clone(),
            look,
        }
    }

    fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message {
            text: crate::formats::printable(&text.into()),
            is_error: false,
            since: self.now,
        });
    }

    fn complain(&mut self, text: impl Into<String>) {
        self.message = Some(Message {
            text: crate::formats::printable(&text.into()),
            is_error: true,
            since: self.now,
        });
    }

    /// Drops all that belonged to the scene before.
    fn begin(&mut self, notes: &[String]) {
        (self.sim, self.is_paused, self.message) = (Sim::default(), false, None);
        self.pointer = pointer::Pointer::default();
        self.playback.is_playing =
            self.session.step().is_some() && self.session.aids.sweep.is_some();
        if let Some(editor) = &mut self.editor {
            editor.deselect();
        }
        if !notes.is_empty() {
            self.say(notes.join(" "));
        }
    }
}
