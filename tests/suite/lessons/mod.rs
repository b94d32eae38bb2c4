//! Every number that a lesson states, worked out by the program.

mod columns;
mod giving;
mod surfaces;
mod visibility;

use crate::scenes::*;
use crate::user::User;
use egui::Key;
use sightline::formats::built_in::{ALL, Shelf};
use sightline::formulas::{Column, Sight};
use sightline::geometry::{DVec2, Ray, Segment, WallId};
use sightline::optics::Piece;
use sightline::stage::Stage;
use sightline::stage::short;
use sightline::world::World;

/// A lesson at a step, counted from 1.
struct At {
    world: World,
    stage: Stage,
    words: String,
}

fn at(name: &str, step: usize) -> At {
    let document = built_in(name).at_step(step - 1).unwrap();
    let step = document.steps[step - 1].clone();
    let moment = moment_of(document, 1280, 720);
    let stage = stage(&moment);
    let words: Vec<_> = step.words().map(|words| stage.fill_in_all(words)).collect();
    At {
        world: moment.world.with_doors(&moment.state.doors),
        stage,
        words: words.join(" "),
    }
}

impl At {
    /// The step must hold `phrase`, with each `{}` as one of `numbers`.
    #[track_caller]
    fn states(&self, phrase: &str, numbers: &[f64]) -> &Self {
        let phrase = numbers.iter().fold(phrase.to_owned(), |phrase, &number| {
            phrase.replacen("{}", &short(number), 1)
        });
        says(&self.words, &[&phrase]);
        self
    }

    fn column(&self) -> &Column {
        self.stage.pinned().unwrap().1
    }

    fn sight(&self) -> Sight {
        self.column().sight.unwrap()
    }

    /// What the pinned ray shows, from near to far.
    fn pieces(&self) -> Vec<Piece> {
        let (ray, _) = self.stage.pinned().unwrap();
        self.stage.cast().stack(ray).to_vec()
    }

    fn f(&self) -> f64 {
        self.stage.cast().lens.focal_length
    }

    fn middle(&self) -> Sight {
        self.stage.cast().columns[self.rays() as usize / 2]
            .sight
            .unwrap()
    }

    fn height(&self) -> f64 {
        self.sight().height.unwrap()
    }

    fn eye(&self) -> DVec2 {
        self.stage.cast().pose.position
    }

    fn ray(&self) -> Ray {
        Ray::new(self.eye(), self.column().direction)
    }

    fn rays(&self) -> f64 {
        self.stage.cast().columns.len() as f64
    }

    fn fov(&self) -> f64 {
        self.stage.scene().view.fov.degrees()
    }

    fn wall(&self, number: usize) -> Segment {
        self.stage.world.shapes().segments[number]
    }

    fn shows(&self, wall: u32) -> bool {
        self.stage
            .cast()
            .columns
            .iter()
            .any(|column| column.sight.unwrap().wall == WallId(wall))
    }
}

#[test]
fn a_clicker_runs_every_lesson_and_answers_wait_for_it() {
    for scene in ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons) {
        let mut user = User::new(built_in(scene.name));
        let steps = user.session().document().steps.clone();
        for (number, step) in steps.iter().enumerate() {
            assert_eq!(user.session().step().unwrap().0, number);
            assert!(user.sees(&user.stage().fill_in(&step.text)));
            if let Some(answer) = user.stage().answer_to(step) {
                assert!(!user.sees(&answer));
                user.press(Key::PageDown);
                assert!(user.sees(&answer) && user.session().aids().hide.is_empty());
            }
            // In practice the keys belong to the answer box.
            if scene.name != "practice" {
                let pose = user.pose();
                user.hold(Key::ArrowLeft, 2);
                assert_ne!(user.pose(), pose);
            }
            if number + 1 < steps.len() {
                user.press(Key::PageDown);
            }
        }
        for _ in 0..steps.len() {
            user.press(Key::PageUp);
        }
        assert_eq!(user.session().step().unwrap().0, 0);
    }
}
