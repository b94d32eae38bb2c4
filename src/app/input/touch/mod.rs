//! Fingers on the panes. Each has a role of its own, so one can steer while another does something else.

mod joystick;
mod sharing;

pub(super) use sharing::share_the_pointer;

use super::drag::{Drag, PaneInput};
use crate::app::{Action, EditorAction, WalkAction};
use crate::geometry::DVec2;
use crate::sim::Controls;
use egui::{Event, InputState, Response, TouchId, TouchPhase, Ui};

/// A finger that stays within this many points of where it landed is tapping.
pub(in crate::app) const TAP_SLOP: f32 = 10.0;
/// The two fingers of a pinch land within about this many seconds. So long, the first moves nothing.
const PINCH_SECONDS: f64 = 0.12;
/// How far the head turns for each point that a finger moves.
const DEGREES_PER_POINT: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// It may yet become a tap, this drag, or half of a pinch.
    Undecided(Drag),
    Drag(Drag),
    Pinch,
    LookRound,
}

/// Its places are in pixels.
#[derive(Clone, Copy, Debug)]
struct Finger {
    id: TouchId,
    role: Role,
    /// When it landed, in seconds.
    since: f64,
    start: DVec2,
    /// Where it was when it last did its role.
    before: DVec2,
    now: DVec2,
    has_strayed: bool,
}

/// The fingers that landed on the panes and are still down.
#[derive(Debug, Default)]
pub(super) struct Fingers(Vec<Finger>);

/// Whether a finger is on the screen, or has just left it.
pub(super) fn is_going_on(input: &InputState) -> bool {
    let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
    input.any_touches() || input.events.iter().any(is_touch)
}

impl Fingers {
    pub fn read(
        &mut self,
        ui: &Ui,
        panes: &Response,
        target: &mut PaneInput,
        controls: &mut Controls,
    ) {
        let time = ui.input(|input| input.time);
        for event in ui.input(|input| input.events.clone()) {
            let Event::Touch { id, phase, pos, .. } = event else {
                continue;
            };
            let pixel = target.pixel(pos.to_vec2());
            match phase {
                TouchPhase::Start if is_on(panes, pos) && !target.shared.had_popup => {
                    self.land(id, pixel, time, target);
                }
                TouchPhase::Start => {}
                TouchPhase::Move => self.slide(id, pixel, target),
                TouchPhase::End => {
                    if let Some(finger) = self.take(id) {
                        finger.lift(panes.double_clicked(), target, controls);
                    }
                }
                TouchPhase::Cancel => {
                    if let Some(finger) = self.take(id) {
                        finger.abandon(target);
                    }
                }
            }
        }

        self.pinch(target);
        let is_looking = self.0.iter().any(|finger| finger.role == Role::LookRound);
        for finger in &mut self.0 {
            if let Role::Undecided(drag) = finger.role
                && finger.has_strayed
            {
                let could_be_a_pinch = time - finger.since < PINCH_SECONDS;
                if target.map_at(finger.start).is_none() || !could_be_a_pinch {
                    finger.begin(drag, target);
                }
                ui.ctx().request_repaint();
            }
            finger.work(target, controls);
            if let Role::Drag(Drag::Steer(particle)) = finger.role {
                let push = target.push(finger.start, finger.now);
                if target.shared.is_walking() {
                    controls.players[particle] = joystick::walking(push, is_looking);
                }
                joystick::draw(ui, panes.rect, finger.start, push);
            }
        }
    }

    fn land(&mut self, id: TouchId, pixel: DVec2, time: f64, target: &mut PaneInput) {
        self.take(id);
        let drag = target.drag_from(pixel, false);
        let mut role = Role::Undecided(drag);
        let is_on_the_map = |pixel: DVec2| target.map_at(pixel).is_some();
        // A finger that steers goes on with it. Any other makes a pinch with a second one on the map.
        let partner = self.0.iter().position(|other| {
            is_on_the_map(pixel) && is_on_the_map(other.start) && !other.is_steering()
        });
        let has_a_driver = self.0.iter().any(|other| other.drag() == Some(drag));
        if let Some(partner) = partner {
            let partner = &mut self.0[partner];
            partner.abandon(target);
            partner.role = Role::Pinch;
            partner.before = partner.now;
            role = Role::Pinch;
        } else if has_a_driver && matches!(drag, Drag::Steer(_)) {
            role = Role::LookRound;
        }
        self.0.push(Finger {
            id,
            role,
            since: time,
            start: pixel,
            before: pixel,
            now: pixel,
            has_strayed: false,
        });
    }

