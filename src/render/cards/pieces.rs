//! A column from the side, with the eye at any height: each of its pieces, and the line of sight
//! through the pinned pixel.

use super::{LEFT, Sheet, level_view, result, side_view, told};
use crate::figure::Ink;
use crate::formulas::HeightRule;
use crate::geometry::{DVec2, dvec2};
use crate::optics::{Face, Piece};
use crate::render::map::MOST_NUMBERED;
use crate::render::sum::Sum;
use crate::scene::Secret;
use crate::stage::number::short;
use crate::stage::{Pick, Seen};

/// The drawing's left end, its top, and its floor, on the card.
const START: f64 = 48.0;
const TOP: f64 = 56.0;
const FLOOR: f64 = 146.0;

/// From a depth and a height in the scene to the card. Each has a scale of its own.
#[derive(Clone, Copy)]
struct Scales {
    across: f64,
    up: f64,
}

impl Scales {
    fn at(self, depth: f64, z: f64) -> DVec2 {
        dvec2(START + depth * self.across, FLOOR - z * self.up)
    }
}

/// One whole wall at eye level has a simpler drawing of its own.
pub(super) fn draw(sheet: &mut Sheet, pick: &Pick) {
    let stage = sheet.stage;
    let cast = stage.cast();
    let is_on_a_wall = matches!(pick.seen, Seen::WholeColumn | Seen::Wall { .. });
    if is_on_a_wall && cast.is_level && cast.shear() == 0.0 {
        return side_view::draw(sheet, &pick.column);
    }
    let is_perspective = cast.lens.view.height == HeightRule::Perspective;
    if let Seen::Level(level) = &pick.seen
        && is_perspective
        && level.depth > 0.0
    {
        return level_view::draw(sheet, level, pick.below.abs());
    }
    let mut pieces = cast.stack(pick.ray).to_vec();
    pieces.retain(|piece| piece.sight.depth > 0.0);
    let sides = pieces
        .iter()
        .filter(|piece| piece.face == Face::Side)
        .count();
    sheet.title(match sides {
        0 => tr!("From the side: no wall in this column").into(),
        1 => tr!("From the side: one wall in this column").into(),
        _ => tr_n!(
            "From the side: {count} wall, from near to far",
            "From the side: {count} walls, from near to far",
            sides,
            count = sides
        ),
    });

    let target = target(sheet, pick);
    let eye = cast.gaze.eye;
    let wall_height = cast.lens.wall_height;
    let mut farthest = target
        .unwrap_or_default()
        .max(dvec2(2.0 * wall_height, wall_height.max(eye)));
    for piece in &pieces {
        let top = stage.world.span(&stage.world.surface(piece.sight.wall)).end;
        farthest = farthest.max(dvec2(piece.sight.depth, top));
    }
    let scales = Scales {
        across: (sheet.size.x - START - 2.0 * LEFT) / farthest.x,
        up: (FLOOR - TOP) / farthest.y,
    };

    let palette = sheet.palette;
    let level = |z: f64| [scales.at(0.0, z), scales.at(farthest.x, z)];
    sheet.figure.line(level(0.0), palette.faint.pen(1.5));
    sheet
        .figure
        .line(level(eye), palette.faint.faded(0.6).dashes(1.0));
    if stage.scene().ceiling.is_some() {
        sheet
            .figure
            .line(level(wall_height), palette.faint.pen(1.5));
    }
    let mut number = 0;
    for piece in &pieces {
        if let Some(top) = draw_piece(sheet, scales, piece)
            && sides > 1
            && number < MOST_NUMBERED
        {
            number += 1;
            let colors = [palette.text, palette.card.faded(0.0)];
            sheet.figure.label(
                top + DVec2::Y * 5.0,
                DVec2::NEG_Y,
                colors,
                number.to_string(),
            );
        }
    }
    let eye_point = scales.at(0.0, eye);
    if let Some(target) = target {
        draw_target(sheet, scales, pick, target);
    }
    sheet.figure.disc(eye_point, 5.0, palette.text);
    sheet.name_the_eye(eye_point - DVec2::X * 10.0, 12.0);
    let words = footnote(sheet, target);
    let room = sheet.room(LEFT, 30.0);
    sheet.fit(dvec2(LEFT, 168.0), room, 13.0, palette.text, &words);
}

