//! The usual slips: what a function with each would answer, and what to say about it.

use super::call::end_of;
use super::grid_map::walk_until;
use super::{AngledRay, Call, Value};
use crate::geometry::{DVec2, Segment, dvec2};
use crate::keys::{Choice, choices};
use crate::optics::Axis;
use Value::{Number, Pair};

choices! {
    Slip {
        NoReturn = "no-return", "It returns nothing. Is a return missing? Printing is not returning.";
        YUp = "y-up", "y runs down the map, so dy is +sin(angle), with no minus.";
        ToRadians = "to-radians", "The angle is in radians already, so do not convert it.";
        ToDegrees = "to-degrees", "The sine and the cosine take radians, so do not convert the angle.";
        Swapped = "swapped", "The two numbers are right, but swapped.";
        ColumnFirst = "column-first", "It is grid[row][column], so y comes first, and then x.";
        OnlyOnes = "only-ones", "A wall can be any number but 0, not only 1.";
        Opposite = "opposite", "That is the wrong way round: 0 is floor.";
        Rounded = "rounded", "Round down, and not to the nearest number: 3.8 is still in cell 3.";
        FromTheMiddle = "from-the-middle", "Start from x and y themselves, not from the middle of their cell.";
        LeftEdge = "left-edge", "That is the column's left edge. Its middle is at i + 0.5.";
        VeryEdge = "very-edge", "That is the view's very edge. Each column's middle is at i + 0.5.";
        Mirrored = "mirrored", "Column 0 is on the left, where θ is negative.";
        FromZero = "from-zero", "That starts at 0. The view starts at −fov / 2.";
        EdgeFromZero = "edge-from-zero", "The view starts at −fov / 2, and a column's middle is at i + 0.5.";
        WholeFov = "whole-fov", "Each edge is only half the fov from the middle.";
        EqualAngles = "equal-angles", "Those are equal angles, as in stage 4.";
        NoAtan = "no-atan", "That is tan θ. Use atan to get θ.";
        NoTan = "no-tan", "The screen's edge is tan(fov / 2) from its middle.";
        UpsideDown = "upside-down", "That is upside down: farther away must give less.";
        NoScale = "no-scale", "One of the two arguments is not used.";
        Halved = "halved", "That is only from the horizon to the top. Return all of it.";
        Floored = "floored", "Do not round: divide with / and keep the decimals.";
        Sine = "sine", "The sine gives how far to the side it is.";
        Divided = "divided", "The depth is shorter than the ray, so multiply.";
        NoLimit = "no-limit", "Nothing is brighter than 1: take the smaller.";
        NotSquared = "not-squared", "Light spreads over an area, so square that.";
        HalfSquared = "half-squared", "Square the reach too: at depth = reach it is 1.";
        OtherSide = "other-side", "Side 0 is a vertical line: a step in x crosses it, and along it y changes.";
        OneLineTooFar = "one-line-too-far", "That is one line too far. Take the distance before you add the gap to it.";
        NoFraction = "no-fraction", "Keep only the fraction: take off the whole cells.";
        Backwards = "backwards", "That runs backwards. u grows with x or y.";
        Behind = "behind", "That wall is behind the ray. Check that t > 0.";
        BeforeTheStart = "before-the-start", "That is on the wall's line, but before its start. Check that 0 ≤ u ≤ 1.";
        PastTheEnd = "past-the-end", "That is on the wall's line, but past its end. Check that 0 ≤ u ≤ 1.";
        Fraction = "fraction", "That is u, the fraction along the wall. Return t, along the ray.";
        First = "first", "That is the first wall that is hit. Try them all, and keep the least.";
        Last = "last", "That is the last wall that is hit. Keep a distance only if it is less.";
        Farthest = "farthest", "That is the farthest wall. Keep the least distance.";
        // Translators: code, to keep as it is: None
        Infinity = "infinity", "When no wall is hit, return None.";
    }
}

