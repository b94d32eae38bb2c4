//! Lighting 1920 × 1080 pixels, against the usual method: a shadow ray for each pixel in range.
//! Those are cast by Embree's occlusion packets, and through a uniform grid with DDA. In nanoseconds a frame.

use crate::Table;
use crate::common::{Work, race, with_threads};
use crate::native::{Native, padded};
use fastrand::Rng;
use glam::{Vec2, Vec3, vec2};
use rayon::prelude::*;
use sightline::colors::Color;
use sightline::figure::Frame;
use sightline::geometry::*;
use sightline::optics::LightField;
use sightline::render::shade::paint_light;
use sightline::scene::{Scene, Surface};
use sightline::stage::Viewport;
use sightline::things::{Light, Lighting};
use sightline::world::World;
use std::sync::{Arc, LazyLock};

const SIZE: DVec2 = dvec2(1920.0, 1080.0);
const RANGE: f32 = 300.0;
/// The packets that Embree tries, and the sizes of cell that the grid does. The best counts.
const PACKETS: [u32; 3] = [4, 8, 16];
const CELLS: [f32; 3] = [16.0, 32.0, 64.0];

/// For each cell, the walls that touch it: a start, and the way to the end.
struct Grid {
    cell: f32,
    columns: i32,
    walls: Vec<Vec<[Vec2; 2]>>,
}

impl Grid {
    fn new(shapes: &Shapes, cell: f32) -> Self {
        let side = f64::from(cell);
        let [columns, rows] = SIZE.to_array().map(|pixels| (pixels / side) as i32 + 2);
        let inside = |i: i32| {
            let area = Bounds::from_size(
                dvec2((i % columns).into(), (i / columns).into()) * side,
                DVec2::splat(side),
            );
            let touching = shapes
                .segments
                .iter()
                .filter(|wall| wall.clipped(area).is_some());
            touching
                .map(|wall| [wall.a.as_vec2(), (wall.b - wall.a).as_vec2()])
                .collect()
        };
        Self {
            cell,
            columns,
            walls: (0..columns * rows).map(inside).collect(),
        }
    }

    /// Walks from the light, where the walls that cast most shadow are, and stops at the first.
    /// The light is in `cell`, at the fractions `within`.
    fn is_clear(&self, light: Vec2, (mut cell, within): (i32, Vec2), way: Vec2) -> bool {
        let (sign, delta) = (Vec2::ONE.copysign(way), (self.cell / way).abs());
        let mut next = (sign.max(Vec2::ZERO) - within).abs() * delta;
        let (step_x, step_y) = (
            if way.x < 0.0 { -1 } else { 1 },
            if way.y < 0.0 {
                -self.columns
            } else {
                self.columns
            },
        );
        loop {
            let blocks = |&[a, along]: &[Vec2; 2]| {
                let (below, offset) = (way.perp_dot(along), a - light);
                let (t, u) = (offset.perp_dot(along), offset.perp_dot(way));
                u * (below - u) >= 0.0 && t * (below - t) >= 0.0
            };
            if self.walls[cell as usize].iter().any(blocks) {
                return false;
            } else if next.x >= 1.0 && next.y >= 1.0 {
                return true;
            } else if next.x < next.y {
                (cell, next.x) = (cell + step_x, next.x + delta.x);
            } else {
                (cell, next.y) = (cell + step_y, next.y + delta.y);
            }
        }
    }

    fn shadows(&self, light: Vec2, first: Vec2, count: usize, lit: &mut [f32]) {
        let start = light / self.cell;
        let cell = start.y as i32 * self.columns + start.x as i32;
        let within = start.fract();
        for (i, lit) in lit[..count].iter_mut().enumerate() {
            let way = first + vec2(i as f32, 0.0) - light;
            *lit = f32::from(self.is_clear(light, (cell, within), way));
        }
    }
}

/// Sets 1 for each pixel of a run that a light reaches. It gets the light, the first pixel and their count.
type Shadows<'a> = Box<dyn Fn(Vec2, Vec2, usize, &mut [f32]) + Sync + 'a>;

/// The peers' painter. Its loops have no branches, so that the compiler can use SIMD for them.
fn paint(lights: &[Light], shadows: &Shadows, pixels: &mut [u32]) {
    /// sRGB bytes for 16,384 steps of light.
    static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let byte = |step| Color::from_linear(Vec3::splat(step as f32 / 16_383.0)).0[0];
        (0..16_384).map(byte).collect()
    });
    let bytes = &BYTES[..];
    let lights: Vec<(Vec2, Vec3)> = lights
        .iter()
        .map(|light| (light.position.as_vec2(), light.color.linear()))
        .collect();
    let buffers = || {
        (
            vec![0.0; padded(1920)],
            [(); 3].map(|()| vec![0.0_f32; 1920]),
        )
    };
    let rows = pixels.par_chunks_mut(1920).enumerate();
    rows.for_each_init(buffers, |(lit, sums), (y, row)| {
        let mut leftmost = 1920;
        let mut rightmost = 0;
        for &(light, color) in &lights {
            let down = y as f32 + 0.5 - light.y;
            if down.abs() >= RANGE {
                continue;
            }
            let half = (RANGE * RANGE - down * down).sqrt();
            let from = (light.x - half) as usize;
            let to = ((light.x + half) as usize).min(1920);
            leftmost = from.min(leftmost);
            rightmost = to.max(rightmost);
            shadows(light, vec2(from as f32, y as f32) + 0.5, to - from, lit);
            for (x, lit) in (from as i32..).zip(&mut lit[..to - from]) {
                let squared = vec2(x as f32 + 0.5 - light.x, down).length_squared();
                let fade = (4.0 - squared.sqrt() * (4.0 / RANGE)).clamp(0.0, 1.0);
                *lit *=
                    ((RANGE / 4.0).powi(2) / squared).min(1.0) * fade * fade * (3.0 - 2.0 * fade);
            }
            for (channel, sums) in sums.iter_mut().enumerate() {
                for (sum, lit) in sums[from..to].iter_mut().zip(lit.iter()) {
                    *sum += color[channel] * lit;
                }
            }
        }
        row.fill(0xff00_0000);
        for x in leftmost..rightmost {
            let [red, green, blue] = sums.each_mut().map(|sums| {
                let light = std::mem::take(&mut sums[x]);
                bytes[(light.min(1.0) * 16_383.0 + 0.5) as u16 as usize]
            });
            row[x] = u32::from_le_bytes([red, green, blue, 255]);
        }
    });
}

