//! Says in plain words what is wrong with a file: the key, its line and the cause.

use super::spot::TomlSpot;
use crate::formats::ReadError;
use crate::formats::words::likely_meant;
use toml::de::DeTable;

/// Serde reports a value of the wrong type only in words, which are Rust's.
const PLAIN_WORDS: [(&str, &str); 12] = [
    ("unknown field", "unknown key"),
    ("missing field", "missing key"),
    ("invalid type: map", "found a table"),
    ("invalid type: sequence", "found a list"),
    ("invalid type:", "found"),
    ("floating point", "the number"),
    ("a sequence", "a list in [brackets]"),
    ("a boolean", "true or false"),
    ("expected a string", "expected text in \"quotes\""),
    ("expected f64", "expected a number"),
    ("expected u32", "expected a whole number"),
    ("expected struct", "expected a table of the kind"),
];

pub(super) fn explain(error: &toml::de::Error, text: &str) -> ReadError {
    let Some(span) = error.span() else {
        return reworded(error).into();
    };
    let mut byte = text.floor_char_boundary(span.start);
    let spot = TomlSpot::of(text, byte);
    let cause = if DeTable::parse(text).is_ok() {
        wrong_meaning(&spot, error)
    } else if text.get(span).is_some_and(|found| found.contains('\u{a0}')) {
        "found a no-break space, as pasting from a page brings; expected a plain space".into()
    } else {
        wrong_grammar(&spot, text).unwrap_or_else(|| reworded(error))
    };
    let key = match spot {
        TomlSpot::Value { key, .. } => Some(key),
        TomlSpot::Unclosed { key, at } => {
            byte = at;
            key
        }
        TomlSpot::Header { .. } | TomlSpot::Key { .. } => None,
    };
    let message = match key {
        Some(key) => format!("`{key}`: {cause}"),
        None => cause,
    };
    ReadError::from(message).at(text, byte)
}

/// For good TOML that is not a scene.
fn wrong_meaning(spot: &TomlSpot, error: &toml::de::Error) -> String {
    let message = reworded(error);
    match spot {
        TomlSpot::Header {
            name,
            is_list: false,
        } if message.starts_with("found a table") => {
            format!("found [{name}], expected double brackets: [[{name}]]")
        }
        TomlSpot::Header {
            name,
            is_list: true,
        } if message.starts_with("found a ") => {
            format!("found [[{name}]], expected single brackets: [{name}]")
        }
        _ => message,
    }
}

/// For what is not TOML. The parser's own words are about its grammar, such as "invalid mantissa".
fn wrong_grammar(spot: &TomlSpot, text: &str) -> Option<String> {
    match *spot {
        TomlSpot::Unclosed { at, .. } => Some(format!("this `{}` is never closed", &text[at..=at])),
        TomlSpot::Value { written, .. } if spot.is_unclosed_text() => Some(format!(
            "this text has no closing {} on its line",
            &written[..1]
        )),
        TomlSpot::Value { written, .. } => wrong_value(written),
        TomlSpot::Header { name, .. } if text.matches(&format!("[{name}]")).count() > 1 => {
            Some(format!(
                "found [{name}] twice; if there can be several, write each in double \
                 brackets, [[{name}]], and otherwise put their keys under one"
            ))
        }
        TomlSpot::Header { .. } => None,
        TomlSpot::Key { line } => match line.split_once('=') {
            // The line is fine by itself, so it clashes with another.
            Some((key, _)) if DeTable::parse(line).is_ok() => {
                Some(format!("`{}` is given twice in this table", key.trim()))
            }
            _ => Some(format!("found `{line}`, expected `key = value`")),
        },
    }
}

fn wrong_value(written: &str) -> Option<String> {
    if written.starts_with(['"', '\'']) {
        return None;
    }
    if written.is_empty() {
        return Some("found nothing, expected a value".into());
    }
    if written.starts_with(['“', '”', '„', '‘', '’', '«']) {
        return Some(
            "found curly quotes, as a word processor makes; expected straight \"quotes\"".into(),
        );
    }
    let plain = written.replace(['−', '–', '—'], "-").replace(',', ".");
    let expected = match plain.parse::<f64>() {
        Ok(number) if written.contains(',') => format!("a point for decimals: {number}"),
        Ok(number) if plain != written => format!("a plain minus sign: {number}"),
        Ok(number) if number.to_string() == written => return None,
        Ok(number) => format!("it written as {number}"),
        Err(_) if plain.starts_with(char::is_alphabetic) => {
            "text in \"quotes\", a number, true or false".into()
        }
        Err(_) if plain.contains(' ') => "one number, or text in \"quotes\"".into(),
        Err(_) => "a number, such as 90 or -0.5".into(),
    };
    Some(format!("found `{written}`, expected {expected}"))
}

/// The message in the words of a scene file, with a guess at a misspelt name.
pub(super) fn reworded(error: &toml::de::Error) -> String {
    let mut message = error.message().trim().to_owned();
    for (jargon, plain) in PLAIN_WORDS {
        message = message.replace(jargon, plain);
    }
    let mut quoted = message.split('`').skip(1).step_by(2);
    if message.starts_with("unknown ")
        && let Some(typed) = quoted.next()
        && let Some(meant) = likely_meant(typed, quoted)
    {
        let found = message.split(", expected").next().unwrap_or_default();
        return format!("{found}; did you mean `{meant}`?");
    }
    message
}
