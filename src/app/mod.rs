//! The application without a window: input in, a picture and [`Effect`]s out.
//!
//! One frame is [`App::update`] and then [`App::paint`]. The keys, the panels and the pointer each
//! read the few values that they need and return [`Action`]s, and only [`App::act`] changes
//! anything. It touches no file, clock or thread: what it wants done it returns as effects, and
//! the outcomes come back as [`Report`]s.

mod act;
mod action;
mod address;
mod authoring;
mod camera;
mod checking;
mod description;
mod device;
mod display;
mod drag;
mod editor;
mod effect;
mod export;
mod files;
mod gesture;
mod images;
mod import;
mod keyboard;
mod lesson;
mod message;
mod next_level;
mod page_address;
mod playback;
mod pointer;
mod session;
mod settings;
mod shortcuts;
mod source;
mod stepping;
mod touch;
mod ui;
mod walk;

pub use action::{Action, ExportChoice, ExportFormat, Reply};
pub use address::{Address, Entry};
pub use checking::{Case, CheckAction, Outcome};
pub use editor::{EditorAction, Restyle, Tool};
pub use effect::{Destination, Effect, Job, Linked, Purpose, Report};
pub use page_address::PageAddress;
pub use session::Session;
pub use settings::Settings;
pub use source::{Fingerprint, Loaded, OnDisk, Source, load_image};

use crate::figure::Frame;
use crate::scene::{Panes, Rays};
use crate::sim::Controls;
use crate::stage::{Device, Look, Stage};
use display::Display;
use editor::Editor;
use message::Messages;
use playback::Playback;

/// The whole of Sightline's window.
pub struct App {
    /// The open document, with its history.
    session: Session,
    settings: Settings,
    device: Device,
    keyboard: keyboard::Keyboard,
    pointer: pointer::Pointer,
    panels: ui::Panels,
    editor: Option<Editor>,
    /// What Esc comes back to.
    panes_before_walking: Panes,
    is_crouching: bool,
    /// How often the cards have been turned over, where they do not all fit.
    card_turn: usize,
    playback: Playback,
    progress: lesson::Progress,
    display: Display,
    messages: Messages,
    files: files::Files,
    address_bar: Option<address::AddressBar>,
    /// What the web page was saved with.
    own_scene: Option<crate::document::Document>,
    checking: checking::Checking,
    effects: Vec<Effect>,
    /// Where new seeds come from.
    seeds: fastrand::Rng,
}

