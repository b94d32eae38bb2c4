//! The panel that makes a worksheet.

use super::widgets::{named, row, side_heading};
use crate::app::{Action, Session};
use crate::render::export::Worksheet;
use egui::{Button, DragValue, Ui};

/// What has been filled in.
#[derive(Debug)]
pub(super) struct Form {
    copies: u32,
    has_key: bool,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            copies: 1,
            has_key: false,
        }
    }
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
        side_heading(ui, "Worksheet", Action::ToggleWorksheet, actions);
        if session.is_lesson() && session.practice_seed().is_none() {
            ui.label(format!("The questions of “{}”.", session.name()));
        } else {
            ui.label("Four practice questions. Each copy has other numbers.");
        }
        let copies = DragValue::new(&mut self.copies).range(1..=Worksheet::MOST_COPIES);
        row(ui, |ui| named(ui, "Copies", copies));
        ui.checkbox(&mut self.has_key, "Add the answers at the end");
        ui.add_space(6.0);
        if ui
            .add(Button::new("Save the worksheet…").selected(true))
            .clicked()
        {
            actions.push(Action::SaveWorksheet {
                copies: self.copies,
                has_key: self.has_key,
            });
        }
        ui.weak("Open the file in a browser to print it.");
    }
}
