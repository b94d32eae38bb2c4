//! A lesson's questions as one HTML file to print, with a key if that is asked for.

mod figures;
mod page;
mod paging;
mod question;

use crate::document::{Document, Kind};
use crate::keys::limits;
use crate::lessons::practice;
use question::{Question, Questions};
use std::collections::HashSet;
use std::io::{self, Write};

/// What the teacher has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printing {
    pub copies: u32,
    pub has_key: bool,
    /// Each copy then fills whole leaves, so that no two pupils share one.
    pub is_two_sided: bool,
}

impl Default for Printing {
    fn default() -> Self {
        Self {
            copies: 1,
            has_key: false,
            is_two_sided: false,
        }
    }
}

/// A worksheet that is being written, one question or one copy at a time.
pub struct Worksheet {
    lesson: Document,
    printing: Printing,
    copies_done: u32,
    /// Each different set of questions so far: one for a lesson, and one a copy for practice.
    sets: Vec<Vec<Question>>,
    /// What the latest set still lacks.
    to_draw: Option<Questions>,
    /// The words of the practice questions on each copy, so that no two copies are the same.
    dealt: HashSet<Vec<String>>,
    next_seed: Option<u64>,
}

impl Worksheet {
    pub const MOST_COPIES: u32 = 500;

    /// The error says why there can be none.
    pub fn new(lesson: Document, mut printing: Printing) -> Result<Self, String> {
        printing.copies = printing.copies.max(1);
        limits::check(
            "copies",
            printing.copies as usize,
            Self::MOST_COPIES as usize,
        )?;
        if !lesson.steps.iter().any(question::is_asked) {
            return Err("a worksheet needs a lesson with a question in it".into());
        }
        Ok(Self {
            next_seed: practice_seed(&lesson),
            lesson,
            printing,
            copies_done: 0,
            sets: Vec::new(),
            to_draw: None,
            dealt: HashSet::new(),
        })
    }

    /// Draws the next question or writes the next copy, and returns the share that is done.
    pub(super) fn write_some(&mut self, out: &mut dyn Write) -> io::Result<f32> {
        let is_practice = self.next_seed.is_some();
        if self.sets.is_empty() || (is_practice && self.sets.len() == self.copies_done as usize) {
            let lesson = self.next_lesson();
            self.to_draw = Some(Questions::of(lesson, self.printing.has_key)?);
            self.sets.push(Vec::new());
        }
        let latest = self.sets.len() - 1;
        let mut share_of_a_copy = 0.0;
        if let Some(questions) = &mut self.to_draw
            && let Some(question) = questions.next()
        {
            let set = &mut self.sets[latest];
            set.push(question?);
            share_of_a_copy = set.len() as f32 / (questions.count_in_all() + 1) as f32;
            let bytes: usize = set.iter().map(Question::bytes).sum();
            if bytes.saturating_mul(self.printing.copies as usize) > limits::FILE_BYTES {
                return Err(io::Error::other(
                    "the worksheet would be over 256 MB; ask for fewer copies or questions",
                ));
            }
        } else {
            self.to_draw = None;
            self.write_copy(out)?;
        }
        Ok((self.copies_done as f32 + share_of_a_copy) / self.printing.copies as f32)
    }

    fn write_copy(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut heading = page::Heading {
            title: match self.lesson.scene.title.trim() {
                "" => "Worksheet",
                title => title,
            },
            notes: Vec::new(),
        };
        if self.copies_done == 0 {
            out.write_all(page::head(heading.title).as_bytes())?;
        }
        self.copies_done += 1;
        let seed = practice_seed(&self.lesson);
        heading
            .notes
            .extend(seed.map(|seed| format!("Seed {seed}")));

        let mut of_this_copy = heading.clone();
        if seed.is_some() && self.printing.copies > 1 {
            let note = format!("Sheet {}", self.copies_done);
            of_this_copy.notes.push(note);
        }
        let questions = &self.sets[self.sets.len() - 1];
        let sheet = page::sheet(&of_this_copy, questions, self.copies_done, self.printing);
        out.write_all(sheet.as_bytes())?;

        if self.copies_done == self.printing.copies {
            if self.printing.has_key {
                heading.notes.push("Answers".into());
                out.write_all(page::key(&heading, &self.sets).as_bytes())?;
            }
            out.write_all(page::END.as_bytes())?;
        }
        Ok(())
    }

    /// The lesson itself, or one practice question of each kind with numbers that are new.
    fn next_lesson(&mut self) -> Document {
        let mut lesson = self.lesson.clone();
        while let Some(seed) = self.next_seed {
            self.next_seed = Some(seed.wrapping_add(1));
            let steps = practice::questions(seed, practice::KINDS);
            if self
                .dealt
                .insert(steps.iter().map(|step| step.text.clone()).collect())
            {
                lesson.steps = steps.into();
                break;
            }
        }
        lesson
    }
}

fn practice_seed(lesson: &Document) -> Option<u64> {
    match lesson.kind {
        Kind::Practice { seed } => Some(seed),
        _ => None,
    }
}
