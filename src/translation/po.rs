//! Reading a gettext `.po` file.

use super::{PluralRule, Translation, placeholders};
use std::collections::HashMap;

/// Twenty times what a whole translation takes.
const MOST_BYTES: usize = 4 << 20;

impl Translation {
    /// Entries that are empty, or marked as fuzzy because their English has changed, are left out.
    pub fn read(text: &str) -> Result<&'static Self, String> {
        if text.len() > MOST_BYTES {
            return Err("it is too large for a translation: the limit is 4 MB".into());
        }
        let catalog = polib::po_file::parse_from_reader(tidied(text)?.as_bytes());
        let catalog = catalog.map_err(|error| error.to_string())?;
        let mut translation = Self {
            code: catalog.metadata.language.replace('_', "-"),
            sentences: HashMap::new(),
            plural_rule: PluralRule(catalog.metadata.plural_rules.expr.clone()),
            faulty: Vec::new(),
        };
        if translation.plural_rule.form(1).is_none() {
            return Err("its Plural-Forms cannot be worked out".into());
        }
        for entry in catalog.messages().filter(|entry| !entry.is_fuzzy()) {
            let forms = match entry.msgstr() {
                Ok(form) => vec![form.to_owned()],
                Err(_) => entry.msgstr_plural().cloned().unwrap_or_default(),
            };
            if forms.is_empty() || forms.contains(&String::new()) {
                continue;
            }
            let wanted = placeholders(entry.msgid_plural().unwrap_or(entry.msgid()));
            if forms.iter().all(|form| placeholders(form) == wanted) {
                translation.sentences.insert(entry.msgid().into(), forms);
            } else {
                translation.faulty.push(entry.msgid().into());
            }
        }
        Ok(Box::leak(Box::new(translation)))
    }
}

/// The parser trusts each line to be whole, and each entry to follow an empty line. A file that has
/// been typed by hand is made so, or refused with the line's number.
fn tidied(text: &str) -> Result<String, String> {
    let mut tidy = String::new();
    let mut is_in_a_translation = false;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    for (number, line) in text.lines().map(str::trim).enumerate() {
        let is_a_flag = line.starts_with("#, ");
        if line.is_empty() || (line.starts_with('#') && !is_a_flag) {
            continue;
        }
        let (keyword, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let is_whole = quoted.len() >= 2 && quoted.ends_with('"');
        let has_a_place =
            is_a_keyword(keyword.trim_end()) || (keyword.is_empty() && !tidy.is_empty());
        if !(is_a_flag || is_whole && has_a_place) {
            let number = number + 1;
            return Err(format!(
                "line {number}: expected msgid or msgstr, and words in double quotes"
            ));
        }
        if !keyword.is_empty() {
            if is_in_a_translation && !keyword.starts_with("msgstr") {
                tidy += "\n";
            }
            is_in_a_translation = keyword.starts_with("msgstr");
        }
        tidy += format!("{} {quoted}", keyword.trim_end()).trim();
        tidy += "\n";
    }
    if tidy.is_empty() {
        return Err("it has no entries".into());
    }
    Ok(tidy)
}

fn is_a_keyword(word: &str) -> bool {
    match word.strip_prefix("msgstr").map(str::as_bytes) {
        Some(form) => matches!(form, [] | [b'[', b'0'..=b'9', b']']),
        None => matches!(word, "msgctxt" | "msgid" | "msgid_plural"),
    }
}
