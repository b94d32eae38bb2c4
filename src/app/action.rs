//! Everything that a key, a button, a menu or the pointer can ask for.

use super::{CheckAction, EditorAction, ExportAction, FileAction, InspectorAction, LessonAction};
use super::{Settings, Side, Tool, WalkAction, WorkshopAction};
use crate::document::Edit;
use crate::games::sentries::Aim;
use crate::geometry::{Angle, DVec2};
use crate::scene::{Aids, View};
use crate::things::{Drive, Pose};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    // For one of the parts.
    File(FileAction),
    Export(ExportAction),
    Lesson(LessonAction),
    Inspector(InspectorAction),
    Walk(WalkAction),
    Check(CheckAction),
    Editor(EditorAction),
    Workshop(WorkshopAction),
    /// The one that the web page was saved with.
    OpenOwnScene,

    // The switches.
    SetView(View),
    ToggleFisheye,
    SetAim(Aim),
    SetAids(Aids),
    /// The map's share of the width.
    SetSplit(f64),
    /// The map, by these pixels.
    Pan(DVec2),
    /// The map, by this factor, about this pixel or else its middle.
    Zoom(f64, Option<DVec2>),
    FitMap,
    /// Where the cards take turns, shows the next ones.
    NextCards,

    // The play.
    /// Of the particle whose view is shown.
    SetPose(Pose),
    SetEye(f64),
    SetPitch(Angle),
    SetDrive(Drive),
    /// Puts the particle with this number down, if there is room.
    PutParticle(usize, DVec2),
    /// The mouse is at this place on the map, for the lights that follow it.
    PointAt(DVec2),
    TogglePause,
    ThrowFlare,
    SwitchTorch,
    Restart,

    // What is authored.
    Edit(Edit),
    ToggleEditor,
    UseTool(Tool),
    ChooseImage,
    Undo,
    Redo,
    ResetAll,

    // The window.
    Toggle(Side),
    /// Shows or hides the controls in a small window.
    ShowControls(bool),
    TogglePageAddress,
    ToggleFullScreen,
    SetSettings(Settings),
    /// By its code.
    SetLanguage(&'static str),
    DismissMessage,
    /// Backs out of the innermost thing that is going on.
    Escape,
}

/// Lets a part's own action stand wherever an [`Action`] is wanted.
macro_rules! is_an_action {
    ($own:ty, $variant:ident) => {
        impl From<$own> for Action {
            fn from(action: $own) -> Self {
                Self::$variant(action)
            }
        }
    };
}

is_an_action!(FileAction, File);
is_an_action!(ExportAction, Export);
is_an_action!(LessonAction, Lesson);
is_an_action!(InspectorAction, Inspector);
is_an_action!(WalkAction, Walk);
is_an_action!(CheckAction, Check);
is_an_action!(EditorAction, Editor);
is_an_action!(WorkshopAction, Workshop);
