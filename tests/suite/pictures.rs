//! Small pictures, painted on the CPU, against those in `tests/data/pictures`.
//!
//! After a deliberate change, `SIGHTLINE_BLESS=1 cargo test pictures` writes them anew. Look at them.

use crate::scenes::*;
use sightline::figure::Frame;
use sightline::optics::Caster;
use sightline::render::export::{Export, Moment};
use sightline::render::{Painter, lettering};
use sightline::scene::{Aid, Panes, Pin, Rays};
use sightline::stage::Stage;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pictures");

fn assert_looks_as_it_did(name: &str, moment: Moment) {
    let path = format!("{FOLDER}/{name}.png");
    if std::env::var_os("SIGHTLINE_BLESS").is_some() {
        std::fs::write(&path, bytes(Export::Png(moment.clone()))).unwrap();
    }
    // Processors differ in their approximate reciprocals, and in whether they fuse multiply and add.
    let unlike =
        Picture::of(&moment).share_unlike(&Picture::decode(&std::fs::read(path).unwrap()), 4);
    assert!(unlike < 0.002, "{name}: {unlike} of the pixels differ");
}

#[test]
fn scenes_look_as_they_did() {
    for name in [
        "random",
        "fisheye",
        "mirrors",
        "torches",
        "fog-cells",
        "height",
    ] {
        assert_looks_as_it_did(name, moment_of(built_in(name), 320, 160));
    }
}

#[test]
fn the_castle_looks_as_it_did() {
    let mut moment = moment_of(built_in("castle"), 320, 240);
    moment.look.bare = Some(Panes::View);
    assert_looks_as_it_did("castle", moment);
}

#[test]
fn layered_views_look_as_they_did() {
    for name in ["glass", "doors", "sprites", "mirror-and-table"] {
        let text = std::fs::read_to_string(format!("{FOLDER}/{name}.toml")).unwrap();
        assert_looks_as_it_did(name, pane(&text, Panes::View, 320, 160));
    }
}

#[test]
fn every_scene_can_be_painted_however_small() {
    for scene in sightline::formats::built_in::ALL {
        let mut moment = moment_of(built_in(scene.name), 1, 1);
        for [width, height] in [[1, 1], [4, 4], [2, 90], [90, 2], [17, 9]] {
            moment.look = sightline::stage::Look::of_size(width, height);
            assert_eq!(moment.pixels().len(), (width * height) as usize);
        }
    }
}

#[test]
fn a_draft_is_the_picture_at_a_smaller_size_with_the_same_rays() {
    for name in ["random", "torches", "fog-cells", "castle"] {
        let mut document = built_in(name);
        document.scene.view.rays = Rays::Count(100);
        let mut small = moment_of(document, 320, 160);
        // So that the gap between the panes is a whole number of pixels at both sizes.
        small.look.unit = 1.0;
        let mut large = small.clone();
        large.look.area.max *= 2.0;
        large.look.unit *= 2.0;
        let draft = stage(&large).scaled(&mut Caster::default(), 0.5);
        assert_eq!(draft.cast().columns, stage(&large).cast().columns);

        let mut pixels = vec![0; 320 * 160];
        let width = 320;
        Painter::default().paint(
            &draft,
            &mut Frame {
                pixels: &mut pixels,
                width,
            },
        );
        assert!(pixels.iter().all(|&pixel| pixel != 0), "{name} has gaps");
        let red = |pixel: u32| pixel.to_le_bytes()[0];
        let pairs = pixels.into_iter().zip(small.pixels());
        let unlike = pairs.filter(|&(a, b)| red(a).abs_diff(red(b)) > 24).count();
        assert!(unlike < 320 * 160 / 20, "{name}: {unlike} pixels differ");
    }
}

#[test]
fn a_draft_counts_the_pixels_of_the_screen() {
    let mut moment = moment_of(built_in("pillar"), 1280, 720);
    moment.aids.pin = Some(Pin::Ray(45));
    moment.aids.show.insert(Aid::Formulas);
    let in_pixels = |stage: &Stage| {
        let mut texts = lettering(stage).into_iter();
        texts.find(|text| text.words.contains("px")).unwrap().words
    };
    let sharp = stage(&moment);
    assert_eq!(
        in_pixels(&sharp.scaled(&mut Caster::default(), 0.5)),
        in_pixels(&sharp)
    );
}

/// Windows gives the main thread 1 MB. See `[profile.dev]` in Cargo.toml.
#[test]
fn painting_needs_less_than_half_a_megabyte_of_stack() {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(512 * 1024);
    let pool = pool.build().unwrap();
    for name in ["castle", "colored-lights", "fog-charcoal"] {
        let pixels = pool.install(|| moment_of(built_in(name), 320, 160).pixels());
        assert_eq!(pixels.len(), 320 * 160);
    }
}
