//! The editor: drawing, picking and dragging on the map.

mod draw;
mod things;

pub(super) use things::Thing;

use super::Session;
use crate::geometry::{Angle, Bounds, Circle, DVec2, Segment, Shape, WallId};
use crate::render::Viewport;
use crate::scene::{Color, Surface, Walls, choices, limits};
use std::ops::Range;
use std::sync::Arc;

/// How near the pointer must be to pick or snap, in points.
const GRIP: f64 = 11.0;
/// How far from a thing its aiming handle is, in points.
const AIM: f64 = 42.0;
/// Of a longer selection, only this many walls are marked.
const MOST_MARKS: usize = 300;

choices! {
    /// What a click on the map does.
    Tool {
        Select = "select", "Select";
        Wall = "wall", "Walls";
        Box = "box", "Box";
        Circle = "circle", "Circle";
        Particle = "particle", "Particle";
        Light = "light", "Light";
        Sentry = "sentry", "Sentry";
        Creature = "creature", "Creature";
        Treasure = "treasure", "Treasure";
        Exit = "exit", "Exit";
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Selection {
    /// By their numbers: one circle, one segment or a chain.
    Walls(Range<usize>),
    Thing(Thing, usize),
}

/// What a drag is moving.
#[derive(Clone, Debug)]
enum Grab {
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

#[derive(Clone, Debug)]
pub(super) struct Editor {
    pub tool: Tool,
    /// For new walls.
    pub surface: Surface,
    pub snaps_to_grid: bool,
    pub selection: Option<Selection>,
    grab: Option<Grab>,
    /// The wall that a click would narrow the selected chain down to.
    narrower: Option<WallId>,
    /// The first and the latest point of what is being drawn.
    draft: Option<[DVec2; 2]>,
    pointer: Option<DVec2>,
    /// Points on the screen to a unit of the scene.
    zoom: f64,
}

impl Default for Editor {
    fn default() -> Self {
        let surface = Color::PALETTE[1].into();
        Self {
            tool: Tool::Wall,
            surface,
            snaps_to_grid: true,
            selection: None,
            grab: None,
            narrower: None,
            draft: None,
            pointer: None,
            zoom: 50.0,
        }
    }
}

impl Editor {
    pub fn use_tool(&mut self, tool: Tool) {
        self.deselect();
        self.tool = tool;
    }

    pub fn deselect(&mut self) {
        (self.selection, self.grab, self.narrower, self.draft) = (None, None, None, None);
    }

    /// Drops the draft or the selection, and tells whether there was one.
    pub fn back_out(&mut self) -> bool {
        let had_one = self.draft.is_some() || self.selection.is_some();
        self.deselect();
        had_one
    }

    pub fn end_chain(&mut self) {
        self.draft = None;
    }

    pub fn hover(&mut self, place: Option<DVec2>) {
        self.pointer = place.or(self.pointer.filter(|_| self.draft.is_some()));
    }

    /// Tells whether the press took hold of anything.
    pub fn press(&mut self, session: &mut Session, place: DVec2, zoom: f64) -> bool {
        self.zoom = zoom;
        session.end_gesture();
        match self.tool {
            Tool::Select => self.pick(session, place, false),
            Tool::Wall | Tool::Box | Tool::Circle => {
                drop(self.draft.get_or_insert([self.snapped(session, place, &[]); 2]))
            }
            _ => self.draft = Some([self.snapped(session, place, &[]); 2]),
        }
        self.tool != Tool::Select || self.grab.is_some()
    }

    /// As [`Editor::press`] where the particle stands, but picking what is next to it.
    pub fn press_beside_particle(&mut self, session: &mut Session, place: DVec2, zoom: f64) {
        if self.tool == Tool::Select {
            self.zoom = GRIP / (2.5 * session.scene().radius());
            self.pick(session, place, true);
        } else {
            self.press(session, place, zoom);
        }
    }

    fn pick(&mut self, session: &Session, place: DVec2, skips_particles: bool) {
        let (world, grip) = (session.world(), GRIP / self.zoom);
        let handle = self
            .handles(session)
            .into_iter()
            .find(|handle| handle.distance(place) < grip && !skips_particles);
        self.narrower = None;
        self.grab = match (handle, self.selection.clone()) {
            (Some(_), Some(Selection::Thing(thing, i))) => Some(Grab::Aim(thing, i)),
            (Some(_), Some(Selection::Walls(walls))) if walls.start >= world.shapes().segments.len() => {
                Some(Grab::Radius(WallId(walls.start as u32)))
            }
            (Some(corner), _) => {
                let mut before = Vec::new();
                world.index().within(Bounds::around(corner, 0.0), |wall, shape| match shape {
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

    fn pick_anew(&mut self, session: &Session, place: DVec2, skips_particles: bool) -> Option<Grab> {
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
            _ => world.scene().walls.chain(wall),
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
        let before =
            walls.map(|wall| WallId(wall as u32)).map(|wall| (wall, world.shapes().get(wall))).collect();
        Some(Grab::Walls { before, handle, offset: handle - place })
    }

    pub fn drag(&mut self, session: &mut Session, place: DVec2) {
        self.pointer = Some(place);
        let Some(grab) = &self.grab else { return };
        let moved: Vec<(WallId, Shape)> = match *grab {
            Grab::Thing(thing, i) => return thing.put(session, i, self.snapped(session, place, &[])),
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
                let to =
                    self.snapped(session, place, &before.iter().map(|&(wall, _)| wall).collect::<Vec<_>>());
                let end = |end: DVec2| if end == corner { to } else { end };
                before
                    .iter()
                    .map(|&(wall, Segment { a, b })| (wall, Shape::Segment(Segment::new(end(a), end(b)))))
                    .collect()
            }
            Grab::Walls { ref before, handle, offset } => {
                let to = self.snapped(
                    session,
                    place + offset,
                    &before.iter().map(|&(wall, _)| wall).collect::<Vec<_>>(),
                );
                let shift = |point: DVec2| draw::in_limits(to + (point - handle));
                let shifted = |shape| match shape {
                    Shape::Segment(Segment { a, b }) => Shape::Segment(Segment::new(shift(a), shift(b))),
                    Shape::Circle(Circle { center, radius }) => {
                        Shape::Circle(Circle::new(shift(center), radius))
                    }
                };
                before.iter().map(|&(wall, shape)| (wall, shifted(shape))).collect()
            }
        };
        if moved.iter().any(|&(wall, shape)| session.world().shapes().get(wall) != shape) {
            edit_walls(session, |walls| {
                moved.into_iter().for_each(|(wall, shape)| walls.set(wall, shape, walls.surface(wall)))
            });
        }
    }

    /// The error is a limit that was met.
    pub fn release(&mut self, session: &mut Session, place: DVec2, is_click: bool) -> Result<(), String> {
        self.grab = None;
        if let Some(wall) = self.narrower.take().filter(|_| is_click) {
            self.selection = Some(Selection::Walls(wall.index()..wall.index() + 1));
        }
        let Some([first, from]) = self.draft else { return Ok(()) };
        if let Some(thing) = Thing::placed_by(self.tool) {
            self.draft = None;
            let heading = if is_click { Angle::ZERO } else { self.aimed(place - from) };
            self.selection = Some(Selection::Thing(thing, thing.add(session, from, heading)?));
            return Ok(());
        }
        let to = self.snapped(session, place, &[]);
        let shapes = draw::shapes(self.tool, from, to);
        if shapes.is_empty() {
            return Ok(());
        }
        self.draft =
            (self.tool == Tool::Wall && to != first && (is_click || first != from)).then_some([first, to]);
        limits::check("walls", session.world().shapes().len() + shapes.len(), limits::WALLS)?;
        edit_walls(session, |walls| walls.extend(shapes.into_iter().map(|shape| (shape, self.surface))));
        Ok(())
    }

    pub fn delete(&mut self, session: &mut Session) {
        session.end_gesture();
        match self.selection.take() {
            Some(Selection::Thing(thing, i)) => thing.remove(session, i),
            Some(Selection::Walls(gone)) => edit_walls(session, |walls| {
                *walls = walls.iter().take(gone.start).chain(walls.iter().skip(gone.end)).collect()
            }),
            None => {}
        }
        self.deselect();
    }

    /// Gives the selected walls, and all new ones, this surface.
    pub fn set_surface(&mut self, session: &mut Session, surface: Surface) {
        self.surface = surface;
        if let Some(Selection::Walls(selected)) = self.selection.clone() {
            edit_walls(session, |walls| {
                selected
                    .map(|wall| WallId(wall as u32))
                    .for_each(|wall| walls.set(wall, walls.shapes().get(wall), surface))
            });
        }
    }

    fn selected_shapes(&self, session: &Session) -> Vec<Shape> {
        match self.selection.clone() {
            Some(Selection::Walls(walls)) => {
                walls.take(MOST_MARKS).map(|wall| session.world().shapes().get(WallId(wall as u32))).collect()
            }
            Some(Selection::Thing(thing, i)) => vec![Shape::Circle(Circle::new(
                thing.shown_at(session, i),
                (1.6 * session.scene().radius()).max(GRIP / self.zoom),
            ))],
            None => Vec::new(),
        }
    }

    fn handles(&self, session: &Session) -> Vec<DVec2> {
        if let Some(Selection::Thing(thing, i)) = self.selection {
            let away = 1.6 * session.scene().radius() + AIM / self.zoom / 2.0;
            return thing
                .heading(session, i)
                .map(|heading| thing.shown_at(session, i) + heading.direction() * away)
                .into_iter()
                .collect();
        }
        let ends = |shape| match shape {
            Shape::Segment(Segment { a, b }) => [a, b],
            Shape::Circle(Circle { center, radius }) => [center + DVec2::X * radius; 2],
        };
        self.selected_shapes(session).into_iter().flat_map(ends).collect()
    }

    /// The shapes to highlight on the map, and the handles.
    pub fn marks(&self, session: &Session, map: Option<Viewport>, unit: f64) -> (Vec<Shape>, Vec<DVec2>) {
        let editor = Self {
            zoom: map.map_or(self.zoom, |map| map.scale / unit),
            grab: None,
            selection: self.selection.clone(),
            ..*self
        };
        let (mut shapes, mut handles) = (editor.selected_shapes(session), editor.handles(session));
        if let Some(to) = self
            .pointer
            .filter(|_| self.tool != Tool::Select)
            .map(|place| editor.snapped(session, place, &[]))
        {
            shapes.extend(self.draft.iter().flat_map(|&[_, from]| draw::shapes(self.tool, from, to)));
            handles.extend(self.draft.map(|[_, from]| from).into_iter().chain([to]));
        }
        (shapes, handles)
    }
}

fn edit_walls(session: &mut Session, change: impl FnOnce(&mut Walls)) {
    session.edit(|scene| change(Arc::make_mut(&mut scene.walls)));
}
