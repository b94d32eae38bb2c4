//! Opening, saving and closing, so that unsaved work is never lost.

mod action;
mod address_bar;
mod backup;
mod export;
mod names;

pub use action::{FileAction, Reply};
pub(super) use action::{Pending, Prompt};
pub(super) use address_bar::AddressBar;
pub(super) use export::export;
pub use export::{ExportAction, ExportChoice, ExportFormat};

use super::editor::images;
use super::loadable::load_again;
use super::session::Revision;
use super::shared::Shared;
use super::{Destination, Effect, Job, Loadable, Loaded, OnDisk, Purpose, Session, Side};
use crate::document::{Choices, Document, Import, Original};
use crate::formats::{ReadError, built_in};
use crate::scene::Recipe;
use std::sync::Arc;

/// Up to this many walls are generated on the spot, and more in the background.
const QUICK_WALLS: u32 = 10_000;
/// The same for the bytes of an import that is read again.
const QUICK_BYTES: usize = 100_000;

/// A save that is under way.
struct Saving {
    revision: Revision,
    next: Option<Pending>,
}

#[derive(Default)]
pub(super) struct Files {
    pub prompt: Option<Prompt>,
    pub job: Option<Job>,
    pub backup: backup::BackedUp,
    /// A file that waits for the user to say which part of it is the map.
    undecided: Option<Arc<Import>>,
    saving: Option<Saving>,
}

impl Files {
    pub fn act(&mut self, action: FileAction, shared: &mut Shared) {
        match action {
            FileAction::Open => shared.effects.push(Effect::ChooseFile),
            FileAction::Paste => shared.effects.push(Effect::Paste),
            FileAction::OpenBuiltIn(name) => {
                let document = built_in::open(name, shared.new_seed());
                self.open_at_once(Purpose::Open, document, shared);
            }
            FileAction::OpenLink(link) => {
                let link = Loadable::Link(link, shared.new_seed());
                shared.effects.push(Effect::Load(link, Purpose::Open));
            }
            FileAction::OpenText(text) => {
                let (name, bytes) = (tr!("Pasted text").into(), text.into());
                open_or_check(Loadable::Bytes { name, bytes }, shared);
            }
            FileAction::ReadAgain(choices) => self.read_again(choices, shared),
            FileAction::Generate(recipe) => self.generate(recipe, shared),
            FileAction::NewWalls => {
                if let Some(recipe) = shared.session.recipe_for_new_walls()
                    && !shared.is_walking()
                {
                    self.generate(recipe.with_seed(shared.new_seed()), shared);
                }
            }
            FileAction::PlayOn => self.play_on(shared),
            FileAction::Save => self.save(names::own_or_new(&shared.session), None, shared),
            FileAction::SaveAs => self.save(names::new_file(&shared.session), None, shared),
            FileAction::Answer(reply) => self.answer(reply, shared),
            FileAction::CancelJobs => {
                shared.effects.push(Effect::CancelJobs);
                shared.messages.say(tr!("Cancelled."));
            }
            FileAction::Quit => self.once_saved(Pending::Quit, shared),
        }
    }

    /// Once in each frame.
    pub fn follow(&mut self, shared: &mut Shared, ctx: &egui::Context) {
        self.backup.follow(shared, ctx);
        // Closing the import panel turns down a file that was waiting. With no import it has no use.
        if shared.side != Some(Side::Import) {
            self.undecided = None;
        } else if self.import(&shared.session).is_none() {
            shared.side = None;
        }
    }

    /// What the import panel is about: a file that waits for a choice, or else the open one.
    pub fn import<'a>(&'a self, session: &'a Session) -> Option<&'a Import> {
        self.undecided.as_deref().or(session.import())
    }

    fn read_again(&mut self, choices: Choices, shared: &mut Shared) {
        let Some(import) = self.import(&shared.session) else {
            return;
        };
        let original = Original {
            choices,
            ..import.original.clone()
        };
        let purpose = if self.undecided.is_some() {
            Purpose::Open
        } else {
            Purpose::NewWalls
        };
        if original.bytes.len() <= QUICK_BYTES {
            self.open_at_once(purpose, load_again(&original), shared);
        } else {
            let again = Loadable::Again(original);
            shared.effects.push(Effect::Load(again, purpose));
        }
    }

