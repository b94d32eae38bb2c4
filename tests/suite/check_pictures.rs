//! The check against pictures from raycasters that share no code with it.
//!
//! `CHECK_SEEDS=1000..1400 cargo test --test suite seeded_pictures -- --nocapture` runs any range
//! of cases, and prints the tally.

use crate::students::Case;
use crate::students::looks::Look;
use crate::students::raycasters::{Program, Style};
use image::RgbImage;
use sightline::check::{self, Exhibit, Finding, Setup, Verdict};
use sightline::geometry::{Angle, dvec2};
use sightline::mistakes::Faults;
use sightline::textbook::Picture;
use sightline::things::Pose;
use sightline::world::World;
use std::collections::BTreeMap;

pub const ROOM: [&str; 8] = [
    "111111111",
    "100000001",
    "102000001",
    "100003001",
    "100000001",
    "100000001",
    "100000401",
    "111111111",
];

/// A program in `ROOM`, at a pose from which every fault shows.
pub fn case(style: Style, faults: &[&'static str]) -> Case {
    let program = Program {
        style,
        faults: faults.to_vec(),
        x: 2.5,
        y: 5.5,
        heading_deg: 305.0,
        fov_deg: 75.0,
        rays: 320,
        offset: 0.0,
        scale: 400.0,
        step: 0.2,
    };
    Case {
        map: ROOM
            .map(|row| row.bytes().map(|digit| digit - b'0').collect())
            .into(),
        program,
        look: Look::plain(640, 400),
    }
}

pub fn setup(case: &Case) -> Setup {
    let text = case.map_text();
    let document = sightline::formats::read("map.txt", text.as_bytes(), None).unwrap();
    let pose = Pose {
        position: dvec2(case.program.x, case.program.y),
        heading: Angle::from_degrees(case.program.heading_deg),
    };
    Setup::of(&World::new(document.scene), pose)
}

pub fn names(faults: Faults) -> Vec<&'static str> {
    let mut names: Vec<_> = faults.iter().map(|fault| fault.note().name).collect();
    names.sort_unstable();
    names
}

pub fn png(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

pub fn check(setup: &Setup, picture: &RgbImage) -> Result<Finding, String> {
    let pixels = picture
        .pixels()
        .map(|rgb| u32::from_le_bytes([rgb[0], rgb[1], rgb[2], 255]));
    let picture = Picture {
        width: picture.width() as usize,
        height: picture.height() as usize,
        pixels: pixels.collect(),
    };
    check::picture(setup, &picture)
}

fn outcome(case: &Case) -> &'static str {
    let planted = &case.program.faults;
    match check(&setup(case), &case.picture()).map(|finding| finding.verdict) {
        Err(_) => "refused",
        Ok(Verdict::Right) if planted.is_empty() => "exact",
        Ok(Verdict::Right) => "called right",
        Ok(Verdict::Faulty(faults)) if names(faults) == *planted => "exact",
        Ok(Verdict::Faulty(_)) if planted.is_empty() => "accused",
        Ok(Verdict::Faulty(_)) => "misnamed",
        Ok(verdict) => verdict.name(),
    }
}

#[test]
fn seeded_pictures_are_never_misjudged() {
    let range = std::env::var("CHECK_SEEDS").unwrap_or("100..112".into());
    let (first, end) = range.split_once("..").expect("a range such as 0..300");
    let mut tally = BTreeMap::new();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let case = Case::new(seed);
        let kind = if case.program.faults.is_empty() {
            "right"
        } else {
            "faulty"
        };
        tally
            .entry((kind, outcome(&case)))
            .or_insert_with(Vec::new)
            .push(seed);
    }
    for ((kind, outcome), seeds) in &tally {
        println!("{kind} pictures, {outcome}: {}", seeds.len());
    }
    assert_eq!(tally.get(&("right", "accused")), None);
    assert_eq!(tally.get(&("faulty", "called right")), None);
    let count = |outcome| tally.get(&("faulty", outcome)).map_or(0, Vec::len);
    assert!(count("exact") > 2 * (count("unexplained") + count("misnamed") + count("refused")));
}

#[test]
fn every_fault_is_named_and_every_style_is_right_without_one() {
    let styles = [Style::Plane, Style::TwoScans, Style::Steps];
    for style in styles {
        assert_eq!(outcome(&case(style, &[])), "exact", "{style:?}");
    }
    for (fault, style) in crate::students::FAULTS
        .into_iter()
        .zip(styles.into_iter().cycle())
    {
        assert_eq!(outcome(&case(style, &[fault])), "exact", "{fault}");
    }
    assert_eq!(
        outcome(&case(Style::TwoScans, &["even-angles", "no-cosine"])),
        "exact"
    );
}

