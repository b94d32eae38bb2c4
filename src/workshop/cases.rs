//! The calls that test each function: simple ones first, and then seeded random ones.
//!
//! They are the same on every run, and fair to every right solution: no ray grazes a corner or
//! the end of a wall.

use super::grid_map::GridMap;
use super::{AngledRay, Call, Function, ScreenColumn};
use crate::geometry::{DVec2, Segment, dvec2};
use crate::optics::Axis;
use fastrand::Rng;
use std::f64::consts::{FRAC_PI_2, PI};

const RANDOM_CALLS: usize = 30;
/// A fair ray runs this far through each cell on its way, and passes no nearer to a wall's end.
/// So the longest step that a learner may take, 0.1, jumps over nothing.
const CLEARANCE: f64 = 0.12;

/// None of these is square or symmetric, and their walls have several numbers.
const ROOM: GridMap = GridMap(&["1111111", "1.....1", "1.....1", "1...2.1", "1111111"]);
const TALL: GridMap = GridMap(&[
    "11111", "1...1", "1.3.1", "1...1", "1..11", "1...1", "12..1", "1...1", "11111",
]);
const HALL: GridMap = GridMap(&[
    "1111111111111111",
    "1..............1",
    "1..2.....4.....1",
    "1......3.....1.1",
    "1111111111111111",
]);

/// One in each quadrant, then along the axes, and then past a full turn either way.
const ANGLES: [f64; 10] = [
    0.6,
    2.4,
    3.7,
    5.4,
    0.0,
    FRAC_PI_2,
    PI,
    3.0 * FRAC_PI_2,
    -0.9,
    7.1,
];

impl Function {
    /// The call in its stage's figure.
    pub fn example(self) -> Call {
        let column = column(4, 6, 1.5);
        match self {
            Self::IsWall => Call::IsWall(ROOM, dvec2(4.2, 3.7)),
            Self::EvenAngle => Call::EvenAngle(column),
            Self::FlatAngle => Call::FlatAngle(column),
            Self::Hit => Call::Hit(ray(1.0, 1.0, 0.3), Segment::new([5.0, 0.5], [3.5, 3.0])),
            Self::Nearest => Call::Nearest(three_walls(), ray(1.0, 1.0, 0.3)),
            _ => self.simple_calls().swap_remove(0),
        }
    }

    pub fn calls(self) -> Vec<Call> {
        let rng = &mut Rng::with_seed(self.stage() as u64);
        let random_calls = std::iter::repeat_with(|| self.random_call(rng)).filter(is_fair);
        let mut calls = self.simple_calls();
        calls.retain(is_fair);
        calls.extend(random_calls.take(RANDOM_CALLS));
        calls
    }

    fn simple_calls(self) -> Vec<Call> {
        let columns = [(0, 4), (3, 4), (2, 5), (0, 1)].map(|(i, n)| column(i, n, 1.2));
        match self {
            Self::Direction => ANGLES.map(|angle| Call::Direction { angle }).into(),
            // Each of the later ones is got wrong by only one of the usual slips.
            Self::IsWall => [(1.3, 1.4), (0.3, 0.4), (3.6, 3.3), (4.3, 3.4), (4.2, 1.3)]
                .map(|(x, y)| Call::IsWall(ROOM, dvec2(x, y)))
                .into(),
            Self::March => simple_rays(Call::March),
            Self::EvenAngle => columns.map(Call::EvenAngle).into(),
            Self::Height => [(3.0, 600.0), (0.5, 300.0)]
                .map(|(depth, f)| Call::Height { depth, f })
                .into(),
            Self::Depth => [(5.0, 0.6), (5.0, -0.6), (3.0, 0.0)]
                .map(|(distance, theta)| Call::Depth { distance, theta })
                .into(),
            Self::Brightness => [(5.0, 3.0), (2.0, 2.0), (1.0, 3.0)]
                .map(|(depth, reach)| Call::Brightness { depth, reach })
                .into(),
            Self::FlatAngle => columns.map(Call::FlatAngle).into(),
            Self::Dda => simple_rays(Call::Dda),
            Self::TextureU => vec![
                Call::TextureU(dvec2(3.0, 2.7), Axis::X),
                Call::TextureU(dvec2(4.2, 1.0), Axis::Y),
            ],
            Self::Hit => simple_hits(),
            Self::Nearest => {
                let [far, near, aside] = three_walls().try_into().expect("there are three");
                let very_far = Segment::new([23.0, 5.0], [23.0, 11.0]);
                let lists = [
                    vec![far, near],
                    vec![near, far],
                    vec![aside, far, near],
                    vec![far, aside],
                    vec![aside],
                    vec![],
                    // As words, 23 would come before 3.
                    vec![very_far, near],
                    vec![very_far],
                ];
                lists
                    .map(|walls| Call::Nearest(walls, ray(1.0, 1.0, 0.3)))
                    .into()
            }
        }
    }

