//! The application without a window: input in, a picture and [`Effect`]s out.
//!
//! One frame is [`App::update`] and then [`App::paint`]. The keys and the pointer (`input`) and the
//! panels (`ui`) change nothing: they return [`Action`]s, and [`App::act`] hands each to the part
//! that it is for. The parts are `files`, `lesson`, `inspector`, `walking`, `check`, `editor` and
//! `workshop`, and what they all work on is in `shared`.
//!
//! It touches no file, clock or thread: what it wants done it returns as effects, and the outcomes
//! come back as [`Report`]s.

mod action;
mod check;
mod display;
mod editor;
mod effect;
mod embedding;
mod files;
mod input;
mod inspector;
mod language;
mod lesson;
mod link;
mod loadable;
mod message;
mod page_address;
mod playback;
mod report;
mod session;
mod settings;
mod shared;
mod ui;
mod walking;
mod workshop;

pub use action::Action;
pub use check::{Case, Casework, CheckAction, Checked};
pub use editor::{EditorAction, Restyle, Tool};
pub use effect::{Destination, Effect};
pub use embedding::{EmbedCode, language_of_link};
pub use files::{ExportAction, ExportChoice, ExportFormat, FileAction, Reply};
pub use inspector::InspectorAction;
pub use language::complaint_about;
pub use lesson::LessonAction;
pub use link::{Address, HistoryEntry, Linked};
pub use loadable::{Fingerprint, Loadable, Loaded, OnDisk, load_image};
pub use page_address::PageAddress;
pub use report::{Job, Purpose, Report};
pub use session::Session;
pub use settings::Settings;
pub use shared::Side;
pub use walking::WalkAction;
pub use workshop::{EditorPlace, WorkshopAction, WorkshopEffect, WorkshopNews};

use crate::figure::Frame;
use crate::geometry::{Bounds, DVec2};
use crate::keys::limits;
use crate::mistakes::check::Exhibit;
use crate::scene::{Rays, View};
use crate::sim::Controls;
use crate::stage::{Device, Look, Stage};
use crate::workshop::Drawing;
use editor::editing;
use shared::Shared;
use std::sync::Arc;

/// The whole of Sightline's window.
pub struct App {
    shared: Shared,
    keyboard: input::Keyboard,
    pointer: input::Pointer,
    panels: ui::Panels,
    files: files::Files,
    address_bar: files::AddressBar,
    lesson: lesson::Progress,
    inspector: inspector::Inspector,
    walking: walking::Walking,
    check: check::Checking,
    workshop: workshop::Workshop,
    workshop_panels: ui::WorkshopPanels,
}

impl App {
    /// `seed` decides the seeds of all the scenes that will be generated.
    pub fn new(loaded: Loaded, settings: Settings, seed: u64) -> Self {
        let mut app = Self {
            shared: Shared::new(loaded, settings, seed),
            keyboard: input::Keyboard::default(),
            pointer: input::Pointer::default(),
            panels: ui::Panels::default(),
            files: files::Files::default(),
            address_bar: files::AddressBar::default(),
            lesson: lesson::Progress::default(),
            inspector: inspector::Inspector::default(),
            walking: walking::Walking::default(),
            check: check::Checking::default(),
            workshop: workshop::Workshop::default(),
            workshop_panels: ui::WorkshopPanels::default(),
        };
        app.follow_a_new_beginning();
        app
    }

    /// One frame: input, then the simulation, then the rays.
    pub fn update(&mut self, ui: &mut egui::Ui) {
        let ctx = ui.ctx().clone();
        if !self.prepare(&ctx) {
            return;
        }
        if self.is_in_the_workshop() {
            return self.update_workshop(ui);
        }

        // Do what the keys, the panels and the pointer ask for.
        let keys = self.read_keys(&ctx);
        self.act_on_all(keys.actions, &ctx);
        let (actions, panes) = self.show_panels(ui);
        self.act_on_all(actions, &ctx);
        self.act_on_all(keys.late_actions, &ctx);
        let mut controls = keys.controls;
        let actions = self.pointer.read(ui, panes, &self.shared, &mut controls);
        self.act_on_all(actions, &ctx);
        self.walking.keep_crouching(&self.shared, &mut controls);
        self.shared.had_focus = ctx.memory(|memory| memory.focused().is_some());
        self.shared.had_popup = egui::Popup::is_any_open(&ctx);

        // Let time pass.
        self.advance(controls, &ctx);

        // Keep the backup and the browser's address in step with the document.
        self.files.follow(&mut self.shared, &ctx);
        self.address_bar.follow(&self.files, &mut self.shared, &ctx);
        self.workshop.follow(None, &mut self.shared);

        // Lay the panes out and cast their rays.
        self.restage(panes, &ctx);
        display::announce(&self.shared, &ctx);
    }

