//! The view: each ray as one column, over a sky and a floor.
//!
//! [`textbook::paint`](crate::textbook::paint) is the plain way to draw it. The fast engine paints
//! the same columns a row at a time, which memory likes far better: `strip` gathers what sixteen
//! pixel columns need, and `rows` paints them.
//!
//! Where a column is more than one whole wall, its pieces and sprites become `span`s of rows, and
//! a strip paints those in `layer`s.

mod backdrop;
mod bend;
mod coat;
mod faulty;
mod floor_light;
mod ground;
mod layer;
mod marks;
mod outlines;
mod pick_marks;
mod plain;
mod pool;
mod rows;
mod rows_layered;
mod shapes;
mod span;
mod sprite_spans;
mod sprites;
mod strip;

pub use bend::largest_bend;
pub(super) use marks::marks;
pub(super) use shapes::{columns, needs_pixels};

use crate::figure::Frame;
use crate::optics::Engine;
use crate::scene::Secret;
use crate::stage::{Stage, ViewPane};
use sprites::SpritesInView;

pub(super) fn paint(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    // The right view beside a faulty one is painted alike, so that only the fault differs.
    if stage.scene().view.faults.need_own_engine() {
        faulty::paint(stage, pane, frame);
        return;
    }
    if pane.cast.engine == Engine::Textbook {
        plain::paint(stage, pane, frame);
        return;
    }
    let pixel_fan = &pane.pixel_fan;
    let billboards = SpritesInView::new(stage, pane, pixel_fan);
    rows::paint(&billboards, pixel_fan, frame);
    if !pane.cast.is_stacked() && !stage.hides(Secret::View) {
        if stage.world.has_mirrors() {
            outlines::paint_mirror_rims(stage, pane, frame);
        }
        sprites::paint(&billboards, frame);
    }
}
