//! The controls round the panes, in egui. They never cover the panes, except while a menu is open.
//!
//! Each panel is a function that gets the few values that it shows, and adds to a list of
//! [`Action`]s. None of them changes anything itself.

mod check;
mod color;
mod controls;
mod editor;
mod explain;
mod export;
mod gallery;
mod game;
mod help;
mod import;
mod lesson;
mod lessons_menu;
mod menus;
mod properties;
mod question;
mod scenes_menu;
mod status;
mod step_editor;
mod style;
mod surface;
mod view_menu;
mod widgets;
mod worksheet;

use super::editor::Editor;
use super::files::Question;
use super::lesson::Progress;
use super::message::Message;
use super::playback::Playback;
use super::{Action, Job, Session, Settings};
use crate::formats::Import;
use crate::render::Stage;
use egui::{Frame, Margin, Panel, ScrollArea, Ui};

/// Below this width, in points, side panels go under the panes.
const NARROW: f32 = 640.0;

/// A panel that opens beside the panes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Help,
    Export,
    Import,
    Gallery,
    Steps,
    Worksheet,
    Check,
}

/// All that the panels show between them.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub session: &'a Session,
    pub checking: &'a super::checking::Checking,
    pub settings: Settings,
    pub stage: Option<&'a Stage>,
    pub editor: Option<&'a Editor>,
    pub is_walking: bool,
    pub playback: &'a Playback,
    pub progress: &'a Progress,
    pub message: Option<&'a Message>,
    pub job: Option<&'a Job>,
    pub question: Option<&'a Question>,
    /// A file that waits for the user to say which part of it is the map.
    pub undecided: Option<&'a Import>,
}

/// What the panels remember between frames.
#[derive(Debug, Default)]
pub(super) struct Panels {
    side: Option<Side>,
    export: export::Form,
    worksheet: worksheet::Form,
    page: lesson::Page,
    /// While a lesson is being given: the most height that its cards may take.
    lesson_cards_height: Option<f32>,
    check: check::Form,
    /// The settings that egui's style was last made from.
    styled: Option<Settings>,
    had_focus: bool,
    had_popup: bool,
    /// What the two bottom panels held in the last frame.
    heights: [f32; 2],
}

impl Panels {
    pub fn toggle(&mut self, side: Side) {
        self.side = if self.side == Some(side) {
            None
        } else {
            Some(side)
        };
    }

    pub fn open(&mut self, side: Side) {
        self.side = Some(side);
    }

    pub fn is_open(&self, side: Side) -> bool {
        self.side == Some(side)
    }

    pub fn has_side(&self) -> bool {
        self.side.is_some()
    }

    pub fn clear_answer(&mut self) {
        self.page = lesson::Page::default();
    }

    pub fn lesson_cards_height(&self) -> Option<f32> {
        self.lesson_cards_height
    }

    /// Tells whether one was open.
    pub fn close_side(&mut self) -> bool {
        self.side.take().is_some()
    }

    /// Whether a widget had the keyboard at the end of the last frame.
    pub fn had_focus(&self) -> bool {
        self.had_focus
    }

