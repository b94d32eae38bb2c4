//! Writes a scene so that it reads back exactly.

use super::FORMAT;
use super::walls::write_walls;
use crate::scene::*;
use serde::Serialize;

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

/// A scene file.
pub fn write(scene: &Scene, aids: &Aids) -> String {
    write_with(scene, None, aids)
}

/// A scene as it is at one moment, for a screenshot or a link.
pub fn write_moment(scene: &Scene, state: &State, aids: &Aids) -> String {
    let scene = scene.as_of(state);
    write_with(&scene, (*state != State::new(&scene)).then_some(state), aids)
}

fn write_with(scene: &Scene, state: Option<&State>, aids: &Aids) -> String {
    fn any<T>(list: &[T]) -> Option<&[T]> {
        (!list.is_empty()).then_some(list)
    }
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
    let mut text = toml::to_string(&head).expect("TOML can hold every scene");
    write_walls(&mut text, &scene.walls).expect("a String takes all that is written to it");
    let tail = toml::to_string(&tail).expect("TOML can hold every scene");
    text.extend((!tail.is_empty()).then_some(["\n", &tail]).into_iter().flatten());
    text
}
