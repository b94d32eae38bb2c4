//! Every action, with values such as the controls give.

use super::Monkey;
use crate::fuzz::any_choices;
use crate::fuzz::pictures::any_area;
use crate::imports::ROOM;
use crate::samples::SHORT_LINKS;
use sightline::app::WorkshopAction;
use sightline::app::{
    Action, CheckAction, EditorAction, ExportAction, ExportChoice, FileAction, InspectorAction,
    LessonAction, Reply, Restyle, Settings, Side, Tool, WalkAction,
};
use sightline::colors::Color;
use sightline::document::{Edit, Surroundings};
use sightline::formats::built_in;
use sightline::geometry::{Angle, DVec2, dvec2};
use sightline::keys::Choice;
use sightline::lessons::worksheet::Printing;
use sightline::lessons::{Expect, StepEdit};
use sightline::scene::{Aid, Fit, Pin, Recipe, Secret, Texture, View};
use sightline::things::Pose;
use sightline::translation::LANGUAGES;
use sightline::workshop::Function;

const WORDS: [&str; 7] = [
    "",
    "2,5",
    "1e999",
    "{depth} and {height} at {angle}",
    "{keys: Click | touch: Tap} {keys: | {",
    "</script> <b> & \"θ\" '''\n\\",
    "1/0",
];

impl Monkey {
    fn choice<T: Choice>(&mut self) -> T {
        self.pick(T::ALL)
    }

    /// Among the walls.
    pub fn place(&mut self) -> DVec2 {
        let here = self.app.session().viewer().pose.position;
        let area = self.app.session().world().bounds().including(here);
        area.min + area.size() * dvec2(self.rng.f64(), self.rng.f64())
    }

    fn angle(&mut self, most_deg: f64) -> Angle {
        Angle::from_degrees(most_deg * (2.0 * self.rng.f64() - 1.0))
    }

    pub fn any_action(&mut self) -> Action {
        let actions = match self.rng.u8(..12) {
            0..2 => self.switches(),
            2 => self.play(),
            3..6 => self.lesson_edits(),
            6..8 => self.scene_edits(),
            8..10 => self.files(),
            10 if self.rng.u8(..4) == 0 => self.workshop(),
            _ => self.panels(),
        };
        self.pick(&actions)
    }

    fn switches(&mut self) -> Vec<Action> {
        let view = self.app.session().scene().view.with(self.choice());
        let mut aids = self.app.session().aids().clone();
        aids.show = [self.choice::<Aid>(), self.choice()].into();
        let count = self.pick(&[-1, 1, 7]);
        vec![
            Action::SetView(View {
                panes: self.choice(),
                ..view
            }),
            Action::ToggleFisheye,
            Action::SetAim(self.choice()),
            Action::SetAids(aids),
            InspectorAction::Pin(self.pick(&[None, Some(0), Some(40)])).into(),
            InspectorAction::PinPixel(Pin::Pixel {
                angle: self.angle(40.0),
                row: self.rng.f64() - 0.5,
            })
            .into(),
            InspectorAction::StepPin(count).into(),
            InspectorAction::ToggleSweep.into(),
            InspectorAction::PlaySweep.into(),
            InspectorAction::StepSweep(count).into(),
            InspectorAction::SetSweepSpeed(self.pick(&[0.5, 300.0])).into(),
            InspectorAction::StepGrid(count).into(),
            Action::SetSplit(self.pick(&[0.1, 0.5, 0.9])),
            Action::Pan(dvec2(300.0, -70.0)),
            Action::Zoom(self.pick(&[0.01, 100.0]), None),
            Action::FitMap,
            Action::NextCards,
            WalkAction::Toggle.into(),
        ]
    }

