//! Draws the questions of a [worksheet](crate::lessons::worksheet).

mod figures;
mod question;

use crate::document::{Document, Kind};
use crate::lessons::worksheet::{Printing, Sheets};
use question::Questions;
use std::io::{self, Write};

/// A worksheet that is being made, one question or one copy at a time.
pub struct Worksheet {
    lesson: Document,
    has_key: bool,
    sheets: Sheets,
    /// What the latest set of questions still lacks.
    to_draw: Option<Questions>,
}

impl Worksheet {
    /// The error says why there can be none.
    pub fn new(lesson: Document, printing: Printing) -> Result<Self, String> {
        let seed = match lesson.kind {
            Kind::Practice { seed } => Some(seed),
            _ => None,
        };
        let title = lesson.scene.title.clone();
        Ok(Self {
            sheets: Sheets::new(title, lesson.steps.clone(), seed, printing)?,
            has_key: printing.has_key,
            lesson,
            to_draw: None,
        })
    }

    /// Draws the next question or writes the next copy, and returns the share that is done.
    pub(super) fn write_some(&mut self, out: &mut dyn Write) -> io::Result<f32> {
        if let Some(steps) = self.sheets.start_set() {
            self.lesson.steps = steps;
            self.to_draw = Some(Questions::of(self.lesson.clone(), self.has_key)?);
        }
        if let Some(questions) = &mut self.to_draw
            && let Some(question) = questions.next()
        {
            self.sheets.add(question?)?;
            return Ok(self.sheets.share_done(questions.share_done()));
        }
        self.to_draw = None;
        self.sheets.write_copy(out)?;
        Ok(self.sheets.share_done(0.0))
    }
}
