//! Opening, saving and closing, so that unsaved work is never lost.

use super::session::Revision;
use super::{App, Destination, Effect, Job, Loaded, OnDisk, Purpose, Reply, Report, Session};
use crate::document::{Document, Import};
use crate::formats::ReadError;
use std::sync::Arc;
use std::time::Duration;

/// Seconds between two backups during a drag. Any other edit is backed up at once.
const BACKUP_INTERVAL: f64 = 0.5;

/// Something that would end the open document.
pub(super) enum Pending {
    Open(Box<Loaded>),
    Recover(Box<Loaded>),
    NewWalls(Box<Loaded>),
    Quit,
}

/// What the user is being asked.
pub(super) enum Question {
    SaveFirst(Pending),
    Recover(Box<Loaded>),
    /// Whether to save over a file that another program has changed, and what was to follow.
    Overwrite(OnDisk, Option<Pending>),
}

/// A save that is under way.
struct Saving {
    document: Box<Document>,
    revision: Revision,
    next: Option<Pending>,
}

#[derive(Default)]
pub(super) struct Files {
    pub question: Option<Question>,
    pub job: Option<Job>,
    /// A file that waits for the user to say which part of it is the map.
    pub undecided: Option<Arc<Import>>,
    saving: Option<Saving>,
    backed_up: Option<Revision>,
    /// The time of the latest backup, in seconds.
    backup_time: f64,
    /// What was last handed to the browser as a download. Its backup stays, in case that failed.
    downloaded: Option<Revision>,
}

impl Files {
    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Whether another document may be about to open.
    pub fn is_unsettled(&self) -> bool {
        self.is_saving() || self.question.is_some()
    }
}

impl App {
    pub fn receive(&mut self, report: Report) {
        match report {
            Report::Loaded(purpose, loaded) => self.arrive(purpose, *loaded),
            Report::Dropped(source) => self.take_drop(source),
            Report::Image(Ok(image)) => self.take_image(image),
            Report::Image(Err(refusal)) => self.messages.complain(refusal),
            Report::Saved(file) => {
                self.messages.say(format!("Saved {}", file.path.display()));
                self.finish_saving(Some(file));
            }
            Report::Downloaded(name) => {
                self.messages.say(format!(
                    "Sent {name} to your downloads. This tab keeps a copy."
                ));
                self.files.downloaded = self.files.saving.as_ref().map(|saving| saving.revision);
                self.finish_saving(None);
            }
            Report::ChangedOutside(file) => {
                let next = self.files.saving.take().and_then(|saving| saving.next);
                self.files.question = Some(Question::Overwrite(file, next));
            }
            Report::NotSaved(error) => {
                self.files.saving = None;
                self.messages.complain(error.unwrap_or_default());
            }
            Report::OwnScene(link) => self.keep_own_scene(&link),
            Report::Visited(link) => self.visit(link.as_deref()),
            Report::Pasted(text) => self.keyboard.pasted = Some(text),
            Report::Device(device) => self.device = device,
            Report::HandedIn(exhibit) => self.start_check(exhibit.into(), None),
            Report::Checked(outcome) => self.finish_check(outcome),
            Report::Done(text) => self.messages.say(text),
            Report::Failed(text) => self.messages.complain(text),
            Report::Busy(job) => self.files.job = job,
        }
    }

    pub(super) fn arrive(&mut self, purpose: Purpose, loaded: Result<Loaded, ReadError>) {
        let loaded = match loaded {
            Ok(loaded) => Box::new(loaded),
            Err(ReadError {
                undecided: Some(import),
                ..
            }) => return self.ask_which_map(import),
            Err(error) if purpose == Purpose::Reload => {
                return self
                    .messages
                    .complain(format!("{error} (showing the last good version)"));
            }
            Err(error) => return self.messages.complain(error.to_string()),
        };
        match purpose {
            Purpose::Open | Purpose::Check => self.once_saved(Pending::Open(loaded)),
            Purpose::NewWalls => self.once_saved(Pending::NewWalls(loaded)),
            Purpose::Recover => self.once_saved(Pending::Recover(loaded)),
            Purpose::OfferRecovery => self.files.question = Some(Question::Recover(loaded)),
            Purpose::Reload => self.reload(*loaded),
        }
    }

    fn reload(&mut self, loaded: Loaded) {
        let (Some(known), Some(found)) = (self.session.file(), &loaded.file) else {
            return;
        };
        // It may be about a file that is no longer open, or be our own save.
        if known.path != found.path || known == found || self.files.is_saving() {
            return;
        }
        if self.session.is_unsaved() {
            return self.messages.complain(
                "Another program has changed the file. Your edits are kept, and Save will ask what to do.",
            );
        }
        self.files.undecided = None;
        self.session.reload(loaded);
        self.begin();
        self.messages.say("Reloaded the file.");
    }

    /// Goes ahead if nothing would be lost, and otherwise asks.
    pub(super) fn once_saved(&mut self, pending: Pending) {
        if let Some(saving) = &mut self.files.saving {
            saving.next = Some(pending);
        } else if self.session.is_unsaved() {
            self.files.question = Some(Question::SaveFirst(pending));
        } else {
            self.go_ahead(pending);
        }
    }