    fn slide(&mut self, id: TouchId, pixel: DVec2, target: &PaneInput) {
        if let Some(finger) = self.0.iter_mut().find(|finger| finger.id == id) {
            finger.now = pixel;
            let slop_px = f64::from(TAP_SLOP) * target.hand_unit;
            finger.has_strayed |= pixel.distance(finger.start) > slop_px;
        }
    }

    fn take(&mut self, id: TouchId) -> Option<Finger> {
        let place = self.0.iter().position(|finger| finger.id == id)?;
        Some(self.0.remove(place))
    }

    /// Moves and zooms the map, so that it stays under both fingers.
    fn pinch(&self, target: &mut PaneInput) {
        let mut pinching = self.0.iter().filter(|finger| finger.role == Role::Pinch);
        let (Some(one), Some(other)) = (pinching.next(), pinching.next()) else {
            return;
        };
        if one.now == one.before && other.now == other.before {
            return;
        }
        let middle = one.now.midpoint(other.now);
        let shift = middle - one.before.midpoint(other.before);
        // Two fingers on one pixel must not give a division by zero.
        let apart_before = one.before.distance(other.before).max(1.0);
        let apart_now = one.now.distance(other.now).max(1.0);
        target.actions.push(Action::Pan(shift));
        target
            .actions
            .push(Action::Zoom(apart_now / apart_before, Some(middle)));
    }
}

/// Whether `point` is on the panes, with no menu or question over them.
fn is_on(panes: &Response, point: egui::Pos2) -> bool {
    let top_layer = panes.ctx.layer_id_at(point);
    panes.rect.contains(point) && top_layer.is_none_or(|layer| layer == panes.layer_id)
}

impl Finger {
    /// The drag that it does, or would do.
    fn drag(&self) -> Option<Drag> {
        match self.role {
            Role::Undecided(drag) | Role::Drag(drag) => Some(drag),
            Role::Pinch | Role::LookRound => None,
        }
    }

    fn is_steering(&self) -> bool {
        matches!(self.role, Role::Drag(Drag::Steer(_)))
    }

    fn begin(&mut self, drag: Drag, target: &mut PaneInput) {
        self.role = Role::Drag(drag);
        if let Some(place) = target.place_near(self.start)
            && drag == Drag::Edit
        {
            target.edit(EditorAction::Hover(Some(place)));
            target.edit(EditorAction::Press(place));
        }
    }

    /// One frame of its role.
    fn work(&mut self, target: &mut PaneInput, controls: &mut Controls) {
        let pixels = self.now - self.before;
        match self.role {
            Role::Undecided(_) => return,
            Role::Drag(drag) => target.drag(drag, self.start, self.now, pixels, controls),
            Role::LookRound if target.shared.is_walking() && pixels != DVec2::ZERO => {
                let degrees = pixels / target.hand_unit * DEGREES_PER_POINT;
                target.actions.push(WalkAction::TurnHead(degrees).into());
            }
            Role::LookRound | Role::Pinch => {}
        }
        self.before = self.now;
    }

    fn lift(mut self, is_double_tap: bool, target: &mut PaneInput, controls: &mut Controls) {
        let is_click = !self.has_strayed;
        if let Role::Undecided(drag) = self.role {
            self.begin(drag, target);
        }
        if self.has_strayed {
            self.work(target, controls);
        }
        match (self.drag(), target.place_near(self.now)) {
            (Some(Drag::Edit), Some(place)) => {
                target.edit(EditorAction::Release { place, is_click });
                if is_double_tap {
                    target.edit(EditorAction::EndChain);
                }
                target.edit(EditorAction::Hover(None));
            }
            (Some(Drag::CarryLight), Some(place)) => target.actions.push(Action::PointAt(place)),
            (None | Some(Drag::Divider), _) => {}
            _ if target.shared.editor.is_some() || target.shared.is_walking() => {}
            _ if is_click => target.click(self.start),
            _ => {}
        }
    }

    /// Drops what it had begun to draw.
    fn abandon(&self, target: &mut PaneInput) {
        if self.role == Role::Drag(Drag::Edit) {
            target.edit(EditorAction::Abandon);
        }
    }
}
