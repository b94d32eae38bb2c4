//! Reads a scene or a lesson.

use super::FORMAT;
use super::explain::explain;
use super::images::{GroundTable, ImageTable, SpriteTable, read_images};
use super::showing::ShowingTable;
use super::state::StateTable;
use super::walls::{CircleTable, WallTable, read_walls};
use crate::colors::Images;
use crate::document::{Document, Kind};
use crate::formats::ReadError;
use crate::formats::images::{Files, NO_FILES};
use crate::games::Pieces;
use crate::games::dark_maze::{Creature, Exit, Game, Treasure};
use crate::games::sentries::{Aim, Sentry};
use crate::geometry::{Angle, DVec2};
use crate::keys::{limits, valid};
use crate::lessons::{Control, Expect, Step};
use crate::scene::{Aids, Scene, View, ViewPatch, open_space};
use crate::things::{Fog, Light, Lighting, Particle};
use serde::Deserialize;
use std::sync::Arc;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};
use toml_parser::lexer::TokenKind;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    format: Option<serde::de::IgnoredAny>,
    #[serde(deserialize_with = "valid::text")]
    title: String,
    #[serde(deserialize_with = "valid::length")]
    wall_height: Option<f64>,
    view: ViewPatch,
    particle: Vec<Particle>,
    wall: Vec<Spanned<WallTable>>,
    circle: Vec<Spanned<CircleTable>>,
    image: Vec<Spanned<ImageTable>>,
    sprite: Vec<SpriteTable>,
    floor: Option<GroundTable>,
    ceiling: Option<GroundTable>,
    lighting: Option<Lighting>,
    light: Vec<Light>,
    fog: Option<Fog>,
    sentry: Vec<Sentry>,
    creature: Vec<Creature>,
    treasure: Vec<Treasure>,
    exit: Vec<Exit>,
    game: Option<Game>,
    state: StateTable,
    aids: Aids,
    step: Vec<StepTable>,
    showing: ShowingTable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepTable {
    #[serde(deserialize_with = "valid::text")]
    text: String,
    #[serde(default, deserialize_with = "valid::text")]
    question: Option<String>,
    #[serde(default, deserialize_with = "valid::text")]
    answer: Option<String>,
    expect: Option<Expect>,
    #[serde(default)]
    controls: Vec<Control>,
    #[serde(default, deserialize_with = "valid::point")]
    position: Option<DVec2>,
    heading: Option<Angle>,
    #[serde(default, deserialize_with = "valid::length")]
    eye: Option<f64>,
    #[serde(default, deserialize_with = "valid::pitch")]
    pitch: Option<Angle>,
    aim: Option<Aim>,
    #[serde(default)]
    view: ViewPatch,
    aids: Option<Aids>,
    #[serde(default)]
    wall: Vec<Spanned<WallTable>>,
    #[serde(default)]
    circle: Vec<Spanned<CircleTable>>,
    #[serde(default)]
    light: Vec<Light>,
}

/// Reads a scene file.
///
/// ```
/// let error = sightline::formats::toml::read("[view]\nfvo = 90").unwrap_err();
/// assert_eq!(error.to_string(), "line 2: unknown key `fvo`; did you mean `fov`?");
/// ```
pub fn read(text: &str) -> Result<Document, ReadError> {
    read_with_files(text, NO_FILES)
}

