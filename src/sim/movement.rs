//! Walking and turning.

use super::{Gait, Intent};
use crate::geometry::{Angle, DVec2};
use crate::things::{Pose, STEP};
use crate::walking::Terrain;

/// Wall heights a second.
const WALK: f64 = 2.5;
/// How many times as fast as a walk.
const RUN: f64 = 1.7;
const CREEP: f64 = 0.5;
/// Degrees a second.
const TURN: f64 = 120.0;
/// Degrees a second at which a particle comes round to a direction chosen on the map.
const SWING: f64 = 720.0;

/// Where one step of `intent` takes a particle.
pub(super) fn moved(terrain: Terrain, pose: Pose, intent: Intent) -> Pose {
    if intent == Intent::default() {
        return pose;
    }
    let mut turn_deg = intent.turn.clamp(-1.0, 1.0) * TURN * STEP;
    if intent.towards != DVec2::ZERO {
        let off_deg = pose.heading.degrees_to(Angle::of(intent.towards));
        turn_deg += off_deg.clamp(-SWING * STEP, SWING * STEP);
    }
    let mut heading = pose.heading;
    if turn_deg != 0.0 {
        heading = heading.turned(turn_deg);
    }

    let ahead_and_aside = DVec2::new(intent.forward, intent.right);
    let wish = heading.direction().rotate(ahead_and_aside) + intent.towards;
    let speed = match intent.gait {
        Gait::Walk => WALK,
        Gait::Run => RUN * WALK,
        Gait::Crouch => CREEP * WALK,
    };
    let motion = wish.clamp_length_max(1.0) * speed * terrain.wall_height * STEP;
    Pose {
        position: terrain.slide(pose.position, motion),
        heading,
    }
}
