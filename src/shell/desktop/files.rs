//! Reading within the size limit, and writing so that a failure leaves the old file as it was.

pub use super::beside::read_beside;

use crate::app::{Fingerprint, OnDisk, Report};
use crate::document::Document;
use crate::formats;
use crate::formats::{ReadError, toml};
use crate::keys::limits;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;

pub fn read(path: &Path) -> Result<Vec<u8>, ReadError> {
    let read = || {
        let failed = |error: io::Error| ReadError::from(format!("cannot read it: {error}"));
        let file = File::open(path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        formats::check_size(size)?;
        // A pipe or a device has no size to check beforehand.
        let mut bytes = Vec::with_capacity(size as usize);
        file.take(limits::FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(failed)?;
        Ok(bytes)
    };
    read().map_err(|error: ReadError| error.in_file(&path.display().to_string()))
}

/// Fills a new `.part` file in `folder`, all the way to the disk. Dropping it removes it.
fn draft(
    folder: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    // Made as any file is, it gets the usual permissions and not a secret's.
    let mut draft = tempfile::Builder::new()
        .prefix("sightline-")
        .suffix(".part")
        .make_in(folder, |path| File::create_new(path))?;
    let mut out = BufWriter::new(draft.as_file_mut());
    fill(&mut out)?;
    if_supported(out.into_inner()?.sync_all())?;
    Ok(draft)
}

/// Passes over a step that this file system does not have, as many network shares and USB sticks
/// do not. A step that was tried and failed is still an error.
fn if_supported(step: io::Result<()>) -> io::Result<()> {
    /// The system's numbers for "not supported" that Rust has no kind of error for.
    const NOT_SUPPORTED: &[i32] = if cfg!(target_os = "macos") {
        // ENOTTY and ENOTSUP
        &[25, 45]
    } else if cfg!(windows) {
        // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED
        &[1, 50]
    } else {
        &[]
    };
    let Err(error) = &step else {
        return step;
    };
    let has_the_kind = matches!(
        error.kind(),
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput
    );
    let has_the_number = error
        .raw_os_error()
        .is_some_and(|number| NOT_SUPPORTED.contains(&number));
    if has_the_kind || has_the_number {
        Ok(())
    } else {
        step
    }
}

/// Writes the whole file beside `path`, and only then puts it in its place.
pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    Replacement::new(path, fill)?.put_in_place()
}

/// Saves a document. With `expected`, it writes only over a file that still has that fingerprint.
pub fn save(document: &Document, path: &Path, expected: Option<Fingerprint>) -> Report {
    try_to_save(document, path, expected).unwrap_or_else(|error| {
        Report::NotSaved(Some(tr!(
            "Could not save to {path}: {error}",
            path = path.display(),
            error
        )))
    })
}

fn try_to_save(
    document: &Document,
    path: &Path,
    expected: Option<Fingerprint>,
) -> io::Result<Report> {
    let text = toml::write(document).map_err(io::Error::other)?;
    let replacement = Replacement::new(path, |out| out.write_all(text.as_bytes()))?;
    // Writing takes a while, so the look at the old file comes last. One that is gone loses nothing.
    if let Some(expected) = expected
        && path.exists()
    {
        let found = OnDisk::new(path, &read(path).map_err(io::Error::other)?);
        if found.fingerprint != expected {
            return Ok(Report::ChangedOutside(found));
        }
    }
    replacement.put_in_place()?;
    Ok(Report::Saved(OnDisk::new(path, text.as_bytes())))
}

/// A whole new file that waits beside the one that it is to replace.
struct Replacement {
    draft: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    fn new(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Self> {
        // Through a link, it is the file at its end that is meant.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&path).ok();
        if old
            .as_ref()
            .is_some_and(|old| !old.is_file() || old.permissions().readonly())
        {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                "it is read-only, or not an ordinary file",
            ));
        }
        let draft = draft(path.parent().unwrap_or(&path), fill)?;
        // Where all files have the same permissions, even setting those may be refused.
        if let Some(old) = old
            && old.permissions() != draft.as_file().metadata()?.permissions()
        {
            if_supported(draft.as_file().set_permissions(old.permissions()))?;
        }
        Ok(Self { draft, path })
    }

    fn put_in_place(self) -> io::Result<()> {
        rename(self.draft, &self.path)
    }
}

/// On Windows a rename fails while another program has either file open, and a virus scanner opens
/// every new file for a moment. So there it is tried for a second.
fn rename(mut draft: NamedTempFile, path: &Path) -> io::Result<()> {
    /// ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION
    const IN_USE: [Option<i32>; 2] = [Some(5), Some(32)];
    let deadline = Instant::now() + Duration::from_secs(1);
    while let Err(failure) = draft.persist(path) {
        let is_in_use = cfg!(windows) && IN_USE.contains(&failure.error.raw_os_error());
        if !is_in_use || Instant::now() > deadline {
            return Err(failure.error);
        }
        draft = failure.file;
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}

pub(super) fn write_in_new_folder(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write(path, |out| out.write_all(bytes))
}

/// Writes `sightline-001.png`, or the first such name that is free. It never writes over a file.
pub fn write_screenshot(
    folder: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let draft = draft(folder, fill)?;
    let path = take_a_free_name(folder)?;
    if let Err(error) = rename(draft, &path) {
        fs::remove_file(&path).ok();
        return Err(error);
    }
    Ok(path)
}

/// Makes an empty file to hold the name. Every file system can do that, but not every one can
/// rename a file only if its new name is free.
fn take_a_free_name(folder: &Path) -> io::Result<PathBuf> {
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("sightline-{number:03}.png"));
        match File::create_new(&path) {
            Ok(_) => return Ok(path),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
        }
    }
}
