//! Notices when the open file is saved by another program.

use super::files;
use super::jobs::Outbox;
use crate::app::{Purpose, Report, Source};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(150);

pub(super) struct Watch {
    outbox: Outbox,
    /// Dropping the sender ends the file's thread.
    watched: Option<(PathBuf, mpsc::Sender<()>)>,
}

impl Watch {
    pub fn new(outbox: Outbox) -> Self {
        Self { outbox, watched: None }
    }

    pub fn follow(&mut self, path: Option<&Path>) {
        if self.watched.as_ref().map(|(path, _)| path.as_path()) == path {
            return;
        }
        self.watched = path.map(|path| {
            let ((sender, stop), watched, outbox) = (mpsc::channel(), path.to_owned(), self.outbox.clone());
            std::thread::spawn(move || watch(&watched, &stop, &outbox));
            (path.to_owned(), sender)
        });
    }
}

/// Editors save in several steps, so a change counts once it has held still for one interval.
fn watch(path: &Path, stop: &mpsc::Receiver<()>, outbox: &Outbox) {
    let stamp = || path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok();
    let (mut loaded, mut latest) = (stamp(), stamp());
    while stop.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let before = std::mem::replace(&mut latest, stamp());
        if latest == before && latest != loaded && latest.is_some() {
            loaded = latest;
            outbox
                .send(Report::Loaded(Purpose::Reload, Box::new(Source::Path(path.into()).load(files::read))));
        }
    }
}
