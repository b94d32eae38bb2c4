//! Scene and lesson files. `docs/scenes.md` lists every key.

mod explain;
mod read;
mod showing;
mod spot;
mod state;
mod walls;
mod write;

pub use read::read;
pub use write::{write, write_moment, write_with_play};

/// The version of the file format that this program writes, and the newest that it reads.
const FORMAT: i64 = 1;

/// Whether text with no telling extension is meant as a scene file.
pub(super) fn looks_like(text: &str) -> bool {
    const OPENINGS: [&str; 6] = [
        "format=",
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
        OPENINGS
            .iter()
            .any(|opening| start.to_lowercase().starts_with(opening))
    })
}
