//! Damaged images, alone and beside a `.cub` file, and what is handed in to be checked.

use super::{damaged, one_of, read_another_way, try_many, works};
use crate::check_pictures::{case, setup};
use crate::imports::CUB;
use crate::samples::{self, encoded};
use crate::students::raycasters::Style;
use fastrand::Rng;
use image::{ImageFormat, Rgb, RgbImage, imageops};
use sightline::document::Choices;
use sightline::formats;
use sightline::formats::images;
use sightline::mistakes::check::{Area, Comparison, Examination, Exhibit};
use std::path::Path;
use std::sync::Arc;

fn damaged_image(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    if let Ok(xpm) = str::from_utf8(bytes) {
        return damaged(xpm, rng).into();
    }
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.usize(1..3) {
        let at = rng.usize(..bytes.len());
        match rng.u8(..8) {
            0 => bytes.truncate(at + 1),
            1..4 => bytes[at] = *one_of(&[0, 1, 255], rng),
            _ => bytes[at] ^= 1 << rng.u8(..8),
        }
    }
    if bytes.starts_with(b"\x89PNG") {
        mend_checksums(&mut bytes);
    }
    bytes
}

/// Or the reader would look no further. A chunk is its length, its name, its data and its checksum.
fn mend_checksums(png: &mut [u8]) {
    let mut start = 8;
    while let Some(length) = png.get(start..).and_then(<[u8]>::first_chunk) {
        let end = start + 8 + u32::from_be_bytes(*length) as usize;
        if end + 4 > png.len() {
            return;
        }
        let mut checksum = flate2::Crc::new();
        checksum.update(&png[start + 4..end]);
        png[end..end + 4].copy_from_slice(&checksum.sum().to_be_bytes());
        start = end + 4;
    }
}

#[test]
fn images_of_a_scene() {
    let scene = b"[[image]]\nname = 'art'\nfile = 'art'\n[floor]\ntexture = 'art'\n\
        [[wall]]\npoints = [[2, -2], [2, 2]]\ntexture = 'art'\n[[particle]]\nposition = [0, 0]";
    let samples = samples::images();
    let make = |rng: &mut Rng| damaged_image(one_of::<Vec<u8>>(&samples, rng), rng);
    try_many(600, make, |image, _| {
        let files = |_: &str, _| Ok(image.clone());
        let opened = formats::read_file(Path::new("a.toml"), scene, &Choices::default(), &files);
        works(opened) && images::read("art".into(), image).is_ok()
    });
}

#[test]
fn cub_files_with_their_textures() {
    let with_doors =
        "NO n\nSO s\nWE w\nEA e\nF 1,2,3\nC 4,5,6\n\n11111\n1N0D1\n111D1\n11101\n11111";
    let samples = samples::images();
    let make = |rng: &mut Rng| {
        let texture = damaged_image(one_of::<Vec<u8>>(&samples, rng), rng);
        (
            damaged(one_of::<&str>(&[CUB, with_doors], rng), rng),
            texture,
        )
    };
    try_many(400, make, |(cub, texture), rng| {
        let files = |_: &str, _| Ok(texture.clone());
        let choices = Choices::default();
        let opened = formats::read_file(Path::new("a.cub"), cub.as_bytes(), &choices, &files);
        read_another_way(&opened, rng);
        works(opened)
    });
}

#[test]
fn pictures_of_maps() {
    let map = samples::picture_of_a_map();
    let make = |rng: &mut Rng| damaged_image(&map, rng);
    try_many(400, make, |png, rng| {
        let opened = formats::read("a.png", png, None);
        read_another_way(&opened, rng);
        works(opened)
    });
}

/// Any part of a picture, also one with no pixels or beyond its edge.
pub fn any_area(rng: &mut Rng) -> Area {
    Area {
        left: *one_of(&[0, 0, 1, 90, 199, 200], rng),
        top: *one_of(&[0, 0, 1, 49, 99], rng),
        width: *one_of(&[0, 1, 2, 17, 100, 201], rng),
        height: *one_of(&[0, 1, 2, 17, 60, 101], rng),
    }
}

/// With blots on it, at another size.
fn spoiled(view: &RgbImage, rng: &mut Rng) -> RgbImage {
    let mut view = view.clone();
    for _ in 0..rng.usize(..4) {
        let color = Rgb([rng.u8(..), rng.u8(..), rng.u8(..)]);
        let blot = RgbImage::from_pixel(rng.u32(1..99), rng.u32(1..99), color);
        imageops::replace(&mut view, &blot, rng.i64(-20..200), rng.i64(-20..100));
    }
    let width = *one_of(&[1, 3, 33, 200, 200], rng);
    let height = *one_of(&[1, 3, 33, 100, 100], rng);
    imageops::resize(&view, width, height, imageops::Nearest)
}

/// Whether there is a finding. All that the window and the command show of it is made too.
fn is_checked(bytes: &[u8], crop: Option<Area>) -> bool {
    let Ok(exhibit) = Exhibit::read(bytes) else {
        return false;
    };
    // The search takes less time in a smaller room.
    let mut case = case(Style::Plane, &[]);
    case.map = vec![vec![1; 4], vec![1, 0, 0, 1], vec![1, 0, 1, 1], vec![1; 4]];
    let exhibit = Arc::new(exhibit);
    let Ok(examination) = Examination::new(setup(&case), Arc::clone(&exhibit), crop) else {
        return false;
    };
    let finding = examination.finish();
    Comparison::new(&finding, exhibit.as_picture());
    let words =
        finding.headline() + &finding.advice().concat() + &finding.details().unwrap_or_default();
    assert!(!words.contains("NaN"), "{words}");
    true
}

#[test]
fn pictures_to_check() {
    let view = samples::students_view();
    let make = |rng: &mut Rng| {
        let format = *one_of(&[ImageFormat::Png, ImageFormat::Jpeg], rng);
        let bytes = encoded(spoiled(&view, rng), format);
        match rng.u8(..4) {
            0 => (damaged_image(&bytes, rng), None),
            1 => (bytes, Some(any_area(rng))),
            _ => (bytes, None),
        }
    };
    try_many(50, make, |(bytes, crop), _| is_checked(bytes, *crop));
}

#[test]
fn tables_to_check() {
    let tables = samples::students_tables();
    let make = |rng: &mut Rng| {
        let table = one_of(&tables, rng);
        let length = *one_of(&[9, 60, table.len(), table.len()], rng);
        damaged(&table[..length], rng)
    };
    try_many(40, make, |table, _| is_checked(table.as_bytes(), None));
}
