//! A lesson comes back unchanged from Save, from `convert` and from a link, whatever keys it has.

use crate::commands::Folder;
use crate::formats::keys_of;
use crate::scenes::EVERY_KEY;
use fastrand::Rng;
use sightline::app::Linked;
use sightline::formats::{link, toml};
use sightline::geometry::dvec2;

/// Each key of a step but its text, with a random value.
fn step_keys(rng: &mut Rng) -> Vec<(&'static str, String)> {
    let [x, y, small] = [8.0, 8.0, 0.9].map(|most| 0.05 + most * rng.f64());
    let degrees = rng.i32(-45..=45);
    let mut one_of = |values: &[&str]| values[rng.usize(..values.len())].to_owned();
    vec![
        ("question", one_of(&["'How far?'", r#""Two\n# lines""#])),
        ("answer", one_of(&["'It is {depth}.'", r#"'"θ" & <b>'"#])),
        ("expect", one_of(&["'depth'", "'height'", "0.25", "3"])),
        ("controls", one_of(&["['fov']", "['pitch', 'eye', 'dda']"])),
        ("position", format!("[{x}, {y}]")),
        ("heading", format!("{}", 40.0 * x)),
        ("eye", format!("{small}")),
        ("pitch", format!("{degrees}")),
        ("aim", one_of(&["'center'", "'corners'"])),
        (
            "view",
            one_of(&[
                "{ preset = 'panorama', rays = 7 }",
                "{ fov = 75.5, reach = 2, fisheye = false }",
            ]),
        ),
        (
            "aids",
            one_of(&[
                "{}",
                "{ pin = { angle = 12.5, row = 0.1 }, hide = ['height'], show = ['axes'] }",
            ]),
        ),
        (
            "wall",
            format!("[{{ points = [[{x}, 0], [1, {y}]], base = {small}, texture = 'two dots' }}]"),
        ),
        (
            "circle",
            format!("[{{ center = [{y}, {x}], radius = {small}, mirror = true }}]"),
        ),
        (
            "light",
            format!("[{{ position = [{y}, {x}], cone = 50, heading = {degrees} }}]"),
        ),
    ]
}

/// The scene with every key, and a few steps that each have about half of theirs.
fn random_lesson(rng: &mut Rng) -> String {
    let (scene, _) = EVERY_KEY.split_once("[state]").unwrap();
    // Something shows the missing image, so that a link holds it too.
    let mut text = scene.replace("art/lost", "lost");
    text += "[[sprite]]\nposition = [1, 1]\nimage = 'lost'\n";
    for number in 0..rng.usize(1..=4) {
        text += &format!("[[step]]\ntext = 'Step {number}'\n");
        for (key, value) in step_keys(rng) {
            if rng.bool() {
                text += &format!("{key} = {value}\n");
            }
        }
    }
    text
}

#[test]
fn the_random_steps_have_every_key() {
    let keys = step_keys(&mut Rng::with_seed(0));
    for key in keys_of("[[step]]") {
        assert!(
            key == "text" || keys.iter().any(|(known, _)| *known == key),
            "{key}"
        );
    }
}

#[test]
fn a_random_lesson_survives_save_convert_and_a_link() {
    for seed in 0..40 {
        let text = random_lesson(&mut Rng::with_seed(seed));
        let lesson = toml::read(&text).unwrap();
        let folder = Folder::new().with("a.toml", &text);
        folder.output("convert a.toml -o b.toml");
        let address = Linked::Lesson(Box::new(lesson.clone())).fragment().unwrap();
        for (way, back) in [
            ("Save", toml::read(&toml::write(&lesson).unwrap()).unwrap()),
            ("convert", folder.document("b.toml")),
            ("a link", link::read(&address, 0).unwrap()),
        ] {
            assert_eq!(back.steps, lesson.steps, "{way}, seed {seed}");
            assert_eq!(back.scene, lesson.scene, "{way}, seed {seed}");
            assert_eq!(back.showing(), lesson.showing(), "{way}, seed {seed}");
            assert_eq!(
                back.switches.aids, lesson.switches.aids,
                "{way}, seed {seed}"
            );
        }
    }
}

#[test]
fn convert_moves_a_steps_start_and_keeps_its_eye() {
    let text = "[[step]]\ntext = ''\nposition = [1, 1]\neye = 0.2\npitch = 20";
    let folder = Folder::new().with("a.toml", text);
    folder.output("convert a.toml --at 2,3 -o b.toml");
    let step = &folder.document("b.toml").steps[0];
    assert_eq!(
        (step.position, step.eye),
        (Some(dvec2(2.0, 3.0)), Some(0.2))
    );
    assert_eq!(step.pitch.unwrap().degrees(), 20.0);
}
