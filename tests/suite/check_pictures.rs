//! The check against pictures from raycasters that share no code with it.
//!
//! `CHECK_SEEDS=1000..1400 cargo test --test suite seeded_pictures -- --nocapture` runs any range
//! of cases, and prints the tally.

use crate::students::Case;
use crate::students::looks::{Extra, Look, Theme};
use crate::students::raycasters::{Program, Style};
use image::RgbImage;
use sightline::geometry::dvec2;
use sightline::mistakes::Faults;
use sightline::mistakes::check::{
    Claims, Comparison, Examination, Exhibit, Finding, Setup, Verdict,
};
use sightline::textbook::Picture;
use sightline::world::World;
use std::collections::BTreeMap;

pub const ROOM: [&str; 8] = [
    "111111111",
    "100000001",
    "102000001",
    "100003001",
    "100000001",
    "100000001",
    "100000041",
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

/// Its map, with nothing claimed.
pub fn setup(case: &Case) -> Setup {
    let text = case.map_text();
    let document = sightline::formats::read("map.txt", text.as_bytes(), None).unwrap();
    Setup::of(&World::new(document.scene), Claims::default())
}

/// Its map and its pose.
pub fn posed(case: &Case) -> Setup {
    let mut setup = setup(case);
    setup.claims.position = Some(dvec2(case.program.x, case.program.y));
    setup.claims.heading = Some(case.program.heading_deg);
    setup
}

/// Soft blotches and grain.
pub fn photo() -> RgbImage {
    let mut rng = fastrand::Rng::with_seed(1);
    let blotches = RgbImage::from_fn(24, 16, |_, _| image::Rgb([(); 3].map(|()| rng.u8(..230))));
    let mut photo = image::imageops::resize(&blotches, 300, 200, image::imageops::Triangle);
    photo.iter_mut().for_each(|part| *part += rng.u8(..20));
    photo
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
    Ok(Examination::new(setup.clone(), Exhibit::Picture(picture).into(), None)?.finish())
}

/// Its faults, less the one that is only a habit.
fn planted(case: &Case) -> Vec<&'static str> {
    let mut faults = case.program.faults.clone();
    faults.retain(|&fault| fault != "even-angles");
    faults.sort_unstable();
    faults
}

fn outcome(case: &Case, setup: &Setup) -> &'static str {
    let planted = planted(case);
    match check(setup, &case.picture()).map(|finding| finding.verdict) {
        Err(_) => "refused",
        Ok(Verdict::Right) if planted.is_empty() => "exact",
        Ok(Verdict::Right) => "called right",
        Ok(Verdict::Faulty(faults)) if names(faults) == planted => "exact",
        Ok(Verdict::Faulty(faults)) if names(faults).iter().all(|it| planted.contains(it)) => {
            "partly named"
        }
        Ok(Verdict::Faulty(_)) if planted.is_empty() => "accused",
        Ok(Verdict::Faulty(_)) => "misnamed",
        Ok(verdict) => verdict.name(),
    }
}

#[test]
fn seeded_pictures_are_never_misjudged() {
    let range = std::env::var("CHECK_SEEDS").unwrap_or("100..106".into());
    let (first, end) = range.split_once("..").expect("a range such as 0..300");
    let mut tally = BTreeMap::new();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let case = Case::new(seed);
        let kind = if planted(&case).is_empty() {
            "right"
        } else {
            "faulty"
        };
        tally
            .entry((kind, outcome(&case, &posed(&case))))
            .or_insert_with(Vec::new)
            .push(seed);
    }
    for ((kind, outcome), seeds) in &tally {
        println!("{kind} pictures, {outcome}: {}", seeds.len());
    }
    assert_eq!(tally.get(&("right", "accused")), None);
    assert_eq!(tally.get(&("faulty", "called right")), None);
    let count = |outcome| {
        ["right", "faulty"]
            .map(|kind| tally.get(&(kind, outcome)).map_or(0, Vec::len))
            .iter()
            .sum::<usize>()
    };
    assert!(count("exact") > 2 * (count("unexplained") + count("misnamed") + count("refused")));
}

