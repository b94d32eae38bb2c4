//! Words in the user's language.
//!
//! English stays in the code, as whole sentences inside `tr!`. A [`Translation`] is a gettext
//! `.po` file, which has each of those sentences in another language. What it lacks stays English.

mod plural;
#[cfg(feature = "app")]
mod po;

use plural::PluralRule;
use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;

/// A sentence in the user's language. Without values it is a `&'static str`, and with them a `String`:
/// `tr!("Ray {ray} hits wall {wall}", ray, wall = hit.wall.0)`.
macro_rules! tr {
    ($english:literal $(,)?) => {
        $crate::translation::translated($english)
    };
    ($english:literal, $($values:tt)+) => {
        fill!($english, $crate::translation::translated($english), $($values)+)
    };
}

/// The same for a sentence whose form depends on a count: `tr_n!("{n} ray", "{n} rays", count, n = count)`.
macro_rules! tr_n {
    ($one:literal, $many:literal, $count:expr, $($values:tt)+) => {
        fill!($many, $crate::translation::counted($one, $many, $count as u64), $($values)+)
    };
}

/// Marks English for the translators where `tr!` cannot stand, as in a `const`. Whoever shows it
/// calls [`translated`].
macro_rules! english {
    ($english:literal $(,)?) => {
        $english
    };
}

macro_rules! fill {
    ($english:literal, $sentence:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        // This has the compiler check the names against the sentence.
        let _ = || format!($english, $($name = ""),+);
        $crate::translation::filled($sentence, &[$((stringify!($name), &fill!(@value $name $($value)?))),+])
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// The languages that come with Sightline: each one's code, and its name for itself.
pub const LANGUAGES: [(&str, &str); 5] = [
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("uk", "Українська"),
];

/// The one of [`LANGUAGES`] that a tag such as `de-AT` or `uk_UA.UTF-8` asks for.
pub fn language_of(tag: &str) -> Option<&'static str> {
    let wanted = tag.split(['-', '_', '.']).next()?;
    let mut codes = LANGUAGES.into_iter().map(|(code, _)| code);
    codes.find(|code| code.eq_ignore_ascii_case(wanted))
}

/// The same, with a refusal for a user who has typed the tag.
pub fn language_called(tag: &str) -> Result<&'static str, String> {
    let codes = LANGUAGES.map(|(code, _)| code).join(", ");
    language_of(tag).ok_or(format!("unknown language `{tag}`, expected one of {codes}"))
}

#[derive(Debug)]
pub struct Translation {
    /// Its language's tag, such as `de`.
    pub code: String,
    /// By their English. One that depends on a count has several forms.
    sentences: HashMap<String, Vec<String>>,
    plural_rule: PluralRule,
    /// The English of the entries that are not used, because their placeholders are wrong.
    pub faulty: Vec<String>,
}

impl Translation {
    /// All that it says.
    pub fn words(&self) -> String {
        self.sentences
            .values()
            .flatten()
            .map(String::as_str)
            .collect()
    }
}

/// A translation, or `None` for English. One that has been read is kept for good, so that its
/// sentences can stand wherever the English ones do.
pub type Spoken = Option<&'static Translation>;

thread_local! {
    static SPOKEN: Cell<Spoken> = const { Cell::new(None) };
}

/// From now on, on this thread.
pub fn speak(translation: Spoken) {
    SPOKEN.set(translation);
}

pub fn spoken() -> Spoken {
    SPOKEN.get()
}

/// For the `lang` of a web page.
pub fn spoken_code() -> &'static str {
    spoken().map_or("en", |translation| &translation.code)
}

pub fn translated(english: &str) -> &str {
    let forms = spoken().and_then(|translation| translation.sentences.get(english));
    forms.map_or(english, |forms| &forms[0])
}

pub fn counted(one: &'static str, many: &'static str, count: u64) -> &'static str {
    let form = |translation: &'static Translation| {
        let forms = translation.sentences.get(one)?;
        forms.get(translation.plural_rule.form(count)?)
    };
    let english = if count == 1 { one } else { many };
    spoken().and_then(form).map_or(english, String::as_str)
}

/// `sentence` with each value in the place of its `{name}`. Braces in a value stay as they are.
pub fn filled(sentence: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut words = String::new();
    for piece in sentence.split_inclusive('}') {
        let named = piece.strip_suffix('}').and_then(|it| it.rsplit_once('{'));
        let value_of = |name| values.iter().find(|(known, _)| *known == name);
        match named.and_then(|(before, name)| Some((before, value_of(name)?.1))) {
            Some((before, value)) => words += &format!("{before}{value}"),
            None => words += piece,
        }
    }
    words
}

/// What a translation must keep: the `name` of each `{name}`, and `keys:` and `touch:` of a lesson's
/// `{keys: … | touch: …}`.
pub fn placeholders(sentence: &str) -> BTreeSet<&str> {
    let insides = sentence.split('{').skip(1);
    let insides = insides.map(|rest| rest.split_once('}').map_or("{", |(inside, _)| inside));
    let parts = insides.flat_map(|inside| inside.split('|'));
    parts
        .filter_map(|part| part.trim_start().split_inclusive(':').next())
        .collect()
}

/// A number that was written with a decimal point, with the language's own decimal sign.
pub fn with_decimal_sign(digits: &str) -> String {
    digits.replace('.', if has_decimal_comma() { "," } else { "." })
}

pub fn has_decimal_comma() -> bool {
    tr!("0.5") == "0,5"
}

/// What stands between two numbers, as in a point. After a decimal comma it cannot be another comma.
pub fn number_separator() -> &'static str {
    if has_decimal_comma() { "; " } else { ", " }
}
