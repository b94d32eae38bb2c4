//! Finds a pose from which theories that look alike look different.

use super::evidence::{Evidence, Precision, Seen};
use super::search::{NARROWEST, WIDEST};
use super::theory::Theory;
use super::{Area, Quantity, Setup, Spot};
use crate::geometry::{Angle, DVec2, Ray};
use crate::mistakes::Fault;

/// No axis or diagonal, since along those a map is most often its own mirror image.
const HEADINGS_DEG: [f64; 4] = [25.0, 115.0, 205.0, 295.0];
const MOST_PLACES: usize = 8;
const MOST_THEORIES: usize = 6;
/// The view that is imagined: its rays, and the pixels of a wall at depth 1 and of the whole view.
const RAYS: usize = 40;
const HEIGHT_PX: f64 = 480.0;

/// The pose at which the two most alike of `theories` differ most. A theory that looks like the
/// first from everywhere, as `transposed` does on a symmetric map, is no rival, and is removed.
pub(super) fn pose(setup: &Setup, theories: &mut Vec<Theory>) -> Option<Spot> {
    theories.truncate(MOST_THEORIES);
    let candidates = theories.len();
    // At the new pose, some other fault of the pose or the map must not look alike in its turn.
    for fault in [
        Fault::Mirrored,
        Fault::YUp,
        Fault::Transposed,
        Fault::CellCorner,
    ] {
        let mut bystander = theories[0];
        bystander.mistakes.faults = fault.into();
        if theories
            .iter()
            .all(|known| known.mistakes.faults != fault.into())
        {
            theories.push(bystander);
        }
    }
    let mut trials = Vec::new();
    for eye in places(setup) {
        for heading in HEADINGS_DEG.map(Angle::from_degrees) {
            trials.push(Trial::new(setup, Spot { eye, heading }, theories));
        }
    }
    let has_a_use = |&k: &usize| k == 0 || trials.iter().any(|trial| !trial.are_same(0, k));
    let rivals: Vec<usize> = (0..theories.len()).filter(has_a_use).collect();

    let mut best = None;
    let mut widest_gap = -1.0;
    for trial in &trials {
        let shows_enough =
            |view: &Evidence| !view.is_straight() && view.exact().len() >= RAYS * 3 / 4;
        let gap = if trial.views[..candidates].iter().all(shows_enough) {
            trial.least_gap(&rivals)
        } else {
            0.0
        };
        if gap > widest_gap {
            widest_gap = gap;
            best = Some(trial.spot);
        }
    }
    *theories = rivals
        .iter()
        .filter(|&&k| k < candidates)
        .map(|&k| theories[k])
        .collect();
    best
}

/// The middles of some cells that can be seen from the eye, and so are on the floor.
fn places(setup: &Setup) -> Vec<DVec2> {
    let mut places = vec![setup.eye];
    for turn in 0..16 {
        // Seven sixteenths of a turn each time, so that the first few are well spread.
        let direction = Angle::from_degrees(157.5 * f64::from(turn)).direction();
        let ray = Ray::new(setup.eye, direction);
        let Some(hit) = setup.walls.cast(ray) else {
            continue;
        };
        let place = ray.at(0.7 * hit.distance).floor() + 0.5;
        let has_room = setup
            .walls
            .nearest(place, 0.4 * setup.wall_height)
            .is_none();
        if has_room && setup.walls.sees(setup.eye, place) && !places.contains(&place) {
            places.push(place);
        }
    }
    places.truncate(MOST_PLACES);
    places
}

/// What each theory would show from one spot.
struct Trial {
    spot: Spot,
    setup: Setup,
    theories: Vec<Theory>,
    views: Vec<Evidence>,
}

impl Trial {
    fn new(setup: &Setup, spot: Spot, theories: &[Theory]) -> Self {
        let setup = Setup {
            eye: spot.eye,
            ..setup.clone()
        };
        let mut theories = theories.to_vec();
        let fov_deg = theories[0].fov_deg;
        for theory in &mut theories {
            theory.heading = spot.heading;
            theory.fov_deg = fov_deg;
            theory.offset = 0.5;
        }
        let views = theories
            .iter()
            .map(|theory| imagine(&setup, *theory))
            .collect();
        Self {
            spot,
            setup,
            theories,
            views,
        }
    }

    fn are_same(&self, a: usize, b: usize) -> bool {
        let mut pairs = self.views[a].columns.iter().zip(&self.views[b].columns);
        pairs.all(|(a, b)| match (a.exact(), b.exact()) {
            (Some(a), Some(b)) => (a - b).abs() < 1e-3,
            _ => a == b,
        })
    }

    /// The least loss of any of the `rivals` on another's view, whatever its field of view.
    fn least_gap(&self, rivals: &[usize]) -> f64 {
        let columns: Vec<usize> = (0..RAYS).collect();
        let mut least = f64::INFINITY;
        for (place, &k) in rivals.iter().enumerate().skip(1) {
            let mut theory = self.theories[k];
            let own = theory.fov_deg;
            for fov_deg in (NARROWEST..=WIDEST).step_by(3).map(f64::from).chain([own]) {
                theory.fov_deg = fov_deg;
                let depths = theory.depths(&theory.probe(&self.setup, &columns, RAYS));
                for &other in &rivals[..place] {
                    theory.fit(&self.views[other], &columns, &depths);
                    least = least.min(theory.loss);
                }
            }
        }
        least
    }
}

/// The outline that a program would draw.
fn imagine(setup: &Setup, mut theory: Theory) -> Evidence {
    let cell = setup.wall_height;
    (theory.scale, theory.bias) = if theory.does(Fault::LinearHeight) {
        (HEIGHT_PX / (20.0 * cell), HEIGHT_PX)
    } else {
        (HEIGHT_PX * cell, 0.0)
    };
    let lens = theory.lens();
    let mut columns = Vec::new();
    for i in 0..RAYS {
        let height = theory.height(theory.depth(setup, &lens, i as f64, RAYS));
        columns.push(if height < HEIGHT_PX {
            Seen::Exactly(height)
        } else {
            Seen::AtLeast(HEIGHT_PX)
        });
    }
    Evidence {
        quantity: Quantity::Heights,
        columns,
        precision: Precision {
            fixed: 1.5,
            ..Precision::default()
        },
        view: Area::default(),
        horizon: 0.0,
        source: None,
        height_of_one: 1.0,
    }
}
