//! Pictures' files to a scene's images.

use super::{embed, printable, quoted, screenshot, xpm};
use crate::colors::{Image, ImageSource, Images};
use crate::keys::limits;
use image::codecs::bmp::BmpDecoder;
use image::codecs::jpeg::JpegDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::pnm::PnmDecoder;
use image::codecs::webp::WebPDecoder;
use image::error::ImageFormatHint;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageResult};
use image_extras::xpm::XpmDecoder;
use std::io::Cursor;

/// How the names of the files that can be read end.
pub const EXTENSIONS: [&str; 9] = [
    "png", "jpg", "jpeg", "webp", "bmp", "pbm", "pgm", "ppm", "xpm",
];

/// A picture with no longer side than this is never scaled down.
const SMALL_SIDE: u32 = 512;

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
pub const NO_FILES: Files<'static> = &|_, _| {
    Err("only the scene was opened, without its image files. Drop them on the window".into())
};

/// An image that has been measured, and not yet decoded.
struct Measured {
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
    let mut measured = Vec::new();
    let mut pixels_to_decode = 0;
    let mut pixels_to_keep = 0;
    for (name, source) in wanted {
        let mut bytes = match &source {
            ImageSource::Png(bytes) => Ok(bytes.clone()),
            ImageSource::File(path) => files(path, within),
        };
        match bytes.as_deref().map(measure) {
            Ok(Ok(size)) => {
                let pixels = check_size(&name, size)?;
                pixels_to_decode += pixels;
                pixels_to_keep += match source {
                    _ if fits_a_scene(size) => pixels,
                    ImageSource::File(_) => (embed::LONGEST_SCALED_SIDE as usize).pow(2),
                    ImageSource::Png(_) => return Err(too_large_to_hold(&name, size)),
                };
            }
            Ok(Err(cause)) => bytes = Err(cause),
            Err(_) => {}
        }
        limits::check("pixels in all images", pixels_to_keep, limits::IMAGE_PIXELS)?;
        limits::check(
            "pixels to scale down",
            pixels_to_decode,
            limits::DECODED_PIXELS,
        )?;
        measured.push(Measured {
            name,
            source,
            bytes,
        });
    }

    let mut images = Images::default();
    let mut paths_read = Vec::new();
    // Images that failed for the same cause share a note.
    let mut failures: Vec<(Vec<String>, String)> = Vec::new();
    for Measured {
        name,
        source,
        bytes,
    } in measured
    {
        if let Ok(bytes) = &bytes {
            notes.extend(xpm::note_on_colors(&name, bytes));
        }
        let outcome = bytes.and_then(|bytes| match source {
            ImageSource::File(_) => read_named_file(name.clone(), &bytes),
            ImageSource::Png(_) if !embed::is_only_pixels(&bytes) => {
                embed::packed(name.clone(), decode(&bytes)?).map_err(broken)
            }
            ImageSource::Png(_) => {
                let bitmap = embed::bitmap(decode(&bytes)?);
                Ok(Image::new(
                    name.clone(),
                    ImageSource::Png(bytes),
                    Some(bitmap),
                ))
            }
        });
        let image = match outcome {
            Ok(image) => {
                if let ImageSource::File(path) = &source {
                    paths_read.push(printable(path));
                }
                notes.extend(note_on_scaling(&image));
                image
            }
            Err(cause) => {
                let which = match &source {
                    ImageSource::File(path) => printable(path),
                    ImageSource::Png(_) => printable(&name),
                };
                match failures.iter_mut().find(|(_, known)| *known == cause) {
                    Some((others, _)) => others.push(which),
                    None => failures.push((vec![which], cause)),
                }
                let source = match source {
                    ImageSource::File(path) => ImageSource::File(kept_path(&path).into()),
                    broken => broken,
                };
                Image::new(name, source, None)
            }
        };
        images.push(image);
    }
    for (which, cause) in failures {
        let which = quoted(which.iter().map(String::as_str));
        notes.push(format!("Cannot show {which}: {cause}."));
    }
    if !paths_read.is_empty() {
        let paths = quoted(paths_read.iter().map(String::as_str));
        notes.push(format!(
            "Read {paths}. A saved scene, a screenshot or a link holds a copy."
        ));
    }
    Ok(images)
}

