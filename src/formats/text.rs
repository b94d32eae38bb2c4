//! Bytes as text, in the ways that editors save it.

use std::borrow::Cow;

/// From UTF-8, or from UTF-16 if a BOM says so. The error is the text with `\u{fffd}` for its bad bytes.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        let text = String::from_utf16(&units).map(Cow::Owned);
        text.map_err(|_| String::from_utf16_lossy(&units))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            let text = str::from_utf8(rest).map(Cow::Borrowed);
            text.map_err(|_| String::from_utf8_lossy(rest).into_owned())
        }
    }
}

/// A line may end in CR and LF, as on Windows, or in CR alone.
pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}
