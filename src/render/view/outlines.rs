//! Thin lines that flat shading would lack: a corner between walls of one colour, the gap
//! between wide columns, and the rim of a mirror.

use super::span::Span;
use crate::figure::Ink;
use crate::formulas::Sight;
use crate::geometry::Hit;
use crate::optics::{Face, Piece};
use crate::stage::{Stage, ViewPane};

/// Columns at least this many pixels wide are told apart by a line.
const WIDE_PX: f64 = 20.0;
/// Two walls make a corner if the cosine between their normals is less than this: about 25°.
const CORNER_COS: f64 = 0.9;
/// Half the thickness of a mirror's rim.
const RIM_PX: f64 = 0.75;
/// A mirror's end is taken to be in sight unless what is beside it is this many times nearer.
const CUT_OFF: f64 = 1.05;

/// The rays of the pixel column on the left, of this one, and of the one on the right.
pub(super) type Neighbours = [usize; 3];

/// The ink over the first pixel column of a piece, if a line parts it from the column before.
pub(super) fn seam(
    stage: &Stage,
    pane: &ViewPane,
    [left, ray, _]: Neighbours,
    sight: &Sight,
) -> Option<Ink> {
    if left == ray {
        return None;
    }
    // Its neighbour is the piece that is most nearly as far off.
    let gap = |piece: &Piece| (piece.sight.distance - sight.distance).abs();
    let pieces = pane.cast.stack(left).iter();
    let sides = pieces.filter(|piece| piece.face == Face::Side);
    let beside = &sides.min_by(|a, b| gap(a).total_cmp(&gap(b)))?.sight;
    let columns = &pane.cast.columns;
    let world = &stage.world;
    let normal = |sight: &Sight| {
        world
            .shape(sight.wall)
            .normal_against(sight.point, columns[left + 1].direction)
    };
    let is_corner = sight.wall != beside.wall
        && world.surface(sight.wall).color == world.surface(beside.wall).color
        && normal(sight).dot(normal(beside)) < CORNER_COS;
    let are_wide = pane.area.size().x >= WIDE_PX * columns.len() as f64;
    (is_corner || are_wide).then(|| Ink::BLACK.faded(0.2))
}

/// Adds the rim of a mirror. One that is seen in another has none: in a hall of mirrors, rims
/// would hide all that is far off.
pub(super) fn add_rim(
    stage: &Stage,
    pane: &ViewPane,
    [left, _, right]: Neighbours,
    mirror: &Piece,
    spans: &mut Vec<Span>,
) {
    if mirror.mirrors > 0 {
        return;
    }
    let cast = &pane.cast;
    let ink = Ink::hex(0xd9f3ff).faded(if stage.light.is_some() { 0.25 } else { 0.7 });
    let opacity = f32::from(ink.0[3]) / 255.0;
    // Where there can be glass, a rim is blended as light too. That makes a pale ink stronger.
    let is_clear = !cast.is_level;
    let [shown_top, shown_bottom] = pane.rows_of(mirror.shown);
    let mut add = |top: f64, bottom: f64| {
        let rows = [
            top.max(shown_top - RIM_PX),
            bottom.min(shown_bottom + RIM_PX),
        ];
        if rows[0] < rows[1] {
            spans.push(Span {
                opacity: if is_clear { opacity.powi(2) } else { opacity },
                is_clear,
                ..Span::plain(mirror.sight.distance, rows, ink.pixel())
            });
        }
    };
    let ends_before = |beside: usize| {
        let is_this = |piece: &Piece| piece.sight.wall == mirror.sight.wall && piece.mirrors == 0;
        let cuts_it_off = |hit: Hit| CUT_OFF * hit.distance < mirror.sight.distance;
        !cast.stack(beside).iter().any(is_this)
            && !cast
                .first_hit(&cast.columns[beside])
                .is_some_and(cuts_it_off)
    };
    let [top, bottom] = pane.rows_of(mirror.whole);
    if ends_before(left) || ends_before(right) {
        add(top, bottom);
    } else {
        add(top - RIM_PX, top + RIM_PX);
        add(bottom - RIM_PX, bottom + RIM_PX);
    }
}
