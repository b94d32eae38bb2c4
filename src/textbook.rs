//! A whole raycaster, written as a textbook would: [`cast`] a fan of rays, and [`paint`] a column
//! for each.
//!
//! This code really runs. With `--engine textbook`, or View ▸ Engine ▸ Textbook, the view, the
//! inspector and the table of rays all come from this file, so change a line and look:
//!
//! ```text
//! cargo run -- --engine textbook
//! ```
//!
//! It tries every wall for every ray, and sets one pixel at a time. The usual engine gives the
//! same walls far faster, and a test holds it to that.

use crate::formulas::{Column, Lens, Sight};
use crate::geometry::{Angle, DVec2, Hit, Ray, Shapes, WallId};
use glam::Vec3;

/// What this engine leaves to the other one.
pub const LEAVES_OUT: &str = english!(
    "The textbook engine draws plain walls of one height: no textures, lamps, mirrors or glass."
);

/// Colours are amounts of red, green and blue light, from 0 to 1.
pub const SKY: Vec3 = Vec3::new(0.38, 0.62, 0.87);
pub const FLOOR: Vec3 = Vec3::new(0.25, 0.28, 0.33);

/// Casts `count` rays from `eye`, from left to right, and makes a column of each.
pub fn cast(walls: &Shapes, lens: &Lens, eye: DVec2, heading: Angle, count: usize) -> Vec<Column> {
    let mut columns = Vec::new();
    for i in 0..count {
        let angle = angle_of_column(lens, i, count);
        let ray = aim(eye, heading, angle);
        // `Shapes::cast` tries every wall with `Segment::hit`, and keeps the nearest.
        let hit = walls.cast(ray);
        let sight = hit.map(|hit| measure(lens, ray, angle, hit));
        columns.push(Column::new(angle, ray.direction, sight));
    }
    columns
}

/// `θ`: the radians from the heading to the ray through the middle of column `i` of `count`.
pub fn angle_of_column(lens: &Lens, i: usize, count: usize) -> f64 {
    // The screen runs from −1 on the left to +1 on the right.
    let place = 2.0 * (i as f64 + 0.5) / count as f64 - 1.0;
    lens.angle(place)
}

/// The ray that leaves the eye `angle` radians to the right of its heading.
pub fn aim(eye: DVec2, heading: Angle, angle: f64) -> Ray {
    let forward = heading.direction();
    // `perp` is a quarter turn, which with y running down is to the right.
    let right = forward.perp();
    Ray::new(eye, forward * angle.cos() + right * angle.sin())
}

/// Turns the distance to a hit into a depth, a height and a brightness.
pub fn measure(lens: &Lens, ray: Ray, angle: f64, hit: Hit) -> Sight {
    // Unless a switch says otherwise, the lens works these out as:
    //     depth      = distance × cos θ
    //     height     = wall height × f ÷ depth
    //     brightness = min(1, (reach ÷ depth)²)
    let depth = lens.depth(hit.distance, angle);
    let height = lens.height(depth);
    let brightness = lens.brightness(depth);
    Sight {
        wall: hit.wall,
        point: ray.at(hit.distance),
        distance: hit.distance,
        depth,
        height,
        // The same amount of red, green and blue: white light.
        light: Vec3::splat(brightness as f32),
        brightness,
    }
}

/// A picture, with its pixels row by row from the top left. See [`pixel`].
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

/// Paints `columns` side by side, over a sky and a floor. `color_of` gives each wall's colour.
pub fn paint(
    columns: &[Column],
    lens: &Lens,
    color_of: impl Fn(WallId) -> Vec3,
    width: usize,
    height: usize,
) -> Picture {
    let mut picture = sky_and_floor(width, height);
    for x in 0..width {
        // With fewer rays than pixels, one column is several pixels wide.
        let i = (x as f64 + 0.5) * columns.len() as f64 / width as f64;
        // A ray that hit nothing leaves the sky and the floor as they are.
        if let Some(column) = columns.get(i as usize)
            && let Some(sight) = column.sight
        {
            // A height is a share of the view, and `unit_px` is the pixels that a height of 1 has.
            let tall_px = match sight.height {
                Some(tall) => tall * lens.unit_px(width as f64, height as f64),
                // A wall that is not ahead of the eye has no height, and fills the view.
                None => height as f64,
            };
            let color = color_of(sight.wall) * sight.light;
            paint_wall(&mut picture, x, tall_px, color);
        }
    }
    picture
}

/// Sky above the horizon, and floor below it.
pub fn sky_and_floor(width: usize, height: usize) -> Picture {
    let mut pixels = vec![pixel(SKY); width * (height / 2)];
    pixels.resize(width * height, pixel(FLOOR));
    Picture {
        width,
        height,
        pixels,
    }
}

/// Paints a wall in pixel column `x`. The eye is halfway up it, so its middle is on the horizon.
pub fn paint_wall(picture: &mut Picture, x: usize, tall_px: f64, color: Vec3) {
    let horizon = picture.height as f64 / 2.0;
    let top = horizon - tall_px / 2.0;
    let bottom = horizon + tall_px / 2.0;
    let wall = pixel(color);
    for y in 0..picture.height {
        let middle = y as f64 + 0.5;
        if top <= middle && middle < bottom && x < picture.width {
            picture.pixels[y * picture.width + x] = wall;
        }
    }
}

/// A colour as a screen wants it: a byte each for red, green, blue and opacity.
pub fn pixel(color: Vec3) -> u32 {
    u32::from_le_bytes([byte(color.x), byte(color.y), byte(color.z), 255])
}

/// The sRGB curve. Eyes tell dark shades apart best, so those get more of the 256 values.
fn byte(light: f32) -> u8 {
    let encoded = if light <= 0.003_130_8 {
        12.92 * light
    } else {
        1.055 * light.powf(1.0 / 2.4) - 0.055
    };
    (255.0 * encoded).round() as u8
}
