//! The view as the textbook engine paints it.

use crate::figure::Frame;
use crate::optics::Engine;
use crate::render::{Look, Stage, ViewPane};
use crate::textbook;
use crate::world::World;

/// The textbook engine tries every wall for every ray. More tries than this would freeze a window.
const MOST_LIVE_TRIES: usize = 20_000_000;

impl Look {
    /// The engine that is asked for, unless that is far too slow for a window on this world.
    pub fn engine_for(&self, world: &World) -> Engine {
        let rays = world.scene().view.rays.count(self.area.size().x as usize);
        if self.is_live && world.shapes().len().saturating_mul(rays) > MOST_LIVE_TRIES {
            Engine::Fast
        } else {
            self.engine
        }
    }
}

pub(super) fn paint(stage: &Stage, pane: &ViewPane, frame: &mut Frame) {
    let mut columns = pane.cast.columns.clone();
    for (ray, column) in columns.iter_mut().enumerate() {
        column.sight = stage.shown(ray, column);
    }
    let color_of = |wall| stage.world.surface(wall).color.linear();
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
