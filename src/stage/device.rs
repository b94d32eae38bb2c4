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

    /// A lesson's `words`, with this device's half of each `{keys: … | touch: …}`.
    ///
    /// ```
    /// use sightline::stage::Device;
    ///
    /// let words = "{keys: Click | touch: Tap} a point of {x | x > 0}.";
    /// assert_eq!(Device::Touch.worded(words), "Tap a point of {x | x > 0}.");
    /// ```
    pub fn worded(self, words: &str) -> String {
        let mut worded = String::new();
        for piece in words.split_inclusive('}') {
            match halves(piece) {
                Some([before, for_keys, for_touch]) => {
                    worded += before;
                    worded += self.pick(for_keys, for_touch).trim();
                }
                None => worded += piece,
            }
        }
        worded
    }
}

/// If `piece` ends in a choice of words: what stands before that, and its two halves.
fn halves(piece: &str) -> Option<[&str; 3]> {
    let (before, choice) = piece.strip_suffix('}')?.rsplit_once("{keys:")?;
    let (for_keys, rest) = choice.split_once('|')?;
    let for_touch = rest.trim_start().strip_prefix("touch:")?;
    Some([before, for_keys, for_touch])
}
