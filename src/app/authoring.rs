//! Making a lesson. A step gets its picture when it is added, and keeps it until its author asks
//! for another.

use super::ui::Side;
use super::{Action, App};
use crate::document::Edit;
use crate::lessons::StepEdit;

impl App {
    /// The panel opens on the step as it was written, wherever the author has walked since.
    pub(super) fn toggle_step_editor(&mut self) {
        self.panels.toggle(Side::Steps);
        if self.panels.is_open(Side::Steps) {
            self.go_to_step(self.session.document().switches.step);
        }
    }

    /// Makes what is on the screen a new step, after the one that is showing.
    pub(super) fn add_step(&mut self) {
        let number = self.session.step().map_or(0, |(number, _)| number + 1);
        self.fit_aids_to_the_fan();
        let step = self.session.document().moment_as_step();
        self.panels.open(Side::Steps);
        self.edit_steps(StepEdit::Add(number, step.into()));
    }

    /// Gives the step that is showing the picture on the screen, with how far a sweep or a wanderer
    /// has got.
    pub(super) fn retake_step(&mut self) {
        self.fit_aids_to_the_fan();
        let document = self.session.document();
        let Some(mut step) = document.step_as_shown() else {
            return;
        };
        let moment = document.moment_as_step();
        step.position = moment.position;
        step.heading = moment.heading;
        step.aids.sweep = moment.aids.sweep;
        let number = document.switches.step;
        self.edit_steps(StepEdit::Set(number, step.into()));
        self.go_to_step(number);
        self.messages.say("The step now starts with this picture.");
    }

    /// As one thing to undo.
    fn edit_steps(&mut self, edit: StepEdit) {
        self.session.end_gesture();
        self.act(Action::Edit(Edit::Steps(edit)));
        self.session.end_gesture();
    }
}
