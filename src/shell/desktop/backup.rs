//! Keeps unsaved work on disk, so that it comes back after a crash.
//!
//! Each running window holds a lock on a slot of its own. A backup whose slot nobody holds was
//! left by a window that did not close in good order.

use super::files;
use crate::app::{Report, Source};
use crate::render::export::Moment;
use crate::shell::outbox::Outbox;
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

/// The first slot that nobody holds, and that has a backup or has none.
fn free_slot(has_backup: bool) -> io::Result<Slot> {
    let folder = dirs::data_local_dir()
        .ok_or(io::ErrorKind::NotFound)?
        .join("sightline/unsaved");
    for path in (0..SLOTS)
        .map(|slot| folder.join(format!("{slot}.toml")))
        .filter(|path| path.exists() == has_backup)
    {
        fs::create_dir_all(&folder)?;
        let lock = File::create(path.with_extension("lock"))?;
        if lock.try_lock().is_ok() {
            return Ok(Slot { path, _lock: lock });
        }
    }
    Err(io::ErrorKind::NotFound.into())
}

pub(super) struct Backup {
    outbox: Outbox,
    /// Left behind by another window, and not ours to change until it is claimed.
    orphan: Option<Slot>,
    own: Arc<Mutex<Option<Slot>>>,
    /// Started by the first backup. One thread does all the writing, so it happens in order.
    writer: Option<(mpsc::Sender<Option<Moment>>, JoinHandle<()>)>,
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
    pub fn adopt_orphan(&mut self) -> Option<Source> {
        let path = &self.orphan.insert(free_slot(true).ok()?).path;
        Some(Source::Bytes {
            name: format!("Your unsaved work in {}", path.display()),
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
    pub fn keep(&mut self, moment: Option<Moment>) {
        let (sender, _) = self.writer.get_or_insert_with(|| {
            let ((sender, receiver), own, outbox) =
                (mpsc::channel(), Arc::clone(&self.own), self.outbox.clone());
            let thread = std::thread::spawn(move || {
                while let Ok(first) = receiver.recv() {
                    let mut slot = own.lock().unwrap_or_else(PoisonError::into_inner);
                    if let Err(error) =
                        write(&mut slot, receiver.try_iter().last().unwrap_or(first))
                    {
                        outbox.send(Report::Failed(format!(
                            "Your edits could not be backed up, so save them soon: {error}"
                        )));
                    }
                }
            });
            (sender, thread)
        });
        sender.send(moment).ok();
    }
}

fn write(slot: &mut Option<Slot>, moment: Option<Moment>) -> io::Result<()> {
    let Some(moment) = moment else {
        return slot
            .take()
            .filter(|slot| slot.path.exists())
            .map_or(Ok(()), |slot| fs::remove_file(&slot.path));
    };
    let slot = match slot {
        Some(slot) => slot,
        None => slot.insert(free_slot(false)?),
    };
    files::write(&slot.path, |out| out.write_all(moment.toml().as_bytes()))
}

impl Drop for Backup {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
