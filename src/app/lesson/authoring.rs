//! Making a lesson. A step gets its picture when it is added, and keeps it until its author asks
//! for another.

use crate::app::Side;
use crate::app::shared::Shared;
use crate::document::Edit;
use crate::lessons::StepEdit;

/// Makes what is on the screen a new step, after the one that is showing.
pub(super) fn add_step(shared: &mut Shared) {
    let number = shared.session.step().map_or(0, |(number, _)| number + 1);
    shared.fit_aids_to_the_fan();
    let step = shared.session.document().moment_as_step();
    edit_steps(StepEdit::Add(number, step.into()), shared);
    shared.open_side(Side::Steps);
}

/// Gives the step that is showing the picture on the screen, with how far a sweep or a wanderer
/// has got.
pub(super) fn retake_step(shared: &mut Shared) {
    shared.fit_aids_to_the_fan();
    let document = shared.session.document();
    let Some(mut step) = document.step_as_shown() else {
        return;
    };
    let moment = document.moment_as_step();
    step.position = moment.position;
    step.heading = moment.heading;
    step.aids.sweep = moment.aids.sweep;
    let number = document.switches.step;
    edit_steps(StepEdit::Set(number, step.into()), shared);
    shared.go_to_step(number);
    let news = tr!("The step now starts with this picture.");
    shared.messages.say(news);
}

/// As one thing to undo.
fn edit_steps(edit: StepEdit, shared: &mut Shared) {
    shared.session.end_gesture();
    shared.edit(Edit::Steps(edit));
    shared.session.end_gesture();
}
