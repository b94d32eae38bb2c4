//! Walking in the scene: the view fills the window, and the mouse looks round.

use super::App;
use crate::geometry::DVec2;
use crate::scene::{Panes, View};
use crate::sim::{Controls, Gait};
use crate::stage::Device;

/// How far the head turns for each count that the mouse reports.
const DEGREES_PER_COUNT: f64 = 0.12;

impl App {
    pub(super) fn is_walking(&self) -> bool {
        self.session.scene().view.panes == Panes::Walk && self.editor.is_none()
    }

    /// Whether the shell is to hide the pointer and hand over the mouse's bare motion. The pointer
    /// comes back whenever there is something to click.
    pub fn wants_mouse(&self) -> bool {
        self.device == Device::Keys && self.can_look_round()
    }

    fn can_look_round(&self) -> bool {
        self.is_walking()
            && !self.playback.is_paused
            && !self.session.state().game.is_over()
            && self.files.question.is_none()
            && !self.panels.has_side()
    }

    pub(super) fn toggle_walking(&mut self) {
        if self.is_walking() {
            return self.stop_walking();
        }
        self.editor = None;
        let view = self.session.scene().view;
        if view.panes != Panes::Walk {
            self.panes_before_walking = view.panes;
        }
        self.set_view(View {
            panes: Panes::Walk,
            ..view
        });
    }

    /// The head is put straight too, since without the mouse it would stay tilted.
    pub(super) fn stop_walking(&mut self) {
        let scene = self.session.scene();
        let view = View {
            panes: std::mem::take(&mut self.panes_before_walking),
            ..scene.view
        };
        let pitch = scene.particles[scene.viewer()].pitch;
        self.session.viewer_mut().pitch = pitch;
        self.set_view(view);
    }

    /// `motion` is the mouse's, with x to the right and y towards the user.
    pub(super) fn look_round(&mut self, motion: DVec2) {
        self.turn_head(motion * DEGREES_PER_COUNT);
    }

    /// The Crouch button holds for as long as it can be seen.
    pub(super) fn keep_crouching(&mut self, controls: &mut Controls) {
        self.is_crouching &= self.is_walking() && self.device == Device::Touch;
        if self.is_crouching {
            controls.players[self.session.scene().viewer()].gait = Gait::Crouch;
        }
    }

    pub(super) fn turn_head(&mut self, degrees: DVec2) {
        if !self.can_look_round() || !degrees.is_finite() {
            return;
        }
        let viewer = self.session.viewer_mut();
        viewer.pose.heading = viewer.pose.heading.turned(degrees.x);
        viewer.tilt(-degrees.y);
    }
}
