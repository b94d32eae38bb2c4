//! Putting what a file holds into a message.

use std::collections::HashSet;

/// Names in quotes, each once, as a list in a sentence.
pub fn quoted<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    /// In characters. It is enough for a path.
    const LONGEST: usize = 120;
    let mut seen = HashSet::new();
    let in_quotes = |name: &str| {
        let more = if name.chars().count() > LONGEST {
            "…"
        } else {
            ""
        };
        format!("`{name:.LONGEST$}{more}`")
    };
    let names = names.into_iter().filter(|&name| seen.insert(name));
    listed(names.map(in_quotes).collect())
}

pub(super) fn listed(mut shown: Vec<String>) -> String {
    const MOST: usize = 8;
    if shown.len() > MOST {
        let more = shown.split_off(MOST - 1).len();
        shown.push(format!("{more} more"));
    }
    match shown.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => shown.concat(),
    }
}

/// A message as it is safe to show. Messages quote files and their names, and a control character
/// from one could command a terminal, or turn round the words after it.
///
/// ```
/// assert_eq!(sightline::formats::printable("a\u{1b}[2J\n"), r"a\u{1b}[2J\n");
/// ```
pub fn printable(message: &str) -> String {
    let mut shown = String::new();
    for symbol in message.chars() {
        let sets_direction = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if symbol.is_control() || sets_direction {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// The known word that `typed` is most likely a slip for.
pub(super) fn likely_meant<'a>(
    typed: &str,
    known: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(40).collect();
    let (slips, word) = known
        .map(|word| (strsim::damerau_levenshtein(&typed, word), word))
        .min()?;
    (slips <= 1.max(word.len().div_ceil(3))).then_some(word)
}
