//! Sprites in the view are billboards: flat cut-outs that face the ray. Each pixel column draws the
//! slice that its own ray passes through, so walls hide them, and mirrors show them, by themselves.

use super::span::Span;
use crate::figure::{Frame, Ink};
use crate::geometry::{DVec2, Fan};
use crate::render::shade::LANES;
use crate::stage::billboard::{PixelRay, Slice};
use crate::stage::{Stage, ViewPane};
use crate::things::sprite::Sprite;
use glam::Vec3;
use std::cell::OnceCell;
use std::f64::consts::PI;

/// The sprites that may be in one view.
pub(super) struct SpritesInView<'a> {
    pub stage: &'a Stage,
    pub pane: &'a ViewPane,
    pixel_fan: &'a Fan,
    forward: DVec2,
    all: Vec<SpriteInView<'a>>,
    /// For each sixteen pixel columns, those that they may see without a mirror.
    by_strip: Vec<Vec<usize>>,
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

/// Paints the sprites over a view whose walls each hide all that is behind them.
pub(super) fn paint(billboards: &SpritesInView, frame: &mut Frame) {
    if billboards.all.is_empty() {
        return;
    }
    let SpritesInView { stage, pane, .. } = *billboards;
    let mut spans = Vec::new();
    for x in 0..pane.area.size().x as usize {
        let ray = pane.ray_of(x);
        if pane.cast.columns[ray].sight.is_some() && !stage.is_drawn(ray) {
            continue;
        }
        billboards.add_spans(x, &mut spans);
        // The painter's algorithm: far things first, and near things over them.
        spans.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        for span in spans.drain(..).rev() {
            let ink = Ink(span.color.to_le_bytes());
            pane.fill_column(frame, x, span.top.into(), span.bottom.into(), ink);
        }
    }
}

impl<'a> SpritesInView<'a> {
    pub fn new(stage: &'a Stage, pane: &'a ViewPane, pixel_fan: &'a Fan) -> Self {
        let mut billboards = Self {
            stage,
            pane,
            pixel_fan,
            forward: pane.cast.pose.heading.direction(),
            all: Vec::new(),
            by_strip: vec![Vec::new(); pixel_fan.count().div_ceil(LANES)],
        };
        for (number, sprite) in stage.sprites.iter().enumerate() {
            // The particles come first. One sees itself only in a mirror.
            let is_unseen_self = number == pane.particle && !stage.world.has_mirrors();
            if is_in_the_view(sprite) && !is_unseen_self {
                billboards.add(sprite);
            }
        }
        billboards
    }

    fn add(&mut self, sprite: &'a Sprite) {
        let half_width = sprite.half_width(self.stage.scene().wall_height);
        let offset = sprite.position - self.pane.cast.pose.position;
        let angle = self
            .forward
            .perp_dot(offset)
            .atan2(self.forward.dot(offset));
        let half_angle = (half_width / offset.length()).min(1.0).asin();
        let is_behind = angle.abs() + half_angle > PI;
        for (strip, seen) in self.by_strip.iter_mut().enumerate() {
            let left = self.pixel_fan.angle(strip * LANES);
            let right = self
                .pixel_fan
                .angle(self.pixel_fan.count().min((strip + 1) * LANES) - 1);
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

    /// Adds the spans of the sprites in pixel column `x`. Those of one sprite come front first.
    pub fn add_spans(&self, x: usize, spans: &mut Vec<Span>) {
        let direct = &self.by_strip[x / LANES];
        if direct.is_empty() && !self.stage.world.has_mirrors() {
            return;
        }
        let cast = &self.pane.cast;
        let ray = PixelRay {
            angle: self.pixel_fan.angle(x),
            direction: self.pixel_fan.direction(x, self.forward),
        };
        for stretch in cast.stretches(self.pane.ray_of(x)) {
            let mut try_one = |billboard: &SpriteInView| {
                let position = billboard.sprite.position;
                if let Some(slice) = Slice::of(cast, ray, &stretch, position, billboard.half_width)
                    && slice.distance - stretch.leg.start < stretch.leg.length
                {
                    self.part_lids(slice, spans);
                    let first = spans.len();
                    self.add_slice(x, billboard, slice, spans);
                    self.cut(&stretch, slice, &mut spans[first..]);
                }
            };
            if stretch.mirrors == 0 {
                for &number in direct {
                    try_one(&self.all[number]);
                }
            } else {
                for billboard in &self.all {
                    try_one(billboard);
                }
            }
        }
    }
}
