//! The formulas, worked with one ray's own numbers.

use super::{LEFT, Sheet, result, told};
use crate::figure::{Ink, text_width};
use crate::formulas::{Column, Falloff, HeightRule, Sight};
use crate::mistakes::{Fault, Mistakes};
use crate::optics::Engine;
use crate::render::sum::Sum;
use crate::scene::{Quantity, Secret};
use crate::stage::{Card, Stage};

/// A path of more legs than this shows the rest as one number.
const MOST_LEGS: usize = 4;

/// A formula that would be smaller than this beside its name goes above it.
const SMALLEST_BESIDE: f64 = 9.5;

/// A formula in words, and the same with numbers.
pub(super) struct Working {
    formula: &'static str,
    pub numbers: String,
}

impl Working {
    pub fn new(formula: &'static str, numbers: impl ToString) -> Self {
        Self {
            formula,
            numbers: numbers.to_string(),
        }
    }
}

pub(super) fn draw(sheet: &mut Sheet, ray: usize, column: &Column) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    sheet.title(title(stage, ray, column));
    let Some(sight) = column.sight else {
        sheet.line(
            0,
            palette.faint,
            tr!("Its column shows only floor and sky."),
        );
        return;
    };
    let rows = [
        (
            tr!("distance"),
            palette.distance,
            distance(stage, column, &sight),
        ),
        (tr!("depth"), palette.depth, depth(stage, column, &sight)),
        (tr!("height"), palette.height, height(stage, &sight)),
        (tr!("brightness"), palette.text, brightness(stage, &sight)),
    ];
    let named = Card::FORMULAS.into_iter().zip(rows);
    let named = named.filter(|&(quantity, _)| stage.aids.names(quantity));
    write(sheet, named.map(|(_, row)| row));
}

/// Each value's name, with its formula in words over the same in numbers.
pub(super) fn write<'a>(
    sheet: &mut Sheet,
    rows: impl IntoIterator<Item = (&'a str, Ink, Working)>,
) {
    let rows: Vec<_> = rows.into_iter().collect();
    let widths = rows.iter().map(|(name, ..)| text_width(name, 14.0) + 10.0);
    let x = LEFT + widths.fold(84.0, f64::max);
    let is_beside = rows
        .iter()
        .all(|(.., working)| text_width(working.formula, SMALLEST_BESIDE) <= sheet.room(x, 0.0).x);
    let (name_down, formula_x) = if is_beside { (7.0, x) } else { (14.5, LEFT) };
    let faint = sheet.palette.faint;
    let mut y = 45.0;
    for (name, ink, working) in rows {
        sheet.text(LEFT, y + name_down, 14.0, ink, name);
        sheet.text(formula_x, y - 1.0, 12.0, faint, working.formula);
        sheet.text(x, y + 14.5, 14.5, ink, working.numbers);
        y += Card::FORMULA_HEIGHT;
    }
}

/// A step that names only some values has no use for the numbers of the ray and its wall.
fn title(stage: &Stage, ray: usize, column: &Column) -> String {
    let is_numbered = stage.aids.values.is_none();
    let angle = stage
        .aids
        .names(Quantity::Angle)
        .then(|| stage.tell_angle(column.angle));
    let wall = column.sight.map(|sight| sight.wall.0);
    match (is_numbered, angle, wall) {
        (true, Some(angle), Some(wall)) => tr!(
            "Ray {ray}, at θ = {angle}, hits wall {wall}",
            ray,
            angle,
            wall
        ),
        (true, Some(angle), None) => tr!("Ray {ray}, at θ = {angle}, hits nothing", ray, angle),
        (true, None, Some(wall)) => tr!("Ray {ray} hits wall {wall}", ray, wall),
        (true, None, None) => tr!("Ray {ray} hits nothing", ray),
        (false, Some(angle), Some(_)) => tr!("This ray, at θ = {angle}, hits a wall", angle),
        (false, Some(angle), None) => tr!("This ray, at θ = {angle}, hits nothing", angle),
        (false, None, Some(_)) => tr!("This ray hits a wall").into(),
        (false, None, None) => tr!("This ray hits nothing").into(),
    }
}

fn distance(stage: &Stage, column: &Column, sight: &Sight) -> Working {
    let total = told(stage, Secret::Distance, sight.distance);
    let mut legs: Vec<f64> = stage.cast().legs(column).map(|leg| leg.length).collect();
    if legs.len() == 1 {
        return Working::new(tr!("measured along the ray"), total);
    }
    let mut formula = tr!("the parts of its path, added up");
    if legs.len() > MOST_LEGS {
        let rest = legs.drain(MOST_LEGS - 1..).sum();
        legs.push(rest);
        // Translators: at most about 50 letters.
        formula = tr!("the first three parts of its path + the rest");
    }
    let mut sum = result(stage, legs[0]);
    for &leg in &legs[1..] {
        sum = sum + result(stage, leg);
    }
    Working::new(formula, sum.gives(&total))
}

