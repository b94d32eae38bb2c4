//! Where the fog lies: the outlines of what is seen, and of what has been explored.

use super::coverage::PixelEdges;
use crate::geometry::{DVec2, Region, dvec2};
use crate::scene::Explored;
use crate::stage::Viewport;
use std::ops::Range;

/// Which pixels the fog leaves alone, and which it hides altogether.
pub struct FogMask {
    pub(super) viewport: Viewport,
    pub(super) seen: PixelEdges,
    /// With fog that remembers: all that is not unknown.
    pub(super) known: Option<PixelEdges>,
}

impl FogMask {
    pub fn new(viewport: Viewport, seen: &[Region]) -> Self {
        let mut mask = Self {
            viewport,
            seen: PixelEdges::default(),
            known: None,
        };
        mask.seen = mask.edges(seen);
        mask
    }

    /// Hides all but what is explored or in `also`.
    pub(in crate::render) fn hide_unknown(&mut self, explored: Option<&Explored>, also: &[Region]) {
        let mut known = self.edges(also);
        let viewport = self.viewport;
        if let Some(explored) = explored {
            outline(explored, viewport, |from, to| {
                known.add(self.in_pane(from), self.in_pane(to), viewport.area.size())
            });
        }
        self.known = Some(known);
    }

    /// A point of the scene, in pixels from the pane's corner.
    fn in_pane(&self, point: DVec2) -> DVec2 {
        self.viewport.to_pixel(point) - self.viewport.area.min
    }

    fn edges(&self, regions: &[Region]) -> PixelEdges {
        let mut edges = PixelEdges::default();
        let viewport = self.viewport;
        for region in regions {
            let points: Vec<DVec2> = region
                .polygon(0.1 / viewport.scale)
                .into_iter()
                .map(|point| self.in_pane(point))
                .collect();
            edges.add_polygon(&points, viewport.area.size());
        }
        edges
    }
}

/// Hands `edge` the clockwise outline of the explored ground that is on the map, by marching
/// squares: a square joins the centres of four cells, and the outline cuts it midway between those
/// that are seen and those that are not.
fn outline(explored: &Explored, viewport: Viewport, mut edge: impl FnMut(DVec2, DVec2)) {
    const CORNERS: [DVec2; 4] = [
        dvec2(-0.5, -0.5),
        dvec2(0.5, -0.5),
        dvec2(0.5, 0.5),
        dvec2(-0.5, 0.5),
    ];
    let [columns, rows] = explored.cells_in(viewport.scene_area().grown(explored.cell()));
    // Cells that are smaller than a pixel are taken several at a time.
    let width_px = (viewport.area.size().x as usize).max(1);
    let stride = columns.len().div_ceil(width_px).max(1) as u32;
    let steps = |cells: &Range<u32>| (cells.start..cells.end + stride).step_by(stride as usize);
    let mut above = vec![false; steps(&columns).count()];
    for row in steps(&rows) {
        let mut left = [false; 2];
        for (column, above) in steps(&columns).zip(&mut above) {
            let here = row < rows.end && column < columns.end && explored.is_seen(column, row);
            let right = [*above, here];
            *above = here;
            let seen = [left[0], right[0], right[1], left[1]];
            left = right;
            if seen == [here; 4] {
                continue;
            }
            let after = |corner: usize| {
                let offset =
                    CORNERS[corner].midpoint(CORNERS[(corner + 1) % 4]) * f64::from(stride);
                explored.place(f64::from(column) + offset.x, f64::from(row) + offset.y)
            };
            // Each run of seen corners is closed, from after its last one back to before its first.
            for last in (0..4).filter(|&corner| seen[corner] && !seen[(corner + 1) % 4]) {
                let before = (1..4)
                    .map(|back| (last + 4 - back) % 4)
                    .find(|&corner| !seen[corner]);
                if let Some(before) = before {
                    edge(after(last), after(before));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Bounds;

    #[test]
    fn the_outline_cuts_an_eighth_of_a_cell_off_each_corner() {
        let area = Bounds::between(DVec2::ZERO, DVec2::splat(20.0));
        let mut explored = Explored::new(area, 10.0);
        // An L of three cells, whose inner corner is filled, and one cell that touches it at a corner.
        for [column, row] in [[0, 0], [1, 0], [0, 1], [2, 1]] {
            explored.mark(column, row);
        }
        let viewport = Viewport {
            area: area.grown(90.0),
            center: area.center(),
            scale: 10.0,
        };
        let mut enclosed = 0.0;
        outline(&explored, viewport, |from, to| {
            enclosed += from.perp_dot(to) / 2.0
        });
        assert_eq!(enclosed, 4.0 - (5.0 - 1.0 + 4.0) / 8.0);
    }
}
