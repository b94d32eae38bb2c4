//! Small scenes for tests, and ways to look at them.

use sightline::document::Document;
use sightline::formats::{built_in, toml};
use sightline::formulas::Sight;
use sightline::geometry::DVec2;
use sightline::optics::{Cast, Caster, LightField};
use sightline::render::export::{Export, Moment};
use sightline::scene::{Panes, State};
use sightline::stage::{Look, Stage};
use sightline::world::World;

/// A format 1 file that uses every key. It grows with each new one.
pub const EVERY_KEY: &str = include_str!("../data/every-key.toml");

/// A scene from TOML. Unless it says otherwise, the particle is at (0, 0) and looks along +x.
pub fn document(text: &str) -> Document {
    let particle = if text.contains("[[particle]]") {
        ""
    } else {
        "\n[[particle]]\nposition = [0, 0]"
    };
    toml::read(&format!("{text}{particle}")).unwrap()
}

/// A `[[wall]]` table, from rows of `x1 y1 x2 y2` with `|` between them.
pub fn walls(rows: &str) -> String {
    format!(
        "\n[[wall]]\nsegments = '''\n{}\n'''\n",
        rows.replace('|', "\n")
    )
}

pub fn start(text: &str) -> (World, State) {
    let document = document(text);
    (World::new(document.scene), document.state)
}

pub fn moment_of(document: Document, width: u32, height: u32) -> Moment {
    let world = World::new(document.showing());
    Moment::of(document, world, Look::of_size(width, height))
}

pub fn built_in(name: &str) -> Document {
    built_in::open(name, 0).unwrap()
}

/// One bare pane of a scene.
pub fn pane(text: &str, pane: Panes, width: u32, height: u32) -> Moment {
    let mut moment = moment_of(document(text), width, height);
    moment.look.bare = Some(pane);
    moment
}

pub fn stage(moment: &Moment) -> Stage {
    moment.stage()
}

pub fn cast(text: &str) -> Cast {
    let (world, state) = start(text);
    let (view, light) = (world.scene().view, LightField::of(&world, &state));
    Caster::default().cast(
        &world,
        &view,
        state.bodies[0].pose,
        view.rays.count(960),
        light.as_ref(),
    )
}

/// What the middle ray hits.
pub fn ahead(text: &str) -> Sight {
    let cast = cast(text);
    cast.columns[cast.columns.len() / 2].sight.unwrap()
}

pub fn bytes(mut export: Export) -> Vec<u8> {
    let mut out = Vec::new();
    while export.write_some(&mut out).unwrap() < 1.0 {}
    out
}

/// A painted moment.
#[derive(PartialEq)]
pub struct Picture {
    pub pixels: Vec<u32>,
    pub width: usize,
}

impl Picture {
    pub fn of(moment: &Moment) -> Self {
        Self {
            pixels: moment.pixels(),
            width: moment.size()[0] as usize,
        }
    }

    pub fn decode(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(png))
            .read_info()
            .unwrap();
        let mut pixels = vec![0_u32; reader.output_buffer_size().unwrap() / 4];
        let width = reader
            .next_frame(bytemuck::cast_slice_mut(&mut pixels))
            .unwrap()
            .width as usize;
        Self { pixels, width }
    }

    pub fn rgb(&self, x: usize, y: usize) -> [u8; 3] {
        let [red, green, blue, _] = self.pixels[y * self.width + x].to_le_bytes();
        [red, green, blue]
    }

    pub fn at(&self, pixel: DVec2) -> [u8; 3] {
        self.rgb(pixel.x as usize, pixel.y as usize)
    }

    pub fn column(&self, x: usize) -> impl Iterator<Item = [u8; 3]> {
        (0..self.pixels.len() / self.width).map(move |y| self.rgb(x, y))
    }

    /// The share of the pixels in which some byte differs by more than `slack`.
    pub fn share_unlike(&self, other: &Self, slack: u8) -> f64 {
        assert_eq!(
            (self.width, self.pixels.len()),
            (other.width, other.pixels.len())
        );
        let differs = |(a, b): &(&u32, &u32)| {
            a.to_le_bytes()
                .iter()
                .zip(b.to_le_bytes())
                .any(|(a, b)| a.abs_diff(b) > slack)
        };
        self.pixels
            .iter()
            .zip(&other.pixels)
            .filter(differs)
            .count() as f64
            / self.pixels.len() as f64
    }
}

#[track_caller]
pub fn near(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{found}, expected {expected}"
    );
}

#[track_caller]
pub fn says(message: impl ToString, words: &[&str]) {
    let message = message.to_string();
    assert!(
        words.iter().all(|words| message.contains(words)),
        "expected {words:?} in: {message}"
    );
}
