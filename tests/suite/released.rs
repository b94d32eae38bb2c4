//! Files and links in `tests/data/format-1` were written by Sightline 0.1.0, and must always open
//! whole. The tables beside them are what its `cast` printed for them.

use crate::commands::Folder;
use crate::scenes::*;
use sightline::document::Document;
use sightline::formats;
use sightline::formats::{link, toml};
use sightline::geometry::dvec2;
use sightline::scene::{Pin, Secret};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1");

fn text(name: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

/// Also checks that it survives being saved in today's way.
fn open(name: &str) -> Document {
    let document = if name.ends_with(".link") {
        link::read(&text(name), 0).unwrap()
    } else {
        formats::read(
            name,
            &std::fs::read(format!("{FOLDER}/{name}")).unwrap(),
            None,
        )
        .unwrap()
    };
    let again = toml::read(&toml::write_with_play(&document).unwrap()).unwrap();
    assert!(again.is_same_work(&document));
    assert_eq!(
        (&again.switches, &again.state),
        (&document.switches, &document.state)
    );
    document
}

#[test]
fn each_casts_the_rays_that_it_did() {
    for name in [
        "scene.toml",
        "lesson.toml",
        "game.png",
        "step.png",
        "moment.link",
        "lesson.link",
    ] {
        let folder = Folder::new().with("a.toml", &toml::write_with_play(&open(name)).unwrap());
        let found = folder.output("cast a.toml --rays 5");
        let expected = text(&format!("{name}.csv"));
        assert_eq!(found.lines().count(), expected.lines().count());
        for (found, expected) in found.split([',', '\n']).zip(expected.split([',', '\n'])) {
            match expected.parse() {
                Ok(number) => near(found.parse().unwrap(), number),
                Err(_) => assert_eq!(found, expected),
            }
        }
    }
}

#[test]
fn a_scene_keeps_its_start_its_view_and_its_sentries() {
    let scene = open("scene.toml").scene;
    assert_eq!(
        (scene.particles[0].position, scene.view.fov.degrees()),
        (dvec2(2.5, 3.5), 75.0)
    );
    assert_eq!(
        scene.pieces.sentries.len(),
        text("scene.toml").matches("[[sentry]]").count()
    );
}

#[test]
fn a_lesson_and_its_link_keep_every_step() {
    let lesson = open("lesson.toml");
    assert_eq!(
        lesson.steps.len(),
        text("lesson.toml").matches("[[step]]").count()
    );
    assert!(open("lesson.link").is_same_work(&lesson));
}

#[test]
fn screenshots_and_links_keep_their_moment() {
    let game = open("game.png");
    assert_eq!(
        (game.state.tick, game.state.bodies[0].pose.position),
        (60, dvec2(0.6, 0.5))
    );
    assert!(game.state.explored.is_some() && game.scene.pieces.creatures.len() == 2);
    assert_eq!(game.switches.aids.pin, Some(Pin::Ray(7)));
    assert!(open("step.png").switches.aids.hide.contains(&Secret::Depth));
    assert_eq!(
        open("moment.link").state.bodies[0].pose.position,
        dvec2(2.0, 3.0)
    );
}