#[test]
fn faults_are_named_from_the_map_and_the_picture_alone() {
    let styles = [Style::Plane, Style::TwoScans, Style::Steps]
        .into_iter()
        .cycle();
    let faults = [
        "no-cosine",
        "linear-height",
        "double-cosine",
        "mirrored",
        "marching",
        "whole-distance",
        "corner-leak",
        "overshoot",
        "wrong-cosine",
    ];
    let mut missed = Vec::new();
    for (fault, style) in faults.into_iter().zip(styles) {
        let case = case(style, &[fault]);
        missed.push((fault, outcome(&case, &setup(&case))));
    }
    missed.retain(|&(_, outcome)| outcome != "exact");
    assert_eq!(missed, []);
}

#[test]
fn walls_that_hang_from_the_top_are_uncentred() {
    let case = case(Style::Plane, &[]);
    let slices = case.program.cast(&case.map);
    let picture = RgbImage::from_fn(640, 400, |x, y| {
        let is_wall = f64::from(y) < slices[x as usize / 2].unwrap().height;
        image::Rgb([if is_wall { 200 } else { 30 }; 3])
    });
    let finding = check(&setup(&case), &picture).unwrap();
    assert_eq!(names(finding.verdict.faults()), ["uncentred"]);
}

#[test]
fn walls_that_hang_beside_a_map_are_uncentred() {
    let case = case(Style::Plane, &[]);
    let slices = case.program.cast(&case.map);
    let picture = RgbImage::from_fn(1280, 640, |x, y| {
        let is_wall = match x.checked_sub(640) {
            Some(x) => f64::from(y) < slices[x as usize / 2].unwrap().height,
            None => case.map[y as usize / 80][x as usize / 72] != 0,
        };
        image::Rgb([if is_wall { 200 } else { 30 }; 3])
    });
    let finding = check(&setup(&case), &picture).unwrap();
    assert_eq!(names(finding.verdict.faults()), ["uncentred"]);
}

#[test]
fn the_feet_of_linear_walls_are_not_taken_to_hang() {
    let case = case(Style::Plane, &["linear-height"]);
    let slices = case.program.cast(&case.map);
    // The sky has the walls' colour, so only their feet show.
    let picture = RgbImage::from_fn(640, 400, |x, y| {
        let foot = 200.0 + slices[x as usize / 2].unwrap().height / 2.0;
        image::Rgb([if f64::from(y) < foot { 200 } else { 30 }; 3])
    });
    let finding = check(&posed(&case), &picture).unwrap();
    assert!(!names(finding.verdict.faults()).contains(&"uncentred"));
}

#[test]
fn two_slanted_lines_are_not_taken_for_walls_that_hang() {
    let picture = RgbImage::from_fn(400, 400, |x, y| {
        let is_above = y < 100 + x.abs_diff(180) / 5;
        image::Rgb([if is_above { 200 } else { 30 }; 3])
    });
    let finding = check(&setup(&case(Style::Plane, &[])), &picture).unwrap();
    assert!(finding.verdict.faults().is_empty(), "{:?}", finding.verdict);
}

#[test]
fn a_leak_onto_a_wall_behind_is_found_as_well_as_a_crack() {
    let case = case(Style::Plane, &[]);
    let slices = case.program.cast(&case.map).into_iter().flatten();
    let mut heights: Vec<f64> = slices.map(|slice| slice.height).collect();
    // The near corner of the block on the right is where the outline peaks.
    let is_a_peak = |it: &[f64]| it[1] > it[0] && it[1] > it[2] && it[0].min(it[2]) > 0.95 * it[1];
    let corner = heights.windows(3).rposition(is_a_peak).unwrap() + 1;
    heights[corner] *= 0.6;
    let picture = RgbImage::from_fn(640, 400, |x, y| {
        let is_wall = 2.0 * (f64::from(y) - 199.5).abs() < heights[x as usize / 2];
        let is_a_light_tile = y > 200 && y % 14 < 7;
        let backdrop = if is_a_light_tile { 50 } else { 30 };
        image::Rgb([if is_wall { 200 } else { backdrop }; 3])
    });
    let finding = check(&setup(&case), &picture).unwrap();
    assert_eq!(names(finding.verdict.faults()), ["corner-leak"]);
}

