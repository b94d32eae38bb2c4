//! Large pictures are scaled down, so that a scene still fits in a link.

use crate::scenes::*;
use crate::user::User;
use base64::prelude::*;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use sightline::app::{Action, Report, load_image};
use sightline::colors::{Image, ImageId};
use sightline::formats::{images, link, toml};

fn file(picture: RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    DynamicImage::from(picture)
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

/// Grainy all over, and red only in its left half.
fn photo(width: u32, height: u32, seed: u64) -> RgbImage {
    let mut rng = fastrand::Rng::with_seed(seed);
    RgbImage::from_fn(width, height, |x, _| {
        let red = if x < width / 2 { 190 } else { 0 };
        Rgb([red + rng.u8(..64), rng.u8(..), rng.u8(..)])
    })
}

fn size(image: &Image) -> [usize; 2] {
    let bitmap = image.bitmap().unwrap();
    [bitmap.width, bitmap.height]
}

#[test]
fn two_photos_from_the_editor_fit_in_a_link() {
    let mut user = User::new(built_in("blank"));
    user.act(Action::ToggleEditor);
    for (width, height) in [(2400, 1800), (800, 600)] {
        let jpeg = file(photo(width, height, 1), ImageFormat::Jpeg);
        let image = load_image("me.jpg".as_ref(), &jpeg);
        user.app().receive(Report::Image(image));
        says(
            user.app().message().unwrap(),
            &["Scaled", &format!("{width} × {height}")],
        );
    }
    let fragment = link::write(&toml::write(user.session().document()).unwrap()).unwrap();
    let images = link::read(&fragment, 0).unwrap().scene.images;
    assert_eq!(images.count(), 2);
    for (_, image) in images.iter() {
        let [width, height] = size(image);
        let red = |x| image.bitmap().unwrap().texel(x, height - 1)[0];
        assert!(width >= 256 && 3 * width == 4 * height);
        assert!(red(0) > 150 && red(width - 1) < 100);
    }
}

#[test]
fn pixel_art_and_small_pictures_keep_every_pixel() {
    let tile = photo(16, 16, 2);
    let art = RgbImage::from_fn(1280, 640, |x, y| tile[(x / 80, y / 40)]);
    for picture in [art, photo(512, 400, 3)] {
        let image = images::read("a".into(), &file(picture.clone(), ImageFormat::Png)).unwrap();
        let texels = image.bitmap().unwrap().texels.iter();
        assert!(
            texels
                .map(|texel| &texel[..3])
                .eq(picture.pixels().map(|pixel| &pixel.0[..]))
        );
        assert_eq!(image.scaled_from, None);
    }
}

#[test]
fn a_scenes_file_is_scaled_down_only_if_no_scene_could_hold_it() {
    let opened = |width| {
        let png = file(photo(width, 2, 4), ImageFormat::Png);
        let text = "[[image]]\nname = 'a'\nfile = 'a.png'";
        toml::read_with_files(text, &|_, _| Ok(png.clone())).unwrap()
    };
    assert_eq!(
        size(opened(2048).scene.images.get(ImageId(0)).unwrap()),
        [2048, 2]
    );
    let scaled = opened(5000);
    assert_eq!(
        size(scaled.scene.images.get(ImageId(0)).unwrap()),
        [1024, 1]
    );
    says(scaled.notes.concat(), &["Scaled", "5000 × 2"]);
}

#[test]
fn images_that_a_scene_or_a_link_cannot_hold_are_named_as_the_cause() {
    let holding = |width, height| {
        let png = BASE64_STANDARD.encode(file(photo(width, height, 5), ImageFormat::Png));
        toml::read(&format!("[[image]]\nname = 'a'\npng = '{png}'"))
    };
    says(holding(2049, 1).unwrap_err(), &["2049", "2,048"]);
    let text = toml::write(&holding(600, 600).unwrap()).unwrap();
    says(link::write(&text).unwrap_err(), &["images", "1,000,000"]);
}
