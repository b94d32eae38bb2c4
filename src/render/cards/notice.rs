//! One line along the bottom of the panes, on anything that the picture leaves out.

use crate::figure::Figure;
use crate::geometry::{DVec2, dvec2};
use crate::render::Stage;

pub(super) fn figure(stage: &Stage) -> Option<Figure> {
    let refusal = stage.light.as_ref()?.refusal.as_ref()?;
    let words = format!("The lights are off. There are {refusal}.");
    let area = stage.look.area;
    let mut figure = Figure::new(area, stage.look.unit);
    let colors = stage.palette.label(stage.palette.text);
    figure.label(
        dvec2(area.center().x, area.max.y),
        DVec2::NEG_Y,
        colors,
        words,
    );
    Some(figure)
}
