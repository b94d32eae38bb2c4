//! Scene and lesson files. `docs/scenes.md` lists every key.

mod explain;
mod images;
mod read;
mod showing;
mod spot;
mod state;
mod surface;
mod walls;
mod write;
mod write_walls;

pub use read::{read, read_with_files};
pub use write::{write, write_lesson, write_moment, write_with_play};

/// The version of the file format that this program writes, and the newest that it reads.
const FORMAT: i64 = 1;

/// Whether text with no telling extension is meant as a scene file.
pub(super) fn looks_like(text: &str) -> bool {
    const OPENINGS: [&str; 5] = [
        "[view]",
        "[[wall]]",
        "[[circle]]",
        "[[particle]]",
        "[[step]]",
    ];
    text.lines().take(200).any(|line| {
        let start: String = line
            .chars()
            .take(80)
            .filter(|symbol| !symbol.is_whitespace())
            .collect();
        let start = start.to_lowercase();
        // A program may have a `format` too, but hardly a number for it.
        let version = start.strip_prefix("format=").unwrap_or_default();
        version.starts_with(|digit: char| digit.is_ascii_digit())
            || OPENINGS.iter().any(|opening| start.starts_with(opening))
    })
}