    fn generate(&mut self, recipe: Recipe, shared: &mut Shared) {
        let walls = match recipe {
            Recipe::Random { walls, .. } => walls,
            Recipe::Maze { columns, rows, .. } => columns * rows,
            _ => 0,
        };
        if walls <= QUICK_WALLS {
            self.open_at_once(Purpose::NewWalls, Ok(Document::generated(recipe)), shared);
        } else {
            let recipe = Loadable::Recipe(recipe);
            shared.effects.push(Effect::Load(recipe, Purpose::NewWalls));
        }
    }

    fn play_on(&mut self, shared: &mut Shared) {
        if shared.session.state().game.is_over() {
            let seed = shared.new_seed();
            match super::session::next_level(&shared.session, seed) {
                Some(level) => self.open_at_once(Purpose::NewWalls, Ok(level), shared),
                None => shared.restart(),
            }
        }
    }

    /// Opens what took no time to load. It comes after anything that is still loading.
    pub fn open_at_once(
        &mut self,
        purpose: Purpose,
        loaded: Result<impl Into<Loaded>, ReadError>,
        shared: &mut Shared,
    ) {
        if self.job.is_some() {
            shared.effects.push(Effect::CancelLoad);
        }
        self.arrive(purpose, loaded.map(Into::into), shared);
    }

    pub fn arrive(
        &mut self,
        purpose: Purpose,
        loaded: Result<Loaded, ReadError>,
        shared: &mut Shared,
    ) {
        match (purpose, loaded.map(Box::new)) {
            // The open scene stays until the user has said which part is the map.
            (_, Err(error)) if error.undecided.is_some() => {
                self.undecided = error.undecided;
                shared.open_side(Side::Import);
                shared.messages.clear();
            }
            (Purpose::Reload, Err(error)) => {
                let complaint = tr!("{error} (showing the last good version)", error);
                shared.messages.complain(complaint);
            }
            (_, Err(error)) => shared.messages.complain(error.to_string()),
            (Purpose::Open | Purpose::Check, Ok(new)) => {
                self.once_saved(Pending::Open(new), shared)
            }
            (Purpose::NewWalls, Ok(new)) => self.once_saved(Pending::NewWalls(new), shared),
            (Purpose::Recover, Ok(new)) => self.once_saved(Pending::Recover(new), shared),
            (Purpose::OfferRecovery, Ok(new)) => self.prompt = Some(Prompt::Recover(new)),
            (Purpose::Reload, Ok(new)) => self.reload(*new, shared),
        }
    }

    fn reload(&mut self, loaded: Loaded, shared: &mut Shared) {
        let (Some(known), Some(found)) = (shared.session.file(), &loaded.file) else {
            return;
        };
        // It may be about a file that is no longer open, or be our own save.
        if known.path != found.path || known == found || self.is_saving() {
            return;
        }
        if shared.session.is_unsaved() {
            return shared.messages.complain(
                tr!("Another program has changed the file. Your edits are kept, and Save will ask what to do."),
            );
        }
        self.undecided = None;
        shared.session.reload(loaded);
        shared.begin();
        shared.messages.say(tr!("Reloaded the file."));
    }

    /// Goes ahead if nothing would be lost, and otherwise asks.
    fn once_saved(&mut self, pending: Pending, shared: &mut Shared) {
        if let Some(saving) = &mut self.saving {
            saving.next = Some(pending);
        } else if shared.session.is_unsaved() {
            self.prompt = Some(Prompt::SaveFirst(pending));
        } else {
            self.go_ahead(pending, shared);
        }
    }

