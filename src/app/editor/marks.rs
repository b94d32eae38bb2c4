//! What the editor shows on the map: the selection or the draft, and its handles.

use super::{Editor, GRIP, Selection, Tool, draw};
use crate::app::Session;
use crate::geometry::{Circle, DVec2, Segment, Shape, WallId};
use crate::render::Viewport;

/// How far from a thing its aiming handle is, in points.
const AIM: f64 = 42.0;
/// Of a longer selection, only this many walls are marked.
const MOST_MARKS: usize = 300;

impl Editor {
    fn selected_shapes(&self, session: &Session) -> Vec<Shape> {
        match self.selection.clone() {
            Some(Selection::Walls(walls)) => walls
                .take(MOST_MARKS)
                .map(|wall| session.world().shapes().get(WallId(wall as u32)))
                .collect(),
            Some(Selection::Thing(thing, i)) => vec![Shape::Circle(Circle::new(
                thing.shown_at(session, i),
                (1.6 * session.scene().radius()).max(GRIP / self.zoom),
            ))],
            None => Vec::new(),
        }
    }

    pub(super) fn handles(&self, session: &Session) -> Vec<DVec2> {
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
        self.selected_shapes(session)
            .into_iter()
            .flat_map(ends)
            .collect()
    }

    /// The shapes to highlight on the map, and the handles.
    pub fn marks(
        &self,
        session: &Session,
        map: Option<Viewport>,
        unit: f64,
    ) -> (Vec<Shape>, Vec<DVec2>) {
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
            shapes.extend(
                self.draft
                    .iter()
                    .flat_map(|&[_, from]| draw::shapes(self.tool, from, to)),
            );
            handles.extend(self.draft.map(|[_, from]| from).into_iter().chain([to]));
        }
        (shapes, handles)
    }
}
