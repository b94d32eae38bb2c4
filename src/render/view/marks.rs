//! What is drawn over a view to explain it.

use crate::figure::{Align, Figure, Ink};
use crate::geometry::{Bounds, DVec2, Segment, Shape, dvec2};
use crate::optics::Column;
use crate::render::{Stage, ViewPane};
use crate::scene::{Aid, Secret};

pub(in crate::render) fn marks(stage: &Stage, pane: &ViewPane) -> Figure {
    let mut figure = Figure::new(pane.area, stage.look.unit);
    let palette = &stage.palette;
    let has_text = stage.look.bare.is_none();
    if pane.area.size().min_element() < 1.0 {
        return figure;
    }
    if stage.aids.hides(Secret::View) {
        figure.block(pane.area, palette.card);
        if has_text {
            figure.text(
                pane.area.center() - DVec2::Y * 16.0 * stage.look.unit,
                Align::Center,
                64.0,
                palette.faint,
                "?",
            );
            figure.text(
                pane.area.center() + DVec2::Y * 36.0 * stage.look.unit,
                Align::Center,
                16.0,
                palette.faint,
                "What will the view show?",
            );
        }
        return figure;
    }
    let hurt = stage.state.bodies[pane.particle].hurt;
    if hurt > 0 {
        figure.block(
            pane.area,
            Ink::hex(0xff2a1a).faded(f64::from(hurt.min(24)) / 100.0),
        );
    }
    if has_text
        && pane.cast.lens.view.fisheye
        && stage.aids.compare.is_none()
        && stage.aids.sweep.is_none()
        && !stage.aids.shows(Aid::Bend)
    {
        ghost(stage, pane, &mut figure);
    }
    if stage.aids.shows(Aid::Bend) {
        straight_edges(stage, pane, &mut figure);
    }
    if let (true, Some(caption)) = (has_text, &pane.caption) {
        figure.label(
            pane.area.min + 5.0 * stage.look.unit,
            DVec2::Y,
            palette.label(palette.text),
            caption,
        );
    }
    if pane.particle == stage.views[0].particle {
        if let Some((ray, _)) = stage.hovered() {
            figure.block(
                wide_enough(pane.column_area(ray, None), stage),
                Ink::WHITE.faded(0.3),
            );
        }
        if let Some((ray, _)) = stage.inspected() {
            highlight(stage, pane, ray, &mut figure);
        }
    }
    figure
}

fn wide_enough(column: Bounds, stage: &Stage) -> Bounds {
    column.union(Bounds::around(column.center(), 1.5 * stage.look.unit))
}

/// A light line with a dark rim, which shows on any wall.
fn cased_line(figure: &mut Figure, points: &[DVec2], pen: crate::figure::Pen) {
    figure.line(
        points.iter().copied(),
        Ink::BLACK.faded(0.45).pen(pen.width + 1.6),
    );
    figure.line(points.iter().copied(), pen);
}

fn highlight(stage: &Stage, pane: &ViewPane, ray: usize, figure: &mut Figure) {
    let palette = &stage.palette;
    let x = pane.x_of(ray as f64 + 0.5);
    let tip = dvec2(x, pane.area.min.y + 10.0 * stage.look.unit);
    figure.polygon(
        [
            tip,
            tip + dvec2(-8.0, -10.0) * stage.look.unit,
            tip + dvec2(8.0, -10.0) * stage.look.unit,
        ],
        Ink::hex(0x141b26),
    );
    let Some(sight) = stage.shown(ray, &pane.cast.columns[ray]) else {
        return;
    };
    let area =
        wide_enough(pane.column_area(ray, sight.height), stage).intersection(pane.area.grown(9.0));
    let [a, b, c, d] = area.corners();
    cased_line(figure, &[a, b, c, d, a], Ink::WHITE.pen(1.8));
    if let (None, Some(height), true) = (
        stage.look.bare,
        sight.height,
        stage.aids.shows(Aid::Formulas) || stage.aids.shows(Aid::SideView),
    ) {
        figure.label(
            dvec2(x, area.max.y),
            DVec2::Y,
            palette.label(palette.height),
            format!("height {}", stage.tell(Secret::Height, height)),
        );
    }
}

/// The runs of neighbouring columns that show one wall directly, each as the middles of their tops.
fn top_edges(pane: &ViewPane, height: impl Fn(&Column) -> Option<f64>) -> Vec<(usize, Vec<DVec2>)> {
    let top = |(ray, column): (usize, &Column)| {
        let point = dvec2(
            pane.x_of(ray as f64 + 0.5),
            pane.area.center().y - pane.pixels_tall(Some(height(column)?)) / 2.0,
        );
        Some((
            (column.sight?.wall, pane.cast.bounces(column).len()),
            ray,
            point,
        ))
    };
    let tops: Vec<_> = pane
        .cast
        .columns
        .iter()
        .enumerate()
        .filter_map(top)
        .collect();
    let runs = tops
        .chunk_by(|a, b| a.0 == b.0 && a.1 + 1 == b.1)
        .filter(|run| run.len() > 1);
    runs.map(|run| (run[0].1, run.iter().map(|top| top.2).collect()))
        .collect()
}

