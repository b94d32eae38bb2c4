//! The twelve functions, a call of one of them, and its right answer.

use super::Value;
use super::grid_map::GridMap;
use crate::geometry::{DVec2, Ray, Segment, tolerance};
use crate::optics::{Axis, GridStep};

/// In the order of their stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Function {
    #[default]
    Direction,
    IsWall,
    March,
    EvenAngle,
    Height,
    Depth,
    Brightness,
    FlatAngle,
    Dda,
    TextureU,
    Hit,
    Nearest,
}

impl Function {
    pub const ALL: [Self; 12] = [
        Self::Direction,
        Self::IsWall,
        Self::March,
        Self::EvenAngle,
        Self::Height,
        Self::Depth,
        Self::Brightness,
        Self::FlatAngle,
        Self::Dda,
        Self::TextureU,
        Self::Hit,
        Self::Nearest,
    ];

    /// The number of its stage, from 1.
    pub fn stage(self) -> usize {
        self as usize + 1
    }

    pub fn of_stage(stage: usize) -> Option<Self> {
        Self::ALL.get(stage.checked_sub(1)?).copied()
    }
}

/// A ray as the learner gets it: `x, y, angle`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AngledRay {
    pub from: DVec2,
    pub angle: f64,
}

impl AngledRay {
    pub(super) fn ray(self) -> Ray {
        Ray::new(self.from, DVec2::from_angle(self.angle))
    }

    pub(super) fn hit(self, wall: Segment) -> Option<f64> {
        wall.hit(self.ray(), tolerance(wall.bounds().magnitude()))
    }
}

/// Column `i` of `n`, in a view that is `fov` radians wide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenColumn {
    pub i: usize,
    pub n: usize,
    pub fov: f64,
}

impl ScreenColumn {
    /// Where its middle is, from −1 on the screen's left edge to +1 on the right.
    pub(super) fn place(self) -> f64 {
        crate::formulas::Lens::place(self.i, self.n)
    }

    /// `θ` for the place `s`, if equal steps across the screen are equal angles.
    pub(super) fn even_angle(self, s: f64) -> f64 {
        s * self.fov / 2.0
    }

    /// `θ` for the place `s` on a flat screen.
    pub(super) fn flat_angle(self, s: f64) -> f64 {
        (s * (self.fov / 2.0).tan()).atan()
    }
}

/// A function with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    Direction { angle: f64 },
    IsWall(GridMap, DVec2),
    March(GridMap, AngledRay),
    EvenAngle(ScreenColumn),
    Height { depth: f64, f: f64 },
    Depth { distance: f64, theta: f64 },
    Brightness { depth: f64, reach: f64 },
    FlatAngle(ScreenColumn),
    Dda(GridMap, AngledRay),
    TextureU(DVec2, Axis),
    Hit(AngledRay, Segment),
    Nearest(Vec<Segment>, AngledRay),
}

/// Python tells 3 from 3.0.
#[derive(Clone, Copy)]
pub(super) enum Argument {
    Whole(usize),
    Real(f64),
}

impl Call {
    pub fn function(&self) -> Function {
        match self {
            Self::Direction { .. } => Function::Direction,
            Self::IsWall(..) => Function::IsWall,
            Self::March(..) => Function::March,
            Self::EvenAngle(_) => Function::EvenAngle,
            Self::Height { .. } => Function::Height,
            Self::Depth { .. } => Function::Depth,
            Self::Brightness { .. } => Function::Brightness,
            Self::FlatAngle(_) => Function::FlatAngle,
            Self::Dda(..) => Function::Dda,
            Self::TextureU(..) => Function::TextureU,
            Self::Hit(..) => Function::Hit,
            Self::Nearest(..) => Function::Nearest,
        }
    }

    /// The right answer.
    pub fn expected(&self) -> Value {
        match *self {
            Self::Direction { angle } => Value::Pair(angle.cos(), angle.sin()),
            Self::IsWall(grid, point) => Value::Truth(grid.is_wall(point)),
            Self::March(grid, ray) => Value::Number(end_of(&grid.walk(ray.ray())).0),
            Self::EvenAngle(column) => Value::Number(column.even_angle(column.place())),
            Self::Height { depth, f } => Value::Number(f / depth),
            Self::Depth { distance, theta } => Value::Number(distance * theta.cos()),
            Self::Brightness { depth, reach } => Value::Number((reach / depth).powi(2).min(1.0)),
            Self::FlatAngle(column) => Value::Number(column.flat_angle(column.place())),
            Self::Dda(grid, ray) => {
                let (distance, side) = end_of(&grid.walk(ray.ray()));
                Value::Pair(distance, side)
            }
            Self::TextureU(point, Axis::X) => Value::Number(point.y.fract()),
            Self::TextureU(point, Axis::Y) => Value::Number(point.x.fract()),
            Self::Hit(ray, wall) => ray.hit(wall).into(),
            Self::Nearest(ref walls, ray) => {
                let distances = walls.iter().filter_map(|&wall| ray.hit(wall));
                distances.reduce(f64::min).into()
            }
        }
    }

    /// How far an answer may be from the right one.
    pub(super) fn tolerance(&self) -> f64 {
        match self.function() {
            // A step of 0.1, and half as much again.
            Function::March => 0.15,
            // Single precision passes, and marching in tiny steps does not.
            Function::Dda | Function::Hit | Function::Nearest => 5e-5,
            // Tutorials add a speck to a depth, so as not to divide by zero.
            _ => 1e-3 * self.expected().number().unwrap_or(0.0).abs().max(1.0),
        }
    }

    /// The arguments that follow the `grid` or the `walls`.
    pub(super) fn numbers(&self) -> Vec<Argument> {
        use Argument::{Real, Whole};
        let of_ray = |ray: AngledRay| vec![Real(ray.from.x), Real(ray.from.y), Real(ray.angle)];
        match *self {
            Self::Direction { angle } => vec![Real(angle)],
            Self::IsWall(_, point) => vec![Real(point.x), Real(point.y)],
            Self::March(_, ray) | Self::Dda(_, ray) | Self::Nearest(_, ray) => of_ray(ray),
            Self::EvenAngle(column) | Self::FlatAngle(column) => {
                vec![Whole(column.i), Whole(column.n), Real(column.fov)]
            }
            Self::Height { depth, f } => vec![Real(depth), Real(f)],
            Self::Depth { distance, theta } => vec![Real(distance), Real(theta)],
            Self::Brightness { depth, reach } => vec![Real(depth), Real(reach)],
            Self::TextureU(point, side) => vec![Real(point.x), Real(point.y), Whole(side as usize)],
            Self::Hit(ray, Segment { a, b }) => {
                [of_ray(ray), [a.x, a.y, b.x, b.y].map(Real).into()].concat()
            }
        }
    }

    pub(super) fn walls(&self) -> Option<&[Segment]> {
        match self {
            Self::Nearest(walls, _) => Some(walls),
            _ => None,
        }
    }

    pub(super) fn grid(&self) -> Option<GridMap> {
        match *self {
            Self::IsWall(grid, _) | Self::March(grid, _) | Self::Dda(grid, _) => Some(grid),
            _ => None,
        }
    }
}

/// The distance at which a walk enters its last cell, and the side through which it does.
pub(super) fn end_of(walk: &[GridStep]) -> (f64, f64) {
    let [.., before, last] = walk else {
        return (0.0, 0.0);
    };
    (last.entered, f64::from(before.axis() as u8))
}