/// A slip is named only if it explains this share of the answers that it has a say in. One
/// answer could match by chance, and a wrong ray may graze a corner.
const SHARE_EXPLAINED: f64 = 0.9;

impl Slip {
    /// The slip that explains the `failed` call's answer, and the function's other `answers` too.
    pub(super) fn behind(failed: &(Call, Value), answers: &[(Call, Value)]) -> Option<Self> {
        Self::ALL.iter().copied().find(|slip| {
            let verdicts: Vec<bool> = answers.iter().filter_map(|it| slip.explains(it)).collect();
            let explained = verdicts
                .iter()
                .filter(|&&is_explained| is_explained)
                .count();
            slip.explains(failed) == Some(true)
                && explained as f64 >= SHARE_EXPLAINED * verdicts.len() as f64
        })
    }

    fn explains(self, (call, got): &(Call, Value)) -> Option<bool> {
        Some(got.is_near(&self.answer(call)?, call.tolerance()))
    }

    /// What a function with this slip returns, or `None` if the slip has no say in this call.
    fn answer(self, call: &Call) -> Option<Value> {
        match (self, call, call.expected()) {
            (Self::NoReturn, ..) => Some(Value::Nothing),
            (Self::Swapped, _, Pair(first, second)) => Some(Pair(second, first)),
            (Self::Opposite, _, Value::Truth(truth)) => Some(Value::Truth(!truth)),
            (Self::Infinity, _, Value::Nothing) => Some(Number(f64::INFINITY)),
            (_, &Call::Direction { angle }, _) => Some(
                Call::Direction {
                    angle: self.angle(angle)?,
                }
                .expected(),
            ),
            (_, &Call::IsWall(grid, point), _) => Some(Value::Truth(match self {
                Self::Rounded => grid.is_wall(point.round()),
                _ => self.takes_for_a_wall(call, point)?,
            })),
            (_, &Call::March(_, ray), _) => Some(Number(self.walk(call, ray)?.0)),
            (_, &Call::Dda(_, ray), _) => self
                .walk(call, ray)
                .map(|(distance, side)| Pair(distance, side)),
            (_, &Call::Hit(ray, wall), _) => self.hit(ray, wall).map(Number),
            (_, Call::Nearest(walls, ray), _) => self.nearest(walls, *ray).map(Number),
            _ => self.formula(call).map(Number),
        }
    }

    fn angle(self, angle: f64) -> Option<f64> {
        match self {
            Self::YUp => Some(-angle),
            Self::ToRadians => Some(angle.to_radians()),
            Self::ToDegrees => Some(angle.to_degrees()),
            _ => None,
        }
    }

    fn takes_for_a_wall(self, call: &Call, point: DVec2) -> Option<bool> {
        let grid = call.grid()?;
        match self {
            Self::ColumnFirst => Some(grid.is_wall(dvec2(point.y, point.x))),
            Self::OnlyOnes => Some(grid.at(point) == 1),
            _ => None,
        }
    }

    /// The distance and the side at which a ray through the grid ends.
    fn walk(self, call: &Call, mut ray: AngledRay) -> Option<(f64, f64)> {
        let grid = call.grid()?;
        let walk = grid.walk(ray.ray());
        let (distance, side) = end_of(&walk);
        match self {
            Self::OtherSide => return Some((distance, 1.0 - side)),
            Self::OneLineTooFar => return Some((distance + walk[0].delta[side as usize], side)),
            Self::ColumnFirst | Self::OnlyOnes => {
                let stops = |cell| self.takes_for_a_wall(call, cell) == Some(true);
                return Some(end_of(&walk_until(ray.ray(), stops)));
            }
            Self::FromTheMiddle => ray.from = ray.from.floor() + 0.5,
            _ => ray.angle = self.angle(ray.angle)?,
        }
        Some(end_of(&grid.walk(ray.ray())))
    }

