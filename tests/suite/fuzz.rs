//! Damaged files: each is refused, or else can be played, painted, saved and opened again.
//!
//! `SIGHTLINE_FUZZ=100000 cargo test fuzz` tries that many of each kind.

use crate::imports::{CUB, ROOM, drawing};
use crate::scenes::*;
use fastrand::Rng;
use sightline::formats::{self, toml};
use sightline::sim::Sim;

const NUMBERS: [&str; 14] = [
    "0",
    "-0.0",
    "1",
    "-1",
    "1e9",
    "-1e9",
    "1e-9",
    "1e-300",
    "nan",
    "inf",
    "360",
    "0.5",
    "4294967295",
    "65535",
];
const PIECES: [&str; 18] = [
    "\n", "\r", ",", " ", "\t", "#", "[", "]", "{", "}", "\"", "=", "é", "█", "//", "N", "'", "0",
];

fn damaged(text: &str, rng: &mut Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..rng.usize(1..5) {
        let at = text.floor_char_boundary(rng.usize(..=text.len()));
        let end = text.ceil_char_boundary((at + rng.usize(..12)).min(text.len()));
        match (
            rng.u8(..8),
            text[at..].find(|symbol: char| symbol.is_ascii_digit()),
        ) {
            (0, _) => text.replace_range(at..end, ""),
            (1, _) => text.insert_str(at, &text[at..end].repeat(2)),
            (2, _) | (_, None) => text.insert_str(at, PIECES[rng.usize(..PIECES.len())]),
            (_, Some(skip)) => {
                let digits = text[at + skip..]
                    .bytes()
                    .take_while(|byte| b"0123456789.".contains(byte))
                    .count();
                text.replace_range(
                    at + skip..at + skip + digits,
                    NUMBERS[rng.usize(..NUMBERS.len())],
                );
            }
        }
    }
    text
}

fn fuzz(name: &str, samples: &[&str], usual_rounds: u64) {
    let rounds =
        std::env::var("SIGHTLINE_FUZZ").map_or(usual_rounds, |rounds| rounds.parse().unwrap());
    let mut opened = 0;
    for seed in 0..rounds {
        let text = damaged(
            samples[seed as usize % samples.len()],
            &mut Rng::with_seed(seed),
        );
        let survives = std::panic::catch_unwind(|| {
            let Ok(document) = formats::read(name, text.as_bytes(), None) else {
                return 0;
            };
            let mut moment = moment_of(document, 150, 400);
            Sim::default().run(&moment.world, &mut moment.state, 0.1);
            moment.pixels();
            assert_eq!(toml::read(&moment.toml()).unwrap().state, moment.state);
            1
        });
        opened += survives.unwrap_or_else(|_| panic!("seed {seed}:\n{text}"));
    }
    assert!(
        opened > rounds / 20 && opened < rounds,
        "{opened} of {rounds} opened"
    );
}

#[test]
fn scene_files() {
    let playing = EVERY_KEY
        .replace("\"won\"", "\"playing\"")
        .replace("panes = \"map\"", "");
    let lesson = include_str!("../../scenes/cosine.toml");
    fuzz(
        "a.toml",
        &[&playing, playing.split("[aids]").next().unwrap(), lesson],
        900,
    );
}

#[test]
fn text_maps() {
    fuzz(
        "a.txt",
        &[
            ROOM,
            CUB,
            "3 3\nm = [[1, 2, 1],\n [1, 0, 1],\n ['1', '1', '1']]",
        ],
        1500,
    );
}

#[test]
fn maps_in_programs() {
    let mut programs = crate::maps::programs();
    programs.push("x1,y1,x2,y2\n0,0,8,0\n8,0,8,6\n8,6,0,0".into());
    let samples: Vec<&str> = programs.iter().map(String::as_str).collect();
    fuzz("a.c", &samples, 1000);
}

#[test]
fn drawings() {
    fuzz(
        "a.svg",
        &[&drawing().replace(
            "<text>Plan</text>",
            r#"<path d="M1 2C9 40 60 7 50 50A9 5 0 1 0 7 7"/>"#,
        )],
        100,
    );
}
