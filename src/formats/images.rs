//! PNG, JPEG and XPM files to a scene's images.

use super::import::quoted;
use super::{printable, screenshot};
use crate::scene::{Bitmap, Image, ImageSource, Images, limits};
use image::codecs::jpeg::JpegDecoder;
use image::codecs::png::{PngDecoder, PngEncoder};
use image::error::ImageFormatHint;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageResult};
use image_extras::xpm::XpmDecoder;
use std::io::Cursor;

/// How the caller brings the bytes of a file that a scene names, or says why it does not.
pub type Files<'a> = &'a dyn Fn(&str, Within) -> Result<Vec<u8>, String>;

/// The folders that such a file may lie in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Within {
    SceneFolder,
    /// A `.cub` file's paths are meant from the folder that its program is started in.
    SceneOrWorkingFolder,
}

/// For a scene that has no folder, such as one from a link or a screenshot.
pub const NO_FILES: Files<'static> =
    &|_, _| Err("this scene has no folder to read it from; drop it on the editor".into());

/// An image that has been measured, and not yet decoded.
struct Waiting {
    name: String,
    source: ImageSource,
    /// Or why there are none to decode.
    bytes: Result<Vec<u8>, String>,
}

/// The images with these names and sources, in order. One that is missing or broken keeps its place
/// and its source, and gets a note. The error is a limit, and comes before anything is decoded.
pub(super) fn load(
    wanted: Vec<(String, ImageSource)>,
    files: Files,
    within: Within,
    notes: &mut Vec<String>,
) -> Result<Images, String> {
    limits::check("images", wanted.len(), limits::IMAGES)?;
    let mut waiting = Vec::new();
    let mut pixels = 0;
    for (name, source) in wanted {
        let mut bytes = match &source {
            ImageSource::Png(bytes) => Ok(bytes.clone()),
            ImageSource::File(path) => files(path, within),
        };
        match bytes.as_deref().map(measure) {
            Ok(Ok(size)) => pixels += check_size(&name, size)?,
            Ok(Err(cause)) => bytes = Err(cause),
            Err(_) => {}
        }
        limits::check("pixels in all images", pixels, limits::IMAGE_PIXELS)?;
        waiting.push(Waiting {
            name,
            source,
            bytes,
        });
    }

    let mut images = Images::default();
    let mut paths_read = Vec::new();
    // Images that failed for the same cause share a note.
    let mut failures: Vec<(Vec<String>, String)> = Vec::new();
    for Waiting {
        name,
        source,
        bytes,
    } in waiting
    {
        let image = match (bytes.and_then(|bytes| decode(&bytes)), source) {
            (Ok(decoded), ImageSource::File(path)) => {
                paths_read.push(printable(&path));
                embedded(name, decoded)?
            }
            (Ok(decoded), png) => Image::new(name, png, Some(bitmap(decoded))),
            (Err(cause), source) => {
                let which = match &source {
                    ImageSource::File(path) => printable(path),
                    ImageSource::Png(_) => printable(&name),
                };
                match failures.iter_mut().find(|(_, known)| *known == cause) {
                    Some((others, _)) => others.push(which),
                    None => failures.push((vec![which], cause)),
                }
                Image::new(name, source, None)
            }
        };
        images.push(image);
    }
    for (which, cause) in failures {
        let which = quoted(which.iter().map(String::as_str));
        notes.push(format!("Left plain in the place of {which}: {cause}."));
    }
    if !paths_read.is_empty() {
        let paths = quoted(paths_read.iter().map(String::as_str));
        notes.push(format!(
            "Read {paths}. A saved scene, a screenshot or a link holds a copy."
        ));
    }
    Ok(images)
}

/// Whether these bytes are meant as an image. A screenshot is meant as a scene.
pub fn is_image(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => !screenshot::holds_a_scene(bytes),
        Ok(ImageFormat::Jpeg) => true,
        _ => is_xpm(bytes),
    }
}

fn is_xpm(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(32)]);
    head.trim_start_matches('\u{feff}')
        .trim_start()
        .starts_with("/* XPM */")
}

/// An XPM is an array of strings in C. The decoder knows only one way to write the C round them,
/// so the strings are set in that.
fn plain_xpm(bytes: &[u8]) -> Vec<u8> {
    let mut strings: Vec<&[u8]> = Vec::new();
    let mut rest = bytes;
    while let Some((&first, after)) = rest.split_first() {
        rest = after;
        if first == b'"' {
            let length = rest.iter().take_while(|&&byte| byte != b'"').count();
            strings.push(&rest[..length]);
            rest = rest.get(length + 1..).unwrap_or_default();
        } else if first == b'/' && rest.starts_with(b"*") {
            let comment = rest.windows(2).take_while(|pair| pair != b"*/").count();
            rest = rest.get(comment + 2..).unwrap_or_default();
        }
    }
    let strings = strings.join(&b"\",\n\""[..]);
    [
        b"/* XPM */\nstatic char *image[] = {\n\"",
        &strings[..],
        b"\"\n};\n",
    ]
    .concat()
}

