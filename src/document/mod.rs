//! The document: all that is open, in three parts.
//!
//! | Part | Holds | Undo | A saved file | A screenshot |
//! |---|---|---|---|---|
//! | Authored | `scene` and `steps` | yes | all of it | the scene that is showing |
//! | Switches | `switches` | no | as they stand, but a lesson at its start | yes |
//! | Play | `state` | no | no | yes |

mod edit;
mod history;
mod import;
mod switches;

pub use edit::{Edit, Surroundings};
pub use history::History;
pub use import::{Candidate, Choices, CubTextures, Import, LegendEntry, Meaning, Original, Sketch};
pub use switches::Switches;

use crate::keys::limits;
use crate::lessons::{Step, StepEdit};
use crate::scene::{ParticleState, Recipe, Scene, State, ThingKind, View, ViewPatch};
use crate::things::Drive;
use std::sync::Arc;

/// A scene or a lesson, how it is shown, and what has happened in it.
#[derive(Clone, Debug)]
pub struct Document {
    /// As it was authored. What is on the screen is [`Document::showing`].
    pub scene: Scene,
    /// Empty unless it is a lesson.
    pub steps: Arc<Vec<Step>>,
    pub switches: Switches,
    pub state: State,
    pub kind: Kind,
    /// What an import left out, a sentence each.
    pub notes: Vec<String>,
    /// How a map or a drawing was read.
    pub import: Option<Arc<Import>>,
}

/// Where a document came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A scene or lesson file that holds nothing but what Save writes.
    Plain,
    /// One with comments, a `map`, an image's `file` or a `[state]`, which Save does not write.
    Annotated,
    Screenshot,
    TextMap,
    Drawing,
    /// The built-in scene or lesson of this name.
    BuiltIn(&'static str),
    /// What the web page that is running was saved with.
    OfThisPage,
    /// From a link, or from the file of a saved web page.
    Given,
    Generated(Recipe),
    /// A round of practice questions.
    Practice {
        seed: u64,
    },
}

impl Document {
    pub fn new(scene: Scene, kind: Kind) -> Self {
        Self {
            state: State::new(&scene),
            scene,
            steps: Arc::default(),
            switches: Switches::default(),
            kind,
            notes: Vec::new(),
            import: None,
        }
    }

    pub fn generated(recipe: Recipe) -> Self {
        let mut document = Self::new(recipe.scene(), Kind::Generated(recipe));
        document.state.seed = recipe.seed() as u32;
        document
    }

    /// The step that is showing, if this is a lesson.
    pub fn step(&self) -> Option<&Step> {
        self.steps.get(self.switches.step)
    }

