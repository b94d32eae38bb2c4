//! A monkey that makes things, saves, opens, steps and crashes, against a model of what it has made.
//!
//! The rule: whatever was made, and not deleted or knowingly discarded, is in the window, in a file
//! or in the backup. And what a crash would lose of the window is always in one of the other two.

use crate::desk::Desk;
use fastrand::Rng;
use sightline::app::{Action, FileAction, LessonAction, Loadable, Purpose, Reply};
use sightline::document::{Document, Edit};
use sightline::formats::toml;
use sightline::games::GamePiece;
use sightline::games::dark_maze::Treasure;
use sightline::geometry::{Segment, Shape, dvec2};
use sightline::lessons::StepEdit;
use sightline::scene::{Surface, Thing, ThingId, ThingKind};
use sightline::things::Light;
use std::collections::BTreeSet;

/// Each thing that is made gets a number of its own, from here on, as its x or as its words.
const FIRST: u32 = 1000;
const LESSON: &str = "
[[particle]]\nposition = [0, 0]
[[step]]\ntext = '1000'\nlight = [{ position = [1001, 0] }]
[[step]]\ntext = '1002'\nposition = [1, 1]\nwall = [{ points = [[1003, 0], [1003, 1]] }]
[[step]]\ntext = '1004'\nanswer = 'Yes'\n";

type Numbers = BTreeSet<u32>;

fn numbers_in(document: &Document) -> Numbers {
    let scene = &document.scene;
    let mut found: Vec<f64> = scene
        .pieces
        .treasures
        .iter()
        .map(|treasure| treasure.position.x)
        .collect();
    found.extend(scene.lights.iter().map(|light| light.position.x));
    found.extend(scene.walls.shapes().segments.iter().map(|wall| wall.a.x));
    for step in document.steps.iter() {
        found.extend(step.text.parse::<f64>());
        found.extend(step.lights.iter().map(|light| light.position.x));
        found.extend(step.walls.shapes().segments.iter().map(|wall| wall.a.x));
    }
    found
        .into_iter()
        .map(|x| x as u32)
        .filter(|&number| number >= FIRST)
        .collect()
}

struct Keeper {
    desk: Desk,
    rng: Rng,
    made: Numbers,
    next_number: u32,
    /// What has been tried, to show that the test gets about.
    tried: BTreeSet<&'static str>,
}

impl Keeper {
    fn in_window(&self) -> Numbers {
        numbers_in(self.desk.user.session().document())
    }

