//! Checks someone else's raycaster, from its map and a picture of its view or a table of its numbers.
//!
//! It searches for the pose, the lens and the faults whose outline lies best on the picture's edges.
//!
//! 1. `picture/` or `table/` makes `Evidence`: for each column, the heights that its wall may have.
//! 2. `panorama.rs` looks round from all over the map, for rough theories.
//! 3. `tournament.rs` improves them, by one score, and `variants.rs` gives the leader its rivals.
//!    `theory.rs` says what each would draw, and `terms.rs` how well it bears out a stated pose.
//! 4. `proof.rs` says which of them fit closely enough, and `decide.rs` names what all of those
//!    within a margin of the best have in common.
//!
//! ```
//! use sightline::geometry::{Angle, Index, Segment, Shapes, dvec2};
//! use sightline::mistakes::{Fault, check::{Examination, Exhibit, Setup, Verdict}};
//! use sightline::{formulas::{Lens, LensSettings}, textbook};
//!
//! let room = [dvec2(0.0, 0.0), dvec2(7.0, 0.0), dvec2(7.0, 5.0), dvec2(0.0, 5.0)];
//! let block = [dvec2(4.0, 3.0), dvec2(5.0, 3.0), dvec2(5.0, 4.0), dvec2(4.0, 4.0)];
//! let walls = Shapes::new(Segment::ring(&room).chain(Segment::ring(&block)), []);
//!
//! let lens = Lens::new(LensSettings { fisheye: true, ..LensSettings::default() }, 1.0, 7.0);
//! let mut table = String::from("depth\n");
//! for column in textbook::cast(&walls, &lens, dvec2(1.5, 1.5), Angle::from_degrees(15.0), 120) {
//!     table += &format!("{}\n", column.sight.unwrap().depth);
//! }
//! let setup = Setup::new(Index::new(&walls));
//! let finding = Examination::new(setup, Exhibit::Table(table).into(), None)?.finish();
//! assert_eq!(finding.verdict, Verdict::Faulty(Fault::NoCosine.into()));
//! # Ok::<(), String>(())
//! ```

mod compare;
mod decide;
mod drawing;
mod evidence;
mod finding;
mod leaks;
mod moves;
mod naming;
mod panorama;
mod picture;
mod proof;
mod right_view;
mod setup;
mod simplex;
mod table;
mod terms;
mod theory;
mod tournament;
mod variants;
mod words;

pub use drawing::Comparison;
pub use evidence::{Area, Measure};
pub use finding::{Difference, Doubt, Finding, Fitted, Habit, Verdict};
pub use setup::{CameraPlane, Claims, Setup, Standpoint};
pub use terms::{HeadingTerms, PositionTerms};

use crate::geometry::Bounds;
use crate::textbook::Picture;
use evidence::Evidence;
use panorama::Scope;
use std::sync::Arc;
use tournament::Tournament;

/// A picture of someone's view, or a table of their numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Exhibit {
    Picture(Picture),
    Table(String),
}

impl Exhibit {
    pub fn as_picture(&self) -> Option<&Picture> {
        match self {
            Self::Picture(picture) => Some(picture),
            Self::Table(_) => None,
        }
    }
}

/// A check that is under way. It goes in small steps, so that a window can draw between them, and
/// it comes to the same finding however they are grouped.
pub struct Examination {
    setup: Setup,
    exhibit: Arc<Exhibit>,
    region: Bounds,
    tournament: Tournament,
    /// Other ways to read the exhibit, in case nothing explains this one. The likeliest is last.
    untried: Vec<Evidence>,
    tried: usize,
    scope: Scope,
    /// The finding that is given unless a later search does better, its score and its reading.
    so_far: Option<(Finding, f64, Evidence)>,
}

impl Examination {
    /// Of a picture, only the part `crop` is looked at. What cannot be checked is refused, with why.
    pub fn new(setup: Setup, exhibit: Arc<Exhibit>, crop: Option<Area>) -> Result<Self, String> {
        let mut untried = match &*exhibit {
            Exhibit::Table(text) => table::readings(text)?,
            Exhibit::Picture(whole) => {
                picture::readings(whole, crop.unwrap_or(Area::of(whole)).within(whole))?
            }
        };
        untried.reverse();
        let first = untried.pop().ok_or(table::NO_NUMBERS)?;
        let region = setup.region()?;
        Ok(Self {
            tournament: Tournament::new(&setup, region, first, Scope::Usual),
            setup,
            exhibit,
            region,
            untried,
            tried: 0,
            scope: Scope::Usual,
            so_far: None,
        })
    }

    /// From 0 to 1. The first reading is usually the last, so each gets most of what is left.
    pub fn share_done(&self) -> f64 {
        let left = 0.3_f64.powi(self.tried as i32);
        let share = if self.scope == Scope::Unusual {
            1.0
        } else {
            0.7
        };
        1.0 - left + left * share * self.tournament.share_done()
    }

    /// Does a few milliseconds of the work at most. The last step gives the finding.
    pub fn step(&mut self) -> Option<Finding> {
        if self.tournament.step(&self.setup) {
            return None;
        }
        let (finding, score) =
            decide::finding(&self.setup, &self.tournament, self.exhibit.as_picture());
        let evidence = &self.tournament.evidence;
        if finding.fitted.is_some() {
            // What a part of a view cannot tell, a wider frame may.
            self.untried
                .retain(|other| other.view.width > evidence.view.width);
            if !matches!(finding.verdict, Verdict::Ambiguous { .. }) || evidence.is_whole {
                return Some(finding);
            }
        }
        // Any fit is better than none. A faint outline is easily explained, and says little.
        let score = f64::from(finding.fitted.is_some()) + score * evidence.mean_certainty();
        let earlier = self.so_far.take().filter(|(_, best, _)| *best >= score);
        let (finding, score, reading) = earlier.unwrap_or((finding, score, evidence.clone()));
        let next = match self.untried.pop() {
            Some(next) => next,
            None if self.scope == Scope::Unusual || finding.fitted.is_some() => {
                return Some(finding);
            }
            None => {
                self.scope = Scope::Unusual;
                reading.clone()
            }
        };
        self.so_far = Some((finding, score, reading));
        self.tried += 1;
        self.tournament = Tournament::new(&self.setup, self.region, next, self.scope);
        None
    }

    /// Does all the steps that are left.
    pub fn finish(mut self) -> Finding {
        loop {
            if let Some(finding) = self.step() {
                return finding;
            }
        }
    }
}
