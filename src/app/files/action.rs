//! What can be asked of the files, and what they ask back.

use crate::app::{Loaded, OnDisk};
use crate::document::Choices;
use crate::scene::Recipe;

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    Open,
    /// For a tablet, which has no other way to paste into a page.
    Paste,
    OpenBuiltIn(&'static str),
    OpenLink(String),
    /// The text of a map, a scene or a drawing.
    OpenText(String),
    /// Reads the import that the panel shows with these choices.
    ReadAgain(Choices),
    Generate(Recipe),
    /// The same kind of scene from a new seed.
    NewWalls,
    /// After a game has ended: the next level, or the same again.
    PlayOn,
    Save,
    SaveAs,
    /// To the prompt that is showing.
    Answer(Reply),
    CancelJobs,
    Quit,
}

/// Something that would end the open document.
pub(in crate::app) enum Pending {
    Open(Box<Loaded>),
    Recover(Box<Loaded>),
    NewWalls(Box<Loaded>),
    Quit,
}

/// What the user is being asked about work that could be lost.
pub(in crate::app) enum Prompt {
    SaveFirst(Pending),
    Recover(Box<Loaded>),
    /// Whether to save over a file that another program has changed, and what was to follow.
    Overwrite(OnDisk, Option<Pending>),
}

/// An answer to a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Keep,
    Discard,
    Cancel,
}
