//! How students' programs paint, and what else gets into their screenshots.

use super::raycasters::Slice;
use fastrand::Rng;
use image::{Rgb, RgbImage, imageops};

type Color = [f64; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    /// Bright walls on black, darker on one side.
    OnBlack,
    SkyAndFloor,
    Graded,
    /// Grey walls that fade into a black background.
    Fading,
    Bricks,
    TiledFloor,
    /// Green walls, with the same grey above and below.
    OnGrey,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Minimap,
    Weapon,
    Crosshair,
    StatusBar,
    MapBeside,
    TitleBar,
    Jpeg,
    Enlarged,
    /// A wallpaper and another window round it.
    Desktop,
}

#[derive(Clone, Debug)]
pub struct Look {
    pub width: u32,
    pub height: u32,
    pub theme: Theme,
    pub extras: Vec<Extra>,
    seed: u64,
}

fn rgb(color: Color, light: f64) -> Rgb<u8> {
    Rgb(color.map(|part| (part * light) as u8))
}

fn fill(picture: &mut RgbImage, [left, top, width, height]: [u32; 4], color: [u8; 3]) {
    for y in top..(top + height).min(picture.height()) {
        for x in left..(left + width).min(picture.width()) {
            picture.put_pixel(x, y, Rgb(color));
        }
    }
}

/// A number from 0 to 1 that depends only on the two given.
fn speck(a: f64, b: f64) -> f64 {
    ((a.floor() * 12.9898 + b.floor() * 78.233).sin() * 43758.5453).rem_euclid(1.0)
}

impl Look {
    pub fn plain(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            theme: Theme::SkyAndFloor,
            extras: Vec::new(),
            seed: 0,
        }
    }

    pub fn random(rng: &mut Rng) -> Self {
        use {Extra::*, Theme::*};
        let sizes = [
            (320, 200),
            (480, 320),
            (640, 480),
            (800, 600),
            (960, 540),
            (1280, 720),
        ];
        let (width, height) = rng.choice(sizes).unwrap();
        let themes = [
            OnBlack,
            SkyAndFloor,
            Graded,
            Fading,
            Bricks,
            TiledFloor,
            OnGrey,
        ];
        let mut extras = vec![
            Minimap, Weapon, Crosshair, StatusBar, MapBeside, TitleBar, Jpeg,
        ];
        extras.retain(|&extra| rng.f64() < if extra == Jpeg { 0.3 } else { 0.2 });
        if width == 320 && rng.bool() {
            extras.push(Enlarged);
        }
        if width <= 800 && rng.u8(..4) == 0 {
            extras.push(Desktop);
        }
        Self {
            width,
            height,
            theme: rng.choice(themes).unwrap(),
            extras,
            seed: rng.u64(..),
        }
    }

    pub fn paint(&self, slices: &[Option<Slice>]) -> RgbImage {
        let mut rng = Rng::with_seed(self.seed);
        let mut color = |low: f64, high: f64| [(); 3].map(|()| low + (high - low) * rng.f64());
        let sky = color(90.0, 230.0);
        let floor = color(30.0, 110.0);
        let walls = [
            [220.0, 50.0, 40.0],
            [50.0, 200.0, 70.0],
            [235.0; 3],
            color(60.0, 255.0),
        ];
        let half = f64::from(self.height / 2);
        let mut picture = RgbImage::from_fn(self.width, self.height, |x, y| {
            let below = f64::from(y) - half;
            let slice = slices[x as usize * slices.len() / self.width as usize];
            match slice {
                Some(slice)
                    if (-(slice.height / 2.0).floor()..=(slice.height / 2.0).floor())
                        .contains(&below) =>
                {
                    self.wall(
                        slice,
                        below / slice.height + 0.5,
                        walls[slice.kind as usize % 4],
                    )
                }
                _ => self.backdrop(f64::from(x), below, if below < 0.0 { sky } else { floor }),
            }
        });
        if self.extras.contains(&Extra::Enlarged) {
            picture =
                imageops::resize(&picture, self.width * 3, self.height * 3, imageops::Nearest);
        }
        for extra in &self.extras {
            picture = add(*extra, picture, &mut rng);
        }
        picture
    }

    fn wall(&self, slice: Slice, v: f64, color: Color) -> Rgb<u8> {
        let light = if slice.side == 1 { 0.5 } else { 1.0 };
        match self.theme {
            Theme::Fading => rgb([255.0; 3], (1.0 - (slice.depth / 9.0).powi(2)).max(0.0)),
            Theme::OnGrey => rgb([0.0, 210.0, 0.0], 0.5 + light / 2.0),
            Theme::Graded => rgb(color, 1.0 / (1.0 + 0.04 * slice.depth.powi(2))),
            Theme::Bricks | Theme::TiledFloor => {
                let across = slice.u * 2.0 + (v * 4.0).floor() / 2.0;
                let is_mortar = (v * 4.0).fract() < 0.12 || across.fract() < 0.06;
                let grain = 0.75 + 0.25 * speck(slice.u * 32.0, v * 32.0);
                rgb(if is_mortar { [150.0; 3] } else { color }, light * grain)
            }
            _ => rgb(color, light),
        }
    }

    fn backdrop(&self, x: f64, below: f64, color: Color) -> Rgb<u8> {
        let height = f64::from(self.height);
        match self.theme {
            Theme::OnBlack | Theme::Fading => Rgb([0; 3]),
            Theme::OnGrey => Rgb([77; 3]),
            Theme::Graded => rgb(color, 0.45 + 1.1 * below.abs() / height),
            Theme::TiledFloor if below >= 0.0 => {
                let ahead = height / (2.0 * below + 1.0);
                let aside = ahead * (x / f64::from(self.width) - 0.5);
                rgb(
                    color,
                    0.6 + speck(4.0 * (ahead + aside), 4.0 * (ahead - aside)),
                )
            }
            _ => rgb(color, 1.0),
        }
    }
}

