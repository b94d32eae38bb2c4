//! Changing the language that the window speaks.

use super::files::Files;
use super::shared::Shared;
use super::{Effect, Purpose, Settings};
use crate::figure::missing_letters;
use crate::formats::{link, quoted, short_link};
use crate::translation::{self, Spoken, Translation};

/// The user has chosen one of the languages that come with Sightline.
pub(super) fn choose(code: &'static str, shared: &mut Shared) {
    let language = Some(code.into());
    shared.set_settings(Settings {
        language,
        ..shared.settings.clone()
    });
    shared.effects.push(Effect::LoadLanguage(code));
}

/// Its translation has arrived, or one that a translator has opened.
pub(super) fn adopt(spoken: Spoken, files: &mut Files, shared: &mut Shared) {
    translation::speak(spoken);
    // A built-in lesson gets its words when it is opened.
    let session = &shared.session;
    let is_as_opened = session.is_lesson() && session.revision() == session.opened_revision();
    if let Some(link) = short_link::write(session.document()).filter(|_| is_as_opened)
        && let Ok(document) = link::read(&link, 0)
    {
        // It is the same lesson, so the pupil's score stays.
        let series = session.series();
        files.open_at_once(Purpose::Open, Ok(document), shared);
        shared.session.join_series(series);
    }
    if let Some(complaint) = spoken.and_then(complaint_about) {
        shared.messages.complain(complaint);
    }
}

/// What its translator should know. It is in English, which they read.
pub fn complaint_about(translation: &Translation) -> Option<String> {
    let letters = missing_letters(&translation.words());
    if !translation.faulty.is_empty() {
        let entries = quoted(translation.faulty.iter().map(String::as_str));
        Some(format!(
            "These stay English, since their placeholders differ: {entries}"
        ))
    } else if let Some(first) = letters.chars().next() {
        let (count, first) = (letters.chars().count(), u32::from(first));
        Some(format!(
            "Letters of this translation cannot be drawn, and show as question marks: {count}, from U+{first:04X} on."
        ))
    } else {
        None
    }
}
