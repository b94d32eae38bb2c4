//! The keyboard: held keys become [`Controls`], and pressed keys [`Action`]s.

use super::shortcuts::{Focus, file_shortcut, open_pasted, page_key, shortcut};
use crate::app::shared::Shared;
use crate::app::{Action, ExportAction};
use crate::geometry::{DVec2, dvec2};
use crate::scene::{Eyes, Movement};
use crate::sim::{Controls, Gait, Intent};
use egui::{Event, InputState, Key};

/// Up, down, left and right.
const ARROWS: [Key; 4] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
];
/// These are places, named as on an American keyboard. A French one has Z, S, Q and D there.
const LETTERS: [Key; 4] = [Key::W, Key::S, Key::A, Key::D];

/// What the keys ask for in one frame.
#[derive(Default)]
pub(in crate::app) struct Keys {
    pub controls: Controls,
    pub actions: Vec<Action>,
    /// These wait until the panels have taken in what was being typed.
    pub late_actions: Vec<Action>,
}

/// A key that has been pressed.
#[derive(Clone, Copy, Debug)]
struct Press {
    meaning: Key,
    /// Where it is on the keyboard.
    place: Key,
}

impl Press {
    /// The letters that steer are known by their places, and all other keys by their meanings.
    fn is(self, key: Key) -> bool {
        if LETTERS.contains(&self.place) {
            self.place == key
        } else {
            self.meaning == key && !LETTERS.contains(&key)
        }
    }
}

#[derive(Debug, Default)]
pub(in crate::app) struct Keyboard {
    /// The keys that are down, but for those of a shortcut. Ctrl is often let go before the S of
    /// Ctrl+S, which must not then walk.
    held: Vec<Press>,
    /// Those that went down in this frame. A tap can begin and end between two frames.
    tapped: Vec<Press>,
    /// What a browser has handed over since the last frame. It does not tell egui.
    pub pasted: Option<String>,
}

impl Keyboard {
    pub fn read(&mut self, ctx: &egui::Context, shared: &Shared, is_asking: bool) -> Keys {
        let focused = ctx.memory(|memory| memory.focused());
        let focus = if ctx.text_edit_focused() {
            Focus::Text
        } else if shared.had_focus || focused.is_some() {
            Focus::Widget
        } else {
            Focus::Scene
        };
        if let Some(text) = self.pasted.take() {
            ctx.input_mut(|input| input.events.push(Event::Paste(text)));
        }
        let input = ctx.input(Clone::clone);
        self.note_held_keys(&input);

        let mut keys = Keys::default();
        if is_asking {
            return keys;
        }
        for event in &input.events {
            match *event {
                Event::Key {
                    key,
                    physical_key,
                    pressed: true,
                    repeat,
                    modifiers,
                    ..
                } if !modifiers.alt => {
                    if !repeat {
                        keys.late_actions.extend(file_shortcut(key, modifiers));
                        keys.late_actions.extend(page_key(key, modifiers));
                    }
                    let steers = !modifiers.command
                        && physical_key.is_some_and(|place| LETTERS.contains(&place));
                    if focus != Focus::Text && !steers {
                        keys.actions
                            .extend(shortcut(key, modifiers, repeat, focus, shared));
                    }
                }
                _ if focus == Focus::Text => {}
                Event::Copy => keys.actions.push(ExportAction::CopyPicture.into()),
                Event::Paste(ref text) => keys.actions.push(open_pasted(text)),
                _ => {}
            }
        }
        // A number that is being typed counts once its field has lost the keyboard.
        if let Some(field) = focused
            && focus == Focus::Text
            && !keys.late_actions.is_empty()
        {
            ctx.memory_mut(|memory| memory.surrender_focus(field));
        }
        if focus != Focus::Text && input.focused && !input.modifiers.command && !input.modifiers.alt
        {
            keys.controls = self.steering(focus, shared);
            self.add_posture(&input, focus, &mut keys.controls.players[0]);
            if shared.is_walking() {
                keys.controls
                    .players
                    .swap(0, shared.session.scene().viewer());
            }
        }
        keys
    }

    fn note_held_keys(&mut self, input: &InputState) {
        self.tapped.clear();
        for event in &input.events {
            match *event {
                Event::Key {
                    key,
                    physical_key,
                    pressed,
                    repeat: false,
                    modifiers,
                } => {
                    let press = Press {
                        meaning: key,
                        place: physical_key.unwrap_or(key),
                    };
                    self.held.retain(|held| held.place != press.place);
                    if pressed && !modifiers.command && !modifiers.alt {
                        self.held.push(press);
                        self.tapped.push(press);
                    }
                }
                // Their releases will go to another window.
                Event::WindowFocused(false) => self.held.clear(),
                _ => {}
            }
        }
        // A browser on a Mac reports no release while Cmd is held.
        if input.modifiers.command {
            self.held.clear();
        }
    }

    fn is_held(&self, key: Key) -> bool {
        self.held.iter().any(|press| press.is(key))
    }

    /// Which way four keys point, with x to the right and y down.
    fn direction(&self, [up, down, left, right]: [Key; 4]) -> DVec2 {
        let push = |key: Key| {
            if self.is_held(key) || self.tapped.iter().any(|press| press.is(key)) {
                1.0
            } else {
                0.0
            }
        };
        dvec2(push(right) - push(left), push(down) - push(up))
    }

    /// Running, crouching, and looking up and down.
    fn add_posture(&self, input: &InputState, focus: Focus, intent: &mut Intent) {
        let is_held = |key: Key| self.is_held(key);
        if is_held(Key::C) {
            intent.gait = Gait::Crouch;
        } else if input.modifiers.shift && *intent != Intent::default() {
            intent.gait = Gait::Run;
        }
        if focus == Focus::Scene && is_held(Key::Home) != is_held(Key::End) {
            intent.tilt = if is_held(Key::Home) { 1.0 } else { -1.0 };
        }
    }

    fn steering(&self, focus: Focus, shared: &Shared) -> Controls {
        let scene = shared.session.scene();
        let arrows = if focus == Focus::Scene {
            self.direction(ARROWS)
        } else {
            DVec2::ZERO
        };
        let letters = self.direction(LETTERS);
        // Somebody who looks round with the mouse walks the way that they look.
        let movement = if shared.is_walking() {
            Movement::Turn
        } else {
            scene.view.movement
        };
        // While walking, all the keys go to the particle whose view it is, unless both have one.
        let shows_both = !shared.is_walking() || scene.view.eyes == Eyes::Both;
        if scene.particles.len() > 1 && shows_both {
            let players = [intent(arrows, movement), intent(letters, movement)];
            return Controls {
                players,
                ..Controls::default()
            };
        }
        match movement {
            Movement::EightWay => intent(arrows + letters, movement).into(),
            // With one particle, A and D are free to step sideways.
            Movement::Turn => {
                let walk = intent(arrows + dvec2(0.0, letters.y), movement);
                Intent {
                    right: letters.x,
                    ..walk
                }
                .into()
            }
        }
    }
}

/// What it means to push keys or a finger in a direction on the screen.
pub(super) fn intent(push: DVec2, movement: Movement) -> Intent {
    match movement {
        Movement::Turn => Intent {
            forward: -push.y,
            turn: push.x,
            ..Intent::default()
        },
        Movement::EightWay => Intent {
            towards: push,
            ..Intent::default()
        },
    }
}
