//! The joystick that appears under a finger that steers.

use crate::app::input::drag::FULL_TILT;
use crate::geometry::DVec2;
use crate::sim::{Gait, Intent};
use egui::{Color32, Rect, Stroke, Ui, pos2, vec2};

/// A push this many times as far as the ring is a run.
const RUNNING_PUSH: f64 = 1.5;
/// In points.
const KNOB_RADIUS: f32 = 22.0;

/// While walking in the scene. With another finger that looks round, sideways is a step and no turn.
pub(super) fn walking(push: DVec2, is_looking: bool) -> Intent {
    let within_the_ring = push.clamp(DVec2::NEG_ONE, DVec2::ONE);
    let mut intent = Intent {
        forward: -within_the_ring.y,
        ..Intent::default()
    };
    if is_looking {
        intent.right = within_the_ring.x;
    } else {
        intent.turn = within_the_ring.x;
    }
    if push.y.abs() > RUNNING_PUSH {
        intent.gait = Gait::Run;
    }
    intent
}

/// A ring round the pixel where the finger landed, and a knob that is pushed by `push` radii.
pub(super) fn draw(ui: &Ui, panes: Rect, start: DVec2, push: DVec2) {
    let zoom = ui.ctx().zoom_factor();
    let middle = pos2(start.x as f32, start.y as f32) / ui.ctx().pixels_per_point();
    let radius = FULL_TILT as f32 / zoom;
    let push = push.clamp_length_max(1.0).as_vec2();
    let knob = middle + vec2(push.x, push.y) * radius;
    // Light on dark, so that it shows on any wall.
    let dark = Color32::from_black_alpha(40);
    let light = Color32::from_white_alpha(110);
    let painter = ui.painter_at(panes);
    painter.circle(middle, radius, dark, Stroke::new(1.5, light));
    painter.circle_filled(knob, KNOB_RADIUS / zoom, light);
}