/// As [`read`], with a way to get the images that it names by `file`.
pub fn read_with_files(text: &str, files: Files) -> Result<Document, ReadError> {
    let (text, kind) = prepare(text)?;
    let explain = |error: toml::de::Error| explain(&error, &text);
    let table = DeTable::parse(&text).map_err(explain)?;
    if table.get_ref().is_empty() {
        return Err("this file has no scene, only comments".into());
    }
    // The version comes first: a newer file's unknown keys are not its author's mistakes.
    if let Some(format) = table.get_ref().get("format") {
        check_format(&text[format.span()])
            .map_err(|message| ReadError::from(message).at(&text, format.span().start))?;
    }
    let file = File::deserialize(Deserializer::from(table)).map_err(explain)?;
    limits::check("steps", file.step.len(), limits::STEPS)?;

    let mut notes = Vec::new();
    let images = read_images(&text, file.image, files, &mut notes)?;
    let ground = |table: GroundTable| table.read(&text, &images);
    let sprite = |table: SpriteTable| table.read(&text, &images);
    let (walls, start_note) = read_walls(&text, file.wall, file.circle, &images)?;
    let mut scene = Scene {
        title: file.title,
        wall_height: file.wall_height.unwrap_or(1.0),
        view: file.view.applied_to(View::default()),
        walls: Arc::new(walls),
        particles: file.particle,
        sprites: file
            .sprite
            .into_iter()
            .map(sprite)
            .collect::<Result<_, _>>()?,
        floor: file.floor.map(ground).transpose()?,
        ceiling: file.ceiling.map(ground).transpose()?,
        images,
        lighting: file.lighting,
        lights: file.light,
        fog: file.fog,
        pieces: Pieces {
            sentries: file.sentry,
            creatures: file.creature,
            treasures: file.treasure,
            exits: file.exit,
            game: file.game,
        },
    };
    if scene.particles.is_empty() {
        scene.particles.push(open_space(&scene).into());
        notes.extend(start_note);
    }
    let mut walls = scene.walls.count();
    let mut steps = Vec::new();
    for table in file.step {
        let step = read_step(&text, table, &file.aids, &scene.images)?;
        walls += step.walls.count();
        limits::check("walls in a lesson and its steps", walls, limits::WALLS)?;
        steps.push(step);
    }

    let mut document = Document::new(scene, kind);
    document.steps = Arc::new(steps);
    document.notes = notes;
    document.check_limits()?;
    if document.steps.is_empty() {
        document.switches.aids = file.aids;
    }
    document = file.showing.apply_to(document)?;
    document.state = file.state.resume(&document.showing())?;
    Ok(document)
}

/// Refuses too much TOML outside of strings.
pub(super) fn check_bulk(text: &str) -> Result<(), ReadError> {
    use TokenKind::{BasicString, LiteralString, MlBasicString, MlLiteralString};
    let mut bytes = 0;
    for token in toml_parser::Source::new(text).lex() {
        bytes += match token.kind() {
            BasicString | MlBasicString | LiteralString | MlLiteralString => 2,
            _ => token.span().len(),
        };
        if bytes > limits::TOML_BYTES {
            return Err("too much TOML: the limit is 4 MB outside `segments` and `circles`, so write many walls as rows of those".into());
        }
    }
    Ok(())
}

/// A quick pass before the costly parse. It puts keys and bare words such as `True` in lower
/// case, and looks for what saving would lose.
fn prepare(text: &str) -> Result<(String, Kind), ReadError> {
    check_bulk(text)?;
    let mut prepared = text.to_owned();
    let mut is_annotated = false;
    for token in toml_parser::Source::new(text).lex() {
        let span = token.span().start()..token.span().end();
        match token.kind() {
            TokenKind::Comment => is_annotated = true,
            TokenKind::Atom => {
                prepared[span.clone()].make_ascii_lowercase();
                is_annotated |= matches!(&prepared[span.clone()], "file" | "map" | "state");
            }
            TokenKind::MlBasicString | TokenKind::MlLiteralString => {
                is_annotated |= text[span.clone()]
                    .lines()
                    .any(|row| row.trim_start().starts_with('#') || row.contains(" # "));
            }
            _ => {}
        }
    }
    let kind = if is_annotated {
        Kind::Annotated
    } else {
        Kind::Plain
    };
    Ok((prepared, kind))
}

fn check_format(written: &str) -> Result<(), String> {
    match written.parse::<f64>() {
        Ok(format) if format == FORMAT as f64 => Ok(()),
        Ok(format) if format > FORMAT as f64 => Err(format!(
            "this file is in format {written}, which needs a newer Sightline; this one reads format {FORMAT}"
        )),
        _ => Err(format!("found {written}, expected `format = {FORMAT}`")),
    }
}

fn read_step(
    text: &str,
    step: StepTable,
    usual_aids: &Aids,
    images: &Images,
) -> Result<Step, ReadError> {
    let (walls, _) = read_walls(text, step.wall, step.circle, images)?;
    Ok(Step {
        text: step.text,
        question: step.question,
        answer: step.answer,
        expect: step.expect,
        controls: step.controls,
        position: step.position,
        heading: step.heading,
        eye: step.eye,
        pitch: step.pitch,
        aim: step.aim,
        view: step.view,
        aids: step.aids.unwrap_or_else(|| usual_aids.clone()),
        walls,
        lights: step.light,
    })
}
