//! A picture on the clipboard. Text comes by way of egui.

use crate::check::Exhibit;
use crate::textbook::Picture;

pub(super) fn picture() -> Option<Exhibit> {
    let mut clipboard = arboard::Clipboard::new().ok()?;
    // A spreadsheet copies its cells both as text and as a picture.
    if clipboard.get_text().is_ok_and(|text| !text.is_empty()) {
        return None;
    }
    let image = clipboard.get_image().ok()?;
    let opaque = |rgba: &[u8]| u32::from_le_bytes([rgba[0], rgba[1], rgba[2], 255]);
    let pixels: Vec<u32> = image.bytes.chunks_exact(4).map(opaque).collect();
    (!pixels.is_empty()).then_some(Exhibit::Picture(Picture {
        width: image.width,
        height: image.height,
        pixels,
    }))
}
