//! The panel that exports a picture, a film or the table of rays.

use super::sliders::Scale;
use super::widgets::{dropdown, named, number_field, radios, row, row_of, side_heading};
use crate::app::{Action, ExportAction, ExportChoice, ExportFormat, Side};
use crate::keys::limits;
use crate::render::export::Plot;
use crate::scene::Panes;
use egui::Ui;

/// What has been filled in. It is remembered from one export to the next.
#[derive(Debug)]
pub(super) struct ExportPanel {
    format: ExportFormat,
    picture_size: [u32; 2],
    film_size: [u32; 2],
    panes: Panes,
    plot: Plot,
    seconds: f64,
}

impl Default for ExportPanel {
    fn default() -> Self {
        Self {
            format: ExportFormat::Png,
            picture_size: [1920, 1080],
            film_size: [800, 400],
            panes: Panes::Both,
            plot: Plot::Walk,
            seconds: 6.0,
        }
    }
}

impl ExportPanel {
    pub fn show(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        side_heading(ui, tr!("Export"), Action::Toggle(Side::Export), actions);
        radios(ui, &mut self.format);
        ui.separator();
        let is_film = self.format == ExportFormat::Gif;
        let [width, height] = if is_film {
            &mut self.film_size
        } else {
            &mut self.picture_size
        };
        if self.format != ExportFormat::Csv {
            row_of(ui, &["Width", "Height"], |ui| {
                named(
                    ui,
                    tr!("Width"),
                    number_field(width).range(1..=limits::PICTURE_SIDE),
                );
                named(
                    ui,
                    tr!("Height"),
                    number_field(height).range(1..=limits::PICTURE_SIDE),
                );
            });
            row(ui, |ui| dropdown(ui, tr!("Panes"), &mut self.panes));
        }
        if is_film {
            ui.horizontal_wrapped(|ui| radios(ui, &mut self.plot));
            let scale = Scale::logarithmic(1.0..=120.0, 0, "")
                .typed_up_to(crate::render::export::Film::LONGEST_SECONDS);
            if let Some(seconds) = scale.show_row(ui, tr!("Seconds"), self.seconds) {
                self.seconds = seconds;
            }
        }
        ui.add_space(6.0);
        if ui
            .add(egui::Button::new(tr!("Export…")).selected(true))
            .clicked()
        {
            actions.push(
                ExportAction::Export(ExportChoice {
                    format: self.format,
                    size: [*width, *height],
                    panes: self.panes,
                    plot: self.plot,
                    seconds: self.seconds,
                })
                .into(),
            );
        }
    }
}