    fn go_ahead(&mut self, pending: Pending, shared: &mut Shared) {
        let session = &mut shared.session;
        let mut notes = Vec::new();
        match pending {
            Pending::Open(loaded) => {
                notes.clone_from(&loaded.document.notes);
                session.open(*loaded);
                shared.editor = None;
            }
            Pending::NewWalls(loaded) => session.regenerate(*loaded),
            Pending::Recover(loaded) => {
                notes.push(tr!("This is your unsaved work from last time.").into());
                session.recover(*loaded);
                self.backup.revision = Some(session.revision());
                shared.effects.push(Effect::ClaimBackup);
            }
            Pending::Quit => {
                // Whatever was not saved has been discarded, and must not be backed up again.
                session.mark_saved(session.revision());
                self.backup.discard(shared);
                return shared.effects.push(Effect::Quit);
            }
        }
        // What was asked about the document before is moot. The offer of a backup is not.
        self.undecided = None;
        self.prompt
            .take_if(|prompt| !matches!(prompt, Prompt::Recover(_)));
        shared.begin();
        shared.messages.say(notes.join(" "));
    }

    fn answer(&mut self, reply: Reply, shared: &mut Shared) {
        let Some(prompt) = self.prompt.take() else {
            return;
        };
        match (prompt, reply) {
            (Prompt::SaveFirst(pending), Reply::Keep) => {
                self.act(FileAction::Save, shared);
                self.once_saved(pending, shared);
            }
            (Prompt::SaveFirst(pending), Reply::Discard) => self.go_ahead(pending, shared),
            (Prompt::Recover(work), Reply::Keep) => self.once_saved(Pending::Recover(work), shared),
            (Prompt::Recover(_), Reply::Discard) => {
                let effects = [Effect::ClaimBackup, Effect::Backup(None)];
                shared.effects.extend(effects);
                self.backup.revision = None;
            }
            (Prompt::Overwrite(_, next), Reply::Keep) => {
                self.save(names::new_file(&shared.session), next, shared)
            }
            (Prompt::Overwrite(file, next), Reply::Discard) => {
                self.save(Destination::Over(file), next, shared)
            }
            (_, Reply::Cancel) => {}
        }
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    fn save(&mut self, destination: Destination, next: Option<Pending>, shared: &mut Shared) {
        if !self.is_saving() {
            // A lesson is saved for pupils, who start at its first step as it was written.
            let document = shared.session.document().clone();
            let document = Box::new(document.clone().at_step(0).unwrap_or(document));
            let revision = shared.session.revision();
            self.saving = Some(Saving { revision, next });
            shared.effects.push(Effect::Save(document, destination));
        }
    }

    pub fn saved(&mut self, file: OnDisk, shared: &mut Shared) {
        let news = tr!("Saved {file}", file = file.path.display());
        shared.messages.say(news);
        if self.is_saving() {
            shared.session.adopt_file(file);
        }
        self.finish_saving(shared);
    }

    pub fn downloaded(&mut self, name: &str, shared: &mut Shared) {
        let news = tr!(
            "Sent {name} to your downloads. This tab keeps a copy.",
            name
        );
        shared.messages.say(news);
        self.backup.downloaded = self.saving.as_ref().map(|saving| saving.revision);
        self.finish_saving(shared);
    }

    fn finish_saving(&mut self, shared: &mut Shared) {
        if let Some(saving) = self.saving.take() {
            shared.session.mark_saved(saving.revision);
            if let Some(next) = saving.next {
                self.once_saved(next, shared);
            }
        }
    }

    pub fn changed_outside(&mut self, file: OnDisk) {
        let next = self.saving.take().and_then(|saving| saving.next);
        self.prompt = Some(Prompt::Overwrite(file, next));
    }

    pub fn not_saved(&mut self, error: Option<String>, shared: &mut Shared) {
        self.saving = None;
        shared.messages.complain(error.unwrap_or_default());
    }
}

/// For what is dropped. A picture is an image if the scene is missing it, or the editor is open.
pub(super) fn take_in(dropped: Loadable, shared: &mut Shared) {
    let is_missing = images::is_missing(&dropped.image_name(), &shared.session);
    if (is_missing || shared.editor.is_some()) && shared.side != Some(Side::Check) {
        shared.effects.push(Effect::LoadImageOrScene(dropped));
    } else {
        open_or_check(dropped, shared);
    }
}

/// While the check's panel is open, what is dropped or pasted is checked. Nothing else is.
fn open_or_check(loadable: Loadable, shared: &mut Shared) {
    let purpose = match shared.side {
        Some(Side::Check) => Purpose::Check,
        _ => Purpose::Open,
    };
    shared.effects.push(Effect::Load(loadable, purpose));
}
