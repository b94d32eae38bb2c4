//! Writes a scene or a lesson so that it reads back exactly.

use super::FORMAT;
use super::walls::write_walls;
use crate::formats::ReadError;
use crate::geometry::{Angle, DVec2};
use crate::scene::*;
use serde::Serialize;
use std::collections::BTreeMap;

/// What comes before the walls.
#[derive(Serialize)]
struct Head<'a> {
    format: i64,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    wall_height: f64,
    view: View,
    particle: &'a [Particle],
}

/// What comes after them. An empty list is `None`, which writes nothing.
#[derive(Serialize)]
struct Tail<'a> {
    floor: Option<Ground>,
    ceiling: Option<Ground>,
    lighting: Option<Lighting>,
    light: Option<&'a [Light]>,
    fog: Option<Fog>,
    game: Option<Game>,
    sentry: Option<&'a [Sentry]>,
    creature: Option<&'a [Creature]>,
    treasure: Option<&'a [Treasure]>,
    exit: Option<&'a [Exit]>,
    aids: Option<&'a Aids>,
    state: Option<&'a State>,
}

/// A `[[step]]` without its walls.
#[derive(Serialize)]
struct StepTable<'a> {
    text: &'a str,
    question: &'a Option<String>,
    answer: &'a Option<String>,
    controls: &'a [Control],
    position: &'a Option<DVec2>,
    heading: &'a Option<Angle>,
    aim: &'a Option<Aim>,
    view: &'a ViewPatch,
    aids: &'a Aids,
    light: Option<&'a [Light]>,
}

/// A scene file.
pub fn write(scene: &Scene, aids: &Aids) -> String {
    write_with(scene, None, aids)
}

/// A scene as it is at one moment, for a screenshot or a link.
pub fn write_moment(scene: &Scene, state: &State, aids: &Aids) -> String {
    let scene = scene.as_of(state);
    write_with(
        &scene,
        (*state != State::new(&scene)).then_some(state),
        aids,
    )
}

/// A lesson with all its steps, unless that is more TOML than can be read again.
pub fn write_lesson(lesson: &Lesson) -> Result<String, ReadError> {
    let mut file = write(&lesson.scene, &Aids::default());
    for step in &lesson.steps {
        let Step {
            text,
            question,
            answer,
            controls,
            position,
            heading,
            aim,
            view,
            aids,
            walls,
            lights,
        } = step;
        let light = any(lights);
        let table = StepTable {
            text,
            question,
            answer,
            controls,
            position,
            heading,
            aim,
            view,
            aids,
            light,
        };
        append(&mut file, &BTreeMap::from([("step", [table])]));
        write_walls(&mut file, "step.", walls).expect("a String takes all that is written to it");
    }
    super::read(&file).map(|_| file)
}

fn write_with(scene: &Scene, state: Option<&State>, aids: &Aids) -> String {
    let head = Head {
        format: FORMAT,
        title: &scene.title,
        wall_height: scene.wall_height,
        view: scene.view,
        particle: &scene.particles,
    };
    let tail = Tail {
        floor: scene.floor,
        ceiling: scene.ceiling,
        lighting: scene.lighting,
        light: any(&scene.lights),
        fog: scene.fog,
        game: scene.game,
        sentry: any(&scene.sentries),
        creature: any(&scene.creatures),
        treasure: any(&scene.treasures),
        exit: any(&scene.exits),
        aids: (*aids != Aids::default()).then_some(aids),
        state,
    };
    let mut text = String::new();
    append(&mut text, &head);
    write_walls(&mut text, "", &scene.walls).expect("a String takes all that is written to it");
    append(&mut text, &tail);
    text
}

/// Adds `tables` to `text`, after an empty line.
fn append(text: &mut String, tables: &impl Serialize) {
    let tables = toml::to_string(tables).expect("TOML can hold every scene");
    if !text.is_empty() && !tables.is_empty() {
        text.push('\n');
    }
    text.push_str(&tables);
}

fn any<T>(list: &[T]) -> Option<&[T]> {
    (!list.is_empty()).then_some(list)
}
