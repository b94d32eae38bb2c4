//! Fans of rays against parry2d and Embree, in nanoseconds a ray; and building the index.

use crate::common::{Work, median, race};
use crate::native::{Native, Packets, padded};
use crate::scenes::Case;
use crate::{Table, scenes};
use fastrand::Rng;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use parry2d::query::RayCast;
use parry2d::shape::Segment as ParrySegment;
use sightline::formulas::{Lens, Spacing};
use sightline::geometry::*;
use sightline::scene::View;
use std::hint::black_box;

const STRATEGIES: [BvhBuildStrategy; 2] = [BvhBuildStrategy::Binned, BvhBuildStrategy::Ploc];
const EMBREE_PACKETS: [u32; 4] = [1, 4, 8, 16];
/// A ray for each pixel of a wide screen, and the window's own number of rays.
const COUNTS: [usize; 2] = [1920, 90];

fn vector(v: DVec2) -> Vector {
    Vector::new(v.x as f32, v.y as f32)
}

fn parry_walls(shapes: &Shapes) -> Vec<ParrySegment> {
    let convert = |wall: &Segment| ParrySegment::new(vector(wall.a), vector(wall.b));
    shapes.segments.iter().map(convert).collect()
}

fn parry_tree(walls: &[ParrySegment], strategy: BvhBuildStrategy) -> Bvh {
    let boxes = walls.iter().map(|wall| wall.local_aabb());
    Bvh::from_iter(strategy, boxes.enumerate())
}

/// Fills in the distances of a fan from an eye along a forward vector.
type Peer<'a> = Box<dyn Fn(DVec2, DVec2, &mut [f32]) + 'a>;

/// How many times as fast as a peer we were, in one case.
struct Lead {
    peer: &'static str,
    rays: usize,
    ratio: f64,
}

pub fn fans(table: &mut Table) {
    let tuned: Vec<Lead> = scenes::tuned()
        .flat_map(|case| race_scene(&case, table))
        .collect();
    let untuned: Vec<Lead> = scenes::untuned()
        .flat_map(|case| race_scene(&case, table))
        .collect();
    sum_up("All scenes", tuned.iter().chain(&untuned));
    sum_up("Those tuned to", tuned.iter());
    sum_up("The others", untuned.iter());
}

fn sum_up<'a>(scenes: &str, leads: impl Iterator<Item = &'a Lead> + Clone) {
    for peer in ["embree", "parry2d"] {
        for rays in COUNTS {
            let wanted = leads
                .clone()
                .filter(|lead| lead.peer == peer && lead.rays == rays);
            let ratios: Vec<f64> = wanted.map(|lead| lead.ratio).collect();
            if let Some(worst) = ratios.iter().copied().reduce(f64::min) {
                let middle = median(ratios);
                println!(
                    "{scenes}, {rays} rays, against {peer}: {worst:.2}× at worst, {middle:.2}× in the median"
                );
            }
        }
    }
}

/// One scene, as each contestant holds it.
struct Field<'a> {
    case: &'a Case,
    index: Index,
    walls: Vec<ParrySegment>,
    trees: [Bvh; 2],
    embree: Option<Native>,
}

fn race_scene(case: &Case, table: &mut Table) -> Vec<Lead> {
    let walls = parry_walls(&case.shapes);
    let field = Field {
        case,
        index: Index::new(&case.shapes),
        trees: STRATEGIES.map(|strategy| parry_tree(&walls, strategy)),
        walls,
        embree: Native::load("embree", &case.shapes),
    };
    let mut leads = Vec::new();
    for rays in COUNTS {
        for spacing in [Spacing::Flat, Spacing::Angles] {
            for fov_deg in [60.0, 360.0] {
                let view = View {
                    fov: Angle::from_degrees(fov_deg),
                    spacing,
                    ..View::default()
                };
                let times = field.race(&Lens::new(&view, 1.0, 1.0).fan(rays));
                let (parry, embree) = times[1..].split_at(STRATEGIES.len());
                let name = format!("{}, {rays} rays, {fov_deg}°, {spacing}", case.name);
                for (peer, its_times) in [("parry2d", parry), ("embree", embree)] {
                    if let Some(best) = its_times.iter().copied().reduce(f64::min) {
                        table.add(&name, peer, times[0], best);
                        let ratio = best / times[0];
                        leads.push(Lead { peer, rays, ratio });
                    }
                }
            }
        }
    }
    leads
}

