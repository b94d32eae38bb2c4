//! A finding in plain words.

use super::evidence::Evidence;
use super::theory::Theory;
use super::{Finding, Quantity, Spot, Verdict};
use crate::mistakes::{Fault, Faults};

/// So many runs of differing columns are listed.
const MOST_RUNS: usize = 6;

/// What the other program chose, and was free to choose.
#[derive(Clone, Debug, PartialEq)]
pub struct Conventions {
    pub quantity: Quantity,
    /// The column of the table that was read.
    pub source: Option<String>,
    pub fov_deg: f64,
    pub rays: usize,
    /// The height of a wall at depth 1, or for lengths, how many of its units one of ours is.
    /// `None` with `linear-height`.
    pub scale: Option<f64>,
    /// Where in its column a ray is: 0 at the left edge, 0.5 in the middle, 1 at the right edge.
    pub offset: f64,
    /// The length of its steps, if they are long enough to be a fault.
    pub step: Option<f64>,
    /// What would be faults, but for the way in which it counts.
    pub habits: Faults,
    /// The pose that fits a table, if the given one seems to be rounded.
    pub fitted_pose: Option<Spot>,
}

impl Conventions {
    pub(super) fn new(theory: &Theory, evidence: &Evidence, fitted_pose: Option<Spot>) -> Self {
        let scale = match evidence.quantity {
            Quantity::Outline | Quantity::Heights => theory.scale / evidence.height_of_one,
            Quantity::Depths | Quantity::Lengths => evidence.height_of_one / theory.scale,
        };
        let habits = theory
            .mistakes
            .faults
            .iter()
            .filter(|&fault| !theory.faults.has(fault));
        Self {
            quantity: evidence.quantity,
            source: evidence.source.clone(),
            fov_deg: theory.fov_deg,
            rays: evidence.columns.len(),
            scale: (!theory.does(Fault::LinearHeight)).then_some(scale),
            offset: theory.offset,
            step: theory
                .faults
                .has(Fault::Marching)
                .then_some(theory.mistakes.step),
            habits: habits.collect(),
            fitted_pose,
        }
    }

    /// `left edge`, `middle` or `right edge`.
    pub fn ray_through(&self) -> &'static str {
        ["left edge", "middle", "right edge"][(2.0 * self.offset) as usize]
    }

    pub fn in_words(&self) -> String {
        let Self { fov_deg, rays, .. } = self;
        let mut words = format!("Field of view {fov_deg:.1}°, {rays} rays");
        match (self.quantity, self.scale) {
            (_, None) => {}
            (Quantity::Outline, Some(scale)) => words += &format!(", height = {scale:.0} ÷ depth"),
            (Quantity::Heights, Some(scale)) => words += &format!(", height = {scale:.2} ÷ depth"),
            (_, Some(scale)) => words += &format!(", {scale:.2} units to a cell"),
        }
        // With a ray for each pixel, half a column is too little to see.
        if self.source.is_some() || *rays <= 200 {
            words += &format!(", each ray through its column's {}", self.ray_through());
        }
        if let Some(step) = self.step {
            words += &format!(", steps of {step:.3}");
        }
        words += ".";
        if let Some(source) = &self.source {
            let read_as = match self.quantity {
                Quantity::Outline | Quantity::Heights => "heights",
                _ if self.habits.has(Fault::NoCosine) => {
                    "distances along the rays, which still need the cosine"
                }
                _ => "depths",
            };
            words += &format!(" Read `{source}` as {read_as}.");
        }
        if let Some(Spot { eye, heading }) = self.fitted_pose {
            words += &format!(
                " The pose seems to be rounded: ({:.2}, {:.2}), facing {:.1}°, fits better.",
                eye.x,
                eye.y,
                heading.degrees()
            );
        }
        if self.habits.has(Fault::Mirrored) {
            words += " It indexes map[x][y] and its plane points left, which together are right.";
        }
        words
    }
}

