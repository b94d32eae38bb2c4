//! Small widgets that several panels share.

use crate::app::{Action, Session};
use crate::figure::text_width;
use crate::keys::Choice;
use crate::lessons::numbers_in;
use crate::stage::Device;
use crate::translation::translated;
use egui::containers::menu::is_in_menu;
use egui::emath::{GuiRounding, Numeric};
use egui::{Align, Button, ComboBox, DragValue, Layout, Response, Ui, vec2};
use std::collections::BTreeSet;

/// In fewer points than this, what would stand side by side goes one under the other.
pub(super) const NARROWEST_ROW: f32 = 225.0;

/// What the user has in hand. It is kept with egui's style, which is made for it.
pub(super) fn device(ui: &Ui) -> Device {
    ui.data(|data| data.get_temp(egui::Id::NULL))
        .unwrap_or_default()
}

/// Widgets side by side in a side panel, or one under the other if that is very narrow.
pub(super) fn row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> egui::InnerResponse<R> {
    row_of(ui, &[], contents)
}

/// A [`row`] that these English words fill, so that a longer translation needs more room.
pub(super) fn row_of<R>(
    ui: &mut Ui,
    english: &[&str],
    contents: impl FnOnce(&mut Ui) -> R,
) -> egui::InnerResponse<R> {
    if ui.available_width() < NARROWEST_ROW + extra_width(ui, english) {
        ui.vertical(contents)
    } else {
        ui.horizontal(contents)
    }
}

/// Of a label or a button's name, on one line, in points.
pub(super) fn width_of(ui: &Ui, words: &str) -> f32 {
    let size = egui::TextStyle::Body.resolve(ui.style()).size;
    text_width(words, size.into()) as f32
}

/// How many more points these words take in the user's language than in English.
pub(super) fn extra_width(ui: &Ui, english: &[&str]) -> f32 {
    let extra = |words: &&str| width_of(ui, translated(words)) - width_of(ui, words);
    english.iter().map(extra).sum::<f32>().max(0.0)
}

pub(super) fn pause_button(ui: &mut Ui, is_paused: bool, actions: &mut Vec<Action>) {
    let name = if is_paused {
        tr!("Continue")
    } else {
        tr!("Pause")
    };
    button(ui, name, "K", Action::TogglePause, actions);
}

/// Only a menu has room for their keys.
pub(super) fn undo_and_redo(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    for (name, letter, is_possible, action) in [
        (tr!("Undo"), 'Z', session.can_undo(), Action::Undo),
        (tr!("Redo"), 'Y', session.can_redo(), Action::Redo),
    ] {
        let key = format!("{}{letter}", command(ui));
        let key = if is_in_menu(ui) { &key } else { "" };
        ui.add_enabled_ui(is_possible, |ui| button(ui, name, key, action, actions));
    }
}

/// A button that asks for `action`, with its `key` beside its name. In a menu, it closes the menu.
pub(super) fn button(
    ui: &mut Ui,
    name: &str,
    key: &str,
    action: impl Into<Action>,
    actions: &mut Vec<Action>,
) {
    let key = device(ui).pick(key, "");
    button_with_a_note(ui, name, key, action, actions);
}

/// As [`button`], with a note that is there for every device.
pub(super) fn button_with_a_note(
    ui: &mut Ui,
    name: &str,
    note: &str,
    action: impl Into<Action>,
    actions: &mut Vec<Action>,
) {
    let mut button = Button::new(name);
    if ui.layout().is_horizontal() {
        button = button.wrap_mode(egui::TextWrapMode::Extend);
    }
    if !note.is_empty() {
        button = button.shortcut_text(note);
    }
    let response = ui.add(button);
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, ui.is_enabled(), name));
    if response.clicked() {
        actions.push(action.into());
        if is_in_menu(ui) {
            ui.close();
        }
    }
}

/// The top of a side panel: its name, and a button that closes it.
pub(super) fn side_heading(ui: &mut Ui, heading: &str, close: Action, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            button(ui, tr!("Close"), "", close, actions);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(egui::RichText::new(heading).heading()).wrap())
            });
        });
    });
}

/// Makes widgets `scale` times their usual size.
pub(super) fn rescale(style: &mut egui::Style, scale: f32) {
    for font in style.text_styles.values_mut() {
        font.size *= scale;
    }
    // egui wants lengths that add up without rounding errors.
    let spacing = &mut style.spacing;
    for size in [
        &mut spacing.item_spacing,
        &mut spacing.button_padding,
        &mut spacing.interact_size,
    ] {
        *size = (*size * scale).round_ui();
    }
    for length in [
        &mut spacing.icon_width,
        &mut spacing.icon_width_inner,
        &mut spacing.icon_spacing,
        &mut spacing.slider_rail_height,
        &mut spacing.combo_width,
    ] {
        *length = (*length * scale).round_ui();
    }
}

