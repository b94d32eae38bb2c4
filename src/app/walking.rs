//! Walking in the scene: the view fills the window, and the mouse looks round.

use super::shared::Shared;
use crate::geometry::DVec2;
use crate::scene::{Panes, View};
use crate::sim::{Controls, Gait};
use crate::stage::Device;

/// How far the head turns for each count that the mouse reports.
const DEGREES_PER_COUNT: f64 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WalkAction {
    /// Fills the window with the view, or comes back.
    Toggle,
    /// By this motion of the mouse, with x to the right and y towards the user.
    LookRound(DVec2),
    /// By these degrees to the right and down.
    TurnHead(DVec2),
    /// For touch, which has no key to hold down.
    ToggleCrouch,
}

#[derive(Debug, Default)]
pub(super) struct Walking {
    /// What Esc comes back to.
    panes_before: Panes,
    pub is_crouching: bool,
}

impl Walking {
    pub fn act(&mut self, action: WalkAction, shared: &mut Shared) {
        match action {
            WalkAction::Toggle if shared.is_walking() => self.stop(shared),
            WalkAction::Toggle => self.start(shared),
            WalkAction::LookRound(motion) => turn_head(motion * DEGREES_PER_COUNT, shared),
            WalkAction::TurnHead(degrees) => turn_head(degrees, shared),
            WalkAction::ToggleCrouch => self.is_crouching = !self.is_crouching,
        }
    }

    fn start(&mut self, shared: &mut Shared) {
        shared.editor = None;
        let view = shared.session.scene().view;
        if view.panes != Panes::Walk {
            self.panes_before = view.panes;
        }
        shared.set_view(View {
            panes: Panes::Walk,
            ..view
        });
    }

    /// The head is put straight too, since without the mouse it would stay tilted.
    fn stop(&mut self, shared: &mut Shared) {
        let scene = shared.session.scene();
        let view = View {
            panes: std::mem::take(&mut self.panes_before),
            ..scene.view
        };
        let pitch = scene.particles[scene.viewer()].pitch;
        shared.session.viewer_mut().pitch = pitch;
        shared.set_view(view);
    }

    /// The Crouch button holds for as long as it can be seen.
    pub fn keep_crouching(&mut self, shared: &Shared, controls: &mut Controls) {
        self.is_crouching &= shared.is_walking() && shared.device == Device::Touch;
        if self.is_crouching {
            controls.players[shared.session.scene().viewer()].gait = Gait::Crouch;
        }
    }
}

pub(super) fn can_look_round(shared: &Shared) -> bool {
    shared.is_walking()
        && !shared.playback.is_paused
        && !shared.session.state().game.is_over()
        && shared.side.is_none()
}

fn turn_head(degrees: DVec2, shared: &mut Shared) {
    if can_look_round(shared) && degrees.is_finite() {
        let viewer = shared.session.viewer_mut();
        viewer.pose.heading = viewer.pose.heading.turned(degrees.x);
        viewer.tilt(-degrees.y);
    }
}
