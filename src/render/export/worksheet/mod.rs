//! A lesson's questions as one HTML file to print, with a key if that is asked for.

mod page;
mod question;

use crate::formats::{Document, Kind, course};
use crate::scene::{limits, practice};
use question::Question;
use std::collections::HashSet;
use std::io::{self, Write};

/// A worksheet that is being written, one copy at a time.
pub struct Worksheet {
    lesson: Document,
    copies: u32,
    has_key: bool,
    copies_done: u32,
    /// Each different set of questions so far: one for a lesson, and one a copy for practice.
    sets: Vec<Vec<Question>>,
    /// The words of the practice questions on each copy, so that no two copies are the same.
    dealt: HashSet<Vec<String>>,
    next_seed: Option<u64>,
}

impl Worksheet {
    pub const MOST_COPIES: u32 = 500;

    /// The error says why there can be none.
    pub fn new(lesson: Document, copies: u32, has_key: bool) -> Result<Self, String> {
        limits::check("copies", copies as usize, Self::MOST_COPIES as usize)?;
        if !lesson.steps.iter().any(question::is_asked) {
            return Err("a worksheet needs a lesson with a question in it".into());
        }
        // Practice that somebody has changed is their lesson now, and keeps its numbers.
        let next_seed = match lesson.kind {
            Kind::Practice { seed } => {
                let is_as_dealt =
                    course::practice(seed).is_ok_and(|dealt| dealt.steps == lesson.steps);
                is_as_dealt.then_some(seed)
            }
            _ => None,
        };
        Ok(Self {
            lesson,
            copies: copies.max(1),
            has_key,
            copies_done: 0,
            sets: Vec::new(),
            dealt: HashSet::new(),
            next_seed,
        })
    }

    /// Writes the next copy, and returns the share that is done.
    pub(super) fn write_copy(&mut self, out: &mut dyn Write) -> io::Result<f32> {
        let title = match self.lesson.scene.title.trim() {
            "" => "Worksheet".to_owned(),
            title => title.to_owned(),
        };
        if self.copies_done == 0 {
            out.write_all(page::head(&title).as_bytes())?;
        }
        self.copies_done += 1;
        let is_practice = self.next_seed.is_some();
        if is_practice || self.sets.is_empty() {
            let lesson = self.next_lesson();
            self.sets
                .push(question::all_of(&lesson, self.has_key && !is_practice)?);
        }
        let number = (is_practice && self.copies > 1).then_some(self.copies_done);
        let questions = &self.sets[self.sets.len() - 1];
        let sheet = page::sheet(&title, number, questions, self.copies_done);
        if sheet.len().saturating_mul(self.copies as usize) > limits::FILE_BYTES {
            return Err(io::Error::other(
                "the worksheet would be over 256 MB; ask for fewer copies",
            ));
        }
        out.write_all(sheet.as_bytes())?;

        if self.copies_done == self.copies {
            if self.has_key {
                out.write_all(page::key(&title, &self.sets).as_bytes())?;
            }
            out.write_all(page::END.as_bytes())?;
        }
        Ok(self.copies_done as f32 / self.copies as f32)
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
