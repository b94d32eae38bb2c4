//! Keeps unsaved work on disk, so that it comes back after a crash.
//!
//! Each running window holds a lock on a slot of its own. A backup whose slot nobody holds was
//! left by a window that did not close in good order.

use super::files;
use super::jobs::Outbox;
use crate::app::Report;
use crate::render::export::Moment;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread::JoinHandle;

/// How many windows can have backups at once.
const SLOTS: usize = 64;

struct Slot {
    path: PathBuf,
    _lock: File,
}

/// The first slot that nobody holds, and that has a backup or has none.
fn free_slot(has_backup: bool) -> io::Result<Slot> {
    let folder = dirs::data_local_dir().ok_or(io::ErrorKind::NotFound)?.join("sightline/unsaved");
    for path in
        (0..SLOTS).map(|slot| folder.join(format!("{slot}.toml"))).filter(|path| path.exists() == has_backup)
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
    adopted: Option<Slot>,
    /// Started by the first backup. One thread does all the writing, so it happens in order.
    writer: Option<(mpsc::Sender<Option<Moment>>, JoinHandle<()>)>,
}

impl Backup {
    pub fn new(outbox: Outbox) -> Self {
        Self { outbox, adopted: None, writer: None }
    }

    /// Takes over a backup that was left behind, and returns its bytes.
    pub fn adopt_orphan(&mut self) -> Option<Vec<u8>> {
        let slot = free_slot(true).ok()?;
        let bytes = files::read(&slot.path).ok()?;
        self.adopted = Some(slot);
        Some(bytes)
    }

    /// With `None`, removes the backup.
    pub fn keep(&mut self, moment: Option<Moment>) {
        let (sender, _) = self.writer.get_or_insert_with(|| {
            let ((sender, receiver), mut slot, outbox) =
                (mpsc::channel(), self.adopted.take(), self.outbox.clone());
            let thread = std::thread::spawn(move || {
                while let Ok(first) = receiver.recv() {
                    if let Err(error) = write(&mut slot, receiver.try_iter().last().unwrap_or(first)) {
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
