//! Where the fog lies: the outlines of what is seen, and of what has been explored.

use super::coverage::Edges;
use crate::geometry::{DVec2, Region};
use crate::render::Viewport;
use crate::scene::Explored;

/// Which pixels the fog leaves alone, and which it hides altogether.
pub struct FogMask {
    pub(super) viewport: Viewport,
    pub(super) seen: Edges,
    /// With fog that remembers: all that is not unknown.
    pub(super) known: Option<Edges>,
}

impl FogMask {
    pub fn new(viewport: Viewport, seen: &[Region]) -> Self {
        let mut mask = Self { viewport, seen: Edges::default(), known: None };
        mask.seen = mask.edges(seen);
        mask
    }

    /// Hides all but what is explored or in `also`.
    pub(in crate::render) fn hide_unknown(&mut self, explored: Option<&Explored>, also: &[Region]) {
        let (mut known, viewport) = (self.edges(also), self.viewport);
        let mut side = |from, to| {
            known.add(
                viewport.to_pixel(from) - viewport.area.min,
                viewport.to_pixel(to) - viewport.area.min,
                viewport.area.size(),
            )
        };
        if let Some(explored) = explored {
            // Each run of explored cells is a rectangle, of which only the upright sides count.
            let [columns, rows] = explored.cells_in(viewport.scene_area());
            let stride = (columns.len() as f64 / viewport.area.size().x).ceil().max(1.0) as usize;
            for row in rows.step_by(stride) {
                let mut was_seen = false;
                for column in columns.clone().step_by(stride).chain([columns.end]) {
                    let is_seen = column < columns.end && explored.is_seen(column, row);
                    if is_seen != std::mem::replace(&mut was_seen, is_seen) {
                        let [top, bottom] = [0, stride]
                            .map(|down| explored.place(column.into(), f64::from(row) + down as f64));
                        if is_seen { side(bottom, top) } else { side(top, bottom) }
                    }
                }
            }
        }
        self.known = Some(known);
    }

    fn edges(&self, regions: &[Region]) -> Edges {
        let (mut edges, viewport) = (Edges::default(), self.viewport);
        for region in regions {
            let points: Vec<DVec2> = region
                .polygon(0.1 / viewport.scale)
                .into_iter()
                .map(|point| viewport.to_pixel(point) - viewport.area.min)
                .collect();
            edges.add_polygon(&points, viewport.area.size());
        }
        edges
    }
}
