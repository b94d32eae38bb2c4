//! The two bars under the panes: the controls, and below them the status line.

use super::{Panels, Room, Shown, Side, controls, focus, frame, game, menu_parts, status, widgets};
use crate::app::Action;
use crate::lessons::Control;
use egui::{Panel, ScrollArea, Ui};

/// In a small window, controls that would take more of its height than this scroll.
const CONTROLS_SHARE: f32 = 0.38;

impl Panels {
    pub(super) fn bottom_panels(
        &mut self,
        ui: &mut Ui,
        shown: Shown,
        shows_controls: bool,
        actions: &mut Vec<Action>,
    ) {
        let session = shown.session;
        let offers_import = session.import().is_some() && shown.side != Some(Side::Import);
        let mut line = status::StatusLine::of(shown, widgets::device(ui));
        let room = Room::of(ui.ctx());
        // On a phone a hint gives way to whatever else has been opened.
        let is_crowded = shown.side.is_some() || (shows_controls && !room.holds_the_controls());
        if room.is_phone() && is_crowded && matches!(line, status::StatusLine::Hint(_)) {
            line = status::StatusLine::Hint("");
        }
        let is_embed = shown.options.is_embed;
        let status_height = if is_embed && !matches!(line, status::StatusLine::Error(_)) {
            0.0
        } else {
            status_panel(ui, |ui| {
                status::show(ui, line, shown, offers_import, actions)
            })
        };
        let chosen = shown.options.controls.as_deref();
        let chosen = chosen.or(is_embed.then_some(&Control::USUAL));
        let controls_height = if is_playing(shown) {
            controls_panel(ui, |ui| {
                game::show(
                    ui,
                    session.scene(),
                    session.state(),
                    shown.playback.is_paused,
                    actions,
                )
            })
        } else if (shown.is_walking && !session.is_lesson()) || chosen == Some(&[]) {
            0.0
        } else if let Some(chosen) = chosen
            && (shows_controls || is_embed)
        {
            controls_panel(ui, |ui| controls::only(ui, chosen, shown, actions))
        } else if shows_controls {
            controls_panel(ui, |ui| controls::first_screen(ui, shown, actions))
        } else if controls::has_a_task(session) {
            controls_panel(ui, |ui| {
                ui.horizontal_wrapped(|ui| controls::for_the_task(ui, shown, actions));
            })
        } else {
            0.0
        };
        // A panel is given the room that it needed the frame before.
        let heights = [status_height, controls_height];
        if heights != self.heights {
            self.heights = heights;
            ui.ctx().request_discard("a panel changed its height");
            ui.ctx().request_repaint();
        }
    }
}

/// Whether a game's score and buttons take the place of the six controls.
pub(super) fn is_playing(shown: Shown) -> bool {
    shown.session.scene().pieces.is_game() && shown.editor.is_none()
}

/// Returns the height that it took.
fn status_panel(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> f32 {
    let room = Room::of(ui.ctx());
    let status = Panel::bottom("status")
        .frame(frame(ui, room.margin(), 4))
        .resizable(false)
        .show_separator_line(false)
        .show(ui, |ui| {
            widgets::rescale(ui.style_mut(), room.bar_scale());
            ui.scope(contents).response.rect.height()
        });
    status.inner
}

/// Returns the height that it took.
fn controls_panel(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> f32 {
    let room = Room::of(ui.ctx());
    let margin_y = if room.is_small() { 4 } else { 8 };
    let controls = Panel::bottom("controls")
        .frame(frame(ui, room.margin(), margin_y))
        .resizable(false)
        .show(ui, |ui| {
            widgets::rescale(ui.style_mut(), room.bar_scale());
            if room.is_small() {
                let most =
                    (CONTROLS_SHARE * room.size.y).max(menu_parts::least_scrolled_height(ui));
                let area = ScrollArea::vertical()
                    .auto_shrink([false, true])
                    .min_scrolled_height(most)
                    .max_height(most);
                focus::scrolling(ui, area, contents);
            } else {
                contents(ui);
            }
            ui.min_rect().height()
        });
    controls.inner
}
