//! All that is in direct sight from one point, as an exact outline.

use super::{Angle, Circle, WallId, fan::bearing};
use glam::DVec2;

/// A field of view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    pub eye: DVec2,
    pub heading: Angle,
    /// The full opening, up to 360°.
    pub width: Angle,
}

impl Cone {
    pub fn all_round(eye: DVec2) -> Self {
        Self {
            eye,
            heading: Angle::ZERO,
            width: Angle::FULL,
        }
    }

    pub fn is_all_round(self) -> bool {
        self.width >= Angle::FULL
    }
}

/// How an [`Edge`] follows a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bend {
    pub circle: Circle,
    /// Radians round the centre from the edge's start to its end; negative when seen from outside.
    pub sweep: f64,
}

/// A stretch of one wall that is in sight, running clockwise as seen from the eye.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub start: DVec2,
    pub end: DVec2,
    /// `None` where sight ends at the bounds.
    pub wall: Option<WallId>,
    /// `None` for a straight edge.
    pub bend: Option<Bend>,
}

/// The visible region: its edges in clockwise order. Where one edge does not start at the end of
/// the one before, the outline jumps along a line of sight. That jump is a shadow's edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub cone: Cone,
    pub edges: Vec<Edge>,
}

impl Bend {
    /// How many equal chords stray at most `flatness` from the arc.
    fn chords(self, flatness: f64) -> f64 {
        // A chord over the angle φ strays r φ² / 8 from its arc.
        let angle = (8.0 * flatness / self.circle.radius).sqrt();
        (self.sweep.abs() / angle.min(WIDEST_CHORD)).ceil()
    }
}

/// In radians: even a tiny circle gets eight sides.
const WIDEST_CHORD: f64 = 0.8;
/// In radians: finer chords than this are not worth drawing.
const FINEST_DRAWN_CHORD: f64 = 1e-3;

impl Region {
    /// The most chords that [`Region::fine_polygon`] makes.
    pub const MOST_CHORDS: usize = 10_000_000;
    /// The exact area, arcs included.
    pub fn area(&self) -> f64 {
        // Each edge adds its triangle with the eye. An arc also adds or removes the cap between
        // its chord and the circle, r² (sweep − sin sweep) / 2.
        let mut doubled = 0.0;
        for edge in &self.edges {
            let triangle = (edge.start - self.cone.eye).perp_dot(edge.end - edge.start);
            let cap = match edge.bend {
                Some(Bend { circle, sweep }) => circle.radius.powi(2) * (sweep - sweep.sin()),
                None => 0.0,
            };
            doubled += triangle + cap;
        }
        doubled / 2.0
    }

    /// The outline as a polygon to draw. Arcs are cut into chords that stray at most `flatness`
    /// from them, but never into more than a thousand to a radian.
    pub fn polygon(&self, flatness: f64) -> Vec<DVec2> {
        self.corners(|bend| {
            let most = (bend.sweep.abs() / FINEST_DRAWN_CHORD).ceil();
            bend.chords(flatness).min(most)
        })
    }

    /// The outline as a polygon to measure: no chord strays more than `flatness`, however large
    /// its circle is. `None` if that takes more than [`Region::MOST_CHORDS`].
    pub fn fine_polygon(&self, flatness: f64) -> Option<Vec<DVec2>> {
        let bends = self.edges.iter().filter_map(|edge| edge.bend);
        let chords: f64 = bends.map(|bend| bend.chords(flatness)).sum();
        let is_possible = flatness > 0.0 && chords <= Self::MOST_CHORDS as f64;
        is_possible.then(|| self.corners(|bend| bend.chords(flatness)))
    }

    fn corners(&self, chords_of: impl Fn(Bend) -> f64) -> Vec<DVec2> {
        let mut points = Vec::with_capacity(2 * self.edges.len() + 1);
        if !self.cone.is_all_round() {
            points.push(self.cone.eye);
        }
        for edge in &self.edges {
            points.push(edge.start);
            if let Some(bend) = edge.bend {
                let chords = chords_of(bend);
                let spoke = edge.start - bend.circle.center;
                for i in 1..chords as u32 {
                    let turn = DVec2::from_angle(bend.sweep * f64::from(i) / chords);
                    points.push(bend.circle.center + turn.rotate(spoke));
                }
            }
            points.push(edge.end);
        }
        points.dedup();
        if points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        points
    }

    /// Whether `point` is in sight. A binary search finds the one edge that could hide it.
    pub fn contains(&self, point: DVec2) -> bool {
        let Some((first, others)) = self.edges.split_first() else {
            return false;
        };
        let eye = self.cone.eye;
        let sight = point - eye;
        if sight == DVec2::ZERO {
            return true;
        }
        // How far round a point lies: from 0 to 4, clockwise from the start of the outline.
        let start = first.start - eye;
        let round = |point: DVec2| {
            let from_start = DVec2::new(start.dot(point - eye), start.perp_dot(point - eye));
            bearing(from_start).rem_euclid(4.0)
        };
        let target = round(point);
        let edge = self.edges[others.partition_point(|edge| round(edge.start) <= target)];
        let last = others.last().unwrap_or(first);
        if !self.cone.is_all_round() && target > round(last.end) {
            return false;
        }
        match edge.bend {
            None => (edge.end - edge.start).perp_dot(point - edge.start) >= 0.0,
            // The inside of a circle hides only what is outside it.
            Some(Bend { circle, sweep }) if sweep > 0.0 => {
                point.distance(circle.center) <= circle.radius
            }
            Some(Bend { circle, .. }) => {
                let hit = circle.hit(super::Ray::towards(eye, point), 0.0);
                hit.is_none_or(|distance| sight.length() <= distance)
            }
        }
    }
}
