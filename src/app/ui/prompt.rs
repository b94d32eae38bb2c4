//! The questions that keep work from being lost.

use crate::app::files::{Pending, Prompt};
use crate::app::{Action, FileAction, Reply};
use egui::{Button, Id, Modal};

struct Wording {
    heading: &'static str,
    detail: String,
    /// The first is the safe one.
    replies: Vec<(&'static str, Reply)>,
}

fn wording(prompt: &Prompt, name: &str) -> Wording {
    match prompt {
        Prompt::SaveFirst(Pending::NewWalls(new)) if new.document.import.is_some() => Wording {
            heading: tr!("Read it again, without your edits?"),
            detail: tr!(
                "This starts again from the file, so your edits to “{name}” will go, and the images that you added.",
                name
            ),
            replies: vec![
                (tr!("Save a copy first"), Reply::Keep),
                (tr!("Discard my edits"), Reply::Discard),
                (tr!("Cancel"), Reply::Cancel),
            ],
        },
        Prompt::SaveFirst(_) => Wording {
            heading: tr!("Save your changes first?"),
            detail: tr!("“{name}” has edits that are not saved.", name),
            replies: vec![
                (tr!("Save"), Reply::Keep),
                (tr!("Discard"), Reply::Discard),
                (tr!("Cancel"), Reply::Cancel),
            ],
        },
        Prompt::Recover(_) => Wording {
            heading: tr!("Bring back your unsaved work?"),
            detail: tr!("Sightline was stopped while a scene had unsaved edits.").into(),
            replies: vec![
                (tr!("Bring it back"), Reply::Keep),
                (tr!("Discard"), Reply::Discard),
            ],
        },
        Prompt::Overwrite(file, _) => Wording {
            heading: tr!("The file has changed"),
            detail: tr!(
                "Another program has changed {file}. Saving over it would lose that change.",
                file = file.path.file_name().unwrap_or_default().display()
            ),
            replies: vec![
                (tr!("Save a copy…"), Reply::Keep),
                (tr!("Save over it"), Reply::Discard),
                (tr!("Cancel"), Reply::Cancel),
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
            for &(name, reply) in &wording.replies {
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
