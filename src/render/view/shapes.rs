//! A plain view as shapes, for an SVG.

use super::backdrop::Background;
use super::sprites;
use crate::figure::{Figure, Ink};
use crate::geometry::{Bounds, dvec2};
use crate::optics::{Engine, Face, Piece};
use crate::stage::{Stage, ViewPane};

/// Bands of sky and floor, and a rectangle for each piece, the far ones first.
pub(in crate::render) fn columns(stage: &Stage, pane: &ViewPane) -> Figure {
    let mut figure = Figure::new(pane.area, stage.look.unit);
    let backdrop = Background::new(stage, pane);
    let mut corner = pane.area.min;
    for band in backdrop.rows.chunk_by(|a, b| a.pixel == b.pixel) {
        let size = dvec2(pane.area.size().x, band.len() as f64);
        figure.block(
            Bounds::from_size(corner, size),
            Ink(band[0].pixel.to_le_bytes()),
        );
        corner.y += size.y;
    }
    for ray in (0..pane.cast.columns.len()).filter(|&ray| stage.is_drawn(ray)) {
        for piece in pane.cast.stack(ray).iter().rev() {
            figure.block(
                pane.column_area(ray, piece.whole),
                stage.wall_ink(&piece.sight),
            );
        }
    }
    figure
}

/// Whether the view has anything that [`columns`] cannot show.
pub(in crate::render) fn needs_pixels(stage: &Stage) -> bool {
    let scene = stage.scene();
    stage.cast().engine == Engine::Textbook
        || stage.world.has_textures()
        || stage.world.has_mirrors()
        || scene.floor.or(scene.ceiling).is_some()
        || sprites::are_there(stage)
        || stage
            .views
            .iter()
            .any(|pane| has_lids_or_glass(stage, pane))
}

/// A lid darkens from row to row, and an SVG cannot blend glass as light.
fn has_lids_or_glass(stage: &Stage, pane: &ViewPane) -> bool {
    let is_one = |piece: &Piece| {
        piece.face != Face::Side || stage.world.surface(piece.sight.wall).is_glass()
    };
    (0..pane.cast.columns.len()).any(|ray| pane.cast.stack(ray).iter().any(is_one))
}
