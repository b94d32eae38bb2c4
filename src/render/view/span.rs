//! All that one pixel column shows in front of the backdrop, as spans of rows from near to far:
//! its ray's pieces, with the sprites sorted in among them.

use super::coat::{Along, Down};
use super::outlines;
use super::sprites::SpritesInView;
use crate::geometry::WallId;
use crate::optics::{Extent, Face, Piece};
use crate::render::shade::{Beyond, level_for};
use crate::scene::{Fit, Texture};
use crate::stage::{Stage, ViewPane};

/// Some rows of one pixel column, which show one thing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    /// Along the ray, to its near end and to its far end. They differ only for a lid.
    pub from: f64,
    pub distance: f64,
    /// In pixels below the horizon.
    pub top: f32,
    pub bottom: f32,
    pub fill: Fill,
    /// Its colour under its light.
    pub color: u32,
    pub opacity: f32,
    /// Whether anything shows through it.
    pub is_clear: bool,
    pub texture: Texture,
    pub along: Along,
    pub down: Down,
}

/// How a span is painted. Neighbours with the same fill are painted together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fill {
    Plain,
    Pattern,
    Image {
        texture: Texture,
        level: usize,
        beyond: Beyond,
    },
    Lid {
        shape: WallId,
        z: f64,
    },
}

impl Span {
    /// An opaque span of one colour, between two heights in pixels below the horizon.
    pub fn plain(distance: f64, [top, bottom]: [f64; 2], color: u32) -> Self {
        Self {
            from: distance,
            distance,
            top: top as f32,
            bottom: bottom as f32,
            fill: Fill::Plain,
            color,
            opacity: 1.0,
            is_clear: false,
            texture: Texture::None,
            along: Along::default(),
            down: Down::default(),
        }
    }

    /// Makes it show its texture's image, once `along` and `down` are known.
    pub fn show_image(&mut self, stage: &Stage, beyond: Beyond) {
        let pixel_size = [self.along.density.recip(), self.down.density.recip()];
        self.fill = Fill::Image {
            texture: self.texture,
            level: level_for(stage.world.levels(self.texture), pixel_size),
            beyond,
        };
        self.is_clear |= stage.world.has_holes(self.texture);
    }
}

/// Makes `spans` those of pixel column `x`.
pub(super) fn gather(billboards: &SpritesInView, x: usize, spans: &mut Vec<Span>) {
    let SpritesInView { stage, pane, .. } = *billboards;
    let ray = pane.ray_of(x);
    spans.clear();
    if !stage.is_drawn(ray) {
        return;
    }
    let pieces = pane.cast.stack(ray);
    for piece in pieces.iter() {
        match piece.face {
            Face::Side => spans.push(side(stage, pane, x, piece)),
            Face::Lid { z, from } => spans.push(Span {
                from,
                ..lid(stage, pane, piece, z)
            }),
            Face::Mirror => outlines::add_rim(stage, pane, x, piece, spans),
        }
        close_joint(pane, spans);
    }
    let walls = spans.len();
    billboards.add_spans(x, spans);
    if spans.len() > walls {
        spans.sort_by(|a, b| a.distance.total_cmp(&b.distance));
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

fn side(stage: &Stage, pane: &ViewPane, x: usize, piece: &Piece) -> Span {
    let sight = &piece.sight;
    let surface = stage.world.surface(sight.wall);
    let rows = rows_of(pane, piece.whole, piece.shown);
    let mut span = Span::plain(sight.distance, rows, stage.wall_ink(sight).pixel());
    if surface.is_glass() {
        span.opacity = surface.opacity as f32;
        span.is_clear = true;
    }
    let has_image = !stage.world.levels(surface.texture).is_empty();
    if !has_image && let Some(ink) = outlines::seam_of_piece(stage, pane, x, sight) {
        ink.cover(&mut span.color, 256);
    }
    if surface.texture == Texture::None {
        return span;
    }

    span.texture = surface.texture;
    span.down = Down::of(stage, pane, piece);
    let ray = pane.ray_of(x);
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
