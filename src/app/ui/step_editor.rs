//! The panel in which a lesson is made: the list of its steps, and the step that is showing.

use super::widgets::{button, list, named, row, row_of, side_heading, tick, undo_and_redo};
use super::{Shown, step_preview};
use crate::app::{Action, FileAction, LessonAction, Session, Side};
use crate::document::{Edit, Surroundings};
use crate::figure::missing_letters;
use crate::keys::{Choice, limits};
use crate::lessons::{Control, Expect, Step, StepEdit};
use crate::scene::{Quantity, Secret};
use crate::translation::with_decimal_sign;
use egui::{Button, CollapsingHeader, DragValue, ScrollArea, TextEdit, Ui};

/// The list of steps scrolls once it is taller than this, in points.
const LIST_HEIGHT: f32 = 130.0;

pub(super) fn show(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let session = shown.session;
    side_heading(ui, tr!("Your lesson"), Action::Toggle(Side::Steps), actions);
    title(ui, session, actions);
    if session.is_lesson() {
        steps(ui, session, actions);
    } else {
        ui.weak(tr!(
            "Set up the picture: walk, pin a ray, move a slider. Then add it as a step."
        ));
    }
    ui.horizontal_wrapped(|ui| {
        if ui
            .add(Button::new(tr!("Add as a step")).selected(true))
            .clicked()
        {
            actions.push(LessonAction::AddStep.into());
        }
        if let Some((number, _)) = session.step() {
            arrange(ui, number, session.document().steps.len(), actions);
        }
    });
    let Some((number, own)) = session.step() else {
        return;
    };
    ui.separator();
    step_preview::picture(ui, shown, actions);
    // In a scope, so that a field keeps the keyboard when this comes or goes.
    ui.scope(|ui| super::prose::report_missing_letters(ui, own));
    let mut step = own.clone();
    ui.push_id(number, |ui| {
        words(ui, &mut step);
        ui.horizontal_wrapped(|ui| expect(ui, &mut step.expect));
    });
    step_preview::words(ui, own, shown);
    choices(ui, &mut step);
    if step != *own {
        // Its number is that of the list as it was drawn, so it goes before whatever else this
        // frame asks for, which may move the step or delete it.
        actions.insert(0, edit(StepEdit::Set(number, step.into())));
    }
    ui.separator();
    row_of(ui, &["Undo", "Redo", "Save"], |ui| {
        undo_and_redo(ui, session, actions);
        button(ui, tr!("Save"), "", FileAction::Save, actions);
    });
}

fn edit(edit: StepEdit) -> Action {
    Action::Edit(Edit::Steps(edit))
}

fn title(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    let mut surroundings = Surroundings::of(session.scene());
    let field = TextEdit::singleline(&mut surroundings.title).char_limit(limits::TEXT);
    if row(ui, |ui| named(ui, tr!("Lesson title"), field))
        .inner
        .changed()
    {
        actions.push(Action::Edit(Edit::SetSurroundings(surroundings)));
    }
    ui.scope(|ui| {
        if !missing_letters(&session.scene().title).is_empty() {
            let warning = tr!("Pupils too will see question marks in this title.");
            ui.colored_label(ui.visuals().warn_fg_color, warning);
        }
    });
}

fn steps(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    let document = session.document();
    let area = ScrollArea::vertical()
        .max_height(LIST_HEIGHT)
        .auto_shrink([false, true]);
    area.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, step) in document.steps.iter().enumerate() {
            let first_line = step.words().flat_map(|words| words.lines()).next();
            let name = format!(
                "{}. {}",
                number + 1,
                first_line.unwrap_or(tr!("(no words yet)"))
            );
            let is_showing = number == document.switches.step;
            let row = ui.add(Button::selectable(is_showing, name).truncate());
            if row.clicked() && !is_showing {
                actions.push(LessonAction::GoToStep(number).into());
            }
            // The list follows when another step comes to be shown.
            if is_showing {
                let was_showing = ui.data_mut(|data| data.get_temp::<usize>(ui.id()));
                if was_showing != Some(number) {
                    ui.data_mut(|data| data.insert_temp(ui.id(), number));
                    row.scroll_to_me(None);
                }
            }
        }
    });
}

