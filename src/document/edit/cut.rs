//! Drawing a wall along another. It replaces that stretch, over the heights that it spans.
//!
//! Seen from the front, the old wall falls into up to four parts round the new one:
//!
//! ```text
//! a        p        q        b
//! +--------+--------+--------+
//! |        | above  |        |
//! | before |  new   | after  |
//! |        | below  |        |
//! +--------+--------+--------+
//! ```
//!
//! The new wall takes its place in the old one's chain, so a room stays a ring and a solid stays
//! filled. The parts above and below it follow at the end of that chain.

use crate::geometry::{DVec2, Segment, Shape};
use crate::keys::limits;
use crate::scene::{Surface, Walls};

/// A point is on a wall if it is off it by less than this share of its coordinates. That allows
/// for rounding, and for no gap that anybody could draw.
const ROUNDING: f64 = 1e-12;

/// A wall that is being drawn.
pub(super) struct WallCut {
    pub segment: Segment,
    pub surface: Surface,
    pub wall_height: f64,
}

impl WallCut {
    /// Whether it takes anything from one of `walls`.
    pub fn touches(&self, walls: &Walls) -> bool {
        let mut segments = walls.shapes().segments.iter().zip(walls.surfaces());
        segments.any(|(&old, surface)| self.stretch_of(old, surface).is_some())
    }

    /// What is left of `walls`, with the new wall in the gap if `is_filled`.
    pub fn made_in(&self, walls: &Walls, is_filled: bool) -> Walls {
        let mut parts: Vec<(Segment, Surface)> = Vec::new();
        let mut above_and_below = Vec::new();
        // The parts of the new wall that are no edge of a solid, and where they go in the list.
        let mut loose = vec![self.segment];
        let mut gap = None;

        let segments = &walls.shapes().segments;
        for (i, (&old, surface)) in segments.iter().zip(walls.surfaces()).enumerate() {
            if let Some(stretch) = self.stretch_of(old, surface) {
                parts.extend(part(old.a, stretch.a).map(|before| (before, surface)));
                if surface.solid.is_none() {
                    gap.get_or_insert((parts.len(), stretch));
                } else if is_filled {
                    self.add_edge(&mut parts, stretch, surface);
                    loose = without(&loose, stretch);
                }
                parts.extend(part(stretch.b, old.b).map(|after| (after, surface)));
                let rests = self.rests_of(surface).into_iter();
                above_and_below.extend(rests.map(|rest| (stretch, rest)));
            } else {
                parts.push((old, surface));
            }
            let ends_a_chain = i + 1 == segments.len() || segments[i + 1].a != old.b;
            if ends_a_chain {
                parts.append(&mut above_and_below);
            }
        }
        if is_filled {
            let (place, stretch) = gap.unwrap_or((parts.len(), self.segment));
            let turned = |new| (the_way_of(stretch, new), self.surface);
            parts.splice(place..place, loose.into_iter().map(turned));
        }

        let circles = walls.iter().skip(segments.len());
        let as_wall = |(segment, surface)| (Shape::Segment(segment), surface);
        parts.into_iter().map(as_wall).chain(circles).collect()
    }

    /// The stretch from p to q that it takes from an old wall, if they share any height.
    fn stretch_of(&self, old: Segment, surface: Surface) -> Option<Segment> {
        let stretch = shared(old, self.segment)?;
        let theirs = surface.span(self.wall_height);
        let ours = self.surface.span(self.wall_height);
        let shared_height = ours.end.min(theirs.end) - ours.start.max(theirs.start);
        (shared_height >= limits::SHORTEST).then_some(stretch)
    }

    /// Makes a stretch of the new wall an edge of the solid that `old` was an edge of.
    fn add_edge(&self, parts: &mut Vec<(Segment, Surface)>, stretch: Segment, old: Surface) {
        let surface = Surface {
            solid: old.solid,
            ..self.surface
        };
        match parts.last_mut() {
            // One door across two edges is still one door.
            Some((last, its_surface))
                if *its_surface == surface
                    && last.b == stretch.a
                    && shared(*last, self.segment) == Some(*last) =>
            {
                last.b = stretch.b;
            }
            _ => parts.push((stretch, surface)),
        }
    }

    /// What is left of an old wall below the new one, and above it.
    fn rests_of(&self, old: Surface) -> Vec<Surface> {
        let theirs = old.span(self.wall_height);
        let ours = self.surface.span(self.wall_height);
        let mut rests = Vec::new();
        for (base, top) in [(theirs.start, ours.start), (ours.end, theirs.end)] {
            if top - base >= limits::SHORTEST {
                rests.push(Surface {
                    base,
                    height: Some(top - base),
                    solid: None,
                    // A mirror would be of full height again.
                    mirror: false,
                    ..old
                });
            }
        }
        rests
    }
}

/// The part of `old` that `new` lies along. It runs the way that `old` does, and each of its ends
/// is exactly an end of one of the two.
fn shared(old: Segment, new: Segment) -> Option<Segment> {
    let tol = ROUNDING * old.bounds().union(new.bounds()).magnitude();
    let is_on = |wall: Segment, point: DVec2| wall.nearest(point).distance(point) <= tol;
    let new = the_way_of(old, new);
    let inner_end = |of_old, of_new| {
        if is_on(new, of_old) {
            Some(of_old)
        } else {
            is_on(old, of_new).then_some(of_new)
        }
    };
    let stretch = Segment::new(inner_end(old.a, new.a)?, inner_end(old.b, new.b)?);
    (stretch.length() > tol).then_some(stretch)
}

/// `walls` less a stretch that lies along them.
fn without(walls: &[Segment], stretch: Segment) -> Vec<Segment> {
    let mut left = Vec::new();
    for &wall in walls {
        match shared(wall, stretch) {
            Some(gone) => left.extend(part(wall.a, gone.a).into_iter().chain(part(gone.b, wall.b))),
            None => left.push(wall),
        }
    }
    left
}

/// `wall`, turned round if it runs against `guide`.
fn the_way_of(guide: Segment, wall: Segment) -> Segment {
    if (guide.b - guide.a).dot(wall.b - wall.a) < 0.0 {
        Segment::new(wall.b, wall.a)
    } else {
        wall
    }
}

fn part(a: DVec2, b: DVec2) -> Option<Segment> {
    (a != b).then(|| Segment::new(a, b))
}
