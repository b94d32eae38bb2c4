//! Thin lines that flat shading would lack: a corner between walls of one colour, the gap
//! between wide columns, and the rim of a mirror.

use crate::figure::{Frame, Ink};
use crate::optics::{Bounce, Sight};
use crate::render::{Stage, ViewPane};

/// Columns at least this many pixels wide are told apart by a line.
const WIDE_PX: f64 = 20.0;

/// The ink over the first pixel column of a wall's column, if a line parts it from the one before.
pub(super) fn seam(stage: &Stage, pane: &ViewPane, x: usize, sight: &Sight) -> Option<Ink> {
    let columns = &pane.cast.columns;
    let world = &stage.world;
    let before = pane.ray_of(x.checked_sub(1)?);
    let ray = pane.ray_of(x);
    let beside = columns[before].sight.as_ref().filter(|_| before != ray)?;
    let normal = |sight: &Sight| {
        world
            .shapes()
            .get(sight.wall)
            .normal_against(sight.point, columns[ray].direction)
    };
    let is_corner = sight.wall != beside.wall
        && world.surface(sight.wall).color == world.surface(beside.wall).color
        && normal(sight).dot(normal(beside)) < 0.9;
    (is_corner || pane.area.size().x >= WIDE_PX * columns.len() as f64)
        .then(|| Ink::BLACK.faded(0.2))
}

pub(super) fn paint_mirror_rims(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    let cast = &pane.cast;
    let rim = Ink::hex(0xd9f3ff).faded(if stage.light.is_some() { 0.25 } else { 0.7 });
    let mut before: usize = 0;
    for x in 0..pane.area.size().x as usize {
        let ray = pane.ray_of(x);
        let left = &cast.columns[std::mem::replace(&mut before, ray)];
        let column = &cast.columns[ray];
        let sight = stage.shown(ray, column);
        let is_edge = x > 0 && left.angle != column.angle;
        let bounces = if sight.is_some() || column.sight.is_none() {
            cast.bounces(column)
        } else {
            &[]
        };
        let half_of = |bounce: &Bounce| {
            pane.pixels_tall(
                cast.lens
                    .height(cast.lens.depth(bounce.distance, column.angle)),
            ) / 2.0
        };
        if let Some(half) = bounces.first().map(half_of) {
            pane.fill_column(frame, x, -half - 0.75, 0.75 - half, rim);
            pane.fill_column(frame, x, half - 0.75, half + 0.75, rim);
        }
        // Where a mirror starts or ends, unless something nearer cuts it off.
        let here = bounces.first();
        let there = cast.bounces(left).first();
        if is_edge
            && here.map(|bounce| bounce.wall) != there.map(|bounce| bounce.wall)
            && stage.aids.sweep.is_none()
        {
            let nearest = cast
                .legs(column)
                .take(1)
                .chain(cast.legs(left).take(1))
                .map(|leg| leg.length)
                .fold(f64::INFINITY, f64::min);
            if let Some(half) = here
                .into_iter()
                .chain(there)
                .find(|bounce| bounce.distance < 1.05 * nearest)
                .map(half_of)
            {
                pane.fill_column(frame, x, -half, half, rim);
            }
        }
    }
}

impl ViewPane {
    /// Inks pixel column `x` between two heights, given in pixels below the horizon.
    pub(super) fn fill_column(&self, frame: &mut Frame, x: usize, from: f64, to: f64, ink: Ink) {
        let horizon = self.area.center().y;
        let from = (horizon + from).max(self.area.min.y);
        let to = (horizon + to).min(self.area.max.y);
        for y in (from as usize..to.ceil() as usize).filter(|_| from < to) {
            let covered = to.min(y as f64 + 1.0) - from.max(y as f64);
            ink.cover(
                &mut frame.pixels[y * frame.width + self.area.min.x as usize + x],
                (covered * 256.0) as u32,
            );
        }
    }
}
