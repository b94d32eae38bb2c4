//! Sprites in the view are billboards: flat cut-outs that face the ray. Each pixel column draws the
//! slice that its own ray passes through, so walls hide them, and mirrors show them, by themselves.

use crate::figure::Frame;
use crate::geometry::{Fan, Ray};
use crate::parts::sprite::{Form, Paint, Patch, Sprite};
use crate::render::{Stage, ViewPane};
use crate::scene::Color;
use glam::Vec3;

/// No sprite is wider than twice this, in wall heights.
const HALF_WIDTH: f64 = 0.27;

/// A sprite that may be in the view.
struct Billboard<'a> {
    sprite: &'a Sprite,
    /// The scene's light on it, once that has been asked for.
    light: Option<Vec3>,
}

/// Where one pixel column's ray passes through a billboard.
struct Slice {
    billboard: usize,
    /// Along the ray's whole path.
    distance: f64,
    /// How far to the ray's right the sprite's centre appears.
    aside: f64,
}

/// Whether there is any sprite for a view to show, apart from the one who looks.
pub(super) fn are_there(stage: &Stage) -> bool {
    stage
        .sprites
        .iter()
        .filter(|sprite| !sprite.patches.is_empty())
        .count()
        > 1
}

pub(super) fn paint(stage: &Stage, pane: &ViewPane, pixel_fan: &Fan, frame: &mut Frame) {
    let mut billboards = within_sight(stage, pane);
    if billboards.is_empty() {
        return;
    }
    let lens = pane.cast.lens;
    let mut slices = Vec::new();
    for x in 0..pane.area.size().x as usize {
        find_slices(stage, pane, pixel_fan, x, &billboards, &mut slices);
        // The painter's algorithm: far things first, and near things over them.
        slices.sort_by(|a, b| b.distance.total_cmp(&a.distance));
        for slice in slices.drain(..) {
            let Billboard { sprite, light } = &mut billboards[slice.billboard];
            // Like a wall, a sprite is as tall as its depth says: that of its centre.
            let angle = pixel_fan.angle(x) + slice.aside.atan2(slice.distance);
            let depth = lens.depth(slice.distance.hypot(slice.aside), angle);
            let light = match &stage.light {
                Some(field) => {
                    *light.get_or_insert_with(|| field.at(sprite.position).min(Vec3::ONE))
                }
                None => Vec3::splat(lens.brightness(depth) as f32),
            };
            let wall_px = pane.pixels_tall(lens.height(depth));
            for patch in sprite.patches {
                let Some(half) = half_height(patch, slice.aside / lens.wall_height) else {
                    continue;
                };
                let color = match patch.paint {
                    Paint::Own(factor) => {
                        Color::from_linear(sprite.color.linear() * light * factor)
                    }
                    Paint::Glow(color) => color,
                };
                // The horizon is half a wall height above the floor.
                let middle = 0.5 - patch.center[1];
                pane.fill_column(
                    frame,
                    x,
                    (middle - half) * wall_px,
                    (middle + half) * wall_px,
                    color.into(),
                );
            }
        }
    }
}

/// The sprites that are no farther off than the longest ray goes.
fn within_sight<'a>(stage: &'a Stage, pane: &ViewPane) -> Vec<Billboard<'a>> {
    let cast = &pane.cast;
    let lengths = cast
        .columns
        .iter()
        .map(|column| column.sight.map_or(f64::INFINITY, |sight| sight.distance));
    let farthest = lengths.fold(0.0, f64::max) + cast.lens.wall_height;
    let mut billboards = Vec::new();
    for (number, sprite) in stage.sprites.iter().enumerate() {
        // The particles come first. One sees itself only in a mirror.
        let is_unseen_self = number == pane.particle && !stage.world.has_mirrors();
        if !sprite.patches.is_empty()
            && !is_unseen_self
            && sprite.position.distance(cast.pose.position) < farthest
        {
            billboards.push(Billboard {
                sprite,
                light: None,
            });
        }
    }
    billboards
}

/// Adds the slices of pixel column `x` to `slices`.
fn find_slices(
    stage: &Stage,
    pane: &ViewPane,
    pixel_fan: &Fan,
    x: usize,
    billboards: &[Billboard],
    slices: &mut Vec<Slice>,
) {
    let cast = &pane.cast;
    let ray = pane.ray_of(x);
    let column = &cast.columns[ray];
    if column.sight.is_some() && stage.shown(ray, column).is_none() {
        return;
    }
    let half_width = HALF_WIDTH * cast.lens.wall_height;
    for (bounces, leg) in cast.legs(column).enumerate() {
        let Ray {
            origin,
            mut direction,
        } = leg.ray;
        // With few rays a column is wide, but a sprite still has a slice for each pixel.
        if bounces == 0 {
            direction = pixel_fan.direction(x, cast.pose.heading.direction());
        }
        for (number, billboard) in billboards.iter().enumerate() {
            let offset = billboard.sprite.position - origin;
            let ahead = direction.dot(offset);
            let aside = direction.perp_dot(offset);
            let distance = leg.start + ahead;
            let is_on_leg = aside.abs() < half_width && ahead > 0.0 && ahead < leg.length;
            // A thing that touches the eye would fill the view, and show nothing.
            if is_on_leg && distance > half_width {
                // Each mirror swaps left and right.
                let aside = if bounces.is_multiple_of(2) {
                    aside
                } else {
                    -aside
                };
                slices.push(Slice {
                    billboard: number,
                    distance,
                    aside,
                });
            }
        }
    }
}

/// Half a patch's height in a slice, if the slice passes through it. Both are in wall heights.
fn half_height(patch: &Patch, aside: f64) -> Option<f64> {
    let [half_width, half_height] = patch.half;
    let off_center = ((aside + patch.center[0]) / half_width).abs();
    let share = match patch.form {
        _ if off_center >= 1.0 => return None,
        Form::Oval => (1.0 - off_center * off_center).sqrt(),
        Form::Diamond => 1.0 - off_center,
        Form::Box => 1.0,
    };
    Some(share * half_height)
}
