//! Why something could not be opened, and where.

use crate::document::Import;
use std::sync::Arc;

/// Shown as `room.toml, line 3: what was found, and what was expected`.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    pub file: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    pub message: String,
    /// What could be the map, if the reader only needs to be told which.
    pub undecided: Option<Arc<Import>>,
}

impl ReadError {
    pub fn on_line(self, line: usize) -> Self {
        Self {
            line: Some(line),
            ..self
        }
    }

    /// On the line of `text` that holds the byte `offset`.
    pub fn at(self, text: &str, offset: usize) -> Self {
        self.on_line(
            1 + text
                .bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count(),
        )
    }

    pub fn in_file(self, name: &str) -> Self {
        Self {
            file: Some(name.into()),
            ..self
        }
    }

    pub(super) fn too_large() -> Self {
        "too large: the limit is 256 MB, also once unpacked".into()
    }
}

impl From<String> for ReadError {
    fn from(mut message: String) -> Self {
        // A message quotes what it found, and that can be a whole file on one line.
        if message.len() > 600 {
            message.replace_range(
                message.floor_char_boundary(100)..message.ceil_char_boundary(message.len() - 300),
                "…",
            );
        }
        Self {
            file: None,
            line: None,
            message,
            undecided: None,
        }
    }
}

impl From<&str> for ReadError {
    fn from(message: &str) -> Self {
        message.to_owned().into()
    }
}

impl std::fmt::Display for ReadError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}
