//! The open document, its history, and whether it is saved.

use super::{Loaded, OnDisk, Source};
use crate::formats::{Document, Import, Kind};
use crate::games::sentries::Aim;
use crate::scene::{Aids, Edit, ParticleState, Recipe, Scene, State, Step, View, ViewPatch};
use crate::world::{History, World};
use std::mem::discriminant;

/// Names one content of the authored part. No number is used twice.
pub(super) type Revision = u64;

/// The document at one time.
#[derive(Clone, Debug)]
struct Version {
    document: Document,
    /// Of the scene that is showing.
    world: World,
    revision: Revision,
    is_answer_shown: bool,
}

/// Where the document came from, and what its file holds.
#[derive(Clone, Debug)]
struct Origin {
    /// For Reset all.
    opened: Version,
    file: Option<OnDisk>,
    /// What the file held when it was last read or written. A reload looks for what differs.
    on_file: Document,
    saved: Option<Revision>,
}

/// What undo or redo goes back to.
#[derive(Clone, Debug)]
enum Earlier {
    /// The same document with another authored part. Switches and play stay as they are.
    Edit(Box<Version>),
    /// The same document with other steps. It goes back to the step that was showing then.
    Steps(Box<Version>),
    /// Another document altogether, just as it was left.
    Document(Box<Version>, Box<Origin>),
}

/// What an undo or a redo has changed.
pub(super) enum Travelled {
    Nothing,
    /// An edit that was made in this step of a lesson.
    Edit {
        step: usize,
    },
    Document,
}

#[derive(Debug)]
pub struct Session {
    now: Version,
    origin: Origin,
    history: History<Earlier>,
    /// Whether the next edit goes on with the latest, as the moves of one drag do.
    is_mid_gesture: bool,
    latest_revision: Revision,
}

impl Version {
    /// Brings the world up to date with the document.
    fn refresh(&mut self) {
        let showing = self.document.showing();
        self.world.edit(|scene| *scene = showing);
    }

    fn set_view(&mut self, view: View) {
        self.document.set_view(view);
        self.refresh();
    }

    /// Starts a step afresh, and tells whether the lesson has such a step.
    fn go_to_step(&mut self, number: usize) -> bool {
        let Ok(document) = self.document.clone().at_step(number) else {
            return false;
        };
        self.document = document;
        self.is_answer_shown = false;
        self.refresh();
        true
    }

    /// Whether `other` has the step that is showing here, or is a plain scene as this is.
    fn shares_step_with(&self, other: &Self) -> bool {
        if self.document.steps.is_empty() {
            other.document.steps.is_empty()
        } else {
            self.document.switches.step < other.document.steps.len()
        }
    }

    /// Takes the authored part of `other`. Whatever that places anew stands where it stood there.
    fn take_work(&mut self, other: &Self) {
        if !self.shares_step_with(other) {
            // The switches and the play belong to a step that is gone.
            let last_step = other.document.steps.len().saturating_sub(1);
            let step = self.document.switches.step.min(last_step);
            let kind = self.document.kind;
            *self = other.clone();
            self.document.kind = kind;
            self.go_to_step(step);
            return;
        }
        self.document.scene = other.document.scene.clone();
        self.document.steps = other.document.steps.clone();
        self.document.import = other.document.import.clone();
        self.document.notes.clone_from(&other.document.notes);
        self.revision = other.revision;

        let before = std::mem::replace(&mut self.world, other.world.clone());
        self.refresh();
        let scene = self.world.scene();
        let is_same_step = self.document.switches.step == other.document.switches.step;
        let anew = if is_same_step {
            other.document.state.clone()
        } else {
            State::new(scene)
        };
        self.document
            .state
            .follow_edit(before.scene(), scene, &anew);
    }
}

impl Origin {
    fn new(opened: &Version, file: Option<OnDisk>) -> Self {
        Self {
            opened: opened.clone(),
            file,
            on_file: opened.document.clone(),
            saved: Some(opened.revision),
        }
    }
}

