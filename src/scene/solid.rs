//! Solids: the areas that the map fills, and in which no one starts.
//!
//! A scene stores only which solid each wall is an edge of. So a solid follows its walls when they
//! move, and is no longer filled once they leave a gap.

use super::Walls;
use crate::colors::Color;
use crate::geometry::{Bounds, DVec2, Segment, WallId};

#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    /// Closed outlines. A point is in the solid if an odd number of them go round it.
    pub rings: Vec<Vec<DVec2>>,
    pub bounds: Bounds,
    /// That of its longest wall.
    pub color: Color,
    /// How far above the floor its lowest wall begins.
    pub base: f64,
}

impl Solid {
    /// Every solid whose walls close round it.
    pub fn all_in(walls: &Walls) -> Vec<Self> {
        let all = &walls.shapes().segments;
        let mut edges = Vec::new();
        for wall in (0..all.len() as u32).map(WallId) {
            if let Some(id) = walls.surface(wall).solid {
                edges.push((id, wall));
            }
        }
        edges.sort_unstable();
        let mut solids = Vec::new();
        for edges in edges.chunk_by(|a, b| a.0 == b.0) {
            let numbers = || edges.iter().map(|&(_, wall)| wall);
            let segments: Vec<Segment> = numbers().map(|wall| all[wall.index()]).collect();
            let length = |wall: WallId| all[wall.index()].length();
            let longest = numbers().max_by(|&a, &b| length(a).total_cmp(&length(b)));
            if let (Some(rings), Some(longest)) = (rings(&segments), longest) {
                let boxes = segments.iter().map(|segment| segment.bounds());
                let bases = numbers().map(|wall| walls.surface(wall).base);
                solids.push(Self {
                    rings,
                    bounds: boxes.fold(Bounds::EMPTY, Bounds::union),
                    color: walls.surface(longest).color,
                    base: bases.fold(f64::INFINITY, f64::min),
                });
            }
        }
        solids
    }

    /// A line from a point inside, out to the right, crosses an odd number of edges.
    pub fn contains(&self, point: DVec2) -> bool {
        let is_crossed = |&Segment { a, b }: &Segment| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        let edges = self.rings.iter().flat_map(|ring| Segment::ring(ring));
        self.bounds.contains(point) && edges.filter(is_crossed).count() % 2 == 1
    }
}

/// Joins segments end to end. `None` if an end is left over.
pub fn rings(segments: &[Segment]) -> Option<Vec<Vec<DVec2>>> {
    // Segment i has the ends 2i and 2i + 1. Sorting by place puts ends that meet side by side.
    let place = |end: usize| {
        let Segment { a, b } = segments[end / 2];
        if end.is_multiple_of(2) { a } else { b }
    };
    // Adding zero turns −0 into 0, whose bits differ.
    let key = |end: usize| (place(end) + 0.0).to_array().map(f64::to_bits);
    let mut ends: Vec<_> = (0..2 * segments.len()).map(|end| (key(end), end)).collect();
    ends.sort_unstable();
    let mut partner = vec![0; ends.len()];
    for pair in ends.chunks(2) {
        if pair[0].0 != pair[1].0 {
            return None;
        }
        partner[pair[0].1] = pair[1].1;
        partner[pair[1].1] = pair[0].1;
    }

    let mut is_used = vec![false; segments.len()];
    let mut rings = Vec::new();
    for first in 0..segments.len() {
        let mut ring = Vec::new();
        let mut end = 2 * first;
        while !is_used[end / 2] {
            is_used[end / 2] = true;
            ring.push(place(end));
            let other_end = end ^ 1;
            end = partner[other_end];
        }
        if !ring.is_empty() {
            rings.push(ring);
        }
    }
    Some(rings)
}
