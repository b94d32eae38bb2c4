//! The panel that exports a picture, a film or the table of rays.

use super::widgets::{Scale, dropdown, named, radios};
use crate::app::{Action, App, Effect};
use crate::render::Look;
use crate::render::export::{Export, Film, Plot};
use crate::scene::{Panes, choices, limits};
use egui::{DragValue, Ui};

choices! {
    Format {
        Png = "png", "PNG picture";
        Svg = "svg", "SVG, for slides and worksheets";
        Gif = "gif", "GIF film";
        Csv = "csv", "CSV table of the rays";
    }
}

#[derive(Debug)]
pub(super) struct Options {
    format: Format,
    /// Of pictures, and of films.
    sizes: [[u32; 2]; 2],
    panes: Panes,
    plot: Plot,
    seconds: f64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::Png,
            sizes: [[1920, 1080], [800, 400]],
            panes: Panes::Both,
            plot: Plot::Walk,
            seconds: 6.0,
        }
    }
}

impl App {
    pub(super) fn export(&mut self, ui: &mut Ui) {
        self.side_heading(ui, "Export", Action::ToggleExport);
        let options = &mut self.panels.export;
        radios(ui, &mut options.format);
        ui.separator();
        let [width, height] = &mut options.sizes[usize::from(options.format == Format::Gif)];
        if options.format != Format::Csv {
            ui.horizontal(|ui| {
                named(
                    ui,
                    "Width",
                    DragValue::new(width).range(1..=limits::PICTURE_SIDE),
                );
                named(
                    ui,
                    "Height",
                    DragValue::new(height).range(1..=limits::PICTURE_SIDE),
                );
            });
            ui.horizontal(|ui| dropdown(ui, "Panes", &mut options.panes));
        }
        if options.format == Format::Gif {
            ui.horizontal(|ui| radios(ui, &mut options.plot));
            ui.spacing_mut().slider_width = 100.0;
            let seconds = ui.horizontal(|ui| {
                Scale::logarithmic(1.0..=120.0, 0, "").show(ui, "Seconds", options.seconds)
            });
            options.seconds = seconds.inner.unwrap_or(options.seconds);
        }
        let look = Look {
            theme: self.settings.theme,
            bare: Some(options.panes).filter(|&panes| panes != Panes::Both),
            ..Look::of_size(*width, *height)
        };
        let (format, plot, seconds) = (options.format, options.plot, options.seconds);
        ui.add_space(6.0);
        if ui
            .add(egui::Button::new("Export…").selected(true))
            .clicked()
        {
            let moment = crate::render::export::Moment {
                look,
                ..self.moment()
            };
            let export = match format {
                Format::Png => Export::Png(moment),
                Format::Svg => Export::Svg(moment),
                Format::Gif => Export::Gif(Box::new(Film::new(moment, plot, seconds))),
                Format::Csv => Export::Csv(moment, self.ray_count() as usize),
            };
            let destination = self.ask_name(export.extension());
            self.effects.push(Effect::Write(export, destination));
        }
    }
}
