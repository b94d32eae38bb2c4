//! The 45-minute course, which is put together from other lessons.

use super::{Control, Lesson, Step, practice};
use crate::scene::{Aids, Recipe, Scene, ViewPatch};
use crate::translation::translated;
use std::sync::Arc;

pub const TITLE: &str = english!("The whole course (45 minutes)");

/// The lessons that the course goes through, in order.
const LESSONS: [&str; 4] = ["one-ray", "many-rays", "height", "cosine"];
/// The room that it opens with, and the questions that it ends with, are the same for every class.
const ROOM_SEED: u64 = 7;
const QUESTIONS_SEED: u64 = 1;
/// It asks for a distance, a depth and a height. It has not taught brightness.
const QUESTIONS: usize = 3;

/// Its scene is empty, and each step brings its own walls. `open` brings a lesson by its name.
pub fn lesson<E>(open: impl Fn(&str) -> Result<Lesson, E>) -> Result<Lesson, E> {
    let empty = Scene {
        title: translated(TITLE).into(),
        particles: practice::scene().particles,
        ..Scene::default()
    };
    let room = Recipe::RANDOM.with_seed(ROOM_SEED).scene();
    let mut steps = vec![moved(&opening(), &room, &empty)];
    for name in LESSONS {
        let lesson = open(name)?;
        for step in &lesson.steps {
            steps.push(moved(step, &lesson.scene, &empty));
        }
    }
    for question in practice::questions(QUESTIONS_SEED, QUESTIONS) {
        steps.push(moved(&question, &practice::scene(), &empty));
    }
    let shadows = open("shadows")?;
    steps.push(Step {
        text: tr!(
            "The same rays also make light: a lamp lights all that its rays reach. Next comes a \
               game in the dark. Rays make its torch, its shadows and what its creatures see."
        )
        .into(),
        ..moved(&shadows.steps[0], &shadows.scene, &empty)
    });
    Ok(Lesson {
        scene: empty,
        steps,
    })
}

fn opening() -> Step {
    Step {
        text: tr!("The map shows a room from above. The yellow disc is you, and the view shows what \
               you see. {keys: Walk about with the arrow keys. | touch: Drag the view to walk about. \
               | paper:}")
            .into(),
        question: Some(tr!("Is the view really 3D?").into()),
        answer: Some(tr!("No. It is a row of columns, and all of them come from the flat map. {screen: Drag Rays down to see them.}").into()),
        controls: vec![Control::Rays],
        aids: Aids {
            show: [].into(),
            ..Aids::default()
        },
        ..Step::default()
    }
}

/// A step of the scene `from`, changed so that it shows the same in the empty scene `to`.
fn moved(step: &Step, from: &Scene, to: &Scene) -> Step {
    let mut shown = from.clone();
    step.apply_to(&mut shown);
    Step {
        position: Some(shown.particles[0].position),
        heading: Some(shown.particles[0].heading),
        view: ViewPatch::between(to.view, shown.view),
        walls: Arc::unwrap_or_clone(shown.walls),
        lights: shown.lights,
        ..step.clone()
    }
}