#[test]
fn the_faults_of_last_resort_are_named() {
    for faults in [
        &["overshoot"][..],
        &["wrong-cosine"],
        &["no-cosine", "overshoot"],
    ] {
        let mut case = case(Style::Plane, faults);
        case.program.heading_deg = 330.0;
        assert_eq!(outcome(&case), "exact", "{faults:?}");
    }
}

#[test]
fn conventions_are_fitted_and_reported() {
    let mut case = case(Style::Plane, &[]);
    case.program.rays = 40;
    let finding = check(&setup(&case), &case.picture()).unwrap();
    let conventions = finding.conventions;
    assert!((conventions.fov_deg - 75.0).abs() < 1.0, "{conventions:?}");
    assert!(
        (conventions.scale.unwrap() - 400.0).abs() < 6.0,
        "{conventions:?}"
    );
    assert_eq!(
        (conventions.rays, conventions.ray_through()),
        (40, "left edge")
    );
}

#[test]
fn the_pose_that_is_offered_really_tells_them_apart() {
    // Facing along x, a mirrored view and one with y upwards are the same.
    let mut case = case(Style::Plane, &["y-up"]);
    case.program.heading_deg = 0.0;
    let verdict = check(&setup(&case), &case.picture()).unwrap().verdict;
    let Verdict::Ambiguous {
        candidates,
        stand: Some(spot),
    } = verdict
    else {
        panic!("{verdict:?}");
    };
    assert!(
        candidates
            .iter()
            .any(|&faults| names(faults) == ["mirrored"])
    );
    case.program.x = spot.eye.x;
    case.program.y = spot.eye.y;
    case.program.heading_deg = spot.heading.degrees();
    for fault in ["y-up", "mirrored"] {
        case.program.faults = vec![fault];
        assert_eq!(outcome(&case), "exact", "{fault}");
    }
}

#[test]
fn a_picture_of_something_else_gets_no_verdict() {
    let room = setup(&case(Style::Plane, &[]));
    let mut rng = fastrand::Rng::with_seed(1);
    let mut pictures = vec![
        RgbImage::new(300, 200),
        RgbImage::new(1, 1),
        RgbImage::from_fn(300, 200, |_, _| image::Rgb([rng.u8(..); 3])),
        RgbImage::from_fn(300, 200, |x, y| {
            image::Rgb([200 * u8::from(x.abs_diff(150).pow(2) + y.abs_diff(100).pow(2) < 6400); 3])
        }),
    ];
    pictures.extend([8, 16, 20].map(|seed| Case::new(seed).picture()));
    for (i, picture) in pictures.iter().enumerate() {
        let verdict = check(&room, picture).map(|finding| finding.verdict);
        assert!(
            matches!(verdict, Err(_) | Ok(Verdict::Unexplained)),
            "{i}: {verdict:?}"
        );
    }
}

#[test]
fn a_missing_block_is_unexplained_and_its_columns_are_listed() {
    let right = case(Style::Plane, &[]);
    let mut other = right.clone();
    other.map[2][2] = 0;
    let finding = check(&setup(&right), &other.picture()).unwrap();
    assert_eq!(finding.verdict, Verdict::Unexplained);
    assert!(!finding.differs.is_empty() && finding.differs.iter().all(|run| *run.end() < 100));
}

#[test]
fn no_picture_makes_it_panic() {
    let room = setup(&case(Style::Plane, &[]));
    let mut small = case(Style::Plane, &[]);
    small.look = Look::plain(96, 64);
    small.program.scale = 64.0;
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..40 {
        let whole = small.picture();
        let corner = [rng.u32(..40), rng.u32(..40)];
        let mut picture = image::imageops::crop_imm(
            &whole,
            corner[0],
            corner[1],
            rng.u32(20..96),
            rng.u32(20..64),
        )
        .to_image();
        for _ in 0..rng.u32(..300) {
            let color = image::Rgb([rng.u8(..), rng.u8(..), rng.u8(..)]);
            picture.put_pixel(
                rng.u32(..picture.width()),
                rng.u32(..picture.height()),
                color,
            );
        }
        let mut bytes = png(&picture);
        if rng.u8(..4) == 0 {
            let place = rng.usize(..bytes.len());
            bytes[place] = rng.u8(..);
        }
        if let Ok(exhibit) = Exhibit::read(&bytes)
            && let Ok(finding) = exhibit.check(&room, None)
        {
            let panels = exhibit.panels(&finding);
            assert_eq!(panels.theirs.pixels.len(), panels.right.pixels.len());
        }
    }
}
