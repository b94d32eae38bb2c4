//! Cuts source code into words, strings and brackets. It knows no language in particular, only
//! what C, Python, JSON and their kin have in common.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name or a number.
    Word(&'a str),
    /// What stands between quotes on one line.
    Text(&'a str),
    /// Any of `(`, `[` and `{`.
    Open,
    Close,
    Mark(char),
}

pub(super) struct TokenAt<'a> {
    pub token: Token<'a>,
    pub bytes: Range<usize>,
    pub line: usize,
}

/// The tokens of a text, without its spaces and comments.
pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            line: 1,
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = TokenAt<'a>;

    fn next(&mut self) -> Option<TokenAt<'a>> {
        loop {
            let rest = &self.text[self.at..];
            let (token, length) = first_token(rest)?;
            let bytes = self.at..self.at + length;
            self.at += length;
            match token {
                Some(token) => {
                    let line = self.line;
                    return Some(TokenAt { token, bytes, line });
                }
                None => self.line += rest[..length].matches('\n').count(),
            }
        }
    }
}

/// The token that `text` starts with, or `None` for a space or a comment, and its length.
fn first_token(text: &str) -> Option<(Option<Token<'_>>, usize)> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    let to_end_of_line = || text.find('\n').unwrap_or(text.len());
    let is_number = |text: &str| text.starts_with(|digit: char| digit.is_ascii_digit());
    let (token, length) = match first {
        _ if first.is_whitespace() => (None, first.len_utf8()),
        '/' if after.starts_with('/') => (None, to_end_of_line()),
        '/' if after.starts_with('*') => (None, text.find("*/").map_or(text.len(), |end| end + 2)),
        '-' if after.starts_with("- ") => (None, to_end_of_line()),
        '#' | '.' if after.starts_with([',', ']']) => (Some(Token::Word(&text[..1])), 1),
        '#' if !after.starts_with("define") => (None, to_end_of_line()),
        '\\' if after.starts_with(['"', '\'', '`', '\\']) => (None, 2),
        '\\' => (None, 1),
        ':' if after.starts_with(':') => (Some(Token::Mark('.')), 2),
        '(' | '[' | '{' => (Some(Token::Open), 1),
        ')' | ']' | '}' => (Some(Token::Close), 1),
        '"' | '\'' | '`' => match quoted(after, first) {
            Some(inside) => (Some(Token::Text(inside)), inside.len() + 2),
            None => (Some(Token::Mark(first)), 1),
        },
        _ if first.is_alphanumeric() || first == '_' || (first == '-' && is_number(after)) => {
            let may_have_point = first == '-' || is_number(text);
            let goes_on = |letter: char| {
                letter.is_alphanumeric() || letter == '_' || (letter == '.' && may_have_point)
            };
            let length = text.len() - after.trim_start_matches(goes_on).len();
            (Some(Token::Word(&text[..length])), length)
        }
        _ => (Some(Token::Mark(first)), first.len_utf8()),
    };
    Some((token, length))
}

/// All of `text` before the closing `quote`, if its line has one.
fn quoted(text: &str, quote: char) -> Option<&str> {
    let mut is_escaped = false;
    for (at, letter) in text.char_indices() {
        if letter == '\n' {
            break;
        }
        if letter == quote && !is_escaped {
            return Some(&text[..at]);
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    None
}

/// Follows the tokens, and knows what the value that they have reached is called.
#[derive(Default)]
pub(super) struct Naming<'a> {
    pub name: &'a str,
    /// The latest word outside any brackets that have closed, such as those of `map[H][W]`.
    latest: &'a str,
    outer: Vec<&'a str>,
    /// The line of a `:` that gave the name. In `map: Grid = …` the word before `=` is a type.
    typed_on: usize,
}

impl<'a> Naming<'a> {
    pub fn follow(&mut self, placed: &TokenAt<'a>) {
        match placed.token {
            Token::Word(word) | Token::Text(word) if word.starts_with(char::is_alphabetic) => {
                self.latest = word;
            }
            Token::Open => self.outer.push(self.latest),
            Token::Close => self.latest = self.outer.pop().unwrap_or_default(),
            Token::Mark(':') => {
                self.name = self.latest;
                self.typed_on = placed.line;
            }
            Token::Mark('=') if self.typed_on != placed.line => self.name = self.latest,
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    #[test]
    fn comments_vanish_and_strings_stay_whole() {
        let text = "a = [-1.5, /* [ \n */ '#//'] # it's\n\"x\\\"\" 'b";
        let tokens: Vec<_> = Tokens::new(text).map(|at| (at.token, at.line)).collect();
        let first_line = [Word("a"), Mark('='), Open, Word("-1.5"), Mark(',')];
        assert_eq!(tokens[..5], first_line.map(|token| (token, 1)));
        assert_eq!(tokens[5..7], [(Text("#//"), 2), (Close, 2)]);
        assert_eq!(
            tokens[7..],
            [(Text("x\\\""), 3), (Mark('\''), 3), (Word("b"), 3)]
        );
    }

    #[test]
    fn a_value_is_named_as_each_language_names_it() {
        for text in [
            "static const int level[ROWS][COLS] = {",
            "let level: Vec<Vec<u8>> = vec![",
            "level := [][]int{",
            "{\"size\": 3, \"level\": [",
            "int[][] Game::level = new int[][] {",
        ] {
            let mut naming = Naming::default();
            for placed in Tokens::new(text) {
                naming.follow(&placed);
            }
            assert_eq!(naming.name, "level", "{text}");
        }
    }

    #[test]
    fn any_text_is_cut_in_order_with_the_right_lines() {
        let letters: Vec<char> = "\"'`\\/*#-:.,[]\n 1aé█".chars().collect();
        let mut rng = fastrand::Rng::with_seed(0);
        for _ in 0..20_000 {
            let text: String = (0..20)
                .map(|_| letters[rng.usize(..letters.len())])
                .collect();
            let mut done = 0;
            for placed in Tokens::new(&text) {
                assert!(done <= placed.bytes.start && !placed.bytes.is_empty());
                done = placed.bytes.end;
                assert_eq!(placed.line, text[..done].split('\n').count(), "{text:?}");
            }
        }
    }
}
