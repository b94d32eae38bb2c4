//! The panel that makes a worksheet.

use super::widgets::{named, number_field, row, side_heading};
use crate::app::{Action, ExportAction, Session, Side};
use crate::lessons::worksheet::Printing;
use egui::{Button, Ui};

/// What has been filled in.
#[derive(Debug, Default)]
pub(super) struct WorksheetPanel {
    printing: Printing,
    /// Until one is typed, it is that of the practice that is open.
    seed: Option<u64>,
}

impl WorksheetPanel {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
        side_heading(
            ui,
            tr!("Worksheet"),
            Action::Toggle(Side::Worksheet),
            actions,
        );
        let mut seed = self.seed.or(session.practice_seed()).unwrap_or(0);
        if session.has_its_own_questions() {
            ui.label(tr!("The questions of “{title}”.", title = session.name()));
        } else {
            ui.label(tr!("Four practice questions. Each copy has other numbers."));
            let field = row(ui, |ui| named(ui, tr!("Seed"), number_field(&mut seed)));
            if field.inner.changed() {
                self.seed = Some(seed);
            }
            ui.weak(tr!(
                "The same seed gives the same sheets, and is printed on them."
            ));
        }
        let printing = &mut self.printing;
        let copies = number_field(&mut printing.copies).range(1..=Printing::MOST_COPIES);
        row(ui, |ui| named(ui, tr!("Copies"), copies));
        ui.checkbox(&mut printing.has_key, tr!("Add the answers at the end"));
        ui.checkbox(
            &mut printing.is_two_sided,
            tr!("For printing on both sides"),
        );
        ui.add_space(6.0);
        if ui
            .add(Button::new(tr!("Save the worksheet…")).selected(true))
            .clicked()
        {
            let printing = self.printing;
            actions.push(ExportAction::SaveWorksheet { printing, seed }.into());
        }
        ui.weak(tr!("Open the file in a browser to print it."));
    }
}