    fn play(&mut self) -> Vec<Action> {
        let motion = dvec2(self.rng.f64() - 0.5, self.rng.f64() - 0.5) * 900.0;
        vec![
            Action::SetPose(Pose {
                position: self.place(),
                heading: self.angle(180.0),
            }),
            Action::SetEye(self.pick(&[0.05, 0.5, 3.0])),
            Action::SetPitch(self.angle(30.0)),
            WalkAction::LookRound(motion).into(),
            WalkAction::TurnHead(motion).into(),
            WalkAction::ToggleCrouch.into(),
            Action::SetDrive(self.choice()),
            Action::PutParticle(self.rng.usize(..2), self.place()),
            Action::PointAt(self.place()),
            Action::TogglePause,
            Action::ThrowFlare,
            Action::SwitchTorch,
            Action::Restart,
            FileAction::PlayOn.into(),
        ]
    }

    fn lesson_edits(&mut self) -> Vec<Action> {
        let document = self.app.session().document();
        let showing = document.switches.step;
        let mut step = document.step().cloned().unwrap_or_default();
        let other = self.rng.usize(..=document.steps.len());
        step.text = self.pick(&WORDS).into();
        step.question = self.pick(&[None, Some("How far?".into())]);
        step.answer = Some(self.pick(&WORDS[1..]).into());
        let live = Expect::Live(self.choice());
        step.expect = self.pick(&[None, Some(Expect::Number(2.5)), Some(live)]);
        step.aids.hide = [self.choice::<Secret>()].into();
        step.controls = vec![self.choice()];
        let edit = |edit| Action::Edit(Edit::Steps(edit));
        vec![
            LessonAction::AddStep.into(),
            LessonAction::RetakeStep.into(),
            edit(StepEdit::Set(showing, step.into())),
            edit(StepEdit::Move {
                from: showing,
                to: other,
            }),
            edit(StepEdit::Remove(showing)),
            LessonAction::Forward.into(),
            LessonAction::Back.into(),
            LessonAction::GoToStep(other).into(),
            LessonAction::CheckAnswer(self.pick(&WORDS).into()).into(),
            Action::Undo,
            Action::Redo,
        ]
    }

    fn scene_edits(&mut self) -> Vec<Action> {
        let scene = self.app.session().scene().clone();
        let mut surroundings = Surroundings::of(&scene);
        surroundings.title = self.pick(&WORDS).into();
        let restyles = [
            Restyle::Color(Color::WHITE),
            Restyle::Texture(Texture::Brick),
            Restyle::Fit(self.pick(Fit::ALL)),
            Restyle::Mirror(self.rng.bool()),
            Restyle::Door(self.rng.bool()),
            Restyle::Height(self.pick(&[None, Some(0.2), Some(3.0)])),
            Restyle::Base(self.pick(&[0.0, 0.8])),
            Restyle::Opacity(self.pick(&[0.0, 0.5, 1.0])),
        ];
        let in_the_editor = [
            EditorAction::Abandon,
            EditorAction::ClickAtParticle,
            EditorAction::EndChain,
            EditorAction::RestyleSimilar,
            EditorAction::Delete,
            EditorAction::SnapToGrid(self.rng.bool()),
        ];
        let mut actions = vec![
            Action::ToggleEditor,
            Action::UseTool(self.pick(&Tool::all().collect::<Vec<_>>())),
            Action::UseTool(Tool::Select),
            Action::Editor(EditorAction::Restyle(self.pick(&restyles))),
            Action::Editor(self.pick(&in_the_editor)),
            Action::Edit(Edit::SetSurroundings(surroundings)),
            Action::ChooseImage,
            Action::Undo,
            Action::ResetAll,
        ];
        for (image, _) in scene.images.iter().take(2) {
            let restyle = Restyle::Texture(Texture::Image(image));
            actions.push(Action::Editor(EditorAction::Restyle(restyle)));
            actions.push(Action::Edit(Edit::RemoveImage(image)));
        }
        actions
    }

