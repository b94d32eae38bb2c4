//! Lessons: their steps, judging a pupil's answer, practice, the course and worksheets.

mod answer;
pub mod practice;
mod step;

pub use answer::{Expect, Verdict, numbers_in};
pub use step::{Control, Step, StepEdit};
