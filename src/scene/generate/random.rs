//! The first scene: a square room, random walls, and a start with something to look at.

use crate::colors::Color;
use crate::geometry::{Angle, Bounds, DVec2, Index, Ray, Segment, Shape, dvec2};
use crate::keys::limits;
use crate::scene::{Scene, Walls, open_space};
use crate::things::Pose;
use fastrand::Rng;
use std::sync::Arc;

/// Top, right, bottom and left: pale, so that the walls inside stand out.
const BORDER: [u32; 4] = [0xe9dfcb, 0xcfdbe6, 0xe6d3cf, 0xd5e0cd];

/// Up to this many walls share the 6 × 6 room, and are kept apart.
const FEW: u32 = 8;
/// How far apart they are kept, and how often a wall is drawn again for that.
const LEAST_GAP: f64 = 0.5;
const MOST_REDRAWS: u32 = 201;

/// The border counts towards the limit, so the most that fit inside are 999,996.
pub fn room(seed: u64, count: u32) -> Scene {
    let count = count.min(limits::WALLS as u32 - 4);
    let rng = &mut Rng::with_seed(seed);
    let side = (f64::from(count) * 1.5).sqrt().ceil().max(6.0);
    let mut scene = Scene {
        title: tr!("Random walls").into(),
        ..Scene::default()
    };
    // A small room may have no good start, and is then drawn again.
    let tries = if count <= FEW { 50 } else { 1 };
    for _ in 0..tries {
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
    for color in Color::PALETTE.into_iter().cycle().take(count as usize) {
        let mut wall = draw_wall(rng, count, side);
        for _ in 0..MOST_REDRAWS {
            let mut inner_walls = walls.shapes().segments.iter().skip(BORDER.len());
            if count > FEW || inner_walls.all(|&other| gap(wall, other) > LEAST_GAP) {
                break;
            }
            wall = draw_wall(rng, count, side);
        }
        walls.push(Shape::Segment(wall), color.into());
    }
    walls
}

/// One of `count` walls, at a random place and angle in the room. Few walls are longer than many.
fn draw_wall(rng: &mut Rng, count: u32, side: f64) -> Segment {
    let direction = Angle::from_degrees(rng.f64() * 180.0).direction();
    let length = if count <= FEW {
        1.2 + rng.f64()
    } else {
        0.4 + 0.6 * rng.f64()
    };
    let half = direction * length / 2.0;
    let margin = half.abs() + 0.2;
    let center = margin + dvec2(rng.f64(), rng.f64()) * (side - 2.0 * margin);
    Segment::new(tenths(center - half), tenths(center + half))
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
    let mut best_merit = f64::NEG_INFINITY;
    for _ in 0..600 {
        let position = tenths(side / 2.0 + (dvec2(rng.f64(), rng.f64()) - 0.5) * near_the_middle);
        let pose = Pose {
            position,
            heading: Angle::from_degrees(5.0 * f64::from(rng.u32(..72))),
        };
        if let Some(merit) = merit(&index, pose)
            && merit > best_merit
        {
            best = Some(pose);
            best_merit = merit;
        }
    }
    best
}

/// More walls are better, above all coloured ones, and so is a mix of near and far.
fn merit(index: &Index, pose: Pose) -> Option<f64> {
    if index.nearest(pose.position, 0.5).is_some() {
        return None;
    }
    // A ray for each degree of the usual field of view.
    let mut hits = Vec::new();
    for degrees in -30..=30 {
        let direction = pose.heading.turned(degrees.into()).direction();
        let hit = index.cast(Ray::new(pose.position, direction))?;
        if hit.distance < 1.6 {
            return None;
        }
        hits.push(hit);
    }
    // A wall counts as seen if it is at least four degrees wide.
    let mut seen = std::collections::BTreeSet::new();
    let mut widest_deg = 0;
    for run in hits
        .chunk_by(|a, b| a.wall == b.wall)
        .filter(|run| run.len() >= 4)
    {
        seen.insert(run[0].wall);
        widest_deg = widest_deg.max(run.len());
    }
    let coloured = seen
        .iter()
        .filter(|wall| wall.index() >= BORDER.len())
        .count();
    let nearest = hits
        .iter()
        .map(|hit| hit.distance)
        .fold(f64::INFINITY, f64::min);
    let variety = (seen.len() + 2 * coloured) as f64;
    (seen.len() >= 3).then(|| variety - widest_deg as f64 / 10.0 - (nearest - 2.0).abs())
}
