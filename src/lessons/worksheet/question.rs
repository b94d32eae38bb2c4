//! A question as it stands on paper. `render` draws its figures.

use crate::figure::Svg;
use crate::geometry::DVec2;
use crate::lessons::Step;

/// A step that asks nothing is left out: such steps often explain the answer before them.
pub fn is_asked(step: &Step) -> bool {
    step.question.is_some() || step.expect.is_some() || step.answer.is_some()
}

/// One step on paper.
pub struct PaperQuestion {
    pub text: String,
    pub question: Option<String>,
    pub figures: Vec<Printed>,
    /// These two are for the key, which has a figure where the answer is a picture.
    pub answer: String,
    pub worked_figure: Option<Printed>,
}

impl PaperQuestion {
    /// About how many it takes on one copy.
    pub fn bytes(&self) -> usize {
        let figures = self.figures.iter().map(|figure| figure.svg.bytes());
        figures.sum::<usize>() + self.text.len() + self.question.as_ref().map_or(0, String::len)
    }
}

/// A figure, and its size on paper.
pub struct Printed {
    pub svg: Svg,
    /// In millimetres.
    pub size: DVec2,
}