#[test]
fn the_spikes_of_degrees_are_followed_with_any_round_lens() {
    let mut case = case(Style::TwoScans, &["even-angles", "degrees"]);
    (case.program.rays, case.program.fov_deg) = (640, 70.0);
    case.program.heading_deg = 181.0;
    assert_eq!(outcome(&case, &setup(&case)), "exact");
}

#[test]
fn a_view_beside_its_map_is_found_on_a_desktop() {
    let mut case = case(Style::Plane, &["no-cosine"]);
    case.look.extras = vec![Extra::MapBeside, Extra::TitleBar, Extra::Desktop];
    assert_eq!(outcome(&case, &setup(&case)), "exact");
}

#[test]
fn the_view_is_found_on_a_desktop_and_a_habit_is_no_fault() {
    let mut case = case(Style::TwoScans, &["even-angles"]);
    case.program.rays = 80;
    case.look.theme = Theme::TiledFloor;
    case.look.extras = vec![
        Extra::Weapon,
        Extra::Minimap,
        Extra::TitleBar,
        Extra::Desktop,
    ];
    let finding = check(&setup(&case), &case.picture()).unwrap();
    assert_eq!(finding.verdict, Verdict::Right);
    assert!(finding.view.width.abs_diff(640) < 8, "{:?}", finding.view);
    assert!(finding.advice().concat().contains("walls bend by"));
    let fitted = finding.fitted.unwrap();
    assert!(
        fitted.pose.eye.distance(dvec2(2.5, 5.5)) < 0.15,
        "{fitted:?}"
    );
    assert!((fitted.fov.degrees() - 75.0).abs() < 3.0, "{fitted:?}");
}

#[test]
fn a_crop_that_is_a_little_tight_is_still_right() {
    let case = case(Style::Plane, &[]);
    let tight = image::imageops::crop_imm(&case.picture(), 3, 3, 637, 390).to_image();
    assert_eq!(
        check(&setup(&case), &tight).unwrap().verdict,
        Verdict::Right
    );
}

#[test]
fn the_right_view_beside_a_marching_one_has_no_stairs() {
    let mut marching = case(Style::Steps, &["marching"]);
    marching.program.rays = 640;
    let finding = check(&posed(&marching), &marching.picture()).unwrap();
    let levels = finding.right.chunk_by(|a, b| a == b).count();
    assert_eq!(levels, 640);
    marching.program.faults.clear();
    let right = marching.program.cast(&marching.map).into_iter().flatten();
    let near = right
        .zip(&finding.right)
        .filter(|(slice, height)| (slice.height / **height - 1.0).abs() < 0.04);
    assert!(near.count() > 580);
}

#[test]
fn a_picture_of_something_else_gets_no_verdict() {
    let room = setup(&case(Style::Plane, &[]));
    for picture in [RgbImage::new(300, 200), RgbImage::new(1, 1), photo()] {
        assert!(check(&room, &picture).is_err());
    }
    let disc = RgbImage::from_fn(300, 200, |x, y| {
        image::Rgb([200 * u8::from(x.abs_diff(150).pow(2) + y.abs_diff(100).pow(2) < 6400); 3])
    });
    for picture in [disc, Case::new(8).picture()] {
        let verdict = check(&room, &picture).map(|finding| finding.verdict);
        assert!(
            matches!(
                verdict,
                Err(_) | Ok(Verdict::Unexplained | Verdict::Ambiguous { .. })
            ),
            "{verdict:?}"
        );
    }
}

#[test]
fn an_extra_block_is_unexplained_and_its_first_column_is_given() {
    let right = case(Style::Plane, &[]);
    let mut other = right.clone();
    other.map[1][4] = 1;
    let finding = check(&posed(&right), &other.picture()).unwrap();
    assert_eq!(finding.verdict, Verdict::Unexplained);
    let first = finding.first_difference.unwrap();
    assert!(first.theirs > first.right, "{first:?}");
    assert!(finding.advice().concat().contains("and the right one is"));
}

