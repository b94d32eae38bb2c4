//! What the application hears from the shell.

use super::loadable::ReadBeside;
use super::{Checked, Loadable, Loaded, OnDisk, load_image};
use crate::check::Exhibit;
use crate::colors::Image;
use crate::formats::{ReadError, images};
use std::path::Path;
use std::sync::Arc;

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

/// The outcome of an effect, or news from outside.
pub enum Report {
    Loaded(Purpose, Box<Result<Loaded, ReadError>>),
    /// A file was dropped on the window.
    Dropped(Loadable),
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
    HandedIn(Exhibit),
    Checked(Arc<Checked>),
    Done(String),
    Failed(String),
    Busy(Option<Job>),
}

impl Loadable {
    /// Loads a document, or reads what has been handed to the check.
    pub fn arrive(
        self,
        purpose: Purpose,
        read: impl Fn(&Path) -> Result<Vec<u8>, ReadError>,
        read_beside: ReadBeside,
    ) -> Report {
        let (name, bytes) = match (purpose, self) {
            (Purpose::Check, Self::Path(path)) => (path.display().to_string(), read(&path)),
            (Purpose::Check, Self::Bytes { name, bytes }) => (name, Ok(bytes)),
            (_, source) => {
                let loaded = source.load_with_images(read, read_beside);
                return Report::Loaded(purpose, Box::new(loaded));
            }
        };
        match bytes.and_then(|bytes| Ok(Exhibit::read(&bytes)?)) {
            Ok(exhibit) => Report::HandedIn(exhibit),
            Err(error) => Report::Failed(error.in_file(&name).to_string()),
        }
    }

    /// Loads an image if that is what this is, and otherwise a scene.
    pub fn load_image_or_scene(
        self,
        read: impl Fn(&Path) -> Result<Vec<u8>, ReadError>,
        read_beside: ReadBeside,
    ) -> Report {
        match &self {
            Self::Bytes { name, bytes } if images::is_image(bytes) => {
                Report::Image(load_image(Path::new(name), bytes))
            }
            Self::Path(path)
                if let Some(bytes) = read(path).ok().filter(|bytes| images::is_image(bytes)) =>
            {
                Report::Image(load_image(path, &bytes))
            }
            _ => Report::Loaded(
                Purpose::Open,
                Box::new(self.load_with_images(read, read_beside)),
            ),
        }
    }
}
