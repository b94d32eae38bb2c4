//! The questions that keep work from being lost.

use crate::app::files::{Pending, Prompt};
use crate::app::{Action, FileAction, Reply};
use egui::{Button, Id, Modal};

struct Wording {
    heading: &'static str,
    detail: String,
    /// The first is the safe one.
    replies: &'static [(&'static str, Reply)],
}

fn wording(prompt: &Prompt, name: &str) -> Wording {
    match prompt {
        Prompt::SaveFirst(Pending::NewWalls(new)) if new.document.import.is_some() => Wording {
            heading: "Read it again, without your edits?",
            detail: format!(
                "This starts again from the file, so your edits to “{name}” will go, and the images that you added."
            ),
            replies: &[
                ("Save a copy first", Reply::Keep),
                ("Discard my edits", Reply::Discard),
                ("Cancel", Reply::Cancel),
            ],
        },
        Prompt::SaveFirst(_) => Wording {
            heading: "Save your changes first?",
            detail: format!("“{name}” has edits that are not saved."),
            replies: &[
                ("Save", Reply::Keep),
                ("Discard", Reply::Discard),
                ("Cancel", Reply::Cancel),
            ],
        },
        Prompt::Recover(_) => Wording {
            heading: "Bring back your unsaved work?",
            detail: "Sightline was stopped while a scene had unsaved edits.".into(),
            replies: &[("Bring it back", Reply::Keep), ("Discard", Reply::Discard)],
        },
        Prompt::Overwrite(file, _) => Wording {
            heading: "The file has changed",
            detail: format!(
                "Another program has changed {}. Saving over it would lose that change.",
                file.path.file_name().unwrap_or_default().display()
            ),
            replies: &[
                ("Save a copy…", Reply::Keep),
                ("Save over it", Reply::Discard),
                ("Cancel", Reply::Cancel),
            ],
        },
    }
}

/// `name` is the open document's.
pub(super) fn show(ctx: &egui::Context, prompt: &Prompt, name: &str, actions: &mut Vec<Action>) {
    let wording = wording(prompt, name);
    let room = super::Room::of(ctx);
    let margin: i8 = if room.is_small() { 10 } else { 20 };
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(margin);
    let modal = Modal::new(Id::new("prompt")).frame(frame).show(ctx, |ui| {
        ui.set_max_width((room.size.x - 3.0 * f32::from(margin)).clamp(0.0, 380.0));
        ui.heading(wording.heading);
        ui.label(wording.detail);
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            for &(name, reply) in wording.replies {
                let button = ui.add(Button::new(name).selected(reply == Reply::Keep));
                if ui.memory(|memory| memory.focused().is_none()) {
                    button.request_focus();
                }
                if button.clicked() {
                    actions.push(FileAction::Answer(reply).into());
                }
            }
        });
    });
    let can_cancel = wording
        .replies
        .iter()
        .any(|&(_, reply)| reply == Reply::Cancel);
    if can_cancel && modal.should_close() {
        actions.push(FileAction::Answer(Reply::Cancel).into());
    }
}
