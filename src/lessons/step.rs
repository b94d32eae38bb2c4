//! A lesson is one scene, shown in steps.

use super::Expect;
use crate::games::sentries::Aim;
use crate::geometry::{Angle, DVec2};
use crate::keys::{Choice, choices};
use crate::scene::{Aids, Quantity, Scene, ViewPatch, Walls};
use crate::things::Light;
use std::sync::Arc;

choices! {
    /// A control that a step can offer.
    Control {
        Fov = "fov", "FoV";
        Rays = "rays", "Rays";
        Fisheye = "fisheye", "Fisheye";
        Spacing = "spacing", "Equal angles";
        Height = "height", "Height";
        Falloff = "falloff", "Brightness";
        Overlay = "overlay", "Map shows";
        Pose = "pose", "Position";
        Eye = "eye", "Eye height";
        Pitch = "pitch", "Look up";
        Sweep = "sweep", "Slow motion";
        Dda = "dda", "Grid walk";
        Aim = "aim", "Centre ray only";
    }
}

impl Control {
    /// Those of the first screen.
    pub const USUAL: [Self; 4] = [Self::Fov, Self::Rays, Self::Fisheye, Self::Spacing];
}

/// What one step says, and how it differs from the lesson's scene. Steps do not build on each
/// other, so each can be opened by itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    pub text: String,
    pub question: Option<String>,
    /// Hidden, with all that `aids` hides, until it is asked for.
    pub answer: Option<String>,
    /// With this a pupil can type an answer, and is told whether it is right.
    pub expect: Option<Expect>,
    pub controls: Vec<Control>,
    /// Where the first particle starts, in the place of the scene's start.
    pub position: Option<DVec2>,
    pub heading: Option<Angle>,
    pub eye: Option<f64>,
    pub pitch: Option<Angle>,
    pub aim: Option<Aim>,
    pub view: ViewPatch,
    pub aids: Aids,
    /// Added to the scene's.
    pub walls: Walls,
    /// Added to the scene's.
    pub lights: Vec<Light>,
}

/// A change to a lesson's steps, which are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum StepEdit {
    /// The new step gets this number. A scene's first step makes it a lesson.
    Add(usize, Box<Step>),
    Set(usize, Box<Step>),
    Move {
        from: usize,
        to: usize,
    },
    Remove(usize),
}

impl StepEdit {
    /// Returns the number of the step to show afterwards, or `None` if there is no such step to edit.
    pub(crate) fn apply_to(self, steps: &mut Vec<Step>) -> Option<usize> {
        let count = steps.len();
        match self {
            Self::Add(number, step) if number <= count => {
                steps.insert(number, *step);
                Some(number)
            }
            Self::Set(number, step) if number < count => {
                steps[number] = *step;
                Some(number)
            }
            Self::Move { from, to } if from < count && to < count => {
                let step = steps.remove(from);
                steps.insert(to, step);
                Some(to)
            }
            Self::Remove(number) if number < count => {
                steps.remove(number);
                Some(number.min(steps.len().saturating_sub(1)))
            }
            _ => None,
        }
    }
}

impl Step {
    /// The values of the pinned ray or pixel that it asks for: the one that it expects, or else
    /// those that only its answer tells.
    pub fn asked_quantities(&self) -> Vec<Quantity> {
        match (self.expect, &self.answer) {
            (Some(Expect::Live(quantity)), _) => vec![quantity],
            (Some(Expect::Number(_)), _) | (None, None) => Vec::new(),
            (None, Some(answer)) => Quantity::ALL
                .iter()
                .copied()
                .filter(|&quantity| answer.contains(&quantity.in_braces()) && !self.gives(quantity))
                .collect(),
        }
    }

    /// The number that it asks for: the one that it expects, or else an answer that is just that.
    pub fn asked_number(&self) -> Option<f64> {
        match self.expect {
            Some(Expect::Number(number)) => Some(number),
            Some(Expect::Live(_)) => None,
            None => Expect::number_in(self.answer.as_ref()?),
        }
    }

    /// Whether it holds something back until it is asked for.
    pub fn has_secret(&self) -> bool {
        self.answer.is_some() || self.expect.is_some() || !self.aids.hide.is_empty()
    }

    /// Its text, its question and its answer.
    pub fn words(&self) -> impl Iterator<Item = &String> {
        [&self.text]
            .into_iter()
            .chain(&self.question)
            .chain(&self.answer)
    }

    /// Whether its text or its question tells the pupil this value.
    pub fn gives(&self, quantity: Quantity) -> bool {
        let name = quantity.in_braces();
        let question = self.question.as_deref().unwrap_or_default();
        self.text.contains(&name) || question.contains(&name)
    }

    /// Whether it asks for a value of a ray, and pins none itself.
    pub fn leaves_the_ray_to_the_pupil(&self) -> bool {
        matches!(self.expect, Some(Expect::Live(_))) && self.aids.pin.is_none()
    }

    /// Whether its words hold wherever the particle goes. Otherwise they are about the step's own
    /// picture, which has to be put back before the answer is checked or shown.
    pub fn is_live(&self) -> bool {
        let has_braces = |words: &String| {
            Quantity::ALL
                .iter()
                .any(|quantity| words.contains(&quantity.in_braces()))
        };
        match (self.expect, &self.answer) {
            (Some(Expect::Number(_)), _) => false,
            (_, Some(answer)) => has_braces(answer),
            (_, None) => self.words().any(has_braces) || self.leaves_the_ray_to_the_pupil(),
        }
    }

    /// Turns the lesson's scene into this step's.
    pub fn apply_to(&self, scene: &mut Scene) {
        scene.view = self.view.applied_to(scene.view);
        scene.lights.extend(&self.lights);
        if self.walls.count() > 0 {
            Arc::make_mut(&mut scene.walls).extend(self.walls.iter());
        }
        if let Some(aim) = self.aim {
            scene.pieces.set_aim(aim);
        }
        if let Some(particle) = scene.particles.first_mut() {
            particle.position = self.position.unwrap_or(particle.position);
            particle.heading = self.heading.unwrap_or(particle.heading);
            particle.eye = self.eye.or(particle.eye);
            particle.pitch = self.pitch.unwrap_or(particle.pitch);
        }
    }
}
