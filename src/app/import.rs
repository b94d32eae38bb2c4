//! Asking which part of a file is its map, and reading an import again in another way.

use super::ui::Side;
use super::{App, Effect, Purpose, Source};
use crate::document::{Choices, Import, Original};
use std::sync::Arc;

/// Up to this many bytes are read again on the spot, and more in the background.
const QUICK_BYTES: usize = 100_000;

impl App {
    /// What the import panel is about: a file that waits for a choice, or else the open one.
    pub(super) fn import(&self) -> Option<&Import> {
        self.files.undecided.as_deref().or(self.session.import())
    }

    /// The open scene stays until the user has chosen.
    pub(super) fn ask_which_map(&mut self, import: Arc<Import>) {
        self.files.undecided = Some(import);
        self.panels.open(Side::Import);
        self.messages.clear();
    }

    pub(super) fn read_again(&mut self, choices: Choices) {
        let Some(import) = self.import() else { return };
        let original = Original {
            choices,
            ..import.original.clone()
        };
        let purpose = if self.files.undecided.is_some() {
            Purpose::Open
        } else {
            Purpose::NewWalls
        };
        if original.bytes.len() <= QUICK_BYTES {
            self.cancel_load();
            self.arrive(purpose, super::source::load_again(&original));
        } else {
            self.effects
                .push(Effect::Load(Source::Again(original), purpose));
        }
    }

    /// Closing the panel turns down a file that was waiting, and with no import it has no use.
    pub(super) fn tidy_import_panel(&mut self) {
        if !self.panels.is_open(Side::Import) {
            self.files.undecided = None;
        } else if self.import().is_none() {
            self.panels.close_side();
        }
    }
}