    /// The name of the built-in lesson that it was opened as.
    pub fn lesson_name(&self) -> Option<&'static str> {
        match self.kind {
            Kind::BuiltIn(name) if !self.steps.is_empty() => Some(name),
            Kind::Practice { .. } => Some("practice"),
            _ => None,
        }
    }

    /// The scene as its step has it, before any switch is turned.
    fn unswitched(&self) -> Scene {
        let mut scene = self.scene.clone();
        if let Some(step) = self.step() {
            step.apply_to(&mut scene);
        }
        scene
    }

    /// The scene that is on the screen.
    pub fn showing(&self) -> Scene {
        let mut scene = self.unswitched();
        self.switches.apply_to(&mut scene);
        scene
    }

    /// Turns the switches so that this view is showing.
    pub fn set_view(&mut self, view: View) {
        self.switches.view = ViewPatch::between(self.unswitched().view, view);
    }

    /// Starts a step of the lesson afresh. Steps are counted from 0.
    pub fn at_step(mut self, number: usize) -> Result<Self, String> {
        if self.steps.is_empty() {
            return Err(tr!("this scene is not a lesson, so it has no steps").into());
        }
        let Some(step) = self.steps.get(number) else {
            return Err(tr!(
                "this lesson has steps 1 to {last}",
                last = self.steps.len()
            ));
        };
        self.switches = Switches {
            step: number,
            aids: step.aids.clone(),
            ..Switches::default()
        };
        self.state = State::new(&self.showing());
        Ok(self)
    }

    /// What its author wrote for a step, or for a plain scene, before any switch was turned.
    pub fn as_authored_at(&self, step: usize) -> Self {
        let mut document = self.clone();
        document.switches.view = ViewPatch::default();
        document.switches.aim = None;
        document.clone().at_step(step).unwrap_or(document)
    }

    /// As its file has it. A plain scene has one view, which is saved as it stands.
    pub fn as_saved(&self) -> Self {
        let mut document = self.clone();
        if self.steps.is_empty() {
            document.scene.view = self.showing().view;
            document.switches.view = ViewPatch::default();
        }
        document
    }

    /// Only the step that is showing, as a plain scene.
    pub fn step_alone(self) -> Self {
        Self {
            scene: self.showing(),
            steps: Arc::default(),
            switches: Switches {
                aids: self.switches.aids,
                ..Switches::default()
            },
            ..self
        }
    }

    /// The scene's walls and those of all its steps.
    pub(crate) fn wall_count(&self) -> usize {
        let in_steps: usize = self.steps.iter().map(|step| step.walls.count()).sum();
        self.scene.walls.count() + in_steps
    }

    /// Whether both have the same authored part.
    pub fn is_same_work(&self, other: &Self) -> bool {
        self.scene == other.scene && self.steps == other.steps
    }

    /// The document after an edit, in which only what the edit placed anew starts anew. The error
    /// is a limit that the edit would break.
    pub fn edited(&self, edit: Edit) -> Result<Self, String> {
        if let Edit::Steps(edit) = edit {
            return self.with_steps_edited(edit);
        }
        let mut edited = self.clone();
        if let Edit::RemoveImage(gone) = edit {
            for step in Arc::make_mut(&mut edited.steps) {
                step.walls.forget_image(gone);
            }
        }
        let mut step = edited.step().cloned().unwrap_or_default();
        edit.apply_to(&mut edited.scene, &mut step);
        if edited.step().is_some_and(|old| *old != step) {
            Arc::make_mut(&mut edited.steps)[self.switches.step] = step;
        }
        edited.check_limits()?;
        let showing = edited.showing();
        edited
            .state
            .follow_edit(&self.showing(), &showing, &State::new(&showing));
        Ok(edited)
    }

    /// Afterwards it shows the step that the edit was about.
    fn with_steps_edited(&self, edit: StepEdit) -> Result<Self, String> {
        let is_about_this_step =
            matches!(edit, StepEdit::Set(number, _) if number == self.switches.step);
        let mut edited = self.clone();
        let steps = Arc::make_mut(&mut edited.steps);
        let number = edit.apply_to(steps).ok_or(tr!("there is no such step"))?;
        edited.check_limits()?;
        let Some(step) = edited.steps.get(number) else {
            edited.switches = Switches::default();
            edited.state = State::new(&edited.scene);
            return Ok(edited);
        };
        if !is_about_this_step {
            return edited.at_step(number);
        }
        // The picture stays as it is, with whatever has been hidden in it by hand.
        let aids = &mut edited.switches.aids;
        let by_hand = &aids.hide - &self.steps[number].aids.hide;
        aids.hide = &step.aids.hide | &by_hand;
        aids.values = step.aids.values.clone();
        Ok(edited)
    }

    /// The step that is showing, with all that the user has changed in its picture since it began.
    /// What goes on by itself, such as a sweep or a particle that wanders, is no such change.
    pub fn step_as_shown(&self) -> Option<Step> {
        let own = self.step()?;
        let moment = self.moment_as_step();
        let mut step = own.clone();

        let opening = self.unswitched();
        let start = opening.particles[0];
        let body = &self.state.bodies[0];
        if body.drive == Drive::Keys && body.pose != start.pose() {
            step.position = moment.position;
            step.heading = moment.heading;
        }
        if body.eye != start.eye(opening.wall_height) {
            step.eye = moment.eye;
        }
        if body.pitch != start.pitch {
            step.pitch = moment.pitch;
        }
        if self.switches.view.applied_to(opening.view) != opening.view {
            step.view = moment.view;
        }
        step.aim = moment.aim;

        step.aids = moment.aids;
        if step.aids.sweep.is_some() && own.aids.sweep.is_some() {
            step.aids.sweep = own.aids.sweep;
        }
        // Showing the answer takes nothing off the step's list of what to hide.
        step.aids.hide.extend(&own.aids.hide);
        Some(step)
    }

    /// What is on the screen now, as a step with no words.
    pub fn moment_as_step(&self) -> Step {
        let own = self.step().cloned().unwrap_or_default();
        let ParticleState {
            pose, eye, pitch, ..
        } = self.state.bodies[0];
        let usual = self.scene.particles[0];
        // What the step hides belongs to its own question.
        let mut aids = self.switches.aids.clone();
        aids.hide.retain(|secret| !own.aids.hide.contains(secret));
        Step {
            position: Some(pose.position),
            heading: Some(pose.heading),
            eye: (eye != usual.eye(self.scene.wall_height)).then_some(eye),
            pitch: (pitch != usual.pitch).then_some(pitch),
            aim: self.switches.aim.or(own.aim),
            view: ViewPatch::between(self.scene.view, self.showing().view),
            aids,
            text: String::new(),
            question: None,
            answer: None,
            expect: None,
            ..own
        }
    }

    pub(super) fn check_limits(&self) -> Result<(), String> {
        limits::check(english!("steps"), self.steps.len(), limits::STEPS)?;
        for kind in ThingKind::all() {
            kind.check_count(self.scene.count_of(kind))?;
        }
        let images = &self.scene.images;
        limits::check(english!("images"), images.count(), limits::IMAGES)?;
        limits::check(
            english!("pixels in all images"),
            images.texel_count(),
            limits::IMAGE_PIXELS,
        )?;
        limits::check(english!("walls"), self.scene.walls.count(), limits::WALLS)?;
        for step in self.steps.iter() {
            ThingKind::Light.check_count(self.scene.lights.len() + step.lights.len())?;
            for words in step.words() {
                limits::check(
                    english!("characters in a text"),
                    words.chars().count(),
                    limits::TEXT,
                )?;
            }
        }
        limits::check(
            english!("walls in a lesson and its steps"),
            self.wall_count(),
            limits::WALLS,
        )
    }
}
