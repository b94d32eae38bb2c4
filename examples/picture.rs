//! Paints a view with the textbook engine, and saves it: `cargo run --example picture view.ppm`
//!
//! PPM is the simplest picture format: a line of text, then red, green and blue for each pixel.

use glam::vec3;
use sightline::formulas::{Lens, LensSettings};
use sightline::geometry::{Angle, Bounds, Circle, Segment, Shapes, WallId, dvec2};
use sightline::textbook;

const WIDTH: usize = 640;
const HEIGHT: usize = 360;

fn main() -> std::io::Result<()> {
    let room = Bounds::between(dvec2(0.0, 0.0), dvec2(6.0, 4.0));
    let pillar = Circle::new([4.0, 1.6], 0.4);
    let walls = Shapes::new(Segment::ring(&room.corners()), [pillar]);
    let color_of = |wall: WallId| match wall.index() {
        0 | 2 => vec3(0.9, 0.2, 0.1),
        1 | 3 => vec3(0.8, 0.7, 0.6),
        _ => vec3(0.1, 0.5, 0.4),
    };

    let wall_height = 1.0;
    let lens = Lens::new(LensSettings::default(), wall_height, room.size().x);
    let columns = textbook::cast(&walls, &lens, dvec2(1.0, 2.0), Angle::ZERO, WIDTH);
    let picture = textbook::paint(&columns, &lens, color_of, WIDTH, HEIGHT);

    let mut file = format!("P6 {WIDTH} {HEIGHT} 255\n").into_bytes();
    for pixel in picture.pixels {
        let [red, green, blue, _] = pixel.to_le_bytes();
        file.extend([red, green, blue]);
    }
    let path = std::env::args().nth(1).unwrap_or("view.ppm".into());
    std::fs::write(&path, file)?;
    println!("Wrote {path}.");
    Ok(())
}
