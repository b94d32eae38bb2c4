//! The top of a closed shape that ends below the eye, and the underside of one that begins above it.
//!
//! A ray is over or under such a lid from where it enters the shape to where it leaves. Other walls
//! may stand in between, so a lid is stacked in parts, from one crossing to the next.

use super::{Branch, Stacker};
use crate::geometry::{Hit, Ray, WallId};
use crate::optics::{Extent, Face, MAX_PIECES, Piece};
use crate::scene::Surface;
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(super) struct Lid {
    shape: WallId,
    /// How high it is above the floor.
    z: f64,
    /// It has been stacked up to this distance.
    reached: f64,
}

impl Stacker<'_> {
    /// The height of the lid that the eye would see on a closed shape with this surface.
    fn lid_height(&self, surface: &Surface) -> Option<f64> {
        let span = self.world.span(surface);
        if span.is_empty() {
            None
        } else if span.end < self.eye {
            Some(span.end)
        } else {
            (span.start > self.eye).then_some(span.start)
        }
    }

    /// Finds the closed shapes round the eye. It may be under a roof; but low walls round it are
    /// a room, and have no top.
    pub(super) fn look_round(&mut self, ray: Ray) {
        self.roofs.clear();
        self.rooms.clear();
        if !self.world.has_unusual_walls() && self.eye <= self.lens.wall_height {
            return;
        }
        for shape in self.world.closed_shapes().around(self.world, ray) {
            match self.lid_height(&self.world.surface(shape)) {
                Some(z) if z > self.eye => self.roofs.push(Lid {
                    shape,
                    z,
                    reached: 0.0,
                }),
                _ => self.rooms.push(shape),
            }
        }
        self.roofs.sort_by(|a, b| a.z.total_cmp(&b.z));
    }

    /// The shape with a lid that the ray enters or leaves at `wall`, and how high that lid is.
    fn lid_at(&self, branch: &Branch, wall: WallId, surface: &Surface) -> Option<(WallId, f64)> {
        let z = self.lid_height(surface)?;
        let edge = self.world.shape(wall);
        let shape = self
            .world
            .closed_shapes()
            .crossed(wall, edge, branch.scout)?;
        (!self.rooms.contains(&shape)).then_some((shape, z))
    }

    /// Where a shape touches a mirror, the mirror comes first, whatever their numbers. So the ray
    /// turns back while it is still over or under the shape's lid.
    pub(super) fn mirrors_first<'h>(&self, branch: &Branch, hits: &'h [Hit]) -> Cow<'h, [Hit]> {
        let surface = |hit: Hit| self.world.surface(hit.wall);
        let mut hits = Cow::Borrowed(hits);
        // From far to near, so that a mirror can move past several edges.
        for i in (1..hits.len()).rev() {
            let [edge, mirror] = [hits[i - 1], hits[i]];
            if edge.ties_with(mirror)
                && surface(mirror).mirror
                && self.lid_at(branch, edge.wall, &surface(edge)).is_some()
            {
                hits.to_mut().swap(i - 1, i);
            }
        }
        hits
    }

    /// Notes that the ray enters or leaves a shape with a lid, if it does so at `wall`.
    pub(super) fn pass_edge(
        &self,
        branch: &mut Branch,
        wall: WallId,
        surface: &Surface,
        distance: f64,
    ) {
        let Some((shape, z)) = self.lid_at(branch, wall, surface) else {
            return;
        };
        if let Some(left) = branch.lids.iter().position(|lid| lid.shape == shape) {
            branch.lids.remove(left);
        } else {
            let is_nearer = |other: &Lid| (other.z - self.eye).abs() <= (z - self.eye).abs();
            let place = branch.lids.partition_point(is_nearer);
            let reached = distance;
            branch.lids.insert(place, Lid { shape, z, reached });
        }
    }

    /// Stacks the lids that the ray is over or under, as far as `distance`.
    pub(super) fn add_lids(&mut self, branch: &mut Branch, distance: f64) {
        for i in 0..branch.lids.len() {
            if self.room == 0 {
                return;
            }
            let Lid { shape, z, reached } = branch.lids[i];
            branch.lids[i].reached = distance;
            let rise = z - self.eye;
            let whole = Extent::between(rise * self.scale(reached), rise * self.scale(distance));
            let Some(shown) = branch.gaps.showing(whole) else {
                continue;
            };
            self.push(Piece {
                face: Face::Lid { z, from: reached },
                ..self.piece(branch, shape, distance, whole, shown)
            });
            if self
                .world
                .is_lid_opaque(&self.world.surface(shape), z > self.eye)
            {
                branch.gaps.cover(whole);
            }
        }
        // Lids that are hidden make no piece, but each is looked at again at every wall.
        if branch.lids.len() > MAX_PIECES {
            self.room = 0;
        }
    }
}
