//! The editor: drawing, picking and dragging on the map. All its changes are [`Edit`]s.

mod draw;
pub(super) mod editing;
mod grab;
pub(super) mod images;
mod marks;
mod restyle;
mod things;

pub(super) use draw::{GRID_STEP, grid_point};
pub use restyle::Restyle;

use super::Session;
use super::session::Revision;
use crate::colors::Color;
use crate::document::Edit;
use crate::geometry::{DVec2, Shape, WallId};
use crate::scene::{Surface, ThingId, ThingKind};
use crate::world::World;
use grab::Grab;
use std::ops::Range;

/// How near the pointer must be to pick or snap, in points.
const GRIP: f64 = 11.0;
/// The same for a finger. It is less than a step of the grid, so that each point can be reached.
const FINGER_GRIP: f64 = 20.0;

/// What a click on the map does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Wall,
    Box,
    Circle,
    Place(ThingKind),
}

impl Tool {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Select, Self::Wall, Self::Box, Self::Circle]
            .into_iter()
            .chain(ThingKind::all().map(Self::Place))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Select => tr!("Select"),
            Self::Wall => tr!("Walls"),
            Self::Box => tr!("Box"),
            Self::Circle => tr!("Circle"),
            Self::Place(kind) => kind.label(),
        }
    }
}

/// What the pointer, the keys and the editor's panel ask of the editor. Places are in the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Hover(Option<DVec2>),
    Press(DVec2),
    /// `pixels` is how far the pointer has moved since the last frame.
    Drag {
        place: DVec2,
        pixels: DVec2,
    },
    Release {
        place: DVec2,
        is_click: bool,
    },
    /// The press turned out to be no stroke, such as the start of a pinch.
    Abandon,
    /// For drawing without a mouse.
    ClickAtParticle,
    EndChain,
    Delete,
    SnapToGrid(bool),
    /// The selected walls, or else the walls that will be drawn.
    Restyle(Restyle),
    /// Does to all walls that looked like the selected one what has been done to it.
    RestyleSimilar,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Selection {
    /// By their numbers: one circle, one segment or a chain.
    Walls(Range<usize>),
    Thing(ThingId),
}

/// A point of what is being drawn.
#[derive(Clone, Copy, Debug)]
struct Corner {
    point: DVec2,
    /// Drawing goes on from here whenever the document is at this revision. So after an undo, it
    /// goes on from the corner before.
    revision: Revision,
}

#[derive(Clone, Debug)]
pub(super) struct Editor {
    pub tool: Tool,
    /// For new walls.
    pub surface: Surface,
    /// The name of their image. Its number changes when an earlier one is removed.
    image_name: Option<String>,
    pub snaps_to_grid: bool,
    pub selection: Option<Selection>,
    restyled: Option<restyle::Restyled>,
    grab: Option<Grab>,
    /// The world as it was when the button went down.
    before_press: Option<World>,
    /// The wall that a click would narrow the selected chain down to.
    narrower: Option<WallId>,
    draft: Vec<Corner>,
    pointer: Option<DVec2>,
    /// Points on the screen to a unit of the scene.
    zoom: f64,
    /// How near is near for the device in hand, in points.
    grip: f64,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            tool: Tool::Wall,
            surface: Color::PALETTE[1].into(),
            image_name: None,
            snaps_to_grid: true,
            selection: None,
            restyled: None,
            grab: None,
            before_press: None,
            narrower: None,
            draft: Vec::new(),
            pointer: None,
            zoom: 50.0,
            grip: GRIP,
        }
    }
}

impl Editor {
    pub fn use_tool(&mut self, tool: Tool) {
        self.back_out();
        self.tool = tool;
    }

    pub fn deselect(&mut self) {
        self.selection = None;
        self.restyled = None;
        self.grab = None;
        self.narrower = None;
    }

    /// Drops the draft or the selection, and tells whether there was one.
    pub fn back_out(&mut self) -> bool {
        let had_one = !self.draft.is_empty() || self.selection.is_some();
        self.deselect();
        self.draft.clear();
        had_one
    }

    /// Whether a drag would draw or move something. If not, it may pan the map.
    pub fn has_hold(&self) -> bool {
        self.tool != Tool::Select || self.grab.is_some()
    }

