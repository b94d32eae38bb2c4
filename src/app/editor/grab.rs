//! Picking something up on the map, and dragging it.

use super::{Editor, GRIP, Selection, Thing, draw, edit_walls};
use crate::app::Session;
use crate::geometry::{Bounds, Circle, DVec2, Segment, Shape, WallId};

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
    Thing(Thing, usize),
    Aim(Thing, usize),
}

impl Editor {
    pub(super) fn pick(&mut self, session: &Session, place: DVec2, skips_particles: bool) {
        let (world, grip) = (session.world(), GRIP / self.zoom);
        let handle = self
            .handles(session)
            .into_iter()
            .find(|handle| handle.distance(place) < grip && !skips_particles);
        self.narrower = None;
        self.grab = match (handle, self.selection.clone()) {
            (Some(_), Some(Selection::Thing(thing, i))) => Some(Grab::Aim(thing, i)),
            (Some(_), Some(Selection::Walls(walls)))
                if walls.start >= world.shapes().segments.len() =>
            {
                Some(Grab::Radius(WallId(walls.start as u32)))
            }
            (Some(corner), _) => {
                let mut before = Vec::new();
                world
                    .index()
                    .within(Bounds::around(corner, 0.0), |wall, shape| match shape {
                        Shape::Segment(segment) if segment.a == corner || segment.b == corner => {
                            before.push((wall, segment))
                        }
                        _ => {}
                    });
                Some(Grab::Corner { before, corner })
            }
            (None, _) => self.pick_anew(session, place, skips_particles),
        };
    }

    fn pick_anew(
        &mut self,
        session: &Session,
        place: DVec2,
        skips_particles: bool,
    ) -> Option<Grab> {
        let (world, grip) = (session.world(), GRIP / self.zoom);
        let is_under = |&(thing, i): &(Thing, usize)| {
            !(skips_particles && thing == Thing::Particle)
                && thing.shown_at(session, i).distance(place) < grip.max(world.scene().radius())
        };
        if let Some((thing, i)) = Thing::all(world.scene()).find(is_under) {
            self.selection = Some(Selection::Thing(thing, i));
            return Some(Grab::Thing(thing, i));
        }
        let previous = self.selection.take();
        let wall = world.index().nearest(place, grip)?.wall;
        let walls = match previous {
            Some(Selection::Walls(walls)) if walls.contains(&wall.index()) => {
                self.narrower = Some(wall);
                walls
            }
            _ => world.scene().walls.whole_chain(wall),
        };
        self.selection = Some(Selection::Walls(walls.clone()));
        let handle = match world.shapes().get(wall) {
            Shape::Segment(Segment { a, b }) => {
                if a.distance(place) < b.distance(place) {
                    a
                } else {
                    b
                }
            }
            Shape::Circle(circle) => circle.center,
        };
        let before = walls
            .map(|wall| WallId(wall as u32))
            .map(|wall| (wall, world.shapes().get(wall)))
            .collect();
        Some(Grab::Walls {
            before,
            handle,
            offset: handle - place,
        })
    }

    pub fn drag(&mut self, session: &mut Session, place: DVec2) {
        self.pointer = Some(place);
        let Some(grab) = &self.grab else { return };
        let moved: Vec<(WallId, Shape)> = match *grab {
            Grab::Thing(thing, i) => {
                return thing.put(session, i, self.snapped(session, place, &[]));
            }
            Grab::Aim(thing, i) => {
                return thing.aim(session, i, self.aimed(place - thing.shown_at(session, i)));
            }
            Grab::Radius(wall) => {
                let center = session.world().shapes().get(wall).bounds().center();
                draw::circle(center, self.snapped(session, place, &[]))
                    .map(|circle| (wall, circle))
                    .into_iter()
                    .collect()
            }
            Grab::Corner { ref before, corner } => {
                let to = self.snapped(
                    session,
                    place,
                    &before.iter().map(|&(wall, _)| wall).collect::<Vec<_>>(),
                );
                let end = |end: DVec2| if end == corner { to } else { end };
                before
                    .iter()
                    .map(|&(wall, Segment { a, b })| {
                        (wall, Shape::Segment(Segment::new(end(a), end(b))))
                    })
                    .collect()
            }
            Grab::Walls {
                ref before,
                handle,
                offset,
            } => {
                let to = self.snapped(
                    session,
                    place + offset,
                    &before.iter().map(|&(wall, _)| wall).collect::<Vec<_>>(),
                );
                let shift = |point: DVec2| draw::in_limits(to + (point - handle));
                let shifted = |shape| match shape {
                    Shape::Segment(Segment { a, b }) => {
                        Shape::Segment(Segment::new(shift(a), shift(b)))
                    }
                    Shape::Circle(Circle { center, radius }) => {
                        Shape::Circle(Circle::new(shift(center), radius))
                    }
                };
                before
                    .iter()
                    .map(|&(wall, shape)| (wall, shifted(shape)))
                    .collect()
            }
        };
        if moved
            .iter()
            .any(|&(wall, shape)| session.world().shapes().get(wall) != shape)
        {
            edit_walls(session, |walls| {
                moved
                    .into_iter()
                    .for_each(|(wall, shape)| walls.set(wall, shape, walls.surface(wall)))
            });
        }
    }
}
