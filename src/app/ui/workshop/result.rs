//! How the learner's function has done, and what to do next.

use crate::app::ui::prose::{plain, prose};
use crate::app::ui::style::color;
use crate::app::ui::widgets::button;
use crate::app::workshop::Workshop;
use crate::app::{Action, WorkshopAction};
use crate::stage::Palette;
use crate::translation::translated;
use crate::workshop::{Failure, Function, Language, TestResult};
use egui::{Button, Color32, Frame, RichText, Ui};

/// A result's sign and its colour.
pub(super) fn sign(result: &TestResult, palette: Palette) -> (&'static str, Color32) {
    match result {
        TestResult::Pass => ("✓", color(palette.height)),
        TestResult::Fail(_) => ("✗", color(palette.danger)),
        TestResult::ToDo => ("", color(palette.faint)),
    }
}

pub(super) fn show(ui: &mut Ui, workshop: &Workshop, palette: Palette, actions: &mut Vec<Action>) {
    let test = workshop.test();
    let (_, ink) = sign(test.map_or(&TestResult::ToDo, |test| &test.result), palette);
    let card = Frame::group(ui.style())
        .fill(color(palette.card))
        .inner_margin(9);
    card.stroke((1.0, ink.gamma_multiply(0.6))).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(lack) = &workshop.lack {
            ui.colored_label(color(palette.danger), translated(lack));
            return;
        }
        match test.map(|test| &test.result) {
            None if workshop.code.is_none() && !super::HAS_AN_EDITOR => choose_a_file(ui, actions),
            None => drop(ui.weak(tr!("Starting…"))),
            Some(TestResult::ToDo) => to_do(ui, workshop),
            Some(TestResult::Pass) => passed(ui, workshop.function, ink, actions),
            Some(TestResult::Fail(failure)) => failed(ui, failure, workshop, palette, actions),
        }
        if let Some(test) = test.filter(|test| !test.printed.is_empty()) {
            ui.separator();
            ui.label(RichText::new(tr!("It printed:")).small().weak());
            ui.label(RichText::new(test.printed.join("\n")).small());
        }
    });
}

fn choose_a_file(ui: &mut Ui, actions: &mut Vec<Action>) {
    ui.label(tr!(
        "You write the code in your own editor. Choose its file; a new one begins as a starter."
    ));
    ui.horizontal_wrapped(|ui| {
        for language in [Language::Python, Language::JavaScript] {
            let name = language.usual_file();
            button(
                ui,
                name,
                "",
                WorkshopAction::UseFile(Some(name.into())),
                actions,
            );
        }
        button(
            ui,
            tr!("Other…"),
            "",
            WorkshopAction::UseFile(None),
            actions,
        );
    });
}

fn to_do(ui: &mut Ui, workshop: &Workshop) {
    let name = workshop.function.task().name;
    let words = if super::HAS_AN_EDITOR {
        // Translators: code, to keep as it is: raise
        tr!(
            "To do: in {function}, put your code in place of the raise line. It is tested as you type.",
            function = name
        )
    } else {
        // Translators: code, to keep as it is: raise
        tr!(
            "To do: open your file in an editor. In {function}, put your code in place of the raise line, and save.",
            function = name
        )
    };
    ui.weak(workshop.language().worded(&words));
    let mut earlier = workshop.tests.range(..workshop.function);
    if let Some((function, _)) = earlier.find(|(_, test)| test.result == TestResult::ToDo) {
        let name = function.task().name;
        ui.weak(tr!(
            "If it calls {function}, write that first.",
            function = name
        ));
    }
}

fn passed(ui: &mut Ui, function: Function, green: Color32, actions: &mut Vec<Action>) {
    prose(ui, tr!("✓ It passes every test."), green);
    plain(ui, translated(function.task().reward));
    if let Some(next) = Function::of_stage(function.stage() + 1) {
        let name = tr!("On to stage {stage} →", stage = next.stage());
        if ui.add(Button::new(name).selected(true)).clicked() {
            actions.push(WorkshopAction::GoTo(next).into());
        }
    }
}

fn failed(
    ui: &mut Ui,
    failure: &Failure,
    workshop: &Workshop,
    palette: Palette,
    actions: &mut Vec<Action>,
) {
    let language = workshop.language();
    let red = color(palette.danger);
    if let Some(call) = &failure.call {
        ui.label(call.written(language));
        let right = call.expected().written(language);
        prose(
            ui,
            tr!("Expected: {answer}", answer = right),
            color(palette.height),
        );
        prose(
            ui,
            tr!("Yours: {answer}", answer = failure.got(language)),
            red,
        );
    } else {
        plain(ui, tr!("Your file does not run."));
        prose(ui, failure.got(language), red);
    }
    plain(ui, failure.hint(language));
    if failure.call.is_some() {
        let mut is_shown = workshop.shows_failure;
        if ui
            .checkbox(&mut is_shown, tr!("Show this call on the map"))
            .changed()
        {
            actions.push(WorkshopAction::ShowFailure(is_shown).into());
        }
    }
}
