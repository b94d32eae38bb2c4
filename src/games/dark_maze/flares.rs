//! A flare is a small burning disc that slows down and bounces.

use crate::colors::Color;
use crate::games::count_down;
use crate::geometry::{Angle, DVec2, Ray};
use crate::keys::{limits, valid};
use crate::things::{Light, Pose, STEP, TICKS_PER_SECOND};
use crate::walking::Terrain;
use serde::{Deserialize, Serialize};

/// Wall heights a second, at the throw and when it comes to rest.
const THROW: f64 = 6.0;
const SLOWEST: f64 = 0.1;
/// The part of its speed that it keeps each tick. It comes to rest about 3.5 wall heights away.
const GLIDE: f64 = 0.986;
/// The part of its speed that it keeps at a wall.
const BOUNCE: f64 = 0.75;
/// In particle radii.
const RADIUS: f64 = 0.4;
const BURN_SECONDS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flare {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    pub heading: Angle,
    /// Wall heights a second.
    #[serde(deserialize_with = "valid::between::<0, 100, _, _>")]
    pub speed: f64,
    /// Ticks that it has left.
    pub life: u32,
}

impl Flare {
    pub(super) fn thrown_from(Pose { position, heading }: Pose) -> Self {
        Self {
            position,
            heading,
            speed: THROW,
            life: BURN_SECONDS * TICKS_PER_SECOND,
        }
    }

    /// One tick. Tells whether it still burns.
    pub(super) fn step(&mut self, terrain: Terrain) -> bool {
        if self.speed > 0.0 {
            self.glide(terrain);
        }
        count_down(&mut self.life) && limits::holds(self.position)
    }

    fn glide(&mut self, terrain: Terrain) {
        let path = Ray::new(self.position, self.heading.direction());
        let length = self.speed * terrain.wall_height * STEP;
        self.position = path.at(length);
        if let Some(contact) = terrain.cast_disc(path, length, RADIUS * terrain.radius()) {
            self.position = path.at(contact.distance);
            self.heading = Angle::of(path.direction.reflect(contact.normal));
            self.speed *= BOUNCE;
        }
        self.speed = if self.speed > SLOWEST {
            self.speed * GLIDE
        } else {
            0.0
        };
    }

    /// It flickers, and dies down over its last second.
    pub(super) fn light(&self, wall_height: f64) -> Light {
        let seconds_left = f64::from(self.life) / f64::from(TICKS_PER_SECOND);
        // Two waves that are out of step with each other look irregular.
        let flicker = 1.0 + 0.05 * libm::sin(seconds_left * 23.0) * libm::sin(seconds_left * 7.0);
        let fade = seconds_left.clamp(0.01, 1.0);
        Light {
            position: self.position,
            color: Color::hex(0xff6a4a),
            range: Some(6.0 * wall_height),
            reach: Some(1.2 * wall_height * flicker * fade),
            ..Light::default()
        }
    }
}