impl Field<'_> {
    /// Nanoseconds a ray: ours, parry2d's with each tree, and Embree's with each packet.
    fn race(&self, fan: &Fan) -> Vec<f64> {
        let count = fan.count();
        let angles = (0..padded(count)).map(|i| fan.angle(i.min(count - 1)) as f32);
        let (sin, cos): (Vec<f32>, Vec<f32>) = angles.map(f32::sin_cos).unzip();
        let peers = self.peers(count, &cos, &sin);
        for peer in &peers {
            self.check(fan, peer);
        }

        // Each turn has poses of its own, so that nobody finds the caches warmed by the one before.
        let poses = 32 * 1920 / count.max(240);
        let turn = |round: u64, contestant: usize| {
            let of_this_fan = fan.angle(0).to_bits();
            let mut rng = Rng::with_seed(of_this_fan ^ (round * 100 + contestant as u64));
            (0..poses).map(move |_| self.case.pose(&mut rng))
        };
        let mut hits = FanHits::default();
        let mut contestants: Vec<Work> = vec![Box::new(|round| {
            for (eye, forward) in turn(round, 0) {
                self.index.cast_fan(fan, eye, forward, black_box(&mut hits));
            }
        })];
        for (i, peer) in peers.iter().enumerate() {
            let mut distances = vec![0.0; padded(count)];
            contestants.push(Box::new(move |round| {
                for (eye, forward) in turn(round, i + 1) {
                    peer(eye, forward, black_box(&mut distances));
                }
            }));
        }
        let times = race(7, &mut contestants);
        times.iter().map(|ns| ns / (poses * count) as f64).collect()
    }

    fn peers<'a>(&'a self, count: usize, cos: &'a [f32], sin: &'a [f32]) -> Vec<Peer<'a>> {
        let mut peers: Vec<Peer> = Vec::new();
        for tree in &self.trees {
            peers.push(Box::new(move |eye, forward, distances| {
                for i in 0..count {
                    let direction = vector(forward).rotate(Vector::new(cos[i], sin[i]));
                    let ray = parry2d::query::Ray::new(vector(eye), direction);
                    let hit = tree.cast_ray(&ray, f32::MAX, |wall, limit| {
                        self.walls[wall as usize].cast_local_ray(&ray, limit, true)
                    });
                    distances[i] = hit.map_or(f32::INFINITY, |hit| hit.1);
                }
            }));
        }
        if let Some(embree) = &self.embree {
            for width in EMBREE_PACKETS {
                for are_coherent in [true, false] {
                    let packets = Packets {
                        width,
                        are_coherent,
                    };
                    let cast = embree.fan(count);
                    peers.push(Box::new(move |eye, forward, distances| {
                        cast(packets, eye, forward, cos, sin, distances)
                    }));
                }
            }
        }
        peers
    }

    /// The peers use single precision, so a ray that grazes a wall's end may fairly differ.
    fn check(&self, fan: &Fan, peer: &Peer) {
        const POSES: usize = 20;
        let mut rng = Rng::with_seed(7);
        let mut hits = FanHits::default();
        let mut distances = vec![0.0; padded(fan.count())];
        let mut agreeing = 0;
        for _ in 0..POSES {
            let (eye, forward) = self.case.pose(&mut rng);
            self.index.cast_fan(fan, eye, forward, &mut hits);
            peer(eye, forward, &mut distances);
            for (hit, &theirs) in hits.iter().zip(&distances) {
                let ours = hit.map_or(f64::NAN, |hit| hit.distance);
                if (ours - f64::from(theirs)).abs() < 1e-3 * (1.0 + ours) {
                    agreeing += 1;
                }
            }
        }
        let share = f64::from(agreeing) / (POSES * fan.count()) as f64;
        assert!(
            share > 0.97,
            "only {share} of the rays agree in {}",
            self.case.name
        );
    }
}

pub fn builds(table: &mut Table) {
    let shapes = &scenes::short("", 999_996).shapes;
    let walls = &parry_walls(shapes);
    let mut contestants: Vec<Work> = vec![Box::new(|_| drop(black_box(Index::new(shapes))))];
    for strategy in STRATEGIES {
        contestants.push(Box::new(move |_| {
            drop(black_box(parry_tree(walls, strategy)))
        }));
    }
    let times = race(5, &mut contestants);
    let best = times[1].min(times[2]);
    table.add("building, 1,000,000 walls", "parry2d", times[0], best);
    let bytes = Index::new(shapes).bytes();
    println!("The index takes {:.1} bytes a wall", bytes as f64 / 1e6);
}
