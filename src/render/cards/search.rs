//! How a ray finds its wall: which walls lie on its line, where it crosses one, and what the
//! index saves.

use super::Sheet;
use crate::geometry::{Hit, Ray, Shape};
use crate::optics::Column;
use crate::render::Stage;
use crate::render::number::{point, short};
use crate::scene::Secret;
use crate::scene::limits::grouped;

fn ray_of(stage: &Stage, column: &Column) -> Ray {
    Ray::new(stage.cast().pose.position, column.direction)
}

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
    let (stage, palette) = (sheet.stage, sheet.palette);
    let mut hits = candidates(stage, ray_of(stage, column));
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

pub(super) fn crossing(sheet: &mut Sheet, column: &Column) {
    let (stage, palette) = (sheet.stage, sheet.palette);
    let ray = ray_of(stage, column);
    let Some(hit) = stage.world.index().cast(ray) else {
        return sheet.title("This ray crosses no wall");
    };
    let (d, t) = (ray.direction, stage.tell(Secret::Distance, hit.distance));
    let eye = format!("eye P = {},  direction d = {}", point(ray.origin), point(d));
    let lines = match stage.world.shapes().get(hit.wall) {
        Shape::Segment(wall) => {
            sheet.title(format!("Wall {}: solve P + t d = A + u e", hit.wall.0));
            let (w, e) = (wall.a - ray.origin, wall.b - wall.a);
            let [top_t, top_u, below] = [w.perp_dot(e), w.perp_dot(d), d.perp_dot(e)];
            let walls = format!("start A = {},  along e = {}", point(wall.a), point(e));
            if below.abs() < 1e-9 * e.length() {
                [
                    eye,
                    walls,
                    "d × e = 0: the ray runs along the wall,".into(),
                    format!("so it hits the near end, at t = {t}"),
                    String::new(),
                    String::new(),
                ]
            } else {
                let t = format!(
                    "t = (w × e) ÷ (d × e) = {} ÷ {} = {t}",
                    short(top_t),
                    short(below)
                );
                let u = format!(
                    "u = (w × d) ÷ (d × e) = {} ÷ {} = {}",
                    short(top_u),
                    short(below),
                    short(top_u / below)
                );
                [
                    eye,
                    walls,
                    format!("w = A − P = {}", point(w)),
                    t,
                    u,
                    "A hit needs t > 0, and u from 0 to 1.".into(),
                ]
            }
        }
        Shape::Circle(circle) => {
            sheet.title(format!("Wall {}: a circle", hit.wall.0));
            let w = circle.center - ray.origin;
            let (ahead, aside) = (w.dot(d), d.perp_dot(w).abs());
            let half = short((circle.radius.powi(2) - aside * aside).max(0.0).sqrt());
            let sign = if w.length() > circle.radius {
                '−'
            } else {
                '+'
            };
            let place = format!("C is {} ahead and {} aside", short(ahead), short(aside));
            let t = format!(
                "t = ahead {sign} half = {} {sign} {half} = {t}",
                short(ahead)
            );
            [
                eye,
                format!(
                    "centre C = {},  r = {}",
                    point(circle.center),
                    short(circle.radius)
                ),
                place,
                format!("half = √(r² − aside²) = {half}"),
                t,
                String::new(),
            ]
        }
    };
    for (row, line) in lines.into_iter().enumerate() {
        sheet.line(
            row,
            if line.starts_with("t = ") {
                palette.distance
            } else {
                palette.text
            },
            line,
        );
    }
}

pub(super) fn savings(sheet: &mut Sheet, column: &Column) {
    let (stage, palette) = (sheet.stage, sheet.palette);
    let (search, walls) = (
        stage.world.index().search(ray_of(stage, column)),
        stage.world.shapes().len(),
    );
    let tests = search.box_tests + search.tested.len();
    sheet.title("Tests for this one ray");
    let (full, most) = (
        sheet.size.x - 2.0 * super::LEFT,
        walls.max(tests).max(1) as f64,
    );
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
