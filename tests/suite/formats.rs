//! Scene files, screenshots and links: what is saved comes back, and what is wrong is named.

use crate::scenes::*;
use base64::prelude::*;
use sightline::app::Linked;
use sightline::colors::Color;
use sightline::document::Document;
use sightline::formats;
use sightline::formats::{built_in, link, toml};
use sightline::geometry::{Circle, Shape};
use sightline::render::export::Export;
use sightline::scene::Recipe;
use std::io::Write;
use std::sync::Arc;

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Document {
    formats::read(name, bytes.as_ref(), None).unwrap()
}

fn error(text: impl AsRef<[u8]>) -> String {
    formats::read("room.toml", text.as_ref(), None)
        .unwrap_err()
        .to_string()
}

#[track_caller]
fn assert_same(one: &Document, other: &Document) {
    assert_eq!(
        (&one.scene, &one.state, &one.switches.aids),
        (&other.scene, &other.state, &other.switches.aids)
    );
}

#[test]
fn every_key_survives_as_toml_as_a_screenshot_and_as_a_link() {
    let original = read("a.toml", EVERY_KEY);
    let moment = moment_of(original.clone(), 320, 200);
    // Nothing shows this image.
    let unused = original.scene.images.find("lost").unwrap();
    let shared = original
        .edited(sightline::document::Edit::RemoveImage(unused))
        .unwrap();
    assert_same(&read("a.toml", moment.toml()), &shared);
    assert_same(&read("A.PNG", bytes(Export::Png(moment.clone()))), &shared);
    let address = format!(
        "https://example.org/class/{}",
        link::write(&moment.toml()).unwrap()
    );
    assert_same(&link::read(&address, 0).unwrap(), &shared);
    let saved = read("a.toml", toml::write(&original).unwrap());
    assert_eq!(
        (saved.scene, saved.switches.aids),
        (original.scene, original.switches.aids)
    );
}

#[test]
fn a_link_to_a_lesson_holds_every_step() {
    let own = r#"
        aids = { pin = 3 }
        [[step]]
        text = "Two lines,\n# one like a comment, with \"\"\" and [[step]]"
        aim = "center"
        wall = [{ points = [[0, 0], [1, 0.1]], mirror = true }]
        circle = [{ center = [3, 3], radius = 0.5, texture = "brick" }]
        light = [{ position = [1, 2] }]
        [[step]]
        text = ""
        aids = {}
        view = { rays = 7, reach = 2.5, preset = "panorama" }"#;
    let mut lessons: Vec<_> = built_in::ALL
        .iter()
        .map(|scene| scene.open(0).unwrap())
        .collect();
    lessons.push(read("own.toml", own));
    lessons.retain(|document| !document.steps.is_empty());
    assert!(lessons.len() > 14);
    for lesson in lessons {
        let link = Linked::Lesson(Box::new(lesson.clone())).fragment().unwrap();
        assert!(link::read(&link, 0).unwrap().is_same_work(&lesson));
    }
}

#[test]
fn a_lesson_whose_link_would_not_open_gets_none() {
    // Written as tables, these lights take more than the 4 MB of TOML that can be read.
    let lights = "{position=[0,0],range=1,reach=1,cone=9,softness=1},".repeat(250);
    let lesson = read(
        "long.toml",
        format!("[[step]]\ntext = ''\nlight = [{lights}]\n").repeat(200),
    );
    says(
        Linked::Lesson(Box::new(lesson)).fragment().unwrap_err(),
        &["could not be opened again"],
    );
}

/// The keys of a table, as the message for an unknown one lists them.
pub fn keys_of(table: &str) -> Vec<String> {
    let message = error(format!("{table}\nzzzzzzzzzzzz = 1"));
    message
        .split('`')
        .skip(3)
        .step_by(2)
        .map(Into::into)
        .collect()
}

pub const TABLES: [&str; 29] = [
    "",
    "[view]",
    "[[particle]]",
    "[[particle]]\n[particle.torch]",
    "[[wall]]",
    "[[circle]]",
    "[[image]]",
    "[[sprite]]",
    "[floor]",
    "[lighting]",
    "[[light]]",
    "[fog]",
    "[[sentry]]",
    "[[creature]]",
    "[[treasure]]",
    "[[exit]]",
    "[game]",
    "[aids]",
    "[aids.sweep]",
    "[aids.camera]",
    "[state]",
    "[[state.particle]]",
    "[[state.door]]",
    "[[state.sentry]]",
    "[[state.creature]]",
    "[[state.bullet]]",
    "[[state.beam]]",
    "[[state.flare]]",
    "[state.explored]",
];

