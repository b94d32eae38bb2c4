//! The texture of whatever the pinned pixel shows, with that pixel and its column's slice marked.

use super::{LEFT, Sheet, result};
use crate::colors::{Bitmap, MipLevel};
use crate::figure::{Frame, Ink};
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::keys::Choice;
use crate::render::shade::paint_floor;
use crate::render::sum::Sum;
use crate::scene::{Ground, Secret};
use crate::stage::{Pick, Seen, Stage, Texel, Viewport};

/// The top left corner of the texture on the card, and its longer side.
const CORNER: DVec2 = dvec2(LEFT, 44.0);
const SIDE: f64 = 124.0;
/// It is drawn as at most this many blocks a side.
const MOST_BLOCKS: usize = 64;

pub(super) fn draw(sheet: &mut Sheet, pick: &Pick) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let Some(texel) = pick.texel else {
        sheet.title(tr!("On the texture"));
        sheet.line(0, palette.faint, tr!("This pixel shows no texture."));
        return;
    };
    let name = match texel.texture.image() {
        Some(_) => texel.texture.name_among(&stage.scene().images),
        None => texel.texture.label(),
    };
    sheet.title(tr!("On the texture: {name}", name));

    let size = draw_swatch(sheet, &texel);
    let spot = CORNER + texel.uv() * size;
    let is_level = matches!(pick.seen, Seen::Level(_));
    if !is_level {
        let slice = [
            dvec2(spot.x, CORNER.y - 4.0),
            dvec2(spot.x, CORNER.y + size.y + 4.0),
        ];
        sheet.figure.line(slice, Ink::BLACK.faded(0.6).pen(3.6));
        sheet.figure.line(slice, palette.distance.pen(1.8));
    }
    sheet.figure.ring(spot, 5.0, Ink::BLACK.faded(0.6).pen(3.6));
    sheet.figure.ring(spot, 5.0, Ink::WHITE.pen(1.8));

    let formulas = match &pick.seen {
        Seen::Level(level) if level.point.y != texel.lengths.y => {
            // Translators: each line with u: or v: has room for about 28 letters.
            [tr!("u: its x"), tr!("v: minus its y, from below")]
        }
        Seen::Level(_) => [tr!("u: its x"), tr!("v: its y")],
        Seen::Sprite(_) => [tr!("u: across ÷ its width"), tr!("v: down ÷ its height")],
        _ => [
            tr!("u: how far along the wall"),
            tr!("v: how far down its picture"),
        ],
    };
    // A point of the floor would tell how far away it is.
    let hides_the_point = is_level && stage.hides(Secret::Distance);
    let x = CORNER.x + SIDE + 14.0;
    for (axis, ink) in [palette.distance, palette.height].into_iter().enumerate() {
        let y = 52.0 + 42.0 * axis as f64;
        sheet.text(x, y, 12.0, palette.faint, formulas[axis]);
        let sum = if hides_the_point {
            "?".into()
        } else {
            working(stage, &texel, axis)
        };
        sheet.text(x, y + 17.0, 14.5, ink, sum);
    }
    if hides_the_point {
        return;
    }
    if texel.place().floor() != DVec2::ZERO {
        let words = tr!("It repeats: whole copies drop out.");
        let room = sheet.room(x, 28.0);
        sheet.fit(dvec2(x, 136.0), room, 12.0, palette.faint, words);
    }
    if let Some(MipLevel { bitmap, .. }) = sheet.stage.world.levels(texel.texture).first() {
        let [column, row] = texel.among(bitmap);
        let at = stage.tell_point(dvec2(column as f64, row as f64));
        // Translators: a pixel of a texture, and the texture's size. Keep it as short as the English.
        let words = tr!(
            "Texel {point} of {width} by {height}",
            point = at,
            width = bitmap.width,
            height = bitmap.height
        );
        sheet.text(x, 158.0, 13.0, palette.text, words);
    }
}

/// The length, in copies of the texture, less the whole ones.
fn working(stage: &Stage, texel: &Texel, axis: usize) -> String {
    let whole = texel.place().floor()[axis];
    let mut sum = result(stage, texel.lengths[axis]) / Sum::number(texel.copy[axis]);
    if whole > 0.0 {
        sum = sum - Sum::number(whole);
    } else if whole < 0.0 {
        sum = sum + Sum::number(-whole);
    }
    sum.gives(&result(stage, texel.uv()[axis]))
}

/// Draws the copy of the texture that the pixel is on, and returns its size.
fn draw_swatch(sheet: &mut Sheet, texel: &Texel) -> DVec2 {
    let levels = sheet.stage.world.levels(texel.texture);
    let fits = |level: &&Bitmap| level.width.max(level.height) <= MOST_BLOCKS;
    let (width, inks) = match levels.iter().map(|level| &level.bitmap).find(fits) {
        Some(bitmap) => (
            bitmap.width,
            bitmap.texels.iter().copied().map(Ink).collect(),
        ),
        None => (MOST_BLOCKS, pattern_inks(texel)),
    };
    let blocks = dvec2(width as f64, (inks.len() / width) as f64);
    let size = SIDE * texel.copy / texel.copy.max_element();
    let block = size / blocks;
    sheet
        .figure
        .block([CORNER, CORNER + size], sheet.palette.faint.faded(0.25));
    for (y, row) in inks.chunks(width).enumerate() {
        let mut corner = CORNER + DVec2::Y * y as f64 * block;
        for run in row.chunk_by(|a, b| a == b) {
            let run_size = dvec2(run.len() as f64, 1.0) * block;
            sheet.figure.block([corner, corner + run_size], run[0]);
            corner.x += run_size.x;
        }
    }
    size
}

/// One copy of a pattern, painted just as a floor is on the map.
fn pattern_inks(texel: &Texel) -> Vec<Ink> {
    let mut pixels = vec![0; MOST_BLOCKS * MOST_BLOCKS];
    let viewport = Viewport {
        area: Bounds::from_size(DVec2::ZERO, DVec2::splat(MOST_BLOCKS as f64)),
        center: texel.place().floor() + 0.5,
        scale: MOST_BLOCKS as f64,
    };
    let ground = Ground {
        color: texel.color,
        texture: texel.texture,
    };
    let mut frame = Frame {
        pixels: &mut pixels,
        width: MOST_BLOCKS,
    };
    paint_floor(ground, &[], 1.0, viewport, &mut frame);
    pixels
        .into_iter()
        .map(|pixel| Ink(pixel.to_le_bytes()))
        .collect()
}
