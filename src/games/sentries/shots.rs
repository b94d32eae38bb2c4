//! Bullets and lasers. Both fly as rays, so neither can step over a thin wall.

use super::{FLASH, Sentry, SentryPlay, Weapon, Wounds};
use crate::games::{Arena, count_down};
use crate::geometry::{Angle, Circle, DVec2, Ray};
use crate::keys::{limits, valid};
use crate::things::STEP;
use serde::{Deserialize, Serialize};

/// Wall heights a second.
const BULLET_SPEED: f64 = 7.0;
/// Wall heights that a shot can travel.
const RANGE: f64 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bullet {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    pub heading: Angle,
    #[serde(deserialize_with = "valid::count::<8, _, _>")]
    pub ricochets: u32,
    /// Ticks that it has left.
    pub life: u32,
}

/// One straight leg of a laser shot. With no length, it is the spark where a bullet struck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beam {
    #[serde(deserialize_with = "valid::point")]
    pub from: DVec2,
    #[serde(deserialize_with = "valid::point")]
    pub to: DVec2,
    /// Ticks that it has left.
    pub life: u32,
}

impl Beam {
    fn new(from: DVec2, to: DVec2) -> Self {
        Self {
            from,
            to,
            life: FLASH,
        }
    }
}

impl SentryPlay {
    pub(super) fn fire(&mut self, sentry: &Sentry, heading: Angle, arena: &Arena) {
        let life = (RANGE / BULLET_SPEED / STEP) as u32;
        let mut shot = Bullet {
            position: sentry.position,
            heading,
            ricochets: sentry.ricochets,
            life,
        };
        match sentry.weapon {
            Weapon::Bullet => self.bullets.push(shot),
            // A laser is a bullet that flies all its way at once.
            Weapon::Laser => {
                shot.fly(RANGE, arena, &mut self.wounds, |from, to| {
                    self.beams.push(Beam::new(from, to))
                });
            }
        }
    }

    pub(super) fn move_shots(&mut self, arena: &Arena) {
        for wounds in &mut self.wounds {
            count_down(&mut wounds.hurt);
        }
        self.beams.retain_mut(|beam| count_down(&mut beam.life));
        self.bullets.retain_mut(|bullet| {
            let is_flying = bullet.fly(BULLET_SPEED * STEP, arena, &mut self.wounds, |_, _| {});
            if !is_flying {
                self.beams.push(Beam::new(bullet.position, bullet.position));
            }
            is_flying && count_down(&mut bullet.life) && limits::holds(bullet.position)
        });
        self.beams
            .retain(|beam| limits::holds(beam.from) && limits::holds(beam.to));
        self.bullets.truncate(limits::SHOTS);
        self.beams.truncate(limits::SHOTS);
    }
}

impl Bullet {
    /// Moves `length` wall heights, and reports each straight leg. False once it has struck.
    fn fly(
        &mut self,
        length: f64,
        arena: &Arena,
        wounds: &mut [Wounds],
        mut leg: impl FnMut(DVec2, DVec2),
    ) -> bool {
        let mut left = length * arena.wall_height();
        loop {
            let ray = Ray::new(self.position, self.heading.direction());
            // Looking a little past the end means never stopping on a wall, where it would hide nothing.
            let margin = 1e-3 * arena.radius() + 1e3 * arena.sight.tolerance(ray.origin);
            let wall = arena.sight.cast_within(ray, left + margin);
            let free = wall.map_or(left, |wall| wall.distance);
            let victim = first_victim(ray, free, arena);
            self.position = ray.at(victim.map_or(free, |(_, distance)| distance));
            leg(ray.origin, self.position);

            if let Some((player, _)) = victim {
                if let Some(wounds) = wounds.get_mut(player) {
                    wounds.hits = wounds.hits.saturating_add(1);
                    wounds.hurt = FLASH;
                }
                return false;
            }
            let Some(wall) = wall else { return true };
            if self.ricochets == 0 {
                return false;
            }
            let Some(onwards) =
                arena
                    .sight
                    .rebound(ray, arena.shapes.shape(wall.wall), wall.distance)
            else {
                return false;
            };
            self.position = onwards.origin;
            self.heading = Angle::of(onwards.direction);
            self.ricochets -= 1;
            left = (left - wall.distance).max(0.0);
        }
    }
}

/// The first particle that a ray touches within `free` of its start: its number, and the distance.
fn first_victim(ray: Ray, free: f64, arena: &Arena) -> Option<(usize, f64)> {
    let mut first: Option<(usize, f64)> = None;
    for (number, player) in arena.players.iter().enumerate() {
        let Some(distance) = Circle::new(player.position, arena.radius()).hit(ray, 0.0) else {
            continue;
        };
        let is_first = distance <= free && first.is_none_or(|(_, nearest)| distance < nearest);
        // A wall that runs through a particle shields its centre.
        if is_first && arena.sight.sees(ray.at(distance), player.position) {
            first = Some((number, distance));
        }
    }
    first
}
