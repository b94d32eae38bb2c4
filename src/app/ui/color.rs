//! Choosing a colour: from a row of swatches, or by its red, green and blue.

use super::sliders::Scale;
use super::widgets::name_popup;
use crate::colors::Color;
use egui::{Button, Color32, Popup, PopupCloseBehavior, Stroke, Ui, WidgetInfo, WidgetType, vec2};

const SWATCH: f32 = 19.0;

fn filled_button(color: Color) -> Button<'static> {
    Button::new("").fill(super::style::color(color.into()))
}

/// The usual colours. Tells whether one was clicked.
pub(super) fn swatches(ui: &mut Ui, chosen: &mut Color) -> bool {
    let mut was_clicked = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let side = super::widgets::device(ui).pick(SWATCH, ui.spacing().interact_size.y);
        ui.spacing_mut().interact_size = vec2(side, side);
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        for color in [Color::PLASTER].into_iter().chain(Color::PALETTE) {
            let rim = if *chosen == color {
                ui.visuals().text_color()
            } else {
                Color32::TRANSPARENT
            };
            let swatch = ui.add(
                filled_button(color)
                    .stroke(Stroke::new(2.0, rim))
                    .min_size(vec2(side, side)),
            );
            swatch.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, tr!("Colour {color}", color))
            });
            if swatch.clicked() {
                *chosen = color;
                was_clicked = true;
            }
        }
    });
    was_clicked
}

/// A name, and a button in this colour that opens a picker. Tells whether a colour was chosen.
pub(super) fn color_button(ui: &mut Ui, name: &str, color: &mut Color) -> bool {
    let label = ui.label(name);
    let button = ui
        .add(filled_button(*color).min_size(vec2(46.0, 24.0)))
        .labelled_by(label.id);
    button
        // Translators: for a screen reader: the button that picks the colour called {name}.
        .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, tr!("{name} picker", name)));
    let mut was_chosen = false;
    let picker = Popup::from_toggle_button_response(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    picker.show(|ui| {
        name_popup(ui, name);
        ui.set_max_width((0.9 * ui.ctx().content_rect().width()).min(230.0));
        was_chosen |= swatches(ui, color);
        for (name, byte) in [tr!("Red"), tr!("Green"), tr!("Blue")]
            .into_iter()
            .zip(&mut color.0)
        {
            if let Some(value) =
                Scale::linear(0.0..=255.0, 0, "").show_row(ui, name, f64::from(*byte))
            {
                *byte = value.round() as u8;
                was_chosen = true;
            }
        }
    });
    was_chosen
}
