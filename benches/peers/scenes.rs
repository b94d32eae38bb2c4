//! The walls that everyone is measured on.

use fastrand::Rng;
use sightline::geometry::*;
use std::f64::consts::TAU;

pub struct Case {
    pub name: &'static str,
    pub shapes: Shapes,
    /// The room runs from 0 to this in x and y.
    pub side: f64,
}

impl Case {
    /// A room: its border first, then `inside`.
    fn new(name: &'static str, side: f64, inside: impl IntoIterator<Item = Segment>) -> Self {
        let corners = Bounds::between(DVec2::ZERO, DVec2::splat(side)).corners();
        Self {
            name,
            side,
            shapes: Shapes::new(Segment::ring(&corners).chain(inside), []),
        }
    }

    /// A random eye and forward vector.
    pub fn pose(&self, rng: &mut Rng) -> (DVec2, DVec2) {
        (
            (dvec2(rng.f64(), rng.f64()) * 0.98 + 0.01) * self.side,
            DVec2::from_angle(rng.f64() * TAU),
        )
    }
}

/// `count` walls with lengths in a range, anywhere in a square.
pub fn scattered(name: &'static str, count: usize, side: f64, shortest: f64, longest: f64) -> Case {
    let mut rng = Rng::with_seed(count as u64);
    let wall = |_| {
        let half = DVec2::from_angle(rng.f64() * TAU)
            * (shortest + rng.f64() * (longest - shortest))
            / 2.0;
        let center = half.abs() + dvec2(rng.f64(), rng.f64()) * (side - 2.0 * half.abs());
        Segment::new(center - half, center + half)
    };
    Case::new(name, side, (0..count).map(wall))
}

pub fn short(name: &'static str, count: usize) -> Case {
    scattered(name, count, (count as f64).sqrt(), 0.1, 0.5)
}

/// A perfect maze with one segment for each cell side, and so with no crossing walls.
pub fn maze(name: &'static str, cells: u32) -> Case {
    let maze = sightline::scene::Maze::new(cells, cells, &mut Rng::with_seed(1));
    Case {
        name,
        side: cells.into(),
        shapes: Shapes::new(maze.unit_walls(), []),
    }
}

/// 2,500 turned squares, one to a unit cell, each with this half diagonal.
pub fn holes(name: &'static str, radius: f64) -> Case {
    let mut rng = Rng::with_seed(2);
    let hole = |cell: u32| {
        let jitter = (dvec2(rng.f64(), rng.f64()) - 0.5) * (0.98 - 2.0 * radius);
        let center = dvec2((cell % 50).into(), (cell / 50).into()) + 0.5 + jitter;
        let spoke = DVec2::from_angle(rng.f64() * TAU) * radius;
        Segment::ring(&[spoke, spoke.perp(), -spoke, -spoke.perp()].map(|corner| center + corner))
            .collect::<Vec<_>>()
    };
    Case::new(name, 50.0, (0..2500).flat_map(hole))
}

/// A round room of `count` sides, every one of them in sight.
pub fn rotunda(count: u32) -> Shapes {
    let corners: Vec<_> = (0..count)
        .map(|i| DVec2::from_angle(f64::from(i) * TAU / f64::from(count)))
        .collect();
    Shapes::new(Segment::ring(&corners), [])
}

pub fn for_rays() -> impl Iterator<Item = Case> {
    let cases: [fn() -> Case; 7] = [
        || scattered("9 walls", 5, 6.0, 1.0, 3.0),
        || short("1,000 short", 1_000),
        || short("100,000 short", 100_000),
        || short("1,000,000 short", 999_996),
        || maze("256 × 256 maze", 256),
        || scattered("1,000 long", 1_000, 32.0, 8.0, 30.0),
        || scattered("100,000 specks", 100_000, 316.0, 0.002, 0.002),
    ];
    cases.into_iter().map(|make| make())
}

/// Scenes of other kinds, on which nothing was tuned.
pub fn untuned() -> impl Iterator<Item = Case> {
    let spiral = || {
        let at = |i: u32| DVec2::from_angle(f64::from(i) * 0.01) * f64::from(i) * 0.001 + 51.0;
        Case::new(
            "spiral",
            102.0,
            (0..50_000).map(|i| Segment::new(at(i), at(i + 1))),
        )
    };
    let villages = || {
        let houses = scattered("", 500, 3.0, 0.01, 0.4).shapes.segments;
        let shift = |i: u32| dvec2((i * 37 % 97).into(), (i * 61 % 89).into());
        let village = |i| {
            houses
                .iter()
                .skip(4)
                .map(move |wall| Segment::new(wall.a + shift(i), wall.b + shift(i)))
        };
        Case::new("villages", 100.0, (0..60).flat_map(village))
    };
    [spiral(), villages(), holes("holes", 0.3)].into_iter()
}
