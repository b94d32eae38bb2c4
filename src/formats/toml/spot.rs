//! Finds what stands at the spot where the TOML parser gave up. The parser tells only the byte.

use std::ops::Range;
use toml_parser::lexer::{Token, TokenKind};

/// The part of a TOML file that a byte is in.
#[derive(Debug, PartialEq)]
pub(super) enum TomlSpot<'a> {
    /// `[name]`, or `[[name]]`.
    Header { name: &'a str, is_list: bool },
    /// Before an `=`, or on a line that has none.
    Key { line: &'a str },
    /// After the `=` of `key`. In a list, `written` is the one item.
    Value { key: &'a str, written: &'a str },
    /// After a bracket, at the byte `at`, that nothing closes.
    Unclosed { key: Option<&'a str>, at: usize },
}

/// A bracket that is still open, with the key whose value it is in.
struct Open<'a> {
    at: usize,
    key: Option<&'a str>,
    is_table: bool,
}

fn range(token: &Token) -> Range<usize> {
    token.span().start()..token.span().end()
}

impl<'a> TomlSpot<'a> {
    pub fn of(text: &'a str, byte: usize) -> Self {
        let mut open: Vec<Open> = Vec::new();
        let mut key = None;
        // Where the key or the value that is being read starts.
        let mut start = 0;
        let mut spot = None;
        for token in toml_parser::Source::new(text).lex() {
            let here = range(&token);
            let ends_a_piece = match token.kind() {
                TokenKind::Newline | TokenKind::Comment | TokenKind::Eof => true,
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => !open.is_empty(),
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => true,
                TokenKind::Comma => !open.is_empty(),
                TokenKind::Equals => key.is_none(),
                _ => false,
            };
            if !ends_a_piece {
                continue;
            }
            let piece = text[start..here.start].trim();
            if spot.is_none() && here.start >= byte {
                spot = Some(match key {
                    Some(key) => Self::Value {
                        key,
                        written: piece,
                    },
                    None => Self::outside_values(text, byte),
                });
            }
            start = here.end;
            match token.kind() {
                TokenKind::Equals => key = Some(piece),
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                    let is_table = token.kind() == TokenKind::LeftCurlyBracket;
                    open.push(Open {
                        at: here.start,
                        key,
                        is_table,
                    });
                    key = key.filter(|_| !is_table);
                }
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                    key = open.pop().and_then(|bracket| bracket.key);
                }
                _ if open.last().is_none_or(|bracket| bracket.is_table) => key = None,
                _ => {}
            }
        }
        let spot = spot.unwrap_or(Self::Key { line: "" });
        match open.first() {
            // Text that has no closing quote swallows the bracket after it.
            Some(bracket) if bracket.at <= byte && !spot.is_unclosed_text() => Self::Unclosed {
                key: bracket.key,
                at: bracket.at,
            },
            _ => spot,
        }
    }

    fn outside_values(text: &'a str, byte: usize) -> Self {
        let start = text[..byte].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or_default().trim();
        if !line.starts_with('[') {
            return Self::Key { line };
        }
        let name = line.trim_start_matches('[').split(']').next();
        Self::Header {
            name: name.unwrap_or_default().trim(),
            is_list: line.starts_with("[["),
        }
    }

    pub fn is_unclosed_text(&self) -> bool {
        let Self::Value { written, .. } = self else {
            return false;
        };
        let is_unclosed = |quote| written.starts_with(quote) && !written[1..].contains(quote);
        is_unclosed('"') || is_unclosed('\'')
    }
}
