//! A link holds its scene after the `#`, which browsers never send to a server: either a built-in
//! name, or `scene=` and the scene's TOML, compressed (zlib) and in URL-safe base64.

use super::{Document, Kind, ReadError, built_in, toml};
use crate::scene::limits;
use base64::prelude::*;
use std::io::Read;

const PREFIX: &str = "scene=";

/// The longest address that all the main browsers open.
const MAX_LENGTH: usize = 1_000_000;

/// The part of a link from the `#` on.
pub fn write(scene_toml: &str) -> Result<String, String> {
    let mut packed = Vec::new();
    let packer =
        flate2::read::ZlibEncoder::new(scene_toml.as_bytes(), flate2::Compression::default());
    packer
        .take(MAX_LENGTH as u64)
        .read_to_end(&mut packed)
        .map_err(|error| error.to_string())?;
    let link = format!("#{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(packed));
    limits::check(
        "characters for a link; save the scene as a file instead",
        link.len(),
        MAX_LENGTH,
    )?;
    Ok(link)
}

/// Whether `text` is a link rather than the name of a file.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    text.starts_with('#') || (text.contains("://") && text.contains('#'))
}

/// Opens a whole link or its fragment. `seed` is for a name that is generated.
pub fn read(link: &str, seed: u64) -> Result<Document, ReadError> {
    let fragment = link
        .split_once('#')
        .map_or(link, |(_, fragment)| fragment)
        .trim();
    let Some(encoded) = fragment.strip_prefix(PREFIX) else {
        return built_in::open(fragment, seed);
    };
    let damaged =
        || ReadError::from("this link is cut off or damaged; ask for it again, and copy all of it");
    // Mail programs break long lines.
    let packed = BASE64_URL_SAFE_NO_PAD
        .decode(encoded.split_whitespace().collect::<String>())
        .map_err(|_| damaged())?;
    let mut text = String::new();
    let mut unpacker =
        flate2::read::ZlibDecoder::new(&packed[..]).take(limits::FILE_BYTES as u64 + 1);
    unpacker.read_to_string(&mut text).map_err(|_| damaged())?;
    if text.is_empty() {
        return Err(damaged());
    }
    let document = super::check_size(text.len() as u64).and_then(|()| toml::read(&text));
    Ok(Document {
        kind: Kind::Given,
        ..document.map_err(|error| error.in_file("the link"))?
    })
}
