//! What the application hears from the shell.

use super::loadable::ReadBeside;
use super::{Checked, Loadable, Loaded, OnDisk, load_image};
use crate::colors::Image;
use crate::formats::{ReadError, decode_text, images};
use crate::mistakes::check::Exhibit;
use crate::translation::{Spoken, Translation};
use std::path::Path;
use std::sync::Arc;

/// Why something is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    /// It is someone's picture or table, unless it is plainly a map.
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
    /// The browser will not give the page the whole screen.
    NoFullScreen,
    HandedIn(Exhibit),
    Checked(Arc<Checked>),
    Workshop(super::WorkshopNews),
    Language(Spoken),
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
        if let Some(report) = self.as_a_translation(&read) {
            return report;
        }
        let is_for_the_check = purpose == Purpose::Check;
        let (name, bytes) = match &self {
            Self::Path(path) if is_for_the_check => (path.display().to_string(), read(path)),
            Self::Bytes { name, bytes } if is_for_the_check => (name.clone(), Ok(bytes.clone())),
            _ => {
                return Report::Loaded(purpose, Box::new(self.load_with_images(read, read_beside)));
            }
        };
        let is_picture = bytes.as_ref().is_ok_and(|bytes| images::is_picture(bytes));
        if !is_picture {
            let loaded = self.load_with_images(|_| bytes.clone(), read_beside);
            if loaded.as_ref().is_ok_and(is_plainly_a_map) {
                return Report::Loaded(Purpose::Open, Box::new(loaded));
            }
        }
        match bytes.and_then(|bytes| Ok(Exhibit::read(&bytes)?)) {
            Ok(exhibit) => Report::HandedIn(exhibit),
            Err(error) => Report::Failed(error.in_file(&name).to_string()),
        }
    }

    /// Reads a `.po` file, if that is what this is.
    pub fn as_a_translation(
        &self,
        read: impl Fn(&Path) -> Result<Vec<u8>, ReadError>,
    ) -> Option<Report> {
        let is_one = |path: &Path| {
            path.extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("po"))
        };
        let bytes = match self {
            Self::Path(path) if is_one(path) => read(path),
            Self::Bytes { name, bytes } if is_one(name.as_ref()) => Ok(bytes.clone()),
            _ => return None,
        };
        let translation = bytes.and_then(|bytes| {
            let text = decode_text(&bytes).map_err(|_| "it must be saved as UTF-8")?;
            Ok(Translation::read(&text)?)
        });
        Some(match translation {
            Ok(translation) => Report::Language(Some(translation)),
            Err(error) => Report::Failed(error.in_file(&self.image_name()).to_string()),
        })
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

/// A table of whole numbers can be read as a grid too, but as a thin one, or one of many symbols.
fn is_plainly_a_map(loaded: &Loaded) -> bool {
    let import = loaded.document.import.as_ref();
    let is_wide = loaded.world.index().bounds().size().min_element() >= 4.0;
    is_wide && import.is_none_or(|import| import.legend.len() <= 16)
}
