//! Bytes as text, in the ways that editors save it.

use std::borrow::Cow;

/// From UTF-8, or from UTF-16 if a BOM says so. The error is the text with `\u{fffd}` for its bad bytes.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    if has_bad_bytes {
        return Err(text.into_owned());
    }
    Ok(text)
}

/// A line may end in CR and LF, as on Windows, or in CR alone.
pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}
