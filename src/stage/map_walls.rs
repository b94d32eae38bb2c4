//! What the index has within the map: its walls, and the boxes round them.

use super::Viewport;
use crate::geometry::{Bounds, Index, Shape, WallId};

/// With more walls than this in sight, a box of the index that is only a few pixels wide is
/// drawn as a patch in the place of its walls.
const CROWD: usize = 30_000;
const PATCH_PX: f64 = 14.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct MapWalls {
    pub walls: Vec<(WallId, Shape)>,
    pub patches: Vec<Bounds>,
    pub is_crowded: bool,
    /// The boxes that lie right inside one that the pinned ray opened, and stayed shut.
    pub shut_boxes: Vec<Bounds>,
}

impl MapWalls {
    /// Of the index's boxes, and of the walls that it tested: more would hide the map.
    pub const MOST_BOXES: usize = 400;

    pub(super) fn new(index: &Index, map: Viewport, unit: f64, opened: &[Bounds]) -> Self {
        let shown = map.drawn_area(unit);
        let mut found = Self {
            is_crowded: index.is_crowded(shown, CROWD),
            ..Self::default()
        };
        let open = |area: Bounds| {
            let is_patch = found.is_crowded && area.size().max_element() < PATCH_PX / map.scale;
            if is_patch {
                found.patches.push(area);
            }
            !is_patch
        };
        index.within_opened(shown, open, |wall, shape| found.walls.push((wall, shape)));

        let hair = 0.5 * unit / map.scale;
        let open = |area: Bounds| {
            let is_opened = opened.iter().take(Self::MOST_BOXES).any(|other| {
                other.min.abs_diff_eq(area.min, hair) && other.max.abs_diff_eq(area.max, hair)
            });
            if !is_opened {
                found.shut_boxes.push(area);
            }
            is_opened
        };
        index.within_opened(shown, open, |_, _| {});
        found
    }
}
