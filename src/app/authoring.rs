//! Making a lesson: the picture that its author sees with a step is the one that pupils get.
//!
//! A picture that has been changed while the panel is open goes to the step that is showing, as
//! soon as the author writes in that step, leaves it or hands the lesson out. Until then it can
//! still become a new step instead.

use super::ui::Side;
use super::{Action, App};
use crate::scene::{Edit, Step, StepEdit};

impl App {
    pub(super) fn is_writing_a_step(&self) -> bool {
        self.panels.is_open(Side::Steps) && self.session.is_lesson()
    }

    /// Whether an action leaves the step that is showing, or uses the lesson as a whole.
    pub(super) fn finishes_the_step(&self, action: &Action) -> bool {
        match action {
            Action::GoToStep(number) => *number != self.session.document().switches.step,
            Action::Forward
            | Action::Back
            | Action::Edit(Edit::Steps(StepEdit::Move { .. }))
            | Action::Save
            | Action::SaveAs
            | Action::Answer(super::Reply::Keep)
            | Action::CopyLessonLink
            | Action::SaveWebPage
            | Action::Quit => true,
            _ => false,
        }
    }

    /// Makes what is on the screen a new step, after the one that is showing.
    pub(super) fn add_step(&mut self) {
        let number = self.session.step().map_or(0, |(number, _)| number + 1);
        self.fit_aids_to_the_fan();
        let step = self.session.document().moment_as_step();
        self.panels.open(Side::Steps);
        self.act(Action::Edit(Edit::Steps(StepEdit::Add(
            number,
            step.into(),
        ))));
    }

    /// Gives the step that is showing the picture on the screen, if that is not its own already.
    pub(super) fn keep_the_picture(&mut self) {
        let document = self.session.document();
        if let Some(step) = document.step_as_shown()
            && document.step() != Some(&step)
        {
            self.set_step_in_one_edit(step);
        }
    }

    /// As [`App::keep_the_picture`], and also with how far a sweep or a wanderer has got.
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
        self.set_step_in_one_edit(step);
        self.go_to_step(number);
        self.messages.say("The step now starts with this picture.");
    }

    fn set_step_in_one_edit(&mut self, step: Step) {
        let number = self.session.document().switches.step;
        self.session.end_gesture();
        self.act(Action::Edit(Edit::Steps(StepEdit::Set(
            number,
            step.into(),
        ))));
        self.session.end_gesture();
    }
}
