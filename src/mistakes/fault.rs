//! The faults that have a name, and sets of them.

use crate::formulas::{HeightRule, LensSettings, Spacing};

/// One mistake. [`Fault::note`] says what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoCosine,
    EvenAngles,
    LinearHeight,
    DoubleCosine,
    Mirrored,
    YUp,
    Transposed,
    CellCorner,
    Marching,
    WholeDistance,
    Degrees,
    CornerLeak,
    Overshoot,
    WrongCosine,
    SkewedPlane,
    Uncentred,
    ClampedTexture,
    FlippedTexture,
    SpriteOrder,
}

impl Fault {
    pub const ALL: &[Self] = &[
        Self::NoCosine,
        Self::EvenAngles,
        Self::LinearHeight,
        Self::DoubleCosine,
        Self::Mirrored,
        Self::YUp,
        Self::Transposed,
        Self::CellCorner,
        Self::Marching,
        Self::WholeDistance,
        Self::Degrees,
        Self::CornerLeak,
        Self::Overshoot,
        Self::WrongCosine,
        Self::SkewedPlane,
        Self::Uncentred,
        Self::ClampedTexture,
        Self::FlippedTexture,
        Self::SpriteOrder,
    ];

    /// Whether the lens has a switch for it, so that any engine can show it.
    fn is_a_switch(self) -> bool {
        matches!(self, Self::NoCosine | Self::EvenAngles | Self::LinearHeight)
    }
}

/// A set of faults, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Faults(u32);

impl Faults {
    pub const NONE: Self = Self(0);

    pub fn has(self, fault: Fault) -> bool {
        self.with(fault) == self
    }

    pub fn with(self, fault: Fault) -> Self {
        Self(self.0 | 1 << fault as u32)
    }

    pub fn without(self, fault: Fault) -> Self {
        Self(self.0 & !(1 << fault as u32))
    }

    pub fn toggled(self, fault: Fault) -> Self {
        Self(self.0 ^ (1 << fault as u32))
    }

    /// Those that are in either set.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Those that are in both.
    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Those that are not in `other`.
    pub fn less(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Fault> {
        Fault::ALL.iter().copied().filter(move |&f| self.has(f))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// `settings` with the three faults that are switches of the lens.
    pub fn switch(self, mut settings: LensSettings) -> LensSettings {
        if self.has(Fault::NoCosine) {
            settings.fisheye = true;
        }
        if self.has(Fault::EvenAngles) {
            settings.spacing = Spacing::Angles;
        }
        if self.has(Fault::LinearHeight) {
            settings.height = HeightRule::Linear;
        }
        settings
    }

    /// Whether only [`Mistakes`](super::Mistakes) can cast and paint a view that has them.
    pub fn need_own_engine(self) -> bool {
        self.iter().any(|fault| !fault.is_a_switch())
    }

    /// Their titles, such as "Left and right swapped + Fixed steps".
    pub fn title(self) -> String {
        if self.is_empty() {
            return tr!("No mistake").into();
        }
        let titles: Vec<_> = self.iter().map(|fault| fault.note().title).collect();
        titles.join(" + ")
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self::NONE.with(fault)
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Self {
        faults.into_iter().fold(Self::NONE, Self::with)
    }
}
