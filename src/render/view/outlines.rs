//! Thin lines that flat shading would lack: a corner between walls of one colour, the gap
//! between wide columns, and the rim of a mirror.

use crate::figure::{Frame, Ink};
use crate::render::{Stage, ViewPane};

/// Columns at least this many pixels wide are told apart by a line.
const WIDE_PX: f64 = 20.0;

pub(super) fn paint(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    let (cast, world) = (&pane.cast, &stage.world);
    let is_wide = pane.area.size().x >= WIDE_PX * cast.columns.len() as f64;
    let rim = Ink::hex(0xd9f3ff).faded(if stage.light.is_some() { 0.25 } else { 0.7 });
    let mut before: usize = 0;
    for x in 0..pane.area.size().x as usize {
        let ray = pane.ray_of(x);
        let (left, column) = (&cast.columns[std::mem::replace(&mut before, ray)], &cast.columns[ray]);
        let (sight, is_edge) = (stage.shown(ray, column), x > 0 && left.angle != column.angle);
        if let (true, Some(sight), Some(beside)) = (is_edge, sight, left.sight) {
            let is_corner = || {
                let normal = |sight: crate::optics::Sight| {
                    world.shapes().get(sight.wall).normal_against(sight.point, column.direction)
                };
                world.surface(sight.wall).color == world.surface(beside.wall).color
                    && normal(sight).dot(normal(beside)) < 0.9
            };
            if is_wide || (sight.wall != beside.wall && is_corner()) {
                let half = pane.pixels_tall(sight.height) / 2.0;
                pane.fill_column(frame, x, -half, half, Ink::BLACK.faded(0.2));
            }
        }
        let bounces = if sight.is_some() || column.sight.is_none() { cast.bounces(column) } else { &[] };
        let half_of = |bounce: &crate::optics::Bounce| {
            pane.pixels_tall(cast.lens.height(cast.lens.depth(bounce.distance, column.angle))) / 2.0
        };
        if let Some(half) = bounces.first().map(half_of) {
            pane.fill_column(frame, x, -half - 0.75, 0.75 - half, rim);
            pane.fill_column(frame, x, half - 0.75, half + 0.75, rim);
        }
        // Where a mirror starts or ends, unless something nearer cuts it off.
        let (here, there) = (bounces.first(), cast.bounces(left).first());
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
            if let Some(half) =
                here.into_iter().chain(there).find(|bounce| bounce.distance < 1.05 * nearest).map(half_of)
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
        let (from, to) = ((horizon + from).max(self.area.min.y), (horizon + to).min(self.area.max.y));
        for y in (from as usize..to.ceil() as usize).filter(|_| from < to) {
            let covered = to.min(y as f64 + 1.0) - from.max(y as f64);
            ink.cover(
                &mut frame.pixels[y * frame.width + self.area.min.x as usize + x],
                (covered * 256.0) as u32,
            );
        }
    }
}
