//! Sliders, each with its name and a number that can be typed.

use super::widgets::{NARROWEST_ROW, number_field, scale_of, typed_number, width_of};
use egui::{Align, Layout, Response, Slider, SliderClamping, Ui};
use std::ops::RangeInclusive;

/// The room for the name before a slider in a bar, and in a side panel's row, in points.
const SHORT_NAME: f32 = 36.0;
const NAME_IN_A_ROW: f32 = 66.0;

/// A slider with its number beside it, which can be typed.
pub(super) struct Scale {
    range: RangeInclusive<f64>,
    /// The largest number that can be typed, which may lie beyond the slider's end.
    most_typed: f64,
    decimals: usize,
    suffix: String,
    is_logarithmic: bool,
}

impl Scale {
    pub fn linear(range: RangeInclusive<f64>, decimals: usize, suffix: &str) -> Self {
        Self {
            most_typed: *range.end(),
            range,
            decimals,
            suffix: suffix.into(),
            is_logarithmic: false,
        }
    }

    pub fn logarithmic(range: RangeInclusive<f64>, decimals: usize, suffix: &str) -> Self {
        Self {
            is_logarithmic: true,
            ..Self::linear(range, decimals, suffix)
        }
    }

    pub fn typed_up_to(self, most_typed: f64) -> Self {
        Self { most_typed, ..self }
    }

    /// Returns the new value if it was changed. One that nobody touches is left alone, even if it
    /// is out of range or between two steps.
    pub fn show(self, ui: &mut Ui, name: &str, value: f64) -> Option<f64> {
        let label = ui.label(name);
        // A long name takes its room from the slider.
        let usual = ui.spacing().slider_width;
        let extra = label.rect.width() - SHORT_NAME * scale_of(ui);
        ui.spacing_mut().slider_width -= extra.min(usual / 2.0).max(0.0).round();
        let changed = self.show_beside(ui, &label, value);
        ui.spacing_mut().slider_width = usual;
        changed
    }

    /// As [`Scale::show`], in a row of its own in a side panel.
    pub fn show_row(self, ui: &mut Ui, name: &str, value: f64) -> Option<f64> {
        let extra = (width_of(ui, name) - NAME_IN_A_ROW).max(0.0);
        if ui.style().wrap_mode != Some(egui::TextWrapMode::Extend)
            && ui.available_width() < NARROWEST_ROW + extra
        {
            let label = ui.label(name);
            let row = ui.horizontal(|ui| {
                ui.spacing_mut().slider_width = 56.0;
                self.show_beside(ui, &label, value)
            });
            return row.inner;
        }
        let row = ui.horizontal(|ui| {
            let label = ui.add_sized([NAME_IN_A_ROW, 24.0], |ui: &mut Ui| {
                // So that the sliders line up.
                ui.set_min_width(NAME_IN_A_ROW);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(name))
                    .inner
            });
            ui.spacing_mut().slider_width = 84.0;
            self.show_beside(ui, &label, value)
        });
        row.inner
    }

    fn show_beside(self, ui: &mut Ui, label: &Response, mut value: f64) -> Option<f64> {
        let least = *self.range.start();
        let is_a_count = self.decimals == 0 && self.suffix.is_empty();
        let slider = Slider::new(&mut value, self.range)
            .show_value(false)
            .clamping(SliderClamping::Edits)
            .logarithmic(self.is_logarithmic)
            .smart_aim(false)
            .max_decimals(self.decimals);
        let slid = ui.add(slider).labelled_by(label.id).changed();
        let number = number_field(&mut value)
            .custom_parser(|text| typed_number(text, is_a_count))
            .range(least..=self.most_typed)
            .clamp_existing_to_range(false)
            .speed(0.1_f64.powi(self.decimals as i32))
            .max_decimals(self.decimals)
            .suffix(self.suffix);
        let typed = ui.add(number).labelled_by(label.id).changed();
        ((slid || typed) && value.is_finite()).then(|| value.clamp(least, self.most_typed))
    }
}

/// A row with a slider for a number that has a `usual` value. Any number up to `most` can be typed.
pub(super) fn number_row(
    ui: &mut Ui,
    name: &str,
    value: &mut Option<f64>,
    usual: f64,
    range: RangeInclusive<f64>,
    most: f64,
) {
    // In a scene of tiny walls, two decimals would round every length to zero.
    let decimals = if range.end() - range.start() > 0.5 {
        2
    } else {
        9
    };
    let scale = Scale::linear(range, decimals, "").typed_up_to(most);
    if let Some(changed) = scale.show_row(ui, name, value.unwrap_or(usual)) {
        *value = Some(changed);
    }
}

/// A row with a slider from 0 to 1.
pub(super) fn strength_row(ui: &mut Ui, name: &str, value: &mut f64) {
    if let Some(changed) = Scale::linear(0.0..=1.0, 2, "").show_row(ui, name, *value) {
        *value = changed;
    }
}
