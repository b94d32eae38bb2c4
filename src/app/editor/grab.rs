//! Picking something up on the map, and dragging it.

use super::{Editor, Selection, draw, things};
use crate::app::Session;
use crate::document::Edit;
use crate::geometry::{Bounds, Circle, DVec2, Segment, Shape, WallId};
use crate::scene::{ThingId, ThingKind, Walls};
use crate::world::World;
use std::ops::Range;

/// What a drag is moving.
#[derive(Clone, Debug)]
pub(super) enum Grab {
    /// Walls as they were. `handle` is the corner that snaps, and `offset` leads to it from the pointer.
    Walls {
        before: Vec<(WallId, Shape)>,
        handle: DVec2,
        offset: DVec2,
    },
    /// Every wall that ends in one corner.
    Corner {
        before: Vec<(WallId, Segment)>,
        corner: DVec2,
    },
    Radius(WallId),
    Thing(ThingId),
    Aim(ThingId),
}

impl Editor {
    /// Without `is_mouse`, `place` is where the particle stands, so it picks no particle or handle.
    pub(super) fn pick(&mut self, session: &Session, place: DVec2, is_mouse: bool) {
        let world = session.world();
        let grip = self.grip / self.zoom;
        let handle = self
            .handles(session)
            .into_iter()
            .find(|handle| is_mouse && handle.distance(place) < grip);
        let first_circle = world.shapes().segments.len();
        self.narrower = None;
        self.grab = match (handle, self.selection.clone()) {
            (Some(_), Some(Selection::Thing(id))) => Some(Grab::Aim(id)),
            (Some(_), Some(Selection::Walls(walls))) if walls.start >= first_circle => {
                Some(Grab::Radius(WallId(walls.start as u32)))
            }
            (Some(corner), _) => Some(Grab::Corner {
                before: walls_ending_in(world, corner),
                corner,
            }),
            (None, _) => self
                .pick_thing(session, place, is_mouse)
                .or_else(|| self.pick_walls(world, place)),
        };
    }

    fn pick_thing(&mut self, session: &Session, place: DVec2, is_mouse: bool) -> Option<Grab> {
        let reach = (self.grip / self.zoom).max(session.scene().radius());
        let is_under = |id| {
            things::shown(session, id).is_some_and(|thing| thing.position().distance(place) < reach)
        };
        let id = session
            .scene()
            .thing_ids()
            .find(|&id| (is_mouse || id.kind != ThingKind::Particle) && is_under(id))?;
        self.selection = Some(Selection::Thing(id));
        Some(Grab::Thing(id))
    }

    fn pick_walls(&mut self, world: &World, place: DVec2) -> Option<Grab> {
        let previous = self.selection.take();
        let wall = world.index().nearest(place, self.grip / self.zoom)?.wall;
        let walls = match previous {
            Some(Selection::Walls(walls)) if walls.contains(&wall.index()) => {
                self.narrower = Some(wall);
                walls
            }
            _ => chain_with_its_openings(&world.scene().walls, wall),
        };
        self.selection = Some(Selection::Walls(walls.clone()));
        let handle = match world.shape(wall) {
            Shape::Segment(Segment { a, b }) if a.distance(place) < b.distance(place) => a,
            Shape::Segment(Segment { b, .. }) => b,
            Shape::Circle(circle) => circle.center,
        };
        let ids = walls.map(|wall| WallId(wall as u32));
        let before = ids.map(|wall| (wall, world.shape(wall))).collect();
        Some(Grab::Walls {
            before,
            handle,
            offset: handle - place,
        })
    }

    pub(super) fn drag(&mut self, session: &mut Session, place: DVec2) -> Result<(), String> {
        self.pointer = Some(place);
        let world = session.world();
        let mut moved = Vec::new();
        match self.grab {
            None => return Ok(()),
            Some(Grab::Thing(id)) => {
                return things::put(session, id, self.snapped(session, place, &[]));
            }
            Some(Grab::Aim(id)) => {
                let Some(thing) = things::shown(session, id) else {
                    return Ok(());
                };
                return things::aim(session, id, self.aimed(place - thing.position()));
            }
            Some(Grab::Radius(wall)) => {
                let center = world.shape(wall).bounds().center();
                if let Some(circle) = draw::circle(center, self.snapped(session, place, &[])) {
                    moved.push((wall, circle));
                }
            }
            Some(Grab::Corner { ref before, corner }) => {
                let to = self.snapped(session, place, &ids_of(before));
                let follow = |end: DVec2| if end == corner { to } else { end };
                for &(wall, Segment { a, b }) in before {
                    moved.push((wall, Shape::Segment(Segment::new(follow(a), follow(b)))));
                }
            }
            Some(Grab::Walls {
                ref before,
                handle,
                offset,
            }) => {
                let to = self.snapped(session, place + offset, &ids_of(before));
                for &(wall, shape) in before {
                    moved.push((wall, shifted(shape, handle, to)));
                }
            }
        }
        moved.retain(|&(wall, shape)| world.shape(wall) != shape);
        if moved.is_empty() {
            return Ok(());
        }
        let walls = moved
            .into_iter()
            .map(|(wall, shape)| (wall, shape, world.surface(wall)))
            .collect();
        session.edit(Edit::SetWalls(walls))
    }
}

/// A chain, and the walls above and below its doors and windows, which come straight after it.
fn chain_with_its_openings(walls: &Walls, wall: WallId) -> Range<usize> {
    let segments = &walls.shapes().segments;
    let chain = walls.whole_chain(wall);
    let is_in_line = |other: Segment| {
        let middle = other.bounds().center();
        let is_under =
            |i: usize| segments[i].nearest(middle).distance(middle) < 1e-6 * other.length();
        chain.clone().any(is_under)
    };
    let mut end = chain.end;
    while end < segments.len() && is_in_line(segments[end]) {
        end += 1;
    }
    chain.start..end
}

fn ids_of<T>(walls: &[(WallId, T)]) -> Vec<WallId> {
    walls.iter().map(|&(wall, _)| wall).collect()
}

fn walls_ending_in(world: &World, corner: DVec2) -> Vec<(WallId, Segment)> {
    let mut walls = Vec::new();
    world
        .index()
        .within(Bounds::around(corner, 0.0), |wall, shape| {
            if let Shape::Segment(segment) = shape
                && (segment.a == corner || segment.b == corner)
            {
                walls.push((wall, segment));
            }
        });
    walls.sort_by_key(|&(wall, _)| wall);
    walls
}

/// A shape moved so that its point `from` comes to lie exactly on `to`.
fn shifted(shape: Shape, from: DVec2, to: DVec2) -> Shape {
    let shift = |point: DVec2| draw::in_limits(to + (point - from));
    match shape {
        Shape::Segment(Segment { a, b }) => Shape::Segment(Segment::new(shift(a), shift(b))),
        Shape::Circle(Circle { center, radius }) => {
            Shape::Circle(Circle::new(shift(center), radius))
        }
    }
}
