//! Small, sound files, for the fuzzer to damage and the monkey to hand in.

use crate::check_pictures::case;
use crate::students::looks::Look;
use crate::students::raycasters::Style;
use image::{DynamicImage, ImageFormat, Luma, RgbImage, Rgba};

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A PNG with holes, and a file of each other kind.
pub fn images() -> Vec<Vec<u8>> {
    let texel = |x, y| Rgba([40 * x as u8, 60 * y as u8, 99, 50 * x as u8]);
    let art = DynamicImage::from(image::RgbaImage::from_fn(6, 4, texel));
    vec![
        encoded(art.clone(), ImageFormat::Png),
        encoded(art.to_rgb8(), ImageFormat::Jpeg),
        encoded(art.clone(), ImageFormat::WebP),
        encoded(art.to_rgb8(), ImageFormat::Bmp),
        encoded(art.to_rgb8(), ImageFormat::Pnm),
        crate::images::XPM.into(),
    ]
}

/// A room with a pixel to a cell.
pub fn picture_of_a_map() -> Vec<u8> {
    let rows = crate::check_pictures::ROOM;
    let cell = |x, y| match rows[y as usize].as_bytes()[x as usize] {
        b'0' => Luma([255]),
        _ => Luma([0]),
    };
    encoded(image::GrayImage::from_fn(9, 8, cell), ImageFormat::Png)
}

/// What a student's raycaster shows.
pub fn students_view() -> RgbImage {
    let mut case = case(Style::Plane, &["mirrored"]);
    case.program.rays = 50;
    case.program.scale = 100.0;
    case.look = Look::plain(200, 100);
    case.picture()
}

/// What it prints.
pub fn students_tables() -> Vec<String> {
    use crate::check_tables::table;
    vec![
        table(&[], "", |_, slice| format!("{:.3}\n", slice.depth)),
        table(&["mirrored"], "x,height\n", |ray, slice| {
            format!("{ray},{:.0}\n", slice.height)
        }),
        table(&[], "Frame 1\n", |ray, slice| {
            format!("ray {ray}: dist={:.3}\n", slice.distance)
        }),
    ]
}

/// The page as it saves itself, less the program.
pub fn web_page(packed_scene: &str) -> String {
    let blank = include_str!("../../web/index.html");
    blank.replacen("></script>", &format!(">{packed_scene}</script>"), 1)
}

pub const SHORT_LINKS: [&str; 7] = [
    "#cosine",
    "https://school.example/rays/#random&seed=7&walls=20",
    "#random&seed=18446744073709551615&walls=0",
    "#maze&seed=7&columns=16&rows=16",
    "<https://school.example/#maze&amp;columns=1&amp;rows=1>.",
    "#escape&seed=18446744073709551615&level=2",
    "#practice&seed=18446744073709551615",
];
