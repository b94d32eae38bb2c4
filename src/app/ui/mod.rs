//! The controls round the panes, in egui. They never cover the panes, except while a menu is open.

mod controls;
mod editor;
mod explain;
mod export;
mod game;
mod help;
mod lesson;
mod menus;
mod properties;
mod question;
mod status;
mod style;
mod widgets;

use super::{App, Settings};
use egui::{Margin, Panel, ScrollArea, Ui};

/// Below this width, in points, side panels go under the panes.
const NARROW: f32 = 640.0;

/// A panel that opens beside the panes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Help,
    Export,
}

/// What the panels remember between frames.
#[derive(Debug, Default)]
pub(super) struct Panels {
    side: Option<Side>,
    export: export::Options,
    /// The settings that egui's style was last made from.
    styled: Option<Settings>,
    /// Whether a widget had the keyboard at the end of the last frame.
    pub had_focus: bool,
    /// What the two bottom panels held in the last frame.
    heights: [f32; 2],
}

impl Panels {
    pub fn toggle(&mut self, side: Side) {
        self.side = Some(side).filter(|_| self.side != Some(side));
    }

    /// Tells whether one was open.
    pub fn close_side(&mut self) -> bool {
        self.side.take().is_some()
    }

    /// Keeps egui's style up to date. False on the very first pass, which has no font yet.
    pub fn prepare(&mut self, ctx: &egui::Context, settings: Settings) -> bool {
        let before = self.styled.replace(settings);
        if before != Some(settings) {
            style::apply(ctx, settings);
            ctx.request_discard("the style changed");
            ctx.request_repaint();
        }
        before.is_some()
    }
}

impl App {
    /// Returns the room that is left for the panes.
    pub(super) fn show_panels(&mut self, ui: &mut Ui) -> egui::Rect {
        let frame = |x, y| {
            egui::Frame::new()
                .fill(ui.visuals().panel_fill)
                .inner_margin(Margin::symmetric(x, y))
        };
        let (top, status, bottom, side) = (frame(8, 4), frame(14, 4), frame(14, 8), frame(14, 10));
        let (is_narrow, height) = (ui.available_width() < NARROW, ui.available_height());

        Panel::top("menus")
            .frame(top)
            .resizable(false)
            .show(ui, |ui| self.menus(ui));
        let mut heights = [0.0; 2];
        Panel::bottom("status")
            .frame(status)
            .resizable(false)
            .show_separator_line(false)
            .show(ui, |ui| {
                heights[0] = ui.scope(|ui| self.status(ui)).response.rect.height()
            });
        Panel::bottom("controls")
            .frame(bottom)
            .resizable(false)
            .show(ui, |ui| {
                if self.session.lesson().is_some() {
                    self.lesson(ui, height);
                } else if self.session.scene().is_game() && self.editor.is_none() {
                    self.game(ui);
                } else {
                    self.first_screen(ui);
                }
                heights[1] = ui.min_rect().height();
            });
        // A panel is given the room that it needed the frame before.
        if std::mem::replace(&mut self.panels.heights, heights) != heights {
            ui.ctx().request_discard("a panel changed its height");
            ui.ctx().request_repaint();
        }

        let mut beside = |id: &'static str,
                          panel: fn(&'static str) -> Panel,
                          width: f32,
                          contents: &mut dyn FnMut(&mut Ui)| {
            let panel = if is_narrow {
                Panel::bottom(id).exact_size(0.32 * height)
            } else {
                panel(id).exact_size(width)
            };
            panel.frame(side).resizable(false).show(ui, |ui| {
                widgets::scrolling(ui, ScrollArea::vertical().auto_shrink(false), contents)
            });
        };
        if self.editor.is_some() {
            beside("editor", Panel::left, 268.0, &mut |ui| {
                self.editor_panel(ui)
            });
        }
        match self.panels.side {
            Some(Side::Help) => beside("help", Panel::right, 340.0, &mut |ui| self.help(ui)),
            Some(Side::Export) => beside("export", Panel::right, 284.0, &mut |ui| self.export(ui)),
            None => {}
        }
        self.question(ui.ctx());
        if let Some(widget) = widgets::focused(ui) {
            let ring = ui.visuals().widgets.active.bg_stroke;
            ui.ctx().layer_painter(widget.layer_id).rect_stroke(
                widget.interact_rect,
                5.0,
                ring,
                egui::StrokeKind::Outside,
            );
        }
        self.panels.had_focus = ui.memory(|memory| memory.focused().is_some());
        ui.available_rect_before_wrap()
    }
}