    fn file_names(&self) -> Vec<String> {
        let files = self.desk.folder.path().read_dir().unwrap();
        let mut names: Vec<String> = files
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn in_files(&self) -> Numbers {
        self.file_names()
            .iter()
            .flat_map(|name| numbers_in(&self.desk.read(name)))
            .collect()
    }

    fn open_name(&self) -> Option<String> {
        Some(
            self.desk
                .user
                .session()
                .file()?
                .path
                .file_name()?
                .to_str()?
                .into(),
        )
    }

    fn new_number(&mut self) -> u32 {
        self.next_number += 1;
        self.made.insert(self.next_number);
        self.next_number
    }

    fn make(&mut self) {
        let position = dvec2(self.new_number().into(), 0.0);
        let wall = Shape::Segment(Segment::new(position, position + 1.0));
        let edit = match self.rng.u8(..3) {
            0 => Edit::AddThing(Thing::Piece(GamePiece::Treasure(Treasure { position }))),
            1 => Edit::AddThing(Thing::Light(Light {
                position,
                ..Light::default()
            })),
            _ => Edit::AddWalls(vec![(wall, Surface::default())]),
        };
        self.desk.act(Action::Edit(edit));
    }

    /// Deletes a showing light or wall, and exactly that one leaves the model.
    fn delete(&mut self) {
        let scene = self.desk.user.scene();
        let segments = &scene.walls.shapes().segments;
        let (edit, x) = if self.rng.bool() && !scene.lights.is_empty() {
            let number = self.rng.usize(..scene.lights.len());
            (
                Edit::RemoveThing(ThingId {
                    kind: ThingKind::Light,
                    number,
                }),
                scene.lights[number].position.x,
            )
        } else if !segments.is_empty() {
            let wall = self.rng.usize(..segments.len());
            (Edit::RemoveWalls(wall..wall + 1), segments[wall].a.x)
        } else {
            return;
        };
        self.made.remove(&(x as u32));
        self.desk.act(Action::Edit(edit));
    }

    /// Adds, rewrites, moves or deletes a step. Only what that step alone held leaves the model.
    fn edit_steps(&mut self) {
        let document = self.desk.user.session().document().clone();
        let number = document.switches.step;
        let mut step = Box::new(document.moment_as_step());
        let edit = match (self.rng.u8(..4), document.step()) {
            (0, Some(old)) => {
                self.made.remove(&old.text.parse().unwrap());
                step.text = self.new_number().to_string();
                StepEdit::Set(number, step)
            }
            (1, Some(_)) => StepEdit::Move {
                from: number,
                to: self.rng.usize(..document.steps.len()),
            },
            (2, Some(_)) => {
                let mut without = document.clone();
                std::sync::Arc::make_mut(&mut without.steps).remove(number);
                self.made = &self.made - &(&self.in_window() - &numbers_in(&without));
                StepEdit::Remove(number)
            }
            _ => {
                step.text = self.new_number().to_string();
                StepEdit::Add(self.rng.usize(..=document.steps.len()), step)
            }
        };
        self.desk.act(Action::Edit(Edit::Steps(edit)));
    }

    /// Within one document, undo and its kin delete and bring back things as the user asks.
    fn travel(&mut self, action: Action) {
        let origin = |keeper: &Self| {
            (
                keeper.open_name(),
                keeper.desk.user.session().document().kind,
            )
        };
        let before = (origin(self), self.in_window());
        self.desk.act(action);
        if origin(self) == before.0 {
            let gone = &before.1 - &self.in_window();
            self.made = &self.made - &gone;
        }
    }

    fn change_outside(&mut self, name: &str) {
        let mut text = std::fs::read_to_string(self.desk.path(name)).unwrap();
        text += &format!("\n[[treasure]]\nposition = [{}, 0]\n", self.new_number());
        std::fs::write(self.desk.path(name), text).unwrap();
    }

    /// Gives up what only the open file holds, as saving over it on purpose does.
    fn give_up_the_file(&mut self) {
        let only_there =
            &numbers_in(&self.desk.read(&self.open_name().unwrap())) - &self.in_window();
        self.made = &self.made - &only_there;
    }

    fn answer_any_questions(&mut self) {
        loop {
            let reply =
                [Reply::Keep, Reply::Keep, Reply::Discard, Reply::Cancel][self.rng.usize(..4)];
            if self.desk.user.sees("Save your changes first?") {
                self.tried.insert("save first");
                if reply == Reply::Discard {
                    self.made = &self.made - &(&self.in_window() - &self.in_files());
                }
            } else if self.desk.user.sees("The file has changed") {
                self.tried.insert("changed outside");
                if reply == Reply::Discard {
                    self.give_up_the_file();
                }
            } else {
                return;
            }
            self.pick_a_name();
            self.desk.act(FileAction::Answer(reply));
        }
    }

    fn pick_a_name(&mut self) {
        let fresh = format!("{}.toml", self.file_names().len());
        self.desk.name_to_type = (self.rng.u8(..5) > 0).then_some(fresh);
    }

    fn do_something(&mut self) {
        let any_file = self.rng.choice(self.file_names()).unwrap();
        self.pick_a_name();
        match (self.rng.u8(..28), self.open_name()) {
            (0..5, _) => self.make(),
            (5, _) => self.delete(),
            (6..9, _) => self.desk.act(LessonAction::Forward),
            (9, _) => self.desk.act(LessonAction::Back),
            (10..13, _) => self.desk.act(FileAction::Save),
            (13, _) => self.desk.act(FileAction::SaveAs),
            (14, Some(own)) => {
                self.give_up_the_file();
                self.desk.save_as(&own);
            }
            (15 | 16, _) => self
                .desk
                .load(Loadable::Path(self.desk.path(&any_file)), Purpose::Open),
            (17, _) => self.desk.act(FileAction::NewWalls),
            (18, _) => self.travel(Action::Undo),
            (19, _) => self.travel(Action::Redo),
            (20, own) => self.change_outside(&own.unwrap_or(any_file)),
            (21, _) => self.desk.reload(),
            (22, _) => {
                if self.desk.backup.is_some() {
                    self.tried.insert("recovery");
                }
                self.desk.crash();
            }
            (23..27, _) => self.edit_steps(),
            _ => self.desk.act(Action::ToggleFisheye),
        }
        self.answer_any_questions();
    }

    /// What was made, and is neither in a file nor in the backup.
    fn at_risk(&self) -> Numbers {
        let backup = self
            .desk
            .backup
            .as_ref()
            .map(|text| numbers_in(&toml::read(text).unwrap()));
        &(&self.made - &self.in_files()) - &backup.unwrap_or_default()
    }
}

#[test]
fn nothing_that_was_made_is_lost() {
    let mut tried = BTreeSet::new();
    for seed in 0..25 {
        let desk = Desk::with_file("lesson.toml", LESSON);
        let made = numbers_in(desk.user.session().document());
        assert_eq!(made.len(), 5);
        let mut keeper = Keeper {
            desk,
            rng: Rng::with_seed(seed),
            made,
            next_number: 2000,
            tried,
        };
        for turn in 0..120 {
            keeper.do_something();
            assert_eq!(keeper.at_risk(), Numbers::new(), "seed {seed}, turn {turn}");
        }
        tried = keeper.tried;
    }
    assert_eq!(tried.len(), 3, "{tried:?}");
}
