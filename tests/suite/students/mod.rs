//! Seeded cases for the check: a map, someone's raycaster with planted faults, and its look.

pub mod looks;
pub mod raycasters;

use fastrand::Rng;
use looks::Look;
use raycasters::{Map, Program, Style};

pub const FAULTS: [&str; 12] = [
    "no-cosine",
    "even-angles",
    "linear-height",
    "double-cosine",
    "mirrored",
    "y-up",
    "transposed",
    "cell-corner",
    "marching",
    "whole-distance",
    "degrees",
    "corner-leak",
];

#[derive(Clone, Debug)]
pub struct Case {
    pub map: Map,
    pub program: Program,
    pub look: Look,
}

impl Case {
    /// A quarter have no fault, a half have one, and a quarter two.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let look = Look::random(&mut rng);
        loop {
            let mut faults = rng.choose_multiple(FAULTS, [0, 1, 1, 2][seed as usize % 4]);
            faults.sort_unstable();
            // Some faults show from few poses, and would be rare if they got only one try.
            for _ in 0..60 {
                let map = random_map(&mut rng);
                let program = random_program(&mut rng, &map, &look, faults.clone());
                let case = Self {
                    map,
                    program,
                    look: look.clone(),
                };
                if case.is_fair() {
                    return case;
                }
            }
        }
    }

    pub fn picture(&self) -> image::RgbImage {
        self.look.paint(&self.program.cast(&self.map))
    }

    pub fn map_text(&self) -> String {
        let row = |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<String>() + "\n";
        self.map.iter().map(row).collect()
    }

    /// The heights on the screen.
    fn heights(&self, program: &Program) -> Vec<f64> {
        let slices = program.cast(&self.map).into_iter();
        let tallest = f64::from(self.look.height);
        slices
            .map(|slice| slice.map_or(0.0, |slice| slice.height.min(tallest)))
            .collect()
    }

    /// Whether it shows more than one wall, with ends in view, and each fault is plain to see.
    fn is_fair(&self) -> bool {
        let program = &self.program;
        let upright = Program {
            faults: Vec::new(),
            ..program.clone()
        };
        if !program.starts_on_the_floor(&self.map) || !upright.starts_on_the_floor(&self.map) {
            return false;
        }
        let heights = self.heights(program);
        let in_view = heights
            .iter()
            .filter(|&&h| h > 0.0 && h < 0.9 * f64::from(self.look.height));
        let slices = program.cast(&self.map);
        let on_side = |side| {
            slices
                .iter()
                .flatten()
                .filter(|slice| slice.side == side)
                .count()
        };
        let cancels = program.has("no-cosine") && program.has("double-cosine");
        in_view.count() * 10 >= 6 * program.rays
            && on_side(0).min(on_side(1)) * 10 >= program.rays
            && !cancels
            && program
                .faults
                .iter()
                .all(|fault| self.is_plain(fault, &heights))
    }

    /// Without the fault, a tenth of the columns move by over 5 pixels, whatever the field of view
    /// and the scale. A leak needs only two columns.
    fn is_plain(&self, fault: &str, heights: &[f64]) -> bool {
        let mut mended = self.program.clone();
        mended.faults.retain(|&other| other != fault);
        if !mended.starts_on_the_floor(&self.map) {
            return false;
        }
        let needed = if fault == "corner-leak" {
            2
        } else {
            mended.rays / 10
        };
        // Most poses fail at the program's own field of view, so that is tried first.
        [0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6, 8, -8]
            .into_iter()
            .all(|change| {
                mended.fov_deg = self.program.fov_deg + f64::from(change);
                mended.scale = self.program.scale;
                let pairs = heights.iter().zip(self.heights(&mended));
                let mut ratios: Vec<f64> =
                    pairs.map(|(seen, right)| seen / right.max(1.0)).collect();
                ratios.sort_by(f64::total_cmp);
                mended.scale *= ratios[ratios.len() / 2];
                let pairs = heights.iter().zip(self.heights(&mended));
                pairs
                    .filter(|(seen, right)| (*seen - right).abs() > 5.0)
                    .count()
                    >= needed
            })
    }
}

pub fn random_map(rng: &mut Rng) -> Map {
    let width = rng.usize(8..18);
    let height = if rng.bool() { width } else { rng.usize(8..18) };
    let mut map = vec![vec![1; width]; height];
    for row in &mut map[1..height - 1] {
        for cell in &mut row[1..width - 1] {
            *cell = if rng.u8(..100) < 13 { rng.u8(1..5) } else { 0 };
        }
    }
    map
}

fn random_program(rng: &mut Rng, map: &Map, look: &Look, faults: Vec<&'static str>) -> Program {
    let is_centered = faults.contains(&"cell-corner") || rng.bool();
    let mut place = |cells: usize| {
        rng.usize(1..cells - 1) as f64
            + if is_centered {
                0.5
            } else {
                0.2 + 0.6 * rng.f64()
            }
    };
    let x = place(map[0].len());
    let y = place(map.len());
    let fov_deg: f64 = rng.choice([50.0, 60.0, 60.0, 66.8496, 75.0, 90.0]).unwrap();
    let width = f64::from(look.width);
    let square_pixels = width / 2.0 / (fov_deg / 2.0).to_radians().tan();
    Program {
        style: rng
            .choice([Style::Plane, Style::TwoScans, Style::Steps])
            .unwrap(),
        faults,
        x,
        y,
        heading_deg: f64::from(if rng.u8(..4) == 0 {
            90 * rng.u32(..4)
        } else {
            rng.u32(..360)
        }),
        fov_deg,
        rays: rng
            .choice([
                look.width,
                look.width,
                look.width / 2,
                look.width / 4,
                60,
                120,
            ])
            .unwrap() as usize,
        offset: rng.choice([0.0, 0.5]).unwrap(),
        scale: rng.choice([f64::from(look.height), square_pixels]).unwrap(),
        step: rng.choice([0.1, 0.125, 0.2, 0.25, 0.37, 0.5]).unwrap(),
    }
}
