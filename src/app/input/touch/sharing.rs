//! Lets a second finger work the controls while the first one steers.
//!
//! egui has one pointer, and the first finger to land would keep it. But fingers on the panes are
//! read one by one, and do not need it. So a finger on the controls takes it from them.

use egui::{
    Context, Event, Modifiers, Plugin, PointerButton, Pos2, RawInput, Rect, TouchId, TouchPhase,
};

/// To be called in each frame, with the place of the panes.
pub(in crate::app) fn share_the_pointer(ctx: &Context, panes: Rect) {
    ctx.plugin_or_default::<Sharing>().lock().panes = Some(panes);
}

#[derive(Default)]
struct Sharing {
    panes: Option<Rect>,
    holder: Option<Holder>,
}

/// The finger that has the pointer.
#[derive(Clone, Copy)]
struct Holder {
    id: TouchId,
    is_on_the_panes: bool,
}

impl Plugin for Sharing {
    fn debug_name(&self) -> &'static str {
        "sharing the pointer"
    }

    /// Replaces the mouse events that were made up from the first finger.
    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
        if !input.events.iter().any(is_touch) {
            return;
        }
        for event in std::mem::take(&mut input.events) {
            match event {
                Event::PointerMoved(_) | Event::PointerButton { .. } | Event::PointerGone => {}
                Event::Touch { id, phase, pos, .. } => {
                    input.events.push(event);
                    self.follow(id, phase, pos, &mut input.events);
                }
                _ => input.events.push(event),
            }
        }
    }
}

impl Sharing {
    /// Adds to `events` what this finger does to the pointer.
    fn follow(&mut self, id: TouchId, phase: TouchPhase, pos: Pos2, events: &mut Vec<Event>) {
        let holds_it = self.holder.is_some_and(|holder| holder.id == id);
        match phase {
            TouchPhase::Start => {
                let is_on_the_panes = self.panes.is_some_and(|panes| panes.contains(pos));
                if let Some(holder) = self.holder {
                    let takes_it = holds_it || (holder.is_on_the_panes && !is_on_the_panes);
                    if !takes_it {
                        return;
                    }
                    let_go_without_a_click(events);
                }
                self.holder = Some(Holder {
                    id,
                    is_on_the_panes,
                });
                events.extend([Event::PointerMoved(pos), button(pos, true)]);
            }
            _ if !holds_it => {}
            TouchPhase::Move => events.push(Event::PointerMoved(pos)),
            TouchPhase::End => {
                self.holder = None;
                events.extend([button(pos, false), Event::PointerGone]);
            }
            TouchPhase::Cancel => {
                self.holder = None;
                let_go_without_a_click(events);
            }
        }
    }
}

/// A button that is let go far from where it went down has clicked nothing.
fn let_go_without_a_click(events: &mut Vec<Event>) {
    let far_away = Pos2::new(-1000.0, -1000.0);
    events.extend([
        Event::PointerMoved(far_away),
        button(far_away, false),
        Event::PointerGone,
    ]);
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
