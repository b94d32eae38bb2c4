//! Turns the sectors' skylines back into one [`Region`] in the scene's coordinates.

use super::Index;
use super::skyline::{Skyline, SkylinePiece, TINY};
use crate::geometry::{Bend, Bounds, Cone, Edge, Region, Shape, WallId};
use glam::{DVec2, dvec2};

/// No piece wider than this in `u` is ever taken for a crack.
const WIDEST_CRACK: f64 = 1e-3;

/// Two points that are this many tolerances apart, or less, are one point.
const ROUNDING: f64 = 4.0;

pub(super) struct RegionBuilder<'a> {
    index: &'a Index,
    bounds: Bounds,
    tol: f64,
    region: Region,
    /// The numbers of the first edge's wall and of the latest's, the bounds' sides included.
    first_wall: Option<u32>,
    last_wall: Option<u32>,
    /// `w` at the end of the latest edge.
    last_w: f64,
}

impl<'a> RegionBuilder<'a> {
    pub fn new(index: &'a Index, cone: Cone, bounds: Bounds, tol: f64) -> Self {
        let region = Region {
            cone,
            edges: Vec::with_capacity(32),
        };
        Self {
            index,
            bounds,
            tol,
            region,
            first_wall: None,
            last_wall: None,
            last_w: 0.0,
        }
    }

    /// Appends the next sector, whose x axis is `axis`.
    pub fn extend(&mut self, axis: DVec2, skyline: &Skyline) {
        for (i, piece) in skyline.pieces.iter().enumerate() {
            let next = skyline.pieces.get(i + 1);
            let to = next.map_or(skyline.end, |next| next.from);
            let w_from = piece.profile.w(piece.from);
            let w_to = piece.profile.w(to);

            // A gap narrower than the tolerance is a crack left by rounding. No ray gets through
            // it, so neither does the region.
            let nearest = self
                .last_w
                .max(w_from)
                .max(next.map_or(w_to, |next| next.profile.w(to)));
            if to - piece.from <= (ROUNDING * self.tol * nearest).min(WIDEST_CRACK) {
                continue;
            }
            let point =
                |u: f64, w: f64| self.region.cone.eye + axis.rotate(dvec2(1.0, u) / w.max(TINY));
            let edge = self.edge(piece, point(piece.from, w_from), point(to, w_to));
            self.push(edge, piece.wall);
            self.last_w = w_to;
        }
    }

    /// The edge between two points of a piece. Points within rounding of a corner become it.
    #[inline(always)]
    fn edge(&self, piece: &SkylinePiece, start: DVec2, end: DVec2) -> Edge {
        let shape = piece
            .home
            .map(|(leaf, lane)| self.index.wall(leaf, lane.into()).1);
        let wall = shape.map(|_| WallId(piece.wall));
        let close = |a: DVec2, b: DVec2| (a - b).abs().max_element() <= ROUNDING * self.tol;
        match shape {
            None => Edge {
                start: self.bounds.nearest(start),
                end: self.bounds.nearest(end),
                wall,
                bend: None,
            },
            Some(Shape::Segment(segment)) => {
                let snap = |point: DVec2| match segment {
                    _ if close(point, segment.a) => segment.a,
                    _ if close(point, segment.b) => segment.b,
                    _ => segment.bounds().nearest(point),
                };
                Edge {
                    start: snap(start),
                    end: snap(end),
                    wall,
                    bend: None,
                }
            }
            Some(Shape::Circle(circle)) => {
                let from = start - circle.center;
                let to = end - circle.center;
                let angle = libm::atan2(from.perp_dot(to).abs(), from.dot(to));
                let from_center = self.region.cone.eye.distance(circle.center);
                let is_inside = from_center <= circle.radius + self.tol;
                Edge {
                    start,
                    end,
                    wall,
                    bend: Some(Bend {
                        circle,
                        sweep: if is_inside { angle } else { -angle },
                    }),
                }
            }
        }
    }

    /// Adds an edge, or lengthens the latest if it is of the same wall.
    #[inline(always)]
    fn push(&mut self, mut edge: Edge, wall: u32) {
        if let Some(last) = self.region.edges.last_mut() {
            let gap = (edge.start - last.end).abs().max_element();
            if self.last_wall == Some(wall) {
                last.end = edge.end;
                if let (Some(bend), Some(more)) = (&mut last.bend, edge.bend) {
                    bend.sweep += more.sweep;
                }
                return;
            }
            if gap <= ROUNDING * self.tol {
                edge.start = last.end;
            }
        }
        self.first_wall.get_or_insert(wall);
        self.last_wall = Some(wall);
        self.region.edges.push(edge);
    }

    pub fn finish(mut self) -> Region {
        // All round, the wall on which the outline began is usually also the one on which it ends.
        if let [first, .., last] = &mut self.region.edges[..]
            && self.region.cone.is_all_round()
            && self.first_wall == self.last_wall
        {
            first.start = last.start;
            if let (Some(bend), Some(more)) = (&mut first.bend, last.bend) {
                bend.sweep += more.sweep;
            }
            self.region.edges.pop();
        }
        self.region
    }
}
