//! Writes a scene or a lesson so that it reads back exactly.

use super::FORMAT;
use super::images::{GroundTable, ImageTable, SpriteTable};
use super::showing::ShowingTable;
use super::state::StateTable;
use super::write_walls::{Style, write_walls};
use crate::colors::Images;
use crate::document::{Document, Kind};
use crate::formats::shared::shared;
use crate::games::dark_maze::{Creature, Exit, Game, Treasure};
use crate::games::sentries::{Aim, Sentry};
use crate::geometry::{Angle, DVec2};
use crate::lessons::{Control, Expect, Step};
use crate::scene::{Aids, Scene, State, View, ViewPatch};
use crate::things::{Fog, Light, Lighting, Particle};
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
    floor: Option<GroundTable>,
    ceiling: Option<GroundTable>,
    sprite: Option<&'a [SpriteTable]>,
    lighting: Option<Lighting>,
    light: Option<&'a [Light]>,
    fog: Option<Fog>,
    game: Option<Game>,
    sentry: Option<&'a [Sentry]>,
    creature: Option<&'a [Creature]>,
    treasure: Option<&'a [Treasure]>,
    exit: Option<&'a [Exit]>,
    aids: Option<&'a Aids>,
}

/// What comes after a lesson's steps.
#[derive(Serialize)]
struct AfterSteps {
    showing: Option<ShowingTable>,
    state: Option<StateTable>,
    /// Last, because their long lines are not for reading.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    image: Vec<ImageTable>,
}

/// A `[[step]]` without its walls.
#[derive(Serialize)]
struct StepHead<'a> {
    text: &'a str,
    question: &'a Option<String>,
    answer: &'a Option<String>,
    expect: Option<Expect>,
    controls: Option<&'a [Control]>,
    position: &'a Option<DVec2>,
    heading: &'a Option<Angle>,
    eye: Option<f64>,
    pitch: Option<Angle>,
    aim: &'a Option<Aim>,
    view: Option<ViewPatch>,
    aids: Option<&'a Aids>,
    light: Option<&'a [Light]>,
}

/// All that was authored, with the switches as they stand: what Save, the backup and
/// `convert` write. The error is for a file that would be too large to open again.
pub fn write(document: &Document) -> Result<String, String> {
    checked(write_document(document, None))
}

/// As [`write()`], and also what has happened since the start.
pub fn write_with_play(document: &Document) -> Result<String, String> {
    checked(write_document(document, Some(&document.state)))
}

/// The scene that is showing, at one moment: what a screenshot or a link to a moment holds.
pub fn write_moment(scene: &Scene, state: &State, aids: &Aids) -> String {
    let mut document = Document::new(scene.clone(), Kind::Plain);
    document.switches.aids = aids.clone();
    let play = (*state != document.state).then_some(state);
    write_document(&shared(document), play)
}

/// A whole lesson from its first step: what a link to it or a saved web page holds.
pub fn write_lesson(lesson: &Document) -> Result<String, String> {
    write(&shared(lesson.clone().at_step(0)?))
}

fn checked(text: String) -> Result<String, String> {
    crate::formats::check_size(text.len() as u64)
        .and_then(|()| super::read::check_bulk(&text))
        .map_err(|error| format!("it could not be opened again: {error}"))?;
    Ok(text)
}

fn write_document(document: &Document, state: Option<&State>) -> String {
    let document = &document.as_saved();
    let style = Style::for_count(document.wall_count());
    let images = &document.scene.images;
    let mut text = String::new();
    if document.steps.is_empty() {
        write_scene(&mut text, &document.scene, &document.switches.aids, style);
    } else {
        write_scene(&mut text, &document.scene, &Aids::default(), style);
    }
    for step in document.steps.iter() {
        write_step(&mut text, step, images, style);
    }
    let end = AfterSteps {
        showing: ShowingTable::of(document),
        state: state.map(StateTable::of),
        image: images
            .iter()
            .map(|(_, image)| ImageTable::of(image))
            .collect(),
    };
    append(&mut text, &end);
    text
}

fn write_step(text: &mut String, step: &Step, images: &Images, style: Style) {
    let table = StepHead {
        text: &step.text,
        question: &step.question,
        answer: &step.answer,
        expect: step.expect,
        controls: unless_empty(&step.controls),
        position: &step.position,
        heading: &step.heading,
        eye: step.eye,
        pitch: step.pitch,
        aim: &step.aim,
        view: (step.view != ViewPatch::default()).then_some(step.view),
        aids: (step.aids != Aids::default()).then_some(&step.aids),
        light: unless_empty(&step.lights),
    };
    append(text, &BTreeMap::from([("step", [table])]));
    write_walls(text, "step.", &step.walls, images, style)
        .expect("a String takes all that is written to it");
}

fn write_scene(text: &mut String, scene: &Scene, aids: &Aids, style: Style) {
    let head = Head {
        format: FORMAT,
        title: &scene.title,
        wall_height: scene.wall_height,
        view: scene.view,
        particle: &scene.particles,
    };
    let images = &scene.images;
    let sprites: Vec<_> = scene
        .sprites
        .iter()
        .map(|sprite| SpriteTable::of(sprite, images))
        .collect();
    let tail = Tail {
        floor: scene.floor.map(|floor| GroundTable::of(floor, images)),
        ceiling: scene
            .ceiling
            .map(|ceiling| GroundTable::of(ceiling, images)),
        sprite: unless_empty(&sprites),
        lighting: scene.lighting,
        light: unless_empty(&scene.lights),
        fog: scene.fog,
        game: scene.pieces.game,
        sentry: unless_empty(&scene.pieces.sentries),
        creature: unless_empty(&scene.pieces.creatures),
        treasure: unless_empty(&scene.pieces.treasures),
        exit: unless_empty(&scene.pieces.exits),
        aids: (*aids != Aids::default()).then_some(aids),
    };
    append(text, &head);
    write_walls(text, "", &scene.walls, images, style)
        .expect("a String takes all that is written to it");
    append(text, &tail);
}

/// Adds `tables` to `text`, after an empty line.
fn append(text: &mut String, tables: &impl Serialize) {
    let tables = toml::to_string(tables).expect("TOML can hold every scene");
    if !text.is_empty() && !tables.is_empty() {
        text.push('\n');
    }
    text.push_str(&tables);
}

fn unless_empty<T>(list: &[T]) -> Option<&[T]> {
    (!list.is_empty()).then_some(list)
}
