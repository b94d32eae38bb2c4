//! The tile numbers of the Tiled editor, whose top four bits say how a tile is flipped or turned.

use std::borrow::Cow;

const FLAGS: u32 = 0xf000_0000;

/// Of a Tiled map, the same text with those bits cleared. Any other stays as it is.
pub(super) fn without_flags(text: &str) -> Cow<'_, str> {
    // Each tileset has this key, whether the map is XML, JSON or Lua.
    if !text.contains("firstgid") {
        return text.into();
    }
    let is_gap = |letter: char| !letter.is_ascii_digit();
    let mut plain = String::new();
    for piece in text.split_inclusive(is_gap) {
        let digits = piece.trim_end_matches(is_gap);
        match digits.parse::<u32>() {
            Ok(tile) if tile & FLAGS != 0 => plain += &(tile & !FLAGS).to_string(),
            _ => plain += digits,
        }
        plain += &piece[digits.len()..];
    }
    plain.into()
}