    fn random_call(self, rng: &mut Rng) -> Call {
        let grid = [ROOM, TALL, HALL][rng.u32(0..3) as usize];
        let point = point_in(rng, grid.bounds().size());
        let angle = between(rng, -7.0, 7.0);
        let ray = AngledRay { from: point, angle };
        let n = rng.u32(2..=12);
        let column = column(rng.u32(0..n) as usize, n as usize, between(rng, 0.5, 2.2));
        let length = between(rng, 0.3, 12.0);
        let wall = |rng: &mut Rng| {
            let size = dvec2(9.0, 6.0);
            Segment::new(point_in(rng, size), point_in(rng, size))
        };
        match self {
            Self::Direction => Call::Direction { angle },
            Self::IsWall => Call::IsWall(grid, point),
            Self::March => Call::March(grid, ray),
            Self::EvenAngle => Call::EvenAngle(column),
            Self::Height => Call::Height {
                depth: length,
                f: between(rng, 100.0, 900.0),
            },
            Self::Depth => Call::Depth {
                distance: length,
                theta: between(rng, -1.2, 1.2),
            },
            Self::Brightness => Call::Brightness {
                depth: length,
                reach: between(rng, 1.0, 6.0),
            },
            Self::FlatAngle => Call::FlatAngle(column),
            Self::Dda => Call::Dda(grid, ray),
            Self::TextureU if rng.bool() => Call::TextureU(point.with_x(point.x.ceil()), Axis::X),
            Self::TextureU => Call::TextureU(point.with_y(point.y.ceil()), Axis::Y),
            Self::Hit => {
                // Most rays at random would miss.
                let wall = wall(rng);
                let towards = wall.a.lerp(wall.b, between(rng, -0.4, 1.4)) - point;
                let angle = rounded(towards.to_angle());
                Call::Hit(AngledRay { angle, ..ray }, wall)
            }
            Self::Nearest => Call::Nearest((0..n).map(|_| wall(rng)).collect(), ray),
        }
    }
}

fn ray(x: f64, y: f64, angle: f64) -> AngledRay {
    let from = dvec2(x, y);
    AngledRay { from, angle }
}

fn column(i: usize, n: usize, fov: f64) -> ScreenColumn {
    ScreenColumn { i, n, fov }
}

/// One that is far, one that is near, and one off to the side.
fn three_walls() -> Vec<Segment> {
    vec![
        Segment::new([6.0, 1.0], [6.0, 3.5]),
        Segment::new([4.5, 0.5], [3.5, 3.0]),
        Segment::new([1.5, 2.5], [2.5, 3.5]),
    ]
}

/// All round from one place, then a short ray and a long one.
fn simple_rays(call: fn(GridMap, AngledRay) -> Call) -> Vec<Call> {
    let mut calls = vec![call(ROOM, ray(1.4, 1.7, 0.6))];
    calls.extend(ANGLES.map(|angle| call(ROOM, ray(2.3, 2.4, angle))));
    calls.push(call(ROOM, ray(1.3, 2.4, 3.0)));
    calls.push(call(HALL, ray(1.4, 1.3, 0.02)));
    calls
}

fn simple_hits() -> Vec<Call> {
    let hit = |angle, [x1, y1, x2, y2]: [f64; 4]| {
        Call::Hit(ray(1.0, 2.0, angle), Segment::new([x1, y1], [x2, y2]))
    };
    vec![
        // Across the ray, both ways round, at a slant, far off, and across a ray along y.
        hit(0.0, [4.0, 1.0, 4.0, 5.0]),
        hit(0.0, [4.0, 5.0, 4.0, 1.0]),
        hit(0.0, [3.0, 4.0, 6.0, 1.0]),
        hit(0.0, [26.0, -2.0, 26.0, 7.0]),
        hit(FRAC_PI_2, [-1.0, 4.0, 2.0, 5.0]),
        // Behind it, to each side of it, and parallel to it.
        hit(0.0, [0.0, 1.0, 0.0, 5.0]),
        hit(0.0, [4.0, 3.0, 4.0, 5.0]),
        hit(0.0, [4.0, -2.0, 4.0, 1.0]),
        hit(0.0, [2.0, 3.0, 5.0, 3.0]),
    ]
}

/// With two decimals, so that a learner can type it.
fn rounded(number: f64) -> f64 {
    (100.0 * number).round() / 100.0
}

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    rounded(low + rng.f64() * (high - low))
}

fn point_in(rng: &mut Rng, size: DVec2) -> DVec2 {
    dvec2(between(rng, 0.0, size.x), between(rng, 0.0, size.y))
}

fn is_fair(call: &Call) -> bool {
    let is_off_the_lines = |number: f64| (0.05..0.95).contains(&number.fract());
    let is_inside_a_cell = |point: DVec2| is_off_the_lines(point.x) && is_off_the_lines(point.y);
    let is_clear_of = |ray: AngledRay, wall: &Segment| {
        let passes = |end| ray.ray().aside(end).abs() > CLEARANCE;
        passes(wall.a) && passes(wall.b) && wall.nearest(ray.from).distance(ray.from) > CLEARANCE
    };
    match *call {
        Call::IsWall(_, point) => is_inside_a_cell(point),
        Call::March(grid, ray) | Call::Dda(grid, ray) => {
            let walk = grid.walk(ray.ray());
            let mut lengths = walk
                .iter()
                .map(|step| step.next.min_element() - step.entered);
            is_inside_a_cell(ray.from)
                && !grid.is_wall(ray.from)
                && lengths.all(|length| length > CLEARANCE)
        }
        Call::TextureU(point, _) => is_off_the_lines(point.x) || is_off_the_lines(point.y),
        Call::Hit(ray, ref wall) => is_clear_of(ray, wall),
        Call::Nearest(ref walls, ray) => walls.iter().all(|wall| is_clear_of(ray, wall)),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_simple_call_is_lost_as_unfair() {
        for function in Function::ALL {
            for call in function.simple_calls() {
                assert!(is_fair(&call), "{call:?}");
            }
        }
    }
}
