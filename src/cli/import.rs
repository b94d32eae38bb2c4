//! The flags that say how a map or a drawing is read, and the messages that point to them.

use super::args::SceneArgs;
use super::tell;
use crate::document::{Choices, Document, Import, Kind, Meaning};
use crate::formats::{ReadError, parse_legend, quoted};

impl SceneArgs {
    pub(super) fn choices(&self) -> Result<Choices, String> {
        let mut legend = Vec::new();
        for text in &self.legend {
            legend.extend(parse_legend(text).map_err(|error| format!("--legend: {error}"))?);
        }
        Ok(Choices {
            map: self.map.clone(),
            legend,
            transpose: self.transpose,
            drawing_side: self.scale,
        })
    }

    /// Refuses a flag that would have done nothing.
    pub(super) fn check_import_flags(&self, document: &Document) -> Result<(), String> {
        let is_drawing = document.kind == Kind::Drawing;
        let is_map = document.import.is_some() && !is_drawing;
        if self.scale.is_some() && !is_drawing {
            Err("--scale is for SVG drawings".into())
        } else if (self.map.is_some() || self.transpose) && !is_map {
            Err("--map and --transpose are for maps".into())
        } else if !self.legend.is_empty() && !is_map && !is_drawing {
            Err("--legend is for maps and SVG drawings".into())
        } else {
            document.import.as_deref().map_or(Ok(()), check_legend)
        }
    }
}

/// Refuses a symbol that the user's legend has and the map has not, which may be a slip.
fn check_legend(import: &Import) -> Result<(), String> {
    let known = || import.legend.iter().map(|entry| entry.symbol.as_str());
    for (symbol, _) in &import.original.choices.legend {
        if !known().any(|known| known == symbol) {
            return Err(format!(
                "the legend names `{symbol}`, but there is only {}",
                quoted(known())
            ));
        }
    }
    Ok(())
}

/// The last line of a refusal. If the reader is only unsure, the candidates are listed before it.
pub(super) fn refusal(error: ReadError) -> String {
    let Some(import) = &error.undecided else {
        return error.to_string();
    };
    tell(&error.to_string());
    for (candidate, number) in import.candidates.iter().zip(1..) {
        let line = candidate
            .line
            .map_or(String::new(), |line| format!(", line {line}"));
        tell(&format!(
            "{number:>3}  {}{line}: {}",
            candidate.name, candidate.size
        ));
    }
    format!(
        "to open one, add its name or number, as in --map {}",
        import.suggestion().unwrap_or_default()
    )
}

pub(super) fn tell_notes(document: &Document) {
    for note in &document.notes {
        tell(note);
    }
    if let Some(hint) = hint(document) {
        tell(&hint);
    }
}

/// How to overrule what the notes say was guessed.
fn hint(document: &Document) -> Option<String> {
    let import = document.import.as_ref()?;
    let notes = document.notes.concat();
    let mut flags = Vec::new();
    if import.original.choices.map.is_none() {
        flags.extend(import.suggestion().map(|key| format!("--map {key}")));
    }
    let mut entries = import.legend.iter();
    if let Some(entry) = entries.rfind(|entry| notes.contains(&format!("`{}`", entry.symbol))) {
        let other = if entry.meaning == Meaning::Wall {
            Meaning::Floor
        } else {
            Meaning::Wall
        };
        flags.push(format!("--legend '{}={other}'", entry.symbol));
    }
    (!flags.is_empty()).then(|| {
        format!(
            "To read it another way, add for example {}",
            flags.join(" or ")
        )
    })
}
