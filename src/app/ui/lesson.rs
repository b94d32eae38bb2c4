//! A lesson's step: its words, its question, its few controls, and the way on.

use super::style::color;
use crate::app::{Action, App};
use crate::formats::built_in::{self, Shelf};
use egui::{Align, Layout, RichText, ScrollArea, Ui};

const TEXT_SIZE: f32 = 17.0;

impl App {
    pub(super) fn lesson(&mut self, ui: &mut Ui, window_height: f32) {
        let Some((number, step)) = self
            .session
            .step()
            .map(|(number, step)| (number, step.clone()))
        else {
            return;
        };
        let (palette, count) = (
            self.settings.theme.palette(),
            self.session.lesson().map_or(0, |lesson| lesson.steps.len()),
        );
        let question = step
            .question
            .as_ref()
            .map(|question| RichText::new(question).color(color(palette.accent)));
        // The answer's room is kept for it, so that nothing jumps when it appears.
        let ink = if self.session.is_answer_shown() {
            color(palette.height)
        } else {
            egui::Color32::TRANSPARENT
        };
        let most = 0.3 * window_height;
        ScrollArea::vertical()
            .max_height(most)
            .min_scrolled_height(most)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.set_min_height(most.min(4.0 * TEXT_SIZE + 8.0));
                ui.spacing_mut().item_spacing.y = 4.0;
                for text in [Some(RichText::new(&step.text)), question]
                    .into_iter()
                    .flatten()
                {
                    ui.label(text.size(TEXT_SIZE));
                }
                if let Some(answer) = &step.answer {
                    let galley = ui.painter().layout(
                        format!("Answer: {answer}"),
                        egui::FontId::proportional(TEXT_SIZE),
                        ink,
                        ui.available_width(),
                    );
                    if self.session.is_answer_shown() {
                        ui.label(galley);
                    } else {
                        ui.add_space(galley.size().y + 4.0);
                    }
                }
            });
        ui.add_space(3.0);
        ui.horizontal_wrapped(|ui| {
            ui.add_enabled_ui(number > 0, |ui| self.button(ui, "← Back", "", Action::Back));
            let mut later = built_in::ALL
                .iter()
                .filter(|scene| scene.shelf == Shelf::Lessons)
                .skip_while(|scene| scene.title() != self.session.scene().title);
            let (name, action) = match later.nth(1) {
                _ if self.session.has_secret() => ("Show the answer", Action::Forward),
                _ if number + 1 < count => ("Next →", Action::Forward),
                Some(next) => ("Next lesson →", Action::OpenBuiltIn(next.name)),
                None => ("Finish", Action::OpenBuiltIn("random")),
            };
            if ui
                .add(
                    egui::Button::new(name)
                        .selected(true)
                        .min_size(egui::vec2(146.0, 0.0)),
                )
                .clicked()
            {
                self.act(action);
            }
            ui.allocate_ui_with_layout(
                egui::vec2(100.0, 26.0),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.weak(format!("Step {} of {count}", number + 1));
                    ui.add_space(12.0);
                },
            );
            step.controls
                .iter()
                .for_each(|&control| self.control(ui, control));
        });
    }
}
