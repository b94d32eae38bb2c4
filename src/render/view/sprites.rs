//! Sprites in the view are sprites: flat cut-outs that face the ray. Each pixel column draws the
//! slice that its own ray passes through, so walls hide them, and mirrors show them, by themselves.

use crate::geometry::DVec2;
use crate::render::shade::LANES;
use crate::stage::{Stage, ViewPane};
use crate::things::sprite::Sprite;
use glam::Vec3;
use std::cell::OnceCell;
use std::f64::consts::PI;

/// The sprites that may be in one view.
pub(super) struct SpritesInView<'a> {
    pub stage: &'a Stage,
    pub pane: &'a ViewPane,
    pub forward: DVec2,
    pub all: Vec<SpriteInView<'a>>,
    /// For each sixteen pixel columns, those that they may see without a mirror.
    pub by_strip: Vec<Vec<usize>>,
}

pub(super) struct SpriteInView<'a> {
    pub sprite: &'a Sprite,
    pub half_width: f64,
    /// The scene's light on it, once that has been asked for.
    pub light: OnceCell<Vec3>,
}

fn is_in_the_view(sprite: &Sprite) -> bool {
    !sprite.patches.is_empty() || sprite.image.is_some()
}

/// Whether there is any sprite for a view to show, apart from the one who looks.
pub(super) fn are_there(stage: &Stage) -> bool {
    stage
        .sprites
        .iter()
        .filter(|sprite| is_in_the_view(sprite))
        .count()
        > 1
}

impl<'a> SpritesInView<'a> {
    pub fn new(stage: &'a Stage, pane: &'a ViewPane) -> Self {
        let mut sprites = Self {
            stage,
            pane,
            forward: pane.cast.pose.heading.direction(),
            all: Vec::new(),
            by_strip: vec![Vec::new(); pane.pixel_fan.count().div_ceil(LANES)],
        };
        for (number, sprite) in stage.sprites.iter().enumerate() {
            // The particles come first. One sees itself only in a mirror.
            let is_unseen_self = number == pane.particle && !stage.world.has_mirrors();
            if is_in_the_view(sprite) && !is_unseen_self {
                sprites.add(sprite);
            }
        }
        sprites
    }

    fn add(&mut self, sprite: &'a Sprite) {
        let half_width = sprite.half_width(self.stage.scene().wall_height);
        let offset = sprite.position - self.pane.cast.pose.position;
        let angle = self
            .forward
            .perp_dot(offset)
            .atan2(self.forward.dot(offset));
        let half_angle = (half_width / offset.length()).min(1.0).asin();
        let fan = &self.pane.pixel_fan;
        let is_behind = angle.abs() + half_angle > PI;
        for (strip, seen) in self.by_strip.iter_mut().enumerate() {
            let left = fan.angle(strip * LANES);
            let right = fan.angle(fan.count().min((strip + 1) * LANES) - 1);
            if is_behind || (left <= angle + half_angle && angle - half_angle <= right) {
                seen.push(self.all.len());
            }
        }
        self.all.push(SpriteInView {
            sprite,
            half_width,
            light: OnceCell::new(),
        });
    }
}
