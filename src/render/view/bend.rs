//! How straight walls bend in a view: their top edges, beside straight lines or the right edges.

use crate::figure::{Figure, Ink, Pen};
use crate::formulas::Column;
use crate::geometry::{DVec2, Segment, Shape, WallId, dvec2};
use crate::stage::{Stage, ViewPane};

/// The points of a dashed edge are about this far apart, so that the dashes have room.
const DASH_PX: f64 = 8.0;
/// A smaller bend than this cannot be seen.
const VISIBLE_PX: f64 = 0.5;

/// The top of one wall, as far as neighbouring columns show it.
struct TopEdge {
    wall: WallId,
    bounces: usize,
    last_ray: usize,
    /// The middle of each column's top: at least two.
    points: Vec<DVec2>,
}

/// `height_of` a column is that which an ordinary wall would have there.
fn top_edges(
    stage: &Stage,
    pane: &ViewPane,
    height_of: impl Fn(&Column) -> Option<f64>,
) -> Vec<TopEdge> {
    let mut edges: Vec<TopEdge> = Vec::new();
    for (ray, column) in pane.cast.columns.iter().enumerate() {
        let (Some(sight), Some(height)) = (column.sight, height_of(column)) else {
            continue;
        };
        let bounces = pane.cast.bounces(column).len();
        let above_the_eye = stage.top_of(pane, sight.wall) - pane.cast.gaze.eye;
        let rise = above_the_eye / pane.cast.lens.wall_height * pane.pixels_tall(Some(height));
        let top = pane.horizon() - rise;
        let point = dvec2(pane.x_of(ray as f64 + 0.5), top);
        if let Some(edge) = edges.last_mut()
            && edge.wall == sight.wall
            && edge.bounces == bounces
            && edge.last_ray + 1 == ray
        {
            edge.last_ray = ray;
            edge.points.push(point);
        } else {
            edges.push(TopEdge {
                wall: sight.wall,
                bounces,
                last_ray: ray,
                points: vec![point],
            });
        }
    }
    edges.retain(|edge| edge.points.len() > 1);
    edges
}

/// A light line with a dark rim, which shows on any wall.
pub(super) fn cased_line(figure: &mut Figure, points: &[DVec2], pen: Pen) {
    let rim = Ink::BLACK.faded(0.45).pen(pen.width + 1.6);
    figure.line(points.iter().copied(), rim);
    figure.line(points.iter().copied(), pen);
}

/// Draws a top edge and its mirror image below the horizon, as far as they are in the pane.
fn both_edges(pane: &ViewPane, top: &[DVec2], figure: &mut Figure, pen: Pen) {
    let area = pane.area.grown(4.0);
    let shown: Vec<Segment> = Segment::chain(top)
        .filter_map(|piece| piece.clipped(area))
        .collect();
    for run in shown.chunk_by(|a, b| a.b == b.a) {
        let mut points = vec![run[0].a];
        points.extend(run.iter().map(|piece| piece.b));
        cased_line(figure, &points, pen);
        // Only an ordinary wall's foot is as far below the horizon as its top is above it.
        if !pane.cast.is_level {
            continue;
        }
        for point in &mut points {
            point.y = 2.0 * pane.horizon() - point.y;
        }
        cased_line(figure, &points, pen);
    }
}

/// Where the walls' edges would be with the cosine correction.
pub(super) fn without_fisheye(stage: &Stage, pane: &ViewPane, figure: &mut Figure) {
    let mut correct = pane.cast.lens;
    correct.view.fisheye = false;
    // All round there is no axis to measure depth along, and so nothing to correct.
    if correct.view.fov.degrees() * correct.correction() >= 180.0 || correct.correction() == 0.0 {
        return;
    }
    let height_of = |column: &Column| {
        let depth = correct.depth(column.sight?.distance, column.angle);
        correct.height(depth)
    };
    for TopEdge { points, .. } in top_edges(stage, pane, height_of) {
        let stride = (DASH_PX / (points[1].x - points[0].x)).ceil() as usize;
        let last = points.len() - 1;
        let mut thinned: Vec<DVec2> = points[..last].iter().copied().step_by(stride).collect();
        thinned.push(points[last]);
        both_edges(pane, &thinned, figure, Ink::WHITE.dashes(1.2));
    }
    let corner = pane.area.max - 5.0 * stage.look.unit;
    let colors = stage.palette.label(stage.palette.text);
    figure.label(
        corner,
        DVec2::NEG_Y,
        colors,
        format!("- - -  {}", tr!("without fisheye")),
    );
}

/// How far the top edge of a straight wall is from straight.
struct Bulge {
    /// The line between the edge's ends.
    chord: Segment,
    /// From the point of the edge that is farthest from that line, to the line.
    gap: Segment,
}

fn bends(stage: &Stage, pane: &ViewPane) -> Vec<Bulge> {
    let mut bends = Vec::new();
    for TopEdge { wall, points, .. } in top_edges(stage, pane, |column| {
        pane.cast.lens.height(column.sight?.depth)
    }) {
        if matches!(stage.world.shape(wall), Shape::Segment(_)) {
            let chord = Segment::new(points[0], points[points.len() - 1]);
            let gaps = points
                .iter()
                .map(|&point| Segment::new(point, chord.nearest(point)));
            if let Some(gap) = longest(gaps) {
                bends.push(Bulge { chord, gap });
            }
        }
    }
    bends
}

fn longest(gaps: impl Iterator<Item = Segment>) -> Option<Segment> {
    gaps.max_by(|a, b| a.length().total_cmp(&b.length()))
}

/// The most pixels by which the top of a straight wall strays from a straight line.
pub fn largest_bend(stage: &Stage, pane: &ViewPane) -> f64 {
    longest(bends(stage, pane).iter().map(|bend| bend.gap)).map_or(0.0, Segment::length)
}

/// A ruler along each straight wall, and the largest gap between a ruler and its wall.
pub(super) fn rulers(stage: &Stage, pane: &ViewPane, figure: &mut Figure) {
    let bends = bends(stage, pane);
    for Bulge { chord, .. } in &bends {
        both_edges(pane, &[chord.a, chord.b], figure, Ink::WHITE.dashes(1.5));
    }
    let Some(gap) = longest(bends.iter().map(|bend| bend.gap)) else {
        return;
    };
    let gap_px = gap.length() * stage.look.pixel_size;
    let is_bent = gap_px >= VISIBLE_PX;
    if is_bent && let Some(shown) = gap.clipped(pane.area) {
        cased_line(figure, &[shown.a, shown.b], Ink::hex(0xff5a4f).pen(3.0));
    }
    if stage.look.bare.is_some() {
        return;
    }
    let palette = &stage.palette;
    let words = tr!("largest bend {pixels} px", pixels = format!("{gap_px:.0}"));
    if is_bent {
        figure.label(
            gap.a.min(gap.b),
            DVec2::NEG_Y,
            palette.label(palette.danger),
            words,
        );
    } else {
        let top = dvec2(
            pane.area.center().x,
            pane.area.min.y + 6.0 * stage.look.unit,
        );
        figure.label(top, DVec2::Y, palette.label(palette.text), words);
    }
}
