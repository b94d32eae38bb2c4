//! Fans of rays against parry2d and Embree, in nanoseconds a ray; and building the index.

use crate::common::{Work, median, race};
use crate::native::Native;
use crate::{Table, scenes};
use fastrand::Rng;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use parry2d::query::RayCast;
use sightline::geometry::*;
use sightline::optics::Lens;
use sightline::scene::{Spacing, View};
use std::hint::black_box;

const STRATEGIES: [BvhBuildStrategy; 2] = [BvhBuildStrategy::Binned, BvhBuildStrategy::Ploc];
const EMBREE_PACKETS: [u32; 4] = [1, 4, 8, 16];

fn vector(v: DVec2) -> Vector {
    Vector::new(v.x as f32, v.y as f32)
}

fn parry_walls(shapes: &Shapes) -> Vec<parry2d::shape::Segment> {
    shapes
        .segments
        .iter()
        .map(|wall| parry2d::shape::Segment::new(vector(wall.a), vector(wall.b)))
        .collect()
}

fn parry_tree(walls: &[parry2d::shape::Segment], strategy: BvhBuildStrategy) -> Bvh {
    Bvh::from_iter(
        strategy,
        walls.iter().map(|wall| wall.local_aabb()).enumerate(),
    )
}

/// Fills in the distances of a fan from an eye along a forward vector.
type Peer<'a> = Box<dyn Fn(DVec2, DVec2, &mut [f32]) + 'a>;

pub fn fans(table: &mut Table) {
    let mut against_embree = Vec::new();
    for case in scenes::for_rays() {
        against_embree.extend(race_fans(&case, table));
    }
    if let Some(worst) = against_embree.iter().copied().reduce(f64::min) {
        println!(
            "Against Embree at 1920 rays: {worst:.2}× at worst, {:.2}× in the median",
            median(against_embree)
        );
    }
    scenes::untuned().for_each(|case| drop(race_fans(&case, table)));
}

/// Returns the ratios to Embree at 1920 rays.
fn race_fans(case: &scenes::Case, table: &mut Table) -> Vec<f64> {
    let index = Index::new(&case.shapes);
    let walls = &parry_walls(&case.shapes);
    let trees = STRATEGIES.map(|strategy| parry_tree(walls, strategy));
    let embree = Native::load("embree", &case.shapes);
    let mut ratios = Vec::new();
    let spacings = [
        (1920, Spacing::Flat),
        (1920, Spacing::Angles),
        (64, Spacing::Flat),
    ];
    for ((count, spacing), fov) in spacings
        .into_iter()
        .flat_map(|rays| [(rays, 60.0), (rays, 360.0)])
    {
        let fan = Lens::new(
            &View {
                fov: Angle::from_degrees(fov),
                spacing,
                ..View::default()
            },
            1.0,
            1.0,
        )
        .fan(count);
        let (sin, cos): &(Vec<f32>, Vec<f32>) =
            &(0..count).map(|i| (fan.angle(i) as f32).sin_cos()).unzip();

        let mut peers: Vec<Peer> = Vec::new();
        for tree in &trees {
            peers.push(Box::new(move |eye, forward, distances| {
                for (i, distance) in distances.iter_mut().enumerate() {
                    let ray = parry2d::query::Ray::new(
                        vector(eye),
                        vector(forward).rotate(Vector::new(cos[i], sin[i])),
                    );
                    let hit = tree.cast_ray(&ray, f32::MAX, |wall, limit| {
                        walls[wall as usize].cast_local_ray(&ray, limit, true)
                    });
                    *distance = hit.map_or(f32::INFINITY, |hit| hit.1);
                }
            }));
        }
        for (cast, width) in embree
            .iter()
            .flat_map(|embree| EMBREE_PACKETS.map(|width| (embree.fan(), width)))
        {
            peers.push(Box::new(move |eye, forward, distances| {
                cast(width, eye, forward, cos, sin, distances)
            }));
        }
        peers
            .iter()
            .for_each(|peer| check(case, &index, &fan, peer));

        // Each turn has poses of its own, so that nobody finds the caches warmed by the one before.
        let poses = 32 * 1920 / count.max(240);
        let turn = |round: u64, contestant: usize| {
            let mut rng = Rng::with_seed(round * 100 + contestant as u64 + fov as u64 * 10_000);
            (0..poses).map(move |_| case.pose(&mut rng))
        };
        let (mut hits, mut distances) = (FanHits::default(), vec![0.0; count]);
        let mut contestants: Vec<Work> = vec![Box::new(|round| {
            turn(round, 0).for_each(|(eye, forward)| {
                index.cast_fan(&fan, eye, forward, black_box(&mut hits))
            });
        })];
        for (i, peer) in peers.iter().enumerate() {
            let mut distances = std::mem::replace(&mut distances, vec![0.0; count]);
            contestants.push(Box::new(move |round| {
                turn(round, i + 1)
                    .for_each(|(eye, forward)| peer(eye, forward, black_box(&mut distances)))
            }));
        }
        let times: Vec<f64> = race(9, &mut contestants)
            .iter()
            .map(|ns| ns / (poses * count) as f64)
            .collect();
        let name = format!("{}, {count} rays, {fov}°, {spacing}", case.name);
        table.add(&name, "parry2d", times[0], times[1].min(times[2]));
        if let Some(best) = times[3..].iter().copied().reduce(f64::min) {
            table.add(&name, "embree", times[0], best);
            ratios.extend((count == 1920).then_some(best / times[0]));
        }
    }
    ratios
}

/// The peers use single precision, so a ray that grazes a wall's end may fairly differ.
fn check(case: &scenes::Case, index: &Index, fan: &Fan, peer: &Peer) {
    let (mut rng, mut hits, mut distances) = (
        Rng::with_seed(7),
        FanHits::default(),
        vec![0.0; fan.count()],
    );
    let mut agreeing = 0;
    for (eye, forward) in (0..20).map(|_| case.pose(&mut rng)) {
        index.cast_fan(fan, eye, forward, &mut hits);
        peer(eye, forward, &mut distances);
        let agrees = |(hit, theirs): &(Option<Hit>, &f32)| {
            hit.is_some_and(|hit| {
                (hit.distance - f64::from(**theirs)).abs() < 1e-3 * (1.0 + hit.distance)
            })
        };
        agreeing += hits.iter().zip(&distances).filter(agrees).count();
    }
    let share = agreeing as f64 / (20 * fan.count()) as f64;
    assert!(
        share > 0.97,
        "only {share} of the rays agree in {}",
        case.name
    );
}

pub fn builds(table: &mut Table) {
    let shapes = &scenes::short("", 999_996).shapes;
    let walls = &parry_walls(shapes);
    let mut contestants: Vec<Work> = vec![Box::new(|_| drop(black_box(Index::new(shapes))))];
    contestants.extend(
        STRATEGIES.map(|strategy| {
            Box::new(move |_| drop(black_box(parry_tree(walls, strategy)))) as Work
        }),
    );
    let times = race(5, &mut contestants);
    table.add(
        "building, 1,000,000 walls",
        "parry2d",
        times[0],
        times[1].min(times[2]),
    );
    let bytes = Index::new(shapes).bytes_apart_from(&Index::new(&Shapes::default()));
    println!("The index takes {:.1} bytes a wall", bytes as f64 / 1e6);
}
