//! What the application asks of the shell, and what it hears back.

use super::{Address, Entry, Loaded, OnDisk, Settings, Source};
use crate::colors::Image;
use crate::document::Document;
use crate::formats::{ReadError, link, toml};
use crate::render::export::{Export, Moment};

/// Something that only the shell can do.
pub enum Effect {
    /// Asks the user for a file, and loads it.
    ChooseFile,
    /// Asks the user for a picture or a table, to be checked.
    ChooseExhibit,
    /// Hands in the picture that is on the clipboard, if there is one.
    PastePicture,
    Check(Box<super::Case>),
    Load(Source, Purpose),
    /// Asks the user for an image, and loads it.
    ChooseImage,
    /// What was dropped on the editor, or has the name of a missing image.
    LoadImageOrScene(Source),
    Save(Box<Document>, Destination),
    /// Writes a file of the user's choice, with this name on offer.
    Export(Export, String),
    /// Writes a new file in the screenshots folder.
    Screenshot(Moment),
    CancelJobs,
    /// Whatever is being loaded is no longer wanted.
    CancelLoad,
    CopyPicture(Moment),
    CopyLink(Linked),
    /// Writes the whole program as one file of this name, which opens on this.
    SaveWebPage(Linked, String),
    ShowAddress(Address, Entry),
    /// Keeps unsaved work where it survives a crash, or with `None` throws that copy away.
    Backup(Option<Box<Document>>),
    /// The backup from last time has been opened or turned down. Until then it is left alone.
    ClaimBackup,
    Remember(Settings),
    ToggleFullScreen,
    Quit,
}

/// Where a document is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A file of the user's choice, with this name on offer.
    Ask(String),
    /// This file, but only if it still has this fingerprint.
    Over(OnDisk),
}

/// What a link opens.
pub enum Linked {
    Moment(Box<Moment>),
    Lesson(Box<Document>),
    /// By its short link, so that it stays the built-in one, with all that follows it.
    BuiltInLesson(String),
}

impl Linked {
    /// The link from its `#` on, or why there can be none.
    pub fn fragment(&self) -> Result<String, String> {
        self.packed_by(link::write)
    }

    /// The same for a saved web page, which holds more.
    pub fn fragment_for_a_page(&self) -> Result<String, String> {
        self.packed_by(link::write_for_page)
    }

    fn packed_by(&self, pack: fn(&str) -> Result<String, String>) -> Result<String, String> {
        match self {
            Self::Moment(moment) => pack(&moment.toml()),
            Self::Lesson(lesson) => pack(&toml::write_lesson(lesson)?),
            Self::BuiltInLesson(link) => Ok(link.clone()),
        }
    }

    /// For a message that begins "A link to".
    pub fn name(&self) -> &'static str {
        match self {
            Self::Moment(_) => "this very moment",
            Self::Lesson(_) | Self::BuiltInLesson(_) => "the whole lesson",
        }
    }
}

/// Why something is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    /// It is someone's picture or table, and no document.
    Check,
    /// Other walls, to be looked at in the same way.
    NewWalls,
    /// The open file has changed on disk.
    Reload,
    /// Unsaved work from an earlier run, to be opened at once.
    Recover,
    /// The same, to be offered in the place of a scene that was asked for.
    OfferRecovery,
}

/// Long work that is under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub label: &'static str,
    /// From 0 to 1, where that is known.
    pub done: Option<f32>,
}

/// The outcome of an [`Effect`], or news from outside.
pub enum Report {
    Loaded(Purpose, Box<Result<Loaded, ReadError>>),
    /// A file was dropped on the window.
    Dropped(Source),
    /// An image for the editor, or why it cannot be used.
    Image(Result<Image, String>),
    Saved(OnDisk),
    /// The document was handed to the browser under this name, which does not say if that worked.
    Downloaded(String),
    /// The document was not saved, because another program has changed its file to this.
    ChangedOutside(OnDisk),
    /// The document was not saved, because of this error or because the user thought better of it.
    NotSaved(Option<String>),
    /// The page was saved with the scene of this link.
    OwnScene(String),
    /// The page has opened, or its address has been changed. It may have a link to open.
    Visited(Option<String>),
    /// The user has pasted this text into the page.
    Pasted(String),
    /// What the user most likely has in hand. Their input decides from then on.
    Device(crate::stage::Device),
    HandedIn(crate::check::Exhibit),
    Checked(std::sync::Arc<super::Outcome>),
    Done(String),
    Failed(String),
    Busy(Option<Job>),
}
