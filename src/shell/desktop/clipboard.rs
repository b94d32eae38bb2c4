//! A picture on the clipboard. Text comes and goes by way of egui.

use crate::app::{Loadable, Report};
use crate::render::export::Moment;
use image::codecs::png::PngEncoder;

/// egui could copy it too, but does not tell whether that worked.
pub(super) fn copy_picture(moment: &Moment) -> Report {
    let [width, height] = moment.size();
    let pixels = moment.pixels();
    let image = arboard::ImageData {
        width: width as usize,
        height: height as usize,
        bytes: bytemuck::cast_slice(&pixels).into(),
    };
    // On X11 a picture stays only while the program has a clipboard open, as egui always has.
    match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.set_image(image)) {
        Ok(()) => Report::Done(tr!("Copied the picture.").into()),
        Err(_) => Report::Failed(
            tr!("The clipboard would not take the picture. Press P to save it as a file.").into(),
        ),
    }
}

/// The clipboard's picture, or why there is none. `None` if it holds text.
pub(super) fn paste_picture() -> Option<Report> {
    let mut clipboard = arboard::Clipboard::new().ok()?;
    // A spreadsheet copies its cells both as text and as a picture.
    if clipboard.get_text().is_ok_and(|text| !text.is_empty()) {
        return None;
    }
    Some(match picture(&mut clipboard) {
        Some(picture) => Report::Dropped(picture),
        None => Report::Failed(
            tr!("There is nothing to paste. Copy a map, a link or a picture first.").into(),
        ),
    })
}

/// As a PNG file, so that it goes wherever a dropped one would.
fn picture(clipboard: &mut arboard::Clipboard) -> Option<Loadable> {
    let image = clipboard.get_image().ok()?;
    let [width, height] = [image.width, image.height].map(|side| side as u32);
    let picture = image::RgbaImage::from_raw(width, height, image.bytes.into())?;
    let mut bytes = Vec::new();
    picture
        .write_with_encoder(PngEncoder::new(&mut bytes))
        .ok()?;
    let name = tr!("Pasted picture").into();
    Some(Loadable::Bytes { name, bytes })
}
