//! The walk through a grid (DDA), one cell at a time.

use super::{Sheet, result};
use crate::formulas::Column;
use crate::optics::Axis;
use crate::render::sum::Sum;
use crate::scene::Secret;
use crate::stage::GridWalk;
use crate::stage::number::{point, short};

pub(super) fn draw(sheet: &mut Sheet, column: &Column) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let GridWalk { steps, has_hit } = &stage.inquiry.grid_walk;
    let Some(now) = steps.last() else { return };
    let number = steps.len() - 1;
    sheet.title(tr!(
        "Grid walk, step {number}: in cell {cell}",
        number,
        cell = point(now.cell)
    ));

    for (axis, name, ink) in [(0, 'x', palette.depth), (1, 'y', palette.height)] {
        let across = column.direction[axis].abs();
        let words = if short(across) == "0" {
            tr!(
                "Δ{axis} = ∞, since the ray's {axis} never changes",
                axis = name
            )
        } else {
            let sum = Sum::number(1.0) / result(stage, across);
            let delta = sum.gives(&result(stage, now.delta[axis]));
            let next = stage.tell_result(now.next[axis]);
            let line = match axis {
                0 => tr!("vertical line at {distance}", distance = next),
                _ => tr!("horizontal line at {distance}", distance = next),
            };
            format!("Δ{name} = {delta}    {line}")
        };
        sheet.line(axis, ink, words);
    }

    // Translators: six lines share this card, so keep each near 45 letters.
    let names = tr!("Tutorials call these deltaDist and sideDist.");
    sheet.line(2, palette.faint, names);

    if let Some(hit) = stage.inquiry.winner.filter(|_| *has_hit) {
        let distance = stage.tell(Secret::Distance, hit.distance);
        sheet.line(3, palette.danger, tr!("There is a wall here, so stop."));
        sheet.line(4, palette.distance, tr!("distance = {distance}", distance));
        sheet.line(
            5,
            palette.faint,
            tr!("Their perpWallDist is the depth: distance × cos θ."),
        );
    } else if !stage.hides(Secret::Distance) {
        let (name, words, ink) = match now.axis() {
            Axis::X => (
                'x',
                tr!("The vertical line is nearer, so cross it."),
                palette.depth,
            ),
            Axis::Y => (
                'y',
                tr!("The horizontal line is nearer, so cross it."),
                palette.height,
            ),
        };
        sheet.line(3, ink, words);
        sheet.line(4, ink, tr!("The next one is Δ{axis} farther.", axis = name));
    }
}
