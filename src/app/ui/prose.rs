//! Sentences to be read: a step's words, a task, a verdict.
//!
//! In a page these are real HTML, so they can be in any script, selected, translated and read aloud.
//! egui then only keeps their place, and tells of them as paragraphs in its accessibility tree. The
//! page lays them over the canvas, and answers with the height that each has taken.

use crate::figure::missing_letters;
use crate::lessons::Step;
use crate::translation::spoken_code;
use egui::accesskit::{self, ActionData, Live, Role};
use egui::{Color32, FontId, Galley, Sense, TextStyle, Ui, WidgetInfo, WidgetType, vec2};
use std::sync::Arc;

/// In the usual size and colour.
pub(super) fn plain(ui: &mut Ui, words: impl Into<String>) {
    prose(ui, words, ui.visuals().text_color());
}

pub(super) fn heading(ui: &mut Ui, words: String) {
    let (font, color) = (
        TextStyle::Heading.resolve(ui.style()),
        ui.visuals().text_color(),
    );
    let galley = ui
        .painter()
        .layout(words.clone(), font, color, ui.available_width());
    laid_out(ui, &words, galley);
}

pub(super) fn prose(ui: &mut Ui, words: impl Into<String>, color: Color32) {
    let words = words.into();
    let font = TextStyle::Body.resolve(ui.style());
    let galley = ui
        .painter()
        .layout(words.clone(), font, color, ui.available_width());
    laid_out(ui, &words, galley);
}

/// `galley` has the same `words`, perhaps with spaces that do not break.
pub(super) fn laid_out(ui: &mut Ui, words: &str, galley: Arc<Galley>) {
    let Some(format) = galley
        .job
        .sections
        .first()
        .map(|section| section.format.clone())
    else {
        return;
    };
    // HTML would lie over a menu or a question too.
    let has_a_question = ui.memory(|memory| memory.top_modal_layer().is_some());
    if !cfg!(target_arch = "wasm32") || has_a_question || egui::Popup::is_any_open(ui.ctx()) {
        let label = ui.label(galley);
        label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
        ui.ctx()
            .accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        return;
    }

    // The id of the place that it is about to get, so that it is read in its turn.
    let id = ui.next_auto_id();
    let height = height_in_the_page(ui, id).unwrap_or(galley.size().y);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let shown = rect.intersect(ui.clip_rect());
    ui.ctx().accesskit_node_builder(id, |node| {
        let FontId { size, .. } = format.font_id;
        let [red, green, blue, alpha] = format.color.to_srgba_unmultiplied();
        let [x0, y0, x1, y1] = [rect.min.x, shown.min.y, rect.max.x, shown.max.y].map(f64::from);
        node.set_role(Role::Paragraph);
        node.set_value(galley.text());
        node.set_live(Live::Polite);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        node.set_scroll_y((shown.min.y - rect.min.y).into());
        node.set_font_size(size);
        node.set_foreground_color(accesskit::Color {
            red,
            green,
            blue,
            alpha,
        });
        // Words in another script are a teacher's own, and their language is not known.
        if missing_letters(words).is_empty() {
            node.set_language(spoken_code());
        }
    });
}

/// As the page has last told it.
fn height_in_the_page(ui: &Ui, id: egui::Id) -> Option<f32> {
    let told = ui.input(|input| {
        let requests = input.accesskit_action_requests(id, accesskit::Action::SetValue);
        requests.last()?.data.clone()
    });
    if let Some(ActionData::NumericValue(height)) = told {
        ui.data_mut(|data| data.insert_temp(id, height as f32));
    }
    ui.data(|data| data.get_temp(id))
}

/// Says so, if Sightline's own font cannot draw some of a step's words.
pub(super) fn report_missing_letters(ui: &mut Ui, step: &Step) {
    let words: String = step.words().map(String::as_str).collect();
    let count = missing_letters(&words).chars().count();
    if count > 0 {
        let warning = tr_n!(
            "{count} letter cannot be drawn here, and shows as a question mark. The web page and a worksheet show it properly.",
            "{count} letters cannot be drawn here, and show as question marks. The web page and a worksheet show them properly.",
            count,
            count
        );
        ui.colored_label(ui.visuals().warn_fg_color, warning);
    }
}
