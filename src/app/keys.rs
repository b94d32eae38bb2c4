//! The keyboard: held keys become [`Controls`], and pressed keys [`Action`]s.

use super::{Action, App};
use crate::formats::link;
use crate::geometry::dvec2;
use crate::scene::{Aid, Movement};
use crate::sim::{Controls, Intent};
use egui::{Event, InputState, Key, Modifiers};

/// Up, down, left and right.
const ARROWS: [Key; 4] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
];
const LETTERS: [Key; 4] = [Key::W, Key::S, Key::A, Key::D];

/// Who the keys belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Scene,
    /// A slider or a button takes the arrows, Space, Enter and Esc.
    Widget,
    /// A text field or a question takes them all.
    Text,
}

impl App {
    pub(super) fn read_keys(&mut self, ctx: &egui::Context) -> Controls {
        // By now egui has answered Esc by dropping the focus, so ask what had it before.
        let focus = match () {
            () if ctx.text_edit_focused() || self.files.question.is_some() => Focus::Text,
            () if self.panels.had_focus || ctx.memory(|memory| memory.focused().is_some()) => {
                Focus::Widget
            }
            () => Focus::Scene,
        };
        let input = ctx.input(Clone::clone);
        let is_held_down = input.pointer.any_down()
            || input
                .events
                .iter()
                .any(|event| matches!(event, Event::Key { repeat: true, .. }));
        if !is_held_down && !ctx.text_edit_focused() && !input.pointer.any_released()
            || input.pointer.any_pressed()
        {
            self.session.end_gesture();
        }
        // Ctrl is often let go before the S of Ctrl+S, which must not then walk.
        self.spent_keys.retain(|&key| input.key_down(key));
        self.spent_keys
            .extend(input.keys_down.iter().filter(|_| input.modifiers.command));
        // Both may even be pressed and let go between two frames.
        self.spent_keys
            .extend(input.events.iter().filter_map(|event| match event {
                Event::Key {
                    key,
                    pressed: true,
                    modifiers,
                    ..
                } if modifiers.command || modifiers.alt => Some(key),
                _ => None,
            }));
        if focus == Focus::Text {
            return Controls::default();
        }
        for event in &input.events {
            let action = match event {
                Event::Key {
                    key,
                    pressed: true,
                    repeat,
                    modifiers,
                    ..
                } => self.shortcut(*key, *modifiers, *repeat, focus, ctx),
                Event::Copy => Some(Action::CopyPicture),
                Event::Paste(text) if link::is_link(text) => Some(Action::OpenLink(text.clone())),
                _ => None,
            };
            action.into_iter().for_each(|action| self.act(action));
        }
        self.held(&input, focus)
    }

    fn shortcut(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        is_repeat: bool,
        focus: Focus,
        ctx: &egui::Context,
    ) -> Option<Action> {
        let is_free = focus == Focus::Scene;
        let walks_grid = self.session.aids.shows(Aid::Dda) && self.session.aids.pin.is_some();
        Some(match (modifiers.command, key) {
            _ if modifiers.alt => return None,
            (true, Key::Z) if !modifiers.shift => Action::Undo,
            (true, Key::Z | Key::Y) => Action::Redo,
            (false, Key::Comma) if walks_grid => Action::StepGrid(-1),
            (false, Key::Period) if walks_grid => Action::StepGrid(1),
            (false, Key::Comma) => Action::StepPin(-1),
            (false, Key::Period) => Action::StepPin(1),
            (false, Key::Plus | Key::Equals) => Action::Zoom(1.25),
            (false, Key::Minus) => Action::Zoom(0.8),
            _ if is_repeat => return None,
            (true, Key::O) => Action::Open,
            (true, Key::S) if modifiers.shift => Action::SaveAs,
            (true, Key::S) => Action::Save,
            (true, Key::Q) if cfg!(not(target_arch = "wasm32")) => Action::Quit,
            (true, _) => return None,
            (_, Key::F) => Action::ToggleFisheye,
            (_, Key::R) => Action::NewWalls,
            (_, Key::P) => Action::Screenshot,
            (_, Key::E) => Action::ToggleEditor,
            (_, Key::K) => Action::TogglePause,
            (_, Key::L) => Action::SwitchTorch,
            (_, Key::H | Key::F1 | Key::Questionmark) => Action::ToggleHelp,
            (_, Key::Num0) => Action::FitMap,
            (_, Key::PageDown) => Action::Forward,
            (_, Key::PageUp) => Action::Back,
            (_, Key::F11) if cfg!(not(target_arch = "wasm32")) => Action::ToggleFullScreen,
            (_, Key::Delete | Key::Backspace) => Action::DeleteSelection,
            (_, Key::Escape) if is_free && !ctx.any_popup_open() => Action::Escape,
            (_, Key::Space) if is_free && self.session.aids.sweep.is_some() => Action::PlaySweep,
            (_, Key::Space) if is_free => Action::ThrowFlare,
            (_, Key::Enter) if is_free && self.editor.is_some() => {
                self.click_at_particle();
                return None;
            }
            (_, Key::Enter) if is_free => Action::PlayOn,
            _ => return None,
        })
    }

    fn held(&self, input: &InputState, focus: Focus) -> Controls {
        if !input.focused || input.modifiers.command || input.modifiers.alt {
            return Controls::default();
        }
        // A tap can begin and end between two frames.
        let down = |key: Key| {
            f64::from(u8::from(
                (input.key_down(key) || input.key_pressed(key))
                    && !self.spent_keys.contains(&key)
                    && (focus == Focus::Scene || !ARROWS.contains(&key)),
            ))
        };
        let [arrows, letters] = [ARROWS, LETTERS]
            .map(|[up, back, left, right]| dvec2(down(right) - down(left), down(back) - down(up)));
        let scene = self.session.scene();
        let players = match (scene.view.movement, scene.particles.len()) {
            (Movement::EightWay, 1) => [
                Intent {
                    towards: arrows + letters,
                    ..Intent::default()
                },
                Intent::default(),
            ],
            (Movement::EightWay, _) => [arrows, letters].map(|towards| Intent {
                towards,
                ..Intent::default()
            }),
            (Movement::Turn, 1) => [
                Intent {
                    forward: -(arrows.y + letters.y),
                    right: letters.x,
                    turn: arrows.x,
                    ..Intent::default()
                },
                Intent::default(),
            ],
            (Movement::Turn, _) => [arrows, letters].map(|keys| Intent {
                forward: -keys.y,
                turn: keys.x,
                ..Intent::default()
            }),
        };
        Controls {
            players,
            ..Controls::default()
        }
    }
}
