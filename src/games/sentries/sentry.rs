//! One sentry: it looks with rays, turns, and fires at the point that it saw.

use crate::games::Arena;
use crate::geometry::{Angle, DVec2, Ray, dvec2};
use crate::keys::{choices, valid};
use crate::things::STEP;
use serde::{Deserialize, Serialize};

/// Degrees a second.
const TURN: f64 = 300.0;
/// How far out the corners of a particle's box are, in radii. At 0.707 they would lie on its rim.
const CORNER: f64 = 0.68;
/// The centre of that box, and then its corners.
const TARGETS: [DVec2; 5] = [
    dvec2(0.0, 0.0),
    dvec2(-1.0, -1.0),
    dvec2(1.0, -1.0),
    dvec2(1.0, 1.0),
    dvec2(-1.0, 1.0),
];

choices! {
    /// What a sentry fires.
    Weapon {
        Bullet = "bullet", "Bullets";
        Laser = "laser", "Laser";
    }
}

choices! {
    /// Which rays a sentry casts at a particle.
    Aim {
        Corners = "corners", "Centre, then corners";
        Center = "center", "Centre only";
    }
}

/// A `[[sentry]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sentry {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    #[serde(default)]
    pub heading: Angle,
    /// How far it notices a particle; 5 wall heights if `None`.
    #[serde(default, deserialize_with = "valid::length")]
    pub range: Option<f64>,
    /// Shots a second; 2 if `None`.
    #[serde(default, deserialize_with = "valid::between::<0, 60, _, _>")]
    pub rate: Option<f64>,
    /// Degrees that a shot may stray to either side; 2 if `None`.
    #[serde(default, deserialize_with = "valid::between::<0, 45, _, _>")]
    pub spread: Option<f64>,
    #[serde(default)]
    pub weapon: Weapon,
    #[serde(default, deserialize_with = "valid::count::<8, _, _>")]
    pub ricochets: u32,
    #[serde(default)]
    pub aim: Aim,
}

/// A sentry now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SentryState {
    pub heading: Angle,
    /// Ticks until it can fire again.
    pub reloading: u32,
}

/// What a sentry's rays found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lookout {
    /// Where each ray that was stopped met its wall.
    pub blocked: Vec<DVec2>,
    /// The point of a particle that a ray reached.
    pub seen: Option<DVec2>,
}

impl Sentry {
    pub fn range(&self, wall_height: f64) -> f64 {
        self.range.unwrap_or(5.0 * wall_height)
    }

    pub fn rate(&self) -> f64 {
        self.rate.unwrap_or(2.0)
    }

    pub fn spread_deg(&self) -> f64 {
        self.spread.unwrap_or(2.0)
    }

    /// For each particle in range, a ray at its centre and then at its corners, until one is clear.
    pub fn watch(&self, arena: &Arena) -> Lookout {
        let targets = match self.aim {
            Aim::Center => &TARGETS[..1],
            Aim::Corners => &TARGETS,
        };
        let mut watch = Lookout::default();
        for player in &arena.players {
            if player.position.distance(self.position) > self.range(arena.wall_height()) {
                continue;
            }
            for &offset in targets {
                let target = player.position + offset * CORNER * arena.radius();
                let ray = Ray::towards(self.position, target);
                match arena.sight.cast_within(ray, target.distance(self.position)) {
                    Some(hit) => watch.blocked.push(ray.at(hit.distance)),
                    // A particle that was put down across a wall has corners on its far side.
                    None if !arena.sight.sees(player.position, target) => {}
                    None => {
                        return Lookout {
                            seen: Some(target),
                            ..watch
                        };
                    }
                }
            }
        }
        watch
    }

    /// One tick of turning towards what it sees. Tells whether it fires.
    pub(super) fn track(&self, state: &mut SentryState, arena: &Arena) -> bool {
        state.reloading = state.reloading.saturating_sub(1);
        let Some(target) = self.watch(arena).seen else {
            return false;
        };
        let off_deg = state.heading.degrees_to(Angle::of(target - self.position));
        let most_deg = TURN * STEP;
        state.heading = state.heading.turned(off_deg.clamp(-most_deg, most_deg));

        let fires = off_deg.abs() <= most_deg && state.reloading == 0 && self.rate() > 0.0;
        if fires {
            state.reloading = (1.0 / (self.rate() * STEP)).round() as u32;
        }
        fires
    }
}
