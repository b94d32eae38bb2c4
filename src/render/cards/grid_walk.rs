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
    sheet.title(format!(
        "Grid walk, step {number}: in cell {}",
        point(now.cell)
    ));

    for (axis, name, line, ink) in [
        (0, 'x', "vertical", palette.depth),
        (1, 'y', "horizontal", palette.height),
    ] {
        let across = column.direction[axis].abs();
        let words = if short(across) == "0" {
            format!("Δ{name} = ∞, since the ray's {name} never changes")
        } else {
            let sum = Sum::number(1.0) / result(stage, across);
            let delta = sum.gives(&result(stage, now.delta[axis]));
            let next = stage.tell_result(now.next[axis]);
            format!("Δ{name} = {delta}    {line} line at {next}")
        };
        sheet.line(axis, ink, words);
    }

    let names = "Tutorials call these deltaDist and sideDist.";
    sheet.line(2, palette.faint, names);

    if let Some(hit) = stage.inquiry.winner.filter(|_| *has_hit) {
        let distance = stage.tell(Secret::Distance, hit.distance);
        sheet.line(3, palette.danger, "There is a wall here, so stop.");
        sheet.line(4, palette.distance, format!("distance = {distance}"));
        sheet.line(
            5,
            palette.faint,
            "Their perpWallDist is the depth: distance × cos θ.",
        );
    } else if !stage.hides(Secret::Distance) {
        let (name, line, ink) = match now.axis() {
            Axis::X => ('x', "vertical", palette.depth),
            Axis::Y => ('y', "horizontal", palette.height),
        };
        sheet.line(3, ink, format!("The {line} line is nearer, so cross it."));
        sheet.line(4, ink, format!("The next one is Δ{name} farther."));
    }
}
