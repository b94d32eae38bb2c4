//! What each [`Action`] does.

use super::camera::Framing;
use super::editor::{Editor, EditorAction};
use super::files::Pending;
use super::session::Travelled;
use super::ui::Side;
use super::{Action, App, Effect, Purpose, Source};
use crate::document::{Document, Edit};
use crate::formats::{ReadError, built_in};
use crate::geometry::{Bounds, DVec2};
use crate::keys::limits;
use crate::lessons::StepEdit;
use crate::scene::{Camera, Recipe, View};

/// Up to this many walls are generated on the spot, and more in the background.
const QUICK_WALLS: u32 = 10_000;

impl App {
    pub fn act(&mut self, action: Action) {
        let view = self.session.scene().view;
        match action {
            Action::SetView(view) => self.set_view(view),
            Action::ToggleFisheye => self.set_view(View {
                fisheye: !view.fisheye,
                ..view
            }),
            Action::SetAim(aim) => self.session.set_aim(aim),
            Action::SetAids(aids) => *self.session.aids_mut() = aids,
            Action::Pin(ray) => self.pin(ray),
            Action::PinPixel(pin) => self.session.aids_mut().pin = Some(pin),
            Action::StepPin(rays) => self.step_pin(rays),
            Action::ToggleSweep => self.toggle_sweep(),
            Action::PlaySweep => self.play_sweep(),
            Action::StepSweep(lines) => self.step_sweep(lines),
            Action::SetSweepSpeed(speed) => self.playback.rays_per_second = speed,
            Action::StepGrid(cells) => self.step_grid(cells),
            Action::Forward => self.go_forward(),
            Action::Back => self.go_back(),
            Action::GoToStep(number) => self.go_to_step(number),
            Action::CheckAnswer(typed) => self.check_answer(&typed),
            Action::SetSplit(split) => self.session.aids_mut().split = split,
            Action::Pan(pixels) => self.frame_map(|map| map.panned(pixels)),
            Action::Zoom(factor, pixel) => self.frame_map(|map| map.zoomed(factor, pixel)),
            Action::FitMap => {
                let position = self.session.viewer().pose.position;
                self.frame_map(|map| map.fitted(position));
            }

            Action::NextCards => self.card_turn += 1,
            Action::ToggleWalking => self.toggle_walking(),

            Action::LookRound(motion) => self.look_round(motion),
            Action::TurnHead(degrees) => self.turn_head(degrees),
            Action::ToggleCrouch => self.is_crouching = !self.is_crouching,
            Action::SetPose(pose) => self.session.viewer_mut().pose = pose,
            Action::SetEye(eye) => self.session.viewer_mut().eye = eye,
            Action::SetPitch(pitch) => self.session.viewer_mut().pitch = pitch,
            Action::SetDrive(drive) => self.session.viewer_mut().drive = drive,
            Action::PutParticle(particle, place) => self.put_particle(particle, place),
            Action::PointAt(place) => {
                let (_, state) = self.session.playing();
                state.pointer =
                    Some(Bounds::around(DVec2::ZERO, limits::COORDINATE).nearest(place));
            }
            Action::TogglePause => self.playback.is_paused = !self.playback.is_paused,
            Action::ThrowFlare => self.playback.acts.throw_flare = true,
            Action::SwitchTorch => {
                self.playback.acts.switch_torch = !self.playback.acts.switch_torch
            }
            Action::Restart => {
                self.session.restart();
                self.begin();
            }
            Action::PlayOn => self.play_on(),

            Action::Edit(edit) => self.edit(edit),
            Action::AddStep => self.add_step(),
            Action::RetakeStep => self.retake_step(),
            Action::ToggleStepEditor => self.toggle_step_editor(),
            Action::ToggleEditor if self.editor.is_some() => self.editor = None,
            Action::ToggleEditor => self.editor = Some(Editor::default()),
            Action::UseTool(tool) => self.editor.get_or_insert_default().use_tool(tool),
            Action::Editor(action) => self.use_editor(action),
            Action::ChooseImage => self.effects.push(Effect::ChooseImage),
            // They could bring back another document, which the save would then give its file to.
            Action::Undo | Action::Redo | Action::ResetAll if self.files.is_saving() => {}
            Action::Undo => {
                let travelled = self.session.undo();
                self.after_travel(travelled, "Undid");
            }
            Action::Redo => {
                let travelled = self.session.redo();
                self.after_travel(travelled, "Redid");
            }
            Action::ResetAll => {
                self.session.reset();
                self.begin();
            }

            Action::NewWalls => {
                if let Some(recipe) = self.session.recipe_for_new_walls()
                    && !self.is_walking()
                {
                    let seed = self.new_seed();
                    self.generate(recipe.with_seed(seed));
                }
            }
            Action::Generate(recipe) => self.generate(recipe),
            Action::OpenBuiltIn(name) => {
                let document = built_in::open(name, self.new_seed());
                self.open_at_once(Purpose::Open, document);
            }
            Action::OpenOwnScene => self.open_own_scene(),
            Action::OpenLink(link) => {
                let source = Source::Link(link, self.new_seed());
                self.effects.push(Effect::Load(source, Purpose::Open));
            }
            Action::OpenText(text) => {
                let source = Source::Bytes {
                    name: "Pasted text".into(),
                    bytes: text.into(),
                };
                self.take_in(source);
            }
            Action::ReadAgain(choices) => self.read_again(choices),
            Action::Open => self.effects.push(Effect::ChooseFile),
            Action::Save => self.save(),
            Action::SaveAs => self.save_as(),
            Action::Screenshot => self.effects.push(Effect::Screenshot(self.moment())),
            Action::Export(choice) => self.export(choice),
            Action::SaveWorksheet { printing, seed } => self.save_worksheet(printing, seed),
            Action::CopyPicture => self.effects.push(Effect::CopyPicture(self.moment())),
            Action::CopyLink => self.effects.push(Effect::CopyLink(self.linked_moment())),
            Action::CopyLessonLink => self.effects.push(Effect::CopyLink(self.linked_lesson())),
            Action::SaveWebPage => self.save_web_page(),
            Action::Answer(reply) => self.answer(reply),
            Action::CancelJobs => {
                self.effects.push(Effect::CancelJobs);
                self.messages.say("Cancelled.");
            }

            Action::ToggleHelp => self.panels.toggle(Side::Help),
            Action::ShowControls(are_shown) => self.panels.show_controls(are_shown),
            Action::Check(action) => self.act_on_check(action),
            Action::ToggleGallery if self.panels.is_open(Side::Gallery) => self.close_side(),
            Action::ToggleGallery => self.panels.toggle(Side::Gallery),
            Action::ToggleExport => self.panels.toggle(Side::Export),
            Action::ToggleImport => self.panels.toggle(Side::Import),
            Action::ToggleWorksheet => self.panels.toggle(Side::Worksheet),
            Action::TogglePageAddress => self.panels.toggle_page_address(&self.settings),
            Action::ToggleFullScreen => self.effects.push(Effect::ToggleFullScreen),
            Action::SetSettings(settings) => {
                self.settings = settings.clone();
                self.effects.push(Effect::Remember(settings));
            }
            Action::DismissMessage => self.messages.clear(),
            Action::Escape => self.escape(),
            Action::Quit => self.once_saved(Pending::Quit),
        }
    }

