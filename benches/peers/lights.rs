//! Lighting 1920 × 1080 pixels, against the usual method: a shadow ray for each pixel in range,
//! through a uniform grid with DDA. In nanoseconds a frame.

use crate::Table;
use crate::common::{Work, race, with_threads};
use fastrand::Rng;
use glam::{Vec2, Vec3, vec2};
use rayon::prelude::*;
use sightline::figure::Frame;
use sightline::geometry::*;
use sightline::optics::LightField;
use sightline::render::{Viewport, shade::paint_light};
use sightline::scene::{Color, Light, Lighting, Scene, Surface};
use sightline::world::World;
use std::sync::Arc;

const SIZE: DVec2 = dvec2(1920.0, 1080.0);
const RANGE: f32 = 300.0;
/// The sizes of cell that the grid tries. The best counts.
const CELLS: [f32; 3] = [16.0, 32.0, 64.0];

/// For each cell, the walls that touch it: a start, and the way to the end.
struct Grid {
    cell: f32,
    columns: i32,
    walls: Vec<Vec<[Vec2; 2]>>,
    /// sRGB bytes for 16,384 steps of light.
    bytes: Vec<u8>,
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
        let bytes = (0..16_384)
            .map(|step| Color::from_linear(Vec3::splat(step as f32 / 16_383.0)).0[0])
            .collect();
        Self {
            cell,
            columns,
            walls: (0..columns * rows).map(inside).collect(),
            bytes,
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

    fn paint(&self, lights: &[Light], pixels: &mut [u32]) {
        let lights: Vec<_> = lights
            .iter()
            .map(|light| (light.position.as_vec2(), light.color.linear()))
            .collect();
        let rows = pixels.par_chunks_mut(1920).enumerate();
        rows.for_each_init(
            || vec![Vec3::ZERO; 1920],
            |sums, (y, row)| {
                for &(light, color) in &lights {
                    let start = light / self.cell;
                    let start = (
                        start.y as i32 * self.columns + start.x as i32,
                        start.fract(),
                    );
                    let down = y as f32 + 0.5 - light.y;
                    let half = (RANGE * RANGE - down * down).max(0.0).sqrt();
                    let (from, to) = (
                        (light.x - half) as usize,
                        ((light.x + half) as usize).min(1920),
                    );
                    for (x, sum) in (from..).zip(&mut sums[from..to]) {
                        let way = vec2(x as f32 + 0.5 - light.x, down);
                        if self.is_clear(light, start, way) {
                            let fade = (4.0 - way.length() * (4.0 / RANGE)).clamp(0.0, 1.0);
                            *sum += color
                                * ((RANGE / 4.0).powi(2) / way.length_squared()).min(1.0)
                                * fade
                                * fade
                                * (3.0 - 2.0 * fade);
                        }
                    }
                }
                for (pixel, sum) in row.iter_mut().zip(sums) {
                    let byte = |light: f32| self.bytes[(light.min(1.0) * 16_383.0 + 0.5) as usize];
                    let light = std::mem::take(sum);
                    *pixel = if light == Vec3::ZERO {
                        0xff00_0000
                    } else {
                        u32::from_le_bytes([byte(light.x), byte(light.y), byte(light.z), 255])
                    };
                }
            },
        );
    }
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
    for (threads, count) in [1, 2]
        .into_iter()
        .flat_map(|threads| [2, 16, 64].map(|count| (threads, count)))
    {
        let mut frames = [(); 4].map(|()| vec![0_u32; 1920 * 1080]);
        let times = with_threads(threads, || {
            let [ours, theirs @ ..] = &mut frames;
            let mut contestants: Vec<Work> = vec![Box::new(|round| {
                paint_light(
                    &LightField::new(&world, &lamps(count, round)),
                    viewport,
                    &mut Frame {
                        pixels: ours,
                        width: 1920,
                    },
                );
            })];
            for (grid, pixels) in grids.iter().zip(theirs) {
                contestants.push(Box::new(move |round| {
                    grid.paint(&lamps(count, round), pixels)
                }));
            }
            race(15, &mut contestants)
        });
        check(&frames[0], &frames[1]);
        let best = times[1..].iter().copied().fold(f64::INFINITY, f64::min);
        table.add(
            &format!(
                "{count} lights, {threads} thread{}",
                if threads == 1 { "" } else { "s" }
            ),
            "grid",
            times[0],
            best,
        );
    }
}
