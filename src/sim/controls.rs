//! What the players want, named by its meaning and not by its keys.

use crate::geometry::DVec2;

/// How a player goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gait {
    #[default]
    Walk,
    Run,
    Crouch,
}

/// How one player steers. Each number runs from −1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    pub forward: f64,
    pub right: f64,
    /// Clockwise.
    pub turn: f64,
    /// A direction on the map, to walk in and turn towards.
    pub towards: DVec2,
    /// Upwards.
    pub tilt: f64,
    pub gait: Gait,
}

/// What all players want in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// For the first two particles.
    pub players: [Intent; 2],
    /// These two are single acts of the first particle.
    pub throw_flare: bool,
    pub switch_torch: bool,
}

impl Controls {
    /// The steering alone, which goes on from step to step.
    pub(super) fn without_acts(self) -> Self {
        Self {
            players: self.players,
            ..Self::default()
        }
    }

    /// The later steering, with the acts of both. Switching the torch twice is not switching it.
    pub(super) fn followed_by(self, later: Self) -> Self {
        Self {
            players: later.players,
            throw_flare: self.throw_flare || later.throw_flare,
            switch_torch: self.switch_torch != later.switch_torch,
        }
    }
}

impl From<Intent> for Controls {
    fn from(intent: Intent) -> Self {
        Self {
            players: [intent, Intent::default()],
            ..Self::default()
        }
    }
}
