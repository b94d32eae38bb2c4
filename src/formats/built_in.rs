//! The scenes and lessons that are inside the program.

use super::words::likely_meant;
use super::{ReadError, toml};
use crate::document::{Document, Kind};
use crate::lessons::{Lesson, course, practice};
use crate::scene::Recipe;
use crate::translation::translated;

/// Where in the menus a built-in scene belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Basics,
    Surfaces,
    Light,
    Fog,
    Games,
    Lessons,
}

#[derive(Clone, Copy, Debug)]
enum MadeFrom {
    Recipe(Recipe),
    File(&'static str),
    Course,
    Practice,
}

#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    pub shelf: Shelf,
    source: MadeFrom,
}

macro_rules! file {
    ($shelf:ident, $name:literal) => {
        BuiltIn {
            name: $name,
            shelf: Shelf::$shelf,
            source: MadeFrom::File(include_str!(concat!("../../scenes/", $name, ".toml"))),
        }
    };
}

pub const ALL: &[BuiltIn] = &[
    BuiltIn {
        name: "random",
        shelf: Shelf::Basics,
        source: MadeFrom::Recipe(Recipe::RANDOM),
    },
    BuiltIn {
        name: "maze",
        shelf: Shelf::Basics,
        source: MadeFrom::Recipe(Recipe::MAZE),
    },
    file!(Basics, "pillar"),
    file!(Basics, "fisheye"),
    file!(Basics, "open"),
    file!(Basics, "region"),
    file!(Basics, "two-players"),
    file!(Basics, "blank"),
    file!(Surfaces, "castle"),
    file!(Surfaces, "textures"),
    file!(Surfaces, "text-map"),
    file!(Surfaces, "mirrors"),
    file!(Surfaces, "round-mirror"),
    file!(Light, "torches"),
    file!(Light, "colored-lights"),
    file!(Light, "mirror-light"),
    file!(Light, "lantern"),
    file!(Fog, "fog"),
    file!(Fog, "fog-static"),
    file!(Fog, "fog-charcoal"),
    file!(Fog, "fog-ripples"),
    file!(Fog, "fog-cells"),
    file!(Fog, "fog-inverted"),
    file!(Fog, "fog-memory"),
    file!(Games, "sentries"),
    BuiltIn {
        name: "escape",
        shelf: Shelf::Games,
        source: MadeFrom::Recipe(Recipe::ESCAPE),
    },
    BuiltIn {
        name: "course",
        shelf: Shelf::Lessons,
        source: MadeFrom::Course,
    },
    BuiltIn {
        name: "practice",
        shelf: Shelf::Lessons,
        source: MadeFrom::Practice,
    },
    file!(Lessons, "one-ray"),
    file!(Lessons, "nearest-wall"),
    file!(Lessons, "many-rays"),
    file!(Lessons, "height"),
    file!(Lessons, "cosine"),
    file!(Lessons, "curves"),
    file!(Lessons, "inverse-square"),
    file!(Lessons, "wide-views"),
    file!(Lessons, "rays-or-region"),
    file!(Lessons, "fast-walls"),
    file!(Lessons, "dda"),
    file!(Lessons, "reflection"),
    file!(Lessons, "shadows"),
    file!(Lessons, "peeking"),
    file!(Lessons, "texturing"),
    file!(Lessons, "floors"),
    file!(Lessons, "sprites"),
    file!(Lessons, "tall-and-low"),
    file!(Lessons, "doors"),
    file!(Lessons, "looking-up"),
    file!(Lessons, "spot-the-bug"),
];

impl BuiltIn {
    /// Its title, without the cost of opening it.
    pub fn title(&self) -> &'static str {
        translated(match self.source {
            MadeFrom::Recipe(Recipe::Random { .. }) => english!("Random walls"),
            MadeFrom::Recipe(Recipe::Maze { .. }) => english!("Maze"),
            MadeFrom::Recipe(Recipe::Escape { .. }) => english!("The dark maze"),
            MadeFrom::Course => course::TITLE,
            MadeFrom::Practice => english!("Practice"),
            MadeFrom::File(text) => text
                .lines()
                .find_map(|line| line.strip_prefix("title = "))
                .unwrap_or(self.name)
                .trim_matches('"'),
        })
    }

    /// How it is generated, if it is.
    pub fn recipe(&self) -> Option<Recipe> {
        match self.source {
            MadeFrom::Recipe(recipe) => Some(recipe),
            MadeFrom::File(_) | MadeFrom::Course | MadeFrom::Practice => None,
        }
    }

    /// `seed` matters only to a generated scene, and to the practice questions.
    pub fn open(&self, seed: u64) -> Result<Document, ReadError> {
        let document = match self.source {
            MadeFrom::Recipe(recipe) => return Ok(Document::generated(recipe.with_seed(seed))),
            MadeFrom::Practice => {
                return at_its_start(practice::round(seed), Kind::Practice { seed });
            }
            MadeFrom::Course => at_its_start(course::lesson(lesson_called)?, Kind::Given)?,
            MadeFrom::File(text) => {
                in_the_users_language(toml::read(text).map_err(|error| error.in_file(self.name))?)
            }
        };
        Ok(Document {
            kind: Kind::BuiltIn(self.name),
            ..document
        })
    }
}

fn in_the_users_language(mut document: Document) -> Document {
    document.scene.title = translated(&document.scene.title).into();
    let mut steps = document.steps.to_vec();
    for step in &mut steps {
        for words in [&mut step.text]
            .into_iter()
            .chain(&mut step.question)
            .chain(&mut step.answer)
        {
            *words = translated(words).into();
        }
    }
    document.steps = steps.into();
    document
}

fn at_its_start(lesson: Lesson, kind: Kind) -> Result<Document, ReadError> {
    let mut document = Document::new(lesson.scene, kind);
    document.steps = lesson.steps.into();
    Ok(document.at_step(0)?)
}

fn lesson_called(name: &str) -> Result<Lesson, ReadError> {
    let document = open(name, 0)?;
    Ok(Lesson {
        scene: document.scene,
        steps: document.steps.to_vec(),
    })
}

/// The built-in scene of this name, in any letter case.
pub fn find(name: &str) -> Result<&'static BuiltIn, ReadError> {
    ALL.iter()
        .find(|scene| scene.name.eq_ignore_ascii_case(name))
        .ok_or_else(|| {
            let hint = likely_meant(name, ALL.iter().map(|scene| scene.name))
                .map(|meant| format!("; did you mean `{meant}`?"));
            format!(
                "there is no file or built-in scene called `{name}`{}",
                hint.unwrap_or_default()
            )
            .into()
        })
}

pub fn open(name: &str, seed: u64) -> Result<Document, ReadError> {
    find(name)?.open(seed)
}
