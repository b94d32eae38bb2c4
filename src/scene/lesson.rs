//! A lesson: one scene, shown in steps.

use super::{Aids, Aim, Light, Scene, ViewPatch, Walls, choices};
use crate::geometry::{Angle, DVec2};
use std::sync::Arc;

choices! {
    /// A control that a step can offer.
    Control {
        Fov = "fov", "FoV";
        Rays = "rays", "Rays";
        Fisheye = "fisheye", "Fisheye";
        Spacing = "spacing", "Even angles";
        Height = "height", "Height";
        Falloff = "falloff", "Brightness";
        Overlay = "overlay", "Map shows";
        Pose = "pose", "Position";
        Sweep = "sweep", "Sweep";
        Dda = "dda", "Grid walk";
        Aim = "aim", "Centre ray only";
    }
}

/// A scene and the steps through it.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub scene: Scene,
    /// Never empty.
    pub steps: Vec<Step>,
}

/// What one step says, and how it differs from the lesson's scene. Steps do not build on each
/// other, so each can be opened by itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    pub text: String,
    pub question: Option<String>,
    /// Hidden, with all that `aids` hides, until it is asked for.
    pub answer: Option<String>,
    pub controls: Vec<Control>,
    pub position: Option<DVec2>,
    pub heading: Option<Angle>,
    pub aim: Option<Aim>,
    pub view: ViewPatch,
    pub aids: Aids,
    /// Added to the scene's.
    pub walls: Walls,
    /// Added to the scene's.
    pub lights: Vec<Light>,
}

impl Lesson {
    /// The scene of a step, counted from 0.
    pub fn scene_at(&self, step: usize) -> Scene {
        let (step, mut scene) = (&self.steps[step], self.scene.clone());
        scene.view = step.view.applied_to(scene.view);
        scene.lights.extend(&step.lights);
        if step.walls.count() > 0 {
            Arc::make_mut(&mut scene.walls).extend(step.walls.iter());
        }
        for sentry in &mut scene.sentries {
            sentry.aim = step.aim.unwrap_or(sentry.aim);
        }
        let particle = &mut scene.particles[0];
        particle.position = step.position.unwrap_or(particle.position);
        particle.heading = step.heading.unwrap_or(particle.heading);
        scene
    }
}
