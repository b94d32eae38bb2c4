//! What the user has in hand, which decides how hints and lessons are worded.

/// What the user steers with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A keyboard and a mouse.
    #[default]
    Keys,
    Touch,
}

impl Device {
    /// The one of the two that is meant for this device.
    pub fn pick<T>(self, for_keys: T, for_touch: T) -> T {
        match self {
            Self::Keys => for_keys,
            Self::Touch => for_touch,
        }
    }
}
