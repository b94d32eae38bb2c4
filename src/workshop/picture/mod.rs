//! Painting the workshop: the learner's map and view, and the diagram of one call.

mod diagram;
mod map;
mod marks;
mod optics_diagram;
mod view;

pub use diagram::Diagram;

use super::Drawing;
use crate::figure::Figure;
use crate::stage::Stage;

/// The two panes, in the places that `stage` has for them. A `failed` call takes the map's place.
pub fn panes(stage: &Stage, drawing: Option<&Drawing>, failed: Option<Diagram>) -> Vec<Figure> {
    let mut gaps = Figure::new(stage.look.area, stage.look.unit);
    for &gap in &stage.layout.gaps {
        gaps.block(gap, stage.palette.chrome);
    }
    let mut figures = vec![gaps, view::figure(stage, drawing)];
    figures.extend(stage.map.map(|viewport| match failed {
        Some(diagram) => diagram.figure(stage, viewport.area),
        None => map::figure(stage, viewport, drawing),
    }));
    figures
}
