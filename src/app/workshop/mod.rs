//! The workshop in the window. While it is open it has the whole window, and the open document waits.

mod class;
mod stroll;

pub use class::Class;

use super::input::Keyboard;
use super::shared::Shared;
use super::{Action, Effect, FileAction, LessonAction};
use crate::figure::{Frame, Rasterizer};
use crate::stage::Theme;
use crate::workshop::picture::{self, Diagram};
use crate::workshop::{Code, Done, Drawing, Errand, Failure, Function, Language};
use crate::workshop::{Place, Test, TestResult, Viewpoint};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use stroll::Stroll;

#[derive(Clone, Debug, PartialEq)]
pub enum WorkshopAction {
    Open,
    Close,
    GoTo(Function),
    ShowAHint,
    /// Whether the map shows the call that has failed, or the learner's world.
    ShowFailure(bool),
    /// On the desktop: works on this file, or on one that the user will choose.
    UseFile(Option<PathBuf>),
    TestTheClass,
    SaveTheClass,
    CloseTheClass,
}

/// What only the shell can do for the workshop.
#[derive(Debug)]
pub enum WorkshopEffect {
    /// In the page, this fetches the editor.
    Open,
    Close,
    UseFile(Option<PathBuf>),
    /// Each is answered, and no other is asked for until then.
    Run(Errand),
    /// Shows the page's editor, or hides it.
    Editor(Option<EditorPlace>),
    Download {
        name: &'static str,
        bytes: Vec<u8>,
    },
}

#[derive(Debug)]
pub enum WorkshopNews {
    /// The learner has saved their file, or paused in typing.
    Code(Code),
    /// A teacher has dropped these on the page.
    Class(Vec<Code>),
    /// The user has chosen this file in a dialog.
    Chosen(PathBuf),
    Done(Done),
}

/// Where the page's editor lies over the canvas, and what it points out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EditorPlace {
    /// In CSS pixels.
    pub rect: egui::Rect,
    pub zoom: f32,
    pub theme: Theme,
    pub function: Function,
    pub line_with_an_error: Option<u32>,
    /// When this changes, the editor needs its words again.
    pub translation_id: usize,
}

#[derive(Default)]
pub(super) struct Workshop {
    /// `None` while the workshop is closed.
    pub stroll: Option<Stroll>,
    pub has_been_open: bool,
    /// The stage that the learner is at.
    pub function: Function,
    /// Until they choose a stage, they are taken to the first one that their file does not pass.
    has_chosen_a_stage: bool,
    /// For each stage.
    pub hints_shown: [usize; 12],
    pub code: Option<Arc<Code>>,
    /// Of the latest code that loaded. They stay while a line is only half typed.
    pub tests: BTreeMap<Function, Test>,
    /// The test that found that the latest code does not load.
    pub broken: Option<Test>,
    /// What this computer lacks.
    pub lack: Option<String>,
    untested: BTreeSet<Function>,
    pub drawing: Option<Box<Drawing>>,
    /// What was last asked to be drawn.
    drawn: Option<Viewpoint>,
    pub shows_failure: bool,
    pub class: Option<Class>,
    is_on_an_errand: bool,
    has_a_program: bool,
    editor: Option<EditorPlace>,
    rasterizer: Rasterizer,
}

impl Workshop {
    pub fn is_open(&self) -> bool {
        self.stroll.is_some()
    }

    pub fn language(&self) -> Language {
        self.code
            .as_ref()
            .map_or(Language::Python, |code| code.language())
    }

    pub fn title(&self) -> String {
        if let Some(class) = &self.class {
            let (tested, count) = (class.results.len(), class.files.len());
            return tr!(
                "A class, {tested} of {count} tested – Sightline",
                tested,
                count
            );
        }
        let passes = self
            .tests
            .values()
            .filter(|test| test.result == TestResult::Pass)
            .count();
        tr_n!(
            "Workshop, stage {stage} ({passes} of 12 pass) – Sightline",
            "Workshop, stage {stage} ({passes} of 12 pass) – Sightline",
            passes,
            stage = self.function.stage(),
            passes
        )
    }