    pub(super) fn set_view(&mut self, view: View) {
        self.fit_aids_to_the_fan();
        self.session.set_view(view);
    }

    /// The gallery's mistakes end with it, and a lesson's step gets its own back.
    fn close_side(&mut self) {
        let view = self.session.scene().view;
        let step = self.session.document().step();
        let faults = step.and_then(|step| step.view.faults).unwrap_or_default();
        let compare = step.and_then(|step| step.aids.compare);
        if self.panels.is_open(Side::Gallery) && view.faults != faults {
            self.set_view(View { faults, ..view });
            self.session.aids_mut().compare = compare;
        }
        self.panels.close_side();
    }

    fn edit(&mut self, edit: Edit) {
        let shows_another_step =
            matches!(&edit, Edit::Steps(edit) if !matches!(edit, StepEdit::Set(..)));
        match self.session.edit(edit) {
            Ok(()) if shows_another_step => self.begin(),
            Ok(()) => {}
            Err(refusal) => self.messages.complain(refusal),
        }
    }

    fn frame_map(&mut self, change: impl FnOnce(Framing) -> Option<Camera>) {
        if let Some(framing) = self.framing() {
            self.session.aids_mut().camera = change(framing);
        }
    }

    fn put_particle(&mut self, particle: usize, place: DVec2) {
        // A map that follows the particle would run away under a pointer that is held still.
        let map = self.stage().and_then(|stage| stage.map);
        let is_centred = map.is_some_and(|map| map.center == self.session.viewer().pose.position);
        if is_centred || self.session.aids().frame.is_some() {
            self.frame_map(Framing::held);
        }
        let (world, state) = self.session.playing();
        if let Some(body) = state.bodies.get_mut(particle)
            && world.has_room_at(place)
        {
            body.pose.position = place;
        }
    }

