//! The table of a whole class: a row for each file, and a column for each stage.

use super::result::sign;
use crate::app::ui::widgets::{button, side_heading};
use crate::app::workshop::Class;
use crate::app::{Action, WorkshopAction};
use crate::formats::printable;
use crate::stage::Palette;
use crate::translation::translated;
use crate::workshop::Function;
use egui::{Grid, ScrollArea, Ui};

pub(super) fn show(ui: &mut Ui, class: &Class, palette: Palette, actions: &mut Vec<Action>) {
    let count = class.files.len();
    let close = WorkshopAction::CloseTheClass.into();
    // Translators: a school class, with one file for each pupil.
    let heading = tr_n!("A class of {count}", "A class of {count}", count, count);
    side_heading(ui, &heading, close, actions);
    if let Some(lack) = &class.lack {
        ui.colored_label(ui.visuals().error_fg_color, translated(lack));
    }
    ui.horizontal_wrapped(|ui| {
        if !class.has_begun {
            button(
                ui,
                tr!("Test these files"),
                "",
                WorkshopAction::TestTheClass,
                actions,
            );
            ui.weak(tr!(
                "Each runs apart, and cannot reach your files or the network."
            ));
        } else if class.results.len() < count {
            let number = class.results.len() + 1;
            ui.label(tr!("Testing file {number} of {count}…", number, count));
        } else {
            button(
                ui,
                tr!("Save as CSV"),
                "",
                WorkshopAction::SaveTheClass,
                actions,
            );
        }
    });
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().interact_size = egui::vec2(18.0, 16.0);
        Grid::new("class").striped(true).show(ui, |ui| {
            ui.weak(tr!("File"));
            for function in Function::ALL {
                ui.weak(function.stage().to_string())
                    .on_hover_text(function.task().name);
            }
            ui.weak(tr!("First failure"));
            ui.end_row();
            for (number, file) in class.files.iter().enumerate() {
                ui.label(printable(&file.name));
                if let Some(results) = class.results.get(number) {
                    for test in &results.tests {
                        let (sign, ink) = sign(&test.result, palette);
                        ui.colored_label(ink, if sign.is_empty() { "·" } else { sign });
                    }
                    ui.label(results.first_failure());
                }
                ui.end_row();
            }
        });
    });
}
