//! The nearest hit so far of each ray in a fan: a depth buffer one pixel high.
//!
//! It holds `w = 1 / distance`, so a miss is 0 and nearer is larger. For one straight wall `w` is
//! linear in the ray's direction, and testing eight rays against it takes no division.

use super::{Lanes, lanes_in};
use crate::geometry::ray::TIE;
use crate::geometry::{Fan, Hit, Ray, Segment, Shape, WallId};
use fearless_simd::{f64x8, prelude::*};
use glam::{DVec2, dvec2};
use std::hint::select_unpredictable;
use std::ops::Range;

/// Rays are skipped in blocks of this many when something is behind all of them.
const BLOCK: usize = 64;

/// The result of [`Index::cast_fan`](super::Index::cast_fan). Keep it to reuse its memory.
#[derive(Clone, Debug, Default)]
pub struct FanHits {
    packets: Vec<Packet>,
    count: usize,
    /// For each block, a `w` that none of its rays is below. It may lag behind, since `w` only rises.
    floors: Vec<f64>,
    /// The lowest floor, or `None` if one has risen since it was found.
    lowest: Option<f64>,
    eye: DVec2,
    tol: f64,
}

/// Eight neighbouring rays.
#[derive(Clone, Debug, Default)]
struct Packet {
    x: Lanes,
    y: Lanes,
    /// `w` during the cast, and the distance after it.
    w: Lanes,
    /// Wall numbers, as floats so that one mask selects both.
    wall: Lanes,
}

/// A straight wall as the eye sees it: `a` and `b` from the eye, with `a` anticlockwise of `b`.
#[derive(Clone, Copy)]
pub(super) struct Facing {
    pub a: DVec2,
    pub b: DVec2,
    /// `w = slope · direction`.
    pub slope: DVec2,
}

impl FanHits {
    /// What ray `i` hit. `None` if it missed, or if there is no such ray.
    #[inline]
    pub fn get(&self, i: usize) -> Option<Hit> {
        if i < self.count { self.hit(i) } else { None }
    }

