//! The [`Action`] that each key press asks for.

use super::keyboard::{Context, Focus};
use super::{Action, EditorAction};
use crate::formats::link;
use crate::scene::Aid;
use egui::{Key, Modifiers};

/// One press of `+` zooms the map by this factor.
const ZOOM_STEP: f64 = 1.25;
const IS_DESKTOP: bool = cfg!(not(target_arch = "wasm32"));

pub(super) fn open_pasted(text: &str) -> Action {
    if link::is_link(text) {
        Action::OpenLink(text.into())
    } else {
        Action::OpenText(text.into())
    }
}

pub(super) fn file_shortcut(key: Key, modifiers: Modifiers) -> Option<Action> {
    match key {
        _ if !modifiers.command => None,
        Key::O => Some(Action::Open),
        Key::S if modifiers.shift => Some(Action::SaveAs),
        Key::S => Some(Action::Save),
        Key::Q if IS_DESKTOP => Some(Action::Quit),
        _ => None,
    }
}

/// The two keys of a presenter's clicker.
pub(super) fn page_key(key: Key, modifiers: Modifiers) -> Option<Action> {
    match key {
        _ if modifiers.command => None,
        Key::PageDown => Some(Action::Forward),
        Key::PageUp => Some(Action::Back),
        _ => None,
    }
}

pub(super) fn shortcut(
    key: Key,
    modifiers: Modifiers,
    is_repeat: bool,
    focus: Focus,
    context: Context,
) -> Option<Action> {
    if modifiers.command {
        return match key {
            Key::Z if !modifiers.shift => Some(Action::Undo),
            Key::Z | Key::Y => Some(Action::Redo),
            _ => None,
        };
    }
    let aids = context.aids;
    let walks_grid = aids.shows(Aid::Dda) && aids.pin.is_some();
    let is_free = focus == Focus::Scene && !context.had_popup;
    Some(match key {
        Key::Comma if walks_grid => Action::StepGrid(-1),
        Key::Period if walks_grid => Action::StepGrid(1),
        Key::Comma => Action::StepPin(-1),
        Key::Period => Action::StepPin(1),
        Key::Plus | Key::Equals => Action::Zoom(ZOOM_STEP, None),
        Key::Minus => Action::Zoom(1.0 / ZOOM_STEP, None),
        // The keys above go on while they are held, and those below act once.
        _ if is_repeat => return None,
        Key::F => Action::ToggleFisheye,
        Key::R => Action::NewWalls,
        Key::P => Action::Screenshot,
        Key::E => Action::ToggleEditor,
        Key::V => Action::ToggleWalking,
        Key::K => Action::TogglePause,
        Key::L => Action::SwitchTorch,
        Key::H | Key::F1 | Key::Questionmark => Action::ToggleHelp,
        Key::Num0 => Action::FitMap,
        Key::F11 if IS_DESKTOP => Action::ToggleFullScreen,
        Key::Delete | Key::Backspace => Action::Editor(EditorAction::Delete),
        _ if !is_free => return None,
        Key::Escape => Action::Escape,
        Key::Space if aids.sweep.is_some() => Action::PlaySweep,
        Key::Space => Action::ThrowFlare,
        Key::Enter if context.is_editing => Action::Editor(EditorAction::ClickAtParticle),
        Key::Enter => Action::PlayOn,
        _ => return None,
    })
}
