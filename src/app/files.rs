//! Opening, saving and closing, so that unsaved work is never lost.

use super::{App, Destination, Effect, Job, Loaded, Purpose, Report, Session};
use crate::formats::{Document, Kind, ReadError};
use crate::render::export::Export;
use crate::scene::{Aids, Scene};
use std::time::Duration;

/// Seconds from an edit to its backup, so that one drag makes one.
const BACKUP_DELAY: f64 = 0.5;

/// Something that would end the open scene.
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
}

#[derive(Default)]
pub(super) struct Files {
    pub question: Option<Question>,
    pub job: Option<Job>,
    /// The revision that is being saved, and what is to follow.
    saving: Option<(u64, Option<Pending>)>,
    /// What we last wrote, so that our own save is not taken for someone else's.
    written: Option<(Scene, Aids)>,
    /// The revision in the backup, and when a newer one is due.
    backed_up: Option<u64>,
    backup_due: Option<f64>,
}

impl Files {
    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }
}

impl App {
    pub fn receive(&mut self, report: Report) {
        match report {
            Report::Loaded(purpose, loaded) => self.arrive(purpose, *loaded),
            Report::Saved(name, path) => {
                self.say(format!("Saved {name}"));
                if let Some((revision, next)) = self.files.saving.take() {
                    self.session.mark_saved(revision, path);
                    next.into_iter().for_each(|next| self.once_saved(next));
                }
            }
            Report::NotSaved(error) => {
                self.files.saving = None;
                error.into_iter().for_each(|error| self.complain(error));
            }
            Report::Done(text) => self.say(text),
            Report::Failed(text) => self.complain(text),
            Report::Busy(job) => self.files.job = job,
        }
    }

    fn arrive(&mut self, purpose: Purpose, loaded: Result<Loaded, ReadError>) {
        match (purpose, loaded) {
            (Purpose::Reload, Err(error)) => {
                self.session.spare_file();
                self.complain(format!("{error} (showing the last good version)"));
            }
            (_, Err(error)) => self.complain(error.to_string()),
            (Purpose::Open, Ok(loaded)) => self.once_saved(Pending::Open(Box::new(loaded))),
            (Purpose::Recover, Ok(loaded)) => self.once_saved(Pending::Recover(Box::new(loaded))),
            (Purpose::OfferRecovery, Ok(loaded)) => {
                self.files.question = Some(Question::Recover(Box::new(loaded)))
            }
            (Purpose::Reload, Ok(loaded)) => self.reload(loaded),
            (Purpose::NewWalls, Ok(loaded)) => self.once_saved(Pending::NewWalls(Box::new(loaded))),
        }
    }

    /// As [`App::arrive`], for what took no time. It comes after anything that is still loading.
    pub(super) fn arrive_at_once(
        &mut self,
        purpose: Purpose,
        document: Result<Document, ReadError>,
    ) {
        self.effects
            .extend(self.files.job.is_some().then_some(Effect::CancelLoad));
        self.arrive(purpose, document.map(Into::into));
    }

    fn reload(&mut self, loaded: Loaded) {
        let is_our_own = loaded.document.kind == Kind::Plain
            && self.files.written.as_ref().is_some_and(|(scene, aids)| {
                (scene, aids) == (&loaded.document.scene, &loaded.document.aids)
            });
        if loaded.path.as_deref() != self.session.path()
            || (is_our_own && self.session.own_file().is_some())
        {
            return;
        }
        if self.session.is_unsaved() {
            self.session.spare_file();
            return self.complain(
                "The file has changed on disk. Your unsaved edits are kept, and Save will ask for a name.",
            );
        }
        let step = self.session.step().map_or(0, |(step, _)| step);
        let at_step = loaded
            .document
            .clone()
            .at_step(step)
            .map(|document| Loaded {
                path: loaded.path.clone(),
                step,
                ..document.into()
            });
        self.files.written = None;
        self.session.reload(at_step.unwrap_or(loaded));
        self.begin(&["Reloaded the file.".into()]);
    }

    /// Goes ahead if nothing would be lost, and otherwise asks.
    pub(super) fn once_saved(&mut self, pending: Pending) {
        match &mut self.files.saving {
            Some((_, next)) => *next = Some(pending),
            None if self.session.is_unsaved() => {
                self.files.question = Some(Question::SaveFirst(pending))
            }
            None => self.go_ahead(pending),
        }
    }

    pub(super) fn go_ahead(&mut self, pending: Pending) {
        let is_recovery = matches!(pending, Pending::Recover(_));
        if self.files.backed_up.take().is_some() && !is_recovery {
            self.effects.push(Effect::Backup(None));
        }
        (self.files.written, self.files.backup_due) = (None, None);
        let loaded = match pending {
            Pending::Open(loaded) | Pending::Recover(loaded) => loaded,
            Pending::NewWalls(loaded) => {
                self.session.regenerate(*loaded);
                return self.begin(&[]);
            }
            Pending::Quit => {
                self.session.mark_saved(self.session.revision(), None);
                return self.effects.push(Effect::Quit);
            }
        };
        let mut notes = loaded.document.notes.clone();
        self.session = Session::new(*loaded);
        if is_recovery {
            self.effects.push(Effect::ClaimBackup);
            self.session.mark_unsaved();
            self.files.backed_up = Some(self.session.revision());
            notes.push("This is your unsaved work from last time.".into());
        } else {
            self.editor = None;
        }
        self.begin(&notes);
    }

    /// With `in_place`, over the scene's own file if that loses nothing.
    pub(super) fn save(&mut self, in_place: bool) {
        if self.files.is_saving() {
            return;
        }
        let own_file = self.session.own_file().filter(|_| in_place).map(Into::into);
        let destination = own_file.map_or_else(|| self.ask_name("toml"), Destination::Over);
        self.files.saving = Some((self.session.revision(), None));
        self.files.written = Some((
            self.session.scene().as_of(&self.session.state),
            self.session.aids.clone(),
        ));
        self.effects
            .push(Effect::Write(Export::Scene(self.moment()), destination));
    }

    /// Offers a name made from the scene's, and never that of the file that it came from.
    pub(super) fn ask_name(&self, extension: &str) -> Destination {
        let file = self
            .session
            .path()
            .and_then(|path| path.file_stem())
            .map(|stem| format!("{} copy", stem.display()));
        let name = file
            .filter(|_| extension == "toml")
            .unwrap_or_else(|| self.session.name())
            .to_lowercase();
        let words: Vec<&str> = name
            .split(|symbol: char| !symbol.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .take(6)
            .collect();
        Destination::Ask(format!(
            "{}.{extension}",
            if words.is_empty() {
                "scene".into()
            } else {
                words.join("-")
            }
        ))
    }

    /// Keeps the backup in step with the unsaved work.
    pub(super) fn keep_backup(&mut self, ctx: &egui::Context) {
        let wanted = self.session.is_unsaved().then(|| self.session.revision());
        if wanted == self.files.backed_up {
            self.files.backup_due = None;
            return;
        }
        let due = *self.files.backup_due.get_or_insert(self.now + BACKUP_DELAY);
        if wanted.is_some() && self.now < due {
            return ctx.request_repaint_after(Duration::from_secs_f64(due - self.now));
        }
        (self.files.backed_up, self.files.backup_due) = (wanted, None);
        self.effects
            .push(Effect::Backup(wanted.map(|_| self.moment())));
    }
}