fn world() -> World {
    let mut rng = Rng::with_seed(1);
    let wall = |_| {
        let half = DVec2::from_angle(rng.f64() * std::f64::consts::TAU) * (5.0 + 20.0 * rng.f64());
        let center = dvec2(rng.f64(), rng.f64()) * SIZE;
        (
            Shape::Segment(Segment::new(center - half, center + half)),
            Surface::default(),
        )
    };
    World::new(Scene {
        walls: Arc::new((0..1000).map(wall).collect()),
        lighting: Some(Lighting { ambient: 0.0 }),
        ..Scene::default()
    })
}

fn lamps(count: usize, round: u64) -> Vec<Light> {
    let mut rng = Rng::with_seed(round + 100);
    let lamp = |i: usize| Light {
        position: dvec2(rng.f64(), rng.f64()) * SIZE,
        color: Color::PALETTE[i % 9],
        range: Some(RANGE.into()),
        ..Light::default()
    };
    (0..count).map(lamp).collect()
}

/// Our shadows' edges are anti-aliased and the grid's are not, so it compares where ours is smooth.
fn check(ours: &[u32], theirs: &[u32]) {
    let is_close = |a: u32, b: u32, slack| {
        a.to_le_bytes()
            .iter()
            .zip(b.to_le_bytes())
            .all(|(a, b)| a.abs_diff(b) <= slack)
    };
    let is_smooth = |&i: &usize| {
        [i - 1, i + 1, i - 1920, i + 1920]
            .iter()
            .all(|&next| is_close(ours[i], ours[next], 2))
    };
    let smooth: Vec<usize> = (1920..ours.len() - 1920).filter(is_smooth).collect();
    let share = smooth
        .iter()
        .filter(|&&i| is_close(ours[i], theirs[i], 2))
        .count() as f64
        / smooth.len() as f64;
    assert!(
        share > 0.99 && smooth.len() > ours.len() / 2,
        "only {share} of {} pixels agree",
        smooth.len()
    );
}

pub fn lights(table: &mut Table) {
    let world = world();
    let grids = CELLS.map(|cell| Grid::new(world.shapes(), cell));
    let viewport = Viewport {
        area: Bounds::between(DVec2::ZERO, SIZE),
        center: SIZE / 2.0,
        scale: 1.0,
    };
    let embree = Native::load("embree", world.shapes());
    let mut peers: Vec<(&str, Shadows)> = Vec::new();
    for grid in &grids {
        peers.push((
            "grid",
            Box::new(|light, first, count, lit| grid.shadows(light, first, count, lit)),
        ));
    }
    if let Some(embree) = &embree {
        for width in PACKETS {
            let cast = embree.shadows();
            peers.push((
                "embree",
                Box::new(move |light, first, count, lit| cast(width, light, first, count, lit)),
            ));
        }
    }

    for threads in [1, 2] {
        for count in [2, 16, 64] {
            let mut ours = vec![0_u32; 1920 * 1080];
            let mut theirs = vec![ours.clone(); peers.len()];
            let times = with_threads(threads, || {
                let mut contestants: Vec<Work> = vec![Box::new(|round| {
                    let field = LightField::new(&world, &lamps(count, round));
                    let pixels = &mut ours;
                    paint_light(
                        &field,
                        viewport,
                        &mut Frame {
                            pixels,
                            width: 1920,
                        },
                    );
                })];
                for ((_, shadows), pixels) in peers.iter().zip(&mut theirs) {
                    contestants.push(Box::new(move |round| {
                        paint(&lamps(count, round), shadows, pixels)
                    }));
                }
                race(9, &mut contestants)
            });
            for pixels in &theirs {
                check(&ours, pixels);
            }
            let case = format!("{count} lights, threads: {threads}");
            for wanted in ["embree", "grid"] {
                let all = peers.iter().zip(&times[1..]);
                let its_times = all
                    .filter(|((name, _), _)| *name == wanted)
                    .map(|(_, &time)| time);
                if let Some(best) = its_times.reduce(f64::min) {
                    table.add(&case, wanted, times[0], best);
                }
            }
        }
    }
}
