//! What the user has in hand, which decides how hints and lessons are worded.

use std::collections::BTreeMap;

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

    /// A lesson's `words`, with this device's part of each choice such as `{keys: … | touch: …}`.
    ///
    /// ```
    /// use sightline::stage::Device;
    ///
    /// let words = "{keys: Click | touch: Tap} a point of {x | x > 0}.";
    /// assert_eq!(Device::Touch.worded(words), "Tap a point of {x | x > 0}.");
    /// ```
    pub fn worded(self, words: &str) -> String {
        worded_for([self.pick("keys", "touch"), "screen"], words)
    }
}

/// As [`Device::worded`], for a worksheet. What is only for a `screen:` is left out.
pub(crate) fn worded_for_paper(words: &str) -> String {
    worded_for(["paper", "keys"], words)
}

/// Of each choice it takes the part that has the first of `names`, or else the second.
fn worded_for(names: [&str; 2], words: &str) -> String {
    let mut worded = String::new();
    for piece in words.split_inclusive('}') {
        let Some((before, parts)) = choice_at_the_end(piece) else {
            worded += piece;
            continue;
        };
        match names.iter().find_map(|name| parts.get(name)).copied() {
            None | Some("") => worded += before.trim_end(),
            Some(part) => worded.extend([before, part]),
        }
    }
    worded
}

/// If `piece` ends in a choice of words: what stands before that, and its parts by their names.
fn choice_at_the_end(piece: &str) -> Option<(&str, BTreeMap<&str, &str>)> {
    let (before, choice) = piece.strip_suffix('}')?.rsplit_once('{')?;
    let mut parts = BTreeMap::new();
    for part in choice.split('|') {
        let (name, words) = part.trim_start().split_once(':')?;
        if !["keys", "touch", "screen", "paper"].contains(&name) {
            return None;
        }
        parts.insert(name, words.trim());
    }
    let has_both = parts.contains_key("keys") == parts.contains_key("touch");
    has_both.then_some((before, parts))
}
