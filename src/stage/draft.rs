//! The same moment on fewer pixels, which is quicker to paint.

use super::{Stage, Viewport};
use crate::geometry::Bounds;
use crate::optics::Caster;

impl Stage {
    /// All of it at `scale` times its size. Its rays, and so its numbers, are the same.
    pub fn scaled(&self, caster: &mut Caster, scale: f64) -> Self {
        let shrink = |area: &mut Bounds| {
            area.min = (area.min * scale).round();
            area.max = (area.max * scale).round();
        };
        let mut stage = self.clone();
        shrink(&mut stage.look.area);
        stage.look.unit *= scale;
        stage.look.pixel_size /= scale;
        stage.layout.card_unit *= scale;
        stage.layout.areas().for_each(shrink);
        if let Some(Viewport {
            area,
            scale: pixels_to_a_unit,
            ..
        }) = &mut stage.map
        {
            shrink(area);
            *pixels_to_a_unit *= scale;
        }
        for pane in &mut stage.views {
            shrink(&mut pane.area);
            pane.pixel_fan = caster.fan(&pane.cast.lens, pane.area.size().x as usize);
        }
        // What is too small to draw depends on the size.
        stage.map_walls.take();
        stage
    }
}
