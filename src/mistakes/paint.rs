//! The mistakes of painting: one of place, two of textures, and one of sprites.
//!
//! They bring their own texture and sprites, so that they show in any scene.

use super::{Fault, Faults};
use crate::formulas::{Column, Lens, Sight};
use crate::geometry::{DVec2, Ray, Shape, Shapes, WallId};
use crate::textbook::{self, Picture, pixel};
use glam::Vec3;

/// A texture that looks wrong when it is flipped or squashed.
const LETTER: [&[u8; 8]; 8] = [
    b"++++++++",
    b"+.......",
    b"+.####..",
    b"+.#.....",
    b"+.###...",
    b"+.#.....",
    b"+.#.....",
    b"+.......",
];

/// A sprite, whose middle is level with the eye.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub center: DVec2,
    pub radius: f64,
    pub color: Vec3,
}

/// What is added to a scene so that its faults show. The right view beside it gets the same.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Props {
    pub has_letters: bool,
    /// The nearest first.
    pub balls: Vec<Ball>,
}

impl Props {
    /// `gaze` is the middle ray, which is free of walls for the length `room`.
    pub fn new(faults: Faults, gaze: Ray, room: f64, wall_height: f64) -> Self {
        let mut balls = Vec::new();
        if faults.has(Fault::SpriteOrder) {
            let room = room.min(4.0 * wall_height);
            let radius = 0.07 * room;
            let red = Vec3::new(0.85, 0.08, 0.06);
            let yellow = Vec3::new(0.95, 0.7, 0.05);
            let blue = Vec3::new(0.05, 0.2, 0.85);
            // Each stands a little to the right of the one before, so that they overlap.
            for (ahead, aside, color) in [(0.4, -0.6, red), (0.6, 0.4, yellow), (0.8, 1.7, blue)] {
                let center = gaze.at(ahead * room) + gaze.direction.perp() * aside * radius;
                balls.push(Ball {
                    center,
                    radius,
                    color,
                });
            }
        }
        Self {
            has_letters: faults.has(Fault::ClampedTexture) || faults.has(Fault::FlippedTexture),
            balls,
        }
    }
}

/// As [`textbook::paint`], and then the props. The rays of `columns` start at `eye`.
pub fn paint(
    faults: Faults,
    props: &Props,
    (eye, columns): (DVec2, &[Column]),
    lens: &Lens,
    walls: &Shapes,
    color_of: impl Fn(WallId) -> Vec3,
    [width, height]: [usize; 2],
) -> Picture {
    let mut picture = textbook::paint(columns, lens, &color_of, width, height);
    let unit_px = lens.unit_px(width as f64, height as f64);
    let backdrop = textbook::sky_and_floor(1, height);

    // The painter's algorithm: far things first, and near things over them.
    let mut balls = props.balls.clone();
    if !faults.has(Fault::SpriteOrder) {
        balls.sort_by(|a, b| b.center.distance(eye).total_cmp(&a.center.distance(eye)));
    }

    for x in 0..width {
        let i = (x as f64 + 0.5) * columns.len() as f64 / width as f64;
        let Some(column) = columns.get(i as usize) else {
            continue;
        };
        if faults.has(Fault::Uncentred)
            && let Some(sight) = column.sight
            && let Some(tall) = sight.height
        {
            let wall = pixel(color_of(sight.wall) * sight.light);
            for y in 0..height {
                let is_wall = (y as f64) < tall * unit_px;
                picture.pixels[y * width + x] = if is_wall { wall } else { backdrop.pixels[y] };
            }
        }
        if props.has_letters
            && let Some(sight) = column.sight
            && let Some(tall) = sight.height
        {
            let u = across_texture(faults, walls.shape(sight.wall), column, &sight, lens);
            let color = color_of(sight.wall) * sight.light;
            paint_letter(faults, &mut picture, x, tall * unit_px, u, color);
        }
        for ball in &balls {
            let ray = Ray::new(eye, column.direction);
            let ahead = ray.ahead(ball.center);
            let half_squared = ball.radius.powi(2) - ray.aside(ball.center).powi(2);
            if half_squared > 0.0
                && let Some(wall_tall) = lens.height(lens.depth(ahead, column.angle))
            {
                let tall = wall_tall * 2.0 * half_squared.sqrt() / lens.wall_height;
                textbook::paint_wall(&mut picture, x, tall * unit_px, ball.color);
            }
        }
    }
    picture
}

/// `u`: how far across the texture a ray lands, from 0 on the left to 1 on the right.
fn across_texture(faults: Faults, wall: Shape, column: &Column, sight: &Sight, lens: &Lens) -> f64 {
    let rightwards = (-wall.normal_against(sight.point, column.direction)).perp();
    let axis = rightwards.abs().max_position();
    let u = (sight.point[axis] / lens.wall_height).rem_euclid(1.0);
    if rightwards[axis] < 0.0 && !faults.has(Fault::FlippedTexture) {
        1.0 - u
    } else {
        u
    }
}

/// Paints the slice of the texture at `u` on a wall in pixel column `x`.
fn paint_letter(
    faults: Faults,
    picture: &mut Picture,
    x: usize,
    mut tall_px: f64,
    u: f64,
    color: Vec3,
) {
    if faults.has(Fault::ClampedTexture) {
        tall_px = tall_px.min(picture.height as f64);
    }
    let horizon = picture.height as f64 / 2.0;
    let ink = pixel(color * 0.08);
    let joint = pixel(color * 0.6);
    let texel = |share: f64| ((share * 8.0) as usize).min(7);
    for y in 0..picture.height {
        let v = (y as f64 + 0.5 - horizon) / tall_px + 0.5;
        if (0.0..1.0).contains(&v) {
            match LETTER[texel(v)][texel(u)] {
                b'#' => picture.pixels[y * picture.width + x] = ink,
                b'+' => picture.pixels[y * picture.width + x] = joint,
                _ => {}
            }
        }
    }
}
