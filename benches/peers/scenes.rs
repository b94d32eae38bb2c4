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

fn spiral() -> Case {
    let at = |i: u32| DVec2::from_angle(f64::from(i) * 0.01) * f64::from(i) * 0.001 + 51.0;
    let walls = (0..50_000).map(|i| Segment::new(at(i), at(i + 1)));
    Case::new("spiral", 102.0, walls)
}

/// Sixty dense clusters on an empty plain.
fn villages() -> Case {
    let houses = scattered("", 500, 3.0, 0.01, 0.4).shapes.segments;
    let mut walls = Vec::new();
    for village in 0..60 {
        let shift = dvec2((village * 37 % 97).into(), (village * 61 % 89).into());
        for wall in houses.iter().skip(4) {
            walls.push(Segment::new(wall.a + shift, wall.b + shift));
        }
    }
    Case::new("villages", 100.0, walls)
}

/// A floor plan: rooms are halved again and again by a wall with a doorway in it.
fn offices() -> Case {
    let mut rng = Rng::with_seed(11);
    let mut walls = Vec::new();
    let mut rooms = vec![Bounds::between(DVec2::ZERO, DVec2::splat(300.0))];
    while let Some(room) = rooms.pop() {
        let size = room.size();
        if size.max_element() < 5.0 + 8.0 * rng.f64() {
            continue;
        }
        let across = if size.x > size.y { DVec2::X } else { DVec2::Y };
        let start = room.min + size * across * (0.3 + 0.4 * rng.f64());
        let end = start + size * (1.0 - across);
        let doorway = start.lerp(end, 0.1 + 0.5 * rng.f64());
        walls.push(Segment::new(start, doorway));
        walls.push(Segment::new(doorway.move_towards(end, 1.0), end));
        rooms.extend([
            Bounds::between(room.min, end),
            Bounds::between(start, room.max),
        ]);
    }
    Case::new("offices", 300.0, walls)
}

/// Forty islands with ragged coasts, of 2,000 walls each.
fn islands() -> Case {
    let mut rng = Rng::with_seed(12);
    let mut walls = Vec::new();
    for _ in 0..40 {
        let center = dvec2(rng.f64(), rng.f64()) * 160.0 + 20.0;
        let size = 1.0 + 7.0 * rng.f64();
        let phases: Vec<f64> = (0..8).map(|_| rng.f64() * TAU).collect();
        let corner = |i: u32| {
            let angle = f64::from(i) * TAU / 2000.0;
            let mut radius = size;
            for (octave, phase) in phases.iter().enumerate() {
                let waves = f64::from(2 << octave);
                radius += size * 0.5 / waves * (waves * angle + phase).sin();
            }
            center + DVec2::from_angle(angle) * radius
        };
        walls.extend(Segment::ring(&(0..2000).map(corner).collect::<Vec<_>>()));
    }
    Case::new("islands", 200.0, walls)
}

/// A student's grid map of 64 × 64 cells, one in twelve of them solid.
fn blocks() -> Case {
    let mut rng = Rng::with_seed(13);
    let mut walls = Vec::new();
    for cell in 0..64 * 64 {
        if rng.u8(..12) == 0 {
            let corner = dvec2((cell % 64).into(), (cell / 64).into());
            walls.extend(Segment::ring(
                &Bounds::from_size(corner, DVec2::ONE).corners(),
            ));
        }
    }
    Case::new("blocks", 64.0, walls)
}

/// The scenes that the code was tuned on.
pub fn tuned() -> impl Iterator<Item = Case> {
    let cases: [fn() -> Case; 10] = [
        || scattered("9 walls", 5, 6.0, 1.0, 3.0),
        || short("1,000 short", 1_000),
        || short("100,000 short", 100_000),
        || short("1,000,000 short", 999_996),
        || maze("256 × 256 maze", 256),
        || scattered("1,000 long", 1_000, 32.0, 8.0, 30.0),
        || scattered("100,000 specks", 100_000, 316.0, 0.002, 0.002),
        spiral,
        villages,
        || holes("holes", 0.3),
    ];
    cases.into_iter().map(|make| make())
}

/// Scenes of other kinds, on which nothing was tuned.
pub fn untuned() -> impl Iterator<Item = Case> {
    let cases: [fn() -> Case; 3] = [offices, islands, blocks];
    cases.into_iter().map(|make| make())
}
