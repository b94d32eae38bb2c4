//! A lesson's questions as one HTML file to print, with a key if that is asked for.

mod page;
mod paging;
mod question;

pub use question::{PaperQuestion, Printed, is_asked};

use super::{Step, practice};
use crate::keys::limits;
use std::collections::HashSet;
use std::io::{self, Write};
use std::sync::Arc;

/// What the teacher has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printing {
    pub copies: u32,
    pub has_key: bool,
    /// Each copy then fills whole leaves, so that no two pupils share one.
    pub is_two_sided: bool,
}

impl Printing {
    pub const MOST_COPIES: u32 = 500;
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

/// A worksheet's copies, as they are written one by one.
pub struct Sheets {
    title: String,
    steps: Arc<Vec<Step>>,
    /// Only practice has one.
    seed: Option<u64>,
    printing: Printing,
    copies_done: u32,
    /// Each different set of questions so far: one for a lesson, and one a copy for practice.
    sets: Vec<Vec<PaperQuestion>>,
    /// The words of the practice questions on each copy, so that no two copies are the same.
    dealt: HashSet<Vec<String>>,
    next_seed: Option<u64>,
}

impl Sheets {
    /// The error says why there can be none.
    pub fn new(
        title: String,
        steps: Arc<Vec<Step>>,
        seed: Option<u64>,
        mut printing: Printing,
    ) -> Result<Self, String> {
        printing.copies = printing.copies.max(1);
        limits::check(
            english!("copies"),
            printing.copies as usize,
            Printing::MOST_COPIES as usize,
        )?;
        if !steps.iter().any(is_asked) {
            return Err(tr!("a worksheet needs a lesson with a question in it").into());
        }
        Ok(Self {
            title,
            steps,
            seed,
            printing,
            copies_done: 0,
            sets: Vec::new(),
            dealt: HashSet::new(),
            next_seed: seed,
        })
    }

    /// Starts a set, if the next copy needs one, and gives its steps: the lesson's own, or one
    /// practice question of each kind with numbers that are new.
    pub fn start_set(&mut self) -> Option<Arc<Vec<Step>>> {
        let sets_needed = if self.seed.is_some() {
            self.copies_done as usize + 1
        } else {
            1
        };
        if self.sets.len() == sets_needed {
            return None;
        }
        self.sets.push(Vec::new());
        while let Some(seed) = self.next_seed {
            self.next_seed = Some(seed.wrapping_add(1));
            let steps = practice::questions(seed, practice::KINDS);
            let words = steps.iter().map(|step| step.text.clone()).collect();
            if self.dealt.insert(words) {
                return Some(steps.into());
            }
        }
        Some(self.steps.clone())
    }

    /// Adds a question to the latest set.
    pub fn add(&mut self, question: PaperQuestion) -> io::Result<()> {
        let latest = self.sets.len() - 1;
        self.sets[latest].push(question);
        let bytes: usize = self.sets[latest].iter().map(PaperQuestion::bytes).sum();
        if bytes.saturating_mul(self.printing.copies as usize) > limits::FILE_BYTES {
            return Err(io::Error::other(tr!(
                "the worksheet would be over 256 MB; ask for fewer copies or questions"
            )));
        }
        Ok(())
    }

    /// The share that is done, with this much of the next copy.
    pub fn share_done(&self, of_next_copy: f32) -> f32 {
        (self.copies_done as f32 + of_next_copy) / self.printing.copies as f32
    }

    /// Writes the next copy, with the latest set. The key follows the last one.
    pub fn write_copy(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut heading = page::Heading {
            title: match self.title.trim() {
                "" => tr!("Worksheet"),
                title => title,
            },
            notes: Vec::new(),
        };
        if self.copies_done == 0 {
            out.write_all(page::head(heading.title).as_bytes())?;
        }
        self.copies_done += 1;
        heading
            .notes
            // Translators: the number that random questions are made from.
            .extend(self.seed.map(|seed| tr!("Seed {seed}", seed)));

        let mut of_this_copy = heading.clone();
        if self.seed.is_some() && self.printing.copies > 1 {
            let note = tr!("Sheet {number}", number = self.copies_done);
            of_this_copy.notes.push(note);
        }
        let questions = &self.sets[self.sets.len() - 1];
        let sheet = page::sheet(&of_this_copy, questions, self.copies_done, self.printing);
        out.write_all(sheet.as_bytes())?;

        if self.copies_done == self.printing.copies {
            if self.printing.has_key {
                heading.notes.push(tr!("Answers").into());
                out.write_all(page::key(&heading, &self.sets).as_bytes())?;
            }
            out.write_all(page::END.as_bytes())?;
        }
        Ok(())
    }
}
