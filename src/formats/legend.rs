//! The legend that a user gives, to overrule what an import has guessed.

use crate::document::{Choices, LegendEntry, Meaning};
use crate::keys::Choice;

/// Reads a legend such as `W=wall,x=start`.
///
/// ```
/// use sightline::document::Meaning;
/// use sightline::formats::parse_legend;
///
/// let legend = parse_legend("2=floor, ,=wall").unwrap();
/// assert_eq!(legend, [("2".into(), Meaning::Floor), (",".into(), Meaning::Wall)]);
/// ```
pub fn parse_legend(text: &str) -> Result<Vec<(String, Meaning)>, String> {
    let mut legend = Vec::new();
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        // The symbol itself may be `=` or a comma, so its first character is never a separator.
        let (more, after) = rest[first.len_utf8()..].split_once('=').ok_or(format!(
            "found `{rest}`, expected a symbol and its meaning, such as W=wall"
        ))?;
        let (meaning, next) = after.split_once(',').unwrap_or((after, ""));
        legend.push((
            format!("{first}{}", more.trim_end()),
            Meaning::parse(meaning)?,
        ));
        rest = next.trim_start();
    }
    Ok(legend)
}

/// Gives the entries the meanings that the user chose. A symbol may have left the file since.
pub(super) fn apply_legend(entries: &mut [LegendEntry], choices: &Choices) {
    for (symbol, meaning) in &choices.legend {
        if let Some(entry) = entries.iter_mut().find(|entry| entry.symbol == *symbol) {
            entry.meaning = *meaning;
        }
    }
}