/// Reads one PNG, JPEG or XPM file.
pub fn read(name: String, bytes: &[u8]) -> Result<Image, String> {
    check_size(&name, measure(bytes)?)?;
    embedded(name, decode(bytes)?)
}

/// Reads a screenshot of some other program, which may be larger than a texture.
pub fn read_view(bytes: &[u8]) -> Result<crate::textbook::Picture, String> {
    const LONGEST_SIDE: u32 = 8192;
    let (width, height) = measure(bytes)?;
    if width.max(height) > LONGEST_SIDE {
        return Err(format!(
            "it is {width} × {height} pixels; the limit is 8,192 a side"
        ));
    }
    let rgb = decode(bytes)?.into_rgb8();
    let opaque = |pixel: &image::Rgb<u8>| u32::from_le_bytes([pixel[0], pixel[1], pixel[2], 255]);
    Ok(crate::textbook::Picture {
        width: rgb.width() as usize,
        height: rgb.height() as usize,
        pixels: rgb.pixels().map(opaque).collect(),
    })
}

/// The image as a new PNG of its pixels alone. A photograph's file may also say where it was taken,
/// and that must not travel with a scene.
fn embedded(name: String, decoded: DynamicImage) -> Result<Image, String> {
    let decoded: DynamicImage = if decoded.color().has_alpha() {
        decoded.into_rgba8().into()
    } else {
        decoded.into_rgb8().into()
    };
    let mut png = Vec::new();
    decoded
        .write_with_encoder(PngEncoder::new(&mut png))
        .map_err(broken)?;
    Ok(Image::new(
        name,
        ImageSource::Png(png),
        Some(bitmap(decoded)),
    ))
}

/// The number of pixels, if neither side is too long.
fn check_size(name: &str, (width, height): (u32, u32)) -> Result<usize, String> {
    if width.max(height) > limits::IMAGE_SIDE {
        return Err(format!(
            "the image `{}` is {width} × {height} pixels; the limit is {} a side",
            printable(name),
            limits::grouped(limits::IMAGE_SIDE as usize)
        ));
    }
    Ok(width as usize * height as usize)
}

/// The width and the height, from the file's header alone.
fn measure(bytes: &[u8]) -> Result<(u32, u32), String> {
    match decoder(bytes)?.dimensions() {
        (0, _) | (_, 0) => Err("it has no pixels".into()),
        size => Ok(size),
    }
}

fn decode(bytes: &[u8]) -> Result<DynamicImage, String> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation().map_err(broken)?;
    let mut decoded = DynamicImage::from_decoder(decoder).map_err(broken)?;
    decoded.apply_orientation(orientation);
    Ok(decoded)
}

fn decoder<'a>(bytes: &'a [u8]) -> Result<Box<dyn ImageDecoder + 'a>, String> {
    fn boxed<'a>(
        made: ImageResult<impl ImageDecoder + 'a>,
    ) -> Result<Box<dyn ImageDecoder + 'a>, String> {
        Ok(Box::new(made.map_err(broken)?))
    }
    if bytes.len() > limits::IMAGE_BYTES {
        return Err(format!(
            "its file is past the limit of {} MB",
            limits::IMAGE_BYTES >> 20
        ));
    }
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => boxed(PngDecoder::new(Cursor::new(bytes))),
        Ok(ImageFormat::Jpeg) => boxed(JpegDecoder::new(Cursor::new(bytes))),
        _ if is_xpm(bytes) => boxed(XpmDecoder::new(Cursor::new(plain_xpm(bytes)))),
        _ => Err("it is not a PNG, JPEG or XPM file".into()),
    }
}

fn broken(error: ImageError) -> String {
    // The XPM decoder panics as it puts an unknown colour such as `light blu` into words.
    if let ImageError::Decoding(cause) = &error
        && cause.format_hint() == ImageFormatHint::Name("XPM".into())
    {
        return "it is damaged (check its sizes, its rows and the names of its colours)".into();
    }
    format!("it is damaged ({})", printable(error.to_string().trim()))
}

fn bitmap(decoded: DynamicImage) -> Bitmap {
    let rgba = decoded.into_rgba8();
    Bitmap {
        width: rgba.width() as usize,
        height: rgba.height() as usize,
        texels: rgba.pixels().map(|pixel| pixel.0).collect(),
    }
}
