//! The open scene: its world and state, its place in a lesson, its history, and whether it is saved.

use super::{Loaded, Source};
use crate::formats::{Document, Kind};
use crate::scene::{Aids, Lesson, Recipe, Scene, State, Step};
use crate::world::{History, World};
use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where a scene came from, and what its file holds.
#[derive(Clone, Debug)]
struct Origin {
    /// As it was opened, for Reset all. Its kind is that of the file now.
    document: Document,
    path: Option<PathBuf>,
    /// Of a lesson.
    step: usize,
    saved_revision: Option<u64>,
}

/// All that undo brings back.
#[derive(Clone, Debug)]
struct Version {
    world: World,
    /// Only where the change put another scene in its place. An ordinary edit is undone within
    /// the file that the scene has since been saved to.
    origin: Option<Origin>,
    revision: u64,
}

#[derive(Debug)]
pub struct Session {
    world: World,
    pub state: State,
    pub aids: Aids,
    origin: Origin,
    history: History<Version>,
    /// Whether the next change goes on with the latest, as the moves of one drag do.
    is_mid_gesture: bool,
    /// Names the scene's content. Switches of the view are no work to lose and do not change it.
    revision: u64,
    latest_revision: u64,
    is_answer_shown: bool,
}

impl Origin {
    /// The file may hold something that the scene does not, so Save must not write over it.
    fn spare_file(&mut self) {
        if self.document.kind == Kind::Plain {
            self.document.kind = Kind::Typed;
        }
    }
}

