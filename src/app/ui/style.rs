//! Makes egui look like the panes: the same font and the same palette.

use crate::app::Settings;
use crate::figure::{FONT, Ink};
use crate::stage::{Device, Theme};
use crate::translation::with_decimal_sign;
use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle,
    Visuals, vec2,
};

/// The height of a control in points: for the mouse, and at the usual text size for a finger.
const CONTROL_HEIGHT: f32 = 26.0;
pub(super) const FINGER_HEIGHT: f32 = 40.0;

pub(super) fn color(Ink([red, green, blue, alpha]): Ink) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub(super) fn apply(ctx: &egui::Context, settings: &Settings, device: Device) {
    let zoom = f32::from(settings.text_size) / 100.0;
    // A finger does not grow with the text.
    let for_a_finger = (FINGER_HEIGHT / zoom).ceil().max(CONTROL_HEIGHT);
    let control_height = device.pick(CONTROL_HEIGHT, for_a_finger);
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, device));
    let mut fonts = FontDefinitions::empty();
    fonts
        .font_data
        .insert("Inter".into(), FontData::from_static(FONT).into());
    fonts.families = [FontFamily::Proportional, FontFamily::Monospace]
        .map(|family| (family, vec!["Inter".into()]))
        .into();
    ctx.set_fonts(fonts);
    ctx.set_zoom_factor(zoom);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A press that does not move is a click, however long it is held.
        options.input_options.max_click_duration = f64::INFINITY;
        let for_the_mouse = egui::InputOptions::default().max_click_dist;
        options.input_options.max_click_dist =
            device.pick(for_the_mouse, crate::app::input::TAP_SLOP / zoom);
    });
    ctx.set_theme(if settings.theme == Theme::Dark {
        egui::Theme::Dark
    } else {
        egui::Theme::Light
    });
    ctx.global_style_mut(|style| {
        let sizes = [
            (TextStyle::Small, 12.5),
            (TextStyle::Body, 14.5),
            (TextStyle::Button, 14.5),
            (TextStyle::Monospace, 14.5),
            (TextStyle::Heading, 18.0),
        ];
        style.text_styles = sizes
            .map(|(text, size)| (text, FontId::proportional(size)))
            .into();
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.button_padding = vec2(10.0, 4.0);
        style.spacing.interact_size = vec2(46.0, control_height);
        style.spacing.icon_width = 18.0;
        style.spacing.icon_width_inner = 10.0;
        style.spacing.icon_spacing = 6.0;
        style.spacing.slider_width = 120.0;
        style.spacing.slider_rail_height = 6.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.interaction.selectable_labels = false;
        style.number_formatter = egui::style::NumberFormatter::new(|number, decimals| {
            with_decimal_sign(&egui::emath::format_with_decimals_in_range(
                number, decimals,
            ))
        });
        style.visuals = visuals(settings.theme);
        if device == Device::Touch {
            // A round handle of this height would fill much of a short slider.
            style.visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.5 };
        }
    });
}

fn visuals(theme: Theme) -> Visuals {
    let palette = theme.palette();
    let mut visuals = if theme == Theme::Dark {
        Visuals::dark()
    } else {
        Visuals::light()
    };
    let raised = |share: f64| color(palette.chrome.mixed(palette.faint, share));
    visuals.panel_fill = color(palette.chrome);
    visuals.window_fill = color(palette.card);
    visuals.extreme_bg_color = color(palette.floor);
    visuals.window_stroke = Stroke::new(1.0, raised(0.35));
    visuals.weak_text_color = Some(color(palette.faint));
    visuals.error_fg_color = color(palette.danger);
    visuals.warn_fg_color = color(palette.accent);
    visuals.selection.bg_fill = color(Ink::hex(0xffc94d));
    visuals.selection.stroke = Stroke::new(1.5, color(Ink::hex(0x141b26)));
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would draw frames while nothing happens.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, share) in [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, 0.2),
        (&mut widgets.hovered, 0.32),
        (&mut widgets.open, 0.32),
        (&mut widgets.active, 0.42),
    ] {
        widget.bg_fill = raised(share + 0.06);
        widget.weak_bg_fill = raised(share);
        widget.fg_stroke = Stroke::new(1.8, color(palette.text));
        widget.corner_radius = CornerRadius::same(5);
        widget.expansion = 0.0;
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, raised(0.22));
    // This is also the ring round the widget that has the keyboard.
    widgets.active.bg_stroke = Stroke::new(2.0, color(palette.accent));
    visuals
}
