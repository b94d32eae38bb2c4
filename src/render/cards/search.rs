//! How a ray finds its wall: which walls lie on its line, and what the index saves.

use super::{LEFT, Sheet};
use crate::figure::Ink;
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
    let walls = grouped(stage.world.wall_count());
    sheet.title(format!(
        "{} of {walls} walls lie on this ray's line",
        grouped(count)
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
                (palette.distance, "✓ the smallest t wins")
            }
            Some(_) if is_winner(hit) => (palette.distance, "✓ the first in the way"),
            Some(winner) if short(hit.distance) == short(winner.distance) => {
                (palette.faint, "a tie: the lower number wins")
            }
            Some(winner) if hit.distance > winner.distance => (palette.faint, "farther, so hidden"),
            _ => (palette.faint, "you see past it"),
        };
        let t = stage.tell_t(hit.distance);
        sheet.line(
            row,
            ink,
            format!("wall {}:  t = {t}    {verdict}", hit.wall.0),
        );
    }
    if count > MOST_LISTED {
        let words = format!("and {} more", grouped(count - MOST_LISTED));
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
    sheet.title("Tests for this one ray");

    let words = format!("Trying every wall: {}", grouped(walls));
    bar(sheet, 0, palette.distance, words, walls as f64 / most);
    let words = format!(
        "With boxes: {} boxes + {} walls = {}",
        grouped(search.box_tests),
        grouped(search.tested.len()),
        grouped(tests)
    );
    bar(sheet, 2, palette.depth, words, tests as f64 / most);
    let words = "Blue boxes were opened. Dashed ones stayed shut.";
    sheet.line(5, palette.faint, words);
}

/// A line of text, and under it a bar over `share` of the card's width.
fn bar(sheet: &mut Sheet, row: usize, ink: Ink, words: String, share: f64) {
    sheet.line(row, ink, words);
    let corner = dvec2(LEFT, 61.0 + 22.5 * row as f64);
    let length = ((sheet.size.x - 2.0 * LEFT) * share).max(2.0);
    sheet
        .figure
        .block([corner, corner + dvec2(length, 14.0)], ink);
}
