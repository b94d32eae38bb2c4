//! Changes of the authored part, and undoing them.

use super::{Origin, Revision, Session, Version};
use crate::app::Loaded;
use crate::document::{Document, Edit, History, Kind};
use crate::scene::{Aids, Recipe};
use std::mem::discriminant;

/// What undo or redo goes back to.
#[derive(Clone, Debug)]
pub(super) enum Earlier {
    /// The same document with another authored part. Switches and play stay as they are.
    Edit(Box<Version>),
    /// The same document with other steps. It goes back to the step that was showing then.
    Steps(Box<Version>),
    /// Another document altogether, just as it was left.
    Document(Box<Version>, Box<Origin>),
}

/// What an undo or a redo has changed.
pub(crate) enum Travelled {
    Nothing,
    /// An edit that was made in this step of a lesson.
    Edit {
        step: usize,
    },
    Document,
}

impl Session {
    /// The error is a limit that the edit would break.
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<(), String> {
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
    pub(crate) fn end_gesture(&mut self) {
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
            version.world.bytes_apart_from(&self.now.world) + version.document.state.bytes()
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

    /// Puts another document in the place of this one, in a way that can be undone.
    pub(crate) fn open(&mut self, loaded: Loaded) {
        let origin = Origin::new(loaded, self.new_revision());
        let earlier = self.swap_document(origin.opened.clone(), origin);
        self.record_alone(earlier);
    }

    /// What New walls would make again from another seed. A lesson or a game would be lost by that.
    pub(crate) fn recipe_for_new_walls(&self) -> Option<Recipe> {
        self.recipe()
            .filter(|_| !self.is_lesson() && !self.scene().pieces.is_game())
    }

    /// As [`Session::open`], for new walls that are looked at in the same way as the old ones.
    pub(crate) fn regenerate(&mut self, loaded: Loaded) {
        let series = is_same_recipe(self.document(), &loaded.document).then_some(self.series());
        let keeps_view = series.is_some() || !self.scene().pieces.is_game();
        let view = self.scene().view;
        let aids = Aids {
            camera: None,
            ..self.aids().clone()
        };
        self.open(loaded);
        self.origin.series = series.unwrap_or(self.origin.series);
        *self.aids_mut() = aids;
        if keeps_view {
            self.set_view(view);
        }
    }

    /// Opens unsaved work from an earlier run. That cannot be undone, or it could be lost again.
    pub(crate) fn recover(&mut self, loaded: Loaded) {
        self.open(loaded);
        self.forget_history();
        self.origin.saved = None;
    }

    pub(crate) fn forget_history(&mut self) {
        self.history = History::default();
    }

    fn swap_document(&mut self, version: Version, origin: Origin) -> Earlier {
        Earlier::Document(
            Box::new(std::mem::replace(&mut self.now, version)),
            Box::new(std::mem::replace(&mut self.origin, origin)),
        )
    }

    /// Takes the file's new content as an edit. The file has the say on the view and the aids. The
    /// step, the play and a map that was framed by hand stay.
    pub(crate) fn reload(&mut self, loaded: Loaded) {
        let origin = Origin::new(loaded, self.new_revision());
        let before = self.now.clone();
        self.now.take_work(&origin.opened);

        let file = origin.opened.document.clone();
        let step = self.document().switches.step;
        let mut switches = file.clone().at_step(step).unwrap_or(file).switches;
        switches.aids.camera = switches.aids.camera.or(self.aids().camera);
        self.now.document.switches = switches;
        self.now.document.kind = origin.opened.document.kind;
        self.now.refresh();
        if self.is_answer_shown() {
            self.show_answer();
        }
        self.origin = origin;
        self.record_alone(Earlier::Edit(Box::new(before)));
    }

    /// Back to how it was opened. What that takes away of the user's work, undo brings back.
    pub(crate) fn reset(&mut self) {
        let before = self.now.clone();
        self.now = self.origin.opened.clone();
        self.now.document.kind = before.document.kind;
        // A lesson stays at the step that is showing.
        let step = before.document.switches.step;
        if step != self.now.document.switches.step {
            self.now.go_to_step(step);
        }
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

    pub(crate) fn undo(&mut self) -> Travelled {
        let Some(before) = self.history.before().cloned() else {
            return Travelled::Nothing;
        };
        let (left, travelled) = self.go_to(before);
        self.history.undo(left);
        travelled
    }

    pub(crate) fn redo(&mut self) -> Travelled {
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

/// Whether both are generated in the same way, as two random rooms are.
fn is_same_recipe(one: &Document, other: &Document) -> bool {
    match (one.kind, other.kind) {
        (Kind::Generated(one), Kind::Generated(other)) => {
            discriminant(&one) == discriminant(&other)
        }
        _ => false,
    }
}
