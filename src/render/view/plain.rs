//! The view as the textbook engine paints it.

use crate::figure::Frame;
use crate::stage::{Stage, ViewPane};
use crate::textbook;

pub(super) fn paint(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    let mut columns = pane.cast.columns.clone();
    for (ray, column) in columns.iter_mut().enumerate() {
        column.sight = stage.shown(ray, column);
    }
    let color_of = |wall| stage.world.plain_color(wall);
    let size = pane.area.size().as_uvec2();
    let picture = textbook::paint(
        &columns,
        &pane.cast.lens,
        color_of,
        size.x as usize,
        size.y as usize,
    );
    frame.paste(&picture.pixels, picture.width, pane.area.min);
}
