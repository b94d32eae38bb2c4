//! Under a step's words: the answer box, the step's controls, and Back and Next. Each has a row.

use super::Page;
use crate::app::ui::Shown;
use crate::app::ui::controls::{control, way_on_button};
use crate::app::ui::widgets::{button, device, extra_width, scale_of};
use crate::app::{Action, LessonAction};
use crate::lessons::{Control, Step};
use crate::stage::Device;
use egui::{Button, Key, TextEdit, Ui, Vec2, vec2};

/// The widest row, and one row with the gap after it, in points.
pub(super) const ROW: Vec2 = vec2(264.0, 32.0);
/// A slider's name and its number take this much of a row.
const BESIDE_A_SLIDER: f32 = 112.0;
const CHECK_BUTTON_WIDTH: f32 = 84.0;

pub(super) fn rows(step: &Step, shown: Shown) -> f32 {
    let mut rows = 1 + usize::from(step.expect.is_some());
    for &control in shown.options.controls_of(step) {
        rows += if control == Control::Sweep { 2 } else { 1 };
    }
    rows as f32
}

/// How much wider than [`ROW`] the widest row is in the user's language.
pub(super) fn widening(ui: &Ui, step: &Step, shown: Shown) -> f32 {
    let mut most = extra_width(ui, &["← Back", "Show the answer"]);
    if shown.options.controls_of(step).contains(&Control::Sweep) {
        for first in ["Play", "Pause"] {
            most = most.max(extra_width(ui, &[first, "Step back", "Step"]));
        }
    }
    most
}

pub(super) fn show(
    ui: &mut Ui,
    page: &mut Page,
    step: &Step,
    shown: Shown,
    actions: &mut Vec<Action>,
) {
    let scale = scale_of(ui);
    ui.spacing_mut().item_spacing.x = (5.0 * scale).round();
    ui.spacing_mut().button_padding.x = (7.0 * scale).round();
    ui.spacing_mut().slider_width = (ui.available_width() - BESIDE_A_SLIDER * scale)
        .max(0.0)
        .round();
    if step.expect.is_some() {
        ui.horizontal(|ui| answer_box(ui, page, shown, actions));
    }
    for &each in shown.options.controls_of(step) {
        ui.horizontal_wrapped(|ui| control(ui, each, shown, actions));
    }
    ui.horizontal(|ui| {
        let is_first = shown.session.document().switches.step == 0;
        ui.add_enabled_ui(!is_first || shown.progress.has_a_way_back(), |ui| {
            button(ui, tr!("← Back"), "", LessonAction::Back, actions)
        });
        if let Some(way_on) = shown.session.way_on() {
            way_on_button(ui, way_on, ui.available_width(), actions);
        }
    });
}

/// Enter checks the answer, and once that is shown it goes on.
fn answer_box(ui: &mut Ui, page: &mut Page, shown: Shown, actions: &mut Vec<Action>) {
    let is_open = shown.session.has_secret();
    let for_the_button = CHECK_BUTTON_WIDTH * scale_of(ui) + extra_width(ui, &["Check"]);
    let width = (ui.available_width() - for_the_button).max(0.0);
    let field = TextEdit::singleline(&mut page.typed)
        // An on-screen keyboard may change the window's shape, and move the box to another panel.
        .id(egui::Id::new("answer"))
        .hint_text(tr!("Your answer"))
        .char_limit(40)
        .vertical_align(egui::Align::Center);
    let field = ui.add_sized([width, ui.spacing().interact_size.y], field);
    field.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, tr!("Your answer"))
    });
    let was_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let check = Button::new(tr!("Check")).min_size(vec2(ui.available_width(), 0.0));
    let was_clicked = ui.add_enabled(is_open, check).clicked();
    if is_open && (was_entered || was_clicked) {
        actions.push(LessonAction::CheckAnswer(page.typed.clone()).into());
    } else if was_entered {
        actions.push(LessonAction::Forward.into());
    }
    // In practice there is nothing to do but type. In a lesson the keys walk until the box is clicked.
    // An on-screen keyboard would cover the picture, so it comes only when it is asked for.
    let starts_here = !page.has_begun && shown.session.practice_seed().is_some();
    if (was_entered || starts_here) && device(ui) == Device::Keys {
        field.request_focus();
    }
    page.has_begun = true;
}
