//! The bottom line: a job's progress, a message, or a hint on what to do.

use super::Shown;
use super::widgets::button;
use crate::app::{Action, Job, Session, Tool};
use crate::scene::{Panes, ThingKind};
use egui::{Label, ProgressBar, RichText, Ui};

/// What the line shows. The first of these that there is wins.
pub(super) enum Line<'a> {
    Job(&'a Job),
    Error(&'a str),
    News(&'a str),
    Remark(&'static str),
    Hint(&'a str),
}

impl<'a> Line<'a> {
    /// In a lesson the step's words do the explaining, so the line has its `heading` instead.
    pub fn of_lesson(shown: Shown<'a>, heading: &'a str) -> Self {
        match Self::of(shown) {
            line @ (Self::Job(_) | Self::Error(_) | Self::News(_)) => line,
            line if shown.playback.is_paused || shown.editor.is_some() => line,
            _ => Self::Hint(heading),
        }
    }

    pub fn of(shown: Shown<'a>) -> Self {
        if let Some(job) = shown.job {
            return Self::Job(job);
        }
        match (shown.message, shown.editor) {
            (Some(message), _) if message.is_error => Self::Error(&message.text),
            (Some(message), _) => Self::News(&message.text),
            _ if shown.playback.is_paused => Self::Remark("Paused. Press K to continue."),
            (None, Some(editor)) => Self::Hint(tool_hint(editor.tool)),
            (None, None) if shown.is_walking => Self::Hint(walking_hint(shown.session)),
            (None, None) => remark(shown).map_or(Self::Hint(hint(shown.session)), Self::Remark),
        }
    }
}

/// With `offers_import`, a button before the line opens the import panel.
pub(super) fn show(
    ui: &mut Ui,
    line: Line,
    offers_import: bool,
    is_walking: bool,
    actions: &mut Vec<Action>,
) {
    let scale = super::widgets::scale_of(ui);
    ui.spacing_mut().interact_size.y = (20.0 * scale).round();
    ui.spacing_mut().button_padding.y = 1.0;
    ui.horizontal(|ui| {
        let is_busy = matches!(line, Line::Job(_) | Line::Error(_));
        if is_walking {
            button(ui, "Back", "Esc", Action::ToggleWalking, actions);
        } else if offers_import && !is_busy && ui.button("How it was read").clicked() {
            actions.push(Action::ToggleImport);
        }
        let text = match line {
            Line::Job(job) => return progress(ui, job, actions),
            Line::Error(text) => {
                if ui.button("OK").clicked() {
                    actions.push(Action::DismissMessage);
                }
                RichText::new(text).color(ui.visuals().error_fg_color)
            }
            Line::News(text) => RichText::new(text),
            Line::Remark(text) => RichText::new(text).color(ui.visuals().warn_fg_color),
            Line::Hint(text) => RichText::new(text).weak(),
        };
        ui.add(Label::new(text.size(13.5 * scale)).wrap());
    });
}

fn progress(ui: &mut Ui, job: &Job, actions: &mut Vec<Action>) {
    ui.label(job.label);
    match job.done {
        Some(done) => ui.add(
            ProgressBar::new(done)
                .desired_width((ui.available_width() - 90.0).clamp(20.0, 220.0))
                .desired_height(12.0),
        ),
        None => ui.spinner(),
    };
    if ui.button("Cancel").clicked() {
        actions.push(Action::CancelJobs);
    }
}

/// What an unusual view is doing, unless the view is not shown or that would give an answer away.
fn remark(shown: Shown) -> Option<&'static str> {
    if shown.session.has_secret() || shown.session.scene().view.panes == Panes::Map {
        return None;
    }
    shown.stage?.cast().lens.remark()
}

fn tool_hint(tool: Tool) -> &'static str {
    match tool {
        Tool::Select => {
            "Click to select, and again for one wall of a chain. Drag it, or a handle. Delete removes it."
        }
        Tool::Wall => "Click each corner. End on the first corner, or with a double click or Esc.",
        Tool::Box => "Drag from one corner to the opposite one.",
        Tool::Circle => "Drag from the centre to the edge.",
        Tool::Place(ThingKind::Light) => {
            "Click for a lamp, or drag to aim a spot light. A scene with lights is dark elsewhere."
        }
        Tool::Place(ThingKind::Sprite) => {
            "Click to place a picture that always faces the eye. Drop an image here to use it."
        }
        _ => "Click to place it, or drag to place and aim it.",
    }
}

fn walking_hint(session: &Session) -> &'static str {
    if session.scene().pieces.is_game() {
        "Find the exit. Light wakes the creatures. The mouse looks round, W A S D walk, Shift runs and C crouches."
    } else {
        "The mouse looks round, W A S D walk, Shift runs and C crouches."
    }
}

fn hint(session: &Session) -> &'static str {
    let scene = session.scene();
    let aids = session.aids();
    if session.is_lesson() {
        "Walk, pin a ray or move a slider, and add that picture as a step."
    } else if aids.sweep.is_some() {
        "Space plays and pauses. The , and . keys go one step back or forward."
    } else if aids.pin.is_some() {
        "The , and . keys go from ray to ray. Esc unpins the ray."
    } else if let Some(hint) = super::game::hint(scene) {
        hint
    } else if scene.particles.len() > 1 {
        "The arrow keys move one player, and W A S D the other."
    } else if scene.lights.iter().any(|light| light.follows_mouse) {
        "Move the mouse over the map to carry the light."
    } else {
        "Arrow keys to walk and turn. Drag on the map to move. Click a column to see why it is that tall."
    }
}
