//! Queries about an area: what to draw, what is under the pointer, whether there is room.

use super::{Child, Index, lanes_in};
use crate::geometry::{Bounds, Hit, Shape, WallId};
use glam::DVec2;

impl Index {
    /// Visits each wall whose box overlaps `area`.
    pub fn within(&self, area: Bounds, mut visit: impl FnMut(WallId, Shape)) {
        self.descend(self.root, area, &mut |_| true, &mut visit);
    }

    /// As [`Index::within`], but `open` is asked about each box first, and can skip it.
    pub fn within_opened(
        &self,
        area: Bounds,
        mut open: impl FnMut(Bounds) -> bool,
        mut visit: impl FnMut(WallId, Shape),
    ) {
        self.descend(self.root, area, &mut open, &mut visit);
    }

    /// The wall nearest to `point` and its distance, if one is nearer than `radius`.
    pub fn nearest(&self, point: DVec2, radius: f64) -> Option<Hit> {
        let mut best: Option<Hit> = None;
        self.within(Bounds::around(point, radius), |wall, shape| {
            let hit = Hit {
                distance: shape.nearest(point).distance(point),
                wall,
            };
            let has_length = shape.bounds().size() != DVec2::ZERO;
            if has_length && hit.distance < radius && best.is_none_or(|best| hit.beats(best)) {
                best = Some(hit);
            }
        });
        best
    }

    /// Whether more than about `limit` walls overlap `area`. It counts no further than that.
    pub fn is_crowded(&self, area: Bounds, limit: usize) -> bool {
        self.room_left(self.root, area, limit).is_none()
    }

    /// `room` less the walls of `child` in `area`, if they fit. A leaf below a node is taken to be full.
    fn room_left(&self, child: Child, area: Bounds, room: usize) -> Option<usize> {
        match child {
            Child::Segments(at) | Child::Circles(at) => {
                room.checked_sub(self.leaves.get(at).used.count_ones() as usize)
            }
            Child::Node(at) => {
                let node = &self.nodes[at as usize];
                let mut room = room;
                for lane in lanes_in(node.used) {
                    if node.bounds(lane).overlaps(area) {
                        room = match node.children[lane] {
                            Child::Node(_) => self.room_left(node.children[lane], area, room)?,
                            _ => room.checked_sub(8)?,
                        };
                    }
                }
                Some(room)
            }
        }
    }

    fn descend(
        &self,
        child: Child,
        area: Bounds,
        open: &mut impl FnMut(Bounds) -> bool,
        visit: &mut impl FnMut(WallId, Shape),
    ) {
        match child {
            Child::Node(at) => {
                let node = &self.nodes[at as usize];
                for lane in lanes_in(node.used) {
                    if node.bounds(lane).overlaps(area) && open(node.bounds(lane)) {
                        self.descend(node.children[lane], area, open, visit);
                    }
                }
            }
            Child::Segments(at) | Child::Circles(at) => {
                for lane in lanes_in(self.leaves.get(at).used) {
                    let (wall, shape) = self.wall(child, lane);
                    if shape.bounds().overlaps(area) {
                        visit(wall, shape);
                    }
                }
            }
        }
    }
}
