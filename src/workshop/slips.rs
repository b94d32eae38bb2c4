//! The usual slips: the answer that each would give to a call, and what to say about it.

use super::call::end_of;
use super::grid_map::{GridMap, walk_until};
use super::{AngledRay, Call, ScreenColumn, Value};
use crate::geometry::{DVec2, Segment, dvec2};
use crate::optics::Axis;
use Value::{Number, Pair};

const RADIANS: &str = "The angle is in radians already, so do not convert it.";
const Y_DOWN: &str = "y runs down the map, so dy is +sin(angle), with no minus.";
const ROW_FIRST: &str = "It is grid[row][column], so y comes first, and then x.";
const NOT_ONLY_ONES: &str = "A wall can be any number but 0, not only 1.";
const ON_THE_LEFT: &str = "Column 0 is on the left, where θ is negative.";

/// A wrong answer, and its hint.
type Slip = (Value, &'static str);

/// The hint for the first slip that would give this answer.
pub(super) fn hint(call: &Call, got: &Value) -> Option<&'static str> {
    let mut slips = slips(call).into_iter();
    let slip = slips.find(|(wrong, _)| got.is_near(wrong, call.tolerance()));
    slip.map(|(_, hint)| hint)
}

fn slips(call: &Call) -> Vec<Slip> {
    match *call {
        Call::Direction { angle } => of_direction(angle),
        Call::IsWall(grid, point) => of_is_wall(grid, point),
        Call::March(grid, ray) => of_a_ray(grid, ray, |(distance, _)| Number(distance)),
        Call::EvenAngle(column) => of_an_angle(column, ScreenColumn::even_angle),
        Call::Height { depth, f } => vec![
            (
                Number(depth / f),
                "That is upside down: a wall that is farther away is smaller.",
            ),
            (
                Number(depth * f),
                "A wall that is twice as far is half as tall, so divide.",
            ),
            (
                Number(1.0 / depth),
                "That is the height on a screen 1 away. This one is f away.",
            ),
            (
                Number(f / depth / 2.0),
                "That is from the horizon to the top. Return all of it.",
            ),
            (
                Number(f / depth / depth),
                "Brightness goes by the square, but height does not.",
            ),
            (
                Number((f / depth).floor()),
                "Do not round: divide with / and keep the decimals.",
            ),
        ],
        Call::Depth { distance, theta } => vec![
            (
                Number(distance),
                "That is still the distance along the ray. How far ahead is it?",
            ),
            (
                Number(distance * theta.sin()),
                "The sine gives how far to the side it is.",
            ),
            (
                Number(distance / theta.cos()),
                "The depth is shorter than the ray, so multiply.",
            ),
            (Number(distance * theta.to_radians().cos()), RADIANS),
            (Number(distance * theta.to_degrees().cos()), RADIANS),
        ],
        Call::Brightness { depth, reach } => vec![
            (
                Number((reach / depth).powi(2)),
                "Nothing is brighter than 1: take the smaller.",
            ),
            (
                Number(reach / depth),
                "Light spreads over an area, so square that.",
            ),
            (
                Number(reach / depth / depth),
                "Square the reach too: at depth = reach it is 1.",
            ),
            (
                Number(1.0 / depth / depth),
                "Use the reach: at depth = reach it is 1.",
            ),
            (
                Number(1.0),
                "Only a wall within reach is fully bright. Which is over which?",
            ),
        ],
        Call::FlatAngle(column) => {
            let s = column.place();
            let mut slips = vec![
                (
                    Number(column.even_angle(s)),
                    "Those are equal angles, as in stage 4.",
                ),
                (
                    Number(column.flat_angle(s).tan()),
                    "That is tan θ. Use atan to get θ.",
                ),
                (
                    Number(column.even_angle(s).atan()),
                    "The screen's edge is tan(fov / 2) from its middle.",
                ),
                (
                    Number((s * column.fov.tan()).atan()),
                    "Each edge is only half the fov from the middle.",
                ),
            ];
            slips.extend(of_an_angle(column, ScreenColumn::flat_angle));
            slips
        }
        Call::Dda(grid, ray) => of_dda(grid, ray),
        Call::TextureU(point, side) => {
            let [along, across] = match side {
                Axis::X => [point.y, point.x],
                Axis::Y => [point.x, point.y],
            };
            vec![
                (
                    Number(across.fract()),
                    "Side 0 is vertical, so along it y changes. Along side 1, x does.",
                ),
                (
                    Number(along),
                    "Keep only the fraction: take off the whole cells.",
                ),
                (
                    Number(1.0 - along.fract()),
                    "That runs backwards. u grows with x or y.",
                ),
                (
                    Number(along - along.round()),
                    "Take off the number rounded down, not the nearest.",
                ),
            ]
        }
        Call::Hit(ray, wall) => of_hit(ray, wall),
        Call::Nearest(ref walls, ray) => of_nearest(walls, ray),
    }
}

fn of_direction(angle: f64) -> Vec<Slip> {
    let towards = |angle: f64| Pair(angle.cos(), angle.sin());
    vec![
        (
            Pair(angle.sin(), angle.cos()),
            "They are swapped: cos goes with x, and sin with y.",
        ),
        (towards(-angle), Y_DOWN),
        (towards(angle.to_radians()), RADIANS),
        (towards(angle.to_degrees()), RADIANS),
    ]
}

