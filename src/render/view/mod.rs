//! The view: each ray as one column, over a sky and a floor.
//!
//! [`textbook::paint`](crate::textbook::paint) is the plain way to draw it. The fast engine paints
//! the same columns sixteen at a time. Each pixel column's pieces and sprites become
//! `span`s of rows, `strip` puts those of sixteen neighbours side by side in `layer`s, and `rows`
//! paints these over the background.

mod backdrop;
mod bend;
mod coat;
mod floor_light;
mod ground;
mod layer;
mod marks;
mod outlines;
mod pick_marks;
mod plain;
mod pool;
mod rows;
mod shapes;
mod span;
mod sprite_spans;
mod sprites;
mod strip;
mod wall_spans;

pub use bend::largest_bend;
pub(super) use marks::marks;
pub(super) use shapes::{columns, needs_pixels};

use crate::figure::Frame;
use crate::optics::Engine;
use crate::stage::{Stage, ViewPane};

pub(super) fn paint(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    match pane.cast.engine {
        Engine::Fast => rows::paint(stage, pane, frame),
        Engine::Textbook => plain::paint(stage, pane, frame),
    }
}
