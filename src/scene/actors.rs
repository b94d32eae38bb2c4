//! The things that make a scene a game, as they are placed at its start.

use super::{choices, valid};
use crate::geometry::{Angle, DVec2};
use serde::{Deserialize, Serialize};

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
}

/// A `[[creature]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
    /// Wall heights a second; 1.2 if `None`. A particle walks 2.5.
    #[serde(default, deserialize_with = "valid::between::<0, 20, _, _>")]
    pub speed: Option<f64>,
}

impl Creature {
    pub fn speed(&self) -> f64 {
        self.speed.unwrap_or(1.2)
    }
}

/// A `[[treasure]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Treasure {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
}

/// An `[[exit]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    #[serde(deserialize_with = "valid::point")]
    pub position: DVec2,
}

/// The `[game]` table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    /// Flares at the start.
    #[serde(deserialize_with = "valid::count::<99, _, _>")]
    pub flares: u32,
    /// Which level of the dark maze this is; 0 for a game of one's own.
    #[serde(deserialize_with = "valid::count::<{ Game::LEVELS }, _, _>")]
    pub level: u32,
}

impl Game {
    pub const LEVELS: u32 = 5;
}

impl Default for Game {
    fn default() -> Self {
        Self {
            flares: 3,
            level: 0,
        }
    }
}
