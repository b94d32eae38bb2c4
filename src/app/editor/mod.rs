//! The editor: drawing, picking and dragging on the map.

mod draw;
mod grab;
mod marks;
mod things;

pub(super) use things::Thing;

use super::Session;
use crate::geometry::{DVec2, WallId};
use crate::scene::{Color, Surface, Walls, choices, limits};
use grab::Grab;
use std::ops::Range;
use std::sync::Arc;

/// How near the pointer must be to pick or snap, in points.
const GRIP: f64 = 11.0;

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
            Tool::Wall | Tool::Box | Tool::Circle if self.draft.is_some() => {}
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

    /// The error is a limit that was met.
    pub fn release(
        &mut self,
        session: &mut Session,
        place: DVec2,
        is_click: bool,
    ) -> Result<(), String> {
        self.grab = None;
        if let Some(wall) = self.narrower.take().filter(|_| is_click) {
            self.selection = Some(Selection::Walls(wall.index()..wall.index() + 1));
        }
        let Some([first, from]) = self.draft else {
            return Ok(());
        };
        if let Some(thing) = Thing::placed_by(self.tool) {
            self.draft = None;
            let aim = (!is_click).then(|| self.aimed(place - from));
            self.selection = Some(Selection::Thing(thing, thing.add(session, from, aim)?));
            return Ok(());
        }
        let to = self.snapped(session, place, &[]);
        let shapes = draw::shapes(self.tool, from, to);
        if shapes.is_empty() {
            return Ok(());
        }
        self.draft = (self.tool == Tool::Wall && to != first && (is_click || first != from))
            .then_some([first, to]);
        limits::check(
            "walls",
            session.world().shapes().len() + shapes.len(),
            limits::WALLS,
        )?;
        edit_walls(session, |walls| {
            walls.extend(shapes.into_iter().map(|shape| (shape, self.surface)))
        });
        Ok(())
    }

    pub fn delete(&mut self, session: &mut Session) {
        session.end_gesture();
        match self.selection.take() {
            Some(Selection::Thing(thing, i)) => thing.remove(session, i),
            Some(Selection::Walls(gone)) => edit_walls(session, |walls| walls.remove(gone)),
            None => {}
        }
        self.deselect();
    }

    /// Gives all new walls this surface. The selected ones get only what differs from `before`, so
    /// a room keeps its mirror when it is painted.
    pub fn set_surface(&mut self, session: &mut Session, before: Surface, surface: Surface) {
        self.surface = surface;
        let changed = |own: Surface| Surface {
            color: if surface.color == before.color {
                own.color
            } else {
                surface.color
            },
            texture: if surface.texture == before.texture {
                own.texture
            } else {
                surface.texture
            },
            mirror: if surface.mirror == before.mirror {
                own.mirror
            } else {
                surface.mirror
            },
        };
        if let Some(Selection::Walls(selected)) = self.selection.clone() {
            edit_walls(session, |walls| {
                selected.map(|wall| WallId(wall as u32)).for_each(|wall| {
                    walls.set(wall, walls.shapes().get(wall), changed(walls.surface(wall)))
                })
            });
        }
    }
}

fn edit_walls(session: &mut Session, change: impl FnOnce(&mut Walls)) {
    session.edit(|scene| change(Arc::make_mut(&mut scene.walls)));
}
