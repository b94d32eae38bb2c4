//! Opening, saving and exporting, each at one size and at ten times that, on one thread.
//!
//! Groups: `scenes`, `imports`, `start`, `exports`.

mod common;

use common::{Work, race};
use sightline::app::Loaded;
use sightline::document::Document;
use sightline::formats;
use sightline::geometry::{Index, Segment, Shape};
use sightline::render::export::{Export, Film, Moment, Plot};
use sightline::scene::{Recipe, Scene, Surface, Walls, open_space};
use sightline::stage::Look;
use std::hint::black_box;

fn report(name: &str, work: impl Fn(u32) -> Work<'static>) {
    let times = race(3, &mut [work(1), work(10)]);
    println!(
        "{name:<48} {:>9.1} {:>12.1} {:>7.1}×",
        times[0] / 1e6,
        times[1] / 1e6,
        times[1] / times[0]
    );
}

fn moment(walls: u32, width: u32) -> Moment {
    let Loaded {
        world, document, ..
    } = Document::generated(Recipe::RANDOM.with_walls(walls)).into();
    Moment {
        world,
        state: document.state,
        aids: document.switches.aids,
        look: Look::of_size(width, width * 9 / 16),
    }
}

fn bytes(mut export: Export) -> Vec<u8> {
    let mut out = Vec::new();
    while export.write_some(&mut out).expect("memory takes it") < 1.0 {}
    out
}

fn writing(moment: Moment, export: impl Fn(Moment) -> Export + 'static) -> Work<'static> {
    Box::new(move |_| drop(black_box(bytes(export(moment.clone())))))
}

fn opening(name: &'static str, bytes: Vec<u8>) -> Work<'static> {
    Box::new(move |_| {
        drop(black_box(Loaded::from(
            formats::read(name, &bytes, None).expect("it opens"),
        )))
    })
}

fn scenes() {
    let large = |scale| moment(100_000 * scale, 1280);
    report("Generating 100,000 walls", |scale| {
        Box::new(move |_| drop(black_box(large(scale))))
    });
    report("Saving them", |scale| {
        let document = Document::generated(Recipe::RANDOM.with_walls(100_000 * scale));
        Box::new(move |_| drop(black_box(formats::toml::write(&document))))
    });
    report("Opening them", |scale| {
        opening("a.toml", large(scale).toml().into())
    });
    report("Their screenshot", |scale| {
        writing(large(scale), Export::Png)
    });
    report("Opening that", |scale| {
        opening("a.png", bytes(Export::Png(large(scale))))
    });
}

fn imports() {
    let side = |scale: u32, largest: f64| (largest * (f64::from(scale) / 10.0).sqrt()) as usize;
    report("A text map of 323² cells; 1024²", |scale| {
        let (side, mut rng) = (side(scale, 1024.0), fastrand::Rng::with_seed(0));
        let mut row = || {
            (0..side)
                .map(|_| if rng.f64() < 0.3 { '#' } else { '.' })
                .collect::<String>()
                + "\n"
        };
        opening("a.txt", (0..side).map(|_| row()).collect::<String>().into())
    });
    report("An SVG maze of 100² cells; 316²", |scale| {
        let cells = side(scale, 316.0) as u32;
        let maze = sightline::scene::Maze::new(cells, cells, &mut fastrand::Rng::with_seed(0));
        let line = |wall: sightline::geometry::Segment| {
            format!(
                r#"<line x1="{}" y1="{}" x2="{}" y2="{}"/>"#,
                wall.a.x, wall.a.y, wall.b.x, wall.b.y
            )
        };
        let lines: String = maze.unit_walls().map(line).collect();
        opening(
            "a.svg",
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" stroke="red">{lines}</svg>"#).into(),
        )
    });
}

fn start() {
    let crossing = |scale: u32| {
        let mut rng = fastrand::Rng::with_seed(0);
        let mut point = || [1000.0 * rng.f64(), 1000.0 * rng.f64()];
        let mut walls = Walls::default();
        for _ in 0..10_000 * scale {
            walls.push(
                Shape::Segment(Segment::new(point(), point())),
                Surface::default(),
            );
        }
        Scene {
            walls: walls.into(),
            ..Scene::default()
        }
    };
    report("The index of 10,000 long crossing walls", |scale| {
        let scene = crossing(scale);
        Box::new(move |_| drop(black_box(Index::new(scene.walls.shapes()))))
    });
    report("A start among them, with that index", |scale| {
        let scene = crossing(scale);
        Box::new(move |_| {
            black_box(open_space(&scene));
        })
    });
}

fn exports() {
    report("A PNG of 1920×1080", |scale| {
        writing(
            moment(5, (1920.0 * f64::from(scale).sqrt()) as u32),
            Export::Png,
        )
    });
    report("An SVG of 50 walls", |scale| {
        writing(moment(50 * scale, 1920), Export::Svg)
    });
    report("A GIF of 800×450, 1 second", |scale| {
        writing(moment(5, 800), move |moment| {
            Export::Gif(Box::new(Film::new(moment, Plot::Walk, scale.into())))
        })
    });
}

fn main() {
    println!(
        "{:<48} {:>9} {:>12} {:>8}",
        "work", "ms", "ten times", "growth"
    );
    common::run_wanted::<fn()>(
        &[
            ("scenes", scenes),
            ("imports", imports),
            ("start", start),
            ("exports", exports),
        ],
        |run| run(),
    );
}
