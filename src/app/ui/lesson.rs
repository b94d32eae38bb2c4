//! A lesson's step: its words, its question, its few controls, and the way on.

use super::controls::{Values, control};
use super::widgets::button;
use crate::app::{Action, Session};
use crate::formats::built_in::{self, BuiltIn, Shelf};
use crate::scene::Step;
use egui::{Align, Layout, RichText, ScrollArea, Ui};

const TEXT_SIZE: f32 = 17.0;

/// The step that is showing, and where in its lesson it is.
#[derive(Clone, Copy)]
pub(super) struct Page<'a> {
    step: &'a Step,
    /// Counted from 0.
    number: usize,
    count: usize,
    lesson_title: &'a str,
    has_secret: bool,
}

impl<'a> Page<'a> {
    /// `None` outside a lesson.
    pub fn of(session: &'a Session) -> Option<Self> {
        let (number, step) = session.step()?;
        Some(Self {
            step,
            number,
            count: session.document().steps.len(),
            lesson_title: &session.scene().title,
            has_secret: session.has_secret(),
        })
    }

    /// The name and the action of the button that leads on.
    fn way_on(self) -> (&'static str, Action) {
        if self.has_secret {
            ("Show the answer", Action::Forward)
        } else if self.number + 1 < self.count {
            ("Next →", Action::Forward)
        } else if let Some(next) = lesson_after(self.lesson_title) {
            ("Next lesson →", Action::OpenBuiltIn(next.name))
        } else {
            ("Finish", Action::OpenBuiltIn("random"))
        }
    }
}

fn lesson_after(title: &str) -> Option<&'static BuiltIn> {
    let lessons = built_in::ALL
        .iter()
        .filter(|scene| scene.shelf == Shelf::Lessons);
    lessons.skip_while(|lesson| lesson.title() != title).nth(1)
}

pub(super) fn show(
    ui: &mut Ui,
    page: Page,
    values: Values,
    answer_color: egui::Color32,
    window_height: f32,
    actions: &mut Vec<Action>,
) {
    let most = 0.3 * window_height;
    ScrollArea::vertical()
        .max_height(most)
        .min_scrolled_height(most)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            ui.set_min_height(most.min(4.0 * TEXT_SIZE + 8.0));
            words(ui, page, answer_color);
        });
    ui.add_space(3.0);
    ui.horizontal_wrapped(|ui| {
        ui.add_enabled_ui(page.number > 0, |ui| {
            button(ui, "← Back", "", Action::Back, actions)
        });
        let (name, action) = page.way_on();
        if ui
            .add(
                egui::Button::new(name)
                    .selected(true)
                    .min_size(egui::vec2(146.0, 0.0)),
            )
            .clicked()
        {
            actions.push(action);
        }
        ui.allocate_ui_with_layout(
            egui::vec2(100.0, 26.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.weak(format!("Step {} of {}", page.number + 1, page.count));
                ui.add_space(12.0);
            },
        );
        for &each in &page.step.controls {
            control(ui, each, values, actions);
        }
    });
}

fn words(ui: &mut Ui, page: Page, answer_color: egui::Color32) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.label(RichText::new(&page.step.text).size(TEXT_SIZE));
    if let Some(question) = &page.step.question {
        ui.label(
            RichText::new(question)
                .size(TEXT_SIZE)
                .color(ui.visuals().warn_fg_color),
        );
    }
    if let Some(answer) = &page.step.answer {
        let font = egui::FontId::proportional(TEXT_SIZE);
        let answer = ui.painter().layout(
            format!("Answer: {answer}"),
            font,
            answer_color,
            ui.available_width(),
        );
        if page.has_secret {
            // The answer's room is kept for it, so that nothing jumps when it appears.
            ui.add_space(answer.size().y + 4.0);
        } else {
            ui.label(answer);
        }
    }
}
