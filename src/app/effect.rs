//! What the application asks of the shell.

use super::{Address, Case, EmbedCode, HistoryEntry, Linked, Loadable, OnDisk, Purpose, Settings};
use crate::document::Document;
use crate::render::export::{Export, Moment};

/// Something that only the shell can do.
pub enum Effect {
    /// Asks the user for a file, and loads it.
    ChooseFile,
    /// Asks the user for a picture or a table, to be checked.
    ChooseExhibit,
    /// Hands in the picture that is on the clipboard, if there is one.
    PastePicture,
    /// Asks the browser for whatever is on the clipboard.
    Paste,
    Check(Box<Case>),
    Load(Loadable, Purpose),
    /// Asks the user for an image, and loads it.
    ChooseImage,
    /// What was dropped on the editor, or has the name of a missing image.
    LoadImageOrScene(Loadable),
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
    CopyEmbedCode(EmbedCode),
    /// Writes the whole program as one file of this name, which opens on this.
    SaveWebPage(Linked, String),
    ShowAddress(Address, HistoryEntry),
    /// Keeps unsaved work where it survives a crash, or with `None` throws that copy away.
    Backup(Option<Box<Document>>),
    /// The backup from last time has been opened or turned down. Until then it is left alone.
    ClaimBackup,
    Remember(Settings),
    /// Reads the built-in translation that has this code.
    LoadLanguage(&'static str),
    Workshop(super::WorkshopEffect),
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
