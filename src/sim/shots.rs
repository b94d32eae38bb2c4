//! Bullets and lasers. Both fly as rays, so neither can step over a thin wall.

use super::STEP;
use crate::geometry::{Angle, Circle, DVec2, Ray};
use crate::optics::rebound;
use crate::scene::{Beam, Body, Bullet, Sentry, State, Weapon, limits};
use crate::world::World;

/// Wall heights a second.
const BULLET_SPEED: f64 = 7.0;
/// Wall heights that a shot can travel.
const RANGE: f64 = 28.0;
/// Ticks for which a beam, a spark and a hit show.
const FLASH: u32 = 24;

pub(super) fn fire(world: &World, state: &mut State, sentry: &Sentry, heading: Angle) {
    let life = (RANGE / BULLET_SPEED / STEP) as u32;
    let mut shot = Bullet {
        position: sentry.position,
        heading,
        ricochets: sentry.ricochets,
        life,
    };
    match sentry.weapon {
        Weapon::Bullet => state.bullets.push(shot),
        Weapon::Laser => {
            let beam = |from, to| {
                state.beams.push(Beam {
                    from,
                    to,
                    life: FLASH,
                })
            };
            fly(world, &mut shot, RANGE, &mut state.bodies, beam);
        }
    }
}

pub(super) fn step(world: &World, state: &mut State) {
    let State {
        bodies,
        bullets,
        beams,
        ..
    } = state;
    bodies
        .iter_mut()
        .for_each(|body| body.hurt = body.hurt.saturating_sub(1));
    beams.retain_mut(|beam| {
        count_down(&mut beam.life) && is_in_limits(beam.from) && is_in_limits(beam.to)
    });
    bullets.retain_mut(|bullet| {
        let is_flying = fly(world, bullet, BULLET_SPEED * STEP, bodies, |_, _| {});
        beams.extend((!is_flying).then_some(Beam {
            from: bullet.position,
            to: bullet.position,
            life: FLASH,
        }));
        is_flying && count_down(&mut bullet.life) && is_in_limits(bullet.position)
    });
    bullets.truncate(limits::SHOTS);
    beams.truncate(limits::SHOTS);
}

/// Takes one tick off a life, and tells whether any is left.
pub(super) fn count_down(life: &mut u32) -> bool {
    *life = life.saturating_sub(1);
    *life > 0
}

pub(super) fn is_in_limits(point: DVec2) -> bool {
    point.abs().max_element() <= limits::COORDINATE
}

/// Moves a shot `length` wall heights, reporting each straight leg. False once it has struck.
fn fly(
    world: &World,
    shot: &mut Bullet,
    length: f64,
    bodies: &mut [Body],
    mut leg: impl FnMut(DVec2, DVec2),
) -> bool {
    let (radius, mut left) = (world.scene().radius(), length * world.scene().wall_height);
    loop {
        let ray = Ray::new(shot.position, shot.heading.direction());
        // Looking a little past the end means never stopping on a wall, where it would hide nothing.
        let wall = world.index().cast_within(
            ray,
            left + 1e-3 * radius + 1e3 * world.index().tolerance(ray.origin),
        );
        let free = wall.map_or(left, |wall| wall.distance);
        let touches = bodies.iter_mut().filter_map(|body| {
            Some((Circle::new(body.pose.position, radius).hit(ray, 0.0)?, body))
        });
        let is_unshielded = |(distance, body): &(f64, &mut Body)| {
            *distance <= free && world.index().sees(ray.at(*distance), body.pose.position)
        };
        let victim = touches
            .filter(is_unshielded)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        shot.position = ray.at(victim.as_ref().map_or(free, |victim| victim.0));
        leg(ray.origin, shot.position);
        if let Some((_, body)) = victim {
            (body.hits, body.hurt) = (body.hits.saturating_add(1), FLASH);
            return false;
        }
        let Some(wall) = wall else { return true };
        let Some((onwards, _)) = rebound(world, ray, wall).filter(|_| shot.ricochets > 0) else {
            return false;
        };
        *shot = Bullet {
            position: onwards.origin,
            heading: Angle::of(onwards.direction),
            ricochets: shot.ricochets - 1,
            ..*shot
        };
        left = (left - wall.distance).max(0.0);
    }
}
