//! The overhead map.

mod chart;
mod faults;
mod grid;
mod inspect;
mod picked;
mod shadows;
mod sight;
mod solids;
mod sprites;
mod triangle;
mod wall_lines;
mod walls;

use super::shade::{FogMask, paint_floor, paint_fog, paint_light};
use crate::figure::{Figure, Frame, Ink, Rasterizer};
use crate::scene::Texture;
use crate::stage::{Stage, Viewport};
pub(crate) use chart::Chart;
pub(super) use picked::MOST_NUMBERED;

const UNEXPLORED: Ink = Ink::hex(0x07090d);

/// The floor and its grid, where that is all the ground there is.
pub(crate) fn plain_ground(stage: &Stage, viewport: Viewport) -> Figure {
    let mut chart = Chart::new(stage, viewport);
    grid::floor(&mut chart);
    chart.figure
}

/// Whether the ground has anything that [`plain_ground`] cannot show.
pub(super) fn needs_pixels(stage: &Stage) -> bool {
    stage.light_on_map().is_some() || stage.fog().is_some()
}

/// The floor, with its light and its fog.
pub(super) fn paint_ground(
    stage: &Stage,
    viewport: Viewport,
    rasterizer: &mut Rasterizer,
    frame: &mut Frame,
) {
    let scene = stage.scene();
    // Fog needs something to work on, so under it the map shows the floor's own texture.
    let textured_floor = scene.floor.filter(|floor| floor.texture != Texture::None);
    if let Some(field) = stage.light_on_map() {
        paint_light(field, viewport, frame);
    } else if let Some(floor) = textured_floor
        && stage.fog().is_some()
    {
        let levels = stage.world.levels(floor.texture);
        paint_floor(floor, levels, scene.wall_height, viewport, frame);
    } else {
        rasterizer.draw(&plain_ground(stage, viewport), frame);
    }
    let Some(fog) = stage.fog() else { return };
    let mut mask = FogMask::new(viewport, stage.regions());
    if fog.remember {
        // In the dark, being in line of sight is not yet being seen.
        let in_sight = if stage.light.is_some() {
            &[]
        } else {
            stage.regions()
        };
        mask.hide_unknown(stage.state.explored.as_ref(), in_sight);
    }
    paint_fog(
        fog,
        &mask,
        stage.state.tick,
        stage.look.unit,
        UNEXPLORED,
        frame,
    );
}

/// Sight, walls, things and explanations.
pub(super) fn marks(stage: &Stage, viewport: Viewport) -> Figure {
    let mut chart = Chart::new(stage, viewport);
    if stage.look.is_editing && stage.light.is_some() {
        grid::lines(&mut chart, Ink::hex(0x8a96a8).faded(0.35));
    }
    // First, so that the labels keep clear of their numbers.
    grid::axes(&mut chart);
    let axis_numbers = chart.figure.reserve_text();
    solids::draw(&mut chart);
    inspect::under_the_walls(&mut chart);
    sight::draw(&mut chart);
    walls::draw(&mut chart);
    sight::screen(&mut chart);
    shadows::draw(&mut chart);
    faults::draw(&mut chart);
    for area in axis_numbers {
        chart.figure.panel(area, 3.0, chart.palette.outside);
    }
    sprites::under_the_aids(&mut chart);
    inspect::over_the_walls(&mut chart);
    sprites::over_the_aids(&mut chart);
    walls::numbers(&mut chart);
    walls::highlights(&mut chart);
    if stage.layout.is_inset {
        chart.outline(viewport.scene_area(), chart.palette.faint.pen(3.0));
    }
    chart.figure
}