    /// The error says why something could not be added.
    pub fn act(&mut self, session: &mut Session, action: EditorAction) -> Result<(), String> {
        match action {
            // A line that is being drawn stays while the pointer is off the map.
            EditorAction::Hover(None) if !self.draft.is_empty() => {}
            EditorAction::Hover(place) => self.pointer = place,
            EditorAction::Press(place) => {
                self.before_press = Some(session.world().clone());
                self.press(session, place);
            }
            EditorAction::Drag { place, .. } => self.drag(session, place)?,
            EditorAction::Release { place, is_click } => {
                self.release(session, place, is_click)?;
                if let Some(before) = self.before_press.take() {
                    things::free_the_trapped(session, &before)?;
                }
            }
            EditorAction::Abandon => self.abandon(),
            EditorAction::ClickAtParticle => self.click_at_particle(session)?,
            EditorAction::EndChain => self.draft.clear(),
            EditorAction::Delete => self.delete(session)?,
            EditorAction::SnapToGrid(is_on) => self.snaps_to_grid = is_on,
            EditorAction::Restyle(change) => self.restyle(session, change)?,
            EditorAction::RestyleSimilar => self.restyle_similar(session)?,
        }
        Ok(())
    }

    /// A chain that already has a wall goes on from its latest corner.
    fn abandon(&mut self) {
        self.grab = None;
        self.narrower = None;
        self.pointer = None;
        if self.draft.len() == 1 {
            self.draft.clear();
        }
    }

    /// Whether the next click goes on with something that has been begun.
    pub fn is_drawing(&self, session: &Session) -> bool {
        self.latest_corner(session).is_some()
    }

    /// The place in the draft of the corner that drawing goes on from.
    fn latest_corner(&self, session: &Session) -> Option<usize> {
        self.draft
            .iter()
            .rposition(|corner| corner.revision == session.revision())
    }

    fn press(&mut self, session: &mut Session, place: DVec2) {
        session.end_gesture();
        match self.tool {
            Tool::Select => self.pick(session, place, true),
            Tool::Wall | Tool::Box | Tool::Circle if self.latest_corner(session).is_some() => {}
            _ => {
                let point = self.snapped(session, place, &[]);
                self.draft = vec![Corner {
                    point,
                    revision: session.revision(),
                }];
            }
        }
    }

    fn release(
        &mut self,
        session: &mut Session,
        place: DVec2,
        is_click: bool,
    ) -> Result<(), String> {
        self.grab = None;
        if let Some(wall) = self.narrower.take()
            && is_click
        {
            self.selection = Some(Selection::Walls(wall.index()..wall.index() + 1));
        }
        let Some(latest) = self.latest_corner(session) else {
            return Ok(());
        };
        let from = self.draft[latest].point;
        if let Tool::Place(kind) = self.tool {
            self.draft.clear();
            let aim = (!is_click).then(|| self.aimed(place - from));
            let id = things::add(session, kind, from, aim, self.surface.texture.image())?;
            self.selection = Some(Selection::Thing(id));
            return Ok(());
        }

        let to = self.snapped(session, place, &[]);
        let shapes = draw::shapes(self.tool, from, to);
        session.edit(match shapes[..] {
            [] => return Ok(()),
            [Shape::Segment(wall)] => Edit::DrawWall(wall, self.surface),
            // A box that stands against a wall takes nothing from it.
            _ => Edit::AddWalls(shapes.iter().map(|&shape| (shape, self.surface)).collect()),
        })?;
        self.draft.truncate(latest + 1);
        let is_one_stroke = self.tool != Tool::Wall || (!is_click && latest == 0);
        if is_one_stroke {
            self.draft.clear();
        } else if to != self.draft[0].point {
            self.draft.push(Corner {
                point: to,
                revision: session.revision(),
            });
        }
        Ok(())
    }

    fn click_at_particle(&mut self, session: &mut Session) -> Result<(), String> {
        let place = session.viewer().pose.position;
        if self.tool == Tool::Select {
            // It picks what is next to the particle, and not the particle itself.
            self.zoom = self.grip / (2.5 * session.scene().radius());
            self.pick(session, place, false);
        } else {
            self.press(session, place);
        }
        self.release(session, place, true)
    }

    fn delete(&mut self, session: &mut Session) -> Result<(), String> {
        let selection = self.selection.clone();
        self.back_out();
        session.end_gesture();
        match selection {
            Some(Selection::Thing(id)) if session.scene().is_last_particle(id) => {
                Err(tr!("The last particle stays: something has to look.").into())
            }
            Some(Selection::Thing(id)) => session.edit(Edit::RemoveThing(id)),
            Some(Selection::Walls(walls)) => session.edit(Edit::RemoveWalls(walls)),
            None => Ok(()),
        }
    }
}
