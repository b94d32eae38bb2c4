//! What using the editor, undo and redo do to the rest of the window.

use super::EditorAction;
use crate::app::display::Framing;
use crate::app::session::Travelled;
use crate::app::shared::Shared;

pub(in crate::app) fn use_editor(action: EditorAction, shared: &mut Shared) {
    let Some(editor) = &mut shared.editor else {
        return;
    };
    if let EditorAction::Drag { pixels, .. } = action
        && !editor.has_hold()
    {
        return shared.frame_map(|map| map.panned(pixels));
    }
    if let Err(refusal) = editor.act(&mut shared.session, action) {
        shared.messages.complain(refusal);
    }
    // A map that framed itself anew with each wall would slide from under the pointer.
    if matches!(action, EditorAction::Press(_)) {
        shared.frame_map(Framing::held);
    }
}

pub(in crate::app) fn undo(shared: &mut Shared) {
    let news = |step| tr!("Undid an edit from step {step}.", step);
    after_travel(shared.session.undo(), news, shared);
}

pub(in crate::app) fn redo(shared: &mut Shared) {
    let news = |step| tr!("Redid an edit from step {step}.", step);
    after_travel(shared.session.redo(), news, shared);
}

fn after_travel(travelled: Travelled, news: fn(usize) -> String, shared: &mut Shared) {
    match travelled {
        Travelled::Nothing => {}
        Travelled::Document => shared.begin(),
        Travelled::Edit { step } => {
            if let Some(editor) = &mut shared.editor {
                editor.deselect();
            }
            if step != shared.session.document().switches.step {
                shared.messages.say(news(step + 1));
            }
        }
    }
}
