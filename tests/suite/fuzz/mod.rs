//! Damaged files: each is refused, or else can be played, painted, saved and opened again.
//!
//! `SIGHTLINE_FUZZ=100000 cargo test fuzz` tries that many of each kind.

pub mod pictures;

use crate::imports::{CUB, ROOM, drawing};
use crate::samples::{SHORT_LINKS, web_page};
use crate::scenes::*;
use fastrand::Rng;
use sightline::document::{Choices, Document, Meaning, Original};
use sightline::formats;
use sightline::formats::{link, toml};
use sightline::keys::Choice;
use sightline::sim::Sim;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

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

fn one_of<'a, T>(all: &'a [T], rng: &mut Rng) -> &'a T {
    &all[rng.usize(..all.len())]
}

/// `opens` tells whether it took what `make` made. It must take some, and refuse some.
fn try_many<T: Debug>(
    usual_rounds: u64,
    make: impl Fn(&mut Rng) -> T,
    opens: impl Fn(&T, &mut Rng) -> bool,
) {
    let rounds =
        std::env::var("SIGHTLINE_FUZZ").map_or(usual_rounds, |rounds| rounds.parse().unwrap());
    let mut opened = 0;
    for seed in 0..rounds {
        let rng = &mut Rng::with_seed(seed);
        let input = make(rng);
        match catch_unwind(AssertUnwindSafe(|| opens(&input, rng))) {
            Ok(has_opened) => opened += u64::from(has_opened),
            Err(_) => panic!("seed {seed}:\n{input:?}"),
        }
    }
    assert!(
        opened > rounds / 20 && opened < rounds,
        "{opened} of {rounds} opened"
    );
}

/// Plays, paints and saves what has opened, and tells whether anything has.
fn works<E>(opened: Result<Document, E>) -> bool {
    let Ok(document) = opened else {
        return false;
    };
    let mut moment = moment_of(document, 150, 400);
    Sim::default().run(&moment.world, &mut moment.state, 0.1);
    moment.pixels();
    assert_eq!(toml::read(&moment.toml()).unwrap().state, moment.state);
    true
}

/// Reads an import again, with choices such as its panel offers.
fn read_another_way(opened: &Result<Document, formats::ReadError>, rng: &mut Rng) {
    let import = match opened {
        Ok(document) => &document.import,
        Err(error) => &error.undecided,
    };
    if let Some(import) = import {
        let original = Original {
            choices: any_choices(import, rng),
            ..import.original.clone()
        };
        works(formats::read_again(&original));
    }
}

pub fn any_choices(import: &sightline::document::Import, rng: &mut Rng) -> Choices {
    let mut choices = Choices {
        transpose: rng.bool(),
        drawing_side: *one_of(&[None, Some(0.01), Some(1e6)], rng),
        ..Choices::default()
    };
    if !import.candidates.is_empty() {
        choices.map = Some(import.key(rng.usize(..import.candidates.len())));
    }
    for entry in &import.legend {
        if rng.u8(..3) == 0 {
            let meaning = *one_of(Meaning::ALL, rng);
            choices.legend.push((entry.symbol.clone(), meaning));
        }
    }
    choices
}

fn fuzz(name: &str, samples: &[&str], usual_rounds: u64) {
    let make = |rng: &mut Rng| damaged(one_of::<&str>(samples, rng), rng);
    try_many(usual_rounds, make, |text, rng| {
        let opened = formats::read(name, text.as_bytes(), None);
        if rng.u8(..3) == 0 {
            read_another_way(&opened, rng);
        }
        works(opened)
    });
}

#[test]
fn scene_files() {
    let playing = EVERY_KEY
        .replace("\"won\"", "\"playing\"")
        .replace("panes = \"map\"", "");
    let lesson = include_str!("../../../scenes/cosine.toml");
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

#[test]
fn links() {
    let scene = link::write(include_str!("../../../scenes/blank.toml")).unwrap();
    let in_a_mail = format!("Try this one:\n> https://school.example/rays/{scene}.\nUntil Monday!");
    let mut samples = SHORT_LINKS.to_vec();
    samples.push(&in_a_mail);
    let make = |rng: &mut Rng| damaged(one_of::<&str>(&samples, rng), rng);
    try_many(300, make, |text, _| match link::read(text, 1) {
        // It takes long to save so many.
        Ok(document) if document.scene.walls.count() > 10_000 => true,
        opened => works(opened),
    });
}

#[test]
fn saved_web_pages() {
    let lesson = include_str!("../../../scenes/cosine.toml");
    // What is inside the packing is damaged too, now and then.
    let make = |rng: &mut Rng| {
        let scene = match rng.bool() {
            true => damaged(lesson, rng),
            false => lesson.into(),
        };
        damaged(&web_page(&link::write_for_page(&scene).unwrap()), rng)
    };
    try_many(200, make, |page, _| {
        works(formats::read("a.html", page.as_bytes(), None))
    });
}

#[test]
fn translations() {
    let whole = include_str!("../../../translations/uk.po");
    let start = &whole[..whole[..whole.floor_char_boundary(3000)]
        .rfind("\n\n")
        .unwrap()];
    try_many(
        2000,
        |rng| damaged(start, rng),
        |text, _| sightline::translation::Translation::read(text).is_ok(),
    );
}
