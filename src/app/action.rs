//! Everything that a key, a button, a menu or the pointer can ask for.

use super::{EditorAction, Settings, Tool};
use crate::document::{Choices, Edit};
use crate::games::sentries::Aim;
use crate::geometry::{Angle, DVec2};
use crate::keys::choices;
use crate::lessons::worksheet::Printing;
use crate::render::export::Plot;
use crate::scene::{Aids, Panes, Recipe, View};
use crate::things::{Drive, Pose};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    // The switches.
    SetView(View),
    ToggleFisheye,
    SetAim(Aim),
    SetAids(Aids),
    /// Pins a ray of the fan that is showing, or none.
    Pin(Option<u32>),
    /// Pins one pixel of the view.
    PinPixel(crate::scene::Pin),
    /// Pins the ray this many to the right of the pinned one.
    StepPin(i32),
    ToggleSweep,
    PlaySweep,
    /// By this many lines of pseudocode.
    StepSweep(i32),
    /// In rays a second.
    SetSweepSpeed(f64),
    StepGrid(i32),
    /// In a lesson: the answer, or else the next step.
    Forward,
    Back,
    /// Counted from 0.
    GoToStep(usize),
    /// What a pupil has typed into the answer box.
    CheckAnswer(String),
    /// The map's share of the width.
    SetSplit(f64),
    /// The map, by these pixels.
    Pan(DVec2),
    /// The map, by this factor, about this pixel or else its middle.
    Zoom(f64, Option<DVec2>),
    FitMap,
    /// Where the cards take turns, shows the next ones.
    NextCards,
    /// Fills the window with the view, or comes back.
    ToggleWalking,

    // The play.
    /// Of the particle whose view is shown.
    SetPose(Pose),
    SetEye(f64),
    SetPitch(Angle),
    /// By this motion of the mouse, while walking.
    LookRound(DVec2),
    /// By these degrees to the right and down.
    TurnHead(DVec2),
    /// For touch, which has no key to hold down.
    ToggleCrouch,
    SetDrive(Drive),
    /// Puts the particle with this number down, if there is room.
    PutParticle(usize, DVec2),
    /// The mouse is at this place on the map, for the lights that follow it.
    PointAt(DVec2),
    TogglePause,
    ThrowFlare,
    SwitchTorch,
    Restart,
    /// After a game has ended: the next level, or the same again.
    PlayOn,

    // What is authored.
    Edit(Edit),
    /// What is on the screen becomes a new step, or the picture of the step that is showing.
    AddStep,
    RetakeStep,
    ToggleStepEditor,
    ToggleEditor,
    UseTool(Tool),
    Editor(EditorAction),
    ChooseImage,
    Undo,
    Redo,
    ResetAll,

    // Files.
    /// The same kind of scene from a new seed.
    NewWalls,
    Generate(Recipe),
    OpenBuiltIn(&'static str),
    /// The one that the web page was saved with.
    OpenOwnScene,
    OpenLink(String),
    /// The text of a map, a scene or a drawing.
    OpenText(String),
    /// Reads the import that the panel shows with these choices.
    ReadAgain(Choices),
    Open,
    Save,
    SaveAs,
    Screenshot,
    Export(ExportChoice),
    /// Of the open lesson, or else of the practice questions of this seed.
    SaveWorksheet {
        printing: Printing,
        seed: u64,
    },
    CopyPicture,
    CopyLink,
    CopyLessonLink,
    SaveWebPage,
    /// To the question that is being asked.
    Answer(Reply),
    CancelJobs,

    // The window.
    ToggleHelp,
    /// Shows or hides the controls in a small window.
    ShowControls(bool),
    ToggleExport,
    ToggleImport,
    ToggleGallery,
    ToggleWorksheet,
    TogglePageAddress,
    Check(super::CheckAction),
    ToggleFullScreen,
    SetSettings(Settings),
    DismissMessage,
    /// Backs out of the innermost thing that is going on.
    Escape,
    Quit,
}

/// An answer to a question about work that could be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Keep,
    Discard,
    Cancel,
}

choices! {
    ExportFormat {
        Png = "png", "PNG picture";
        Svg = "svg", "SVG, for slides and worksheets";
        Gif = "gif", "GIF film";
        Csv = "csv", "CSV table of the rays";
    }
}

/// What the export panel has been set to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExportChoice {
    pub format: ExportFormat,
    pub size: [u32; 2],
    pub panes: Panes,
    /// These two are for a film.
    pub plot: Plot,
    pub seconds: f64,
}
