//! All that one pixel column shows in front of the backdrop, as spans of rows from near to far:
//! its ray's pieces, with the sprites sorted in among them.

use super::coat::{Along, Down};
use super::outlines;
use super::sprites::Billboards;
use crate::geometry::WallId;
use crate::optics::{Extent, Face, Piece};
use crate::render::shade::{Beyond, level_for};
use crate::render::{Stage, ViewPane};
use crate::scene::{Fit, Texture};

/// Some rows of one pixel column, which show one thing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub subject: Subject,
    /// Along the ray, to the far end of it.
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

/// What a span shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Subject {
    /// By its number among its ray's pieces.
    Piece(usize),
    /// By its number among the stage's sprites, and that of the stretch on which the ray meets it.
    Sprite {
        number: usize,
        stretch: usize,
    },
    Rim,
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
    pub fn plain(subject: Subject, distance: f64, [top, bottom]: [f64; 2], color: u32) -> Self {
        Self {
            subject,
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
pub(super) fn gather(billboards: &Billboards, x: usize, spans: &mut Vec<Span>) {
    let Billboards { stage, pane, .. } = *billboards;
    let ray = pane.ray_of(x);
    spans.clear();
    if !stage.is_drawn(ray) {
        return;
    }
    let pieces = pane.cast.stack(ray);
    for (number, piece) in pieces.iter().enumerate() {
        let subject = Subject::Piece(number);
        match piece.face {
            Face::Side => spans.push(side(stage, pane, x, subject, piece)),
            Face::Lid { z, .. } => spans.push(lid(stage, pane, subject, piece, z)),
            Face::Mirror => outlines::add_rim(stage, pane, x, piece, spans),
        }
    }
    let walls = spans.len();
    billboards.add_spans(x, spans);
    if spans.len() > walls {
        spans.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    }
}

/// The rows to paint for a piece. They reach a pixel under whatever hides the rest of it, so that
/// the soft edge of that has the piece behind it, and not the backdrop.
fn rows_of(pane: &ViewPane, whole: Extent, shown: Extent) -> [f64; 2] {
    let [top, bottom] = pane.rows_of(whole);
    let [shown_top, shown_bottom] = pane.rows_of(shown);
    [top.max(shown_top - 1.0), bottom.min(shown_bottom + 1.0)]
}

fn side(stage: &Stage, pane: &ViewPane, x: usize, subject: Subject, piece: &Piece) -> Span {
    let sight = &piece.sight;
    let surface = stage.world.surface(sight.wall);
    let rows = rows_of(pane, piece.whole, piece.shown);
    let mut span = Span::plain(subject, sight.distance, rows, stage.wall_ink(sight).pixel());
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

fn lid(stage: &Stage, pane: &ViewPane, subject: Subject, piece: &Piece, z: f64) -> Span {
    let shape = piece.sight.wall;
    let surface = stage.world.surface(shape);
    let is_clear = !stage.world.is_opaque(&surface);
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
        ..Span::plain(subject, piece.sight.distance, rows, 0)
    }
}
