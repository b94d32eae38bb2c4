//! A screenshot is a PNG that carries its scene, in a compressed `iTXt` chunk.

use super::{ReadError, toml};
use crate::document::{Document, Kind};
use crate::keys::limits;
use png::text_metadata::ITXtChunk;
use std::io::Cursor;

const KEYWORD: &str = "sightline";

/// The chunk that holds `scene_toml`.
pub fn chunk(scene_toml: String) -> ITXtChunk {
    let mut chunk = ITXtChunk::new(KEYWORD, scene_toml);
    chunk.compressed = true;
    chunk
}

/// Whether a PNG has the chunk, whatever is in it.
pub(crate) fn holds_a_scene(bytes: &[u8]) -> bool {
    find_chunk(bytes).is_ok_and(|chunk| chunk.is_some())
}

fn damaged(error: png::DecodingError) -> ReadError {
    format!("not a readable PNG: {error}").into()
}

fn find_chunk(bytes: &[u8]) -> Result<Option<ITXtChunk>, ReadError> {
    let mut decoder = png::Decoder::new_with_limits(
        Cursor::new(bytes),
        png::Limits {
            bytes: 4 * limits::FILE_BYTES,
        },
    );
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let find = |info: &png::Info| {
        info.utf8_text
            .iter()
            .find(|chunk| chunk.keyword == KEYWORD)
            .cloned()
    };
    // We write the chunk before the pixels, but a PNG optimiser may move it behind them.
    if find(reader.info()).is_none() {
        reader.finish().map_err(damaged)?;
    }
    Ok(find(reader.info()))
}

/// Reads the scene, and none of the pixels.
/// `None` if the PNG holds no scene.
pub(super) fn read(bytes: &[u8]) -> Result<Option<Document>, ReadError> {
    let Some(mut chunk) = find_chunk(bytes)? else {
        return Ok(None);
    };
    let unpacked = chunk.decompress_text_with_limit(limits::FILE_BYTES);
    unpacked.map_err(
        |_| "the scene in this PNG is damaged, or unpacks to more than the limit of 256 MB",
    )?;
    let text = chunk.get_text().map_err(damaged)?;
    drop(chunk);
    Ok(Some(Document {
        kind: Kind::Screenshot,
        ..toml::read(&text)?
    }))
}