    /// For a column's middle, from −1 on the left to +1 on the right.
    fn place(self, s: f64, n: f64) -> Option<f64> {
        match self {
            Self::LeftEdge => Some(s - 1.0 / n),
            Self::VeryEdge => Some(s * n / (n - 1.0)),
            Self::Mirrored => Some(-s),
            Self::FromZero => Some(s + 1.0),
            Self::EdgeFromZero => Some(s + 1.0 - 1.0 / n),
            Self::WholeFov => Some(2.0 * s),
            _ => None,
        }
    }

    fn formula(self, call: &Call) -> Option<f64> {
        let right = call.expected().number()?;
        Some(match (self, call) {
            (Self::EqualAngles, Call::FlatAngle(it)) => it.even_angle(it.place()),
            (Self::NoAtan, Call::FlatAngle(_)) => right.tan(),
            (Self::NoTan, Call::FlatAngle(it)) => it.even_angle(it.place()).atan(),
            (Self::WholeFov, Call::FlatAngle(it)) => (it.place() * it.fov.tan()).atan(),
            (_, Call::FlatAngle(it)) => it.flat_angle(self.place(it.place(), it.n as f64)?),
            (_, Call::EvenAngle(it)) => it.even_angle(self.place(it.place(), it.n as f64)?),

            (Self::UpsideDown, Call::Height { .. }) => 1.0 / right,
            (Self::NoScale, Call::Height { depth, .. }) => 1.0 / depth,
            (Self::Halved, Call::Height { .. }) => right / 2.0,
            (Self::Floored, Call::Height { .. }) => right.floor(),

            (Self::NoScale, Call::Depth { distance, .. }) => *distance,
            (Self::Sine, Call::Depth { distance, theta }) => distance * theta.sin(),
            (Self::Divided, Call::Depth { distance, theta }) => distance / theta.cos(),
            (_, Call::Depth { distance, theta }) => distance * self.angle(*theta)?.cos(),

            (Self::UpsideDown, Call::Brightness { depth, reach }) => {
                (depth / reach).powi(2).min(1.0)
            }
            (Self::NoScale, Call::Brightness { depth, .. }) => depth.powi(-2).min(1.0),
            (Self::NoLimit, Call::Brightness { depth, reach }) => (reach / depth).powi(2),
            (Self::NotSquared, Call::Brightness { .. }) if right < 1.0 => right.sqrt(),
            (Self::HalfSquared, Call::Brightness { reach, .. }) if right < 1.0 => right / reach,

            (Self::OtherSide, Call::TextureU(..)) => 0.0,
            (Self::NoFraction, Call::TextureU(point, Axis::X)) => point.y,
            (Self::NoFraction, Call::TextureU(point, Axis::Y)) => point.x,
            (Self::Backwards, Call::TextureU(..)) => 1.0 - right,
            (Self::Rounded, Call::TextureU(..)) if right > 0.5 => right - 1.0,
            _ => return None,
        })
    }

    fn hit(self, ray: AngledRay, wall: Segment) -> Option<f64> {
        // Where the two whole lines cross: `t` along the ray, and the fraction `u` along the wall.
        let direction = ray.ray().direction;
        let along = wall.b - wall.a;
        let t = (wall.a - ray.from).perp_dot(along) / direction.perp_dot(along);
        let u = (wall.a - ray.from).perp_dot(direction) / direction.perp_dot(along);
        let is_on_the_wall = (0.0..=1.0).contains(&u);
        match self {
            _ if !t.is_finite() => None,
            Self::Behind if t < 0.0 && is_on_the_wall => Some(t),
            Self::BeforeTheStart if t > 0.0 && u < 0.0 => Some(t),
            Self::PastTheEnd if t > 0.0 && u > 1.0 => Some(t),
            Self::Fraction if t > 0.0 && is_on_the_wall => Some(u),
            _ => None,
        }
    }

    fn nearest(self, walls: &[Segment], ray: AngledRay) -> Option<f64> {
        let mut distances = walls.iter().filter_map(|&wall| ray.hit(wall));
        match self {
            Self::First => distances.next(),
            Self::Last => distances.next_back(),
            Self::Farthest => distances.reduce(f64::max),
            _ => None,
        }
    }
}
