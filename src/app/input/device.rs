//! Notices when the user goes from the keys and the mouse to touch, or back.

use crate::stage::Device;
use egui::{Event, InputState};

/// The device that this frame's input comes from, if it tells.
///
/// The controls change their size with the device. So a finger or a mouse button counts when it is
/// let go, and nothing moves under it. Keys count only when they steer, since an on-screen keyboard
/// sends keys too.
pub(in crate::app) fn in_use(input: &InputState, do_keys_steer: bool) -> Option<Device> {
    if input.any_touches() {
        return None;
    }
    if super::touch::is_going_on(input) {
        return Some(Device::Touch);
    }
    let is_mouse = |event: &Event| {
        matches!(
            event,
            Event::PointerButton { pressed: false, .. } | Event::MouseWheel { .. }
        )
    };
    if do_keys_steer || input.events.iter().any(is_mouse) {
        return Some(Device::Keys);
    }
    None
}