    /// Paints the panes into the window's frame, on which the controls are then drawn.
    pub fn paint(&mut self, frame: &mut Frame) {
        if self.is_in_the_workshop() {
            self.workshop.paint(frame);
        } else {
            self.shared.display.paint(frame);
        }
    }

    /// Whether the panes are changing so fast that a draft of them will do.
    pub fn is_in_motion(&self, ctx: &egui::Context) -> bool {
        let is_moving = self.shared.playback.is_moving || input::gesture::is_moving(ctx);
        is_moving && !self.is_in_the_workshop()
    }

    /// Paints the panes into a frame whose sides are `scale` times the window's.
    pub fn paint_draft(&mut self, frame: &mut Frame, scale: f64) {
        self.shared.display.paint_draft(frame, scale);
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        let shared = &mut self.shared;
        let session = &mut shared.session;
        let view = session.scene().view;
        match action.into() {
            Action::File(action) => self.files.act(action, shared),
            Action::Export(action) => files::export(action, shared),
            Action::Lesson(action) => self.lesson.act(action, &mut self.files, shared),
            Action::Inspector(action) => self.inspector.act(action, shared),
            Action::Walk(_) if self.files.prompt.is_some() => {}
            Action::Walk(action) => self.walking.act(action, shared),
            Action::Check(action) => self.check.act(action, shared),
            Action::Editor(action) => editing::use_editor(action, shared),
            Action::Workshop(action) => self.workshop.act(action, shared),
            Action::OpenOwnScene => self.address_bar.open_own_scene(&mut self.files, shared),

            Action::SetView(view) => shared.set_view(view),
            Action::ToggleFisheye => shared.set_view(View {
                fisheye: !view.fisheye,
                ..view
            }),
            Action::SetAim(aim) => session.set_aim(aim),
            Action::SetAids(aids) => *session.aids_mut() = aids,
            Action::SetSplit(split) => session.aids_mut().split = split,
            Action::Pan(pixels) => shared.frame_map(|map| map.panned(pixels)),
            Action::Zoom(factor, pixel) => shared.frame_map(|map| map.zoomed(factor, pixel)),
            Action::FitMap => {
                let position = session.viewer().pose.position;
                shared.frame_map(|map| map.fitted(position));
            }
            Action::NextCards => shared.display.card_turn += 1,

            Action::SetPose(pose) => session.viewer_mut().pose = pose,
            Action::SetEye(eye) => session.viewer_mut().eye = eye,
            Action::SetPitch(pitch) => session.viewer_mut().pitch = pitch,
            Action::SetDrive(drive) => session.viewer_mut().drive = drive,
            Action::PutParticle(particle, place) => shared.put_particle(particle, place),
            Action::PointAt(place) => {
                let (_, state) = session.playing();
                let anywhere = Bounds::around(DVec2::ZERO, limits::COORDINATE);
                state.pointer = Some(anywhere.nearest(place));
            }
            Action::TogglePause => shared.playback.is_paused = !shared.playback.is_paused,
            Action::ThrowFlare => shared.playback.acts.throw_flare = true,
            Action::SwitchTorch => {
                shared.playback.acts.switch_torch = !shared.playback.acts.switch_torch
            }
            Action::Restart => shared.restart(),

            Action::Edit(edit) => shared.edit(edit),
            Action::ToggleEditor if shared.editor.is_some() => shared.editor = None,
            Action::ToggleEditor => shared.editor = Some(editor::Editor::default()),
            Action::UseTool(tool) => shared.editor.get_or_insert_default().use_tool(tool),
            Action::ChooseImage => shared.effects.push(Effect::ChooseImage),
            // They could bring back another document, which the save would then give its file to.
            Action::Undo | Action::Redo | Action::ResetAll if self.files.is_saving() => {}
            Action::Undo => editing::undo(shared),
            Action::Redo => editing::redo(shared),
            Action::ResetAll => {
                session.reset();
                shared.begin();
            }

            Action::Toggle(side) => shared.toggle(side),
            Action::ShowControls(are_shown) => self.panels.show_controls(are_shown),
            Action::TogglePageAddress => self.panels.toggle_page_address(&shared.settings),
            Action::ToggleFullScreen => shared.effects.push(Effect::ToggleFullScreen),
            Action::SetSettings(settings) => shared.set_settings(settings),
            Action::SetLanguage(code) => language::choose(code, shared),
            Action::DismissMessage => shared.messages.clear(),
            Action::Escape if shared.is_walking() && shared.side.is_none() => {
                self.walking.act(WalkAction::Toggle, shared);
            }
            Action::Escape => shared.back_out(),
        }
        self.follow_a_new_beginning();
    }

