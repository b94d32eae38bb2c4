//! Sprites in the view are billboards: flat cut-outs that face the ray. Each pixel column draws the
//! slice that its own ray passes through, so walls hide them, and mirrors show them, by themselves.

use super::span::{Span, Subject};
use crate::figure::{Frame, Ink};
use crate::geometry::{DVec2, Fan};
use crate::optics::Stretch;
use crate::parts::sprite::Sprite;
use crate::render::shade::LANES;
use crate::render::{Stage, ViewPane};
use glam::Vec3;
use std::cell::OnceCell;
use std::f64::consts::PI;

/// The sprites that may be in one view.
pub(super) struct Billboards<'a> {
    pub stage: &'a Stage,
    pub pane: &'a ViewPane,
    pixel_fan: &'a Fan,
    forward: DVec2,
    all: Vec<Billboard<'a>>,
    /// For each sixteen pixel columns, those that they may see without a mirror.
    by_strip: Vec<Vec<usize>>,
}

pub(super) struct Billboard<'a> {
    /// Among the stage's sprites.
    number: usize,
    pub sprite: &'a Sprite,
    pub half_width: f64,
    /// The scene's light on it, once that has been asked for.
    pub light: OnceCell<Vec3>,
}

/// Where one pixel column's ray passes through a billboard.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slice {
    /// Along the ray's whole path.
    pub distance: f64,
    /// How far to the ray's right the sprite's centre appears.
    pub aside: f64,
    /// How far across the billboard it is, from 0 to 1. In a mirror that runs from right to left.
    pub u: f64,
    /// The angle from the heading at which its centre appears, and the depth of that.
    pub angle: f64,
    pub depth: f64,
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

/// Half the width of the billboard that holds a sprite.
pub(super) fn half_width(stage: &Stage, sprite: &Sprite) -> f64 {
    sprite.half_width(stage.scene().wall_height)
}

/// Paints the sprites over a view whose walls each hide all that is behind them.
pub(super) fn paint(billboards: &Billboards, frame: &mut Frame) {
    if billboards.all.is_empty() {
        return;
    }
    let Billboards { stage, pane, .. } = *billboards;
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

impl<'a> Billboards<'a> {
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
                billboards.add(number, sprite);
            }
        }
        billboards
    }

    fn add(&mut self, number: usize, sprite: &'a Sprite) {
        let half_width = half_width(self.stage, sprite);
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
        self.all.push(Billboard {
            number,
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
        for (stretch_number, stretch) in self.pane.cast.stretches(self.pane.ray_of(x)).enumerate() {
            let mut try_one = |billboard: &Billboard| {
                let position = billboard.sprite.position;
                if let Some(slice) = self.slice(x, &stretch, position, billboard.half_width)
                    && slice.distance - stretch.leg.start < stretch.leg.length
                {
                    let subject = Subject::Sprite {
                        number: billboard.number,
                        stretch: stretch_number,
                    };
                    let first = spans.len();
                    self.add_slice(x, billboard, subject, slice, spans);
                    self.cut(x, &stretch, slice, &mut spans[first..]);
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

    /// Where a stretch of pixel column `x` would pass through a billboard, if no wall ended it.
    #[inline]
    pub fn slice(
        &self,
        x: usize,
        stretch: &Stretch,
        position: DVec2,
        half_width: f64,
    ) -> Option<Slice> {
        let cast = &self.pane.cast;
        let mut ray = stretch.leg.ray;
        let mut before = stretch.leg.start;
        // With few rays a column is wide, but a sprite still has a slice for each pixel.
        if stretch.mirrors == 0 {
            ray.origin = cast.pose.position;
            ray.direction = self.pixel_fan.direction(x, self.forward);
            before = 0.0;
        }
        let distance = before + ray.ahead(position);
        let aside = ray.aside(position) * stretch.handedness();
        // A thing that touches the eye would fill the view, and show nothing.
        let nearest = stretch
            .leg
            .start
            .max(Sprite::HALF_WIDTH * cast.lens.wall_height);
        if aside.abs() >= half_width || distance <= nearest {
            return None;
        }
        // Like a wall, a sprite is as tall as its depth says: that of its centre.
        let angle = self.pixel_fan.angle(x) + aside.atan2(distance);
        Some(Slice {
            distance,
            aside,
            u: 0.5 - ray.aside(position) / (2.0 * half_width),
            angle,
            depth: cast.lens.depth(distance.hypot(aside), angle),
        })
    }
}
