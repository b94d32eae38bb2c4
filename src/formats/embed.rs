//! A decoded picture as an image that a scene holds: a new PNG of its pixels alone.
//!
//! A photograph's file may also say where it was taken, and that must not travel with a scene. Nor
//! can all its pixels: as a PNG they are many times too much for a link, or for a browser's backup.

use crate::colors::{Bitmap, Image, ImageSource};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, GenericImageView, ImageResult, RgbaImage};

/// Two images of this size fit in a link, with their lesson.
pub(super) const BYTES_FOR_A_LINK: usize = 350_000;

/// The longer sides to try, in pixels.
const SIDES: [u32; 4] = [LONGEST_SCALED_SIDE, 512, 384, 256];
pub(super) const LONGEST_SCALED_SIDE: u32 = 1024;

/// With every pixel. A scene may name many such files, so this has to be quick.
pub(super) fn whole(name: String, picture: DynamicImage) -> ImageResult<Image> {
    embedded(name, picture, CompressionType::Fast)
}

/// As [`whole`], and packed as tightly as a drawing's own file is.
pub(super) fn packed(name: String, picture: DynamicImage) -> ImageResult<Image> {
    embedded(name, picture, CompressionType::Default)
}

fn embedded(
    name: String,
    picture: DynamicImage,
    compression: CompressionType,
) -> ImageResult<Image> {
    let png = png_of(&picture, compression)?;
    Ok(Image::new(
        name,
        ImageSource::Png(png),
        Some(bitmap(picture)),
    ))
}

/// At the largest of the [`SIDES`] that suits a link. Even noise does at the smallest.
pub(super) fn for_a_link(name: String, picture: &DynamicImage) -> ImageResult<Image> {
    let mut smaller = DynamicImage::default();
    let mut png = Vec::new();
    for side in SIDES {
        smaller = no_larger_than(side, picture);
        png = png_of(&smaller, CompressionType::Default)?;
        if png.len() <= BYTES_FOR_A_LINK {
            break;
        }
    }
    Ok(Image::new(
        name,
        ImageSource::Png(png),
        Some(bitmap(smaller)),
    ))
}

/// A copy of the same shape, with no side longer than `side`.
pub(super) fn no_larger_than(side: u32, picture: &DynamicImage) -> DynamicImage {
    let old_size = [picture.width(), picture.height()];
    let longest = picture.width().max(picture.height());
    let scale = (f64::from(side) / f64::from(longest)).min(1.0);
    let [width, height] = old_size.map(|old| (f64::from(old) * scale).round().max(1.0) as u32);
    let scaled = Bitmap::scaled_down(
        old_size.map(|old| old as usize),
        [width as usize, height as usize],
        |x, y| picture.get_pixel(x as u32, y as u32).0,
    );
    let pixel = |x, y| scaled.texel(x as usize, y as usize).into();
    let copy = DynamicImage::from(RgbaImage::from_fn(width, height, pixel));
    if picture.color().has_alpha() {
        copy
    } else {
        copy.into_rgb8().into()
    }
}

fn png_of(picture: &DynamicImage, compression: CompressionType) -> ImageResult<Vec<u8>> {
    let in_bytes: DynamicImage = if picture.color().has_alpha() {
        picture.to_rgba8().into()
    } else {
        picture.to_rgb8().into()
    };
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, compression, FilterType::Adaptive);
    in_bytes.write_with_encoder(encoder)?;
    Ok(png)
}

pub(super) fn bitmap(picture: DynamicImage) -> Bitmap {
    let rgba = picture.into_rgba8();
    Bitmap {
        width: rgba.width() as usize,
        height: rgba.height() as usize,
        texels: rgba.pixels().map(|pixel| pixel.0).collect(),
    }
}

/// Whether `bytes` are a PNG with nothing in it but its pixels.
pub(super) fn is_only_pixels(bytes: &[u8]) -> bool {
    let Some(mut rest) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n") else {
        return false;
    };
    // A chunk is its data's length, its kind, its data and a checksum of four bytes.
    while let Some((length, after)) = rest.split_first_chunk()
        && let Some((kind, after)) = after.split_first_chunk()
    {
        match kind {
            b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" => {}
            b"IEND" => return after.len() == 4,
            _ => return false,
        }
        let length = (u32::from_be_bytes(*length) as usize).saturating_add(4);
        rest = after.get(length..).unwrap_or_default();
    }
    false
}
