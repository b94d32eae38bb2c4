//! Where on the map the pinned pixel looks: at a piece of wall, a point of the floor, or a sprite.

use super::chart::Chart;
use super::triangle;
use crate::formulas::Column;
use crate::geometry::{DVec2, WallId};
use crate::optics::{Face, Stretch};
use crate::scene::{Aid, Secret};
use crate::stage::{LevelPoint, Pick, Seen, SpriteSeen};

/// The side view has room for no more numbers than this.
pub(in crate::render) const MOST_NUMBERED: usize = 9;

/// Draws the pinned pixel's own ray, unless it is just the pinned ray. Tells whether it did.
pub(super) fn draw(chart: &mut Chart) -> bool {
    let stage = chart.stage;
    let Some(Pick {
        ray, column, seen, ..
    }) = stage.pick()
    else {
        return false;
    };
    let ray = *ray;
    match seen {
        Seen::WholeColumn | Seen::Sky => return false,
        Seen::Wall { piece, .. } => {
            let last_leg = stage.cast().legs(column).last();
            let end = last_leg.map(|leg| leg.ray.at(leg.length));
            // What is seen over a mirror is not on the path that the mirror reflects.
            if end.is_some_and(|end| end.distance(piece.sight.point) < chart.units(0.5)) {
                return false;
            }
            let is_in_a_mirror = piece.arrival.dot(column.direction) < 1.0 - 1e-9;
            way_to(
                chart,
                ray,
                column.angle,
                piece.sight.distance,
                piece.sight.point,
                is_in_a_mirror,
            );
        }
        Seen::Level(level) => level_point(chart, ray, level),
        Seen::Sprite(sprite) => billboard(chart, ray, sprite),
    }
    true
}

/// Numbers the walls that a ray shows, as the side view does, if there are several.
pub(super) fn number_pieces(chart: &mut Chart, ray: usize) {
    let stage = chart.stage;
    let pieces = stage.cast().stack(ray);
    let sides: Vec<_> = pieces
        .iter()
        .filter(|piece| piece.face == Face::Side)
        .collect();
    if sides.len() < 2 || !stage.aids.shows(Aid::SideView) {
        return;
    }
    let ink = chart.palette.text;
    let farthest = sides[sides.len() - 1].sight.distance;
    for Stretch { leg, .. } in stage.cast().stretches(ray) {
        let length = leg.length.min(farthest - leg.start).max(0.0);
        chart.line(
            leg.ray.origin,
            leg.ray.at(length),
            ink.faded(0.7).dashes(1.3),
        );
    }
    for (number, piece) in (1..=MOST_NUMBERED).zip(sides) {
        chart.dot(piece.sight.point, 4.0, ink);
        chart.label(
            piece.sight.point,
            piece.arrival.perp(),
            ink,
            number.to_string(),
        );
    }
}

/// The ray at `angle` as far as `end`, and its triangle.
fn way_to(
    chart: &mut Chart,
    ray: usize,
    angle: f64,
    distance: f64,
    end: DVec2,
    is_in_a_mirror: bool,
) {
    let stage = chart.stage;
    let cast = stage.cast();
    let ink = chart.palette.distance;
    let mut from = cast.pose.position;
    if is_in_a_mirror {
        for Stretch { leg, mirrors, .. } in cast.stretches(ray) {
            if mirrors > 0 && leg.start < distance {
                chart.main_line(from, leg.ray.origin, ink.pen(3.0));
                from = leg.ray.origin;
            }
        }
    }
    chart.main_line(from, end, ink.pen(3.0));
    chart.dot(end, 6.0, ink);
    if stage.aids.shows(Aid::Triangle) && !is_in_a_mirror {
        let direction = cast
            .pose
            .heading
            .direction()
            .rotate(DVec2::from_angle(angle));
        // The triangle needs only the lengths of a sight, and no wall.
        let sight = cast.lens.sight(angle, WallId(0), end, distance);
        triangle::draw(chart, &Column::new(angle, direction, Some(sight)), &sight);
    }
}

fn level_point(chart: &mut Chart, ray: usize, level: &LevelPoint) {
    let ink = chart.palette.text;
    if !chart.stage.hides(Secret::Distance) {
        let beyond = level.point + level.direction * chart.units(4.0);
        let words = chart.stage.tell_point(level.point);
        chart.label(beyond, level.direction, ink, words);
    }
    way_to(
        chart,
        ray,
        level.angle,
        level.distance,
        level.point,
        level.is_in_a_mirror,
    );
}

/// The billboard from above, square to the line of sight, with its hidden parts marked.
fn billboard(chart: &mut Chart, ray: usize, sprite: &SpriteSeen) {
    let pane = &chart.stage.views[0];
    let cast = &pane.cast;
    way_to(
        chart,
        ray,
        sprite.angle,
        sprite.distance,
        sprite.position,
        sprite.is_in_a_mirror,
    );
    if sprite.is_in_a_mirror {
        return;
    }
    let right = (sprite.position - cast.pose.position)
        .normalize_or_zero()
        .perp();
    let half = right * sprite.width / 2.0;
    chart.line(
        sprite.position - half,
        sprite.position + half,
        chart.palette.height.pen(4.0),
    );
    let danger = chart.palette.danger;
    for columns in &sprite.hidden {
        let [from, to] = [columns.start, columns.end].map(|x| {
            let angle = cast.lens.angle(2.0 * x as f64 / pane.area.size().x - 1.0);
            sprite.position + right * sprite.distance * (angle - sprite.angle).sin()
        });
        chart.polygon([cast.pose.position, from, to], danger.faded(0.25));
        chart.line(from, to, danger.pen(4.0));
    }
}