/// The last part of a path, from any system.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A path from the top of a disk is never read, and would tell of its owner's folders.
fn kept_path(path: &str) -> &str {
    let is_absolute = path.trim().starts_with(['/', '\\', '~']) || path.contains(':');
    if is_absolute { file_name(path) } else { path }
}

/// Whether these bytes are a picture's file, though perhaps a damaged one.
pub fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP) => true,
        // A text may begin with `BM` or `P3` as well.
        Ok(ImageFormat::Bmp | ImageFormat::Pnm) => measure(bytes).is_ok(),
        _ => xpm::looks_like(bytes),
    }
}

/// Whether these bytes are meant as an image. A screenshot is meant as a scene.
pub fn is_image(bytes: &[u8]) -> bool {
    is_picture(bytes) && !screenshot::holds_a_scene(bytes)
}

/// Reads a file that the user adds in the editor. A large photograph is scaled
/// down. A small picture is not, nor is a drawing in a small file, such as pixel art.
pub fn read(name: String, bytes: &[u8]) -> Result<Image, String> {
    let size = measure(bytes)?;
    check_size(&name, size)?;
    let is_small = size.0.max(size.1) <= SMALL_SIDE;
    // Such a file is small only because it leaves out detail, which a PNG cannot do.
    let is_lossy = matches!(
        image::guess_format(bytes),
        Ok(ImageFormat::Jpeg | ImageFormat::WebP)
    );
    let is_a_drawing =
        xpm::looks_like(bytes) || (!is_lossy && bytes.len() <= embed::BYTES_FOR_A_LINK);
    if is_small || (is_a_drawing && fits_a_scene(size)) {
        embed::packed(name, decode(bytes)?).map_err(broken)
    } else {
        read_scaled_down(name, bytes)
    }
}

/// A file that a scene names keeps all its pixels, if a scene can hold them.
fn read_named_file(name: String, bytes: &[u8]) -> Result<Image, String> {
    if fits_a_scene(measure(bytes)?) {
        embed::whole(name, decode(bytes)?).map_err(broken)
    } else {
        read_scaled_down(name, bytes)
    }
}

fn read_scaled_down(name: String, bytes: &[u8]) -> Result<Image, String> {
    let (full, orientation) = decode_unturned(bytes)?;
    let mut old_size = [full.width(), full.height()];
    // The full picture is gone through only once, and never copied.
    let mut picture = embed::no_larger_than(limits::IMAGE_SIDE, &full);
    drop(full);
    let unturned_width = picture.width();
    picture.apply_orientation(orientation);
    if picture.width() != unturned_width {
        old_size.reverse();
    }
    let mut image = embed::for_a_link(name, &picture).map_err(broken)?;
    if image.texel_count() < old_size[0] as usize * old_size[1] as usize {
        image.scaled_from = Some(old_size);
    }
    Ok(image)
}

/// What to tell the user, if an image was scaled down as it was read.
pub fn note_on_scaling(image: &Image) -> Option<String> {
    let [old_width, old_height] = image.scaled_from?;
    let bitmap = image.bitmap()?;
    Some(format!(
        "Scaled `{}` down from {old_width} × {old_height} to {} × {} pixels, to fit in a link.",
        printable(&image.name),
        bitmap.width,
        bitmap.height
    ))
}

