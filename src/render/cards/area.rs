//! The area that the rays find, beside that of the exact visible region.

use super::Sheet;
use crate::geometry::{Angle, Bounds, DVec2, Segment};
use crate::optics::Cast;

pub(super) fn draw(sheet: &mut Sheet) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let region = &stage.regions()[stage.views[0].particle];
    let rays = stage.cast().columns.len();
    let joined = joined_area(stage.cast(), stage.world.bounds());
    let exact = region.area();

    sheet.title(tr!("How much floor is in sight?"));
    let words = tr_n!(
        "Joining the ends of {rays} ray: area {area}",
        "Joining the ends of {rays} rays: area {area}",
        rays,
        rays,
        area = stage.tell_result(joined)
    );
    sheet.line(0, palette.accent, words);
    let words = tr!(
        "The exact region: area {area}",
        area = stage.tell_result(exact)
    );
    sheet.line(1, palette.depth, words);
    if exact > 0.0 && !stage.would_give_away(exact) && !stage.would_give_away(joined) {
        let percent = 100.0 * (joined - exact).abs() / exact;
        sheet.line(
            3,
            palette.text,
            tr!(
                "The rays are off by about {percent}%.",
                percent = crate::translation::with_decimal_sign(&format!("{percent:.1}"))
            ),
        );
    }
}

/// The area of the polygon through the ends of the rays. One that misses ends at the bounds.
fn joined_area(cast: &Cast, bounds: Bounds) -> f64 {
    let eye = cast.pose.position;
    let room = bounds.including(eye);
    let longest = room.size().length();
    let mut corners = Vec::new();
    if cast.lens.view.fov < Angle::FULL {
        corners.push(DVec2::ZERO);
    }
    for column in &cast.columns {
        let length = cast.first_hit(column).map_or(longest, |hit| hit.distance);
        if let Some(inside) = Segment::new(eye, cast.ray(column).at(length)).clipped(room) {
            corners.push(inside.b - eye);
        }
    }
    // The shoelace formula.
    let doubled: f64 = Segment::ring(&corners)
        .map(|side| side.a.perp_dot(side.b))
        .sum();
    doubled.abs() / 2.0
}
