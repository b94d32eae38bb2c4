//! How much Sightline takes on. Past a limit it refuses at once, and names the limit.

use crate::translation::{has_decimal_comma, translated};

/// Segments and circles together.
pub const WALLS: usize = 1_000_000;
pub const RAYS: u32 = 65_536;
pub const LIGHTS: usize = 256;
pub const PARTICLES: usize = 16;
/// Of each kind of a game's pieces.
pub const PIECES: usize = 1_000;
/// Of each kind of shot.
pub const SHOTS: usize = 4_000;
/// Cells that the grid walk can be stepped through.
pub const GRID_STEPS: u32 = 10_000;
pub const STEPS: usize = 200;
/// In characters, for a title or a lesson's text.
pub const TEXT: usize = 2_000;
pub const COORDINATE: f64 = 1e9;
/// The shortest length that a file can give.
pub const SHORTEST: f64 = 1e-9;
/// Looking up is only a shear, which stops looking like a turn of the head beyond this.
pub const PITCH_DEG: f64 = 45.0;
/// For a file, and for what it unpacks to.
pub const FILE_BYTES: usize = 256 << 20;
/// For TOML outside its rows of walls, which takes about a hundred times its size to read.
pub const TOML_BYTES: usize = 4 << 20;
pub const PICTURE_SIDE: u32 = 16_384;
pub const SPRITES: usize = 1_000;
pub const IMAGES: usize = 64;
pub const IMAGE_SIDE: u32 = 2_048;
/// Of all a scene's images together: eight of the largest, which take 180 MB with their mip levels.
pub const IMAGE_PIXELS: usize = 8 * (IMAGE_SIDE as usize).pow(2);
/// Of a picture that is to be scaled down, which takes up to four bytes for each meanwhile. A
/// phone's 50 megapixels fit.
pub const PHOTO_PIXELS: usize = 8192 * 8192;
/// Of all the pictures that one scene has to decode: forty of a phone's usual 12 megapixels.
pub const DECODED_PIXELS: usize = 8 * PHOTO_PIXELS;
/// For one image's file. The largest image takes half of this with no compression at all.
pub const IMAGE_BYTES: usize = 32 << 20;

/// Whether a point is within the limit for coordinates.
pub fn holds(point: crate::geometry::DVec2) -> bool {
    point.abs().max_element() <= COORDINATE
}

/// Refuses a count of `what` that is past `limit`.
pub fn check(what: &str, count: usize, limit: usize) -> Result<(), String> {
    if count <= limit {
        Ok(())
    } else {
        Err(too_many(what, limit))
    }
}

/// `what` is in English, and is translated if it is marked with `english!`.
pub fn too_many(what: &str, limit: usize) -> String {
    // Translators: {things} is a plural such as "walls". Word it so that its plain form fits, as in "walls: too many".
    tr!(
        "too many {things}: the limit is {limit}",
        things = translated(what),
        limit = grouped(limit)
    )
}

/// 1234567 as "1,234,567", or with spaces where a comma would make it a decimal.
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        let gap = if has_decimal_comma() { '\u{a0}' } else { ',' };
        format!("{}{gap}{:03}", grouped(number / 1000), number % 1000)
    }
}