impl Session {
    pub(super) fn new(
        Loaded {
            document,
            world,
            file,
        }: Loaded,
    ) -> Self {
        let now = Version {
            document,
            world,
            revision: 0,
            is_answer_shown: false,
        };
        Self {
            origin: Origin::new(&now, file),
            now,
            history: History::default(),
            is_mid_gesture: false,
            latest_revision: 0,
        }
    }

    pub fn document(&self) -> &Document {
        &self.now.document
    }

    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// The scene that is showing.
    pub fn scene(&self) -> &Scene {
        self.now.world.scene()
    }

    pub fn name(&self) -> String {
        let title = self.scene().title.replace(char::is_control, " ");
        if !title.trim().is_empty() {
            return title;
        }
        match self.file().and_then(|file| file.path.file_name()) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => "Untitled".into(),
        }
    }

    pub fn recipe(&self) -> Option<Recipe> {
        match self.document().kind {
            Kind::Generated(recipe) => Some(recipe),
            _ => None,
        }
    }
}

/// The play and the switches, which are outside undo.
impl Session {
    pub fn state(&self) -> &State {
        &self.now.document.state
    }

    pub(super) fn playing(&mut self) -> (&World, &mut State) {
        (&self.now.world, &mut self.now.document.state)
    }

    /// The particle whose view is shown.
    pub fn viewer(&self) -> &ParticleState {
        &self.state().bodies[self.scene().viewer()]
    }

    pub(super) fn viewer_mut(&mut self) -> &mut ParticleState {
        let (world, state) = self.playing();
        &mut state.bodies[world.scene().viewer()]
    }

    pub(super) fn restart(&mut self) {
        self.now.document.state = self.state().restarted(self.scene());
    }

    pub fn aids(&self) -> &Aids {
        &self.now.document.switches.aids
    }

    pub(super) fn aids_mut(&mut self) -> &mut Aids {
        &mut self.now.document.switches.aids
    }

    pub(super) fn set_view(&mut self, view: View) {
        self.now.set_view(view);
    }

    pub(super) fn set_aim(&mut self, aim: Aim) {
        self.now.document.switches.aim = Some(aim);
        self.now.refresh();
    }

    pub fn is_lesson(&self) -> bool {
        !self.document().steps.is_empty()
    }

    /// The number of the lesson's step, from 0, and the step.
    pub fn step(&self) -> Option<(usize, &Step)> {
        Some((self.document().switches.step, self.document().step()?))
    }

    /// Tells whether the lesson has such a step.
    pub(super) fn go_to_step(&mut self, number: usize) -> bool {
        self.end_gesture();
        self.now.go_to_step(number)
    }

    pub fn is_answer_shown(&self) -> bool {
        self.now.is_answer_shown
    }

    /// Whether the step, or a plain scene that hides something, still holds something back.
    pub(super) fn has_secret(&self) -> bool {
        let step_has_one = self.document().step().is_some_and(Step::has_secret);
        (step_has_one && !self.now.is_answer_shown) || !self.aids().hide.is_empty()
    }

    /// Puts the particle, the view and the pin back to where the step has them.
    pub(super) fn restore_step(&mut self) {
        let aids = self.aids().clone();
        if self.go_to_step(self.document().switches.step) {
            *self.aids_mut() = Aids {
                pin: self.aids().pin,
                camera: self.aids().camera,
                ..aids
            };
        }
    }

    pub(super) fn show_answer(&mut self) {
        self.now.is_answer_shown = true;
        self.aids_mut().hide.clear();
    }
}

