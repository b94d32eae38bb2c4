//! The [`Action`] that each key press asks for.

use crate::app::shared::Shared;
use crate::app::{
    Action, EditorAction, ExportAction, FileAction, InspectorAction, LessonAction, Side, WalkAction,
};
use crate::formats::link;
use egui::{Key, Modifiers};

/// One press of `+` zooms the map by this factor.
const ZOOM_STEP: f64 = 1.25;
const IS_DESKTOP: bool = cfg!(not(target_arch = "wasm32"));

/// Who the keys belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Scene,
    /// A slider, a button or a menu takes the arrows, Space, Enter and Esc.
    Widget,
    /// A text field takes all keys but the shortcuts for files, and those that turn a lesson's page.
    Text,
}

pub(super) fn open_pasted(text: &str) -> Action {
    if link::is_link(text) {
        FileAction::OpenLink(text.into()).into()
    } else {
        FileAction::OpenText(text.into()).into()
    }
}

pub(super) fn file_shortcut(key: Key, modifiers: Modifiers) -> Option<Action> {
    match key {
        _ if !modifiers.command => None,
        Key::O => Some(FileAction::Open.into()),
        Key::S if modifiers.shift => Some(FileAction::SaveAs.into()),
        Key::S => Some(FileAction::Save.into()),
        Key::Q if IS_DESKTOP => Some(FileAction::Quit.into()),
        _ => None,
    }
}

/// The two keys of a presenter's clicker.
pub(super) fn page_key(key: Key, modifiers: Modifiers) -> Option<Action> {
    match key {
        _ if modifiers.command => None,
        Key::PageDown => Some(LessonAction::Forward.into()),
        Key::PageUp => Some(LessonAction::Back.into()),
        _ => None,
    }
}

pub(super) fn shortcut(
    key: Key,
    modifiers: Modifiers,
    is_repeat: bool,
    focus: Focus,
    shared: &Shared,
) -> Option<Action> {
    if modifiers.command {
        return match key {
            Key::Z if !modifiers.shift => Some(Action::Undo),
            Key::Z | Key::Y => Some(Action::Redo),
            _ => None,
        };
    }
    let aids = shared.session.aids();
    let walks_grid = shared.session.walks_grid();
    let is_free = focus == Focus::Scene && !shared.had_popup;
    // A key in the place of W, A, S or D only walks. Dvorak has E and the comma there, Colemak R,
    // Neo V and Workman H, so each of those has a second key.
    Some(match key {
        Key::Comma | Key::OpenBracket if walks_grid => InspectorAction::StepGrid(-1).into(),
        Key::Period | Key::CloseBracket if walks_grid => InspectorAction::StepGrid(1).into(),
        Key::Comma | Key::OpenBracket => InspectorAction::StepPin(-1).into(),
        Key::Period | Key::CloseBracket => InspectorAction::StepPin(1).into(),
        Key::Plus | Key::Equals => Action::Zoom(ZOOM_STEP, None),
        Key::Minus => Action::Zoom(1.0 / ZOOM_STEP, None),
        // The keys above go on while they are held, and those below act once.
        _ if is_repeat => return None,
        Key::F => Action::ToggleFisheye,
        Key::R | Key::F4 => FileAction::NewWalls.into(),
        Key::P => ExportAction::Screenshot.into(),
        Key::E | Key::F2 => Action::ToggleEditor,
        Key::V | Key::F3 => WalkAction::Toggle.into(),
        Key::K => Action::TogglePause,
        Key::L => Action::SwitchTorch,
        Key::H | Key::F1 | Key::Questionmark => Action::Toggle(Side::Help),
        Key::Num0 => Action::FitMap,
        Key::F11 if IS_DESKTOP => Action::ToggleFullScreen,
        Key::Delete | Key::Backspace => Action::Editor(EditorAction::Delete),
        _ if !is_free => return None,
        Key::Escape => Action::Escape,
        Key::Space if aids.sweep.is_some() => InspectorAction::PlaySweep.into(),
        Key::Space => Action::ThrowFlare,
        Key::Enter if shared.editor.is_some() => Action::Editor(EditorAction::ClickAtParticle),
        Key::Enter => FileAction::PlayOn.into(),
        _ => return None,
    })
}
