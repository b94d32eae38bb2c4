//! Which cards go under the panes.

use crate::scene::{Aid, Aids};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Card {
    Sweep,
    Formulas,
    SideView,
    Candidates,
    Crossing,
    Boxes,
    GridWalk,
    Plot,
    Area,
}

impl Card {
    const ALL: [Self; 9] = [
        Self::Sweep,
        Self::Formulas,
        Self::SideView,
        Self::Candidates,
        Self::Crossing,
        Self::Boxes,
        Self::GridWalk,
        Self::Plot,
        Self::Area,
    ];

    pub(super) fn wanted(aids: &Aids) -> Vec<Self> {
        Self::ALL
            .into_iter()
            .filter(|card| card.is_wanted(aids))
            .collect()
    }

    fn is_wanted(self, aids: &Aids) -> bool {
        let has_a_ray = aids.pin.is_some() || aids.sweep.is_some();
        match self {
            Self::Sweep => aids.sweep.is_some(),
            // The sweep's card has the same formulas.
            Self::Formulas => has_a_ray && aids.shows(Aid::Formulas) && aids.sweep.is_none(),
            Self::SideView => has_a_ray && aids.shows(Aid::SideView),
            Self::Candidates | Self::Crossing => has_a_ray && aids.shows(Aid::Candidates),
            Self::Boxes => has_a_ray && aids.shows(Aid::Boxes),
            Self::GridWalk => has_a_ray && aids.shows(Aid::Dda),
            Self::Plot => aids.shows(Aid::Plot),
            Self::Area => aids.shows(Aid::Area),
        }
    }
}
