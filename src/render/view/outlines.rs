//! Thin lines that flat shading would lack: a corner between walls of one colour, the gap
//! between wide columns, and the rim of a mirror.

use super::span::Span;
use crate::figure::{Frame, Ink};
use crate::formulas::{Column, Sight};
use crate::optics::{Bounce, Cast, Face, Piece};
use crate::stage::{Stage, ViewPane};

/// Columns at least this many pixels wide are told apart by a line.
const WIDE_PX: f64 = 20.0;
/// Two walls make a corner if the cosine between their normals is less than this: about 25°.
const CORNER_COS: f64 = 0.9;
/// Half the thickness of a mirror's rim.
const RIM_PX: f64 = 0.75;
/// A mirror's end is taken to be in sight unless what is beside it is this many times nearer.
const CUT_OFF: f64 = 1.05;

/// The ink over the first pixel column of a wall's column, if a line parts it from the one before.
pub(super) fn seam(stage: &Stage, pane: &ViewPane, x: usize, sight: &Sight) -> Option<Ink> {
    let before = ray_before(pane, x)?;
    let beside = pane.cast.columns[before].sight.as_ref()?;
    seam_between(stage, pane, before + 1, sight, beside)
}

/// The same for one of a column's pieces. Its neighbour is the one most nearly as far off.
pub(super) fn seam_of_piece(
    stage: &Stage,
    pane: &ViewPane,
    x: usize,
    sight: &Sight,
) -> Option<Ink> {
    let before = ray_before(pane, x)?;
    let pieces = pane.cast.stack(before);
    let gap = |piece: &Piece| (piece.sight.distance - sight.distance).abs();
    let sides = pieces.iter().filter(|piece| piece.face == Face::Side);
    let beside = sides.min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    seam_between(stage, pane, before + 1, sight, &beside.sight)
}

/// The ray of the pixel column on the left of `x`, if that is another ray.
fn ray_before(pane: &ViewPane, x: usize) -> Option<usize> {
    let before = pane.ray_of(x.checked_sub(1)?);
    (before != pane.ray_of(x)).then_some(before)
}

fn seam_between(
    stage: &Stage,
    pane: &ViewPane,
    ray: usize,
    sight: &Sight,
    beside: &Sight,
) -> Option<Ink> {
    let columns = &pane.cast.columns;
    let world = &stage.world;
    let normal = |sight: &Sight| {
        world
            .shapes()
            .shape(sight.wall)
            .normal_against(sight.point, columns[ray].direction)
    };
    let is_corner = sight.wall != beside.wall
        && world.surface(sight.wall).color == world.surface(beside.wall).color
        && normal(sight).dot(normal(beside)) < CORNER_COS;
    let are_wide = pane.area.size().x >= WIDE_PX * columns.len() as f64;
    (is_corner || are_wide).then(|| Ink::BLACK.faded(0.2))
}

fn rim_ink(stage: &Stage) -> Ink {
    Ink::hex(0xd9f3ff).faded(if stage.light.is_some() { 0.25 } else { 0.7 })
}

/// Adds the rim of a mirror that is one of the pieces in pixel column `x`.
pub(super) fn add_rim(
    stage: &Stage,
    pane: &ViewPane,
    x: usize,
    mirror: &Piece,
    spans: &mut Vec<Span>,
) {
    let ink = rim_ink(stage);
    let [shown_top, shown_bottom] = pane.rows_of(mirror.shown);
    let mut add = |top: f64, bottom: f64| {
        let rows = [
            top.max(shown_top - RIM_PX),
            bottom.min(shown_bottom + RIM_PX),
        ];
        if rows[0] < rows[1] {
            spans.push(Span {
                // Blended as light, a pale ink is stronger than it is blended as bytes.
                opacity: (f32::from(ink.0[3]) / 255.0).powi(2),
                is_clear: true,
                ..Span::plain(mirror.sight.distance, rows, ink.pixel())
            });
        }
    };
    let ends_before = |beside: usize| {
        let is_this = |piece: &Piece| piece.sight.wall == mirror.sight.wall;
        !pane.cast.stack(pane.ray_of(beside)).iter().any(is_this)
    };
    let [top, bottom] = pane.rows_of(mirror.whole);
    if ends_before(x.saturating_sub(1)) || ends_before(x + 1) {
        add(top, bottom);
    } else {
        add(top - RIM_PX, top + RIM_PX);
        add(bottom - RIM_PX, bottom + RIM_PX);
    }
}

pub(super) fn paint_mirror_rims(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    let cast = &pane.cast;
    let rim = rim_ink(stage);
    let mut ray_before = pane.ray_of(0);
    for x in 0..pane.area.size().x as usize {
        let ray = pane.ray_of(x);
        let column = &cast.columns[ray];
        let half_of = |mirror: &Bounce| {
            let depth = cast.lens.depth(mirror.distance, column.angle);
            pane.pixels_tall(cast.lens.height(depth)) / 2.0
        };
        let is_drawn = column.sight.is_none() || stage.shown(ray, column).is_some();
        if is_drawn && let Some(mirror) = cast.bounces(column).first() {
            let half = half_of(mirror);
            pane.fill_column(frame, x, -half - RIM_PX, -half + RIM_PX, rim);
            pane.fill_column(frame, x, half - RIM_PX, half + RIM_PX, rim);
        }
        if stage.aids.sweep.is_none()
            && let Some(mirror) = mirror_ending_between(cast, &cast.columns[ray_before], column)
        {
            let half = half_of(mirror);
            pane.fill_column(frame, x, -half, half, rim);
        }
        ray_before = ray;
    }
}

/// The mirror that starts or ends between two columns, unless something nearer cuts it off.
fn mirror_ending_between<'a>(cast: &'a Cast, left: &Column, right: &Column) -> Option<&'a Bounce> {
    let on_left = cast.bounces(left).first();
    let on_right = cast.bounces(right).first();
    if on_left.map(|mirror| mirror.wall) == on_right.map(|mirror| mirror.wall) {
        return None;
    }
    let distance = |column| {
        cast.first_hit(column)
            .map_or(f64::INFINITY, |hit| hit.distance)
    };
    let nearest = distance(left).min(distance(right));
    let mut mirrors = [on_right, on_left].into_iter().flatten();
    mirrors.find(|mirror| mirror.distance < CUT_OFF * nearest)
}

impl ViewPane {
    /// Inks pixel column `x` between two heights, given in pixels below the horizon.
    pub(super) fn fill_column(&self, frame: &mut Frame, x: usize, from: f64, to: f64, ink: Ink) {
        let horizon = self.horizon();
        let from = (horizon + from).max(self.area.min.y);
        let to = (horizon + to).min(self.area.max.y);
        if from >= to {
            return;
        }
        for y in from as usize..to.ceil() as usize {
            let covered = to.min(y as f64 + 1.0) - from.max(y as f64);
            ink.cover(
                &mut frame.pixels[y * frame.width + self.area.min.x as usize + x],
                (covered * 256.0) as u32,
            );
        }
    }
}
