//! Makes an XPM file fit for the decoder, which is stricter than the programs that such files are for.

use super::{printable, quoted};
use image::DynamicImage;
use image_extras::xpm::XpmDecoder;
use std::io::Cursor;

pub(super) fn looks_like(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(32)]);
    head.trim_start_matches('\u{feff}')
        .trim_start()
        .starts_with("/* XPM */")
}

/// The same picture in the one way of writing C that the decoder knows, with black for each
/// colour that it does not know.
pub(super) fn plain(bytes: &[u8]) -> Vec<u8> {
    let mut strings = strings(bytes);
    blacken_unknown_colors(&mut strings);
    in_c(&strings)
}

/// What to tell the user, if the image `name` is an XPM with such colours.
pub(super) fn note_on_colors(name: &str, bytes: &[u8]) -> Option<String> {
    let mut strings = looks_like(bytes).then(|| strings(bytes))?;
    let unknown = blacken_unknown_colors(&mut strings);
    let colors = quoted(unknown.iter().map(String::as_str));
    let note = format!("Drew {colors} in `{name}` black, as no such colour is known.");
    (!unknown.is_empty()).then(|| printable(&note))
}

/// An XPM is an array of strings in C: its sizes, its colours, and then its rows.
fn strings(bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut strings = Vec::new();
    let mut rest = bytes;
    while let Some((&first, after)) = rest.split_first() {
        rest = after;
        if first == b'"' {
            let length = rest.iter().take_while(|&&byte| byte != b'"').count();
            strings.push(rest[..length].to_vec());
            rest = rest.get(length + 1..).unwrap_or_default();
        } else if first == b'/' && rest.starts_with(b"*") {
            let comment = rest.windows(2).take_while(|pair| pair != b"*/").count();
            rest = rest.get(comment + 2..).unwrap_or_default();
        }
    }
    strings
}

fn in_c(strings: &[Vec<u8>]) -> Vec<u8> {
    let opening = b"/* XPM */\nstatic char *image[] = {\n\"";
    [opening, &strings.join(&b"\",\n\""[..])[..], b"\"\n};\n"].concat()
}

/// Tries each colour in a picture of one pixel. Returns those that it has replaced.
fn blacken_unknown_colors(strings: &mut [Vec<u8>]) -> Vec<String> {
    let mut unknown = Vec::new();
    let Some((sizes, rest)) = strings.split_first_mut() else {
        return unknown;
    };
    let sizes = String::from_utf8_lossy(sizes);
    let size = |place| sizes.split_whitespace().nth(place)?.parse::<usize>().ok();
    let (Some(colors), Some(code_length)) = (size(2), size(3)) else {
        return unknown;
    };
    for line in rest.iter_mut().take(colors) {
        let Some((code, color)) = line.split_at_checked(code_length) else {
            continue;
        };
        // The next word says for which kind of screen the colour is. A row has no such word.
        let Some(color) = color.trim_ascii().strip_prefix(b"c ") else {
            continue;
        };
        // A photograph has thousands like this.
        if matches!(color, [b'#', digits @ ..] if digits.iter().all(u8::is_ascii_hexdigit)) {
            continue;
        }
        let sizes = format!("1 1 1 {code_length}").into_bytes();
        let pixel = Cursor::new(in_c(&[sizes, line.clone(), code.to_vec()]));
        if XpmDecoder::new(pixel)
            .and_then(DynamicImage::from_decoder)
            .is_err()
        {
            unknown.push(String::from_utf8_lossy(color).into_owned());
            *line = [code, b" c black"].concat();
        }
    }
    unknown
}
