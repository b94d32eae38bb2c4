//! One theory at the other program: where it stood, its lens and its faults. And what it would draw.

use super::evidence::{Evidence, line_through, median, nearness};
use super::setup::{Setup, Standpoint};
use crate::formulas::Lens;
use crate::geometry::{Angle, DVec2, Hit, Ray, dvec2};
use crate::mistakes::{Fault, Faults, Mistakes};

/// Marching in steps of up to this many cells is how tutorials teach it.
pub(super) const FINE_STEP: f64 = 0.05;
/// A view may be cut off-centre by this share of its half-width. More is a skewed camera plane.
pub(super) const MOST_SHIFT: f64 = 0.12;
/// Nearly all programs have a field of view like this.
pub(super) const USUAL_FOVS_DEG: std::ops::Range<f64> = 40.0..100.0;
/// Nearer than this, a wall is taller than any view.
const NEAREST: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Theory {
    pub eye: DVec2,
    /// The direction in which depth is measured, in radians.
    pub axis: f64,
    /// In radians.
    pub fov: f64,
    /// The place on the screen of the ray along the axis. It is 0 in a whole, square-on view.
    pub shift: f64,
    /// With its habits. The pose is where the rays really start, so none of these moves it.
    pub mistakes: Mistakes,
}

/// What one ray of a theory finds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sounding {
    pub ray: Ray,
    pub hit: Option<Hit>,
    /// `depth / distance`, as the theory works it out.
    pub cosine: f64,
}

impl Sounding {
    pub fn depth(self) -> Option<f64> {
        let hit = self.hit?;
        Some((hit.distance * self.cosine).abs().max(NEAREST))
    }
}

/// How depths become heights in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sizing {
    Perspective { scale: f64 },
    Linear { tallest: f64, shrink: f64 },
}

impl Sizing {
    /// 0 for a miss.
    pub fn height(self, depth: Option<f64>) -> f64 {
        match (self, depth) {
            (_, None) => 0.0,
            (Self::Perspective { scale }, Some(depth)) => scale / depth,
            (Self::Linear { tallest, shrink }, Some(depth)) => (tallest - shrink * depth).max(0.0),
        }
    }

    pub fn depth(self, height: f64) -> f64 {
        match self {
            Self::Perspective { scale } => scale / height,
            Self::Linear { tallest, shrink } => (tallest - height) / shrink.max(NEAREST),
        }
    }
}

impl Theory {
    pub fn new(eye: DVec2, axis: f64, fov: f64, faults: Faults) -> Self {
        Self {
            eye,
            axis,
            fov,
            shift: 0.0,
            mistakes: Mistakes::new(faults),
        }
    }

    pub fn has(&self, fault: Fault) -> bool {
        self.mistakes.faults.has(fault)
    }

    /// Those of its mistakes that tutorials teach.
    pub fn habits(&self, cell: f64) -> Faults {
        // The step is fitted, so one of exactly that length may come out a little longer.
        let is_fine = self.mistakes.step < 1.2 * FINE_STEP * cell;
        let is_a_habit =
            |&fault: &Fault| fault == Fault::EvenAngles || (fault == Fault::Marching && is_fine);
        self.mistakes.faults.iter().filter(is_a_habit).collect()
    }

    /// The rest of them.
    pub fn faults(&self, cell: f64) -> Faults {
        self.mistakes.faults.less(self.habits(cell))
    }

    /// Where it stands, and the way that the middle of its view looks.
    pub fn standpoint(&self) -> Standpoint {
        Standpoint {
            eye: self.eye,
            heading: Angle::ZERO.turned((self.axis + self.squint()).to_degrees()),
        }
    }

    /// The angle from its axis to the middle of its view, in radians.
    pub fn squint(&self) -> f64 {
        self.aside(0.0, self.reach()).to_angle()
    }

    /// The half-width of a flat screen that is 1 ahead.
    fn reach(&self) -> f64 {
        (self.fov / 2.0).tan()
    }

    /// `(cos θ, sin θ)` for the ray at this place on the screen.
    fn aside(&self, place: f64, reach: f64) -> DVec2 {
        let mut place = place - self.shift;
        if self.has(Fault::Mirrored) {
            place = -place;
        }
        if self.has(Fault::Degrees) {
            DVec2::from_angle((place * self.fov / 2.0).to_degrees())
        } else if self.has(Fault::EvenAngles) {
            DVec2::from_angle(place * self.fov / 2.0)
        } else {
            dvec2(1.0, place * reach).normalize()
        }
    }

