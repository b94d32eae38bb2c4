//! Walking, turning, and sliding along walls.

use super::{Intent, STEP};
use crate::geometry::{Angle, Bounds, DVec2, Ray};
use crate::scene::{Pose, State, limits};
use crate::world::World;
use fastnoise_lite::{FastNoiseLite, NoiseType};

/// Wall heights a second.
const WALK: f64 = 2.5;
/// Degrees a second.
const TURN: f64 = 120.0;
/// Degrees a second at which a particle comes round to a direction chosen on the map.
const SWING: f64 = 720.0;

/// Where one step of `intent` takes a particle.
pub(super) fn moved(world: &World, pose: Pose, intent: Intent) -> Pose {
    if intent == Intent::default() {
        return pose;
    }
    let mut turn_deg = intent.turn.clamp(-1.0, 1.0) * TURN * STEP;
    if intent.towards != DVec2::ZERO {
        turn_deg += pose
            .heading
            .degrees_to(Angle::of(intent.towards))
            .clamp(-SWING * STEP, SWING * STEP);
    }
    let heading = if turn_deg == 0.0 {
        pose.heading
    } else {
        pose.heading.turned(turn_deg)
    };
    let wish = heading
        .direction()
        .rotate(DVec2::new(intent.forward, intent.right))
        + intent.towards;
    let motion = wish.clamp_length_max(1.0) * WALK * world.scene().wall_height * STEP;
    Pose {
        position: slide(world, pose.position, motion),
        heading,
    }
}

/// Moves a particle-sized disc. At a wall, the part of the motion that points into it is dropped.
pub(super) fn slide(world: &World, mut position: DVec2, wanted: DVec2) -> DVec2 {
    let mut motion = wanted;
    for _ in 0..4 {
        // In a V, the second wall would turn the motion back on itself. Stop there, not jitter.
        if motion.dot(wanted) <= 1e-9 * wanted.length_squared() {
            break;
        }
        let (direction, length) = motion.normalize_and_length();
        let contact = world.index().cast_disc(
            Ray::new(position, direction),
            length,
            world.scene().radius(),
        );
        position += direction * contact.map_or(length, |contact| contact.distance);
        let Some(contact) = contact else { break };
        motion = (direction * (length - contact.distance)).reject_from_normalized(contact.normal);
    }
    Bounds::around(DVec2::ZERO, limits::COORDINATE).nearest(position)
}

/// A stroll: Perlin noise steers, and turns hard where the way ahead is blocked.
pub(super) fn wander(world: &World, state: &State, particle: usize) -> Intent {
    let mut noise =
        FastNoiseLite::with_seed(state.seed.wrapping_add(particle as u32).cast_signed());
    noise.set_noise_type(Some(NoiseType::Perlin));
    let whim = f64::from(noise.get_noise_2d(state.seconds() as f32 * 40.0, 37.0));

    let (pose, scale) = (state.bodies[particle].pose, world.scene().wall_height);
    let path = Ray::new(pose.position, pose.heading.direction());
    let home = world.bounds().grown(2.0 * scale);
    if let Some(wall) = world.index().cast_disc(path, scale, world.scene().radius()) {
        // Far from the wall, veer off it. Close to it, always turn the same way: in a corner two
        // walls would each send it to the other for ever.
        let room = wall.distance / scale;
        let turn = if room < 0.3 {
            1.0
        } else {
            path.direction.perp_dot(wall.normal).signum()
        };
        Intent {
            forward: 0.45 * room,
            turn,
            ..Intent::default()
        }
    } else if !home.contains(pose.position) {
        Intent {
            forward: 0.45,
            turn: pose
                .heading
                .degrees_to(Angle::of(home.center() - pose.position))
                / 45.0,
            ..Intent::default()
        }
    } else {
        Intent {
            forward: 0.45,
            turn: whim,
            ..Intent::default()
        }
    }
}
