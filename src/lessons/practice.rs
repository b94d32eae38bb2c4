//! Practice questions, made from a seed. Their numbers are chosen so that the answers come out even.

use super::{Expect, Lesson, Step};
use crate::colors::Color;
use crate::geometry::{Angle, DVec2, Segment, Shape, dvec2};
use crate::scene::{
    Aid, Aids, Overlay, Pin, Quantity, Rays, Scene, Secret, Surface, View, ViewPatch, Walls,
};
use crate::things::Particle;
use crate::translation::with_decimal_sign;
use fastrand::Rng;

/// The kinds of question, which come in turn.
pub const KINDS: usize = 4;
/// Practice deals this many questions at a time.
const ROUND: usize = 40;

/// Right-angled triangles with easy sides: to the side, ahead, and the long side.
const TRIANGLES: [[f64; 3]; 14] = [
    [3.0, 4.0, 5.0],
    [4.0, 3.0, 5.0],
    [6.0, 8.0, 10.0],
    [8.0, 6.0, 10.0],
    [9.0, 12.0, 15.0],
    [12.0, 9.0, 15.0],
    [12.0, 16.0, 20.0],
    [16.0, 12.0, 20.0],
    [15.0, 20.0, 25.0],
    [1.5, 2.0, 2.5],
    [2.0, 1.5, 2.5],
    [5.0, 12.0, 13.0],
    [8.0, 15.0, 17.0],
    [7.0, 24.0, 25.0],
];
/// What a number can be divided by, and still end after a few decimals.
const EVEN_DIVISORS: [f64; 8] = [1.25, 2.0, 2.5, 4.0, 5.0, 8.0, 10.0, 20.0];

/// In a fan of 21 rays, ray 10 is the middle one.
const RAYS: u32 = 21;
const MIDDLE_RAY: u32 = RAYS / 2;

const WALL_COLOR: Color = Color::hex(0xf2705f);

/// One round of practice. The next seed gives the next round.
pub fn round(seed: u64) -> Lesson {
    Lesson {
        scene: scene(),
        steps: questions(seed, ROUND),
    }
}

/// The scene that the questions start from. Each brings a wall of its own.
pub fn scene() -> Scene {
    Scene {
        title: tr!("Practice").into(),
        view: View {
            rays: Rays::Count(RAYS),
            overlay: Overlay::None,
            ..View::default()
        },
        particles: vec![Particle {
            position: DVec2::ZERO,
            heading: Angle::from_degrees(270.0),
            ..Particle::default()
        }],
        ..Scene::default()
    }
}

/// Distance, depth, height, brightness, and so on round again.
pub fn questions(seed: u64, count: usize) -> Vec<Step> {
    let kinds: [fn(&mut Rng) -> Step; KINDS] = [distance, depth, height, brightness];
    let mut rng = Rng::with_seed(seed);
    let mut steps = Vec::new();
    for number in 0..count {
        steps.push(kinds[number % KINDS](&mut rng));
    }
    steps
}

/// Draws a `u32`, which is the same on every platform.
fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.u32(..choices.len() as u32) as usize]
}

/// A product such as 3 × 0.4, without the computer's rounding error in its last digits.
fn tidy(number: f64) -> f64 {
    (number * 1e9).round() / 1e9
}

/// With all its digits, and the language's decimal sign.
fn written(number: f64) -> String {
    with_decimal_sign(&number.to_string())
}

fn distance(rng: &mut Rng) -> Step {
    let [aside, ahead, long] = pick(rng, &TRIANGLES);
    let sign = pick(rng, &[-1.0, 1.0]);
    let step = slanted(Quantity::Distance, sign * aside, ahead, &[]);
    let [aside, ahead, square, distance] = [aside, ahead, tidy(long * long), long].map(written);
    let text = if sign < 0.0 {
        tr!(
            "A ray hits the wall {ahead} ahead of you and {aside} to the left.",
            ahead,
            aside
        )
    } else {
        tr!(
            "A ray hits the wall {ahead} ahead of you and {aside} to the right.",
            ahead,
            aside
        )
    };
    Step {
        text,
        question: Some(tr!("What is its distance?").into()),
        answer: Some(tr!(
            "By Pythagoras, √({ahead}² + {aside}²) = √{square} = {distance}.",
            ahead,
            aside,
            square,
            distance
        )),
        ..step
    }
}

fn depth(rng: &mut Rng) -> Step {
    let distance = f64::from(rng.u32(2..=12));
    let cos: f64 = pick(rng, &[0.6, 0.7, 0.75, 0.8, 0.9]);
    let depth = tidy(distance * cos);
    let aside = distance * (1.0 - cos * cos).sqrt();
    let given = [Quantity::Distance, Quantity::Angle];
    let step = slanted(Quantity::Depth, aside, depth, &given);
    let [distance, cos, depth] = [distance, cos, depth].map(written);
    Step {
        text: tr!(
            "A ray has distance {distance}. For its angle, cos θ = {cos}.",
            distance,
            cos
        ),
        question: Some(tr!("What is its depth?").into()),
        answer: Some(tr!(
            "distance × cos θ = {distance} × {cos} = {depth}.",
            distance,
            cos,
            depth
        )),
        ..step
    }
}

