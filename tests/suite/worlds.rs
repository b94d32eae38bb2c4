//! Seeded sets of walls for the geometry tests.

use fastrand::Rng;
use sightline::geometry::*;

pub fn point(rng: &mut Rng, side: f64) -> DVec2 {
    dvec2(rng.f64(), rng.f64()) * side
}

pub fn segments(rows: &[[f64; 4]]) -> Shapes {
    let segments = rows
        .iter()
        .map(|&[ax, ay, bx, by]| Segment::new([ax, ay], [bx, by]));
    Shapes::new(segments, [])
}

/// Walls of all lengths and some circles, crossing freely in a square of side 10.
pub fn clutter(rng: &mut Rng) -> Shapes {
    let longest = [0.3, 2.0, 12.0][rng.usize(..3)];
    let (walls, circles) = (rng.usize(..300), rng.usize(..12));
    let mut shapes = Shapes::default();
    for _ in 0..walls {
        let a = point(rng, 10.0);
        shapes
            .segments
            .push(Segment::new(a, a + point(rng, longest) - longest / 2.0));
    }
    shapes.circles.extend(
        (0..circles).map(|_| Circle::new(point(rng, 10.0), rng.f64().powi(4) * 6.0 + 0.01)),
    );
    shapes
}

pub const SIDE: u32 = 8;

/// A closed square room with long borders, and inner walls on its lattice that meet them and each
/// other in corners and T-junctions, overlap, and run diagonally.
pub fn lattice(rng: &mut Rng) -> Shapes {
    let room = Bounds::between(DVec2::ZERO, DVec2::splat(SIDE.into()));
    let mut segments: Vec<_> = Segment::ring(&room.corners()).collect();
    for _ in 0..rng.usize(..50) {
        let a = dvec2(rng.u32(..=SIDE).into(), rng.u32(..=SIDE).into());
        let step = [DVec2::X, DVec2::Y, DVec2::ONE, dvec2(1.0, -1.0)][rng.usize(..4)];
        let b = a + step * f64::from(rng.u32(1..3));
        if room.contains(b) {
            segments.push(Segment::new(a, b));
        }
    }
    rng.shuffle(&mut segments);
    Shapes::new(segments, [])
}

/// A way to put the same scene somewhere less kind to floating point.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub turn: Angle,
    pub scale: f64,
    pub shift: f64,
}

impl Placement {
    pub fn all(rng: &mut Rng) -> [Self; 5] {
        let turn = Angle::from_degrees(rng.f64() * 360.0);
        [
            (Angle::ZERO, 1.0, 0.0),
            (turn, 1.0, 0.0),
            (turn, 1e-3, 0.0),
            (turn, 1.0, 1e6),
            (turn, 1e-3, 1e6),
        ]
        .map(|(turn, scale, shift)| Self { turn, scale, shift })
    }

    pub fn point(self, point: DVec2) -> DVec2 {
        self.turn.direction().rotate(point) * self.scale + self.shift
    }

    pub fn undo(self, point: DVec2) -> DVec2 {
        (self.turn.direction() * dvec2(1.0, -1.0)).rotate(point - self.shift) / self.scale
    }

    pub fn shapes(self, shapes: &Shapes) -> Shapes {
        let segments = shapes
            .segments
            .iter()
            .map(|s| Segment::new(self.point(s.a), self.point(s.b)));
        Shapes::new(segments, [])
    }
}
