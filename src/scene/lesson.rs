//! A lesson is one scene, shown in steps.

use super::{Aids, Light, Scene, ViewPatch, Walls, choices};
use crate::games::sentries::Aim;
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

/// What one step says, and how it differs from the lesson's scene. Steps do not build on each
/// other, so each can be opened by itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    pub text: String,
    pub question: Option<String>,
    /// Hidden, with all that `aids` hides, until it is asked for.
    pub answer: Option<String>,
    pub controls: Vec<Control>,
    /// Where the first particle starts, in the place of the scene's start.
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

impl Step {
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
        }
    }
}