#[test]
fn the_file_with_every_key_has_every_key() {
    for table in TABLES {
        assert!(!keys_of(table).is_empty(), "{table}");
        // A file with steps is a lesson, and has tests of its own.
        for key in keys_of(table)
            .iter()
            .filter(|&key| key != "step" && key != "showing")
        {
            assert!(
                [" = ", "]"]
                    .iter()
                    .any(|end| EVERY_KEY.contains(&format!("{key}{end}"))),
                "{table} {key}"
            );
        }
    }
}

#[test]
fn every_built_in_scene_opens_and_can_be_saved() {
    for scene in built_in::ALL {
        let opened = scene.open(0).unwrap().step_alone();
        assert_same(
            &toml::read(&toml::write_moment(
                &opened.scene,
                &opened.state,
                &opened.switches.aids,
            ))
            .unwrap(),
            &opened,
        );
        assert!(opened.scene.title.starts_with(scene.title()));
    }
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes")).unwrap();
    assert_eq!(
        files.count(),
        built_in::ALL
            .iter()
            .filter(|scene| scene.recipe().is_none())
            .filter(|scene| !["course", "practice"].contains(&scene.name))
            .count()
    );
}

#[test]
fn a_large_scene_is_saved_as_rows_and_keeps_its_order() {
    let mut scene = Recipe::Random {
        seed: 1,
        walls: 1500,
    }
    .scene();
    let circle = |i: usize| {
        (
            Shape::Circle(Circle::new([i as f64 / 7.0, 1e-7], 0.1)),
            Color::PALETTE[i % 9].into(),
        )
    };
    Arc::make_mut(&mut scene.walls).extend((0..1500).map(circle));
    let text = toml::write(&Document::new(
        scene.clone(),
        sightline::document::Kind::Plain,
    ))
    .unwrap();
    assert_eq!(text.matches("[[").count(), 3);
    assert_eq!(toml::read(&text).unwrap().scene, scene);
}

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    let clean = read("a.toml", EVERY_KEY);
    let utf16 = [0xfeff]
        .into_iter()
        .chain(EVERY_KEY.encode_utf16())
        .flat_map(u16::to_le_bytes);
    assert_same(&read("a.toml", utf16.collect::<Vec<_>>()), &clean);
    for text in [
        format!("\u{feff}{EVERY_KEY}"),
        EVERY_KEY.replace('\n', "\r\n"),
        EVERY_KEY
            .replace("\"angles\"", "\"ANGLES\"")
            .replace("true", "True")
            .replace("eight-way", "Eight way"),
        EVERY_KEY
            .replace("rays = 77", "rays = 77.0")
            .replace("format = 1\n", "format = 1.0\n"),
        EVERY_KEY.replace("2 6 3 7", "\n2, 6,\t3; 7\n"),
    ] {
        for name in ["a.toml", "A.TOML", "a.txt"] {
            assert_same(&read(name, &text), &clean);
        }
    }
}

#[test]
fn an_answer_may_be_a_bare_number() {
    for number in ["2", "-0.25"] {
        let lesson = read("a.toml", format!("[[step]]\ntext = ''\nanswer = {number}"));
        assert_eq!(lesson.steps[0].answer.as_deref(), Some(number));
    }
}

