//! Things that stand in the view: flat cut-outs that face the ray. Each pixel column draws the
//! slice that its own ray passes through, so walls hide them, and mirrors show them, by themselves.

use crate::figure::Frame;
use crate::geometry::{DVec2, Fan, Ray};
use crate::render::{Stage, ViewPane};
use crate::scene::Color;
use glam::Vec3;

#[derive(Clone, Copy)]
enum Form {
    Oval,
    Diamond,
    Box,
}

#[derive(Clone, Copy)]
enum Paint {
    /// The sprite's own colour, times this, and lit as a wall would be.
    Own(f32),
    /// Shines by itself.
    Glow(u32),
}

/// A form with its centre (sideways, above the floor) and its half size, in wall heights.
type Part = (Form, [f64; 2], [f64; 2], Paint);

use Form::{Diamond, Oval};
use Paint::{Glow, Own};

const PARTICLE: &[Part] = &[
    (Oval, [0.0, 0.2], [0.2, 0.2], Own(0.7)),
    (Oval, [-0.02, 0.22], [0.165, 0.165], Own(1.0)),
    (Oval, [0.0, 0.49], [0.12, 0.12], Own(1.0)),
    (Oval, [-0.045, 0.5], [0.02, 0.028], Own(0.02)),
    (Oval, [0.045, 0.5], [0.02, 0.028], Own(0.02)),
];
const SENTRY: &[Part] = &[
    (Form::Box, [0.0, 0.03], [0.2, 0.03], Own(0.25)),
    (Form::Box, [0.0, 0.2], [0.06, 0.17], Own(0.4)),
    (Oval, [0.0, 0.47], [0.17, 0.15], Own(1.0)),
    (Oval, [0.0, 0.47], [0.06, 0.06], Own(0.03)),
];
const CREATURE: &[Part] = &[
    (Diamond, [-0.14, 0.62], [0.07, 0.14], Own(0.7)),
    (Diamond, [0.14, 0.62], [0.07, 0.14], Own(0.7)),
    (Oval, [0.0, 0.33], [0.24, 0.31], Own(1.0)),
    (Diamond, [0.0, 0.27], [0.13, 0.045], Own(0.03)),
    (Diamond, [-0.09, 0.44], [0.06, 0.032], Glow(0xff4a3d)),
    (Diamond, [0.09, 0.44], [0.06, 0.032], Glow(0xff4a3d)),
];
const TREASURE: &[Part] = &[
    (Diamond, [0.0, 0.28], [0.14, 0.2], Own(0.6)),
    (Diamond, [0.0, 0.28], [0.07, 0.2], Own(1.0)),
];
const EXIT: &[Part] = &[
    (Oval, [0.0, 0.44], [0.27, 0.44], Glow(0x1d9c58)),
    (Oval, [0.0, 0.44], [0.21, 0.38], Glow(0x7dffb0)),
];
const FLARE: &[Part] = &[
    (Oval, [0.0, 0.08], [0.06, 0.08], Glow(0xff6a3a)),
    (Oval, [0.0, 0.06], [0.03, 0.04], Glow(0xfff2c0)),
];
const BULLET: &[Part] = &[(Oval, [0.0, 0.42], [0.03, 0.03], Glow(0xffd27a))];

/// No sprite is wider than twice this, in wall heights.
const HALF_WIDTH: f64 = 0.27;

pub(super) struct Sprite {
    position: DVec2,
    color: Color,
    parts: &'static [Part],
}

/// The particles first, in order.
pub(super) fn all(stage: &Stage) -> Vec<Sprite> {
    let (scene, state) = (stage.scene(), &stage.state);
    let sprite = |position, rgb, parts| Sprite {
        position,
        color: Color::hex(rgb),
        parts,
    };
    let particles = state.bodies.iter().zip(&scene.particles).enumerate();
    let mut all: Vec<_> = particles
        .map(|(i, (body, particle))| Sprite {
            position: body.pose.position,
            color: particle.color_as(i),
            parts: PARTICLE,
        })
        .collect();
    let alert = |sentry| {
        if crate::sim::watch(&stage.world, state, sentry)
            .seen
            .is_some()
        {
            0xff5a4f
        } else {
            0x8893a3
        }
    };
    all.extend(
        scene
            .sentries
            .iter()
            .map(|sentry| sprite(sentry.position, alert(sentry), SENTRY)),
    );
    all.extend(
        state
            .prowlers
            .iter()
            .map(|prowler| sprite(prowler.position, 0x8b5fd6, CREATURE)),
    );
    all.extend(
        scene
            .treasures
            .iter()
            .zip(&state.taken)
            .filter(|(_, taken)| !**taken)
            .map(|(treasure, _)| sprite(treasure.position, 0xffd23f, TREASURE)),
    );
    all.extend(
        scene
            .exits
            .iter()
            .map(|exit| sprite(exit.position, 0, EXIT)),
    );
    all.extend(
        state
            .flares
            .iter()
            .map(|flare| sprite(flare.position, 0, FLARE)),
    );
    all.extend(
        state
            .bullets
            .iter()
            .map(|bullet| sprite(bullet.position, 0, BULLET)),
    );
    all
}