    #[inline]
    fn hit(&self, i: usize) -> Option<Hit> {
        let packet = &self.packets[i / 8];
        let distance = packet.w.0[i % 8];
        distance.is_finite().then(|| Hit {
            distance,
            wall: WallId(packet.wall.0[i % 8] as u32),
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<Hit>> {
        (0..self.count).map(|i| self.hit(i))
    }

    #[inline(always)]
    pub(super) fn start<S: Simd>(
        &mut self,
        simd: S,
        fan: &Fan,
        eye: DVec2,
        forward: DVec2,
        tol: f64,
    ) {
        self.count = fan.count();
        self.eye = eye;
        self.tol = tol;
        self.lowest = Some(0.0);
        self.floors.clear();
        self.floors.resize(self.count.div_ceil(BLOCK), 0.0);
        self.packets
            .resize_with(self.floors.len() * BLOCK / 8, Packet::default);
        for (packet, (cos, sin)) in self.packets.iter_mut().zip(fan.cos.iter().zip(&fan.sin)) {
            let cos = cos.load(simd);
            let sin = sin.load(simd);
            (cos * forward.x - sin * forward.y).store_array(&mut packet.x.0);
            (cos * forward.y + sin * forward.x).store_array(&mut packet.y.0);
            packet.w = Lanes::default();
        }
        // The lanes that fill up the last block start out blocked, so they never ask for work.
        for spare in self.count..self.packets.len() * 8 {
            self.packets[spare / 8].w.0[spare % 8] = f64::INFINITY;
        }
    }

    #[inline(always)]
    pub(super) fn finish<S: Simd>(&mut self, simd: S) {
        for packet in &mut self.packets {
            (f64x8::splat(simd, 1.0) / packet.w.load(simd)).store_array(&mut packet.w.0);
        }
    }

    /// A ray's direction and its `w`.
    #[inline(always)]
    pub(super) fn so_far(&self, ray: usize) -> (DVec2, f64) {
        let packet = &self.packets[ray / 8];
        let lane = ray % 8;
        (dvec2(packet.x.0[lane], packet.y.0[lane]), packet.w.0[lane])
    }

    /// Ends a ray at `distance`, which is no farther than it went before.
    #[inline(always)]
    pub(super) fn stop_at(&mut self, ray: usize, distance: f64) {
        self.packets[ray / 8].w.0[ray % 8] = distance.recip();
    }

    /// A `w` that no ray is below.
    #[inline(always)]
    pub(super) fn lowest(&mut self) -> f64 {
        let lower = |a: f64, &b: &f64| if b < a { b } else { a };
        *self
            .lowest
            .get_or_insert_with(|| self.floors.iter().fold(f64::INFINITY, lower))
    }

    /// Whether any of `rays` still gets as far as √`near_squared`. One does if `w² · near² ≤ 1`.
    #[inline(always)]
    pub(super) fn reach<S: Simd>(
        &mut self,
        simd: S,
        rays: Range<usize>,
        near_squared: f64,
    ) -> bool {
        let mut from = rays.start;
        while from < rays.end {
            let block = from / BLOCK;
            let to = rays.end.min((block + 1) * BLOCK);
            if self.floors[block].powi(2) * near_squared <= 1.0 {
                let is_whole_block =
                    from.is_multiple_of(BLOCK) && (to - from == BLOCK || to == self.count);
                if is_whole_block {
                    // Its lowest `w` answers the question, and is a better floor for next time.
                    let mut floor = f64x8::splat(simd, f64::INFINITY);
                    for packet in &self.packets[from / 8..][..BLOCK / 8] {
                        floor = floor.min(packet.w.load(simd));
                    }
                    let floor = floor.reduce_min();
                    if floor > self.floors[block] {
                        self.floors[block] = floor;
                        self.lowest = None;
                    }
                    if floor.powi(2) * near_squared <= 1.0 {
                        return true;
                    }
                } else {
                    // A bit for each ray of the packets that hold `from..to`.
                    let mut reaching = 0;
                    for (i, packet) in self.packets[from / 8..to.div_ceil(8)].iter().enumerate() {
                        let w = packet.w.load(simd);
                        reaching |= (w * w * near_squared).simd_le(1.0).to_bitmask() << (8 * i);
                    }
                    // Shifting right drops the rays before `from`, and left those from `to` on.
                    let asked_for = (reaching >> (from % 8)) << (BLOCK - (to - from));
                    if asked_for != 0 {
                        return true;
                    }
                }
            }
            from = to;
        }
        false
    }

    /// Tests `rays`, and the others in their packets, against a straight wall. As in any depth
    /// buffer, it is "drawn" where it is nearer than what is there.
    #[inline(always)]
    pub(super) fn draw<S: Simd>(
        &mut self,
        simd: S,
        rays: Range<usize>,
        facing: Facing,
        segment: Segment,
        wall: u32,
    ) {
        let Facing { a, b, slope } = facing;
        let eye = self.eye;
        let tol = self.tol;
        let number = f64x8::splat(simd, f64::from(wall));
        let zero = f64x8::splat(simd, 0.0);
        let wins_ties = f64x8::splat(simd, 1.0 - TIE);
        let loses_ties = f64x8::splat(simd, 1.0 + TIE);
        for packet in &mut self.packets[rays.start / 8..rays.end.div_ceil(8)] {
            let x = packet.x.load(simd);
            let y = packet.y.load(simd);
            let old_w = packet.w.load(simd);
            let old_wall = packet.wall.load(simd);
            // How far inside the nearer end each ray passes; negative if it passes outside.
            let inside = (y * a.x - x * a.y).min(x * b.y - y * b.x);
            let w = x * slope.x + y * slope.y;
            let handicap = number.simd_lt(old_wall).select(wins_ties, loses_ties);
            let wins = inside.simd_gt(tol) & w.simd_gt(old_w * handicap);
            // A select between the new and the old value would compile to a masked store, which is slow.
            old_w.max(wins.select(w, zero)).store_array(&mut packet.w.0);
            (old_wall + wins.select(number - old_wall, zero)).store_array(&mut packet.wall.0);

            // Rays that touch an end are rare, and are where leaks happen: the textbook decides.
            let touching = inside.abs().simd_le(tol).to_bitmask() as u8;
            if touching != 0 {
                packet.test(touching, eye, tol, Shape::Segment(segment), wall);
            }
        }
    }

    /// Keeps a hit if it [beats](Hit::beats) the ray's hit so far.
    #[inline(always)]
    pub(super) fn offer(&mut self, ray: usize, distance: f64, wall: u32) {
        let packet = &mut self.packets[ray / 8];
        let old_w = &mut packet.w.0[ray % 8];
        let old_wall = &mut packet.wall.0[ray % 8];
        let wall = f64::from(wall);
        let handicap = select_unpredictable(wall < *old_wall, 1.0 - TIE, 1.0 + TIE);
        let wins = distance * handicap * *old_w < 1.0;
        *old_w = select_unpredictable(wins, distance.recip(), *old_w);
        *old_wall = select_unpredictable(wins, wall, *old_wall);
    }

    /// Which of up to eight `rays` still get as far as √`near_squared`: a bit for each, from the first.
    #[inline(always)]
    pub(super) fn reaching<S: Simd>(&self, simd: S, rays: Range<usize>, near_squared: f64) -> u8 {
        let mut bits = 0;
        for (i, ray) in [rays.start, rays.end - 1].into_iter().enumerate() {
            let w = self.packets[ray / 8].w.load(simd);
            bits |= (w * w * near_squared).simd_le(1.0).to_bitmask() << (8 * i);
        }
        ((bits >> (rays.start % 8)) & ((1 << rays.len()) - 1)) as u8
    }

    /// Tests `rays` one by one with the textbook formula.
    pub(super) fn test(&mut self, rays: Range<usize>, shape: Shape, wall: u32) {
        for ray in rays {
            self.packets[ray / 8].test(1 << (ray % 8), self.eye, self.tol, shape, wall);
        }
    }
}

impl Packet {
    #[inline(never)]
    fn test(&mut self, lanes: u8, eye: DVec2, tol: f64, shape: Shape, wall: u32) {
        for lane in lanes_in(lanes) {
            let ray = Ray {
                origin: eye,
                direction: dvec2(self.x.0[lane], self.y.0[lane]),
            };
            let Some(distance) = shape.hit(ray, tol) else {
                continue;
            };
            let old = Hit {
                distance: self.w.0[lane].recip(),
                wall: WallId(self.wall.0[lane] as u32),
            };
            let new = Hit {
                distance,
                wall: WallId(wall),
            };
            if new.beats(old) {
                self.w.0[lane] = distance.recip();
                self.wall.0[lane] = f64::from(wall);
            }
        }
    }
}