    fn use_editor(&mut self, action: EditorAction) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        if let EditorAction::Drag { pixels, .. } = action
            && !editor.has_hold()
        {
            return self.frame_map(|map| map.panned(pixels));
        }
        if let Err(refusal) = editor.act(&mut self.session, action) {
            self.messages.complain(refusal);
        }
        // A map that framed itself anew with each wall would slide from under the pointer.
        if matches!(action, EditorAction::Press(_)) {
            self.frame_map(Framing::held);
        }
    }

    fn after_travel(&mut self, travelled: Travelled, verb: &str) {
        match travelled {
            Travelled::Nothing => {}
            Travelled::Document => self.begin(),
            Travelled::Edit { step } => {
                if let Some(editor) = &mut self.editor {
                    editor.deselect();
                }
                if step != self.session.document().switches.step {
                    self.messages
                        .say(format!("{verb} an edit from step {}.", step + 1));
                }
            }
        }
    }

    pub(super) fn new_seed(&mut self) -> u64 {
        self.seeds.u64(Recipe::SHORT_SEEDS)
    }

    fn generate(&mut self, recipe: Recipe) {
        let walls = match recipe {
            Recipe::Random { walls, .. } => walls,
            Recipe::Maze { columns, rows, .. } => columns * rows,
            _ => 0,
        };
        if walls > QUICK_WALLS {
            self.effects
                .push(Effect::Load(Source::Recipe(recipe), Purpose::NewWalls));
        } else {
            self.open_at_once(Purpose::NewWalls, Ok(Document::generated(recipe)));
        }
    }

    /// Opens what took no time to load. It comes after anything that is still loading.
    pub(super) fn open_at_once(&mut self, purpose: Purpose, document: Result<Document, ReadError>) {
        self.cancel_load();
        self.arrive(purpose, document.map(Into::into));
    }

    pub(super) fn cancel_load(&mut self) {
        if self.files.job.is_some() {
            self.effects.push(Effect::CancelLoad);
        }
    }

    fn play_on(&mut self) {
        if !self.session.state().game.is_over() {
            return;
        }
        let seed = self.new_seed();
        match super::next_level::next_level(&self.session, seed) {
            Some(level) => self.open_at_once(Purpose::NewWalls, Ok(level)),
            None => self.act(Action::Restart),
        }
    }

    /// Backs out of one thing, the innermost first.
    fn escape(&mut self) {
        if self.is_walking() && !self.panels.has_side() {
            return self.stop_walking();
        }
        if let Some(editor) = &mut self.editor
            && editor.back_out()
        {
            return;
        }
        // Good news goes too, but only an error is worth a key press of its own.
        let had_an_error = self.messages.has_error();
        self.messages.clear();
        if had_an_error {
            return;
        }
        if self.panels.has_side() {
            return self.close_side();
        }
        // In a lesson the step decides what is pinned.
        if !self.session.is_lesson() {
            let aids = self.session.aids_mut();
            aids.pin = None;
            aids.sweep = None;
        }
    }
}
