//! Which faults a search looks for.

use crate::mistakes::{Fault, Faults};

/// The faults that change where rays go, and those that change what is made of their hits.
pub(super) const OF_AIM: [Fault; 6] = [
    Fault::EvenAngles,
    Fault::Mirrored,
    Fault::YUp,
    Fault::Transposed,
    Fault::CellCorner,
    Fault::Degrees,
];
pub(super) const OF_MEASURE: [Fault; 5] = [
    Fault::NoCosine,
    Fault::DoubleCosine,
    Fault::LinearHeight,
    Fault::WholeDistance,
    Fault::Marching,
];
/// From many poses these look like other faults or like none, so they are tried last.
pub(super) const LAST_RESORT: [Fault; 2] = [Fault::Overshoot, Fault::WrongCosine];

#[derive(Clone, Copy, Debug)]
pub(super) struct Suspects {
    faults: Faults,
    /// So many at once.
    pub most: usize,
}

impl Suspects {
    /// More faults at once would fit almost anything.
    pub const MOST: usize = 2;

    pub fn usual() -> Self {
        let faults = OF_AIM.into_iter().chain(OF_MEASURE).collect();
        Self {
            faults,
            most: Self::MOST,
        }
    }

    /// With them go the two faults that most first programs have.
    pub fn last_resort() -> Self {
        let faults: Faults = LAST_RESORT.into_iter().collect();
        Self {
            faults: faults.with(Fault::NoCosine).with(Fault::EvenAngles),
            most: Self::MOST,
        }
    }

    /// For a pose that we chose: under `count` faults, and not `degrees`, which depends on the very
    /// number that the program has for its heading. `None` if `count` is 0.
    pub fn fewer_than(self, count: usize) -> Option<Self> {
        Some(Self {
            faults: self.faults.without(Fault::Degrees),
            most: self.most.min(count.checked_sub(1)?),
        })
    }

    pub fn include(self, faults: Faults) -> bool {
        faults.count() <= self.most && faults.iter().all(|fault| self.faults.has(fault))
    }
}
