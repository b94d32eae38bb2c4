//! Shares a sheet's questions among its pages. A browser would do that too, but would not tell how
//! many pages it made, and printing on both sides needs an even number.
//!
//! All lengths are in millimetres, and are those of `print.css`.

use super::question::{PaperQuestion, Printed};
use crate::figure::text_width;

/// Inside the margins of both A4 and Letter.
const PAGE_WIDTH: f64 = 182.0;
const PAGE_HEIGHT: f64 = 254.0;
/// Beside the line for the pupil's name.
const TITLE_WIDTH: f64 = 104.0;
const TITLE: Letters = Letters {
    size: 5.6,
    line: 7.0,
};
const WORDS: Letters = Letters {
    size: 3.7,
    line: 4.8,
};
/// Bold letters may be up to this many times as wide.
const BOLD: f64 = 1.06;
/// Under a paragraph, a row of figures, a question and the title, and beside a figure.
const GAP: f64 = 2.0;
const NARROWEST_WORDS: f64 = 60.0;
/// The least height of the box to work in.
const WORK: f64 = 14.0;

struct Letters {
    size: f64,
    line: f64,
}

impl Letters {
    /// Of a paragraph that is broken at its spaces.
    fn height(&self, words: &str, width: f64) -> f64 {
        let mut lines = 0.0;
        for paragraph in words.lines() {
            let mut used = f64::INFINITY;
            for word in paragraph.split_inclusive(' ') {
                let needed = BOLD * text_width(word, self.size);
                if used + needed > width {
                    lines += (needed / width).ceil();
                    used = needed % width;
                } else {
                    used += needed;
                }
            }
            if paragraph.is_empty() {
                lines += 1.0;
            }
        }
        lines * self.line + GAP
    }
}

fn height_of(question: &PaperQuestion) -> f64 {
    let with_words = |width: f64| {
        let text = WORDS.height(&format!("00. {}", question.text), width);
        let asked = question.question.as_deref().unwrap_or_default();
        text + WORDS.height(asked, width) + WORK
    };
    GAP + match figure_beside(question) {
        Some(figure) => with_words(PAGE_WIDTH - figure.size.x - 2.0 * GAP).max(figure.size.y),
        None => with_words(PAGE_WIDTH) + height_in_rows(&question.figures),
    }
}

/// One figure stands beside the words, if it leaves them room. Otherwise all stand under them.
pub(super) fn figure_beside(question: &PaperQuestion) -> Option<&Printed> {
    match &question.figures[..] {
        [only] if only.size.x <= PAGE_WIDTH - NARROWEST_WORDS => Some(only),
        _ => None,
    }
}

/// The first figure of each row is its tallest.
fn height_in_rows(figures: &[Printed]) -> f64 {
    let mut height = 0.0;
    let mut used = f64::INFINITY;
    for figure in figures {
        if used + figure.size.x > PAGE_WIDTH {
            height += figure.size.y + GAP;
            used = 0.0;
        }
        used += figure.size.x + GAP;
    }
    height
}

pub(super) struct PageBreaks {
    /// The numbers of the questions that start a new page, from 0.
    pub breaks: Vec<usize>,
    pub count: usize,
}

impl PageBreaks {
    pub fn of(title: &str, questions: &[PaperQuestion]) -> Self {
        let mut breaks = Vec::new();
        let mut count = 0;
        let mut used = TITLE.height(title, TITLE_WIDTH);
        // A question with very many words runs over onto further pages.
        let pages_for = |height: f64| (height / PAGE_HEIGHT).ceil() as usize;
        for (number, question) in questions.iter().enumerate() {
            let height = height_of(question);
            if number > 0 && used + height > PAGE_HEIGHT {
                breaks.push(number);
                count += pages_for(used);
                used = 0.0;
            }
            used += height;
        }
        count += pages_for(used);
        Self { breaks, count }
    }
}
