//! How a ray finds its wall: which walls lie on its line, and what the index saves.

use super::Sheet;
use crate::geometry::{Hit, Ray};
use crate::optics::Column;
use crate::render::Stage;
use crate::render::number::short;
use crate::scene::Secret;
use crate::scene::limits::grouped;

/// Every wall on a ray's line, the winner first.
pub(in crate::render) fn candidates(stage: &Stage, ray: Ray) -> Vec<Hit> {
    let mut hits = stage.world.index().all_hits(ray);
    let winner = stage.world.index().cast(ray);
    hits.sort_by(|a, b| {
        (Some(*a) != winner)
            .cmp(&(Some(*b) != winner))
            .then(a.distance.total_cmp(&b.distance))
    });
    hits
}

pub(super) fn nearest(sheet: &mut Sheet, column: &Column) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let mut hits = candidates(stage, stage.cast().ray(column));
    sheet.title(format!(
        "{} of {} walls lie on this ray's line",
        grouped(hits.len()),
        grouped(stage.world.shapes().len())
    ));
    let (count, Some(&winner)) = (hits.len(), hits.first()) else {
        return;
    };
    // In the order in which the textbook caster meets them.
    hits.truncate(5);
    hits.sort_by_key(|hit| hit.wall);
    for (row, hit) in hits.iter().enumerate() {
        let (ink, verdict) = match *hit == winner {
            _ if stage.aids.hides(Secret::Distance) => (palette.text, ""),
            true => (palette.distance, "✓ the smallest t wins"),
            false if short(hit.distance) == short(winner.distance) => {
                (palette.faint, "a tie: the lower number wins")
            }
            false => (palette.faint, "farther, so hidden"),
        };
        sheet.line(
            row,
            ink,
            format!(
                "wall {}:  t = {}    {verdict}",
                hit.wall.0,
                stage.tell(Secret::Distance, hit.distance)
            ),
        );
    }
    if count > hits.len() {
        sheet.line(
            5,
            palette.faint,
            format!("and {} more, all farther", grouped(count - hits.len())),
        );
    }
}

pub(super) fn savings(sheet: &mut Sheet, column: &Column) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let search = stage.world.index().search(stage.cast().ray(column));
    let walls = stage.world.shapes().len();
    let tests = search.box_tests + search.tested.len();
    sheet.title("Tests for this one ray");
    let full = sheet.size.x - 2.0 * super::LEFT;
    let most = walls.max(tests).max(1) as f64;
    let index = format!(
        "With the index: {} boxes + {} walls = {}",
        grouped(search.box_tests),
        grouped(search.tested.len()),
        grouped(tests)
    );
    for (row, count, ink, words) in [
        (
            0,
            walls,
            palette.distance,
            format!("Trying every wall: {}", grouped(walls)),
        ),
        (2, tests, palette.depth, index),
    ] {
        sheet.line(row, ink, words);
        let corner = glam::dvec2(super::LEFT, 61.0 + 22.5 * row as f64);
        sheet.figure.block(
            [
                corner,
                corner + glam::dvec2((full * count as f64 / most).max(2.0), 14.0),
            ],
            ink,
        );
    }
    sheet.line(
        5,
        palette.faint,
        "On the map: the boxes opened, and in bold the walls tested.",
    );
}
