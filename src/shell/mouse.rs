//! Capturing the mouse, so that it can turn the head without ever reaching the window's edge.

use super::Host;
use crate::geometry::DVec2;
use winit::event::WindowEvent;
use winit::window::Window;

/// No hand moves a mouse by this many counts between two reports.
const FARTHEST_MOTION: f64 = 2000.0;
/// Places run up to 65,535 across the screen, which a mouse crosses in about 2,000 counts.
const COUNTS_PER_PLACE: f64 = 1.0 / 32.0;

#[derive(Default)]
pub(super) struct Mouse {
    is_captured: bool,
    /// The latest report, if it was a place.
    place: Option<DVec2>,
}

impl Mouse {
    pub fn is_captured(&self) -> bool {
        self.is_captured
    }

    /// Captures or frees it. The system may refuse or take its time, so this is asked again and again.
    pub fn follow(&mut self, is_wanted: bool, window: &Window, egui: &mut egui_winit::State) {
        let was_captured = self.is_captured;
        self.is_captured = Host::capture_mouse(window, is_wanted, was_captured);
        if self.is_captured && !was_captured {
            egui.egui_input_mut().events.push(egui::Event::PointerGone);
        }
    }

    /// How far the mouse has moved, by this report.
    ///
    /// Over Remote Desktop and in a virtual machine, winit reports the pointer's place as if it
    /// were a motion. A place is never negative, and but for the screen's corner it is huge.
    pub fn motion(&mut self, report: DVec2) -> DVec2 {
        let before = self.place.take();
        let is_huge = report.max_element() > FARTHEST_MOTION;
        let is_place = report.min_element() >= 0.0 && (is_huge || before.is_some());
        if !is_place {
            return report;
        }
        self.place = Some(report);
        (report - before.unwrap_or(report)) * COUNTS_PER_PLACE
    }

    /// A pointer that cannot be seen must not press anything.
    pub fn swallows(&self, event: &WindowEvent) -> bool {
        let is_pointing = match event {
            WindowEvent::CursorMoved { .. } | WindowEvent::MouseWheel { .. } => true,
            WindowEvent::MouseInput { state, .. } => state.is_pressed(),
            _ => false,
        };
        self.is_captured && is_pointing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn motions<const N: usize>(reports: [[f64; 2]; N]) -> [[f64; 2]; N] {
        let mut mouse = Mouse::default();
        reports.map(|report| mouse.motion(report.into()).into())
    }

    #[test]
    fn a_real_mouse_is_believed() {
        let reports = [[3.0, 0.0], [900.0, 40.0], [-2500.0, 7.0], [1.0, 1.0]];
        assert_eq!(motions(reports), reports);
    }

    #[test]
    fn places_become_motions_also_in_the_corner_and_until_a_real_mouse_moves() {
        let reports = [[3200.0, 640.0], [3264.0, 608.0], [64.0, 608.0], [-5.0, 0.0]];
        let moved = [[0.0, 0.0], [2.0, -1.0], [-100.0, 0.0], [-5.0, 0.0]];
        assert_eq!(motions(reports), moved);
    }
}
