//! The view as [`mistakes`] paints it.

use crate::figure::Frame;
use crate::mistakes;
use crate::stage::{Stage, ViewPane};

pub(super) fn paint(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    let cast = &pane.cast;
    let mut columns = cast.columns.clone();
    for (ray, column) in columns.iter_mut().enumerate() {
        column.sight = stage.shown(ray, column);
    }
    let size = pane.area.size().as_uvec2();
    let picture = mistakes::paint(
        cast.faults,
        &stage.props(),
        (cast.pose.position, &columns),
        &cast.lens,
        stage.world.shapes(),
        |wall| stage.world.plain_color(wall),
        [size.x as usize, size.y as usize],
    );
    frame.paste(&picture.pixels, picture.width, pane.area.min);
}
