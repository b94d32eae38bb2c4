//! Small widgets that several panels share.

use crate::app::{Action, App};
use crate::scene::{Choice, Color};
use egui::{
    Align, Button, ComboBox, DragValue, Layout, Response, Slider, SliderClamping, Ui, vec2,
};
use std::ops::RangeInclusive;

/// Widgets that wrap to the next row together. `width` is about what they need.
pub(super) fn group(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let width = width.min(ui.max_rect().width());
    ui.allocate_ui_with_layout(
        vec2(width, ui.spacing().interact_size.y),
        Layout::left_to_right(Align::Center),
        contents,
    );
}

/// A slider with its number beside it, which can be typed.
pub(super) struct Scale {
    range: RangeInclusive<f64>,
    decimals: usize,
    suffix: &'static str,
    is_logarithmic: bool,
}

impl Scale {
    pub fn linear(range: RangeInclusive<f64>, decimals: usize, suffix: &'static str) -> Self {
        Self {
            range,
            decimals,
            suffix,
            is_logarithmic: false,
        }
    }

    pub fn logarithmic(range: RangeInclusive<f64>, decimals: usize, suffix: &'static str) -> Self {
        Self {
            range,
            decimals,
            suffix,
            is_logarithmic: true,
        }
    }

    /// Returns the new value if it was changed. One that nobody touches is left alone, even if it
    /// is out of range or between two steps.
    pub fn show(self, ui: &mut Ui, name: &str, value: f64) -> Option<f64> {
        let label = ui.label(name);
        self.show_beside(ui, &label, value)
    }

    fn show_beside(self, ui: &mut Ui, label: &Response, mut value: f64) -> Option<f64> {
        let (low, high, decimals) = (*self.range.start(), *self.range.end(), self.decimals);
        let slider = Slider::new(&mut value, self.range.clone())
            .show_value(false)
            .clamping(SliderClamping::Edits)
            .logarithmic(self.is_logarithmic)
            .smart_aim(false)
            .max_decimals(decimals);
        let slid = ui.add(slider).labelled_by(label.id).changed();
        let number = DragValue::new(&mut value)
            .range(self.range)
            .clamp_existing_to_range(false)
            .update_while_editing(false)
            .speed(0.1_f64.powi(decimals as i32))
            .max_decimals(decimals)
            .suffix(self.suffix);
        let typed = ui.add(number).labelled_by(label.id).changed();
        ((slid || typed) && value.is_finite()).then(|| value.clamp(low, high))
    }
}

/// A widget with its name to its left, for eyes and for screen readers.
pub(super) fn named(ui: &mut Ui, name: &str, widget: impl egui::Widget) -> Response {
    let label = ui.label(name);
    ui.add(widget).labelled_by(label.id)
}

/// A row of a side panel: a name, and a slider for a number that has a `usual` value.
pub(super) fn number_row(
    ui: &mut Ui,
    name: &str,
    value: &mut Option<f64>,
    usual: f64,
    range: RangeInclusive<f64>,
) {
    ui.horizontal(|ui| {
        let label = ui.add_sized([66.0, 24.0], |ui: &mut Ui| {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(name))
                .inner
        });
        ui.spacing_mut().slider_width = 84.0;
        let decimals = if range.end() - range.start() > 0.5 {
            2
        } else {
            9
        };
        *value = Scale::linear(range, decimals, "")
            .show_beside(ui, &label, value.unwrap_or(usual))
            .or(*value);
    });
}

/// As [`number_row`], for a number that is always there.
pub(super) fn strength_row(ui: &mut Ui, name: &str, value: &mut f64) {
    let mut edited = None;
    number_row(ui, name, &mut edited, *value, 0.0..=1.0);
    *value = edited.unwrap_or(*value);
}

/// Contents that scroll, and follow the keyboard.
pub(super) fn scrolling(ui: &mut Ui, area: egui::ScrollArea, contents: impl FnOnce(&mut Ui)) {
    area.show(ui, |ui| {
        contents(ui);
        let is_here = |widget: &Response| {
            let is_elsewhere = widget.interact_rect.is_positive()
                && !ui.clip_rect().intersects(widget.interact_rect);
            widget.layer_id == ui.layer_id()
                && ui.min_rect().contains_rect(widget.rect)
                && !is_elsewhere
        };
        if let Some(widget) = focused(ui)
            .filter(is_here)
            .filter(|_| ui.input(|input| !input.keys_down.is_empty()))
        {
            ui.scroll_to_rect(widget.rect, None);
        }
    });
}

/// The widget that has the keyboard.
pub(super) fn focused(ui: &Ui) -> Option<Response> {
    ui.ctx()
        .read_response(ui.memory(|memory| memory.focused())?)
}

/// As `Ui::menu_button`, with an arrow that the font has.
pub(super) fn submenu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let button = Button::new(name).right_text(egui::RichText::new("▶").size(9.0));
    egui::containers::menu::SubMenuButton::from_button(button).ui(ui, contents);
}

pub(super) fn radios<T: Choice>(ui: &mut Ui, value: &mut T) {
    for &choice in T::ALL {
        ui.radio_value(value, choice, choice.label());
    }
}

pub(super) fn dropdown<T: Choice>(ui: &mut Ui, name: &str, value: &mut T) {
    let label = ui.label(name);
    let shown = value.label();
    let list = |ui: &mut Ui| {
        for &choice in T::ALL {
            ui.selectable_value(value, choice, choice.label());
        }
    };
    ComboBox::from_id_salt(name)
        .selected_text(shown)
        .show_ui(ui, list)
        .response
        .labelled_by(label.id);
}

pub(super) fn color_button(ui: &mut Ui, name: &str, color: &mut Color) {
    // The picker works in other numbers, and would round a colour that nobody touched.
    let mut bytes = color.0;
    if named(ui, name, |ui: &mut Ui| {
        ui.color_edit_button_srgb(&mut bytes)
    })
    .changed()
    {
        color.0 = bytes;
    }
}

/// The name of the Ctrl key, with a `+`.
pub(super) fn command(ui: &Ui) -> &'static str {
    if ui.ctx().os().is_mac() {
        "Cmd+"
    } else {
        "Ctrl+"
    }
}

impl App {
    /// A button that does `action`, with its `key` beside its name. In a menu, it closes the menu.
    pub(super) fn button(&mut self, ui: &mut Ui, name: &str, key: &str, action: Action) {
        let button = if key.is_empty() {
            Button::new(name)
        } else {
            Button::new(name).shortcut_text(key)
        };
        let response = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Button, ui.is_enabled(), name)
        });
        if response.clicked() {
            self.act(action);
            if egui::containers::menu::is_in_menu(ui) {
                ui.close();
            }
        }
    }
}
