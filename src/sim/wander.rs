//! A stroll: Perlin noise steers, and turns hard where the way ahead is blocked.

use super::Intent;
use crate::geometry::{Angle, Ray};
use crate::scene::State;
use crate::walking::Terrain;
use fastnoise_lite::{FastNoiseLite, NoiseType};

/// The part of full speed.
const PACE: f64 = 0.45;
/// Nearer to a wall than this, in wall heights, it always turns the same way. In a corner two walls
/// would otherwise each send it to the other for ever.
const CORNERED: f64 = 0.3;
/// Off the way home by this many degrees, it turns as hard as it can.
const FULL_TURN: f64 = 45.0;

pub(super) fn steer(terrain: Terrain, state: &State, particle: usize) -> Intent {
    let pose = state.bodies[particle].pose;
    let path = Ray::new(pose.position, pose.heading.direction());
    let home = terrain.bounds.grown(2.0 * terrain.wall_height);
    let mut intent = Intent {
        forward: PACE,
        ..Intent::default()
    };
    if let Some(wall) = terrain.cast_disc(path, terrain.wall_height, terrain.radius()) {
        let room = wall.distance / terrain.wall_height;
        let away = path.direction.perp_dot(wall.normal).signum();
        intent.forward *= room;
        intent.turn = if room < CORNERED { 1.0 } else { away };
    } else if !home.contains(pose.position) {
        intent.turn = pose
            .heading
            .degrees_to(Angle::of(home.center() - pose.position))
            / FULL_TURN;
    } else {
        intent.turn = whim(state, particle);
    }
    intent
}

/// A number from −1 to 1 that drifts smoothly with time: one line through a plane of noise.
fn whim(state: &State, particle: usize) -> f64 {
    const NOISE_PER_SECOND: f32 = 40.0;
    const LINE: f32 = 37.0;
    let mut noise =
        FastNoiseLite::with_seed(state.seed.wrapping_add(particle as u32).cast_signed());
    noise.set_noise_type(Some(NoiseType::Perlin));
    noise
        .get_noise_2d(state.seconds() as f32 * NOISE_PER_SECOND, LINE)
        .into()
}
