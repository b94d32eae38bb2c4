//! Notices when the open file is saved by another program.

use super::files;
use crate::app::{Purpose, Report, Source};
use crate::shell::outbox::Outbox;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(150);

pub(super) struct Watch {
    outbox: Outbox,
    /// Dropping the sender ends the file's thread.
    watched: Option<(Source, mpsc::Sender<()>)>,
}

impl Watch {
    pub fn new(outbox: Outbox) -> Self {
        Self {
            outbox,
            watched: None,
        }
    }

    pub fn follow(&mut self, source: Option<Source>) {
        if self.watched.as_ref().map(|(source, _)| source) == source.as_ref() {
            return;
        }
        self.watched = source.map(|source| {
            let ((sender, stop), watched, outbox) =
                (mpsc::channel(), source.clone(), self.outbox.clone());
            std::thread::spawn(move || watch(&watched, &stop, &outbox));
            (source, sender)
        });
    }
}

/// Editors save in several steps, so a change counts once it has held still for one interval.
fn watch(source: &Source, stop: &mpsc::Receiver<()>, outbox: &Outbox) {
    let (Source::Path(path) | Source::Drawing(path, _)) = source else {
        return;
    };
    let stamp = || {
        path.metadata()
            .and_then(|file| Ok((file.modified()?, file.len())))
            .ok()
    };
    let (mut loaded, mut latest) = (stamp(), stamp());
    while stop.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let before = std::mem::replace(&mut latest, stamp());
        if latest == before && latest != loaded && latest.is_some() {
            loaded = latest;
            outbox.send(Report::Loaded(
                Purpose::Reload,
                Box::new(source.clone().load(files::read)),
            ));
        }
    }
}
