//! Bytes to scenes and back. Nothing here touches a file: the caller brings the bytes.

pub mod built_in;
mod document;
mod error;
pub mod link;
pub mod screenshot;
mod svg;
mod text_map;
pub mod toml;

pub use document::{Document, Kind};
pub use error::{ReadError, printable};

use crate::scene::limits;

/// The longer side of an imported drawing, in wall heights, unless another is asked for.
pub const DRAWING_SIDE: f64 = 24.0;

/// Reads a scene, a lesson, a screenshot, a text map or an SVG drawing. `name` is for messages,
/// and its extension settles what the content leaves open.
///
/// ```
/// let map = "#####\n#...#\n#####\n";
/// let document = sightline::formats::read("room.txt", map.as_bytes(), None).unwrap();
/// assert_eq!(document.scene.walls.count(), 8);
/// ```
pub fn read(name: &str, bytes: &[u8], drawing_side: Option<f64>) -> Result<Document, ReadError> {
    read_unnamed(name, bytes, drawing_side).map_err(|error| error.in_file(name))
}

/// Refuses a file that is too large, before it is read.
pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes <= limits::FILE_BYTES as u64 {
        Ok(())
    } else {
        Err(ReadError::too_large())
    }
}

fn read_unnamed(
    name: &str,
    bytes: &[u8],
    drawing_side: Option<f64>,
) -> Result<Document, ReadError> {
    check_size(bytes.len() as u64)?;
    let path = std::path::Path::new(name);
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    if extension == "png" || bytes.starts_with(b"\x89PNG") {
        return screenshot::read(bytes);
    }
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        return Err("the file is empty".into());
    }
    if text.contains('\0') {
        return Err("this is not a scene, a screenshot, a text map or an SVG drawing".into());
    }
    let mut document = if extension == "svg" || text.trim_start().starts_with('<') {
        svg::read(&text, drawing_side.unwrap_or(DRAWING_SIDE))?
    } else if extension == "toml" || toml::looks_like(&text) {
        return match text.find('\u{fffd}').filter(|_| has_bad_bytes) {
            Some(at) => Err(
                ReadError::from("this line is not UTF-8 text; save the file as UTF-8")
                    .at(&text, at),
            ),
            None => toml::read(&text),
        };
    } else {
        text_map::read(&text, extension == "cub")?
    };
    document.scene.title = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .chars()
        .take(limits::TEXT)
        .collect();
    Ok(document)
}