#[test]
fn an_error_gives_the_file_the_line_and_what_was_expected() {
    for (text, words) in [
        (
            "\n[view]\nfvo = 90",
            &["room.toml, line 3", "did you mean `fov`"][..],
        ),
        (
            "[view]\nspacing = 'angle'",
            &["line 2", "did you mean `angles`"],
        ),
        ("[view]\nfov = 400", &["line 2", "found 400", "1 to 360"]),
        ("[view]\nfov = 'wide'", &["line 2", "expected a number"]),
        ("[[particle]]\nposition = [nan, 0]", &["line 2", "NaN"]),
        (
            "[[particle]]\nposition = [1]",
            &["line 2", "such as [3, 4]"],
        ),
        ("format = 2\nnovelty = 1", &["line 1", "newer Sightline"]),
        ("[wall]\npoints = []", &["[[wall]]"]),
        (
            "[[step]]\ntext = ''\n[step.light]",
            &["line 3", "[[step.light]]"],
        ),
        (
            "[[step]]\ntext = “Look, it's \"near\" now.”",
            &["line 2", "curly quotes"],
        ),
        ("[[step]]\ntext = “Look here”", &["line 2", "curly quotes"]),
        ("[[step]]\ntext = \"Look\n", &["line 2", "no closing \""]),
        ("[[step]]\ntext = 'Look\n", &["line 2", "no closing '"]),
        ("[[step]]\ntext = Look", &["line 2", "text in \"quotes\""]),
        ("[[step]]\ntext = true", &["line 2", "text in \"quotes\""]),
        ("[[wall]]\npoints = [[0, 0]]", &["line 1", "two or more"]),
        (
            "[[wall]]\nsegments = '''\n0 0 1 1\n0 0 1\n'''",
            &["line 4", "x1 y1 x2 y2"],
        ),
        (
            "[[wall]]\nsegments = '0,5 0,5 1,5 1,5'",
            &["line 2", "a point for decimals"],
        ),
        (
            "[[circle]]\ncenter = [0, 0]\nradius = 0",
            &["line 3", "found 0"],
        ),
        (
            "[[light]]\nposition = [0, 0]\nrange = -1",
            &["line 3", "found -1"],
        ),
        (
            "[[light]]\nposition = [0, 0]\ncolor = 'blurple'",
            &["line 3", "CSS colour"],
        ),
        (
            "[[sentry]]\nposition = [0, 0]\nricochets = 1.5",
            &["line 3", "whole number"],
        ),
        (
            "[[step]]\ntext = 'Look'\nanswr = 'x'",
            &["line 3", "did you mean `answer`"],
        ),
        ("wall_height =\u{a0}2", &["line 1", "no-break space"]),
        ("\n", &["empty"]),
        ("# to do\n", &["has no scene"]),
    ] {
        says(error(text), words);
    }
}

#[test]
fn each_limit_is_named() {
    says(error("[view]\nrays = 65537"), &["65,536"]);
    says(error("[[wall]]\nsegments = '0 0 2e9 0'"), &["±1e9"]);
    says(
        error("[[light]]\nposition = [0, 0]\n".repeat(257)),
        &["lights", "256"],
    );
    says(
        error(walls(&"0 0 1 1|".repeat(1_000_001))),
        &["walls", "1,000,000"],
    );
    says(
        error("[[exit]]\nposition = [0, 0]\n".repeat(200_000)),
        &["4 MB", "segments"],
    );
    let step = format!(
        "[[step]]\ntext = ''{}",
        walls(&"0 0 1 1|".repeat(400_000)).replace("[[wall", "[[step.wall")
    );
    says(error(step.repeat(3)), &["steps", "1,000,000"]);
    says(
        formats::check_size((256 << 20) + 1).unwrap_err(),
        &["256 MB"],
    );
}

fn png_with(chunk: Option<Vec<u8>>) -> Vec<u8> {
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 1, 1).write_header().unwrap();
    chunk.inspect(|chunk| writer.write_chunk(png::chunk::iTXt, chunk).unwrap());
    writer.write_image_data(&[0]).unwrap();
    writer.finish().unwrap();
    png
}

#[test]
fn a_png_with_no_scene_says_so() {
    says(error(png_with(None)), &["holds no scene"]);
    says(error(&png_with(None)[..30]), &["not a readable PNG"]);
}

#[test]
fn a_small_file_that_unpacks_to_a_huge_one_is_refused() {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    (0..257).for_each(|_| packer.write_all(&vec![b' '; 1 << 20]).unwrap());
    let packed = packer.finish().unwrap();
    says(
        error(png_with(Some(
            [b"sightline\0\x01\0\0\0", &packed[..]].concat(),
        ))),
        &["256 MB"],
    );
    says(
        link::read(
            &format!("#scene={}", BASE64_URL_SAFE_NO_PAD.encode(packed)),
            0,
        )
        .unwrap_err(),
        &["256 MB"],
    );
}