fn height(rng: &mut Rng) -> Step {
    let f = pick(rng, &[0.4, 0.5, 0.6, 0.8, 1.0, 1.2]);
    let depth = pick(rng, &EVEN_DIVISORS[1..7]);
    let mut step = facing(Quantity::Height, depth, &[Quantity::Depth, Quantity::Focal]);
    step.view.fov = Some(fov_with_edge_at(0.5 / f));
    step.aids.show.insert(Aid::SideView);
    step.aids.split = 0.4;
    let [f, depth, height] = [f, depth, tidy(f / depth)].map(written);
    Step {
        text: tr!(
            "A wall is 1 tall, and its depth is {depth}. The screen is f = {f} from your eye.",
            depth,
            f
        ),
        question: Some(tr!("What is its height on the screen?").into()),
        answer: Some(tr!(
            "wall × f ÷ depth = 1 × {f} ÷ {depth} = {height}.",
            f,
            depth,
            height
        )),
        ..step
    }
}

fn brightness(rng: &mut Rng) -> Step {
    let reach = pick(rng, &[1.0, 1.2, 1.6, 2.0, 3.0, 4.0]);
    let times_as_far = pick(rng, &EVEN_DIVISORS[..5]);
    let depth = tidy(reach * times_as_far);
    let share = tidy(times_as_far.recip());
    let brightness = tidy(share * share);
    let mut step = facing(Quantity::Brightness, depth, &[Quantity::Depth]);
    step.view.reach = Some(reach);
    let [reach, depth, share, brightness] = [reach, depth, share, brightness].map(written);
    Step {
        text: tr!(
            "Up to depth {reach}, the reach, a wall has brightness 1. After that its brightness is \
             (reach ÷ depth)². This wall has depth {depth}.",
            reach,
            depth
        ),
        question: Some(tr!("What is its brightness?").into()),
        answer: Some(format!("({reach} ÷ {depth})² = {share}² = {brightness}.")),
        ..step
    }
}

/// The field of view whose edge goes `slope` to the side for each 1 ahead.
fn fov_with_edge_at(slope: f64) -> Angle {
    Angle::from_degrees(2.0 * libm::atan(slope).to_degrees())
}

/// A question on the outermost ray. The field of view is chosen so that it hits the wanted spot.
fn slanted(asked: Quantity, aside: f64, ahead: f64, given: &[Quantity]) -> Step {
    // That ray goes through the middle of its column, so not quite along the edge.
    let place = f64::from(RAYS - 1) / f64::from(RAYS);
    let mut step = facing(asked, ahead, given);
    step.view.fov = Some(fov_with_edge_at(aside.abs() / ahead / place));
    step.aids.pin = Some(Pin::Ray(if aside < 0.0 { 0 } else { RAYS - 1 }));
    step.aids.frame = Some(frame(aside, ahead));
    step
}

/// A question on the middle ray, with a long wall `ahead`.
fn facing(asked: Quantity, ahead: f64, given: &[Quantity]) -> Step {
    let front = Segment::new(dvec2(-3.0, -1.0) * ahead, dvec2(3.0, -1.0) * ahead);
    // The map has a floor only between walls.
    let back = Segment::new(dvec2(-3.0, 2.0) * ahead, dvec2(3.0, 2.0) * ahead);
    let surface = Surface {
        color: WALL_COLOR,
        ..Surface::default()
    };
    let mut walls = Walls::default();
    walls.push(Shape::Segment(front), surface);
    walls.push(Shape::Segment(back), Surface::default());
    Step {
        expect: Some(Expect::Live(asked)),
        walls,
        view: ViewPatch {
            reach: Some(ahead),
            ..ViewPatch::default()
        },
        aids: Aids {
            pin: Some(Pin::Ray(MIDDLE_RAY)),
            show: [Aid::Triangle].into(),
            hide: [Secret::View, asked.secret()].into(),
            values: Some(given.iter().copied().chain([asked]).collect()),
            frame: Some(frame(0.0, ahead)),
            split: 0.65,
            ..Aids::default()
        },
        ..Step::default()
    }
}

/// Round the ray's triangle, with room for the labels and the particle.
fn frame(aside: f64, ahead: f64) -> [DVec2; 2] {
    let margin = 0.3 * ahead;
    [
        dvec2(aside.min(0.0) - margin, -ahead),
        dvec2(aside.max(0.0) + margin, 0.3),
    ]
}