impl Spot {
    pub fn in_words(&self) -> String {
        format!(
            "({}, {}), facing {}°",
            self.eye.x,
            self.eye.y,
            self.heading.degrees()
        )
    }
}

fn titles(candidates: &[Faults]) -> String {
    let titles: Vec<String> = candidates.iter().map(|faults| faults.title()).collect();
    titles.join("; ")
}

impl Finding {
    pub fn headline(&self) -> String {
        if let Some(doubt) = self.doubt
            && self.verdict.faults().is_empty()
        {
            return doubt.headline().into();
        }
        match &self.verdict {
            Verdict::Right if self.leaves_the_cosine_unchecked() => {
                "The distances are right. The cosine is not checked.".into()
            }
            Verdict::Right => "It is right.".into(),
            Verdict::Faulty(faults) if faults.count() == 1 => "Found one mistake.".into(),
            Verdict::Faulty(faults) => format!("Found {} mistakes.", faults.count()),
            Verdict::Ambiguous { .. } => "This pose cannot tell.".into(),
            Verdict::Unexplained => "No known mistake explains it.".into(),
        }
    }

    /// What to make of the verdict, where the faults' own notes do not say it.
    pub fn advice(&self) -> Option<String> {
        if let Some(doubt) = self.doubt {
            return Some(doubt.advice() + &self.otherwise());
        }
        match &self.verdict {
            Verdict::Right if self.leaves_the_cosine_unchecked() => Some(
                "These are distances along the rays, so a fisheye would not show in them. \
                To check the cosine, print the walls' heights too."
                    .into(),
            ),
            Verdict::Right => Some("Every wall that can be seen has the right height.".into()),
            Verdict::Faulty(faults) if faults.has(Fault::Mirrored) && faults.has(Fault::Transposed) => Some(
                "These two cancel, if your x counts rows on purpose, as in Lodev's tutorial. Then swap the x and y of your pose.".into(),
            ),
            Verdict::Faulty(faults) if faults.has(Fault::CellCorner) => Some(
                "If your player stands on the corner on purpose, that is no mistake. Then give x and y as whole numbers.".into(),
            ),
            Verdict::Faulty(_) => None,
            Verdict::Ambiguous { candidates, stand } => {
                let mut words = match &candidates[..] {
                    [] => format!("It shows one flat wall, which is too little to go by.{}", self.rows_read()),
                    [only] => format!("It shows one flat wall, which is too little to be sure of: {}.", only.title()),
                    _ => format!("From here these look alike: {}.", titles(candidates)),
                };
                if let Some(spot) = stand {
                    words += &format!(" Stand at {}, and try again.", spot.in_words());
                }
                Some(words)
            }
            Verdict::Unexplained => Some(format!(
                "{}Is it this map, from this place and facing this way?{}",
                self.differing_columns(),
                self.rows_read()
            )),
        }
    }

    /// What is left if the doubt is groundless. The first candidate is the one that it allows.
    fn otherwise(&self) -> String {
        match &self.verdict {
            Verdict::Ambiguous { candidates, .. } if candidates.len() > 1 => format!(
                " But if the heading is as you gave it, in degrees clockwise, look for: {}.",
                titles(&candidates[1..])
            ),
            _ => String::new(),
        }
    }

    fn rows_read(&self) -> String {
        let Conventions { source, rays, .. } = &self.conventions;
        match source {
            Some(source) => {
                format!(" Read {rays} rows of `{source}`, which should be one whole frame.")
            }
            None => String::new(),
        }
    }

    fn differing_columns(&self) -> String {
        let mut runs = Vec::new();
        for run in self.differs.iter().take(MOST_RUNS) {
            runs.push(if run.start() == run.end() {
                run.start().to_string()
            } else {
                format!("{}–{}", run.start(), run.end())
            });
        }
        if self.differs.len() > MOST_RUNS {
            runs.push("and more".into());
        }
        if runs.is_empty() {
            return String::new();
        }
        format!(
            "It differs from the right view in columns {}. ",
            runs.join(", ")
        )
    }
}
