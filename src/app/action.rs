//! Everything that a key, a button or a menu can ask for.

use super::editor::{Editor, Tool};
use super::files::Pending;
use super::ui::Side;
use super::{App, Destination, Effect, Linked, Purpose, Settings, Source};
use crate::formats::{Document, built_in};
use crate::render::export::Export;
use crate::scene::{Aim, Drive, Game, Outcome, Pose, Recipe, Sweep, View};

/// Up to this many walls are generated on the spot, and more in the background.
const QUICK_WALLS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetView(View),
    ToggleFisheye,
    SetPose(Pose),
    SetDrive(Drive),
    SetAim(Aim),
    /// The same kind of scene from a new seed.
    NewWalls,
    Generate(Recipe),
    OpenBuiltIn(&'static str),
    OpenLink(String),
    Open,
    Save,
    SaveAs,
    Screenshot,
    CopyPicture,
    CopyLink,
    CopyLessonLink,
    Undo,
    Redo,
    ResetAll,
    /// Pins a ray, or none.
    Pin(Option<u32>),
    /// Pins the ray this many to the right of the pinned one.
    StepPin(i32),
    ToggleSweep,
    PlaySweep,
    /// By this many lines of pseudocode.
    StepSweep(i32),
    StepGrid(i32),
    /// In a lesson: the answer, or else the next step.
    Forward,
    Back,
    /// The map, by this factor.
    Zoom(f64),
    FitMap,
    TogglePause,
    ThrowFlare,
    SwitchTorch,
    Restart,
    /// After a game has ended: the next level, or the same again.
    PlayOn,
    ToggleEditor,
    UseTool(Tool),
    DeleteSelection,
    ToggleHelp,
    ToggleExport,
    ToggleFullScreen,
    SetSettings(Settings),
    /// Backs out of the innermost thing that is going on.
    Escape,
    Quit,
}

impl App {
    pub fn act(&mut self, action: Action) {
        let session = &mut self.session;
        let view = session.scene().view;
        match action {
            Action::SetView(view) => session.edit(|scene| scene.view = view),
            Action::ToggleFisheye => self.act(Action::SetView(View {
                fisheye: !view.fisheye,
                ..view
            })),
            Action::SetPose(pose) => session.state.bodies[0].pose = pose,
            Action::SetDrive(drive) => session.state.bodies[0].drive = drive,
            Action::SetAim(aim) => session.adjust(|scene| {
                scene
                    .sentries
                    .iter_mut()
                    .for_each(|sentry| sentry.aim = aim)
            }),
            Action::NewWalls if session.lesson().is_some() => {}
            Action::NewWalls => {
                let recipe = session.recipe().unwrap_or(Recipe::RANDOM);
                let seed = self.new_seed();
                self.act(Action::Generate(recipe.with_seed(seed)));
            }
            Action::Generate(recipe) => self.generate(recipe),
            Action::OpenBuiltIn(name) => {
                let document = built_in::open(name, self.new_seed());
                self.arrive_at_once(Purpose::Open, document);
            }
            Action::OpenLink(link) => {
                let seed = self.new_seed();
                self.effects
                    .push(Effect::Load(Source::Link(link, seed), Purpose::Open));
            }
            Action::Open => self.effects.push(Effect::ChooseFile),
            Action::Save => self.save(true),
            Action::SaveAs => self.save(false),
            Action::Screenshot => self.effects.push(Effect::Write(
                Export::Png(self.moment()),
                Destination::Screenshots,
            )),
            Action::CopyPicture => self.effects.push(Effect::CopyPicture(self.moment())),
            Action::CopyLink => self
                .effects
                .push(Effect::CopyLink(Linked::Moment(self.moment().into()))),
            Action::CopyLessonLink => self.effects.extend(
                session
                    .lesson()
                    .cloned()
                    .map(Linked::Lesson)
                    .map(Effect::CopyLink),
            ),
            // They could bring back another scene, which the save would then give its file to.
            Action::Undo | Action::Redo if self.files.is_saving() => {}
            Action::Undo | Action::Redo | Action::ResetAll => {
                match action {
                    Action::Undo => session.undo(),
                    Action::Redo => session.redo(),
                    _ => session.reset(),
                }
                self.begin(&[]);
            }
            Action::Pin(ray) => session.aids.pin = ray,
            Action::StepPin(rays) if session.aids.sweep.is_some() => {
                self.act(Action::StepSweep(rays))
            }
            Action::StepPin(rays) => {
                let (count, pin) = (self.ray_count(), self.session.aids.pin);
                self.session.aids.pin = Some(pin.map_or(count / 2, |pin| {
                    pin.min(count - 1)
                        .saturating_add_signed(rays)
                        .min(count - 1)
                }));
            }
            Action::ToggleSweep => {
                session.aids.sweep = session.aids.sweep.xor(Some(Sweep::default()));
                self.playback.is_playing = session.aids.sweep.is_some();
            }
            Action::PlaySweep => {
                if !self.step_sweep(0) {
                    self.session.aids.sweep = Some(Sweep::default());
                }
                self.playback.is_playing ^= true;
            }
            Action::StepSweep(lines) => {
                self.playback.is_playing = false;
                self.step_sweep(lines);
            }
            Action::StepGrid(cells) => {
                let done = self
                    .stage
                    .as_ref()
                    .and_then(|stage| stage.grid_steps())
                    .unwrap_or(0);
                session.aids.dda_step = done.saturating_add_signed(cells).min(10_000);
            }
            Action::Forward if session.has_secret() => session.show_answer(),
            Action::Forward | Action::Back => {
                let step = session.step().and_then(|(step, _)| {
                    step.checked_add_signed(if action == Action::Back { -1 } else { 1 })
                });
                if let Some(loaded) = step.and_then(|step| session.loaded_at(step)) {
                    self.once_saved(Pending::Open(Box::new(loaded)));
                }
            }
            Action::Zoom(factor) => self.zoom(factor, None),
            Action::FitMap => self.fit_map(),
            Action::TogglePause => self.is_paused ^= true,
            Action::ThrowFlare => self.acts.throw_flare = true,
            Action::SwitchTorch => self.acts.switch_torch ^= true,
            Action::Restart => {
                session.restart();
                self.begin(&[]);
            }
            Action::PlayOn => self.play_on(),
            Action::ToggleEditor => self.editor = self.editor.take().xor(Some(Editor::default())),
            Action::UseTool(tool) => self.editor.get_or_insert_default().use_tool(tool),
            Action::DeleteSelection => self
                .editor
                .iter_mut()
                .for_each(|editor| editor.delete(session)),
            Action::ToggleHelp => self.panels.toggle(Side::Help),
            Action::ToggleExport => self.panels.toggle(Side::Export),
            Action::ToggleFullScreen => self.effects.push(Effect::ToggleFullScreen),
            Action::SetSettings(settings) => {
                self.settings = settings;
                self.effects.push(Effect::Remember(settings));
            }
            Action::Escape => self.escape(),
            Action::Quit => self.once_saved(Pending::Quit),
        }
    }

