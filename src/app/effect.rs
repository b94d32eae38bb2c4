//! What the application asks of the shell, and what it hears back.

use super::Settings;
use crate::formats::{self, Document, ReadError};
use crate::render::export::{Export, Moment};
use crate::scene::{Lesson, Recipe};
use crate::world::World;
use std::path::PathBuf;
use std::sync::Arc;

/// Something that only the shell can do.
pub enum Effect {
    /// Asks the user for a file, and loads it.
    ChooseFile,
    Load(Source, Purpose),
    Write(Export, Destination),
    CancelJobs,
    /// Whatever is being loaded is no longer wanted.
    CancelLoad,
    CopyPicture(Moment),
    CopyLink(Linked),
    /// Keeps unsaved work where it survives a crash, or with `None` throws that copy away.
    Backup(Option<Moment>),
    /// The backup from last time has been opened or turned down. Until then it is left alone.
    ClaimBackup,
    Remember(Settings),
    ToggleFullScreen,
    Quit,
}

/// What a link opens.
pub enum Linked {
    Moment(Box<Moment>),
    Lesson(Arc<Lesson>),
}

impl Linked {
    /// The link from its `#` on, or why there can be none.
    pub fn fragment(&self) -> Result<String, String> {
        formats::link::write(&match self {
            Self::Moment(moment) => moment.toml(),
            Self::Lesson(lesson) => formats::toml::write_lesson(lesson)
                .map_err(|_| "This lesson is too large for a link; hand out its file instead.")?,
        })
    }

    /// For a message that begins "A link to".
    pub fn name(&self) -> &'static str {
        match self {
            Self::Moment(_) => "this very moment",
            Self::Lesson(_) => "the whole lesson as it was opened",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A new file in the screenshots folder.
    Screenshots,
    /// A file of the user's choice, with this name on offer.
    Ask(String),
    Over(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Path(PathBuf),
    /// With the length of its longer side.
    Drawing(PathBuf, f64),
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
    /// With the seed for a generated scene.
    Link(String, u64),
    Recipe(Recipe),
}

/// Why something is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    NewWalls,
    /// The open file has changed on disk.
    Reload,
    /// Unsaved work from an earlier run: to be opened at once, or offered in the place of a scene
    /// that was asked for.
    Recover,
    OfferRecovery,
}

/// A document with its index built, which is the slow part of opening it.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub document: Document,
    pub world: World,
    pub path: Option<PathBuf>,
    /// The lesson's step that the document is at.
    pub step: usize,
}

impl From<Document> for Loaded {
    fn from(document: Document) -> Self {
        Self {
            world: World::new(document.scene.clone()),
            document,
            path: None,
            step: 0,
        }
    }
}

impl Source {
    /// Does the work of loading. `read` fetches a path's bytes.
    pub fn load(
        self,
        read: impl FnOnce(&std::path::Path) -> Result<Vec<u8>, ReadError>,
    ) -> Result<Loaded, ReadError> {
        let side = if let Self::Drawing(_, side) = self {
            Some(side)
        } else {
            None
        };
        Ok(match self {
            Self::Path(path) | Self::Drawing(path, _) => {
                let document = formats::read(&path.display().to_string(), &read(&path)?, side)?;
                Loaded {
                    path: Some(path),
                    ..document.into()
                }
            }
            Self::Bytes { name, bytes } => formats::read(&name, &bytes, None)?.into(),
            Self::Link(link, seed) => formats::link::read(&link, seed)?.into(),
            Self::Recipe(recipe) => Document::generated(recipe).into(),
        })
    }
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
    /// The scene was saved under this name, and at this path if it can be written there again.
    Saved(String, Option<PathBuf>),
    /// The scene was not saved, because of this error or because the user thought better of it.
    NotSaved(Option<String>),
    Done(String),
    Failed(String),
    Busy(Option<Job>),
}