fn draw_map(picture: &mut RgbImage, corner: u32, side: u32, rng: &mut Rng) {
    let cell = side / 8;
    for (column, row) in (0..64).map(|i| (i % 8, i / 8)) {
        let is_wall = column % 7 == 0 || row % 7 == 0 || rng.u8(..5) == 0;
        let area = [
            corner + column * cell + 1,
            corner + row * cell + 1,
            cell - 1,
            cell - 1,
        ];
        fill(picture, area, if is_wall { [255; 3] } else { [0; 3] });
    }
}

/// `picture` on a larger sheet, with margins on its left, top, right and bottom.
fn framed(picture: &RgbImage, [left, top, right, bottom]: [u32; 4], color: [u8; 3]) -> RgbImage {
    let mut sheet = RgbImage::from_pixel(
        picture.width() + left + right,
        picture.height() + top + bottom,
        Rgb(color),
    );
    imageops::replace(&mut sheet, picture, left.into(), top.into());
    sheet
}

fn add(extra: Extra, mut picture: RgbImage, rng: &mut Rng) -> RgbImage {
    let (width, height) = picture.dimensions();
    match extra {
        Extra::Minimap => draw_map(&mut picture, rng.u32(0..12), height / rng.u32(3..6), rng),
        Extra::Weapon => {
            let top = height * rng.u32(58..75) / 100;
            fill(
                &mut picture,
                [width * 47 / 100, top, width / 16, height],
                [60, 62, 70],
            );
            fill(
                &mut picture,
                [width * 43 / 100, height * 85 / 100, width / 7, height],
                [200, 150, 110],
            );
        }
        Extra::Crosshair => {
            fill(
                &mut picture,
                [width / 2 - 9, height / 2 - 1, 18, 2],
                [255; 3],
            );
            fill(
                &mut picture,
                [width / 2 - 1, height / 2 - 9, 2, 18],
                [255; 3],
            );
        }
        Extra::StatusBar => {
            picture = framed(&picture, [0, 0, 0, height / 5], [10, 20, 130]);
            for i in 0..5 {
                fill(
                    &mut picture,
                    [10 + i * width / 5, height + 10, width / 9, height / 9],
                    [230; 3],
                );
            }
        }
        Extra::MapBeside => {
            picture = framed(
                &picture,
                [height + rng.u32(0..20), 0, rng.u32(0..2) * 14, 0],
                [77; 3],
            );
            draw_map(&mut picture, 0, height, rng);
        }
        Extra::TitleBar => {
            let border = rng.u32(0..4);
            let grey = rng.choice([45, 225]).unwrap();
            picture = framed(
                &picture,
                [border, rng.u32(22..38), border, border],
                [grey; 3],
            );
            for letter in 0..12 {
                fill(
                    &mut picture,
                    [10 + letter * 8, 7, 5, rng.u32(6..11)],
                    [255 - grey; 3],
                );
            }
        }
        Extra::Jpeg => {
            let mut bytes = Vec::new();
            let encoder =
                image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, rng.u8(65..93));
            picture.write_with_encoder(encoder).unwrap();
            picture = image::load_from_memory(&bytes).unwrap().to_rgb8();
        }
        Extra::Desktop => {
            let mut desktop = RgbImage::from_fn(width + 500, height + 260, |x, y| {
                let wave = (f64::from(x) / 90.0 + f64::from(y) / 50.0).sin();
                rgb([70.0, 110.0, 190.0], 0.8 + 0.3 * wave)
            });
            fill(&mut desktop, [20, 30, 380, 300], [245; 3]);
            for line in 0..14 {
                fill(
                    &mut desktop,
                    [30, 44 + 20 * line, rng.u32(60..340), 8],
                    [40; 3],
                );
            }
            imageops::replace(&mut desktop, &picture, rng.i64(300..480), rng.i64(40..220));
            picture = desktop;
        }
        Extra::Enlarged => {}
    }
    picture
}
