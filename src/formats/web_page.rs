//! A web page that the program has saved of itself. Its scene is in one element, as a link.

use super::{ReadError, link};
use crate::document::Document;

/// `web/index.html` has this element.
const OPENING: &str = r#"<script id="sightline-scene""#;

/// Whether the text is Sightline's page.
pub(super) fn looks_like(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains(OPENING)
}

pub(super) fn read(text: &str) -> Result<Document, ReadError> {
    let (_, element) = text.split_once(OPENING).unwrap_or_default();
    let (_, inside) = element.split_once('>').unwrap_or_default();
    let (packed, _) = inside.split_once('<').unwrap_or((inside, ""));
    if !packed.trim().starts_with('#') {
        return Err("this page is Sightline itself, and holds no scene".into());
    }
    let mut document = link::read(packed.trim(), 0)?;
    document.notes.push(
        "Save makes a scene file of this. To hand out a change, open that in the web page and choose File, Save as a web page."
            .into(),
    );
    Ok(document)
}
