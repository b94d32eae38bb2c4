//! The names that are offered for what is saved or exported.

use crate::app::{Destination, Session};

/// The document's own file if saving over that loses nothing, and otherwise a new one.
pub(super) fn own_or_new(session: &Session) -> Destination {
    match session.own_file() {
        Some(file) => Destination::Over(file.clone()),
        None => new_file(session),
    }
}

/// Offers a name made from the document's, and never that of the file that it came from.
pub(super) fn new_file(session: &Session) -> Destination {
    let name = match session.file().and_then(|file| file.path.file_stem()) {
        Some(stem) => format!("{} copy", stem.display()),
        None => session.name(),
    };
    Destination::Ask(format!("{}.toml", stem_for(&name)))
}

/// "My first room!" as `my-first-room`.
pub(super) fn stem_for(title: &str) -> String {
    let title = title.to_lowercase();
    let words = title
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let stem = words.take(6).collect::<Vec<_>>().join("-");
    if stem.is_empty() {
        "scene".into()
    } else {
        stem
    }
}