/// Changes of the authored part, and undoing them.
impl Session {
    /// The error is a limit that the edit would break.
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), String> {
        let is_about_steps = matches!(edit, Edit::Steps(_));
        let edited = self.document().edited(edit)?;
        if !edited.is_same_work(self.document()) {
            let before = self.now.clone();
            self.now.document = edited;
            self.now.revision = self.new_revision();
            self.now.refresh();
            if is_about_steps {
                self.now.is_answer_shown = false;
                self.record(Earlier::Steps(Box::new(before)));
            } else {
                self.record(Earlier::Edit(Box::new(before)));
            }
        }
        Ok(())
    }

    /// The next edit is a new step to undo.
    pub(super) fn end_gesture(&mut self) {
        self.is_mid_gesture = false;
    }

    fn record(&mut self, earlier: Earlier) {
        if !self.is_mid_gesture {
            self.history.record(earlier);
        }
        self.is_mid_gesture = true;
        self.history.weigh_latest(|earlier| {
            let (Earlier::Edit(version) | Earlier::Steps(version) | Earlier::Document(version, _)) =
                earlier;
            let images = &version.document.scene.images;
            version.world.bytes_apart_from(&self.now.world)
                + images.bytes_apart_from(&self.now.document.scene.images)
                + version.document.state.bytes()
        });
    }

    /// As [`Session::record`], for a change that is always a step of its own.
    fn record_alone(&mut self, earlier: Earlier) {
        self.end_gesture();
        self.record(earlier);
        self.end_gesture();
    }

    fn new_revision(&mut self) -> Revision {
        self.latest_revision += 1;
        self.latest_revision
    }

    fn version_of(
        &mut self,
        Loaded {
            document,
            world,
            file,
        }: Loaded,
    ) -> (Version, Origin) {
        let version = Version {
            document,
            world,
            revision: self.new_revision(),
            is_answer_shown: false,
        };
        let origin = Origin::new(&version, file);
        (version, origin)
    }

    /// Puts another document in the place of this one, in a way that can be undone.
    pub(super) fn open(&mut self, loaded: Loaded) {
        let (version, origin) = self.version_of(loaded);
        let earlier = self.swap_document(version, origin);
        self.record_alone(earlier);
    }

    /// As [`Session::open`], for new walls that are looked at in the same way as the old ones.
    pub(super) fn regenerate(&mut self, loaded: Loaded) {
        let keeps_view =
            is_same_recipe(self.document(), &loaded.document) || !self.scene().pieces.is_game();
        let view = self.scene().view;
        let aids = Aids {
            camera: None,
            ..self.aids().clone()
        };
        self.open(loaded);
        *self.aids_mut() = aids;
        if keeps_view {
            self.set_view(view);
        }
    }

    /// Opens unsaved work from an earlier run. That cannot be undone, or it could be lost again.
    pub(super) fn recover(&mut self, loaded: Loaded) {
        self.open(loaded);
        self.history = History::default();
        self.origin.saved = None;
    }

    fn swap_document(&mut self, version: Version, origin: Origin) -> Earlier {
        Earlier::Document(
            Box::new(std::mem::replace(&mut self.now, version)),
            Box::new(std::mem::replace(&mut self.origin, origin)),
        )
    }

    /// Takes the file's new content as an edit. Switches and play stay unless the file changed them.
    pub(super) fn reload(&mut self, loaded: Loaded) {
        let (file, origin) = self.version_of(loaded);
        let before = self.now.clone();
        self.now.take_work(&file);

        if before.shares_step_with(&file) {
            let step = before.document.switches.step;
            let old = self.origin.on_file.as_authored_at(step);
            let new = file.document.as_authored_at(step);
            let old_view = old.showing().view;
            let new_view = new.showing().view;
            let by_the_user = ViewPatch::between(old_view, before.world.scene().view);
            let by_the_file = ViewPatch::between(old_view, new_view);
            let view = by_the_file.applied_to(by_the_user.applied_to(new_view));
            self.now.set_view(view);
            if old.switches.aids != new.switches.aids {
                *self.aids_mut() = new.switches.aids;
                self.now.is_answer_shown = false;
            }
        }
        self.now.document.kind = file.document.kind;
        self.origin = origin;
        self.record_alone(Earlier::Edit(Box::new(before)));
    }

    /// Back to how it was opened. What that takes away of the user's work, undo brings back.
    pub(super) fn reset(&mut self) {
        let before = self.now.clone();
        self.now = self.origin.opened.clone();
        self.now.document = as_opened_at(&self.now.document, before.document.switches.step);
        self.now.document.kind = before.document.kind;
        self.now.refresh();
        if self.now.revision != before.revision {
            self.record_alone(Earlier::Edit(Box::new(before)));
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.before().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.after().is_some()
    }

    pub(super) fn undo(&mut self) -> Travelled {
        let Some(before) = self.history.before().cloned() else {
            return Travelled::Nothing;
        };
        let (left, travelled) = self.go_to(before);
        self.history.undo(left);
        travelled
    }

    pub(super) fn redo(&mut self) -> Travelled {
        let Some(after) = self.history.after().cloned() else {
            return Travelled::Nothing;
        };
        let (left, travelled) = self.go_to(after);
        self.history.redo(left);
        travelled
    }

    /// Returns what is left behind, which is the way back.
    fn go_to(&mut self, target: Earlier) -> (Earlier, Travelled) {
        self.end_gesture();
        match target {
            Earlier::Edit(version) => {
                let left = Earlier::Edit(Box::new(self.now.clone()));
                self.now.take_work(&version);
                (
                    left,
                    Travelled::Edit {
                        step: version.document.switches.step,
                    },
                )
            }
            Earlier::Steps(mut version) => {
                // It may have been saved since, which makes it another kind.
                version.document.kind = self.document().kind;
                let left = std::mem::replace(&mut self.now, *version);
                (Earlier::Steps(Box::new(left)), Travelled::Document)
            }
            Earlier::Document(mut version, origin) => {
                if is_same_recipe(self.document(), &version.document) {
                    version.set_view(self.scene().view);
                }
                (self.swap_document(*version, *origin), Travelled::Document)
            }
        }
    }
}

