//! The open document, its history, and whether it is saved.

mod changes;
mod file;
mod next_level;
mod version;

pub(super) use changes::Travelled;
pub(super) use next_level::next_level;
pub(super) use version::Revision;

use super::Loaded;
use crate::document::{Document, History, Kind};
use crate::games::sentries::Aim;
use crate::keys::limits;
use crate::lessons::{Control, Step};
use crate::scene::{Aid, Aids, ParticleState, Recipe, Scene, State, View};
use crate::translation::translated;
use crate::world::World;
use changes::Earlier;
use file::Origin;
use version::Version;

#[derive(Debug)]
pub struct Session {
    now: Version,
    origin: Origin,
    history: History<Earlier>,
    /// Whether the next edit goes on with the latest, as the moves of one drag do.
    is_mid_gesture: bool,
    latest_revision: Revision,
}

impl Session {
    pub(crate) fn new(loaded: Loaded) -> Self {
        let origin = Origin::new(loaded, 0);
        Self {
            now: origin.opened.clone(),
            origin,
            history: History::default(),
            is_mid_gesture: false,
            latest_revision: 0,
        }
    }

    pub fn document(&self) -> &Document {
        &self.now.document
    }

    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// The scene that is showing.
    pub fn scene(&self) -> &Scene {
        self.now.world.scene()
    }

    pub fn name(&self) -> String {
        // The language may have changed since one of ours was opened. A user's own words stay.
        let title = match self.document().kind {
            Kind::BuiltIn(_) | Kind::Generated(_) => translated(&self.scene().title),
            _ => &self.scene().title,
        };
        let title = title.replace(char::is_control, " ");
        if !title.trim().is_empty() {
            return title;
        }
        match self.file().and_then(|file| file.path.file_name()) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => tr!("Untitled").into(),
        }
    }

    pub fn recipe(&self) -> Option<Recipe> {
        match self.document().kind {
            Kind::Generated(recipe) => Some(recipe),
            _ => None,
        }
    }
}

/// The play and the switches, which are outside undo.
impl Session {
    pub fn state(&self) -> &State {
        &self.now.document.state
    }

    pub(crate) fn playing(&mut self) -> (&World, &mut State) {
        (&self.now.world, &mut self.now.document.state)
    }

    /// The particle whose view is shown.
    pub fn viewer(&self) -> &ParticleState {
        &self.state().bodies[self.scene().viewer()]
    }

    pub(crate) fn viewer_mut(&mut self) -> &mut ParticleState {
        let (world, state) = self.playing();
        &mut state.bodies[world.scene().viewer()]
    }

    pub(crate) fn restart(&mut self) {
        self.now.document.state = self.state().restarted(self.scene());
    }

    pub fn aids(&self) -> &Aids {
        &self.now.document.switches.aids
    }

    pub(crate) fn aids_mut(&mut self) -> &mut Aids {
        &mut self.now.document.switches.aids
    }

    /// Whether the pinned ray is being followed from cell to cell.
    pub(crate) fn walks_grid(&self) -> bool {
        self.aids().pin.is_some() && self.aids().shows(Aid::Dda)
    }

    pub(crate) fn set_view(&mut self, view: View) {
        self.now.set_view(view);
    }

    pub(crate) fn set_aim(&mut self, aim: Aim) {
        self.now.document.switches.aim = Some(aim);
        self.now.refresh();
    }

    pub fn is_lesson(&self) -> bool {
        !self.document().steps.is_empty()
    }

    /// The number of the lesson's step, from 0, and the step.
    pub fn step(&self) -> Option<(usize, &Step)> {
        Some((self.document().switches.step, self.document().step()?))
    }

    /// Tells whether the lesson has such a step.
    pub(crate) fn go_to_step(&mut self, number: usize) -> bool {
        self.end_gesture();
        self.now.go_to_step(number)
    }

    pub fn is_answer_shown(&self) -> bool {
        self.now.is_answer_shown
    }

    /// Whether the step, or a plain scene that hides something, still holds something back.
    pub(crate) fn has_secret(&self) -> bool {
        let step_has_one = self.document().step().is_some_and(Step::has_secret);
        (step_has_one && !self.now.is_answer_shown) || !self.aids().hide.is_empty()
    }

    /// Puts the particle, the view and the pin back to where the step has them.
    pub(crate) fn restore_step(&mut self) {
        let aids = self.aids().clone();
        if self.go_to_step(self.document().switches.step) {
            *self.aids_mut() = Aids {
                pin: self.aids().pin,
                camera: self.aids().camera,
                ..aids
            };
        }
    }

    pub(crate) fn show_answer(&mut self) {
        self.now.is_answer_shown = true;
        self.aids_mut().hide.clear();
        // A grid walk that pupils were to follow is shown to its end.
        if let Some((_, step)) = self.step()
            && step.controls.contains(&Control::Dda)
        {
            self.aids_mut().dda_step = limits::GRID_STEPS;
        }
    }
}
