//! A link holds its scene after the `#`, which browsers never send to a server: either a
//! [short link](super::short_link), or `scene=` and the scene's TOML, compressed (zlib) and in URL-safe base64.

use super::{ReadError, short_link, toml};
use crate::document::{Document, Kind};
use crate::keys::limits;
use base64::engine::{GeneralPurpose, general_purpose::NO_PAD};
use base64::prelude::*;
use std::io::Read;

pub(super) const PREFIX: &str = "#scene=";

/// Stands in the address bar for a scene that no link can hold.
pub const TOO_LARGE: &str = "#too-large-for-a-link";

/// The longest address that all the main browsers open.
const MAX_LENGTH: usize = 1_000_000;

/// The part of a link from the `#` on.
pub fn write(scene_toml: &str) -> Result<String, String> {
    let link = pack(scene_toml, MAX_LENGTH)?;
    if link.len() > MAX_LENGTH && fits_without_images(scene_toml)? {
        return Err(format!(
            "The images are too large for a link, which holds {} characters; remove one in the editor, or save the scene as a file instead",
            limits::grouped(MAX_LENGTH)
        ));
    }
    limits::check(
        "characters for a link; save the scene as a file instead",
        link.len(),
        MAX_LENGTH,
    )?;
    Ok(link)
}

fn fits_without_images(scene_toml: &str) -> Result<bool, String> {
    let lines = scene_toml.split_inclusive('\n');
    let rest: String = lines.filter(|line| !line.starts_with("png = ")).collect();
    Ok(rest.len() < scene_toml.len() && pack(&rest, MAX_LENGTH)?.len() <= MAX_LENGTH)
}

/// As [`write()`], for a saved web page, which holds as much as a file does.
pub fn write_for_page(scene_toml: &str) -> Result<String, String> {
    limits::check("bytes for a file", scene_toml.len(), limits::FILE_BYTES)?;
    pack(scene_toml, limits::FILE_BYTES)
}

/// It gives up after `most_bytes`, so that a refusal is quick.
fn pack(scene_toml: &str, most_bytes: usize) -> Result<String, String> {
    let mut packed = Vec::new();
    let packer =
        flate2::read::ZlibEncoder::new(scene_toml.as_bytes(), flate2::Compression::default());
    packer
        .take(most_bytes as u64)
        .read_to_end(&mut packed)
        .map_err(|error| error.to_string())?;
    Ok(format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
}

/// What a link points at.
enum LinkBody {
    Short(String),
    /// The base64 of a scene, and perhaps of words after it.
    Scene(String),
}

/// Finds the link in what someone pasted. Mail programs break long lines, put `>` before them and
/// escape `=`, and people put brackets and full stops round a link.
fn target(pasted: &str) -> Option<LinkBody> {
    let lines = pasted
        .lines()
        .map(|line| line.trim_start_matches(['>', ' ', '\t']));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    let mut text = words.concat();
    for (escaped, plain) in [
        ("%23", "#"),
        ("%26", "&"),
        ("%2C", ","),
        ("&amp;", "&"),
        ("%3D", "="),
        ("%3d", "="),
    ] {
        text = text.replace(escaped, plain);
    }
    let is_in_link = |symbol: &char| symbol.is_ascii_alphanumeric() || "-_".contains(*symbol);
    if let Some((_, rest)) = text.split_once(PREFIX) {
        return Some(LinkBody::Scene(
            rest.chars().take_while(is_in_link).collect(),
        ));
    }
    // A row of a map starts with `#` too, so a name must stand alone.
    let (address, rest) = text.split_once('#').filter(|_| words.len() == 1)?;
    let has_address = address.contains("://");
    let is_bare = !address.contains(char::is_alphanumeric) && rest.starts_with(char::is_alphabetic);
    let is_in_short_link = |symbol: &char| is_in_link(symbol) || "&=,".contains(*symbol);
    let short: String = rest.chars().take_while(is_in_short_link).collect();
    let short = short.trim_end_matches(',').into();
    (has_address || is_bare).then_some(LinkBody::Short(short))
}

/// Whether `text` is a link, rather than the name of a file or what a file holds.
pub fn is_link(text: &str) -> bool {
    !toml::looks_like(text) && target(text).is_some()
}

/// Opens a whole link or its fragment. `seed` is for a name that is generated.
pub fn read(link: &str, seed: u64) -> Result<Document, ReadError> {
    match target(link) {
        Some(LinkBody::Scene(encoded)) => unpack(encoded),
        Some(LinkBody::Short(_)) if link.contains(TOO_LARGE) => {
            Err("that scene was too large for a link; open its file".into())
        }
        Some(LinkBody::Short(short)) => short_link::read(&short, seed),
        None => Err("this link has no scene after its `#`".into()),
    }
}

pub(super) fn unpack(mut encoded: String) -> Result<Document, ReadError> {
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