pub(super) fn depth(stage: &Stage, column: &Column, sight: &Sight) -> Working {
    let lens = stage.cast().lens;
    let distance = told(stage, Secret::Distance, sight.distance);
    let depth = told(stage, Secret::Depth, sight.depth);
    let faults = stage.cast().faults;
    for (fault, formula) in [
        (Fault::DoubleCosine, tr!("distance × one cos θ too many")),
        (
            Fault::WrongCosine,
            tr!("distance × cos of the angle on the map"),
        ),
    ] {
        if faults.has(fault) {
            let cosine = Mistakes::new(faults).cosine(&lens, column.angle, column.direction);
            return Working::new(formula, (distance * Sum::number(cosine)).gives(&depth));
        }
    }
    if lens.view.fisheye {
        return Working::new(tr!("the distance, not corrected (fisheye)"), depth);
    }
    let k = lens.correction();
    if k == 1.0 {
        let cos = unless_hidden(stage, Secret::Angle, Sum::cosine_of(column.angle));
        return Working::new(tr!("distance × cos θ"), (distance * cos).gives(&depth));
    }
    let angle = unless_hidden(stage, Secret::Angle, Sum::angle(column.angle));
    let cos = (Sum::number(k) * angle).cos();
    let formula = tr!("distance × cos(k θ), on the bent screen");
    Working::new(formula, (distance * cos).gives(&depth))
}

pub(super) fn height(stage: &Stage, sight: &Sight) -> Working {
    let lens = stage.cast().lens;
    let Some(height) = sight.height else {
        return Working::new(
            tr!("the wall is not ahead of the eye"),
            tr!("fills the view"),
        );
    };
    let height = told(stage, Secret::Height, height);
    let wall_height = stage.readings().wall_height;
    let depth = told(stage, Secret::Depth, sight.depth);
    match lens.view.height {
        HeightRule::Perspective => {
            let f = told(stage, Secret::Focal, lens.focal_length);
            let sum = Sum::number(wall_height) * f / depth;
            // Translators: at most about 50 letters.
            let formula = tr!("wall height × f ÷ depth (the view is 1 wide)");
            Working::new(formula, sum.gives(&height))
        }
        HeightRule::Linear if wall_height != lens.wall_height => Working::new(
            // Translators: at most about 50 letters.
            tr!("its share of 1 − depth ÷ R (the view is 1 tall)"),
            height,
        ),
        HeightRule::Linear => {
            let sum = Sum::number(1.0) - depth / Sum::number(lens.far);
            // Translators: at most about 50 letters.
            let formula = tr!("1 − depth ÷ R, at least 0 (the view is 1 tall)");
            Working::new(formula, never_negative(sum).gives(&height))
        }
    }
}

fn brightness(stage: &Stage, sight: &Sight) -> Working {
    let lens = stage.cast().lens;
    let depth = told(stage, Secret::Depth, sight.depth);
    let brightness = told(stage, Secret::Brightness, sight.brightness);
    if stage.light.is_some() && stage.cast().engine == Engine::Fast {
        return Working::new(tr!("the light that reaches the wall"), brightness);
    }
    let by_depth = lens.brightness(sight.depth);
    if stage.cast().engine == Engine::Fast && sight.brightness != by_depth && by_depth > 0.0 {
        let share = result(stage, sight.brightness / by_depth);
        let sum = told(stage, Secret::Brightness, by_depth) * share;
        return Working::new(
            tr!("that of its depth × its shading"),
            sum.gives(&brightness),
        );
    }
    if sight.depth <= 0.0 {
        return Working::new(tr!("the wall is not ahead of the eye"), brightness);
    }
    match lens.view.falloff {
        Falloff::InverseSquare => {
            let mut sum = (Sum::number(lens.reach) / depth).bracketed().squared();
            if sight.depth < lens.reach {
                sum = sum.at_most_one();
            }
            Working::new(tr!("(reach ÷ depth)², at most 1"), sum.gives(&brightness))
        }
        Falloff::Parabolic => {
            let sum = Sum::number(1.0) - (depth / Sum::number(lens.far)).bracketed().squared();
            let formula = tr!("1 − (depth ÷ R)², at least 0");
            Working::new(formula, never_negative(sum).gives(&brightness))
        }
        Falloff::None => Working::new(tr!("the same at every depth"), brightness),
    }
}

pub(super) fn unless_hidden(stage: &Stage, secret: Secret, sum: Sum) -> Sum {
    if stage.withholds(secret) {
        Sum::printed("?".into())
    } else {
        sum
    }
}

/// Shows the `max` only where it makes a difference.
fn never_negative(sum: Sum) -> Sum {
    if sum.is_negative() {
        sum.at_least_zero()
    } else {
        sum
    }
}
