//! Where P puts its pictures.

use super::files;
use crate::app::Report;
use std::path::PathBuf;

/// The folders to try, in order. They are whole paths, so that a message tells where to look.
pub(super) fn folders(chosen: Option<PathBuf>) -> Vec<PathBuf> {
    let whole = |folder: PathBuf| std::path::absolute(&folder).unwrap_or(folder);
    if let Some(folder) = chosen {
        return vec![whole(folder)];
    }
    let mut folders = vec![whole("screenshots".into())];
    // A program that is started from an icon often has a working folder that it may not write to.
    if let Some(pictures) = dirs::picture_dir().or_else(dirs::home_dir) {
        folders.push(pictures.join("Sightline"));
    }
    folders
}

/// Saves it in the first of the folders that takes it.
pub(super) fn save(png: &[u8], folders: &[PathBuf]) -> Report {
    let mut refusals = Vec::new();
    for folder in folders {
        match files::write_screenshot(folder, |out| out.write_all(png)) {
            Ok(path) => return Report::Done(tr!("Saved {file}", file = path.display())),
            Err(error) => refusals.push(tr!(
                "Could not save to {path}: {error}.",
                path = folder.display(),
                error
            )),
        }
    }
    Report::Failed(refusals.join(" "))
}
