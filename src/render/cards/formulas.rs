//! The formulas, worked with one ray's own numbers.

use super::{LEFT, Sheet};
use crate::optics::{Column, Sight};
use crate::render::Stage;
use crate::render::number::{degrees, short};
use crate::scene::{Falloff, HeightRule, Secret};

/// A formula in words, and the same with numbers.
pub(super) type Working = (&'static str, String);

pub(super) fn draw(sheet: &mut Sheet, ray: usize, column: &Column) {
    let (stage, palette) = (sheet.stage, sheet.palette);
    let Some(sight) = column.sight else {
        sheet.title(format!(
            "Ray {ray}, at θ = {}, hits nothing",
            degrees(column.angle)
        ));
        return sheet.line(0, palette.faint, "Its column shows only floor and sky.");
    };
    sheet.title(format!(
        "Ray {ray}, at θ = {}, hits wall {}",
        degrees(column.angle),
        sight.wall.0
    ));
    let rows = [
        (
            "distance",
            palette.distance,
            distance(stage, column, &sight),
        ),
        ("depth", palette.depth, depth(stage, column, &sight)),
        ("height", palette.height, height(stage, &sight)),
        ("brightness", palette.text, brightness(stage, &sight)),
    ];
    for (i, (name, ink, (formula, numbers))) in rows.into_iter().enumerate() {
        let y = 45.0 + 35.0 * i as f64;
        sheet.text(LEFT, y + 7.0, 14.0, ink, name);
        sheet.text(LEFT + 84.0, y - 1.0, 12.0, palette.faint, formula);
        sheet.text(LEFT + 84.0, y + 14.5, 14.5, ink, numbers);
    }
}

fn distance(stage: &Stage, column: &Column, sight: &Sight) -> Working {
    let total = stage.tell(Secret::Distance, sight.distance);
    if stage.cast().bounces(column).is_empty() {
        return ("measured along the ray", total);
    }
    let legs: Vec<String> = stage
        .cast()
        .legs(column)
        .map(|leg| short(leg.length))
        .collect();
    let sum = if legs.len() > 4 {
        format!("{} + … + {}", legs[..2].join(" + "), legs[legs.len() - 1])
    } else {
        legs.join(" + ")
    };
    (
        "its legs between the mirrors, added up",
        format!("{sum} = {total}"),
    )
}

pub(super) fn depth(stage: &Stage, column: &Column, sight: &Sight) -> Working {
    let lens = stage.cast().lens;
    let (distance, depth) = (
        stage.tell(Secret::Distance, sight.distance),
        stage.tell(Secret::Depth, sight.depth),
    );
    match lens.correction() {
        _ if lens.view.fisheye => ("the distance, not corrected (fisheye)", depth),
        1.0 => {
            // Rounded to 1, it would read as "6.001 × 1 = 6".
            let cos = lens.depth(1.0, column.angle);
            let cos = if cos > 0.9995 {
                ((cos * 1e5).round() / 1e5).to_string()
            } else {
                short(cos)
            };
            ("distance × cos θ", format!("{distance} × {cos} = {depth}"))
        }
        k => (
            "distance × cos(k θ), on the bent screen",
            format!(
                "{distance} × cos({} × {}) = {depth}",
                short(k),
                degrees(column.angle)
            ),
        ),
    }
}

pub(super) fn height(stage: &Stage, sight: &Sight) -> Working {
    let (lens, depth) = (stage.cast().lens, stage.tell(Secret::Depth, sight.depth));
    let Some(height) = sight
        .height
        .map(|height| stage.tell(Secret::Height, height))
    else {
        return ("the wall is not ahead of the eye", "fills the view".into());
    };
    match lens.view.height {
        HeightRule::Perspective => (
            "wall height × f ÷ depth, in view widths",
            format!(
                "{} × {} ÷ {depth} = {height}",
                short(lens.wall_height),
                short(lens.focal_length)
            ),
        ),
        HeightRule::Linear => (
            "1 − depth ÷ R, at least 0, in view heights",
            format!("1 − {depth} ÷ {} = {height}", short(lens.far)),
        ),
    }
}

fn brightness(stage: &Stage, sight: &Sight) -> Working {
    let (lens, depth, brightness) = (
        stage.cast().lens,
        stage.tell(Secret::Depth, sight.depth),
        stage.tell(Secret::Brightness, sight.brightness),
    );
    match lens.view.falloff {
        _ if stage.light.is_some() => ("the light that reaches the wall", brightness),
        _ if sight.depth <= 0.0 => ("the wall is not ahead of the eye", brightness),
        Falloff::InverseSquare if sight.depth < lens.reach => (
            "(reach ÷ depth)², at most 1",
            format!("min(1, ({} ÷ {depth})²) = {brightness}", short(lens.reach)),
        ),
        Falloff::InverseSquare => (
            "(reach ÷ depth)², at most 1",
            format!("({} ÷ {depth})² = {brightness}", short(lens.reach)),
        ),
        Falloff::Parabolic => (
            "1 − (depth ÷ R)², at least 0",
            format!("1 − ({depth} ÷ {})² = {brightness}", short(lens.far)),
        ),
        Falloff::None => ("the same at every depth", brightness),
    }
}
