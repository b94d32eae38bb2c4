//! Notices when the open file is saved by another program.

use super::files;
use crate::app::{Fingerprint, Loadable, OnDisk, Purpose, Report, Session};
use crate::shell::outbox::Outbox;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(150);

pub(super) struct FileWatch {
    outbox: Outbox,
    watched: Option<(OnDisk, Loadable)>,
    /// Dropping it ends the thread that watches.
    running: Option<mpsc::Sender<()>>,
}

impl FileWatch {
    pub fn new(outbox: Outbox) -> Self {
        Self {
            outbox,
            watched: None,
            running: None,
        }
    }

    pub fn follow(&mut self, session: &Session) {
        let wanted = session.file().cloned().zip(session.source());
        if self.watched == wanted {
            return;
        }
        self.watched = wanted;
        self.running = None;
        if let Some((file, source)) = self.watched.clone() {
            let (running, stop) = mpsc::channel();
            let outbox = self.outbox.clone();
            std::thread::spawn(move || watch(&file, &source, &stop, &outbox));
            self.running = Some(running);
        }
    }
}

/// Editors save in several steps, so a change counts once it has held still for one interval.
fn watch(file: &OnDisk, source: &Loadable, stop: &mpsc::Receiver<()>, outbox: &Outbox) {
    let stamp = || {
        // A pipe can be read only once.
        let metadata = file
            .path
            .metadata()
            .ok()
            .filter(|metadata| metadata.is_file())?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    // The file may have changed before the watch began, so it is always looked at once.
    let mut looked_at = None;
    let mut latest = stamp();
    while stop.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let before = latest;
        latest = stamp();
        if latest != before || latest == looked_at || latest.is_none() {
            continue;
        }
        looked_at = latest;
        let bytes = files::read(&file.path);
        let is_known = bytes
            .as_ref()
            .is_ok_and(|bytes| Fingerprint::of(bytes) == file.fingerprint);
        if !is_known {
            outbox.send(Report::Loaded(
                Purpose::Reload,
                Box::new(
                    source
                        .clone()
                        .load_with_images(|_| bytes, files::read_beside),
                ),
            ));
        }
    }
}