/// How many times their usual size the widgets are here.
pub(super) fn scale_of(ui: &Ui) -> f32 {
    ui.spacing().icon_width / ui.ctx().global_style().spacing.icon_width
}

/// Widgets that wrap to the next row together. `width` is about what they need.
pub(super) fn group(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(
        width.min(ui.max_rect().width()),
        ui.spacing().interact_size.y,
    );
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), contents);
}

/// A number that can be dragged, or typed as an answer can: `0,5` or `100/64`. It counts while it
/// is being typed, so what shows is what is used, however the field is left.
pub(super) fn number_field<N: Numeric>(value: &mut N) -> DragValue<'_> {
    DragValue::new(value).custom_parser(|text| typed_number(text, N::INTEGRAL))
}

/// In a count, `1,250` is over a thousand.
pub(super) fn typed_number(text: &str, is_a_count: bool) -> Option<f64> {
    let numbers = numbers_in(text);
    if is_a_count {
        numbers.last()
    } else {
        numbers.first()
    }
    .copied()
}

/// A widget with its name to its left, for eyes and for screen readers.
pub(super) fn named(ui: &mut Ui, name: &str, widget: impl egui::Widget) -> Response {
    let label = ui.label(name);
    ui.add(widget).labelled_by(label.id)
}

/// Gives a screen reader the name of the menu, list or picker that `ui` is in.
pub(super) fn name_popup(ui: &Ui, name: &str) {
    // This is egui's id for a popup's background, which can take the keyboard.
    let background = ui.layer_id().id.with("move");
    ui.ctx().accesskit_node_builder(background, |node| {
        node.set_role(egui::accesskit::Role::Menu);
        // Translators: for a screen reader: the open menu or list called {name}.
        node.set_label(tr!("{name} choices", name));
    });
}

pub(super) fn radios<T: Choice>(ui: &mut Ui, value: &mut T) {
    for &choice in T::ALL {
        ui.radio_value(value, choice, choice.label());
    }
}

/// A checkbox for whether `item` is in `set`.
pub(super) fn tick<T: Choice + Ord>(ui: &mut Ui, set: &mut BTreeSet<T>, item: T) {
    let mut is_on = set.contains(&item);
    ui.checkbox(&mut is_on, item.label());
    if is_on {
        set.insert(item);
    } else {
        set.remove(&item);
    }
}

/// A [`list`] of all the values that there are.
pub(super) fn dropdown<T: Choice>(ui: &mut Ui, name: &str, value: &mut T) -> bool {
    let choices: Vec<_> = T::ALL.iter().map(|&each| (each, each.label())).collect();
    list(ui, name, value, &choices)
}

/// A [`dropdown`] in a [`group`] that is wide enough for its name and its longest choice.
pub(super) fn dropdown_group<T: Choice>(ui: &mut Ui, name: &str, value: &mut T) {
    /// The gap after the name, the list's padding and its arrow, in points.
    const AROUND_THE_WORDS: f32 = 56.0;
    let widths = T::ALL.iter().map(|choice| width_of(ui, choice.label()));
    let list = widths.fold(0.0, f32::max) + AROUND_THE_WORDS * scale_of(ui);
    let list = list.max(ui.spacing().combo_width + ui.spacing().item_spacing.x);
    group(ui, width_of(ui, name) + list, |ui| {
        dropdown(ui, name, value);
    });
}

/// Tells whether a value was chosen, even if it is the same one.
pub(super) fn list<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: &[(T, &str)],
) -> bool {
    let label = ui.label(name);
    let shown = choices.iter().find(|(choice, _)| choice == value);
    let mut was_chosen = false;
    // A long name is cut short, so that it does not widen the panel.
    let list = ComboBox::from_id_salt(name)
        .truncate()
        .selected_text(shown.map_or("", |&(_, words)| words))
        .show_ui(ui, |ui| {
            name_popup(ui, name);
            for &(choice, words) in choices {
                was_chosen |= ui.selectable_value(value, choice, words).clicked();
            }
        });
    list.response.labelled_by(label.id);
    was_chosen
}

/// A checkbox for whether something is there at all. It gives that thing, if it is.
pub(super) fn optional<'a, T>(
    ui: &mut Ui,
    name: &str,
    value: &'a mut Option<T>,
    new: T,
) -> Option<&'a mut T> {
    let mut is_there = value.is_some();
    if ui.checkbox(&mut is_there, name).changed() {
        *value = is_there.then_some(new);
    }
    value.as_mut()
}

/// The name of the Ctrl key, with a `+`.
pub(super) fn command(ui: &Ui) -> &'static str {
    if ui.ctx().os().is_mac() {
        "Cmd+"
    } else {
        "Ctrl+"
    }
}