    fn new_seed(&mut self) -> u64 {
        self.seeds.u64(Recipe::SHORT_SEEDS)
    }

    fn generate(&mut self, recipe: Recipe) {
        match recipe {
            Recipe::Random { walls, .. } if walls > QUICK_WALLS => self
                .effects
                .push(Effect::Load(Source::Recipe(recipe), Purpose::NewWalls)),
            Recipe::Maze { columns, rows, .. } if columns * rows > QUICK_WALLS => self
                .effects
                .push(Effect::Load(Source::Recipe(recipe), Purpose::NewWalls)),
            _ => self.arrive_at_once(Purpose::NewWalls, Ok(Document::generated(recipe))),
        }
    }

    /// Points carry over to the next level.
    fn play_on(&mut self) {
        let (state, game) = (
            &self.session.state,
            self.session.scene().game.unwrap_or_default(),
        );
        let (seed, score) = (
            self.session
                .recipe()
                .map_or(state.seed.into(), Recipe::seed),
            state.score,
        );
        match state.outcome {
            Outcome::Playing => {}
            Outcome::Won if (1..Game::LEVELS).contains(&game.level) => {
                self.generate(Recipe::Escape {
                    seed,
                    level: game.level + 1,
                });
                self.session.state.score = score;
            }
            Outcome::Won if game.level == Game::LEVELS => {
                let seed = self.new_seed();
                self.generate(Recipe::ESCAPE.with_seed(seed));
            }
            Outcome::Won | Outcome::Lost => self.act(Action::Restart),
        }
    }

    fn escape(&mut self) {
        if self.editor.as_mut().is_some_and(Editor::back_out)
            || self.message.take().is_some_and(|message| message.is_error)
            || self.panels.close_side()
        {
            return;
        }
        // In a lesson the step decides what is pinned.
        if self.session.lesson().is_none() {
            (self.session.aids.pin, self.session.aids.sweep) = (None, None);
        }
    }
}
