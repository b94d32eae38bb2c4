//! Sentries: look with rays, turn, and fire at the point that was seen.

use super::{STEP, shots};
use crate::geometry::{Angle, DVec2, Ray, dvec2};
use crate::scene::{Aim, Sentry, State};
use crate::world::World;
use fastrand::Rng;

/// Degrees a second.
const TURN: f64 = 300.0;

/// The corners of a particle's box, in radii. At 0.707 they would lie on its rim.
const CORNER: f64 = 0.68;

/// What a sentry's rays found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Watch {
    /// Where each ray that was stopped met its wall.
    pub blocked: Vec<DVec2>,
    /// The point of a particle that a ray reached.
    pub seen: Option<DVec2>,
}

/// For each particle in range, a ray at its centre and then at its corners, until one is clear.
pub fn watch(world: &World, state: &State, sentry: &Sentry) -> Watch {
    let scene = world.scene();
    let targets = [
        dvec2(0.0, 0.0),
        dvec2(-1.0, -1.0),
        dvec2(1.0, -1.0),
        dvec2(1.0, 1.0),
        dvec2(-1.0, 1.0),
    ];
    let targets = if sentry.aim == Aim::Center {
        &targets[..1]
    } else {
        &targets
    };
    let centers = state.bodies.iter().map(|body| body.pose.position);
    let mut watch = Watch::default();
    for center in
        centers.filter(|center| center.distance(sentry.position) <= sentry.range(scene.wall_height))
    {
        for target in targets
            .iter()
            .map(|&offset| center + offset * CORNER * scene.radius())
        {
            let ray = Ray::towards(sentry.position, target);
            match world
                .index()
                .cast_within(ray, target.distance(sentry.position))
            {
                Some(hit) => watch.blocked.push(ray.at(hit.distance)),
                // A particle that was put down across a wall has corners on its far side.
                None if !world.index().sees(center, target) => {}
                None => {
                    return Watch {
                        seen: Some(target),
                        ..watch
                    };
                }
            }
        }
    }
    watch
}

pub(super) fn step(world: &World, state: &mut State) {
    for (i, sentry) in world.scene().sentries.iter().enumerate() {
        let seen = watch(world, state, sentry).seen;
        let turret = &mut state.turrets[i];
        turret.reloading = turret.reloading.saturating_sub(1);
        let Some(target) = seen else { continue };
        let off_deg = turret
            .heading
            .degrees_to(Angle::of(target - sentry.position));
        turret.heading = turret
            .heading
            .turned(off_deg.clamp(-TURN * STEP, TURN * STEP));
        if off_deg.abs() <= TURN * STEP && turret.reloading == 0 && sentry.rate() > 0.0 {
            turret.reloading = (1.0 / (sentry.rate() * STEP)).round() as u32;
            let mut rng = Rng::with_seed(
                (u64::from(state.seed) << 32 | u64::from(state.tick))
                    .wrapping_mul(1009)
                    .wrapping_add(i as u64),
            );
            let heading = turret
                .heading
                .turned((2.0 * rng.f64() - 1.0) * sentry.spread_deg());
            shots::fire(world, state, sentry, heading);
        }
    }
}