impl App {
    /// `seed` decides the seeds of all the scenes that will be generated.
    pub fn new(loaded: Loaded, settings: Settings, seed: u64) -> Self {
        let notes = loaded.document.notes.join(" ");
        let mut app = Self {
            session: Session::new(loaded),
            settings,
            device: Device::default(),
            keyboard: keyboard::Keyboard::default(),
            pointer: pointer::Pointer::default(),
            panels: ui::Panels::default(),
            editor: None,
            panes_before_walking: Panes::Both,
            is_crouching: false,
            card_turn: 0,
            playback: Playback::default(),
            progress: lesson::Progress::default(),
            display: Display::default(),
            messages: Messages::default(),
            files: files::Files::default(),
            address_bar: None,
            own_scene: None,
            checking: checking::Checking::default(),
            effects: Vec::new(),
            seeds: fastrand::Rng::with_seed(seed),
        };
        app.begin();
        app.messages.say(notes);
        app
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What the user has in hand.
    pub fn device(&self) -> Device {
        self.device
    }

    /// What the latest frame showed.
    pub fn stage(&self) -> Option<&Stage> {
        self.display.stage()
    }

    /// The line that is being shown to the user, if any.
    pub fn message(&self) -> Option<&str> {
        self.messages.showing().map(|message| message.text.as_str())
    }

    pub fn title(&self) -> String {
        let mark = if self.session.is_unsaved() {
            " •"
        } else {
            ""
        };
        format!("{}{mark} – Sightline", self.session.name())
    }

    /// What the shell is to do now.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// One frame: input, then the simulation, then the rays.
    pub fn update(&mut self, ui: &mut egui::Ui) {
        let ctx = ui.ctx().clone();
        let now = ctx.input(|input| input.time);
        self.messages.set_time(now);
        // A screen reader does not get the title from the window.
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label(self.title())
        });
        if !self.panels.prepare(&ctx, &self.settings, self.device) {
            return;
        }
        let (controls, panes) = self.read_input(ui);
        self.advance(controls, now);
        if self.playback.is_moving() {
            ctx.request_repaint();
        }
        self.keep_backup(&ctx);
        self.keep_address(&ctx);
        self.restage(panes, &ctx);
    }

    /// Paints the panes into the window's frame, on which the controls are then drawn.
    pub fn paint(&mut self, frame: &mut Frame) {
        self.display.paint(frame);
    }

    /// Does what the keys, the panels and the pointer ask for. Returns how the players are
    /// steering, and the room that the panels leave for the panes.
    fn read_input(&mut self, ui: &mut egui::Ui) -> (Controls, egui::Rect) {
        let ctx = ui.ctx().clone();
        if gesture::has_ended(&ctx) {
            self.session.end_gesture();
        }
        let had_popup = self.panels.had_popup();
        let context = keyboard::Context {
            scene: self.session.scene(),
            aids: self.session.aids(),
            is_editing: self.editor.is_some(),
            is_walking: self.is_walking(),
            is_asking: self.files.question.is_some() || self.panels.has_dialog(),
            had_focus: self.panels.had_focus(),
            had_popup,
        };
        let keys = self.keyboard.read(&ctx, context);
        let do_keys_steer = keys.controls != Controls::default();
        if let Some(device) = ctx.input(|input| device::in_use(input, do_keys_steer))
            && device != self.device
        {
            self.device = device;
            ctx.request_repaint();
        }
        self.act_on_all(keys.actions, &ctx);

        let shown = ui::Shown {
            checking: &self.checking,
            session: &self.session,
            settings: &self.settings,
            stage: self.display.stage(),
            editor: self.editor.as_ref(),
            is_walking: self.is_walking(),
            is_crouching: self.is_crouching,
            playback: &self.playback,
            progress: &self.progress,
            message: self.messages.showing(),
            job: self.files.job.as_ref(),
            question: self.files.question.as_ref(),
            undecided: self.files.undecided.as_deref(),
            own_scene: self.own_scene.as_ref(),
        };
        let (actions, panes) = self.panels.show(ui, shown);
        self.act_on_all(actions, &ctx);
        self.act_on_all(keys.late_actions, &ctx);
        self.tidy_import_panel();

        let mut controls = keys.controls;
        let under = drag::Under {
            stage: self.display.stage(),
            is_editing: self.editor.is_some(),
            is_lesson: self.session.is_lesson(),
            is_walking: self.is_walking(),
            had_popup,
        };
        let actions = self.pointer.read(ui, panes, under, &mut controls);
        self.act_on_all(actions, &ctx);
        self.keep_crouching(&mut controls);
        (controls, panes)
    }

    fn act_on_all(&mut self, actions: Vec<Action>, ctx: &egui::Context) {
        for action in actions {
            self.act(action);
            // The panels may have been drawn already, with the values from before.
            ctx.request_repaint();
        }
    }

    fn advance(&mut self, controls: Controls, now: f64) {
        let before = self.session.viewer().pose.position;
        let ray_count = self.ray_count();
        self.playback.advance(
            &mut self.session,
            controls,
            now,
            self.editor.is_some(),
            ray_count,
        );
        let position = self.session.viewer().pose.position;
        if position != before
            && let Some(framing) = self.framing()
        {
            self.session.aids_mut().camera = framing.keeping_in_sight(position);
        }
    }

    /// Lays the panes out and casts their rays.
    fn restage(&mut self, panes: egui::Rect, ctx: &egui::Context) {
        let pixels_per_point = ctx.pixels_per_point();
        let room = ui::Room::of(ctx);
        let is_hand_held = room.is_phone() || self.device == Device::Touch;
        let look = Look {
            device: self.device,
            unit: room.pane_unit(pixels_per_point),
            is_phone: room.is_phone(),
            card_turn: is_hand_held.then_some(self.card_turn),
            theme: self.settings.theme,
            engine: self.settings.engine,
            is_paused: self.playback.is_paused,
            lesson_cards_px: self
                .panels
                .lesson_cards_height()
                .map(|points| f64::from(points * pixels_per_point).round()),
            is_editing: self.editor.is_some(),
            ..display::look_of(panes, pixels_per_point)
        };
        let session = &self.session;
        let state = self.playback.shown_state(session.state());
        let stage = self.display.restage(session, state, look);
        if let Some(editor) = &mut self.editor {
            editor.follow_images(&session.scene().images);
            if let Some(map) = stage.map {
                editor.follow_zoom(map, stage.look.unit, self.device);
            }
            (stage.look.highlights, stage.look.handles) = editor.marks(session);
        } else if let Some(pixel) = self.pointer.hover
            && !session.scene().pieces.is_game()
        {
            stage.look.hover = stage.ray_at(pixel);
        }
        // With a ray for each pixel column, the next frame may already have another fan.
        if session.scene().view.rays == Rays::Auto {
            self.fit_aids_to_the_fan();
        }
    }

    /// Turns the ray numbers in the aids into directions, before the fan changes.
    fn fit_aids_to_the_fan(&mut self) {
        if let Some(stage) = self.display.stage() {
            stage.fit(self.session.aids_mut());
        }
    }

    fn ray_count(&self) -> u32 {
        let width = self.stage().map_or(1, |stage| stage.cast().columns.len());
        self.session.scene().view.rays.count(width) as u32
    }

    fn framing(&self) -> Option<camera::Framing> {
        camera::Framing::of(
            self.stage()?.map?,
            self.session.aids().camera,
            self.session.world(),
        )
    }

    /// Drops all that belonged to the scene or the step before.
    fn begin(&mut self) {
        self.playback
            .begin(self.session.is_lesson() && self.session.aids().sweep.is_some());
        self.display.forget_stage();
        self.card_turn = 0;
        self.progress.verdict = None;
        self.panels.clear_answer();
        self.messages.clear();
        self.pointer = pointer::Pointer::default();
        if let Some(editor) = &mut self.editor {
            editor.back_out();
        }
    }
}
