//! Reads a scene or a lesson.

use super::FORMAT;
use super::explain::explain;
use super::walls::{CircleTable, WallTable, read_walls};
use crate::formats::{Document, Kind, ReadError};
use crate::geometry::{Angle, DVec2};
use crate::scene::*;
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
    floor: Option<Ground>,
    ceiling: Option<Ground>,
    lighting: Option<Lighting>,
    light: Vec<Light>,
    fog: Option<Fog>,
    sentry: Vec<Sentry>,
    creature: Vec<Creature>,
    treasure: Vec<Treasure>,
    exit: Vec<Exit>,
    game: Option<Game>,
    state: State,
    aids: Aids,
    step: Vec<StepTable>,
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
    #[serde(default)]
    controls: Vec<Control>,
    #[serde(default, deserialize_with = "valid::point")]
    position: Option<DVec2>,
    heading: Option<Angle>,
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
    let (text, is_typed) = prepare(text)?;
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
    check_counts(&file)?;

    let mut scene = Scene {
        title: file.title,
        wall_height: file.wall_height.unwrap_or(1.0),
        view: file.view.applied_to(View::default()),
        walls: Arc::new(read_walls(&text, file.wall, file.circle)?),
        particles: file.particle,
        floor: file.floor,
        ceiling: file.ceiling,
        lighting: file.lighting,
        lights: file.light,
        fog: file.fog,
        sentries: file.sentry,
        creatures: file.creature,
        treasures: file.treasure,
        exits: file.exit,
        game: file.game,
    };
    if scene.particles.is_empty() {
        scene.particles.push(open_space(&scene).into());
    }
    let mut walls = scene.walls.count();
    let steps = file
        .step
        .into_iter()
        .map(|step| {
            let step = read_step(&text, step, &scene, &file.aids)?;
            walls += step.walls.count();
            limits::check("walls in a lesson and its steps", walls, limits::WALLS)?;
            Ok::<_, ReadError>(step)
        })
        .collect::<Result<Vec<_>, _>>()?;
    if steps.is_empty() {
        let kind = if is_typed { Kind::Typed } else { Kind::Plain };
        return Ok(Document {
            state: file.state.resumed(&scene),
            aids: file.aids,
            ..Document::new(scene, kind)
        });
    }
    let lesson = Some(Arc::new(Lesson {
        scene: scene.clone(),
        steps,
    }));
    Ok(Document {
        lesson,
        ..Document::new(scene, Kind::Typed)
    }
    .at_step(0)?)
}

/// One quick pass before the costly parse. It puts keys and bare words such as `True` in lower
/// case, looks for what saving would lose, and refuses too much TOML outside of strings.
fn prepare(text: &str) -> Result<(String, bool), ReadError> {
    let (mut prepared, mut is_typed, mut bytes) = (text.to_owned(), false, 0);
    for token in toml_parser::Source::new(text).lex() {
        let span = token.span().start()..token.span().end();
        match token.kind() {
            TokenKind::Comment => is_typed = true,
            TokenKind::Atom => {
                prepared[span.clone()].make_ascii_lowercase();
                is_typed |= matches!(&prepared[span.clone()], "map" | "state");
            }
            TokenKind::MlBasicString | TokenKind::MlLiteralString => {
                is_typed |= text[span.clone()]
                    .lines()
                    .any(|row| row.trim_start().starts_with('#') || row.contains(" # "));
            }
            _ => {}
        }
        let is_string = matches!(
            token.kind(),
            TokenKind::BasicString
                | TokenKind::MlBasicString
                | TokenKind::LiteralString
                | TokenKind::MlLiteralString
        );
        bytes += if is_string { 2 } else { span.len() };
        if bytes > limits::TOML_BYTES {
            return Err("too much TOML: the limit is 4 MB outside `segments` and `circles`, so write many walls as rows of those".into());
        }
    }
    Ok((prepared, is_typed))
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

fn check_counts(file: &File) -> Result<(), String> {
    let state = &file.state;
    let counts = [
        ("particles", file.particle.len(), limits::PARTICLES),
        ("lights", file.light.len(), limits::LIGHTS),
        ("sentries", file.sentry.len(), limits::ACTORS),
        ("creatures", file.creature.len(), limits::ACTORS),
        ("treasures", file.treasure.len(), limits::ACTORS),
        ("exits", file.exit.len(), limits::ACTORS),
        ("steps", file.step.len(), limits::STEPS),
        ("bullets", state.bullets.len(), limits::SHOTS),
        ("beams", state.beams.len(), limits::SHOTS),
        ("burning flares", state.flares.len(), limits::LIGHTS),
    ];
    counts
        .into_iter()
        .try_for_each(|(what, count, limit)| limits::check(what, count, limit))
}

fn read_step(
    text: &str,
    step: StepTable,
    scene: &Scene,
    usual_aids: &Aids,
) -> Result<Step, ReadError> {
    let walls = read_walls(text, step.wall, step.circle)?;

    limits::check(
        "lights",
        scene.lights.len() + step.light.len(),
        limits::LIGHTS,
    )?;
    Ok(Step {
        text: step.text,
        question: step.question,
        answer: step.answer,
        controls: step.controls,
        position: step.position,
        heading: step.heading,
        aim: step.aim,
        view: step.view,
        aids: step.aids.unwrap_or_else(|| usual_aids.clone()),
        walls,
        lights: step.light,
    })
}
