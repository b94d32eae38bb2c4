//! Notices when a file is saved by another program.

use super::files;
use crate::app::{Fingerprint, Loadable, OnDisk, Purpose, Report, Session};
use crate::shell::outbox::Outbox;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(150);

/// Dropping it ends the thread that watches.
pub(super) type Watching = mpsc::Sender<()>;

/// Calls `on_save` once soon, since the file may have changed already, and then after each change.
/// Editors save in several steps, so a change counts once it has held still for one interval.
pub(super) fn on_each_save(path: PathBuf, on_save: impl Fn() + Send + 'static) -> Watching {
    let (watching, stop) = mpsc::channel();
    let stamp = move || {
        // A pipe can be read only once.
        let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    std::thread::spawn(move || {
        let mut looked_at = None;
        let mut latest = stamp();
        while stop.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
            let before = std::mem::replace(&mut latest, stamp());
            if latest == before && latest != looked_at && latest.is_some() {
                looked_at = latest;
                on_save();
            }
        }
    });
    watching
}

/// The watch on the open document's file.
pub(super) struct FileWatch {
    outbox: Outbox,
    watched: Option<(OnDisk, Loadable)>,
    watching: Option<Watching>,
}

impl FileWatch {
    pub fn new(outbox: Outbox) -> Self {
        Self {
            outbox,
            watched: None,
            watching: None,
        }
    }

    pub fn follow(&mut self, session: &Session) {
        let wanted = session.file().cloned().zip(session.source());
        if self.watched == wanted {
            return;
        }
        self.watched = wanted;
        let outbox = self.outbox.clone();
        self.watching = self.watched.clone().map(|(file, source)| {
            on_each_save(file.path.clone(), move || reload(&file, &source, &outbox))
        });
    }
}

fn reload(file: &OnDisk, source: &Loadable, outbox: &Outbox) {
    let bytes = files::read(&file.path);
    let is_known = bytes
        .as_ref()
        .is_ok_and(|bytes| Fingerprint::of(bytes) == file.fingerprint);
    if !is_known {
        let loaded = source
            .clone()
            .load_with_images(|_| bytes, files::read_beside);
        outbox.send(Report::Loaded(Purpose::Reload, Box::new(loaded)));
    }
}
