//! What the editor shows on the map: the selection or the draft, and its handles.

use super::{Editor, FINGER_GRIP, GRIP, Selection, Tool, draw, things};
use crate::app::Session;
use crate::geometry::{Circle, DVec2, Segment, Shape, WallId};
use crate::stage::{Device, Viewport};

/// The ring round a selected thing, in particle radii.
const RING: f64 = 1.6;
/// How far outside that ring the aiming handle is, in grips. A press on the thing itself must miss it.
const AIM: f64 = 1.9;
/// Of a longer selection, only this many walls are marked.
const MOST_MARKS: usize = 300;

impl Editor {
    fn selected_shapes(&self, session: &Session) -> Vec<Shape> {
        match self.selection.clone() {
            Some(Selection::Walls(walls)) => {
                let shapes = session.world().shapes();
                walls
                    .take(MOST_MARKS)
                    .map(|wall| shapes.shape(WallId(wall as u32)))
                    .collect()
            }
            Some(Selection::Thing(id)) => {
                let Some(thing) = things::shown(session, id) else {
                    return Vec::new();
                };
                let radius = (RING * session.scene().radius()).max(GRIP / self.zoom);
                vec![Shape::Circle(Circle::new(thing.position(), radius))]
            }
            None => Vec::new(),
        }
    }

    pub(super) fn handles(&self, session: &Session) -> Vec<DVec2> {
        let mut handles = Vec::new();
        if let Some(Selection::Thing(id)) = self.selection {
            if let Some(mut thing) = things::shown(session, id)
                && let Some(&mut heading) = thing.heading_mut()
            {
                let away = RING * session.scene().radius() + AIM * self.grip / self.zoom;
                handles.push(thing.position() + heading.direction() * away);
            }
            return handles;
        }
        for shape in self.selected_shapes(session) {
            match shape {
                Shape::Segment(Segment { a, b }) => handles.extend([a, b]),
                Shape::Circle(Circle { center, radius }) => {
                    handles.push(center + DVec2::X * radius)
                }
            }
        }
        handles
    }

    /// Tells the editor how far the map is zoomed and what points at it, which decide how near is near.
    pub fn follow_zoom(&mut self, map: Viewport, unit: f64, device: Device) {
        self.grip = device.pick(GRIP, FINGER_GRIP);
        self.zoom = map.scale / unit;
    }

    /// The shapes to highlight on the map, and the handles.
    pub fn marks(&self, session: &Session) -> (Vec<Shape>, Vec<DVec2>) {
        let mut shapes = self.selected_shapes(session);
        let mut handles = self.handles(session);
        if let Some(place) = self.pointer
            && self.tool != Tool::Select
        {
            let to = self.snapped(session, place, &[]);
            if let Some(latest) = self.latest_corner(session) {
                let from = self.draft[latest].point;
                shapes.extend(draw::shapes(self.tool, from, to));
                handles.push(from);
            }
            handles.push(to);
        }
        (shapes, handles)
    }
}
