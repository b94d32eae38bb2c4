//! The first scene: a square room, random walls, and a start with something to look at.

use crate::geometry::{Angle, Bounds, DVec2, Index, Ray, Segment, Shape, dvec2};
use crate::scene::{Color, Pose, Scene, Walls, limits, open_space};
use fastrand::Rng;
use std::sync::Arc;

/// Top, right, bottom and left: pale, so that the walls inside stand out.
const BORDER: [u32; 4] = [0xe9dfcb, 0xcfdbe6, 0xe6d3cf, 0xd5e0cd];

/// Up to this many walls share the 6 × 6 room, and are kept apart.
const FEW: u32 = 8;

/// The border counts towards the limit, so the most that fit inside are 999,996.
pub fn room(seed: u64, count: u32) -> Scene {
    let count = count.min(limits::WALLS as u32 - 4);
    let rng = &mut Rng::with_seed(seed);
    let side = (f64::from(count) * 1.5).sqrt().ceil().max(6.0);
    let mut scene = Scene {
        title: "Random walls".into(),
        ..Scene::default()
    };
    // A small room may have no good start, and is then drawn again.
    for _ in 0..if count <= FEW { 50 } else { 1 } {
        scene.walls = Arc::new(walls(rng, count, side));
        if let Some(start) = start(rng, &scene.walls, side) {
            scene.particles.push(start.into());
            return scene;
        }
    }
    scene.particles.push(open_space(&scene).into());
    scene
}

fn walls(rng: &mut Rng, count: u32, side: f64) -> Walls {
    let room = Bounds::between(DVec2::ZERO, DVec2::splat(side));
    let border = Segment::ring(&room.corners())
        .zip(BORDER)
        .map(|(wall, rgb)| (Shape::Segment(wall), Color::hex(rgb).into()))
        .collect();
    let mut walls: Walls = border;
    let (shortest, spread) = if count <= FEW { (1.2, 1.0) } else { (0.4, 0.6) };
    for color in Color::PALETTE.into_iter().cycle().take(count as usize) {
        let draw = || {
            let half = Angle::from_degrees(rng.f64() * 180.0).direction()
                * (shortest + spread * rng.f64())
                / 2.0;
            let margin = half.abs() + 0.2;
            let center = margin + dvec2(rng.f64(), rng.f64()) * (side - 2.0 * margin);
            Segment::new(tenths(center - half), tenths(center + half))
        };
        let is_apart = |wall: &Segment| {
            count > FEW
                || walls
                    .shapes()
                    .segments
                    .iter()
                    .skip(4)
                    .all(|&other| gap(*wall, other) > 0.5)
        };
        let mut tries = std::iter::repeat_with(draw).enumerate();
        let (_, wall) = tries
            .find(|(tried, wall)| *tried > 200 || is_apart(wall))
            .expect("the tries never end");
        walls.push(Shape::Segment(wall), color.into());
    }
    walls
}

/// Rounded so that a pupil can copy it down.
fn tenths(point: DVec2) -> DVec2 {
    (point * 10.0).round() / 10.0
}

/// Roughly the least distance between two walls.
fn gap(one: Segment, other: Segment) -> f64 {
    let points = (0..=8).map(|i| one.a.lerp(one.b, f64::from(i) / 8.0));
    points
        .map(|point| other.nearest(point).distance(point))
        .fold(f64::INFINITY, f64::min)
}

/// The best of many poses from which three walls or more are in view, none nearer than 1.5.
fn start(rng: &mut Rng, walls: &Walls, side: f64) -> Option<Pose> {
    let index = Index::new(walls.shapes());
    let near_the_middle = side.min(30.0) - 1.0;
    let mut best = None;
    for _ in 0..600 {
        let position = tenths(side / 2.0 + (dvec2(rng.f64(), rng.f64()) - 0.5) * near_the_middle);
        let pose = Pose {
            position,
            heading: Angle::from_degrees(5.0 * f64::from(rng.u32(..72))),
        };
        if let Some(merit) =
            merit(&index, pose).filter(|&merit| best.is_none_or(|(most, _)| merit > most))
        {
            best = Some((merit, pose));
        }
    }
    best.map(|(_, pose)| pose)
}

/// More walls are better, above all coloured ones, and so is a mix of near and far.
fn merit(index: &Index, pose: Pose) -> Option<f64> {
    if index.nearest(pose.position, 0.5).is_some() {
        return None;
    }
    let cast = |degrees: i32| {
        index.cast(Ray::new(
            pose.position,
            pose.heading.turned(degrees.into()).direction(),
        ))
    };
    let hits: Vec<_> = (-30..=30)
        .map(|degrees| cast(degrees).filter(|hit| hit.distance >= 1.6))
        .collect::<Option<_>>()?;
    let mut seen: Vec<_> = hits
        .chunk_by(|a, b| a.wall == b.wall)
        .filter(|run| run.len() >= 4)
        .map(|run| (run[0].wall, run.len()))
        .collect();
    let widest = seen.iter().map(|&(_, rays)| rays).max()?;
    seen.sort_unstable();
    seen.dedup_by_key(|&mut (wall, _)| wall);
    let coloured = seen.iter().filter(|(wall, _)| wall.0 >= 4).count();
    let nearest = hits
        .iter()
        .map(|hit| hit.distance)
        .fold(f64::INFINITY, f64::min);
    (seen.len() >= 3)
        .then(|| (seen.len() + 2 * coloured) as f64 - widest as f64 / 10.0 - (nearest - 2.0).abs())
}
