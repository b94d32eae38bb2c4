//! Two algorithms in slow motion: the sweep across the fan, and the walk through a grid.

use super::{LEFT, Sheet, formulas};
use crate::geometry::{Ray, dvec2};
use crate::optics::{Axis, Column, GridStep, grid_walk};
use crate::render::Stage;
use crate::render::number::{degrees, point, short};
use crate::render::sum::Sum;
use crate::scene::Secret;

pub(super) fn sweep(sheet: &mut Sheet, ray: usize, column: &Column) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let now = stage.aids.sweep.map_or(0, |sweep| sweep.line as usize);
    sheet.title(format!(
        "for each ray i from 0 to {}:      i = {ray}",
        stage.cast().columns.len() - 1
    ));
    let found = |work: &dyn Fn(&crate::optics::Sight) -> String| {
        column.sight.as_ref().map_or("a miss".into(), work)
    };
    let lines = [
        ("θ ← the angle of column i", degrees(column.angle)),
        (
            "distance ← the nearest hit",
            found(&|sight| stage.tell(Secret::Distance, sight.distance)),
        ),
        (
            if stage.cast().lens.view.fisheye {
                "depth ← distance"
            } else {
                "depth ← distance × cos θ"
            },
            found(&|sight| formulas::depth(stage, column, sight).numbers),
        ),
        (
            "height ← from the depth",
            found(&|sight| formulas::height(stage, sight).numbers),
        ),
        (
            "draw column i",
            found(&|sight| {
                format!(
                    "brightness {}",
                    stage.tell(Secret::Brightness, sight.brightness)
                )
            }),
        ),
    ];
    for (line, (code, value)) in lines.into_iter().enumerate() {
        let y = 52.0 + 27.0 * line as f64;
        if line == now {
            sheet.figure.block(
                [
                    dvec2(LEFT - 6.0, y - 13.0),
                    dvec2(sheet.size.x - LEFT + 6.0, y + 13.0),
                ],
                palette.accent.faded(0.2),
            );
            sheet.text(LEFT, y, 11.0, palette.text, "▶");
        }
        sheet.text(
            LEFT + 18.0,
            y,
            14.0,
            if line <= now {
                palette.text
            } else {
                palette.faint
            },
            code,
        );
        if line <= now {
            sheet.text(
                LEFT + 216.0,
                y,
                14.0,
                [
                    palette.text,
                    palette.distance,
                    palette.depth,
                    palette.height,
                    palette.text,
                ][line],
                value,
            );
        }
    }
}

/// The cells that the grid walk has entered, and whether the last of them stopped it.
pub(in crate::render) fn walk_so_far(stage: &Stage, column: &Column) -> (Vec<GridStep>, bool) {
    let length = stage
        .cast()
        .legs(column)
        .next()
        .map_or(f64::INFINITY, |leg| leg.length);
    let mut steps = Vec::new();
    for step in grid_walk(Ray::new(stage.cast().pose.position, column.direction))
        .take(stage.aids.dda_step as usize + 1)
    {
        // A wall that is not on a grid line is met inside the cell before.
        if step.entered > length + 1e-9 {
            return (steps, true);
        }
        steps.push(step);
        if step.entered > length - 1e-9 {
            return (steps, true);
        }
    }
    (steps, false)
}

pub(super) fn grid(sheet: &mut Sheet, column: &Column) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let (steps, has_hit) = walk_so_far(stage, column);
    let Some(now) = steps.last() else { return };
    sheet.title(format!(
        "Grid walk, step {}: in cell {}",
        steps.len() - 1,
        point(now.cell)
    ));
    for (row, name, ink) in [(0, 'x', palette.depth), (1, 'y', palette.height)] {
        let across = column.direction[row].abs();
        let words = if short(across) == "0" {
            format!("Δ{name} = ∞, since the ray's {name} never changes")
        } else {
            let delta =
                (Sum::number(1.0) / Sum::number(across)).gives(&Sum::number(now.delta[row]));
            format!(
                "Δ{name} = {delta}      next {name} = {}",
                short(now.next[row])
            )
        };
        sheet.line(row, ink, words);
    }
    if has_hit {
        let length = stage
            .cast()
            .legs(column)
            .next()
            .map_or(0.0, |leg| leg.length);
        sheet.line(3, palette.danger, "There is a wall here, so stop.");
        return sheet.line(
            4,
            palette.distance,
            format!("distance = {}", stage.tell(Secret::Distance, length)),
        );
    }
    if stage.aids.hides(Secret::Distance) {
        return;
    }
    let (name, line, ink) = if now.axis() == Axis::X {
        ('x', "column", palette.depth)
    } else {
        ('y', "row", palette.height)
    };
    sheet.line(
        3,
        ink,
        format!("next {name} is smaller: step into the next {line},"),
    );
    sheet.line(4, ink, format!("and add Δ{name} to next {name}."));
}