/// Draws a top edge and its mirror image below the horizon, as far as they are in the pane.
fn both_edges(pane: &ViewPane, top: &[DVec2], figure: &mut Figure, pen: crate::figure::Pen) {
    let area = pane.area.grown(4.0);
    let shown: Vec<Segment> = Segment::chain(top)
        .filter_map(|piece| piece.clipped(area))
        .collect();
    for run in shown.chunk_by(|a, b| a.b == b.a) {
        let top: Vec<DVec2> = run
            .iter()
            .map(|piece| piece.a)
            .chain([run[run.len() - 1].b])
            .collect();
        cased_line(figure, &top, pen);
        cased_line(
            figure,
            &top.iter()
                .map(|point| dvec2(point.x, area.min.y + area.max.y - point.y))
                .collect::<Vec<_>>(),
            pen,
        );
    }
}

/// Where the walls' edges would be with the cosine correction.
fn ghost(stage: &Stage, pane: &ViewPane, figure: &mut Figure) {
    let lens = pane.cast.lens;
    let mut correct = lens;
    correct.view.fisheye = false;
    // All round there is no axis to measure depth along, and so nothing to correct.
    if lens.view.fov.degrees() * correct.correction() >= 180.0 || correct.correction() == 0.0 {
        return;
    }
    for (_, top) in top_edges(pane, |column| {
        correct.height(correct.depth(column.sight?.distance, column.angle))
    }) {
        let stride = (8.0 / (top[1].x - top[0].x)).ceil() as usize;
        let thinned: Vec<DVec2> = top[..top.len() - 1]
            .iter()
            .step_by(stride)
            .chain(top.last())
            .copied()
            .collect();
        both_edges(pane, &thinned, figure, Ink::WHITE.dashes(1.2));
    }
    let corner = dvec2(pane.area.max.x, pane.area.max.y) - 5.0 * stage.look.unit;
    figure.label(
        corner,
        DVec2::NEG_Y,
        stage.palette.label(stage.palette.text),
        "- - -  without fisheye",
    );
}

/// For each straight wall: the line between the ends of its top edge, and the point of that edge
/// which is farthest from it, with the nearest point of the line.
fn bends(stage: &Stage, pane: &ViewPane) -> Vec<(Segment, Segment)> {
    let is_straight = |ray: usize| {
        pane.cast.columns[ray]
            .sight
            .is_some_and(|sight| matches!(stage.world.shapes().get(sight.wall), Shape::Segment(_)))
    };
    let edges = top_edges(pane, |column| column.sight?.height)
        .into_iter()
        .filter(|&(ray, _)| is_straight(ray));
    let bend = |(_, top): (usize, Vec<DVec2>)| {
        let chord = Segment::new(top[0], top[top.len() - 1]);
        let gap = |&point: &DVec2| Segment::new(point, chord.nearest(point));
        Some((
            chord,
            top.iter()
                .map(gap)
                .max_by(|a, b| a.length().total_cmp(&b.length()))?,
        ))
    };
    edges.filter_map(bend).collect()
}

/// The most pixels by which the top of a straight wall strays from a straight line.
pub fn largest_bend(stage: &Stage, pane: &ViewPane) -> f64 {
    bends(stage, pane)
        .iter()
        .map(|(_, gap)| gap.length())
        .fold(0.0, f64::max)
}

fn straight_edges(stage: &Stage, pane: &ViewPane, figure: &mut Figure) {
    let bends = bends(stage, pane);
    for (chord, _) in &bends {
        both_edges(pane, &[chord.a, chord.b], figure, Ink::WHITE.dashes(1.5));
    }
    let Some((_, gap)) = bends
        .into_iter()
        .max_by(|a, b| a.1.length().total_cmp(&b.1.length()))
    else {
        return;
    };
    let is_bent = gap.length() >= 0.5;
    if let Some(shown) = gap.clipped(pane.area).filter(|_| is_bent) {
        cased_line(figure, &[shown.a, shown.b], Ink::hex(0xff5a4f).pen(3.0));
    }
    if stage.look.bare.is_none() {
        let at = if is_bent {
            gap.a.min(gap.b)
        } else {
            dvec2(
                pane.area.center().x,
                pane.area.min.y + 6.0 * stage.look.unit,
            )
        };
        let ink = if is_bent {
            stage.palette.danger
        } else {
            stage.palette.text
        };
        figure.label(
            at,
            if is_bent { DVec2::NEG_Y } else { DVec2::Y },
            stage.palette.label(ink),
            format!("largest bend {:.0} px", gap.length()),
        );
    }
}
