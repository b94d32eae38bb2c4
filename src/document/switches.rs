//! What the user turns in order to look at a scene. None of it is work that could be lost, so it
//! is outside undo, and never makes a scene "unsaved".

use crate::games::sentries::Aim;
use crate::scene::{Aids, Scene, ViewPatch};

/// How a scene or a lesson is being shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Switches {
    /// Which step of a lesson, counted from 0.
    pub step: usize,
    /// The keys of the view that have been turned since the scene or the step was opened.
    pub view: ViewPatch,
    /// In the place of every sentry's own aim.
    pub aim: Option<Aim>,
    pub aids: Aids,
}

impl Switches {
    pub fn apply_to(&self, scene: &mut Scene) {
        scene.view = self.view.applied_to(scene.view);
        if let Some(aim) = self.aim {
            scene.pieces.set_aim(aim);
        }
    }
}