    fn files(&mut self) -> Vec<Action> {
        let choices = match self.app.session().import() {
            Some(import) => any_choices(import, &mut self.rng),
            None => Default::default(),
        };
        vec![
            FileAction::NewWalls.into(),
            FileAction::Generate(self.pick(&[Recipe::RANDOM, Recipe::MAZE, Recipe::ESCAPE])).into(),
            Action::OpenOwnScene,
            FileAction::OpenBuiltIn(self.pick(built_in::ALL).name).into(),
            FileAction::OpenLink(self.pick(&SHORT_LINKS).into()).into(),
            FileAction::OpenText(self.pick(&[ROOM, "Dear Sam,"]).into()).into(),
            FileAction::ReadAgain(choices).into(),
            FileAction::Open.into(),
            FileAction::Paste.into(),
            FileAction::Save.into(),
            FileAction::SaveAs.into(),
            ExportAction::Screenshot.into(),
            ExportAction::Export(ExportChoice {
                format: self.choice(),
                size: self.pick(&[[64, 64], [300, 100]]),
                panes: self.choice(),
                plot: self.choice(),
                seconds: 1.0,
            })
            .into(),
            ExportAction::SaveWorksheet {
                printing: Printing {
                    copies: self.rng.u32(1..3),
                    has_key: self.rng.bool(),
                    is_two_sided: self.rng.bool(),
                },
                seed: self.rng.u64(..),
            }
            .into(),
            ExportAction::CopyPicture.into(),
            ExportAction::CopyLink.into(),
            ExportAction::CopyLessonLink.into(),
            ExportAction::CopyEmbedCode.into(),
            ExportAction::SaveWebPage.into(),
            FileAction::CancelJobs.into(),
        ]
    }

    pub fn any_answer(&mut self) -> Action {
        FileAction::Answer(self.pick(&[Reply::Keep, Reply::Discard, Reply::Cancel])).into()
    }

    fn workshop(&mut self) -> Vec<Action> {
        let actions = [
            WorkshopAction::Open,
            WorkshopAction::Close,
            WorkshopAction::GoTo(self.pick(&Function::ALL)),
            WorkshopAction::ShowAHint,
            WorkshopAction::ShowFailure(self.rng.bool()),
            WorkshopAction::UseFile(None),
            WorkshopAction::TestTheClass,
            WorkshopAction::SaveTheClass,
            WorkshopAction::CloseTheClass,
        ];
        actions.map(Action::from).into()
    }

    fn panels(&mut self) -> Vec<Action> {
        let crop = any_area(&mut self.rng);
        let rays = match self.app.check_outcome().map(|outcome| &outcome.result) {
            Some(Ok((finding, _))) => finding.rays,
            _ => 1,
        };
        vec![
            Action::Toggle(Side::Help),
            Action::ShowControls(self.rng.bool()),
            Action::Toggle(Side::Export),
            Action::Toggle(Side::Import),
            Action::Toggle(Side::Gallery),
            Action::Toggle(Side::Worksheet),
            Action::Toggle(Side::Steps),
            Action::TogglePageAddress,
            Action::Toggle(Side::Check),
            Action::Check(CheckAction::ChooseFile),
            Action::Check(CheckAction::Crop(self.pick(&[None, Some(crop)]))),
            Action::Check(CheckAction::Again),
            Action::Check(CheckAction::Claim(sightline::mistakes::check::Claims {
                position: Some(sightline::geometry::dvec2(crop.left as f64, 2.5)),
                heading: Some(crop.top as f64),
                ..Default::default()
            })),
            Action::Check(CheckAction::Inspect(self.rng.usize(..rays))),
            Action::ToggleFullScreen,
            Action::SetSettings(Settings {
                theme: self.choice(),
                text_size: self.pick(&Settings::TEXT_SIZES),
                engine: self.choice(),
                language: None,
                page_address: None,
            }),
            Action::SetLanguage(self.pick(&LANGUAGES).0),
            Action::DismissMessage,
            Action::Escape,
            FileAction::Quit.into(),
        ]
    }
}