fn arrange(ui: &mut Ui, from: usize, count: usize, actions: &mut Vec<Action>) {
    ui.spacing_mut().button_padding.x = 6.0;
    ui.spacing_mut().item_spacing.x = 4.0;
    for (name, to) in [
        (tr!("Up"), from.checked_sub(1)),
        (tr!("Down"), Some(from + 1)),
    ] {
        let to = to.filter(|&to| to < count);
        let was_clicked = ui.add_enabled(to.is_some(), Button::new(name)).clicked();
        if let Some(to) = to
            && was_clicked
        {
            actions.push(edit(StepEdit::Move { from, to }));
        }
    }
    if ui.button(tr!("Delete step")).clicked() {
        actions.push(edit(StepEdit::Remove(from)));
    }
}

fn words(ui: &mut Ui, step: &mut Step) {
    field(
        ui,
        tr!("Text"),
        tr!("{depth} shows the pinned ray's depth."),
        &mut step.text,
    );
    for (name, hint, words) in [
        (
            tr!("Question"),
            tr!("You can leave this empty."),
            &mut step.question,
        ),
        (
            tr!("Answer"),
            tr!("It is shown when you ask for it."),
            &mut step.answer,
        ),
    ] {
        let mut typed = words.clone().unwrap_or_default();
        if field(ui, name, hint, &mut typed) {
            *words = Some(typed).filter(|typed| !typed.is_empty());
        }
    }
}

/// Tells whether it was changed.
fn field(ui: &mut Ui, name: &str, hint: &str, words: &mut String) -> bool {
    let field = TextEdit::multiline(words)
        .hint_text(hint)
        .char_limit(limits::TEXT)
        .desired_rows(2)
        .desired_width(f32::INFINITY);
    named(ui, name, field).changed()
}

fn choices(ui: &mut Ui, step: &mut Step) {
    CollapsingHeader::new(tr!("Hide until the answer")).show(ui, |ui| {
        for &secret in Secret::ALL {
            tick(ui, &mut step.aids.hide, secret);
        }
    });
    CollapsingHeader::new(tr!("Values in the picture")).show(ui, |ui| {
        let all = Quantity::ALL.iter().copied().collect();
        let before = step.aids.values.clone().unwrap_or(all);
        let mut values = before.clone();
        for &quantity in Quantity::ALL {
            tick(ui, &mut values, quantity);
        }
        if values != before {
            step.aids.values = Some(values).filter(|values| values.len() < Quantity::ALL.len());
        }
    });
    CollapsingHeader::new(tr!("Controls for pupils")).show(ui, |ui| {
        for &control in Control::ALL {
            let mut is_offered = step.controls.contains(&control);
            if ui.checkbox(&mut is_offered, control.label()).changed() {
                step.controls.retain(|&other| other != control);
                if is_offered {
                    step.controls.push(control);
                }
            }
        }
    });
}

fn expect(ui: &mut Ui, expect: &mut Option<Expect>) {
    let number = match *expect {
        Some(Expect::Number(number)) => number,
        _ => 0.0,
    };
    let mut choices = vec![
        (None, tr!("Nothing")),
        (Some(Expect::Number(number)), tr!("A number")),
    ];
    for &quantity in Quantity::ALL {
        choices.push((Some(Expect::Live(quantity)), quantity.label()));
    }
    // Translators: followed by a list of what they must enter: "Nothing", "A number", "Depth".
    list(ui, tr!("Pupils type"), expect, &choices);
    if let Some(Expect::Number(number)) = expect {
        let field = DragValue::new(number)
            .range(-limits::COORDINATE..=limits::COORDINATE)
            .clamp_existing_to_range(false)
            .custom_formatter(|number, _| with_decimal_sign(&number.to_string()))
            .custom_parser(Expect::number_in)
            .update_while_editing(false);
        named(ui, "=", field);
    }
}
