//! A learner's file, and the languages that Sightline runs by itself.

use crate::formats::decode_text;
use std::path::Path;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Python,
    JavaScript,
}

impl Language {
    pub fn of_file(name: &str) -> Option<Self> {
        let ending = Path::new(name).extension()?.to_ascii_lowercase();
        match ending.to_str()? {
            "py" => Some(Self::Python),
            "js" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn usual_file(self) -> &'static str {
        match self {
            Self::Python => "raycaster.py",
            Self::JavaScript => "raycaster.js",
        }
    }

    /// The file that a learner begins with.
    pub fn starter(self) -> &'static str {
        match self {
            Self::Python => include_str!("languages/starter.py"),
            Self::JavaScript => include_str!("languages/starter.js"),
        }
    }

    /// Words that were written for Python, with this language's own in their place.
    /// Only code is replaced, which a translation leaves as it is.
    pub fn worded(self, words: &str) -> String {
        const FOR_JAVASCRIPT: [(&str, &str); 10] = [
            ("None", "null"),
            ("True", "true"),
            ("False", "false"),
            (
                "(math.cos(angle), math.sin(angle))",
                "[Math.cos(angle), Math.sin(angle)];",
            ),
            ("math.inf", "Infinity"),
            ("math.", "Math."),
            ("(dx, dy)", "[dx, dy]"),
            ("(distance, side)", "[distance, side]"),
            ("abs(", "Math.abs("),
            ("raise", "throw"),
        ];
        let mut words = words.to_owned();
        if self == Self::JavaScript {
            for (python, javascript) in FOR_JAVASCRIPT {
                words = replace_code(&words, python, javascript);
            }
        }
        words
    }
}

/// Replaces `old`, unless it is part of a longer word, as `raise` is of the French "vraisemblable".
fn replace_code(words: &str, old: &str, new: &str) -> String {
    let are_joined = |left: &str, right: &str| {
        left.ends_with(char::is_alphabetic) && right.starts_with(char::is_alphabetic)
    };
    let mut pieces = words.split(old);
    let mut replaced = pieces.next().unwrap_or_default().to_owned();
    for after in pieces {
        let is_in_a_word = are_joined(&replaced, old) || are_joined(old, after);
        replaced += if is_in_a_word { old } else { new };
        replaced += after;
    }
    replaced
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Text(Language, String),
    /// For the system's shell. What it starts speaks the protocol by itself.
    Command(String),
    /// Why the file cannot be run.
    Refused(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    /// The file's name, as the user gave it.
    pub name: String,
    pub source: Source,
}

impl Code {
    /// A hundred times what a solution takes.
    pub const MOST_BYTES: usize = 1 << 20;

    /// `bytes` are what the file holds, or why it could not be read.
    pub fn read(name: &str, bytes: Result<&[u8], String>) -> Self {
        let source = match (Language::of_file(name), bytes) {
            (_, Err(error)) => Source::Refused(tr!("The file cannot be read: {error}.", error)),
            (None, _) => {
                Source::Refused(english!("The file's name must end in .py or .js.").into())
            }
            (_, Ok(bytes)) if bytes.len() > Self::MOST_BYTES => {
                Source::Refused(english!("The file is too large: the limit is 1 MB.").into())
            }
            // Letters from an old code page are harmless in comments, where they mostly are.
            (Some(language), Ok(bytes)) => {
                let text = decode_text(bytes).map_or_else(|lossy| lossy, String::from);
                Source::Text(language, text)
            }
        };
        let name = name.to_owned();
        Self { name, source }
    }

    /// The language in whose words to speak of it.
    pub fn language(&self) -> Language {
        match self.source {
            Source::Text(language, _) => language,
            _ => Language::Python,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_pieces_of_code_are_reworded() {
        let worded = Language::JavaScript.worded("vraisemblable: raise-Zeile, (dx, dy), math.cos");
        assert_eq!(worded, "vraisemblable: throw-Zeile, [dx, dy], Math.cos");
    }
}