/// The document's file.
impl Session {
    /// The file that the document came from, or was last saved to.
    pub fn file(&self) -> Option<&OnDisk> {
        self.origin.file.as_ref()
    }

    /// How to read that file again.
    pub fn source(&self) -> Option<Source> {
        let path = self.file()?.path.clone();
        Some(match self.import() {
            Some(import) => Source::Import(path, import.original.choices.clone()),
            None => Source::Path(path),
        })
    }

    /// How the document was read, if it is an import and has not been saved as a scene since.
    pub fn import(&self) -> Option<&Import> {
        let document = self.document();
        document
            .import
            .as_deref()
            .filter(|_| document.kind != Kind::Plain)
    }

    /// The file that Save may write over, because it holds nothing that Save leaves out.
    pub(super) fn own_file(&self) -> Option<&OnDisk> {
        self.file().filter(|_| self.document().kind == Kind::Plain)
    }

    pub fn is_unsaved(&self) -> bool {
        self.origin.saved != Some(self.now.revision)
    }

    pub(super) fn revision(&self) -> Revision {
        self.now.revision
    }

    pub(super) fn mark_saved(&mut self, revision: Revision) {
        self.origin.saved = Some(revision);
    }

    /// From now on this is the document's file, and `written` is what it holds.
    pub(super) fn adopt_file(&mut self, file: OnDisk, written: &Document) {
        self.origin.file = Some(file);
        self.origin.on_file = written.as_saved();
        self.now.document.kind = Kind::Plain;
    }
}

/// A document as it is when opened, and for a lesson when it has then been stepped to `step`.
fn as_opened_at(document: &Document, step: usize) -> Document {
    match document.clone().at_step(step) {
        Ok(stepped) if step != document.switches.step => stepped,
        _ => document.clone(),
    }
}

/// Whether both are generated in the same way, as two random rooms are.
fn is_same_recipe(one: &Document, other: &Document) -> bool {
    match (one.kind, other.kind) {
        (Kind::Generated(one), Kind::Generated(other)) => {
            discriminant(&one) == discriminant(&other)
        }
        _ => false,
    }
}
