//! Where a document is loaded from, and what loading it gives.

use crate::colors::Image;
use crate::document::{Choices, Document, Original};
use crate::formats;
use crate::formats::ReadError;
use crate::formats::images::{self, Within};
use crate::scene::Recipe;
use crate::world::World;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub enum Loadable {
    Path(PathBuf),
    /// A map or a drawing, with the user's say in how it is read.
    Import(PathBuf, Choices),
    /// The bytes of an earlier import.
    Again(Original),
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
    /// With the seed for a generated scene.
    Link(String, u64),
    Recipe(Recipe),
}

/// Stands for a file's content, to tell whether another program has changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// A file, as it was when it was last read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnDisk {
    pub path: PathBuf,
    pub fingerprint: Fingerprint,
}

impl OnDisk {
    pub fn new(path: impl Into<PathBuf>, bytes: &[u8]) -> Self {
        Self {
            path: path.into(),
            fingerprint: Fingerprint::of(bytes),
        }
    }
}

/// A document with its index built, which is the slow part of opening it.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub document: Document,
    /// Of the scene that is showing.
    pub world: World,
    pub file: Option<OnDisk>,
}

impl From<Document> for Loaded {
    fn from(document: Document) -> Self {
        Self {
            world: World::new(document.showing()),
            document,
            file: None,
        }
    }
}

/// Fetches a file that the scene at a path names, if it lies within the folders that it may.
pub type ReadBeside = fn(scene: &Path, named: &str, Within) -> Result<Vec<u8>, String>;

impl Loadable {
    /// As [`Loadable::load_with_images`], where no other file can be read.
    pub fn load(
        self,
        read: impl FnOnce(&Path) -> Result<Vec<u8>, ReadError>,
    ) -> Result<Loaded, ReadError> {
        self.load_with_images(read, |_, named, within| images::NO_FILES(named, within))
    }

    /// What it would be called if it were an image.
    pub(super) fn image_name(&self) -> String {
        match self {
            Self::Path(path) => image_name(&path.to_string_lossy()),
            Self::Bytes { name, .. } => image_name(name),
            _ => String::new(),
        }
    }

    /// Does the work of loading. `read` fetches a path's bytes.
    pub fn load_with_images(
        self,
        read: impl FnOnce(&Path) -> Result<Vec<u8>, ReadError>,
        read_beside: ReadBeside,
    ) -> Result<Loaded, ReadError> {
        let from_file = |path: PathBuf, choices| {
            let bytes = read(&path)?;
            let files = |named: &str, within| read_beside(&path, named, within);
            let document = formats::read_file(&path, &bytes, &choices, &files)?;
            let file = Some(OnDisk::new(path, &bytes));
            drop(bytes);
            Ok(Loaded {
                file,
                ..document.into()
            })
        };
        match self {
            Self::Path(path) => from_file(path, Choices::default()),
            Self::Import(path, choices) => from_file(path, choices),
            Self::Again(original) => load_again(&original),
            Self::Bytes { name, bytes } => Ok(formats::read(&name, &bytes, None)?.into()),
            Self::Link(link, seed) => Ok(formats::link::read(&link, seed)?.into()),
            Self::Recipe(recipe) => Ok(Document::generated(recipe).into()),
        }
    }
}

/// Reads a file that the user has offered as an image. It is named after the file.
pub fn load_image(path: &Path, bytes: &[u8]) -> Result<Image, String> {
    let name = image_name(&path.to_string_lossy());
    images::read(name.clone(), bytes)
        .map_err(|cause| formats::printable(&tr!("Cannot use {name}: {cause}.", name, cause)))
}

/// What the image from the file at `path` is called.
pub(super) fn image_name(path: &str) -> String {
    const LONGEST_NAME: usize = 60;
    images::file_name(path).chars().take(LONGEST_NAME).collect()
}

pub(super) fn load_again(original: &Original) -> Result<Loaded, ReadError> {
    let path = original.path.as_ref();
    Ok(Loaded {
        file: path.map(|path| OnDisk::new(path, &original.bytes)),
        ..formats::read_again(original)?.into()
    })
}
