//! Says in plain words what is wrong with a file.

use crate::formats::ReadError;
use crate::formats::error::likely_meant;

/// Puts the parser's message in the words of a scene file, with a guess at a misspelt name.
pub(super) fn explain(error: &toml::de::Error, text: &str) -> ReadError {
    let mut message = error.message().trim().to_owned();
    let found = error
        .span()
        .and_then(|span| text.get(span))
        .unwrap_or_default();
    let header = if found.starts_with('[') && found.len() < 40 {
        found
    } else {
        "[wall]"
    };
    let single_table = format!(
        "found a single table, expected a list; write its name in double brackets, as in [{header}]"
    );
    for (jargon, plain) in [
        (
            "invalid basic string, expected `\"`",
            "this text has no closing \" on its line",
        ),
        (
            "invalid literal string, expected `'`",
            "this text has no closing ' on its line",
        ),
        (
            "string values must be quoted, expected literal string",
            "expected text in \"quotes\"",
        ),
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("invalid type: map, expected a sequence", &single_table),
        ("invalid type:", "found"),
        ("floating point", "the number"),
        ("a sequence", "a list in [brackets]"),
        ("a boolean", "true or false"),
        ("expected a string", "expected text in \"quotes\""),
        ("expected u32", "expected a whole number"),
        ("expected struct", "expected a table of the kind"),
    ] {
        message = message.replace(jargon, plain);
    }
    let mut quoted = message.split('`').skip(1).step_by(2);
    if let Some(meant) = quoted
        .next()
        .filter(|_| message.starts_with("unknown "))
        .and_then(|typed| likely_meant(typed, quoted))
    {
        message = format!(
            "{}; did you mean `{meant}`?",
            message.split(", expected").next().unwrap_or_default()
        );
    }
    if found.contains('\u{a0}') {
        message =
            "found a no-break space, as pasting from a page brings; expected a plain space".into();
    }
    let line = error
        .span()
        .and_then(|span| text.get(..span.end)?.lines().next_back());
    let value = line
        .and_then(|line| line.split_once('='))
        .unwrap_or_default()
        .1;
    if [found, value].iter().any(|words| {
        words
            .trim_start()
            .starts_with(['“', '”', '„', '‘', '’', '«'])
    }) {
        message =
            "found curly quotes, as a word processor makes; expected straight \"quotes\"".into();
    }
    let explained = ReadError::from(message);
    error
        .span()
        .map_or(explained.clone(), |span| explained.at(text, span.start))
}