    /// Whether a file that is dropped on the window is meant for the workshop.
    pub fn takes(&self, path: &Path) -> bool {
        self.is_open() && Language::of_file(&path.to_string_lossy()).is_some()
    }

    /// What there is to say at this stage.
    pub fn test(&self) -> Option<&Test> {
        self.broken.as_ref().or(self.tests.get(&self.function))
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.test()?.failure()
    }

    pub fn act(&mut self, action: WorkshopAction, shared: &mut Shared) {
        let mut ask = |effect| shared.effects.push(Effect::Workshop(effect));
        match action {
            WorkshopAction::Open if self.is_open() => {}
            WorkshopAction::Open => {
                self.stroll = Some(Stroll::new(Place::of(self.function)));
                self.has_been_open = true;
                self.test_again();
                ask(WorkshopEffect::Open);
            }
            WorkshopAction::Close if self.is_open() => {
                self.stroll = None;
                ask(WorkshopEffect::Close);
            }
            WorkshopAction::Close => {}
            WorkshopAction::GoTo(function) => self.go_to(function),
            WorkshopAction::ShowAHint => self.hints_shown[self.function as usize] += 1,
            WorkshopAction::ShowFailure(is_shown) => self.shows_failure = is_shown,
            WorkshopAction::UseFile(name) => ask(WorkshopEffect::UseFile(name)),
            WorkshopAction::TestTheClass => self.class.iter_mut().for_each(Class::begin),
            WorkshopAction::SaveTheClass => self.class.iter().map(Class::download).for_each(ask),
            WorkshopAction::CloseTheClass => {
                self.class = None;
                self.test_again();
            }
        }
    }

    fn go_to(&mut self, function: Function) {
        self.function = function;
        self.has_chosen_a_stage = true;
        self.shows_failure = true;
        if let Some(stroll) = &mut self.stroll
            && stroll.place != Place::of(function)
        {
            *stroll = Stroll::new(Place::of(function));
        }
    }

    fn test_again(&mut self) {
        self.untested = Function::ALL.into();
        self.drawn = None;
    }

    pub fn receive(&mut self, news: WorkshopNews, shared: &mut Shared) {
        match news {
            WorkshopNews::Code(code) => {
                if self.code.as_ref().is_some_and(|old| old.name != code.name) {
                    self.tests.clear();
                    self.drawing = None;
                    self.has_chosen_a_stage = false;
                }
                self.code = Some(Arc::new(code));
                self.test_again();
            }
            WorkshopNews::Class(files) => {
                // Outside the workshop, dropping files is not yet asking for them to be run.
                let class = self.class.get_or_insert_default();
                class.add(files);
                if self.stroll.is_some() {
                    class.begin();
                }
                self.act(WorkshopAction::Open, shared);
            }
            WorkshopNews::Chosen(path) => self.act(WorkshopAction::UseFile(Some(path)), shared),
            WorkshopNews::Done(done) => {
                self.is_on_an_errand = false;
                match done {
                    Done::Tested(code, tests) => self.take_tests(&code, tests),
                    Done::Drawn(drawing) => self.drawing = Some(drawing),
                    Done::Nothing => {}
                }
            }
        }
    }

    fn take_tests(&mut self, code: &Arc<Code>, tests: Result<Vec<Test>, String>) {
        if let Some(class) = &mut self.class {
            return class.take_tests(code, tests);
        }
        if !self
            .code
            .as_ref()
            .is_some_and(|latest| Arc::ptr_eq(latest, code))
        {
            return;
        }
        let failure_before = self
            .tests
            .get(&self.function)
            .and_then(Test::failure)
            .cloned();
        self.lack = tests.as_ref().err().cloned();
        self.broken = None;
        for test in tests.unwrap_or_default() {
            self.untested.remove(&test.function);
            if test.failure().is_some_and(|failure| failure.call.is_none()) {
                self.broken = Some(test);
            } else {
                self.tests.insert(test.function, test);
            }
        }
        if self.lack.is_some() || self.broken.is_some() {
            self.untested.clear();
        } else if self.untested.is_empty() && !self.has_chosen_a_stage {
            let open = self
                .tests
                .values()
                .find(|test| test.result != TestResult::Pass);
            self.go_to(open.map_or(Function::Nearest, |test| test.function));
        }
        self.shows_failure |= self.failure() != failure_before.as_ref();
    }

