//! Small pictures, painted on the CPU, against those in `tests/data`.
//!
//! After a deliberate change, `SIGHTLINE_BLESS=1 cargo test pictures` writes them anew. Look at them.

use crate::scenes::*;
use sightline::render::export::Export;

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
        let moment = moment_of(built_in(name), 320, 160);
        let path = format!("{}/tests/data/{name}.png", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("SIGHTLINE_BLESS").is_some() {
            std::fs::write(&path, bytes(Export::Png(moment.clone()))).unwrap();
        }
        // Processors differ in their approximate reciprocals, and in whether they fuse multiply and add.
        let unlike =
            Picture::of(&moment).share_unlike(&Picture::decode(&std::fs::read(path).unwrap()), 4);
        assert!(unlike < 0.002, "{name}: {unlike} of the pixels differ");
    }
}

#[test]
fn every_scene_can_be_painted_however_small() {
    for scene in sightline::formats::built_in::ALL {
        let mut moment = moment_of(built_in(scene.name), 1, 1);
        for [width, height] in [[1, 1], [4, 4], [2, 90], [90, 2], [17, 9]] {
            moment.look = sightline::render::Look::of_size(width, height);
            assert_eq!(moment.pixels().len(), (width * height) as usize);
        }
    }
}