    fn go_ahead(&mut self, pending: Pending) {
        let mut notes = Vec::new();
        match pending {
            Pending::Open(loaded) => {
                notes.clone_from(&loaded.document.notes);
                self.session.open(*loaded);
                self.editor = None;
                self.progress = Default::default();
            }
            Pending::NewWalls(loaded) => self.session.regenerate(*loaded),
            Pending::Recover(loaded) => {
                notes.push("This is your unsaved work from last time.".into());
                self.session.recover(*loaded);
                self.files.backed_up = Some(self.session.revision());
                self.effects.push(Effect::ClaimBackup);
            }
            Pending::Quit => {
                // Whatever was not saved has been discarded, and must not be backed up again.
                self.session.mark_saved(self.session.revision());
                self.drop_backup();
                return self.effects.push(Effect::Quit);
            }
        }
        // What was asked about the document before is moot. The offer of a backup is not.
        self.files.undecided = None;
        self.files
            .question
            .take_if(|question| !matches!(question, Question::Recover(_)));
        self.begin();
        self.messages.say(notes.join(" "));
    }

    pub(super) fn answer(&mut self, reply: Reply) {
        let Some(question) = self.files.question.take() else {
            return;
        };
        match (question, reply) {
            (Question::SaveFirst(pending), Reply::Keep) => {
                self.save();
                self.once_saved(pending);
            }
            (Question::SaveFirst(pending), Reply::Discard) => self.go_ahead(pending),
            (Question::Recover(loaded), Reply::Keep) => self.once_saved(Pending::Recover(loaded)),
            (Question::Recover(_), Reply::Discard) => {
                self.effects
                    .extend([Effect::ClaimBackup, Effect::Backup(None)]);
                self.files.backed_up = None;
            }
            (Question::Overwrite(_, next), Reply::Keep) => self.save_to(self.new_file(), next),
            (Question::Overwrite(file, next), Reply::Discard) => {
                self.save_to(Destination::Over(file), next)
            }
            (_, Reply::Cancel) => {}
        }
    }

    /// Over the document's own file if that loses nothing, and otherwise under a new name.
    pub(super) fn save(&mut self) {
        match self.session.own_file() {
            Some(file) => self.save_to(Destination::Over(file.clone()), None),
            None => self.save_as(),
        }
    }

    pub(super) fn save_as(&mut self) {
        self.save_to(self.new_file(), None);
    }

    /// Offers a name made from the document's, and never that of the file that it came from.
    fn new_file(&self) -> Destination {
        let stem = self.session.file().and_then(|file| file.path.file_stem());
        let name = stem.map_or_else(
            || self.session.name(),
            |stem| format!("{} copy", stem.display()),
        );
        Destination::Ask(file_name(&name, "toml"))
    }

    fn save_to(&mut self, destination: Destination, next: Option<Pending>) {
        if !self.files.is_saving() {
            // A lesson is saved for pupils, who start at its first step as it was written.
            let document = self.session.document().clone();
            let document = Box::new(document.clone().at_step(0).unwrap_or(document));
            self.files.saving = Some(Saving {
                document: document.clone(),
                revision: self.session.revision(),
                next,
            });
            self.effects.push(Effect::Save(document, destination));
        }
    }

    fn finish_saving(&mut self, file: Option<OnDisk>) {
        let Some(saving) = self.files.saving.take() else {
            return;
        };
        self.session.mark_saved(saving.revision);
        if let Some(file) = file {
            self.session.adopt_file(file, &saving.document);
        }
        if let Some(next) = saving.next {
            self.once_saved(next);
        }
    }

    /// Keeps the backup in step with the unsaved work.
    pub(super) fn keep_backup(&mut self, ctx: &egui::Context) {
        let revision = Some(self.session.revision());
        if !self.session.is_unsaved() && revision != self.files.downloaded {
            return self.drop_backup();
        }
        if revision == self.files.backed_up {
            return;
        }
        let now = ctx.input(|input| input.time);
        let is_dragging = ctx.input(super::gesture::is_dragging);
        let wait = self.files.backup_time + BACKUP_INTERVAL - now;
        if is_dragging && wait > 0.0 {
            return ctx.request_repaint_after(Duration::from_secs_f64(wait));
        }
        self.files.backup_time = now;
        self.back_up();
    }

    /// For when the window ends without having asked, perhaps in the middle of a drag.
    pub fn back_up_now(&mut self) {
        if self.session.is_unsaved() && self.files.backed_up != Some(self.session.revision()) {
            self.back_up();
        }
    }

    fn back_up(&mut self) {
        self.files.backed_up = Some(self.session.revision());
        let document = Box::new(self.session.document().clone());
        self.effects.push(Effect::Backup(Some(document)));
    }

    fn drop_backup(&mut self) {
        if self.files.backed_up.is_some() && self.files.backed_up != self.files.downloaded {
            self.files.backed_up = None;
            self.effects.push(Effect::Backup(None));
        }
    }
}

impl Session {
    /// The name to offer for an export.
    pub(super) fn export_name(&self, extension: &str) -> String {
        file_name(&self.name(), extension)
    }
}

/// "My first room!" as `my-first-room.toml`.
fn file_name(title: &str, extension: &str) -> String {
    let title = title.to_lowercase();
    let words = title
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let stem = words.take(6).collect::<Vec<_>>().join("-");
    format!(
        "{}.{extension}",
        if stem.is_empty() { "scene" } else { &stem }
    )
}