    /// One frame of the walk. Returns what else the keys ask for, of the little that they can here.
    pub fn walk(
        &mut self,
        ui: &mut egui::Ui,
        panes: egui::Rect,
        keyboard: &mut Keyboard,
        shared: &Shared,
    ) -> Vec<Action> {
        let Some(stroll) = &mut self.stroll else {
            return Vec::new();
        };
        let asked = stroll.update(ui, panes, keyboard, shared);
        self.shows_failure &= !stroll.is_walking();
        let go_to = |stage| Some(WorkshopAction::GoTo(Function::of_stage(stage)?).into());
        let meaning = |action| match action {
            Action::Lesson(LessonAction::Forward) => go_to(self.function.stage() + 1),
            Action::Lesson(LessonAction::Back) => go_to(self.function.stage() - 1),
            Action::File(FileAction::Quit) | Action::ToggleFullScreen => Some(action),
            _ => None,
        };
        asked.into_iter().filter_map(meaning).collect()
    }

    /// Once in each frame: asks the shell for what is wanted next.
    pub fn follow(&mut self, editor: Option<EditorPlace>, shared: &mut Shared) {
        if std::mem::replace(&mut self.editor, editor) != editor {
            shared
                .effects
                .push(Effect::Workshop(WorkshopEffect::Editor(editor)));
        }
        if !self.is_on_an_errand
            && let Some(errand) = self.next_errand()
        {
            self.is_on_an_errand = true;
            self.has_a_program = !matches!(errand, Errand::Rest);
            shared
                .effects
                .push(Effect::Workshop(WorkshopEffect::Run(errand)));
        }
    }

    fn next_errand(&mut self) -> Option<Errand> {
        let Some(stroll) = &self.stroll else {
            return self.has_a_program.then_some(Errand::Rest);
        };
        if let Some(class) = &self.class {
            return class.next_errand();
        }
        // One stage at a time, and this one first, so that an endless loop holds up nothing newer.
        let code = Arc::clone(self.code.as_ref()?);
        if let Some(&function) = self.untested.get(&self.function).or(self.untested.first()) {
            return Some(Errand::Test(code, vec![function]));
        }
        let so_far = self.tests.range(..=self.function).map(|(_, test)| test);
        let functions = so_far
            .filter(|test| test.can_draw())
            .map(|test| test.function);
        let viewpoint = stroll.viewpoint(functions.collect())?;
        if self.broken.is_some() || self.lack.is_some() || self.drawn.as_ref() == Some(&viewpoint) {
            return None;
        }
        self.drawn = Some(viewpoint.clone());
        Some(Errand::Draw(viewpoint))
    }

    /// The call that has failed at this stage, if it is one that can be shown.
    pub fn failed_call(&self) -> Option<Diagram<'_>> {
        let failure = self.tests.get(&self.function)?.failure()?;
        Some(Diagram {
            call: failure.call.as_ref()?,
            ending: Some(&failure.ending),
            language: self.language(),
        })
    }

    pub fn paint(&mut self, frame: &mut Frame) {
        let Some(stroll) = self.stroll.as_ref().filter(|_| self.class.is_none()) else {
            return;
        };
        let Some(stage) = stroll.stage() else { return };
        let drawing = self.drawing.as_deref();
        let drawing = drawing.filter(|drawing| drawing.viewpoint.place == stroll.place);
        let failed = self.failed_call().filter(|_| self.shows_failure);
        for figure in picture::panes(stage, drawing, failed) {
            self.rasterizer.draw(&figure, frame);
        }
    }
}