    /// `(cos θ, sin θ)` for each of `places`, and what the theory takes for the cosine. That of
    /// `wrong-cosine` depends on the heading, and is left out.
    pub fn fan(&self, places: impl Iterator<Item = f64>) -> impl Iterator<Item = (DVec2, f64)> {
        let reach = self.reach();
        places.map(move |place| {
            let aside = self.aside(place, reach);
            let cosine = if self.has(Fault::NoCosine) || self.has(Fault::WrongCosine) {
                1.0
            } else if self.has(Fault::DoubleCosine) {
                aside.x * aside.x
            } else if self.has(Fault::Degrees) {
                (place * self.fov / 2.0).cos()
            } else {
                aside.x
            };
            (aside, cosine)
        })
    }

    /// As [`Mistakes::cast`], for any places, and with as little trigonometry as will do.
    pub fn sound(&self, setup: &Setup, places: impl Iterator<Item = f64>) -> Vec<Sounding> {
        let forward = DVec2::from_angle(self.axis);
        let walls = |ray| setup.walls.cast(ray);
        let sounding = |(aside, mut cosine)| {
            let ray = Ray::new(self.eye, forward.rotate(aside));
            if self.has(Fault::WrongCosine) {
                cosine = ray.direction.x;
            }
            let hit = self.mistakes.trace(&walls, ray, cosine);
            Sounding { ray, hit, cosine }
        };
        self.fan(places).map(sounding).collect()
    }

    /// The same, without the faults that move the ends of its rays off the walls.
    pub fn exact(mut self) -> Self {
        let of_length = [Fault::Marching, Fault::WholeDistance, Fault::Overshoot];
        self.mistakes.faults = self.mistakes.faults.less(of_length.into_iter().collect());
        self
    }

    /// The height in each pixel column of a view that is `width` wide.
    pub fn across(&self, setup: &Setup, width: usize, sizing: Sizing) -> Vec<f64> {
        let soundings = self.sound(setup, (0..width).map(|x| Lens::place(x, width)));
        soundings
            .iter()
            .map(|it| sizing.height(it.depth()))
            .collect()
    }

    /// The height that it gives each column of `evidence`, at the size that suits them best.
    pub fn predict(&self, setup: &Setup, evidence: &Evidence) -> Prediction {
        let soundings = self.sound(setup, evidence.slivers.iter().map(|sliver| sliver.place));
        let mut pairs = Vec::with_capacity(soundings.len());
        for (sounding, sliver) in soundings.iter().zip(&evidence.slivers) {
            pairs.extend(sounding.depth().zip(sliver.measured()));
        }
        let sizing = if self.has(Fault::LinearHeight) {
            linear(&pairs, evidence)
        } else {
            perspective(&pairs, evidence)
        };
        // A ray that marches may stop a whole step off, and any ray may march in steps too fine to find.
        let steps = if self.has(Fault::Marching) { 1.2 } else { 0.25 };
        Prediction {
            soundings,
            sizing,
            slack: steps * FINE_STEP * setup.cell,
        }
    }
}

/// A theory's view.
#[derive(Clone, Debug)]
pub(super) struct Prediction {
    pub soundings: Vec<Sounding>,
    pub sizing: Sizing,
    /// How far off each depth may be.
    pub slack: f64,
}

impl Prediction {
    pub fn height(&self, column: usize) -> f64 {
        self.sizing.height(self.soundings[column].depth())
    }

    /// The mean support of its heights.
    pub fn support(&self, evidence: &Evidence) -> f64 {
        let mut sum = 0.0;
        for (column, sliver) in evidence.slivers.iter().enumerate() {
            let height = self.height(column);
            sum += evidence.support(sliver, height, evidence.precision.at(height));
        }
        sum / evidence.slivers.len() as f64
    }
}

/// The scale for pairs of a depth and a height: the median, and then the mean of those near it.
fn perspective(pairs: &[(f64, f64)], evidence: &Evidence) -> Sizing {
    let mut scales: Vec<f64> = pairs.iter().map(|(depth, height)| depth * height).collect();
    let rough = median(&mut scales).unwrap_or(1.0);
    let (mut sum, mut total) = (rough * f64::EPSILON, f64::EPSILON);
    for &(depth, height) in pairs {
        let tolerance = depth * evidence.precision.at(height);
        let weight = (nearness(depth * height - rough, tolerance) / tolerance).powi(2);
        sum += weight * depth * height;
        total += weight;
    }
    Sizing::Perspective { scale: sum / total }
}

/// The line through pairs of a depth and a height, fitted again with less weight on those far off.
fn linear(pairs: &[(f64, f64)], evidence: &Evidence) -> Sizing {
    let (mut slope, mut tallest) = line_through(pairs.iter().map(|&(x, y)| (x, y, 1.0)));
    for slack in [4.0, 2.0, 1.0] {
        (slope, tallest) = line_through(pairs.iter().map(|&(depth, height)| {
            let error = tallest + slope * depth - height;
            let weight = nearness(error, slack * evidence.precision.at(height));
            (depth, height, weight * weight)
        }));
    }
    let shrink = (-slope).max(0.0);
    Sizing::Linear { tallest, shrink }
}