/// The depth and the height of what the pinned pixel shows.
fn target(sheet: &Sheet, pick: &Pick) -> Option<DVec2> {
    let cast = sheet.stage.cast();
    let target = match &pick.seen {
        Seen::WholeColumn | Seen::Sky => return None,
        Seen::Wall { piece, z } => dvec2(piece.sight.depth, *z),
        Seen::Level(level) => dvec2(level.depth, level.z),
        Seen::Sprite(sprite) => {
            let scale = cast.lens.height(sprite.depth)? / cast.lens.wall_height;
            dvec2(sprite.depth, cast.gaze.eye - pick.below / scale)
        }
    };
    (target.is_finite() && target.x > 0.0).then_some(target)
}

/// A wall is thick where it shows, and thin where it is hidden. Returns the top of a side.
fn draw_piece(sheet: &mut Sheet, scales: Scales, piece: &Piece) -> Option<DVec2> {
    let stage = sheet.stage;
    let eye = stage.cast().gaze.eye;
    let surface = stage.world.surface(piece.sight.wall);
    let ink: Ink = sheet.palette.legible(surface.color);
    let depth = piece.sight.depth;
    let figure = &mut sheet.figure;
    if let Face::Lid { z, from } = piece.face {
        let near = depth * from / piece.sight.distance;
        figure.line([scales.at(near, z), scales.at(depth, z)], ink.pen(3.0));
        return None;
    }
    let span = stage.world.span(&surface);
    let whole = [span.start, span.end].map(|z| scales.at(depth, z));
    if piece.face == Face::Mirror {
        figure.line(whole, sheet.palette.faint.dashes(2.0));
        return None;
    }
    let [low, high] =
        [piece.shown.low, piece.shown.high].map(|rise| scales.at(depth, eye + rise / piece.scale));
    let opacity = if stage.world.is_opaque(&surface) {
        1.0
    } else {
        0.5
    };
    figure.polygon([scales.at(0.0, eye), low, high], ink.faded(0.16 * opacity));
    figure.line(whole, ink.faded(0.7).pen(1.2));
    figure.line([low, high], ink.faded(opacity).pen(4.5));
    Some(whole[1])
}

fn draw_target(sheet: &mut Sheet, scales: Scales, pick: &Pick, target: DVec2) {
    let palette = sheet.palette;
    let eye = sheet.stage.cast().gaze.eye;
    if let Seen::Sprite(sprite) = &pick.seen {
        let top = (sprite.base + sprite.height).min((FLOOR - TOP) / scales.up);
        let ends = [sprite.base, top].map(|z| scales.at(sprite.depth, z));
        sheet.figure.line(ends, palette.height.pen(4.0));
    }
    let end = scales.at(target.x, target.y);
    sheet
        .figure
        .line([scales.at(0.0, eye), end], palette.distance.pen(2.0));
    sheet.figure.disc(end, 4.0, palette.distance);
}

/// Where looking up has put the horizon, or else how the pixel's row follows from its height.
fn footnote(sheet: &Sheet, target: Option<DVec2>) -> String {
    let stage = sheet.stage;
    let cast = stage.cast();
    let f = told(stage, Secret::Focal, cast.lens.focal_length);
    if cast.shear() != 0.0 {
        let sum = f * Sum::angle(cast.gaze.pitch.radians()).tan();
        // Translators: pitch is the angle of looking up.
        return tr!(
            "horizon = f × tan(pitch) = {sum}",
            sum = sum.gives(&result(stage, cast.shear()))
        );
    }
    match target {
        Some(target) => tr!(
            "The pixel is {height} above the floor, at depth {depth}.",
            height = stage.tell_result(target.y),
            depth = stage.tell(Secret::Depth, target.x)
        ),
        None => tr!(
            "The eye is {height} above the floor.",
            height = short(cast.gaze.eye)
        ),
    }
}
