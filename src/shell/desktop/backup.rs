//! Keeps unsaved work on disk, so that it comes back after a crash.
//!
//! Each running window holds a lock on a slot of its own. A backup whose slot nobody holds was
//! left by a window that did not close in good order.

use super::files;
use crate::app::{Loadable, Report};
use crate::document::Document;
use crate::formats::toml;
use crate::shell::outbox::Outbox;
use crate::translation::{Spoken, speak, spoken};
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;

/// How many windows can have backups at once.
const SLOTS: usize = 64;

struct Slot {
    path: PathBuf,
    _lock: File,
}

/// The paths of all slots, in order.
fn paths() -> io::Result<impl Iterator<Item = PathBuf>> {
    let data = dirs::data_local_dir().ok_or(io::ErrorKind::NotFound)?;
    Ok((0..SLOTS).map(move |slot| data.join(format!("sightline/unsaved/{slot}.toml"))))
}

impl Slot {
    /// `None` if another window holds it.
    fn take(path: PathBuf) -> io::Result<Option<Self>> {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let lock = File::create(path.with_extension("lock"))?;
        Ok(lock
            .try_lock()
            .is_ok()
            .then_some(Self { path, _lock: lock }))
    }

    /// The first that nobody holds, and that has no backup in it.
    fn empty() -> io::Result<Self> {
        for path in paths()?.filter(|path| !path.exists()) {
            if let Some(slot) = Self::take(path)? {
                return Ok(slot);
            }
        }
        Err(io::Error::other(tr!("every place for a backup is taken")))
    }

    /// The newest backup that nobody holds. So one that cannot be opened hides no later work.
    fn left_behind() -> Option<Self> {
        let mut backups: Vec<PathBuf> = paths().ok()?.filter(|path| path.exists()).collect();
        backups.sort_by_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        backups
            .into_iter()
            .rev()
            .find_map(|path| Self::take(path).ok()?)
    }
}

pub(super) struct Backup {
    outbox: Outbox,
    /// Left behind by another window, and not ours to change until it is claimed.
    orphan: Option<Slot>,
    own: Arc<Mutex<Option<Slot>>>,
    /// Started by the first backup. One thread does all the writing, so it happens in order.
    writer: Option<Writer>,
}

struct Writer {
    sender: mpsc::Sender<(Option<Box<Document>>, Spoken)>,
    thread: JoinHandle<()>,
}

impl Writer {
    fn start(own: Arc<Mutex<Option<Slot>>>, outbox: Outbox) -> Self {
        let (sender, receiver) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = receiver.recv() {
                // Of several that are waiting, only the latest matters.
                let (latest, language) = receiver.try_iter().last().unwrap_or(first);
                speak(language);
                let mut slot = own.lock().unwrap_or_else(PoisonError::into_inner);
                if let Err(error) = write(&mut slot, latest) {
                    outbox.send(Report::Failed(tr!(
                        "Your edits could not be backed up, so save them soon: {error}",
                        error
                    )));
                }
            }
        });
        Self { sender, thread }
    }
}

impl Backup {
    pub fn new(outbox: Outbox) -> Self {
        Self {
            outbox,
            orphan: None,
            own: Arc::default(),
            writer: None,
        }
    }

    /// A backup that was left behind, if there is one. No other window will offer it meanwhile.
    pub fn adopt_orphan(&mut self) -> Option<Loadable> {
        let path = &self.orphan.insert(Slot::left_behind()?).path;
        Some(Loadable::Bytes {
            // Translators: {file} must come last, since its ending tells what kind of file it is.
            name: tr!("Your unsaved work in {file}", file = path.display()),
            bytes: files::read(path).ok()?,
        })
    }

    /// Makes the orphan this window's backup, in the place of any other.
    pub fn claim(&mut self) {
        let mut own = self.own.lock().unwrap_or_else(PoisonError::into_inner);
        // At worst a backup too many stays behind.
        write(&mut own, None).ok();
        *own = self.orphan.take();
    }

    /// With `None`, removes the backup.
    pub fn keep(&mut self, document: Option<Box<Document>>) {
        let writer = self
            .writer
            .get_or_insert_with(|| Writer::start(Arc::clone(&self.own), self.outbox.clone()));
        writer.sender.send((document, spoken())).ok();
    }
}

fn write(slot: &mut Option<Slot>, document: Option<Box<Document>>) -> io::Result<()> {
    let Some(document) = document else {
        return match slot.take() {
            Some(slot) if slot.path.exists() => fs::remove_file(&slot.path),
            _ => Ok(()),
        };
    };
    let text = toml::write(&document).map_err(io::Error::other)?;
    let slot = match slot {
        Some(slot) => slot,
        None => slot.insert(Slot::empty()?),
    };
    files::write(&slot.path, |out| out.write_all(text.as_bytes()))
}

impl Drop for Backup {
    fn drop(&mut self) {
        if let Some(Writer { sender, thread }) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