/// Names the files that these images still wait for, if there are any.
pub fn note_on_missing(images: &Images) -> Option<String> {
    let names = images.iter().filter_map(|(_, image)| match &image.source {
        ImageSource::File(path) => Some(file_name(path)),
        ImageSource::Png(_) => None,
    });
    let names = printable(&quoted(names));
    (!names.is_empty()).then(|| format!("Still missing, to be dropped on the window: {names}."))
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

/// The PNG file that [`read_view`] reads as this picture.
pub fn write_view(picture: &crate::textbook::Picture) -> Vec<u8> {
    use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
    let mut png = Vec::new();
    let bytes = bytemuck::cast_slice(&picture.pixels);
    let [width, height] = [picture.width as u32, picture.height as u32];
    PngEncoder::new(&mut png)
        .write_image(bytes, width, height, ExtendedColorType::Rgba8)
        .expect("memory can be written to");
    png
}

/// The number of pixels, if there are not too many to decode.
fn check_size(name: &str, (width, height): (u32, u32)) -> Result<usize, String> {
    let pixels = (width as usize).saturating_mul(height as usize);
    if pixels > limits::PHOTO_PIXELS {
        return Err(format!(
            "the image `{}` is {width} × {height} pixels; the limit is {} in all",
            printable(name),
            limits::grouped(limits::PHOTO_PIXELS)
        ));
    }
    Ok(pixels)
}

fn fits_a_scene((width, height): (u32, u32)) -> bool {
    width.max(height) <= limits::IMAGE_SIDE
}

fn too_large_to_hold(name: &str, (width, height): (u32, u32)) -> String {
    format!(
        "the image `{}` is {width} × {height} pixels; the limit for `png` is {} a side, but a `file` is scaled down",
        printable(name),
        limits::grouped(limits::IMAGE_SIDE as usize)
    )
}

/// The width and the height, from the file's header alone.
pub(super) fn measure(bytes: &[u8]) -> Result<(u32, u32), String> {
    match decoder(bytes)?.dimensions() {
        (0, _) | (_, 0) => Err("it has no pixels".into()),
        size => Ok(size),
    }
}

/// The pixels of a file of any kind that can be read, the right way up.
pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage, String> {
    let (mut decoded, orientation) = decode_unturned(bytes)?;
    decoded.apply_orientation(orientation);
    Ok(decoded)
}

/// The pixels as they are stored, and how the camera was held.
fn decode_unturned(bytes: &[u8]) -> Result<(DynamicImage, Orientation), String> {
    // Four bytes for each pixel. With 16 bits for each colour, a picture takes twice that.
    const MOST_BYTES: u64 = 4 * limits::PHOTO_PIXELS as u64;
    let mut decoder = decoder(bytes)?;
    if decoder.total_bytes() > MOST_BYTES {
        return Err(format!(
            "it unpacks to more than the limit of {} MB",
            MOST_BYTES >> 20
        ));
    }
    let orientation = decoder.orientation().map_err(broken)?;
    let decoded = DynamicImage::from_decoder(decoder).map_err(broken)?;
    Ok((decoded, orientation))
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
        Ok(ImageFormat::WebP) => boxed(WebPDecoder::new(Cursor::new(bytes))),
        Ok(ImageFormat::Bmp) => boxed(BmpDecoder::new(Cursor::new(bytes))),
        Ok(ImageFormat::Pnm) => boxed(PnmDecoder::new(Cursor::new(bytes))),
        _ if xpm::looks_like(bytes) => boxed(XpmDecoder::new(Cursor::new(xpm::plain(bytes)))),
        _ => Err("it is not a PNG, JPEG, WebP, BMP, PPM or XPM file".into()),
    }
}

fn broken(error: ImageError) -> String {
    // The XPM decoder panics as it puts some of its errors into words.
    if let ImageError::Decoding(cause) = &error
        && cause.format_hint() == ImageFormatHint::Name("XPM".into())
    {
        return "it is damaged (check its sizes, its colours and its rows)".into();
    }
    format!("it is damaged ({})", printable(error.to_string().trim()))
}
