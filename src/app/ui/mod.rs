//! The controls round the panes, in egui. They never cover the panes, except while a menu is open.
//!
//! Each panel is a function that gets the few values that it shows, and adds to a list of
//! [`Action`]s. None of them changes anything itself.

mod bottom;
mod check;
mod color;
mod controls;
mod editor;
mod export;
mod focus;
mod gallery;
mod game;
mod help;
mod hints;
mod import;
mod lesson;
mod menu_parts;
mod menus;
mod page_address;
mod prompt;
mod properties;
mod prose;
mod room;
mod sliders;
mod status;
mod step_editor;
mod step_preview;
mod style;
mod surface;
mod widgets;
mod worksheet;
mod workshop;

pub(super) use room::Room;
pub(super) use workshop::{WorkshopPanels, way_back};

use super::check::Checking;
use super::editor::Editor;
use super::embedding::LinkOptions;
use super::files::Files;
use super::inspector::Inspector;
use super::lesson::Progress;
use super::message::Message;
use super::playback::Playback;
use super::{Action, Session, Settings, Side};
use crate::stage::{Device, Stage};
use egui::{Frame, Margin, Panel, ScrollArea, Ui};

/// The shares of the window's height that the editor and the other side panels take under the panes.
const EDITOR_SHARE: f32 = 0.3;
const SIDE_SHARE: f32 = 0.5;

impl Side {
    /// In points.
    fn width(self) -> f32 {
        match self {
            Self::Export | Self::Worksheet => 284.0,
            Self::Import | Self::Gallery => 320.0,
            Self::Help => 340.0,
            Self::Steps => 360.0,
            Self::Check => 440.0,
        }
    }
}

/// All that the panels show between them.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub session: &'a Session,
    pub checking: &'a Checking,
    pub settings: &'a Settings,
    pub options: &'a LinkOptions,
    pub has_full_screen: bool,
    pub stage: Option<&'a Stage>,
    pub editor: Option<&'a Editor>,
    pub side: Option<Side>,
    pub files: &'a Files,
    pub inspector: &'a Inspector,
    pub is_walking: bool,
    pub is_crouching: bool,
    pub playback: &'a Playback,
    pub progress: &'a Progress,
    pub message: Option<&'a Message>,
    /// What the web page was saved with.
    pub own_scene: Option<&'a crate::document::Document>,
}

/// What the panels remember between frames.
#[derive(Default)]
pub(super) struct Panels {
    export: export::ExportPanel,
    worksheet: worksheet::WorksheetPanel,
    page: lesson::Page,
    /// While a lesson is being given: the most height that its cards may take.
    lesson_cards_height: Option<f32>,
    check: check::CheckPanel,
    /// While its dialog is open.
    page_address: Option<page_address::PageAddressDialog>,
    /// In a small window: whether the user wants the six controls, once they have said so.
    wants_controls: Option<bool>,
    /// What egui's style was last made from.
    styled: Option<(Settings, Device)>,
    /// What the two bottom panels held in the last frame.
    heights: [f32; 2],
}

impl Panels {
    pub fn show_controls(&mut self, are_shown: bool) {
        self.wants_controls = Some(are_shown);
    }

    pub fn toggle_page_address(&mut self, settings: &Settings) {
        self.page_address = match self.page_address {
            Some(_) => None,
            None => Some(page_address::PageAddressDialog::new(
                settings.page_address.as_ref(),
            )),
        };
    }

    pub fn has_dialog(&self) -> bool {
        self.page_address.is_some()
    }

    pub fn clear_answer(&mut self) {
        self.page = lesson::Page::default();
    }

    pub fn lesson_cards_height(&self) -> Option<f32> {
        self.lesson_cards_height
    }

    /// Keeps egui's style up to date. False on the very first pass, which has no font yet.
    pub fn prepare(&mut self, ctx: &egui::Context, settings: &Settings, device: Device) -> bool {
        let before = self.styled.replace((settings.clone(), device));
        if before != self.styled {
            style::apply(ctx, settings, device);
            ctx.request_discard("the style changed");
            ctx.request_repaint();
        }
        before.is_some()
    }