/// Almost any slip gives the one wrong answer that there is, so these must change the cell.
fn of_is_wall(grid: GridMap, point: DVec2) -> Vec<Slip> {
    let is_wall = |point| Value::Truth(grid.is_wall(point));
    let mut slips = Vec::new();
    if point.x.floor() != point.y.floor() {
        slips.push((is_wall(dvec2(point.y, point.x)), ROW_FIRST));
    }
    slips.push((
        is_wall(point.round()),
        "Round down: 3.8 is still in cell 3.",
    ));
    slips.push((Value::Truth(grid.at(point) == 1), NOT_ONLY_ONES));
    slips
}

/// `answer` makes a value of a distance and a side.
fn of_a_ray(grid: GridMap, ray: AngledRay, answer: fn((f64, f64)) -> Value) -> Vec<Slip> {
    let cast = |ray: AngledRay| answer(end_of(&grid.walk(ray.ray())));
    let at_angle = |angle: f64| cast(AngledRay { angle, ..ray });
    let stopped_by =
        |is_wall: &dyn Fn(DVec2) -> bool| answer(end_of(&walk_until(ray.ray(), is_wall)));
    let from_the_middle = AngledRay {
        from: ray.from.floor() + 0.5,
        ..ray
    };
    vec![
        (at_angle(-ray.angle), Y_DOWN),
        (stopped_by(&|cell| grid.at(cell) == 1), NOT_ONLY_ONES),
        (
            stopped_by(&|cell| grid.is_wall(dvec2(cell.y, cell.x))),
            ROW_FIRST,
        ),
        (at_angle(ray.angle.to_radians()), RADIANS),
        (
            cast(from_the_middle),
            "Start from x and y themselves, not from the middle of their cell.",
        ),
    ]
}

fn of_dda(grid: GridMap, ray: AngledRay) -> Vec<Slip> {
    let walk = grid.walk(ray.ray());
    let (distance, side) = end_of(&walk);
    let one_more = walk[0].delta[side as usize];
    let mut slips = vec![
        (
            Pair(distance, 1.0 - side),
            "The distance is right. Side 0 is a vertical line, which a step in x crosses.",
        ),
        (
            Pair(side, distance),
            "The distance comes first, and then the side.",
        ),
        (
            Pair(distance + one_more, side),
            "That is one line too far. Take the distance before you add Δ to it.",
        ),
    ];
    slips.extend(of_a_ray(grid, ray, |(distance, side)| Pair(distance, side)));
    slips
}

/// `angle` gives θ for a place on the screen.
fn of_an_angle(column: ScreenColumn, angle: fn(ScreenColumn, f64) -> f64) -> Vec<Slip> {
    let [i, n] = [column.i as f64, column.n as f64];
    let at = |s: f64| Number(angle(column, s));
    let s = column.place();
    vec![
        (
            at(2.0 * i / n - 1.0),
            "That is the column's left edge. Its middle is at i + 0.5.",
        ),
        (
            at(2.0 * i / (n - 1.0) - 1.0),
            "That is the view's very edge. Each column's middle is at i + 0.5.",
        ),
        (at(-s), ON_THE_LEFT),
        (
            at(s + 1.0),
            "That starts at 0. The view starts at −fov / 2.",
        ),
        (
            at(2.0 * s),
            "Each edge is only half the fov from the middle.",
        ),
        (at(s / 2.0), "That covers only half of the view."),
    ]
}

fn of_hit(ray: AngledRay, wall: Segment) -> Vec<Slip> {
    // Where the two whole lines cross: `t` along the ray, and the fraction `u` along the wall.
    let direction = ray.ray().direction;
    let along = wall.b - wall.a;
    let t = (wall.a - ray.from).perp_dot(along) / direction.perp_dot(along);
    let u = (wall.a - ray.from).perp_dot(direction) / direction.perp_dot(along);
    if !(0.0..=1.0).contains(&u) {
        vec![(
            Number(t),
            "That is on the wall's line, but past its end. Check that 0 ≤ u ≤ 1.",
        )]
    } else if t < 0.0 {
        let behind = "That wall is behind the ray. Check that t > 0.";
        vec![(Number(t), behind), (Number(-t), behind)]
    } else {
        vec![
            (
                Number(u),
                "That is u, the fraction along the wall. Return t, along the ray.",
            ),
            (Number(t * t), "That is the square of the distance."),
            (
                Value::Nothing,
                "This ray does hit. Print t and u: is the sign of one of them wrong?",
            ),
        ]
    }
}

fn of_nearest(walls: &[Segment], ray: AngledRay) -> Vec<Slip> {
    let hits: Vec<f64> = walls.iter().filter_map(|&wall| ray.hit(wall)).collect();
    let (Some(&first), Some(&last)) = (hits.first(), hits.last()) else {
        let none = "When no wall is hit, return None.";
        return vec![
            (Number(f64::INFINITY), none),
            (Number(0.0), none),
            (Number(-1.0), none),
        ];
    };
    vec![
        (
            Number(first),
            "That is the first wall that is hit. Try them all, and keep the least.",
        ),
        (
            Number(last),
            "That is the last wall that is hit. Keep a distance only if it is less.",
        ),
        (
            Value::Nothing,
            "One wall that is missed must not end the search, or wipe out a hit.",
        ),
    ]
}