impl Session {
    pub(super) fn new(
        Loaded {
            document,
            world,
            path,
            step,
        }: Loaded,
    ) -> Self {
        Self {
            world,
            state: document.state.clone(),
            aids: document.aids.clone(),
            origin: Origin {
                document,
                path,
                step,
                saved_revision: Some(0),
            },
            history: History::default(),
            is_mid_gesture: false,
            revision: 0,
            latest_revision: 0,
            is_answer_shown: false,
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn scene(&self) -> &Scene {
        self.world.scene()
    }

    pub(super) fn playing(&mut self) -> (&World, &mut State) {
        (&self.world, &mut self.state)
    }

    /// The file that the scene came from.
    pub fn path(&self) -> Option<&Path> {
        self.origin.path.as_deref()
    }

    /// How to read that file again.
    pub fn source(&self) -> Option<Source> {
        let path = self.origin.path.clone()?;
        Some(match self.origin.document.kind {
            Kind::Drawing { side } => Source::Drawing(path, side),
            _ => Source::Path(path),
        })
    }

    /// The file that Save may write over, because that loses nothing.
    pub(super) fn own_file(&self) -> Option<&Path> {
        self.path()
            .filter(|_| self.origin.document.kind == Kind::Plain)
    }

    pub fn recipe(&self) -> Option<Recipe> {
        if let Kind::Generated(recipe) = self.origin.document.kind {
            Some(recipe)
        } else {
            None
        }
    }

    pub fn name(&self) -> String {
        let file = self
            .path()
            .and_then(Path::file_name)
            .map(|name| name.to_string_lossy().into_owned());
        let title = self.scene().title.replace(char::is_control, " ");
        if title.trim().is_empty() {
            file.unwrap_or("Untitled".into())
        } else {
            title
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.origin.saved_revision != Some(self.revision)
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.origin.saved_revision = None;
    }

    pub(super) fn mark_saved(&mut self, revision: u64, path: Option<PathBuf>) {
        self.origin.saved_revision = Some(revision);
        if path.is_some() {
            (self.origin.document.kind, self.origin.path) = (Kind::Plain, path);
        }
    }

    /// The file holds something that this scene does not, so Save must not write over it.
    pub(super) fn spare_file(&mut self) {
        self.origin.spare_file();
    }

    fn version(&self) -> Version {
        Version {
            world: self.world.clone(),
            origin: None,
            revision: self.revision,
        }
    }

    fn record(&mut self, before: Version) {
        if !std::mem::replace(&mut self.is_mid_gesture, true) {
            self.history.record(before);
        }
        self.history.weigh_latest(|before| {
            size_of::<Version>() + before.world.bytes_apart_from(&self.world)
        });
    }

    fn next_revision(&mut self) {
        self.latest_revision += 1;
        self.revision = self.latest_revision;
    }

    /// Changes the scene, in a way that can be undone.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Scene)) {
        let before = self.scene().clone();
        self.adjust(change);
        if (Scene {
            view: before.view,
            ..self.scene().clone()
        }) != before
        {
            self.next_revision();
        }
    }

    /// As [`Session::edit`], for a switch that is played with rather than worked on.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Scene)) {
        let before = self.version();
        self.world.edit(change);
        if self.scene() != before.world.scene() {
            self.state
                .follow_edit(before.world.scene(), self.world.scene());
            self.record(before);
        }
    }

    /// The next change is a new step to undo.
    pub(super) fn end_gesture(&mut self) {
        self.is_mid_gesture = false;
    }

    /// Puts other walls in the place of these, in a way that can be undone. The view stays.
    pub(super) fn regenerate(&mut self, mut loaded: Loaded) {
        let before = Version {
            origin: Some(self.origin.clone()),
            ..self.version()
        };
        let is_the_same_kind = |kind| matches!(kind, Kind::Generated(new) if self.recipe().is_some_and(|old| discriminant(&old) == discriminant(&new)));
        if is_the_same_kind(loaded.document.kind) || !self.scene().is_game() {
            loaded.world.edit(|scene| scene.view = self.scene().view);
        }
        self.replace(loaded, before);
        self.aids.camera = None;
    }

    /// Takes the file's new content. The particles stay where they are unless it moved them.
    pub(super) fn reload(&mut self, loaded: Loaded) {
        let mut state = self.state.clone();
        state.follow_edit(self.scene(), &loaded.document.scene);
        if loaded.document.aids != self.origin.document.aids {
            self.aids = loaded.document.aids.clone();
        }
        self.replace(loaded, self.version());
        self.state = state;
    }

    fn replace(
        &mut self,
        Loaded {
            document,
            world,
            path,
            step,
        }: Loaded,
        before: Version,
    ) {
        self.next_revision();
        (self.world, self.state) = (world, document.state.clone());
        self.origin = Origin {
            document,
            path,
            step,
            saved_revision: Some(self.revision),
        };
        self.end_gesture();
        self.record(before);
        self.end_gesture();
    }

    /// Back to how it was opened, in a way that can be undone.
    pub(super) fn reset(&mut self) {
        let Document {
            scene, state, aids, ..
        } = self.origin.document.clone();
        self.end_gesture();
        // With nothing but switches to put back, such as the sentries' aim, it is no edit.
        if self.is_unsaved() || self.scene().walls != scene.walls || self.origin.path.is_some() {
            self.edit(|now| *now = scene);
        } else {
            self.adjust(|now| *now = scene);
        }
        (self.state, self.aids, self.is_answer_shown) = (state, aids, false);
    }

    /// The same scene, from its start.
    pub(super) fn restart(&mut self) {
        self.state = State {
            seed: self.state.seed,
            ..State::new(self.scene())
        };
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub(super) fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn travel(&mut self, trade: fn(&mut History<Version>, &mut dyn FnMut(Version) -> Version)) {
        self.end_gesture();
        trade(
            &mut self.history,
            &mut |Version {
                      world,
                      origin,
                      revision,
                  }| {
                self.state.follow_edit(self.world.scene(), world.scene());
                // Nobody watched the file while another scene was open.
                let origin = origin.map(|mut origin| {
                    origin.spare_file();
                    std::mem::replace(&mut self.origin, origin)
                });
                Version {
                    world: std::mem::replace(&mut self.world, world),
                    origin,
                    revision: std::mem::replace(&mut self.revision, revision),
                }
            },
        );
    }

    pub fn lesson(&self) -> Option<&Arc<Lesson>> {
        self.origin.document.lesson.as_ref()
    }

    /// The number of the lesson's step, from 0, and the step.
    pub fn step(&self) -> Option<(usize, &Step)> {
        Some((self.origin.step, &self.lesson()?.steps[self.origin.step]))
    }

    /// The lesson's step with this number, ready to be opened.
    pub(super) fn loaded_at(&self, step: usize) -> Option<Loaded> {
        Some(Loaded {
            path: self.origin.path.clone(),
            step,
            ..self.origin.document.clone().at_step(step).ok()?.into()
        })
    }

    pub fn is_answer_shown(&self) -> bool {
        self.is_answer_shown
    }

    /// Whether the step still holds something back.
    pub(super) fn has_secret(&self) -> bool {
        !self.is_answer_shown
            && self
                .step()
                .is_some_and(|(_, step)| step.answer.is_some() || !step.aids.hide.is_empty())
    }

    pub(super) fn show_answer(&mut self) {
        self.is_answer_shown = true;
        self.aids.hide.clear();
    }
}