    /// Returns what was asked for, and the room that is left for the panes.
    pub fn show(&mut self, ui: &mut Ui, shown: Shown) -> (Vec<Action>, egui::Rect) {
        let mut actions = Vec::new();
        let window = ui.available_size();
        focus::drop_focus_on_a_press_elsewhere(ui);
        let room = Room::of(ui.ctx());
        // Whoever is writing a lesson has its words in the step editor, and needs all the controls.
        // A phone has room for one panel at a time.
        let has_a_panel = shown.side.is_some() || shown.editor.is_some();
        let hides_the_lesson = shown.side == Some(Side::Steps) || (room.is_phone() && has_a_panel);
        let gives_a_lesson =
            shown.session.is_lesson() && !hides_the_lesson && !shown.options.is_a_figure();
        let has_cards = shown.stage.is_some_and(|stage| !stage.cards.is_empty());
        let is_crowded = has_a_panel || (room.is_phone() && has_cards);
        let by_itself = room.holds_the_controls() && !is_crowded;
        let shows_controls = !room.is_small() || self.wants_controls.unwrap_or(by_itself);
        if !shown.is_walking && !shown.options.is_embed {
            let can_hide_them = room.is_small() && !gives_a_lesson && !bottom::is_playing(shown);
            let switch = can_hide_them.then_some(shows_controls);
            Panel::top("menus")
                .frame(frame(ui, 8, if room.is_small() { 2 } else { 4 }))
                .resizable(false)
                .show(ui, |ui| menus::show(ui, shown, switch, &mut actions));
        }
        if !gives_a_lesson {
            self.bottom_panels(ui, shown, shows_controls, &mut actions);
        }
        self.side_panels(ui, shown, &mut actions);
        self.lesson_cards_height =
            gives_a_lesson.then(|| self.page.show(ui, shown, window, &mut actions));
        if let Some(prompt) = &shown.files.prompt {
            prompt::show(ui.ctx(), prompt, &shown.session.name(), &mut actions);
        } else if let Some(form) = &mut self.page_address {
            form.show(ui.ctx(), shown.settings, &mut actions);
        }
        focus::ring_round_the_focus(ui);
        (actions, ui.available_rect_before_wrap())
    }

    fn side_panels(&mut self, ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
        let room = Room::of(ui.ctx());
        let session = shown.session;
        let import = shown.files.import(session);
        let side = shown
            .side
            .filter(|&side| side != Side::Import || import.is_some());
        let has_room_for_both = !room.is_small();
        if let Some(editor) = shown.editor
            && (side.is_none() || has_room_for_both)
        {
            let panel = room.placed(
                Panel::left("editor"),
                Panel::bottom("editor"),
                268.0,
                EDITOR_SHARE,
            );
            side_panel(ui, panel, |ui| editor::show(ui, editor, session, actions));
        }
        let Some(side) = side else { return };
        let id = egui::Id::new(side);
        let panel = room.placed(
            Panel::right(id),
            Panel::bottom(id),
            side.width(),
            SIDE_SHARE,
        );
        side_panel(ui, panel, |ui| match side {
            Side::Help => help::show(ui, actions),
            Side::Check => self.check.show(ui, shown.checking, session, actions),
            Side::Gallery => gallery::show(ui, session, actions),
            Side::Steps => step_editor::show(ui, shown, actions),
            Side::Worksheet => self.worksheet.show(ui, session, actions),
            Side::Export => self.export.show(ui, actions),
            Side::Import => {
                if let Some(import) = import {
                    import::show(ui, import, &session.scene().images, actions);
                }
            }
        });
    }
}

fn frame(ui: &Ui, margin_x: i8, margin_y: i8) -> Frame {
    Frame::new()
        .fill(ui.visuals().panel_fill)
        .inner_margin(Margin::symmetric(margin_x, margin_y))
}

fn side_panel(ui: &mut Ui, panel: Panel, contents: impl FnOnce(&mut Ui)) {
    panel
        .frame(frame(ui, Room::of(ui.ctx()).margin(), 10))
        .resizable(false)
        .show(ui, |ui| {
            focus::scrolling(ui, ScrollArea::vertical().auto_shrink(false), contents);
        });
}
