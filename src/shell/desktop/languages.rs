//! The translations that are inside the desktop program.

use crate::translation::{Spoken, Translation, language_of};

/// `None` for English, and for a language that there is no translation into.
pub fn built_in(tag: &str) -> Spoken {
    let text = match language_of(tag)? {
        "de" => include_str!("../../../translations/de.po"),
        "es" => include_str!("../../../translations/es.po"),
        "fr" => include_str!("../../../translations/fr.po"),
        "uk" => include_str!("../../../translations/uk.po"),
        _ => return None,
    };
    Translation::read(text).ok()
}

/// The language that the user has chosen before, or else the first of the system's that there is.
pub fn usual() -> Spoken {
    let mut tags = super::settings()
        .language
        .into_iter()
        .chain(sys_locale::get_locales());
    built_in(tags.find_map(|tag| language_of(&tag))?)
}
