//! Capturing the mouse, so that it can turn the head without ever reaching the window's edge.

use super::Host;
use winit::event::WindowEvent;
use winit::window::Window;

#[derive(Default)]
pub(super) struct Mouse {
    is_captured: bool,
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
