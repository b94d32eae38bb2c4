//! Where the document came from, and whether its file holds it.

use super::{Revision, Session, Version};
use crate::app::{Loadable, Loaded, OnDisk};
use crate::document::{Import, Kind};

/// Where the document came from, and what its file holds.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    /// For Reset all.
    pub opened: Version,
    pub file: Option<OnDisk>,
    pub saved: Option<Revision>,
    pub series: Revision,
}

impl Origin {
    pub fn new(loaded: Loaded, revision: Revision) -> Self {
        Self {
            file: loaded.file,
            saved: Some(revision),
            series: revision,
            opened: Version {
                document: loaded.document,
                world: loaded.world,
                revision,
                is_answer_shown: false,
            },
        }
    }
}

impl Session {
    /// The file that the document came from, or was last saved to.
    pub fn file(&self) -> Option<&OnDisk> {
        self.origin.file.as_ref()
    }

    /// How to read that file again.
    pub fn source(&self) -> Option<Loadable> {
        let path = self.file()?.path.clone();
        Some(match self.import() {
            Some(import) => Loadable::Import(path, import.original.choices.clone()),
            None => Loadable::Path(path),
        })
    }

    /// How the document was read, if it is an import and has not been saved as a scene since.
    pub fn import(&self) -> Option<&Import> {
        let document = self.document();
        document
            .import
            .as_deref()
            .filter(|_| document.kind != Kind::Plain)
    }

    /// The file that Save may write over, because it holds nothing that Save leaves out.
    pub(crate) fn own_file(&self) -> Option<&OnDisk> {
        self.file().filter(|_| self.document().kind == Kind::Plain)
    }

    pub fn is_unsaved(&self) -> bool {
        self.origin.saved != Some(self.now.revision)
    }

    pub(crate) fn revision(&self) -> Revision {
        self.now.revision
    }

    /// The revision that the document had when it was opened, which tells documents apart.
    pub(crate) fn opened_revision(&self) -> Revision {
        self.origin.opened.revision
    }

    /// Tells documents apart too, but New walls keeps it.
    pub(crate) fn series(&self) -> Revision {
        self.origin.series
    }

    pub(crate) fn join_series(&mut self, series: Revision) {
        self.origin.series = series;
    }

    pub(crate) fn mark_saved(&mut self, revision: Revision) {
        self.origin.saved = Some(revision);
    }

    /// From now on this is the document's file.
    pub(crate) fn adopt_file(&mut self, file: OnDisk) {
        self.origin.file = Some(file);
        self.now.document.kind = Kind::Plain;
    }
}
