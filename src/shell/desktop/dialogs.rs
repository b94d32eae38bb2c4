//! The system's dialogs for opening and saving a file.

use crate::formats::images::EXTENSIONS;
use crate::translation::translated;
use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};
use winit::window::Window;

/// Where there is no dialog to show, the answer is that of a cancelled one, and comes at once.
const TOO_QUICK: Duration = Duration::from_millis(250);
const NO_DIALOG: &str = english!(
    "No file dialog could be opened. Install xdg-desktop-portal or zenity; a screenshot (P) also holds the whole scene."
);

/// A dialog that the window's thread has asked for, and that another thread can wait for.
pub(super) struct Dialog {
    answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>,
    /// That a file to be saved must have.
    extension: Option<&'static str>,
}

impl Dialog {
    pub fn open(window: &Window, title: &str) -> Self {
        // There is no filter, since a map may be inside a file of any kind.
        let answer = in_front_of(window).set_title(title).pick_file();
        Self {
            answer: Box::pin(answer),
            extension: None,
        }
    }

    pub fn open_image(window: &Window) -> Self {
        let kinds = [
            EXTENSIONS.map(str::to_owned),
            EXTENSIONS.map(str::to_uppercase),
        ]
        .concat();
        let answer = in_front_of(window)
            .set_title(tr!("Add an image"))
            .add_filter(tr!("Images"), &kinds)
            .pick_file();
        Self {
            answer: Box::pin(answer),
            extension: None,
        }
    }

    pub fn save(window: &Window, name: String, extension: &'static str) -> Self {
        let answer = in_front_of(window)
            .set_title(tr!("Save as"))
            .set_file_name(name)
            .add_filter(extension, &[extension])
            .save_file();
        Self {
            answer: Box::pin(answer),
            extension: Some(extension),
        }
    }

    /// The chosen file, or `None` if the user has cancelled.
    pub fn wait(self) -> Result<Option<PathBuf>, String> {
        let asked = Instant::now();
        let Some(file) = pollster::block_on(self.answer) else {
            return if asked.elapsed() < TOO_QUICK && !surely_has_dialogs() {
                Err(translated(NO_DIALOG).into())
            } else {
                Ok(None)
            };
        };
        let path = file.path().to_owned();
        match self.extension {
            Some(extension) => with_extension(path, extension).map(Some),
            None => Ok(Some(path)),
        }
    }
}

/// A dialog that cannot fall behind the window.
fn in_front_of(window: &Window) -> rfd::AsyncFileDialog {
    rfd::AsyncFileDialog::new().set_parent(window)
}

/// Elsewhere than on Windows and macOS they come from a desktop portal, or else from `zenity`.
fn surely_has_dialogs() -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    cfg!(any(windows, target_os = "macos"))
        || std::env::split_paths(&path).any(|folder| folder.join("zenity").is_file())
}

/// Adds the extension if it was left out. The dialog has not asked about replacing that other name.
fn with_extension(path: PathBuf, extension: &str) -> Result<PathBuf, String> {
    if path
        .extension()
        .is_some_and(|given| given.eq_ignore_ascii_case(extension))
    {
        return Ok(path);
    }
    let full = path.with_added_extension(extension);
    if full.exists() {
        return Err(tr!(
            "Not saved: {file} exists already. To replace it, choose it by its whole name.",
            file = full.display()
        ));
    }
    Ok(full)
}