    /// Whether a menu, a list or a colour picker was open at the end of the last frame.
    pub fn had_popup(&self) -> bool {
        self.had_popup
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

    /// Returns what was asked for, and the room that is left for the panes.
    pub fn show(&mut self, ui: &mut Ui, shown: Shown) -> (Vec<Action>, egui::Rect) {
        let mut actions = Vec::new();
        let window = ui.available_size();
        widgets::drop_focus_on_a_press_elsewhere(ui);
        if !shown.is_walking {
            Panel::top("menus")
                .frame(frame(ui, 8, 4))
                .resizable(false)
                .show(ui, |ui| menus::show(ui, shown, &mut actions));
        }
        // Whoever is writing a lesson has its words in the step editor, and needs all the controls.
        let gives_a_lesson = shown.session.is_lesson() && self.side != Some(Side::Steps);
        if !gives_a_lesson {
            self.bottom_panels(ui, shown, &mut actions);
        }
        self.side_panels(ui, shown, window, &mut actions);
        self.lesson_cards_height =
            gives_a_lesson.then(|| self.page.show(ui, shown, window, &mut actions));
        if let Some(question) = shown.question {
            question::show(ui.ctx(), question, &shown.session.name(), &mut actions);
        }
        widgets::ring_round_the_focus(ui);
        self.had_focus = ui.memory(|memory| memory.focused().is_some());
        self.had_popup = egui::Popup::is_any_open(ui.ctx());
        (actions, ui.available_rect_before_wrap())
    }

    fn bottom_panels(&mut self, ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
        let session = shown.session;
        let offers_import = session.import().is_some() && !self.is_open(Side::Import);
        let line = status::Line::of(shown);
        let status = Panel::bottom("status")
            .frame(frame(ui, 14, 4))
            .resizable(false)
            .show_separator_line(false)
            .show(ui, |ui| {
                ui.scope(|ui| status::show(ui, line, offers_import, shown.is_walking, actions))
                    .response
                    .rect
                    .height()
            });
        let has_controls =
            !shown.is_walking || session.is_lesson() || session.scene().pieces.is_game();
        let controls_height = if has_controls {
            controls_panel(ui, shown, actions)
        } else {
            0.0
        };
        // A panel is given the room that it needed the frame before.
        let heights = [status.inner, controls_height];
        if heights != self.heights {
            self.heights = heights;
            ui.ctx().request_discard("a panel changed its height");
            ui.ctx().request_repaint();
        }
    }

    fn side_panels(
        &mut self,
        ui: &mut Ui,
        shown: Shown,
        window: egui::Vec2,
        actions: &mut Vec<Action>,
    ) {
        let placed = |id: &'static str, beside: Panel| {
            if window.x < NARROW {
                Panel::bottom(id).exact_size(0.32 * window.y)
            } else {
                beside
            }
        };
        if let Some(editor) = shown.editor {
            let panel = placed("editor", Panel::left("editor").exact_size(268.0));
            side_panel(ui, panel, |ui| {
                editor::show(ui, editor, shown.session, actions)
            });
        }
        match self.side {
            Some(Side::Help) => {
                let panel = placed("help", Panel::right("help").exact_size(340.0));
                side_panel(ui, panel, |ui| help::show(ui, actions));
            }
            Some(Side::Check) => {
                let panel = placed("check", Panel::right("check").exact_size(440.0));
                side_panel(ui, panel, |ui| {
                    self.check.show(ui, shown.checking, shown.session, actions)
                });
            }
            Some(Side::Gallery) => {
                let panel = placed("gallery", Panel::right("gallery").exact_size(320.0));
                side_panel(ui, panel, |ui| gallery::show(ui, shown.session, actions));
            }

            Some(Side::Steps) => {
                let panel = placed("steps", Panel::right("steps").exact_size(360.0));
                side_panel(ui, panel, |ui| {
                    step_editor::show(ui, shown.session, actions)
                });
            }
            Some(Side::Worksheet) => {
                let panel = placed("worksheet", Panel::right("worksheet").exact_size(284.0));
                side_panel(ui, panel, |ui| {
                    self.worksheet.show(ui, shown.session, actions)
                });
            }
            Some(Side::Export) => {
                let panel = placed("export", Panel::right("export").exact_size(284.0));
                side_panel(ui, panel, |ui| self.export.show(ui, actions));
            }
            Some(Side::Import) => {
                if let Some(import) = shown.undecided.or(shown.session.import()) {
                    let notes = &shown.session.document().notes;
                    let panel = placed("import", Panel::right("import").exact_size(320.0));
                    side_panel(ui, panel, |ui| import::show(ui, import, notes, actions));
                }
            }
            None => {}
        }
    }
}

/// The lesson's text, the game's score or the six controls. Returns the height that they took.
fn controls_panel(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) -> f32 {
    let session = shown.session;
    let controls = Panel::bottom("controls")
        .frame(frame(ui, 14, 8))
        .resizable(false)
        .show(ui, |ui| {
            let values = controls::Values::of(shown);
            if session.scene().pieces.is_game() && shown.editor.is_none() {
                game::show(
                    ui,
                    session.scene(),
                    session.state(),
                    shown.playback.is_paused,
                    actions,
                );
            } else {
                controls::first_screen(ui, values, actions);
            }
            ui.min_rect().height()
        });
    controls.inner
}

fn frame(ui: &Ui, margin_x: i8, margin_y: i8) -> Frame {
    Frame::new()
        .fill(ui.visuals().panel_fill)
        .inner_margin(Margin::symmetric(margin_x, margin_y))
}

fn side_panel(ui: &mut Ui, panel: Panel, contents: impl FnOnce(&mut Ui)) {
    panel
        .frame(frame(ui, 14, 10))
        .resizable(false)
        .show(ui, |ui| {
            widgets::scrolling(ui, ScrollArea::vertical().auto_shrink(false), contents);
        });
}
