//! From the pieces of a ray to the spans that show them.

use super::coat::{Along, Down};
use super::outlines::{self, Neighbours};
use super::span::{Fill, Span};
use crate::optics::{Extent, Face, Piece};
use crate::render::shade::Beyond;
use crate::scene::{Fit, Texture};
use crate::stage::{Stage, ViewPane};

/// Makes `spans` those of the walls in a pixel column, from near to far.
pub(super) fn gather(stage: &Stage, pane: &ViewPane, rays: Neighbours, spans: &mut Vec<Span>) {
    spans.clear();
    for piece in pane.cast.stack(rays[1]) {
        match piece.face {
            Face::Side => spans.push(side(stage, pane, rays, piece)),
            Face::Lid { z, from } => spans.push(Span {
                from,
                ..lid(stage, pane, piece, z)
            }),
            Face::Mirror => outlines::add_rim(stage, pane, rays, piece, spans),
        }
        close_joint(pane, spans);
    }
}

/// Where the last span meets a nearer one end to end, as a wall does that stands on another, it
/// takes all of the pixel that they share. Two soft edges would let the backdrop through.
fn close_joint(pane: &ViewPane, spans: &mut [Span]) {
    /// Rounding parts two ends by less than this, in pixels.
    const MEET_PX: f32 = 0.01;
    /// And two distances by less than this share.
    const AS_FAR: f64 = 1e-9;
    let Some((span, nearer)) = spans.split_last_mut() else {
        return;
    };
    let horizon = pane.horizon() as f32;
    let from = span.distance * (1.0 - AS_FAR);
    let as_far = nearer
        .iter()
        .rev()
        .take_while(|other| other.distance >= from);
    for other in as_far.filter(|other| other.opacity == 1.0) {
        if (other.bottom - span.top).abs() < MEET_PX {
            span.top = (horizon + span.top).floor() - horizon;
        }
        if (other.top - span.bottom).abs() < MEET_PX {
            span.bottom = (horizon + span.bottom).ceil() - horizon;
        }
    }
}

/// The rows to paint for a piece. They reach a pixel under whatever hides the rest of it, so that
/// the soft edge of that has the piece behind it, and not the backdrop.
fn rows_of(pane: &ViewPane, whole: Extent, shown: Extent) -> [f64; 2] {
    let [top, bottom] = pane.rows_of(whole);
    let [shown_top, shown_bottom] = pane.rows_of(shown);
    [top.max(shown_top - 1.0), bottom.min(shown_bottom + 1.0)]
}

fn side(stage: &Stage, pane: &ViewPane, rays: Neighbours, piece: &Piece) -> Span {
    let sight = &piece.sight;
    let surface = stage.world.surface(sight.wall);
    let rows = rows_of(pane, piece.whole, piece.shown);
    let mut span = Span::plain(sight.distance, rows, stage.wall_ink(sight).pixel());
    if surface.is_glass() {
        span.opacity = surface.opacity as f32;
        span.is_clear = true;
    }
    let has_image = !stage.world.levels(surface.texture).is_empty();
    if !has_image && let Some(ink) = outlines::seam(stage, pane, rays, sight) {
        ink.cover(&mut span.color, 256);
    }
    if surface.texture == Texture::None {
        return span;
    }

    span.texture = surface.texture;
    span.down = Down::of(stage, pane, piece);
    let [_, ray, _] = rays;
    if has_image {
        // However wide a column is, it shows the one slice of the image that its ray hit.
        span.along = Along::of(stage, sight, piece.arrival, pane.pixel_opening(ray));
        let beyond = match surface.fit {
            Fit::Repeat => Beyond::Repeat,
            Fit::Stretch => Beyond::Nothing,
        };
        span.show_image(stage, beyond);
    } else {
        span.along = Along::of(stage, sight, piece.arrival, pane.column_opening(ray));
        span.fill = Fill::Pattern;
    }
    span
}

fn lid(stage: &Stage, pane: &ViewPane, piece: &Piece, z: f64) -> Span {
    let shape = piece.sight.wall;
    let surface = stage.world.surface(shape);
    let is_clear = !stage.world.is_lid_opaque(&surface, z > pane.cast.gaze.eye);
    // Its near edge meets a side, or its own nearer part, and reaches under that too.
    let mut whole = piece.whole;
    if !is_clear && z < pane.cast.gaze.eye {
        whole.low = f64::NEG_INFINITY;
    } else if !is_clear {
        whole.high = f64::INFINITY;
    }
    let rows = rows_of(pane, whole, piece.shown);
    Span {
        fill: Fill::Lid { shape, z },
        opacity: surface.opacity as f32,
        is_clear,
        ..Span::plain(piece.sight.distance, rows, 0)
    }
}
