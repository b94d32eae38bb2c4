//! The system's dialogs for opening and saving a file.

use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

/// Where there is no dialog to show, the answer comes back sooner than anyone could cancel one.
const TOO_QUICK: Duration = Duration::from_millis(250);
const NO_DIALOG: &str = "No file dialog could be opened. Install xdg-desktop-portal or zenity; a screenshot (P) also holds the whole scene.";

/// A dialog that the window's thread has asked for, and that another thread can wait for.
pub(super) struct Dialog {
    answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>,
    /// That a file to be saved must have.
    extension: Option<&'static str>,
}

impl Dialog {
    pub fn open(title: &str) -> Self {
        // There is no filter, since a map may be inside a file of any kind.
        let answer = rfd::AsyncFileDialog::new().set_title(title).pick_file();
        Self {
            answer: Box::pin(answer),
            extension: None,
        }
    }

    pub fn open_image() -> Self {
        let kinds = ["png", "jpg", "jpeg", "xpm", "PNG", "JPG", "JPEG", "XPM"];
        let answer = rfd::AsyncFileDialog::new()
            .set_title("Add an image")
            .add_filter("PNG, JPEG and XPM images", &kinds)
            .pick_file();
        Self {
            answer: Box::pin(answer),
            extension: None,
        }
    }

    pub fn save(name: String, extension: &'static str) -> Self {
        let answer = rfd::AsyncFileDialog::new()
            .set_title("Save as")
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
            return if asked.elapsed() < TOO_QUICK {
                Err(NO_DIALOG.into())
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
        return Err(format!(
            "Not saved: {} exists already. To replace it, choose it by its whole name.",
            full.display()
        ));
    }
    Ok(full)
}
