//! One guess at the other program: its faults, its conventions, and the heights that follow.

use super::Setup;
use super::evidence::{Evidence, Seen, TALLEST, line_through, median};
use crate::formulas::{Lens, LensSettings};
use crate::geometry::{Angle, DVec2, Ray};
use crate::mistakes::{Fault, Faults, Mistakes};

/// A column that is off by more than this many tolerances counts as no worse.
const WORST_MISS: f64 = 20.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Theory {
    /// What the program would be accused of.
    pub faults: Faults,
    /// What it does, which includes its harmless habits.
    pub mistakes: Mistakes,
    /// With `degrees`, 270 and −90 are different headings.
    pub heading: Angle,
    /// Whether a whole distance of 0 is taken for 1.
    pub avoids_zero: bool,
    pub fov_deg: f64,
    /// Where in its column a ray is: 0 at the left edge, 0.5 in the middle.
    pub offset: f64,
    /// `height = scale / depth + bias`, or with `linear-height`, `bias − scale · depth`.
    pub scale: f64,
    pub bias: f64,
    /// How badly it fits: 0 is perfect.
    pub loss: f64,
}

/// A ray's `θ` and direction, and how far the grid walk goes along it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    angle: f64,
    direction: DVec2,
    distance: f64,
}

impl Theory {
    pub fn new(faults: Faults, mistakes: Mistakes, heading: Angle) -> Self {
        Self {
            faults,
            mistakes,
            heading,
            avoids_zero: false,
            fov_deg: 60.0,
            offset: 0.5,
            scale: 1.0,
            bias: 0.0,
            loss: f64::INFINITY,
        }
    }

    pub fn does(&self, fault: Fault) -> bool {
        self.mistakes.faults.has(fault)
    }

    pub fn lens(&self) -> Lens {
        let settings = LensSettings {
            fov: Angle::from_degrees(self.fov_deg),
            ..LensSettings::default()
        };
        Lens::new(self.mistakes.faults.switch(settings), 1.0, 1.0)
    }

    /// `θ` and the ray of a column, which may lie between two of the `count` there are.
    pub fn ray(&self, setup: &Setup, lens: &Lens, column: f64, count: usize) -> (f64, Ray) {
        let place = 2.0 * (column + self.offset) / count as f64 - 1.0;
        let angle = self.mistakes.angle(lens, place);
        (angle, self.mistakes.aim(setup.eye, self.heading, angle))
    }

    /// The depth that the program finds in a column; infinite for a miss.
    pub fn depth(&self, setup: &Setup, lens: &Lens, column: f64, count: usize) -> f64 {
        let (angle, ray) = self.ray(setup, lens, column, count);
        let cosine = self.mistakes.cosine(lens, angle, ray.direction);
        let hit = self
            .mistakes
            .trace(&|ray| setup.walls.cast(ray), ray, cosine);
        hit.map_or(f64::INFINITY, |hit| hit.distance * cosine)
    }

    /// Casts the rays of some columns. All theories that aim alike can share the result.
    pub fn probe(&self, setup: &Setup, columns: &[usize], count: usize) -> Vec<Probe> {
        let lens = self.lens();
        let mut probes = Vec::with_capacity(columns.len());
        for &column in columns {
            let (angle, ray) = self.ray(setup, &lens, column as f64, count);
            let distance = setup
                .walls
                .cast(ray)
                .map_or(f64::INFINITY, |hit| self.mistakes.walked(ray, hit.distance));
            probes.push(Probe {
                angle,
                direction: ray.direction,
                distance,
            });
        }
        probes
    }

    /// As [`Theory::depth`], but quickly: no step jumps over a corner.
    pub fn depths(&self, probes: &[Probe]) -> Vec<f64> {
        let lens = self.lens();
        let mut depths = Vec::with_capacity(probes.len());
        for probe in probes {
            let cosine = self.mistakes.cosine(&lens, probe.angle, probe.direction);
            depths.push(self.mistakes.rounded(probe.distance, cosine) * cosine);
        }
        depths
    }

    /// How tall a wall at `depth` is drawn.
    pub fn height(&self, depth: f64) -> f64 {
        if !depth.is_finite() {
            0.0
        } else if self.does(Fault::LinearHeight) {
            (self.bias - self.scale * depth).max(0.0)
        } else if depth == 0.0 && self.avoids_zero {
            self.scale + self.bias
        } else {
            (self.scale / depth.abs() + self.bias).min(TALLEST)
        }
    }

    /// Sets the scale and the bias that best turn the `depths` of `columns` into what was seen.
    pub fn fit(&mut self, evidence: &Evidence, columns: &[usize], depths: &[f64]) {
        let mut pairs = Vec::with_capacity(columns.len());
        for (&column, &depth) in columns.iter().zip(depths) {
            if let Seen::Exactly(height) = evidence.columns[column]
                && depth.is_normal()
            {
                pairs.push((depth.abs(), height));
            }
        }
        if self.does(Fault::LinearHeight) {
            self.fit_line(&mut pairs);
        } else {
            self.fit_perspective(&mut pairs, evidence);
        }

        let mut sum = 0.0;
        for (&column, &depth) in columns.iter().zip(depths) {
            let drawn = self.height(depth);
            let (miss, height) = match evidence.columns[column] {
                Seen::Exactly(height) => ((drawn - height).abs(), height),
                Seen::AtLeast(height) => (height - drawn, height),
                _ => continue,
            };
            let miss = (miss / evidence.precision.tolerance(height)).clamp(0.0, WORST_MISS);
            // The logarithm keeps a few wild columns from deciding.
            sum += f64::from((1.0 + (miss * miss) as f32).ln());
        }
        let is_possible = self.scale > 0.0 && sum.is_finite();
        self.loss = if is_possible {
            sum / columns.len() as f64
        } else {
            f64::INFINITY
        };
    }

    fn fit_perspective(&mut self, pairs: &mut Vec<(f64, f64)>, evidence: &Evidence) {
        let precision = evidence.precision;
        let mut scales: Vec<f64> = pairs.iter().map(|(depth, height)| depth * height).collect();
        self.scale = median(&mut scales).unwrap_or(0.0);
        self.bias = 0.0;

        // The columns that nearly agree with the median then give both numbers more exactly.
        pairs.retain(|&(depth, height)| {
            (self.scale / depth - height).abs() < 3.0 * precision.tolerance(height)
        });
        if precision.bias == 0.0 || pairs.len() < scales.len() / 2 + 1 {
            return;
        }
        for pair in pairs.iter_mut() {
            pair.0 = 1.0 / pair.0;
        }
        self.bias = line_through(pairs).1.clamp(-precision.bias, precision.bias);
        let heights: f64 = pairs.iter().map(|pair| pair.1 - self.bias).sum();
        self.scale = heights / pairs.iter().map(|pair| pair.0).sum::<f64>();
    }

    fn fit_line(&mut self, pairs: &mut Vec<(f64, f64)>) {
        // Twice, the second time without the columns that were far off the first line.
        for _ in 0..2 {
            let (slope, start) = line_through(pairs);
            self.scale = -slope;
            self.bias = start;
            let miss = |&(depth, height): &(f64, f64)| (start + slope * depth - height).abs();
            let mut misses: Vec<f64> = pairs.iter().map(miss).collect();
            let usual = median(&mut misses).unwrap_or(0.0);
            pairs.retain(|pair| miss(pair) <= 3.0 * usual);
        }
    }
}
