//! The formulas for the pinned pixel, where it shows the floor, the ceiling or a sprite.

use super::formulas::{self, Working, unless_hidden, write};
use super::{Sheet, result, told};
use crate::formulas::{Column, HeightRule, Lens, Spacing};
use crate::geometry::WallId;
use crate::render::sum::Sum;
use crate::scene::Secret;
use crate::stage::{LevelPoint, Pick, Seen, SpriteSeen, Stage};
use crate::translation::number_separator;

/// More runs of hidden columns than this are only counted.
const MOST_RUNS: usize = 2;

/// The formulas of whatever is pinned: a pixel, or else a whole ray.
pub(super) fn draw(sheet: &mut Sheet, pick: &Pick) {
    match &pick.seen {
        Seen::WholeColumn | Seen::Wall { .. } => formulas::draw(sheet, pick.ray, &pick.column),
        Seen::Level(level) => level_point(sheet, level, pick.below.abs()),
        Seen::Sprite(sprite) => billboard(sheet, sprite),
        Seen::Sky => {
            sheet.title(tr!("This pixel shows the sky"));
            let words = tr!(
                "It is above the horizon, and above every wall in its column. The sky has no depth."
            );
            sheet.line(0, sheet.palette.faint, words);
        }
    }
}

fn level_title(level: &LevelPoint, row: &str) -> String {
    match level.name {
        "floor" => tr!("The floor, in the row {row} below the horizon", row),
        "ceiling" => tr!("The ceiling, in the row {row} above the horizon", row),
        "underside" => tr!("The underside, in the row {row} above the horizon", row),
        _ => tr!("The shape's top, in the row {row} below the horizon", row),
    }
}

fn level_point(sheet: &mut Sheet, level: &LevelPoint, row: f64) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let cast = stage.cast();
    sheet.title(level_title(level, &stage.tell_result(row)));

    let depth = told(stage, Secret::Depth, level.depth);
    let distance = told(stage, Secret::Distance, level.distance);
    let from_eye = Sum::number((level.z - cast.gaze.eye).abs());
    let to_depth = match cast.lens.view.height {
        HeightRule::Perspective => {
            let formula = if level.z == 0.0 {
                tr!("eye height × f ÷ row")
            } else {
                tr!("its height from the eye × f ÷ row")
            };
            let sum =
                from_eye * told(stage, Secret::Focal, cast.lens.focal_length) / result(stage, row);
            Working::new(formula, sum.gives(&depth))
        }
        HeightRule::Linear => {
            Working::new(tr!("that of a wall which meets it in this row"), &depth)
        }
    };
    let to_distance = if cast.lens.correction() == 1.0 && level.angle.cos() > 1e-3 {
        let sum = depth / unless_hidden(stage, Secret::Angle, Sum::cosine_of(level.angle));
        Working::new(tr!("depth ÷ cos θ"), sum.gives(&distance))
    } else {
        Working::new(tr!("measured along the ray"), &distance)
    };
    let coordinate = |axis: usize| {
        let formula = match (level.is_in_a_mirror, axis) {
            (false, 0) => tr!("eye's x + distance × ray's x"),
            (false, _) => tr!("eye's y + distance × ray's y"),
            // Translators: the image in a mirror. At most about 50 letters.
            (true, 0) => tr!("x of the eye's image + distance × ray's x"),
            (true, _) => tr!("y of the eye's image + distance × ray's y"),
        };
        let along = distance.clone() * result(stage, level.direction[axis]);
        let sum = Sum::number(level.origin[axis]) + along;
        // The point would tell how far away it is.
        let end = unless_hidden(stage, Secret::Distance, result(stage, level.point[axis]));
        Working::new(formula, sum.gives(&end))
    };
    let rows = [
        (tr!("depth"), palette.depth, to_depth),
        (tr!("distance"), palette.distance, to_distance),
        ("x", palette.text, coordinate(0)),
        ("y", palette.text, coordinate(1)),
    ];
    write(sheet, rows);
}

fn billboard(sheet: &mut Sheet, sprite: &SpriteSeen) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let lens = stage.cast().lens;
    let distance = stage.tell(Secret::Distance, sprite.distance);
    sheet.title(tr!(
        "A sprite, {distance} away at θ = {angle}",
        distance,
        angle = stage.tell_angle(sprite.angle)
    ));

    // Its centre is measured just as a wall's hit is.
    let sight = lens.sight(sprite.angle, WallId(0), sprite.position, sprite.distance);
    let column = Column::new(sprite.angle, sprite.position, Some(sight));
    let rows = [
        (
            tr!("depth"),
            palette.depth,
            formulas::depth(stage, &column, &sight),
        ),
        // Translators: where a sprite is across the view. At most about 10 letters.
        (tr!("place"), palette.text, place(stage, &lens, sprite)),
        (tr!("height"), palette.height, height(stage, sprite)),
        (tr!("hidden"), palette.danger, hidden(sprite)),
    ];
    write(sheet, rows);
}

fn place(stage: &Stage, lens: &Lens, sprite: &SpriteSeen) -> Working {
    let place = result(stage, lens.across(sprite.angle) * lens.focal_length);
    if lens.view.spacing != Spacing::Flat || lens.correction() != 1.0 {
        return Working::new(tr!("view widths right of the middle, for its θ"), place);
    }
    let aside = result(stage, sprite.distance * sprite.angle.sin());
    let sum = aside * told(stage, Secret::Focal, lens.focal_length)
        / told(stage, Secret::Depth, sprite.depth);
    Working::new(tr!("how far to the right × f ÷ depth"), sum.gives(&place))
}

fn height(stage: &Stage, sprite: &SpriteSeen) -> Working {
    let lens = stage.cast().lens;
    let Some(height) = stage.readings().height else {
        return Working::new(tr!("it is not ahead of the eye"), tr!("fills the view"));
    };
    let height = told(stage, Secret::Height, height);
    if lens.view.height == HeightRule::Linear {
        return Working::new(tr!("its share of a wall's height at that depth"), height);
    }
    let depth = told(stage, Secret::Depth, sprite.depth);
    let sum = Sum::number(sprite.height) * told(stage, Secret::Focal, lens.focal_length) / depth;
    Working::new(
        // Translators: at most about 50 letters.
        tr!("its own height × f ÷ depth (the view is 1 wide)"),
        sum.gives(&height),
    )
}

fn hidden(sprite: &SpriteSeen) -> Working {
    let all = sprite.columns.len();
    let count: usize = sprite.hidden.iter().map(|run| run.len()).sum();
    let words = |run: &std::ops::Range<usize>| {
        tr!("{first} to {last}", first = run.start, last = run.end - 1)
    };
    // Translators: pixel columns of a sprite.
    let mut numbers = tr!("{count} of its {all}", count, all);
    if (1..=MOST_RUNS).contains(&sprite.hidden.len()) {
        let runs: Vec<String> = sprite.hidden.iter().map(words).collect();
        numbers += &format!(": {}", runs.join(number_separator()));
    }
    Working::new(tr!("pixel columns in which a wall is nearer"), numbers)
}