#[test]
fn a_link_that_is_cut_off_anywhere_says_so() {
    let whole = link::write(EVERY_KEY).unwrap();
    for end in "#scene=".len()..whole.len() {
        says(
            link::read(&whole[..end], 0).unwrap_err(),
            &["cut off or damaged"],
        );
    }
    assert_eq!(
        link::read("#Pillar", 0).unwrap().scene.title,
        "A room with a pillar"
    );
    says(
        link::read("#pilar", 0).unwrap_err(),
        &["did you mean `pillar`"],
    );
}

#[test]
fn a_link_opens_as_people_paste_it() {
    let original = read("a.toml", EVERY_KEY);
    let whole = format!("https://example.org/{}", link::write(EVERY_KEY).unwrap());
    let lines = whole.as_bytes().chunks(23).map(String::from_utf8_lossy);
    for pasted in [
        format!("{whole}."),
        format!("(see {whole})"),
        format!("<{whole}>"),
        format!("Try {whole} today"),
        format!("{whole}\n\nBye"),
        whole.replace('=', "%3D"),
        lines.map(|line| format!("> > {line}\r\n")).collect(),
    ] {
        assert!(link::is_link(&pasted), "{pasted}");
        assert_same(&link::read(&pasted, 0).unwrap(), &original);
    }
    for pasted in [
        "https://example.org/#mirrors",
        "> <http://a.b/#mirrors>.",
        "#mirrors)",
    ] {
        assert!(link::is_link(pasted), "{pasted}");
        assert_same(&link::read(pasted, 0).unwrap(), &built_in("mirrors"));
    }
    for other in ["####\n#P.#\n####", "#include <stdio.h>", "level#a.txt"] {
        assert!(!link::is_link(other), "{other}");
    }
}

#[test]
fn an_error_names_the_key_its_own_line_and_the_cause() {
    for (text, words) in [
        ("[view]\nfov = 400", ["line 2: `fov`", "1 to 360"]),
        (
            "[view]\nfov = 9o # wide",
            ["line 2: `fov`", "`9o`, expected a number"],
        ),
        (
            "view = { rays = 5, fov = 90° }",
            ["line 1: `fov`", "expected a number"],
        ),
        (
            "[view]\nfov =\nrays = 5",
            ["line 2: `fov`", "found nothing"],
        ),
        ("[view]\nfov: 90", ["line 2", "`key = value`"]),
        (
            "[view]\nfov = 9\nfov = 8",
            ["line 3", "`fov` is given twice"],
        ),
        (
            "[[particle]]\nheading = −10",
            ["line 2: `heading`", "minus sign: -10"],
        ),
        (
            "[[circle]]\nradius = 0,5",
            ["line 2: `radius`", "decimals: 0.5"],
        ),
        ("[[circle]]\nradius = .5", ["line 2: `radius`", "as 0.5"]),
        ("[[circle]]\ncenter = [1, 2.]", ["line 2: `center`", "as 2"]),
        (
            "[[wall]]\npoints = [\n[0, 0],\n[1, 'a']]",
            ["line 4: `points`", "a number"],
        ),
        (
            "[[wall]]\npoints = [[0, 0], [1, 1]\n\n[[wall]]\nclosed = true",
            ["line 2: `points`", "`[` is never closed"],
        ),
        ("[view\nfov = 90", ["line 1", "`[` is never closed"]),
        (
            "[aids]\nshow = [\"triangle]",
            ["line 2: `show`", "no closing \""],
        ),
        (
            "[step]\ntext = ''\n[step]\ntext = ''",
            ["line 3", "[[step]]"],
        ),
        (
            "[[step]]\ntext = ''\n[step]\ntext = ''",
            ["line 3", "[[step]]"],
        ),
        ("[step]\ntext = ''", ["line 1", "[[step]]"]),
        ("[[view]]\nfov = 90", ["line 1", "single brackets: [view]"]),
    ] {
        says(error(text), &words);
    }
}

#[test]
fn lines_may_end_in_a_bare_cr() {
    let open = |name, text: &str| formats::read(name, text.replace('\n', "\r").as_bytes(), None);
    for name in ["a.toml", "Pasted text"] {
        assert!(
            open(name, EVERY_KEY)
                .unwrap()
                .is_same_work(&document(EVERY_KEY))
        );
    }
    assert_eq!(
        open("a.toml", "[view]\n\nfvo = 90").unwrap_err().line,
        Some(3)
    );
}
