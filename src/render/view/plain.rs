//! The view as the textbook paints it, or as [`mistakes`] does.

use crate::figure::Frame;
use crate::mistakes;
use crate::stage::{Stage, ViewPane};
use crate::textbook;

pub(super) fn paint(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    let cast = &pane.cast;
    let mut columns = cast.columns.clone();
    for (ray, column) in columns.iter_mut().enumerate() {
        column.sight = stage.shown(ray, column);
    }
    let color_of = |wall| stage.world.plain_color(wall);
    let [width, height] = pane.area.size().to_array().map(|side| side as usize);
    // The right view beside a faulty one is painted alike, so that only the fault differs.
    let picture = if stage.scene().view.faults.need_own_engine() {
        mistakes::paint(
            cast.faults,
            &stage.props(),
            (cast.pose.position, &columns),
            &cast.lens,
            stage.world.shapes(),
            color_of,
            [width, height],
        )
    } else {
        textbook::paint(&columns, &cast.lens, color_of, width, height)
    };
    frame.paste(&picture.pixels, picture.width, pane.area.min);
}
