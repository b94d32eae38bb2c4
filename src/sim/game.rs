//! The rules of the dark maze: the torch, flares, treasures, being caught and getting out.

use super::shots::{count_down, is_in_limits};
use super::{Controls, STEP};
use crate::geometry::{Angle, DVec2, Ray};
use crate::scene::{Flare, Outcome, State, limits};
use crate::world::World;

/// Wall heights a second at the throw.
const THROW: f64 = 6.0;
/// The part of its speed that a flare keeps each tick. It comes to rest about 3.5 wall heights away.
const GLIDE: f64 = 0.986;
const BURN_SECONDS: u32 = 9;

pub(super) fn step(world: &World, state: &mut State, controls: Controls) {
    let scene = world.scene();
    if controls.throw_flare
        && scene.is_game()
        && state.flares_left(scene) > 0
        && state.flares.len() < limits::LIGHTS
    {
        let pose = state.bodies[0].pose;
        state.thrown += 1;
        state.flares.push(Flare {
            position: pose.position,
            heading: pose.heading,
            speed: THROW,
            life: BURN_SECONDS * State::TICKS_PER_SECOND,
        });
    }
    state.flares.retain_mut(|flare| {
        glide(world, flare);
        count_down(&mut flare.life) && is_in_limits(flare.position)
    });
}

/// Treasures, exits and creatures that a particle touches.
pub(super) fn judge(world: &World, state: &mut State) {
    let scene = world.scene();
    let is_touched = |thing: DVec2, radii: f64| {
        let mut particles = state.bodies.iter().map(|body| body.pose.position);
        particles.any(|particle| {
            particle.distance(thing) < radii * scene.radius() && world.index().sees(particle, thing)
        })
    };
    for (taken, treasure) in state.taken.iter_mut().zip(&scene.treasures) {
        if !*taken && is_touched(treasure.position, 2.0) {
            *taken = true;
            state.score = state.score.saturating_add(State::TREASURE_POINTS);
        }
    }
    if scene
        .exits
        .iter()
        .any(|exit| is_touched(exit.position, 2.0))
    {
        (state.outcome, state.score) =
            (Outcome::Won, state.score.saturating_add(State::EXIT_POINTS));
    } else if state
        .prowlers
        .iter()
        .any(|prowler| is_touched(prowler.position, 1.8))
    {
        state.outcome = Outcome::Lost;
    }
}

/// A flare is a small disc that slows down and bounces.
fn glide(world: &World, flare: &mut Flare) {
    if flare.speed == 0.0 {
        return;
    }
    let (path, length) = (
        Ray::new(flare.position, flare.heading.direction()),
        flare.speed * world.scene().wall_height * STEP,
    );
    let contact = world
        .index()
        .cast_disc(path, length, 0.4 * world.scene().radius());
    flare.position = path.at(contact.map_or(length, |contact| contact.distance));
    if let Some(contact) = contact {
        flare.heading = Angle::of(path.direction.reflect(contact.normal));
        flare.speed *= 0.75;
    }
    flare.speed = if flare.speed > 0.1 {
        flare.speed * GLIDE
    } else {
        0.0
    };
}