    pub fn receive(&mut self, report: Report) {
        let (files, shared) = (&mut self.files, &mut self.shared);
        match report {
            Report::Loaded(purpose, loaded) => files.arrive(purpose, *loaded, shared),
            Report::Dropped(Loadable::Path(path)) if self.workshop.takes(&path) => {
                self.workshop
                    .act(WorkshopAction::UseFile(Some(path)), shared);
            }
            Report::Dropped(dropped) => files::take_in(dropped, shared),
            Report::Saved(file) => files.saved(file, shared),
            Report::Downloaded(name) => files.downloaded(&name, shared),
            Report::ChangedOutside(file) => files.changed_outside(file),
            Report::NotSaved(error) => files.not_saved(error, shared),
            Report::Busy(job) => files.job = job,
            Report::OwnScene(link) => self.address_bar.keep_own_scene(&link, shared),
            Report::Visited(link) => self.address_bar.visit(link.as_deref(), files, shared),
            Report::Image(Ok(image)) => editor::images::take(image, shared),
            Report::Pasted(text) => self.keyboard.pasted = Some(text),
            Report::Device(device) => shared.device = device,
            Report::NoFullScreen => shared.has_full_screen = false,
            Report::HandedIn(exhibit) => self.check.start(exhibit.into(), None, shared),
            Report::Checked(checked) => self.check.finish(checked, shared),
            Report::Workshop(news) => self.workshop.receive(news, shared),
            Report::Language(spoken) => language::adopt(spoken, files, shared),
            Report::Done(text) => shared.messages.say(text),
            Report::Failed(text) | Report::Image(Err(text)) => shared.messages.complain(text),
        }
        self.follow_a_new_beginning();
    }

