//! The cast in slow motion: its pseudocode, with one ray's numbers as far as it has got.

use super::{LEFT, Sheet, formulas};
use crate::figure::{Ink, text_width};
use crate::formulas::Column;
use crate::geometry::dvec2;
use crate::scene::{Quantity, Secret};
use crate::stage::Stage;

/// The same five lines, for a class that has not met the angle and the depth yet.
fn in_plain_words(sheet: &Sheet, column: &Column) -> [(&'static str, String, Ink); 5] {
    let palette = sheet.palette;
    let [distance, ..] = results(sheet.stage, column);
    [
        (tr!("aim the ray"), String::new(), palette.text),
        (tr!("measure its distance"), distance, palette.distance),
        (
            tr!("see how far ahead that is"),
            String::new(),
            palette.text,
        ),
        (tr!("the farther, the shorter"), String::new(), palette.text),
        (tr!("draw its column"), String::new(), palette.text),
    ]
}

pub(super) fn draw(sheet: &mut Sheet, ray: usize, column: &Column) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let now = stage.aids.sweep.map_or(0, |sweep| sweep.line as usize);
    let last = stage.cast().columns.len() - 1;

    let depth_code = if stage.cast().lens.view.fisheye {
        tr!("depth ← distance")
    } else {
        tr!("depth ← distance × cos θ")
    };
    let [distance, depth, height, brightness] = results(stage, column);
    let mut lines = [
        (
            // Translators: the lines with ← are pseudocode: at most about 28 letters each.
            tr!("θ ← the angle of column i"),
            stage.tell_angle(column.angle),
            palette.text,
        ),
        (
            tr!("distance ← the nearest hit"),
            distance,
            palette.distance,
        ),
        (depth_code, depth, palette.depth),
        (tr!("height ← from the depth"), height, palette.height),
        (tr!("draw column i"), brightness, palette.text),
    ];
    if stage.aids.names(Quantity::Depth) {
        let words = tr!("for each ray i from 0 to {last}:", last);
        sheet.title(format!("{words}      i = {ray}"));
    } else {
        sheet.title(tr!("For each ray, from left to right:"));
        lines = in_plain_words(sheet, column);
    }
    // On a wide card the results make way for long lines.
    let widths = lines.iter().map(|(code, ..)| text_width(code, 14.0));
    let results_x = (LEFT + 26.0 + widths.fold(0.0, f64::max))
        .min(sheet.size.x - 150.0)
        .max(LEFT + 216.0);
    for (line, (code, result, ink)) in lines.into_iter().enumerate() {
        let y = 52.0 + 27.0 * line as f64;
        if line == now {
            let top_left = dvec2(LEFT - 6.0, y - 13.0);
            let bottom_right = dvec2(sheet.size.x - LEFT + 6.0, y + 13.0);
            sheet
                .figure
                .block([top_left, bottom_right], palette.accent.faded(0.2));
            sheet.text(LEFT, y, 11.0, palette.text, "▶");
        }
        let at = dvec2(LEFT + 18.0, y);
        let mut room = sheet.room(at.x, 27.0);
        if !result.is_empty() {
            room.x = results_x - 6.0 - at.x;
        }
        if line <= now {
            sheet.fit(at, room, 14.0, palette.text, code);
            sheet.text(results_x, y, 14.0, ink, result);
        } else {
            sheet.fit(at, room, 14.0, palette.faint, code);
        }
    }
}

/// A column's distance, depth, height and brightness, as text.
fn results(stage: &Stage, column: &Column) -> [String; 4] {
    let Some(sight) = &column.sight else {
        // Translators: the ray hits nothing. At most about 12 letters.
        return [tr!("a miss"); 4].map(String::from);
    };
    let brightness = stage.tell(Secret::Brightness, sight.brightness);
    [
        stage.tell(Secret::Distance, sight.distance),
        formulas::depth(stage, column, sight).numbers,
        formulas::height(stage, sight).numbers,
        tr!("brightness {brightness}", brightness),
    ]
}
