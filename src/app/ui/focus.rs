//! The widget that has the keyboard: marking it, keeping it in sight, and letting go of it.

use egui::{Response, Ui};

/// Contents that scroll, and follow the keyboard.
pub(super) fn scrolling(ui: &mut Ui, area: egui::ScrollArea, contents: impl FnOnce(&mut Ui)) {
    area.show(ui, |ui| {
        contents(ui);
        let Some(widget) = focused(ui) else { return };
        let is_elsewhere =
            widget.interact_rect.is_positive() && !ui.clip_rect().intersects(widget.interact_rect);
        let is_here = widget.layer_id == ui.layer_id() && ui.min_rect().contains_rect(widget.rect);
        let is_key_down = ui.input(|input| !input.keys_down.is_empty());
        if is_here && !is_elsewhere && is_key_down {
            ui.scroll_to_rect(widget.rect, None);
        }
    });
}

/// The widget that has the keyboard.
fn focused(ui: &Ui) -> Option<Response> {
    ui.ctx()
        .read_response(ui.memory(|memory| memory.focused())?)
}

pub(super) fn ring_round_the_focus(ui: &Ui) {
    if let Some(widget) = focused(ui) {
        let ring = ui.visuals().widgets.active.bg_stroke;
        let painter = ui.ctx().layer_painter(widget.layer_id);
        painter.rect_stroke(widget.interact_rect, 5.0, ring, egui::StrokeKind::Outside);
    }
}

/// egui does this after a click, but not after a drag.
pub(super) fn drop_focus_on_a_press_elsewhere(ui: &Ui) {
    let press = ui.input(|input| {
        input
            .pointer
            .interact_pos()
            .filter(|_| input.pointer.any_pressed())
    });
    if let (Some(widget), Some(press)) = (focused(ui), press)
        && !widget.rect.contains(press)
    {
        widget.surrender_focus();
    }
}
