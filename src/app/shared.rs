//! What all the parts of the application work on: the open document, and what the window shows of it.

use super::display::{Display, Framing};
use super::editor::Editor;
use super::embedding::LinkOptions;
use super::message::Messages;
use super::playback::Playback;
use super::{Effect, Loaded, Session, Settings};
use crate::document::Edit;
use crate::geometry::DVec2;
use crate::lessons::StepEdit;
use crate::scene::{Camera, Panes, Recipe, View};
use crate::stage::{Device, Theme};

/// A panel that opens beside the panes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Help,
    Export,
    Import,
    Gallery,
    Steps,
    Worksheet,
    Check,
}

pub(super) struct Shared {
    /// The open document, with its history.
    pub session: Session,
    pub playback: Playback,
    pub display: Display,
    pub editor: Option<Editor>,
    pub side: Option<Side>,
    pub messages: Messages,
    pub settings: Settings,
    /// The user's own theme, while that of a link is showing.
    own_theme: Option<Theme>,
    pub options: LinkOptions,
    pub device: Device,
    pub has_full_screen: bool,
    /// Whether a widget had the keyboard when the last frame ended, and whether a menu, a list or a
    /// colour picker was open. By now egui has already answered an Esc, or a click beside the menu.
    pub had_focus: bool,
    pub had_popup: bool,
    /// What the shell has yet to be asked for.
    pub effects: Vec<Effect>,
    /// Where new seeds come from.
    seeds: fastrand::Rng,
    /// Whether another scene or step has begun, and the parts have yet to hear of it.
    has_begun: bool,
}

impl Shared {
    pub fn new(loaded: Loaded, settings: Settings, seed: u64) -> Self {
        let mut messages = Messages::default();
        messages.say(loaded.document.notes.join(" "));
        Self {
            session: Session::new(loaded),
            playback: Playback::default(),
            display: Display::default(),
            editor: None,
            side: None,
            messages,
            settings,
            own_theme: None,
            options: LinkOptions::default(),
            device: Device::default(),
            has_full_screen: true,
            had_focus: false,
            had_popup: false,
            effects: Vec::new(),
            seeds: fastrand::Rng::with_seed(seed),
            has_begun: true,
        }
    }

    /// Drops all that belonged to the scene or the step before.
    pub fn begin(&mut self) {
        self.playback.begin();
        self.display.begin();
        self.messages.clear();
        if let Some(editor) = &mut self.editor {
            editor.back_out();
        }
        self.has_begun = true;
    }

    /// Whether [`Shared::begin`] has been called since this was.
    pub fn take_beginning(&mut self) -> bool {
        std::mem::take(&mut self.has_begun)
    }

    pub fn restart(&mut self) {
        self.session.restart();
        self.begin();
    }

    pub fn go_to_step(&mut self, number: usize) {
        if self.session.go_to_step(number) {
            self.begin();
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        let shows_another_step =
            matches!(&edit, Edit::Steps(edit) if !matches!(edit, StepEdit::Set(..)));
        match self.session.edit(edit) {
            Ok(()) if shows_another_step => self.begin(),
            Ok(()) => {}
            Err(refusal) => self.messages.complain(refusal),
        }
    }

    pub fn set_options(&mut self, options: LinkOptions) {
        let own_theme = self.own_theme.unwrap_or(self.settings.theme);
        self.settings.theme = options.theme.unwrap_or(own_theme);
        self.own_theme = Some(own_theme);
        if let Some(code) = options
            .language
            .filter(|&code| code != crate::translation::spoken_code())
        {
            self.effects.push(Effect::LoadLanguage(code));
        }
        self.options = options;
    }

    /// They are remembered, but for a theme that only a link has asked for.
    pub fn set_settings(&mut self, settings: Settings) {
        if settings.theme != self.settings.theme {
            self.own_theme = None;
        }
        self.settings = settings.clone();
        let theme = self.own_theme.unwrap_or(settings.theme);
        let own = Settings { theme, ..settings };
        self.effects.push(Effect::Remember(own));
    }

    pub fn new_seed(&mut self) -> u64 {
        self.seeds.u64(Recipe::SHORT_SEEDS)
    }

    pub fn is_walking(&self) -> bool {
        self.session.scene().view.panes == Panes::Walk && self.editor.is_none()
    }

    /// The words of a lesson or of an article are about the pinned ray, so it must not go.
    pub fn keeps_its_pin(&self) -> bool {
        self.session.is_lesson() || self.options.is_a_figure()
    }

    pub fn set_view(&mut self, view: View) {
        self.fit_aids_to_the_fan();
        self.session.set_view(view);
    }

    /// Turns the ray numbers in the aids into directions, before the fan changes.
    pub fn fit_aids_to_the_fan(&mut self) {
        if let Some(stage) = self.display.stage() {
            stage.fit(self.session.aids_mut());
        }
    }

    pub fn frame_map(&mut self, change: impl FnOnce(Framing) -> Option<Camera>) {
        let camera = self.session.aids().camera;
        if let Some(map) = self.display.stage().and_then(|stage| stage.map)
            && let Some(framing) = Framing::of(map, camera, self.session.world())
        {
            self.session.aids_mut().camera = change(framing);
        }
    }

    pub fn put_particle(&mut self, particle: usize, place: DVec2) {
        // A map that follows the particle would run away under a pointer that is held still.
        let map = self.display.stage().and_then(|stage| stage.map);
        let is_centred = map.is_some_and(|map| map.center == self.session.viewer().pose.position);
        if is_centred || self.session.aids().frame.is_some() {
            self.frame_map(Framing::held);
        }
        let (world, state) = self.session.playing();
        if let Some(body) = state.bodies.get_mut(particle)
            && world.has_room_at(place)
        {
            body.pose.position = place;
        }
    }

    pub fn toggle(&mut self, side: Side) {
        if self.side == Some(side) {
            return self.close_side();
        }
        self.open_side(side);
        // This panel opens on the step as it was written, wherever the author has walked since.
        if side == Side::Steps {
            self.go_to_step(self.session.document().switches.step);
        }
    }

    /// In the place of any other panel.
    pub fn open_side(&mut self, side: Side) {
        self.close_side();
        self.side = Some(side);
    }

    /// The gallery's mistakes end with it, and a lesson's step gets its own back.
    fn close_side(&mut self) {
        let view = self.session.scene().view;
        let step = self.session.document().step();
        let faults = step.and_then(|step| step.view.faults).unwrap_or_default();
        let compare = step.and_then(|step| step.aids.compare);
        if self.side.take() == Some(Side::Gallery) && view.faults != faults {
            self.set_view(View { faults, ..view });
            self.session.aids_mut().compare = compare;
        }
    }

    /// Backs out of one thing, the innermost first.
    pub fn back_out(&mut self) {
        if self.editor.as_mut().is_some_and(Editor::back_out) {
            return;
        }
        // Good news goes too, but only an error is worth a key press of its own.
        let had_an_error = self.messages.has_error();
        self.messages.clear();
        if had_an_error {
            return;
        }
        if self.side.is_some() {
            return self.close_side();
        }
        if !self.keeps_its_pin() {
            let aids = self.session.aids_mut();
            aids.pin = None;
            aids.sweep = None;
        }
    }
}
