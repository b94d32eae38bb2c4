//! Bytes to scenes and back. Nothing here touches a file: the caller brings the bytes.

pub mod built_in;
mod embed;
mod error;
mod foreign;
pub mod images;
mod legend;
pub mod link;
mod map;
pub mod screenshot;
mod shared;
pub mod short_link;
mod svg;
mod text;
pub mod toml;
mod web_page;
mod words;
mod xpm;

pub use error::ReadError;
pub use legend::parse_legend;
pub use shared::shared;
pub use text::decode_text;
pub use words::{printable, quoted};

use crate::document::{Choices, CubTextures, Document, Import, Original};
use crate::keys::limits;
use image::ImageFormat;
use images::Files;
use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;
use text::with_plain_line_ends;

/// The longer side of an imported drawing, in wall heights, unless another is asked for.
pub const DRAWING_SIDE: f64 = 24.0;

/// Reads a scene, a lesson, a screenshot, a saved web page, a text map or an SVG drawing. `name`
/// is for messages, and its extension settles what the content leaves open.
///
/// ```
/// let map = "#####\n#...#\n#####\n";
/// let document = sightline::formats::read("room.txt", map.as_bytes(), None).unwrap();
/// assert_eq!(document.scene.walls.count(), 8);
/// ```
pub fn read(name: &str, bytes: &[u8], drawing_side: Option<f64>) -> Result<Document, ReadError> {
    let choices = Choices {
        drawing_side,
        ..Choices::default()
    };
    read_with(name, bytes, &choices)
}

/// As [`read`], with the user's say in how a map or a drawing is read.
///
/// ```
/// use sightline::document::Choices;
/// use sightline::formats::{read, read_with};
///
/// let code = b"a = ['#####', '#...#', '#####']\nb = ['####', '#..#', '####']";
/// let question = read("levels.py", code, None).unwrap_err().undecided.unwrap();
/// assert_eq!(question.candidates[1].size, "4 × 3 cells");
///
/// let choices = Choices { map: Some("b".into()), ..Choices::default() };
/// assert!(read_with("levels.py", code, &choices).is_ok());
/// ```
pub fn read_with(name: &str, bytes: &[u8], choices: &Choices) -> Result<Document, ReadError> {
    read_from(name, None, bytes, choices, None, images::NO_FILES)
}

/// As [`read_with`], for the bytes of the file at `path`, which an import remembers. `files`
/// brings the images that it names.
pub fn read_file(
    path: &Path,
    bytes: &[u8],
    choices: &Choices,
    files: Files,
) -> Result<Document, ReadError> {
    read_from(
        &path.to_string_lossy(),
        Some(path),
        bytes,
        choices,
        None,
        files,
    )
}

/// Reads an imported file once more, with other choices.
pub fn read_again(original: &Original) -> Result<Document, ReadError> {
    read_from(
        &original.name,
        original.path.as_deref(),
        &original.bytes,
        &original.choices,
        original.textures.as_ref(),
        images::NO_FILES,
    )
}

fn read_from(
    name: &str,
    path: Option<&Path>,
    bytes: &[u8],
    choices: &Choices,
    textures: Option<&CubTextures>,
    files: Files,
) -> Result<Document, ReadError> {
    let import = || {
        Import::of(Original {
            name: name.into(),
            path: path.map(Path::to_owned),
            bytes: bytes.into(),
            choices: choices.clone(),
            textures: textures.cloned(),
        })
    };
    let mut document = read_any(name, bytes, import, files).map_err(|error| error.in_file(name))?;
    if let Some(import) = document.import.as_mut().map(Arc::make_mut) {
        import.notes.clone_from(&document.notes);
        if let Some(textures) = &import.original.textures {
            document.notes.extend_from_slice(&textures.notes);
        }
        let stem = Path::new(name).file_stem().unwrap_or_default();
        document.scene.title = stem.to_string_lossy().chars().take(limits::TEXT).collect();
    }
    Ok(document)
}

/// Refuses a file that is too large, before it is read.
pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes <= limits::FILE_BYTES as u64 {
        Ok(())
    } else {
        Err(ReadError::too_large())
    }
}

/// Hands the bytes to the reader of their format.
fn read_any(
    name: &str,
    bytes: &[u8],
    import: impl Fn() -> Import,
    files: Files,
) -> Result<Document, ReadError> {
    check_size(bytes.len() as u64)?;
    let extension = Path::new(name).extension().unwrap_or_default();
    let extension = extension.to_string_lossy().to_lowercase();
    if let Some(format) = foreign::name(&extension, bytes) {
        return Err(format!("Sightline does not read this format: it is {format}").into());
    }
    if images::is_picture(bytes) || images::EXTENSIONS.contains(&extension.as_str()) {
        return read_picture(bytes, import());
    }
    let decoded = decode_text(bytes);
    let has_bad_bytes = decoded.is_err();
    let text = decoded.unwrap_or_else(Cow::Owned);
    let text = with_plain_line_ends(&text);
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    if text.contains('\0') {
        return Err("this is not a scene, a screenshot, a text map or an SVG drawing".into());
    }
    if web_page::looks_like(&text) {
        web_page::read(&text)
    } else if extension == "svg" || svg::looks_like(&text) {
        svg::read(&text, import())
    } else if extension != "toml" && !toml::looks_like(&text) {
        map::read_text(&text, &extension, import(), files)
    } else if let Some(at) = text.find('\u{fffd}').filter(|_| has_bad_bytes) {
        Err(ReadError::from("this line is not UTF-8 text; save the file as UTF-8").at(&text, at))
    } else {
        toml::read_with_files(&text, files)
    }
}

/// A screenshot, or a map with a pixel to a cell.
fn read_picture(bytes: &[u8], import: Import) -> Result<Document, ReadError> {
    const NO_SCENE: &str = "this picture holds no scene, as an unedited screenshot does, and is not a map \
        of flat colours. To put it on a wall, drop it on the editor. \
        If your raycaster drew it, use Check my raycaster";
    let document = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) if let Some(document) = screenshot::read(bytes)? => Some(document),
        // It blurs the colours of neighbouring pixels.
        Ok(ImageFormat::Jpeg) => None,
        _ => map::read_picture(bytes, import)?,
    };
    document.ok_or(NO_SCENE.into())
}