#[test]
fn the_share_done_only_grows() {
    let case = case(Style::Plane, &[]);
    let exhibit = std::sync::Arc::new(Exhibit::read(&png(&case.picture())).unwrap());
    let mut examination = Examination::new(setup(&case), exhibit.clone(), None).unwrap();
    let mut shares = Vec::new();
    let finding = loop {
        shares.push(examination.share_done());
        if let Some(finding) = examination.step() {
            break finding;
        }
    };
    assert!(shares.len() > 500 && shares.is_sorted() && shares[shares.len() - 1] <= 1.0);
    assert_eq!(finding.verdict, Verdict::Right);
    let comparison = Comparison::new(&finding, exhibit.as_picture());
    assert_ne!(
        Some(&comparison.theirs),
        exhibit.as_picture(),
        "the outline is drawn on it"
    );
}

#[test]
fn one_flat_wall_is_too_little_and_the_pose_that_is_offered_settles_it() {
    let mut case = case(Style::Plane, &["no-cosine"]);
    (case.program.x, case.program.y) = (4.5, 5.2);
    (case.program.heading_deg, case.program.fov_deg) = (90.0, 60.0);
    let verdict = check(&setup(&case), &case.picture()).unwrap().verdict;
    let Verdict::Ambiguous {
        stand: Some(pose), ..
    } = verdict
    else {
        panic!("{verdict:?}");
    };
    (case.program.x, case.program.y) = pose.eye.into();
    case.program.heading_deg = pose.heading.degrees();
    assert_eq!(outcome(&case, &setup(&case)), "exact");
}

#[test]
fn a_part_of_a_view_along_x_is_not_accused_of_the_wrong_cosine() {
    let mut case = case(Style::TwoScans, &["even-angles"]);
    (case.program.x, case.program.y, case.program.heading_deg) = (1.5, 4.5, 0.0);
    let part = image::imageops::crop_imm(&case.picture(), 0, 0, 400, 400).to_image();
    let mut page = RgbImage::from_pixel(640, 400, image::Rgb([255; 3]));
    image::imageops::replace(&mut page, &part, 0, 0);
    let verdict = check(&setup(&case), &page).unwrap().verdict;
    assert!(verdict.faults().is_empty(), "{verdict:?}");
}

#[test]
fn the_level_lines_of_a_map_or_a_desktop_are_not_taken_for_walls() {
    for seed in [1012, 1088] {
        let case = Case::new(seed);
        assert_eq!(planted(&case), [""; 0]);
        assert_ne!(outcome(&case, &posed(&case)), "accused", "{seed}");
    }
}

#[test]
fn a_view_with_a_mirror_twin_is_right_unless_it_is_mirrored() {
    let mut case = case(Style::Plane, &[]);
    // The block is on the room's diagonal. Only the one behind the eye spoils the symmetry.
    case.map = vec![vec![1; 8]; 8];
    case.map[1..7].iter_mut().for_each(|row| row[1..7].fill(0));
    (case.map[3][4], case.map[6][3]) = (1, 1);
    let finding = check(&setup(&case), &case.picture()).unwrap();
    assert_eq!(finding.headline(), "It is right, unless it is mirrored.");
    let finding = check(&posed(&case), &case.picture()).unwrap();
    assert_eq!(finding.verdict, Verdict::Right);
}

#[test]
fn no_picture_makes_it_panic() {
    let mut small = case(Style::Plane, &[]);
    small.look = Look::plain(96, 64);
    small.program.scale = 64.0;
    let (room, whole) = (posed(&small), small.picture());
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..12 {
        let (left, top) = (rng.u32(..40), rng.u32(..30));
        let (width, height) = (rng.u32(28..96), rng.u32(28..64));
        let mut picture = image::imageops::crop_imm(&whole, left, top, width, height).to_image();
        for _ in 0..rng.u32(..300) {
            let (x, y) = (rng.u32(..picture.width()), rng.u32(..picture.height()));
            picture.put_pixel(x, y, image::Rgb([(); 3].map(|()| rng.u8(..))));
        }
        if let Ok(finding) = check(&room, &picture) {
            let exhibit = Exhibit::read(&png(&picture)).unwrap();
            Comparison::new(&finding, exhibit.as_picture());
        }
    }
}
