//! Tells egui of the key releases that it would otherwise miss.
//!
//! egui takes each press of a key for a repeat until it has seen that key's release. But `?` comes
//! up as `/` if Shift is let go first, and a browser on a Mac reports no release while Cmd is held.

use egui::{Event, Key};
use std::collections::HashMap;

/// The keys that egui believes to be down.
#[derive(Debug, Default)]
pub struct KeysDown {
    /// For each place on the keyboard, what the key there meant when it went down.
    meanings: HashMap<Key, Key>,
}

impl KeysDown {
    /// Takes the events that one key has just caused, and adds any release that must come before
    /// them. `is_repeat` is what the system says, and it knows.
    pub fn add_releases(&mut self, events: Vec<Event>, is_repeat: bool) -> Vec<Event> {
        let mut complete = Vec::new();
        for event in events {
            if let Event::Key {
                key,
                physical_key,
                pressed,
                modifiers,
                ..
            } = event
                && !is_repeat
            {
                let place = physical_key.unwrap_or(key);
                if let Some(earlier) = self.meanings.remove(&place)
                    && (pressed || earlier != key)
                {
                    complete.push(Event::Key {
                        key: earlier,
                        physical_key,
                        pressed: false,
                        repeat: false,
                        modifiers,
                    });
                }
                if pressed {
                    self.meanings.insert(place, key);
                }
            }
            complete.push(event);
        }
        complete
    }
}