/// Where one pixel column's ray passes through a sprite.
struct Slice {
    sprite: usize,
    /// Along the ray's whole path.
    distance: f64,
    /// How far to the ray's right the sprite's centre appears.
    aside: f64,
}

pub(super) fn paint(stage: &Stage, pane: &ViewPane, pixel_fan: &Fan, frame: &mut Frame) {
    let (cast, scale, sprites) = (&pane.cast, stage.scene().wall_height, all(stage));
    let longest = cast
        .columns
        .iter()
        .map(|column| column.sight.map_or(f64::INFINITY, |sight| sight.distance))
        .fold(0.0, f64::max);
    let may_show = |&i: &usize| {
        (i != pane.particle || stage.world.has_mirrors())
            && sprites[i].position.distance(cast.pose.position) < longest + scale
    };
    let near: Vec<usize> = (0..sprites.len()).filter(may_show).collect();
    if near.is_empty() {
        return;
    }
    let mut lights: Vec<Option<Vec3>> = vec![None; sprites.len()];
    let (mut slices, forward) = (Vec::new(), cast.pose.heading.direction());
    for x in 0..pane.area.size().x as usize {
        let ray = pane.ray_of(x);
        let column = &cast.columns[ray];
        if column.sight.is_some() && stage.shown(ray, column).is_none() {
            continue;
        }
        for (bounces, leg) in cast.legs(column).enumerate() {
            let Ray { origin, direction } = if bounces == 0 {
                Ray::new(leg.ray.origin, pixel_fan.direction(x, forward))
            } else {
                leg.ray
            };
            for &sprite in &near {
                let offset = sprites[sprite].position - origin;
                let (ahead, aside) = (direction.dot(offset), direction.perp_dot(offset));
                // A thing that touches the eye would fill the view, and show nothing.
                if aside.abs() < HALF_WIDTH * scale
                    && ahead > 0.0
                    && ahead < leg.length
                    && leg.start + ahead > HALF_WIDTH * scale
                {
                    slices.push(Slice {
                        sprite,
                        distance: leg.start + ahead,
                        aside: if bounces % 2 == 0 { aside } else { -aside },
                    });
                }
            }
        }
        slices.sort_by(|a, b| b.distance.total_cmp(&a.distance));
        for slice in slices.drain(..) {
            let sprite = &sprites[slice.sprite];
            // Like a wall, a sprite is as tall as its depth says: that of its centre.
            let depth = cast.lens.depth(
                slice.distance.hypot(slice.aside),
                pixel_fan.angle(x) + slice.aside.atan2(slice.distance),
            );
            let light = match &stage.light {
                Some(field) => *lights[slice.sprite]
                    .get_or_insert_with(|| field.at(sprite.position).min(Vec3::ONE)),
                None => Vec3::splat(cast.lens.brightness(depth) as f32),
            };
            let wall_px = pane.pixels_tall(cast.lens.height(depth));
            for &(form, center, half, paint) in sprite.parts {
                let off_center = ((slice.aside / scale + center[0]) / half[0]).abs();
                let reach = half[1]
                    * match form {
                        _ if off_center >= 1.0 => continue,
                        Oval => (1.0 - off_center * off_center).sqrt(),
                        Diamond => 1.0 - off_center,
                        Form::Box => 1.0,
                    };
                let color = match paint {
                    Own(factor) => Color::from_linear(sprite.color.linear() * light * factor),
                    Glow(rgb) => Color::hex(rgb),
                };
                pane.fill_column(
                    frame,
                    x,
                    (0.5 - center[1] - reach) * wall_px,
                    (0.5 - center[1] + reach) * wall_px,
                    color.into(),
                );
            }
        }
    }
}
