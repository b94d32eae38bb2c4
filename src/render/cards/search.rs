//! How a ray finds its wall: which walls lie on its line, and what the index saves.

use super::{LEFT, Sheet};

use crate::geometry::{Hit, dvec2};
use crate::keys::limits::grouped;
use crate::scene::Secret;
use crate::stage::number::short;

/// The card has one more line, for the rest.
const MOST_LISTED: usize = 5;

pub(super) fn nearest(sheet: &mut Sheet) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let mut hits = stage.inquiry.candidates.clone();
    let count = hits.len();
    let walls = stage.world.wall_count();
    sheet.title(tr_n!(
        "On this ray's line: {count} of {all} wall",
        "On this ray's line: {count} of {all} walls",
        walls,
        count = grouped(count),
        all = grouped(walls)
    ));
    let winner = stage.inquiry.winner;
    let is_winner = |hit: &Hit| winner.is_some_and(|winner| winner.wall == hit.wall);
    let place = hits.iter().position(is_winner);
    // The nearest ones, with the winner among them.
    if let Some(place) = place.filter(|&place| place >= MOST_LISTED) {
        hits.swap(MOST_LISTED - 1, place);
    }
    hits.truncate(MOST_LISTED);
    // In the order in which the textbook caster meets them.
    hits.sort_by_key(|hit| hit.wall);
    for (row, hit) in hits.iter().enumerate() {
        let (ink, verdict) = match winner {
            _ if stage.hides(Secret::Distance) => (palette.text, ""),
            Some(_) if is_winner(hit) && place == Some(0) => {
                // Translators: each of these verdicts on a wall has room for about 28 letters.
                (palette.distance, tr!("✓ the smallest t wins"))
            }
            Some(_) if is_winner(hit) => (palette.distance, tr!("✓ the first in the way")),
            Some(winner) if short(hit.distance) == short(winner.distance) => {
                (palette.faint, tr!("a tie: the lower number wins"))
            }
            Some(winner) if hit.distance > winner.distance => {
                (palette.faint, tr!("farther, so hidden"))
            }
            _ => (palette.faint, tr!("you see past it")),
        };
        let t = stage.tell_t(hit.distance);
        let words = tr!("wall {wall}:  t = {t}", wall = hit.wall.0, t);
        sheet.line(row, ink, format!("{words}    {verdict}"));
    }
    if count > MOST_LISTED {
        let rest = count - MOST_LISTED;
        let words = tr_n!(
            "and {count} more wall",
            "and {count} more walls",
            rest,
            count = grouped(rest)
        );
        sheet.line(MOST_LISTED, palette.faint, words);
    }
}

pub(super) fn savings(sheet: &mut Sheet) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let search = &stage.inquiry.search;
    let walls = stage.world.wall_count();
    let tests = search.box_tests + search.tested.len();
    let most = walls.max(tests).max(1) as f64;
    sheet.title(tr!("Tests for this one ray"));

    let words = tr!("Trying every wall: {count}", count = grouped(walls));
    sheet.line(0, palette.distance, words);
    // The bars take the place of the empty lines.
    sheet.line(1, palette.distance, "");
    let (boxes, tried) = (search.box_tests, search.tested.len());
    // Translators: {boxes} is "3 boxes", and {walls} is "2 walls".
    let words = tr!(
        "With boxes: {boxes} + {walls} = {tests}",
        boxes = tr_n!(
            "{count} box",
            "{count} boxes",
            boxes,
            count = grouped(boxes)
        ),
        walls = tr_n!(
            "{count} wall",
            "{count} walls",
            tried,
            count = grouped(tried)
        ),
        tests = grouped(tests)
    );
    sheet.line(2, palette.depth, words);
    sheet.line(3, palette.depth, "");
    let words = tr!("Blue boxes were opened. Dashed ones stayed shut.");
    sheet.line(5, palette.faint, words);

    let heights = sheet.write_lines();
    for (line, ink, count) in [(1, palette.distance, walls), (3, palette.depth, tests)] {
        let corner = dvec2(LEFT, heights[line] - 9.5);
        let length = ((sheet.size.x - 2.0 * LEFT) * count as f64 / most).max(2.0);
        sheet
            .figure
            .block([corner, corner + dvec2(length, 14.0)], ink);
    }
}
