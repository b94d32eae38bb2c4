//! In the step editor: what pupils will get of the step that is showing.

use super::prose::prose;
use super::{Shown, style};
use crate::app::{Action, LessonAction};
use crate::keys::Choice;
use crate::lessons::{Expect, Step};
use crate::stage::{Stage, short};
use egui::{Button, Frame, Ui};

fn has_another_picture(shown: Shown) -> bool {
    let document = shown.session.document();
    let mut both = [document.step().cloned(), document.step_as_shown()];
    // A ray's number and its direction are two ways to say one thing.
    if let Some(stage) = shown.stage {
        for step in both.iter_mut().flatten() {
            stage.fit(&mut step.aids);
        }
    }
    both[0] != both[1]
}

/// Whether the picture on the screen is the step's own, and the two ways to make it so.
pub(super) fn picture(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let is_another = has_another_picture(shown);
    if is_another {
        let color = ui.visuals().warn_fg_color;
        ui.colored_label(color, tr!("This is not the picture that pupils get."));
    } else {
        ui.weak(tr!("Pupils get this picture."));
    }
    ui.horizontal_wrapped(|ui| {
        let take = Button::new(tr!("Use the picture as it is now")).selected(is_another);
        if ui.add(take).clicked() {
            actions.push(LessonAction::RetakeStep.into());
        }
        if ui
            .add_enabled(is_another, Button::new(tr!("Put it back")))
            .clicked()
        {
            let step = shown.session.document().switches.step;
            actions.push(LessonAction::GoToStep(step).into());
        }
    });
}

/// The step's words with their values filled in, and the number that it expects.
pub(super) fn words(ui: &mut Ui, step: &Step, shown: Shown) {
    let Some(stage) = shown.stage else { return };
    let palette = shown.settings.theme.palette();
    Frame::group(ui.style()).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.weak(if has_another_picture(shown) {
            tr!("With this picture, pupils would read")
        } else {
            tr!("Pupils read")
        });
        let answer = step.answer.as_ref().and(stage.answer_to(step));
        for (words, color) in [
            (Some(stage.fill_in(&step.text)), palette.text),
            (
                step.question.as_ref().map(|words| stage.fill_in(words)),
                palette.accent,
            ),
            (
                answer.map(|answer| tr!("Answer: {answer}", answer)),
                palette.height,
            ),
        ] {
            if let Some(words) = words.filter(|words| !words.is_empty()) {
                prose(ui, words, style::color(color));
            }
        }
        if let Some(expect) = step.expect {
            ui.strong(expected(expect, stage));
        }
    });
}

fn expected(expect: Expect, stage: &Stage) -> String {
    match (expect.value(&stage.readings()), expect) {
        (Some(number), _) => tr!("They must type {number}", number = short(number)),
        (None, Expect::Live(quantity)) if stage.aids.pin.is_some() => tr!(
            "What is pinned has no value for “{quantity}”, so no answer is right. Pin something else.",
            quantity = quantity.label()
        ),
        (None, _) => tr!(
            "Nothing is pinned, so each pupil picks a ray, and a worksheet has no \
                      answer. Pin one in the view to ask for its number."
        )
        .into(),
    }
}
