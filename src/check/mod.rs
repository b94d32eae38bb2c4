//! Checks someone else's raycaster, from a picture of its view or a table of its numbers.
//!
//! 1. `picture/` finds the walls' outline, or `table/` reads the numbers. Either gives
//!    `Evidence`: a height for each column.
//! 2. `search.rs` tries no fault, each fault and each pair, as [`mistakes`](crate::mistakes)
//!    makes them, and `refine.rs` fits the field of view and the scale to each.
//! 3. `compare.rs` holds the likeliest against every column.
//! 4. `decide.rs` takes the simplest that explains them. If several do, `telling.rs` finds a pose
//!    that tells them apart.
//! 5. The pose may be at fault instead: `rounding.rs` moves it a little, and `slips.rs` tries
//!    the heading in radians and with the other sign.
//!
//! ```
//! use sightline::check::{self, Setup, Verdict};
//! use sightline::geometry::{Angle, Index, Segment, Shapes, dvec2};
//! use sightline::{formulas::{Lens, LensSettings}, mistakes::Fault, textbook};
//!
//! let corners = [dvec2(0.0, 0.0), dvec2(7.0, 0.0), dvec2(7.0, 5.0), dvec2(0.0, 5.0)];
//! let walls = Shapes::new(Segment::ring(&corners), []);
//! let setup = Setup::new(Index::new(&walls), dvec2(2.5, 1.5), Angle::from_degrees(25.0));
//!
//! let lens = Lens::new(LensSettings { fisheye: true, ..LensSettings::default() }, 1.0, 7.0);
//! let mut table = String::from("depth\n");
//! for column in textbook::cast(&walls, &lens, setup.eye, setup.heading, 60) {
//!     table += &format!("{}\n", column.sight.unwrap().depth);
//! }
//! let finding = check::table(&setup, &table).unwrap();
//! assert_eq!(finding.verdict, Verdict::Faulty(Fault::NoCosine.into()));
//! ```

mod compare;
mod decide;
mod doubt;
mod drawing;
mod evidence;
#[cfg(feature = "app")]
mod exhibit;
mod finding;
mod picture;
mod refine;
mod rounding;
mod search;
mod slips;
mod suspects;
mod table;
mod telling;
mod theory;
mod words;

pub use doubt::Doubt;
pub use drawing::Panels;
#[cfg(feature = "app")]
pub use exhibit::Exhibit;
pub use finding::{Area, Finding, Quantity, Spot, Verdict};
pub use slips::Slip;
pub use words::Conventions;

use crate::geometry::{Angle, DVec2, Index};
use crate::mistakes::Faults;
use crate::textbook::Picture;
use decide::Inquest;
use evidence::Evidence;
use suspects::Suspects;

/// The map and the pose that the other program was given.
#[derive(Clone, Debug)]
pub struct Setup {
    pub walls: Index,
    pub wall_height: f64,
    pub eye: DVec2,
    pub heading: Angle,
    /// Each is a set of faults that, for this program, are only its way of counting.
    pub habits: Vec<Faults>,
    /// The likely cause, should nothing explain the view.
    pub doubt: Option<Doubt>,
}

impl Setup {
    pub fn new(walls: Index, eye: DVec2, heading: Angle) -> Self {
        Self {
            walls,
            wall_height: 1.0,
            eye,
            heading,
            habits: vec![Faults::NONE],
            doubt: None,
        }
    }
}

/// Checks a picture of a view. One in which no walls can be made out is refused.
pub fn picture(setup: &Setup, picture: &Picture) -> Result<Finding, String> {
    // The view may be only a part of the picture, so there are several ways to read it.
    let mut closest: Option<Inquest> = None;
    for evidence in picture::readings(picture)? {
        let inquest = Inquest::new(setup, evidence, Suspects::usual());
        let is_settled = inquest.is_settled();
        if closest
            .as_ref()
            .is_none_or(|closest| inquest.merit() > closest.merit())
        {
            closest = Some(inquest);
        }
        if is_settled {
            break;
        }
    }
    let inquest = closest.ok_or(picture::NO_OUTLINE)?;
    let retry =
        |setup: &Setup, suspects| Some(Inquest::new(setup, inquest.evidence().clone(), suspects));
    Ok(conclude(setup, &inquest, retry))
}

/// Checks a table with a row for each ray, from left to right.
pub fn table(setup: &Setup, text: &str) -> Result<Finding, String> {
    let readings = table::readings(text)?;
    let examine = |setup: &Setup, suspects| most_telling(setup, &readings, suspects);
    let inquest = examine(setup, Suspects::usual()).ok_or(table::NO_NUMBERS)?;
    Ok(conclude(setup, &inquest, examine))
}

/// The finding, once all else has been tried. `retry` looks at the same evidence again.
fn conclude(
    setup: &Setup,
    inquest: &Inquest,
    retry: impl Fn(&Setup, Suspects) -> Option<Inquest>,
) -> Finding {
    if inquest.explanation().is_none()
        && let Some(last) = retry(setup, Suspects::last_resort())
        && last.is_spotless()
        && let Some(theory) = last.explanation()
        && suspects::LAST_RESORT
            .iter()
            .any(|&fault| theory.faults.has(fault))
    {
        return slips::finding(setup, &last, retry);
    }
    slips::finding(setup, inquest, retry)
}

/// Without a header, any column may be the one. A fault in one outweighs another that is right.
fn most_telling(setup: &Setup, readings: &[Evidence], suspects: Suspects) -> Option<Inquest> {
    let rank = |inquest: &Inquest| match inquest.verdict() {
        Verdict::Faulty(faults) => faults.count(),
        Verdict::Ambiguous { candidates, .. } if candidates.is_empty() => 12,
        Verdict::Ambiguous { .. } => 10,
        Verdict::Right => 11,
        Verdict::Unexplained => 13,
    };
    let inquests = readings
        .iter()
        .map(|evidence| rounding::inquest(setup, evidence, suspects));
    inquests.min_by_key(rank)
}
