//! The document at one time, with the world that shows it.

use crate::document::Document;
use crate::scene::{State, View};
use crate::world::World;

/// Names one content of the authored part. No number is used twice.
pub(crate) type Revision = u64;

/// The document at one time.
#[derive(Clone, Debug)]
pub(super) struct Version {
    pub document: Document,
    /// Of the scene that is showing.
    pub world: World,
    pub revision: Revision,
    pub is_answer_shown: bool,
}

impl Version {
    /// Brings the world up to date with the document.
    pub fn refresh(&mut self) {
        let showing = self.document.showing();
        self.world.edit(|scene| *scene = showing);
    }

    pub fn set_view(&mut self, view: View) {
        self.document.set_view(view);
        self.refresh();
    }

    /// Starts a step afresh, and tells whether the lesson has such a step.
    pub fn go_to_step(&mut self, number: usize) -> bool {
        let Ok(document) = self.document.clone().at_step(number) else {
            return false;
        };
        self.document = document;
        self.is_answer_shown = false;
        self.refresh();
        true
    }

    /// Whether `other` has the step that is showing here, or is a plain scene as this is.
    fn shares_step_with(&self, other: &Self) -> bool {
        if self.document.steps.is_empty() {
            other.document.steps.is_empty()
        } else {
            self.document.switches.step < other.document.steps.len()
        }
    }

    /// Takes the authored part of `other`. Whatever that places anew stands where it stood there.
    pub fn take_work(&mut self, other: &Self) {
        if !self.shares_step_with(other) {
            // The switches and the play belong to a step that is gone.
            let last_step = other.document.steps.len().saturating_sub(1);
            let step = self.document.switches.step.min(last_step);
            let kind = self.document.kind;
            *self = other.clone();
            self.document.kind = kind;
            self.go_to_step(step);
            return;
        }
        self.document.scene = other.document.scene.clone();
        self.document.steps = other.document.steps.clone();
        self.document.import = other.document.import.clone();
        self.document.notes.clone_from(&other.document.notes);
        self.revision = other.revision;

        let before = std::mem::replace(&mut self.world, other.world.clone());
        self.refresh();
        let scene = self.world.scene();
        let is_same_step = self.document.switches.step == other.document.switches.step;
        let anew = if is_same_step {
            other.document.state.clone()
        } else {
            State::new(scene)
        };
        self.document
            .state
            .follow_edit(before.scene(), scene, &anew);
    }
}