    /// What the shell is to do now.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.shared.effects)
    }

    /// For when the window ends without having asked, perhaps in the middle of a drag.
    pub fn back_up_now(&mut self) {
        self.files.backup.keep_now(&mut self.shared);
    }

    pub fn session(&self) -> &Session {
        &self.shared.session
    }

    /// What the user has in hand.
    pub fn device(&self) -> Device {
        self.shared.device
    }

    /// What the latest frame showed.
    pub fn stage(&self) -> Option<&Stage> {
        self.shared.display.stage()
    }

    /// The line that is being shown to the user, if any.
    pub fn message(&self) -> Option<&str> {
        Some(&self.shared.messages.showing()?.text)
    }

    /// The check's latest finding, or why there is none.
    pub fn check_outcome(&self) -> Option<&Checked> {
        self.check.outcome.as_deref()
    }

    /// The picture or the table that the check's panel is showing.
    pub fn exhibit_on_show(&self) -> Option<&Arc<Exhibit>> {
        let is_open = self.shared.side == Some(Side::Check);
        Some(&self.check_outcome().filter(|_| is_open)?.case.exhibit)
    }

    /// What the learner's functions have drawn last.
    pub fn drawing(&self) -> Option<&Drawing> {
        self.workshop.drawing.as_deref()
    }

    pub fn title(&self) -> String {
        if self.is_in_the_workshop() {
            return self.workshop.title();
        }
        let session = self.session();
        let mark = if session.is_unsaved() { " •" } else { "" };
        format!("{}{mark} – Sightline", session.name())
    }

    /// Whether the shell is to hide the pointer and hand over the mouse's bare motion. The pointer
    /// comes back whenever there is something to click.
    pub fn wants_mouse(&self) -> bool {
        self.device() == Device::Keys
            && self.files.prompt.is_none()
            && !self.workshop.is_open()
            && walking::can_look_round(&self.shared)
    }

    /// False on the very first pass, in which nothing can be drawn yet.
    fn prepare(&mut self, ctx: &egui::Context) -> bool {
        // A screen reader does not get the title from the window.
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label(self.title())
        });
        let shared = &mut self.shared;
        shared.messages.set_time(ctx.input(|input| input.time));
        if input::gesture::has_ended(ctx) {
            shared.session.end_gesture();
        }
        self.panels.prepare(ctx, &shared.settings, shared.device)
    }

    /// A question about the open document is asked over that document.
    fn is_in_the_workshop(&self) -> bool {
        self.workshop.is_open() && self.files.prompt.is_none()
    }

    fn update_workshop(&mut self, ui: &mut egui::Ui) {
        let (workshop, shared) = (&mut self.workshop, &mut self.shared);
        let mut actions = Vec::new();
        let rooms = self
            .workshop_panels
            .show(ui, workshop, shared, &mut actions);
        actions.extend(workshop.walk(ui, rooms.panes, &mut self.keyboard, shared));
        self.files.follow(shared, ui.ctx());
        self.act_on_all(actions, ui.ctx());
        self.workshop.follow(rooms.editor, &mut self.shared);
    }

    fn read_keys(&mut self, ctx: &egui::Context) -> input::Keys {
        let shared = &mut self.shared;
        let is_asking = self.files.prompt.is_some() || self.panels.has_dialog();
        let mut keys = self.keyboard.read(ctx, shared, is_asking);
        for actions in [&mut keys.actions, &mut keys.late_actions] {
            actions.retain(|action| shared.options.allows(action));
        }
        let do_keys_steer = keys.controls != Controls::default();
        if let Some(device) = ctx.input(|input| input::device::in_use(input, do_keys_steer))
            && device != shared.device
        {
            shared.device = device;
            ctx.request_repaint();
        }
        keys
    }

    /// Returns what was asked for, and the room that the panels leave for the panes.
    fn show_panels(&mut self, ui: &mut egui::Ui) -> (Vec<Action>, egui::Rect) {
        let mut actions = Vec::new();
        ui::way_back(ui, &self.workshop, &self.shared, &mut actions);
        let shared = &self.shared;
        let shown = ui::Shown {
            session: &shared.session,
            settings: &shared.settings,
            options: &shared.options,
            has_full_screen: shared.has_full_screen,
            stage: shared.display.stage(),
            editor: shared.editor.as_ref(),
            side: shared.side,
            playback: &shared.playback,
            message: shared.messages.showing(),
            is_walking: shared.is_walking(),
            is_crouching: self.walking.is_crouching,
            files: &self.files,
            own_scene: self.address_bar.own_scene.as_ref(),
            progress: &self.lesson,
            inspector: &self.inspector,
            checking: &self.check,
        };
        let (others, panes) = self.panels.show(ui, shown);
        ([actions, others].concat(), panes)
    }

    fn act_on_all(&mut self, actions: Vec<Action>, ctx: &egui::Context) {
        for action in actions {
            self.act(action);
            // The panels may have been drawn already, with the values from before.
            ctx.request_repaint();
        }
    }

    /// Once another scene or step has begun, each part drops what belonged to the one before.
    fn follow_a_new_beginning(&mut self) {
        if self.shared.take_beginning() {
            if self.shared.options.is_a_figure() {
                self.shared.session.show_answer();
            }
            self.lesson.begin(&self.shared.session);
            self.inspector.begin(&self.shared.session);
            self.check.begin(&mut self.shared);
            self.panels.clear_answer();
            self.pointer = input::Pointer::default();
            self.workshop.act(WorkshopAction::Close, &mut self.shared);
        }
    }

    fn advance(&mut self, controls: Controls, ctx: &egui::Context) {
        let shared = &mut self.shared;
        let seconds = shared.playback.tick(ctx.input(|input| input.time));
        let is_sweeping = self.inspector.advance(seconds, shared);

        let before = shared.session.viewer().pose.position;
        let is_editing = shared.editor.is_some();
        let playback = &mut shared.playback;
        playback.advance(&mut shared.session, controls, seconds, is_editing);
        playback.is_moving |= is_sweeping;
        if playback.is_moving {
            ctx.request_repaint();
        }
        let position = shared.session.viewer().pose.position;
        if position != before {
            shared.frame_map(|map| map.keeping_in_sight(position));
        }
    }

    fn restage(&mut self, panes: egui::Rect, ctx: &egui::Context) {
        let shared = &mut self.shared;
        let pixels_per_point = ctx.pixels_per_point();
        let room = ui::Room::of(ctx);
        let is_hand_held = room.is_phone() || shared.device == Device::Touch;
        let look = Look {
            device: shared.device,
            unit: room.pane_unit(pixels_per_point),
            is_phone: room.is_phone(),
            card_turn: is_hand_held.then_some(shared.display.card_turn),
            theme: shared.settings.theme,
            engine: shared.settings.engine,
            is_paused: shared.playback.is_paused,
            lesson_cards_px: self
                .panels
                .lesson_cards_height()
                .map(|points| f64::from(points * pixels_per_point).round()),
            is_editing: shared.editor.is_some(),
            ..display::look_of(panes, pixels_per_point)
        };
        let session = &shared.session;
        let state = shared.playback.shown_state(session.state());
        let stage = shared.display.restage(session, state, look);
        if let Some(editor) = &mut shared.editor {
            editor.follow_images(&session.scene().images);
            if let Some(map) = stage.map {
                editor.follow_zoom(map, stage.look.unit, shared.device);
            }
            (stage.look.highlights, stage.look.handles) = editor.marks(session);
        } else if let Some(pixel) = self.pointer.hover
            && !session.scene().pieces.is_game()
        {
            stage.look.hover = stage.ray_at(pixel);
        }
        // With a ray for each pixel column, the next frame may already have another fan.
        if session.scene().view.rays == Rays::Auto {
            shared.fit_aids_to_the_fan();
        }
    }
}
