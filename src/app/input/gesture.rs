//! A gesture is one drag, one held key or one bout of typing. Undo takes it back as a whole.

use super::touch;
use egui::{Event, InputState, TouchPhase};

/// Whether a button or a finger is down. egui's pointer follows only one of the fingers.
pub(in crate::app) fn is_dragging(input: &InputState) -> bool {
    input.pointer.any_down() || input.any_touches()
}

/// Whether a drag is on the move.
pub(in crate::app) fn is_moving(ctx: &egui::Context) -> bool {
    ctx.input(|input| input.pointer.is_decidedly_dragging() && input.pointer.is_moving())
}

/// Whether the latest gesture has ended, or another begins in this frame.
pub(in crate::app) fn has_ended(ctx: &egui::Context) -> bool {
    let is_typing = ctx.text_edit_focused();
    ctx.input(|input| {
        let has_pressed = input.pointer.any_pressed() || input.events.iter().any(is_landing);
        // The frame in which it is let go still belongs to it.
        let is_letting_go = input.pointer.any_released() || touch::is_going_on(input);
        let is_repeating = input.events.iter().any(is_repeat);
        let goes_on = is_typing || is_dragging(input) || is_letting_go || is_repeating;
        has_pressed || !goes_on
    })
}

fn is_landing(event: &Event) -> bool {
    matches!(event, Event::Touch { phase, .. } if *phase == TouchPhase::Start)
}

fn is_repeat(event: &Event) -> bool {
    matches!(event, Event::Key { repeat: true, .. })
}
