//! A link holds its scene after the `#`, which browsers never send to a server: either a built-in
//! name, or `scene=` and the scene's TOML, compressed (zlib) and in URL-safe base64.

use super::{Document, Kind, ReadError, built_in, toml};
use crate::scene::limits;
use base64::engine::{GeneralPurpose, general_purpose::NO_PAD};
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

/// What a link points at.
enum Target {
    BuiltIn(String),
    /// The base64 of a scene, and perhaps of words after it.
    Scene(String),
}

/// Finds the link in what someone pasted. Mail programs break long lines, put `>` before them and
/// escape `=`, and people put brackets and full stops round a link.
fn target(pasted: &str) -> Option<Target> {
    let lines = pasted
        .lines()
        .map(|line| line.trim_start_matches(['>', ' ', '\t']));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    let mut text = words.concat();
    for (escaped, plain) in [("%23", "#"), ("%3D", "="), ("%3d", "=")] {
        text = text.replace(escaped, plain);
    }
    let is_in_link = |symbol: &char| symbol.is_ascii_alphanumeric() || "-_".contains(*symbol);
    if let Some((_, rest)) = text.split_once(&format!("#{PREFIX}")) {
        return Some(Target::Scene(rest.chars().take_while(is_in_link).collect()));
    }
    // A row of a map starts with `#` too, so a name must stand alone.
    let (address, rest) = text.split_once('#').filter(|_| words.len() == 1)?;
    let has_address = address.contains("://");
    let is_bare = !address.contains(char::is_alphanumeric) && rest.starts_with(char::is_alphabetic);
    (has_address || is_bare).then(|| Target::BuiltIn(rest.chars().take_while(is_in_link).collect()))
}

/// Whether `text` is a link, rather than the name of a file or what a file holds.
pub fn is_link(text: &str) -> bool {
    !toml::looks_like(text) && target(text).is_some()
}

/// Opens a whole link or its fragment. `seed` is for a name that is generated.
pub fn read(link: &str, seed: u64) -> Result<Document, ReadError> {
    match target(link) {
        Some(Target::Scene(encoded)) => unpack(encoded),
        Some(Target::BuiltIn(name)) => built_in::open(&name, seed),
        None => Err("this link has no scene after its `#`".into()),
    }
}

fn unpack(mut encoded: String) -> Result<Document, ReadError> {
    let damaged =
        || ReadError::from("this link is cut off or damaged; ask for it again, and copy all of it");
    // The packed scene knows its own end, so any letters after it need only be valid base64,
    // which never has one letter over.
    if encoded.len() % 4 == 1 {
        encoded.pop();
    }
    let any_ending = NO_PAD.with_decode_allow_trailing_bits(true);
    let packed = GeneralPurpose::new(&base64::alphabet::URL_SAFE, any_ending)
        .decode(encoded)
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
