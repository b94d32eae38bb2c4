//! Knows by sight the formats that people may try and Sightline does not read.

/// What the file is, if it is one of those.
pub(super) fn name(extension: &str, bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 8] = [
        (b"IWAD", "a Doom WAD"),
        (b"PWAD", "a Doom WAD"),
        (b"%PDF", "a PDF; save the drawing as SVG"),
        (
            b"PK\x03\x04",
            "a ZIP archive or an office document; save a sheet as CSV",
        ),
        (
            b"\xd0\xcf\x11\xe0",
            "an office document; save a sheet as CSV",
        ),
        (b"\x1f\x8b", "a gzip archive; unpack it first"),
        (b"GIF8", "a GIF picture; save it as PNG"),
        (b"TED5", "a Wolfenstein 3D GAMEMAPS file"),
    ];
    const MARKERS: [(&str, &str); 4] = [
        ("\"line_of_sight\"", "a Universal VTT map"),
        (
            "encoding=\"base64\"",
            "a Tiled map in Base64; set its layer format to CSV",
        ),
        (
            "\"base64\",",
            "a Tiled map in Base64; set its layer format to CSV",
        ),
        ("\"classname\" \"worldspawn\"", "a Quake map"),
    ];
    /// A file says what it is near its top.
    const HEAD_BYTES: usize = 2000;

    for (signature, name) in SIGNATURES {
        if bytes.starts_with(signature) {
            return Some(name);
        }
    }
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let is_data = head.trim_start().starts_with(['{', '<']) && extension != "svg";
    for (marker, name) in MARKERS {
        if is_data && head.contains(marker) {
            return Some(name);
        }
    }
    match extension {
        "dd2vtt" | "df2vtt" | "uvtt" => Some("a Universal VTT map"),
        "dxf" | "dwg" => Some("a CAD drawing; save it as SVG"),
        "drawio" | "excalidraw" => Some("a diagram; export it as SVG"),
        "obj" | "stl" | "gltf" | "glb" => Some("a 3D model"),
        "tga" | "tif" | "tiff" => Some("a TGA or TIFF picture; save it as PNG"),
        _ => None,
    }
}
