//! Lessons: their steps, judging a pupil's answer, practice, the course and worksheets.

mod answer;
pub mod course;
pub mod practice;
mod step;
pub mod syllabus;
pub mod worksheet;

pub use answer::{Expect, Judgement, numbers_in};
pub use step::{Control, Step, StepEdit};

use crate::scene::Scene;

/// A scene, and the steps that are taken in it.
pub struct Lesson {
    pub scene: Scene,
    pub steps: Vec<Step>,
}
