//! The bottom line: a job's progress, a message, or a hint on what to do.

use super::widgets::{button, device, extra_width, scale_of};
use super::{Shown, hints};
use crate::app::{Action, EditorAction, FileAction, InspectorAction, Job, Side, Tool, WalkAction};
use crate::scene::Panes;
use crate::stage::Device;
use crate::translation::translated;
use egui::{Button, Label, ProgressBar, RichText, Ui};

/// In a line of fewer points than this, the words go under its buttons.
const ROOM_FOR_BOTH: f32 = 340.0;

/// What the line shows. The first of these that there is wins.
pub(super) enum StatusLine<'a> {
    Job(&'a Job),
    Error(&'a str),
    News(&'a str),
    Remark(&'static str),
    Hint(&'a str),
}

impl<'a> StatusLine<'a> {
    /// In a lesson the step's words do the explaining, so the line has its `heading` instead.
    pub fn of_lesson(shown: Shown<'a>, heading: &'a str, device: Device) -> Self {
        match Self::of(shown, device) {
            line @ (Self::Job(_) | Self::Error(_) | Self::News(_)) => line,
            line if shown.playback.is_paused || shown.editor.is_some() => line,
            _ => Self::Hint(heading),
        }
    }

    pub fn of(shown: Shown<'a>, device: Device) -> Self {
        if let Some(job) = &shown.files.job {
            return Self::Job(job);
        }
        match (shown.message, shown.editor) {
            (Some(message), _) if message.is_error => Self::Error(&message.text),
            (Some(message), _) => Self::News(&message.text),
            _ if shown.playback.is_paused => Self::Remark(hints::paused(device)),
            (None, Some(editor)) => Self::Hint(hints::for_tool(editor.tool, device)),
            (None, None) if shown.is_walking => {
                Self::Hint(hints::for_walking(shown.session, device))
            }
            (None, None) => match remark(shown) {
                Some(remark) => Self::Remark(remark),
                None => Self::Hint(hints::for_scene(shown.session, device)),
            },
        }
    }
}

/// With `offers_import`, a button before the line opens the import panel.
pub(super) fn show(
    ui: &mut Ui,
    line: StatusLine,
    shown: Shown,
    offers_import: bool,
    actions: &mut Vec<Action>,
) {
    let scale = scale_of(ui);
    let line_height = (20.0 * scale).round();
    let button_height = device(ui).pick(line_height, ui.spacing().interact_size.y);
    let is_narrow = ui.available_width() < ROOM_FOR_BOTH * scale;
    ui.spacing_mut().interact_size.y = line_height;
    ui.spacing_mut().button_padding.y = 1.0;
    let is_busy = matches!(line, StatusLine::Job(_) | StatusLine::Error(_));
    let offers_import = offers_import && !is_busy && !shown.is_walking;
    let has_buttons =
        shown.is_walking || offers_import || is_busy || stand_in(shown, device(ui)).is_some();
    if has_buttons {
        ui.spacing_mut().interact_size.y = button_height;
    } else if matches!(line, StatusLine::Hint("")) {
        return;
    }

    let mut buttons = |ui: &mut Ui| {
        if shown.is_walking {
            button(ui, tr!("Back"), "Esc", WalkAction::Toggle, actions);
        }
        if let Some(stand_in) = stand_in(shown, device(ui)) {
            stand_in.show(ui, shown, actions);
        }
        if offers_import {
            button(
                ui,
                tr!("How it was read"),
                "",
                Action::Toggle(Side::Import),
                actions,
            );
        }
        match line {
            StatusLine::Job(job) => progress(ui, job, actions),
            StatusLine::Error(_) => button(ui, tr!("OK"), "", Action::DismissMessage, actions),
            _ => {}
        }
    };
    if is_narrow && has_buttons {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
        ui.spacing_mut().button_padding.x = 5.0;
        ui.horizontal_wrapped(buttons);
        words(ui, &line);
    } else {
        ui.horizontal(|ui| {
            buttons(ui);
            words(ui, &line);
        });
    }
}

fn words(ui: &mut Ui, line: &StatusLine) {
    let text = match *line {
        StatusLine::Job(_) | StatusLine::Hint("") => return,
        StatusLine::Error(text) => RichText::new(text).color(ui.visuals().error_fg_color),
        StatusLine::News(text) => RichText::new(text),
        StatusLine::Remark(text) => RichText::new(text).color(ui.visuals().warn_fg_color),
        StatusLine::Hint(text) => RichText::new(text).weak(),
    };
    ui.add(Label::new(text.size(13.5 * scale_of(ui))).wrap());
}

/// Buttons that stand in for the keys that a touch screen has not.
#[derive(Clone, Copy)]
enum StandIn {
    Continue,
    Editing,
    Crouch,
    Rays,
}

fn stand_in(shown: Shown, device: Device) -> Option<StandIn> {
    let session = shown.session;
    let aids = session.aids();
    if device == Device::Keys {
        None
    } else if shown.editor.is_some() {
        Some(StandIn::Editing)
    } else if shown.playback.is_paused && !session.scene().pieces.is_game() {
        Some(StandIn::Continue)
    } else if shown.is_walking {
        Some(StandIn::Crouch)
    } else if aids.pin.is_some() && aids.sweep.is_none() && !session.is_lesson() {
        Some(StandIn::Rays)
    } else {
        None
    }
}

impl StandIn {
    fn show(self, ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
        match self {
            Self::Continue => button(ui, tr!("Continue"), "", Action::TogglePause, actions),
            Self::Editing => editing_buttons(ui, shown, actions),
            Self::Crouch => {
                if ui
                    .add(Button::new(tr!("Crouch")).selected(shown.is_crouching))
                    .clicked()
                {
                    actions.push(WalkAction::ToggleCrouch.into());
                }
            }
            Self::Rays => {
                button(ui, tr!("← Ray"), "", InspectorAction::StepPin(-1), actions);
                button(ui, tr!("Ray →"), "", InspectorAction::StepPin(1), actions);
                button(ui, tr!("Unpin"), "", InspectorAction::Pin(None), actions);
            }
        }
    }
}

/// They depend only on the tool, so that the map stays where it is during the work.
fn editing_buttons(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let Some(editor) = shown.editor else { return };
    ui.add_enabled_ui(shown.session.can_undo(), |ui| {
        button(ui, tr!("Undo"), "", Action::Undo, actions)
    });
    let (name, action, is_enabled) = match editor.tool {
        Tool::Wall => (
            tr!("End here"),
            EditorAction::EndChain,
            editor.is_drawing(shown.session),
        ),
        Tool::Box | Tool::Circle => return,
        Tool::Select | Tool::Place(_) => (
            tr!("Delete"),
            EditorAction::Delete,
            editor.selection.is_some(),
        ),
    };
    ui.add_enabled_ui(is_enabled, |ui| {
        button(ui, name, "", Action::Editor(action), actions)
    });
}

fn progress(ui: &mut Ui, job: &Job, actions: &mut Vec<Action>) {
    let label = ui.label(translated(job.label));
    let for_cancel = 90.0 + extra_width(ui, &["Cancel"]);
    let bar = match job.done {
        Some(done) => ui.add(
            ProgressBar::new(done)
                .desired_width((ui.available_width() - for_cancel).clamp(20.0, 220.0))
                .desired_height(12.0),
        ),
        None => ui.spinner(),
    };
    bar.labelled_by(label.id);
    if ui.button(tr!("Cancel")).clicked() {
        actions.push(FileAction::CancelJobs.into());
    }
}

/// What an unusual view is doing, unless the view is not shown or that would give an answer away.
fn remark(shown: Shown) -> Option<&'static str> {
    if shown.session.has_secret() || shown.session.scene().view.panes == Panes::Map {
        return None;
    }
    shown.stage?.cast().lens.remark()
}
