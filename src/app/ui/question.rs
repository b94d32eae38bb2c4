//! The two questions that keep unsaved work from being lost.

use crate::app::files::{Pending, Question};
use crate::app::{App, Effect};
use egui::{Button, Id, Modal};

#[derive(Clone, Copy)]
enum Reply {
    Keep,
    Discard,
    Cancel,
}

impl App {
    pub(super) fn question(&mut self, ctx: &egui::Context) {
        let Some(question) = self.files.question.take() else {
            return;
        };
        let (heading, detail, keep) = match &question {
            Question::SaveFirst(_) => (
                "Save your changes first?",
                format!("“{}” has edits that are not saved.", self.session.name()),
                "Save",
            ),
            Question::Recover(_) => (
                "Bring back your unsaved work?",
                "Sightline was stopped while a scene had unsaved edits.".into(),
                "Bring it back",
            ),
        };
        let can_cancel = matches!(question, Question::SaveFirst(_));
        let modal = Modal::new(Id::new("question"))
            .frame(egui::Frame::popup(&ctx.global_style()).inner_margin(20))
            .show(ctx, |ui| {
                ui.set_max_width(380.0);
                ui.heading(heading);
                ui.label(detail);
                ui.add_space(8.0);
                let buttons = [
                    (keep, Reply::Keep),
                    ("Discard", Reply::Discard),
                    ("Cancel", Reply::Cancel),
                ];
                let mut reply = None;
                ui.horizontal(|ui| {
                    for (name, meaning) in buttons.into_iter().take(if can_cancel { 3 } else { 2 })
                    {
                        let response = ui.add(Button::new(name).selected(name == keep));
                        if ui.memory(|memory| memory.focused().is_none()) {
                            response.request_focus();
                        }
                        reply = reply.or(response.clicked().then_some(meaning));
                    }
                });
                reply
            });
        match (
            modal
                .inner
                .or((can_cancel && modal.should_close()).then_some(Reply::Cancel)),
            question,
        ) {
            (None, question) => self.files.question = Some(question),
            (Some(Reply::Cancel), _) => {}
            (Some(Reply::Keep), Question::SaveFirst(pending)) => {
                self.save(true);
                self.once_saved(pending);
            }
            (Some(Reply::Discard), Question::SaveFirst(pending)) => self.go_ahead(pending),
            (Some(Reply::Keep), Question::Recover(loaded)) => {
                self.go_ahead(Pending::Recover(loaded))
            }
            (Some(Reply::Discard), Question::Recover(_)) => self
                .effects
                .extend([Effect::ClaimBackup, Effect::Backup(None)]),
        }
    }
}
