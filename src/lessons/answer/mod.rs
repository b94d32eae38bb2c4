//! What a step expects as its answer, and whether what a pupil typed is right.

mod slips;
mod typed;

use crate::keys::Choice;
use crate::scene::{Quantity, Readings};
use serde::{Deserialize, Serialize};
use typed::{SLOPPY, Typed};

/// The `expect` of a step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Expect {
    /// Whatever the pinned ray measures.
    Live(Quantity),
    Number(f64),
}

/// What a pupil is told about an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right,
    /// With a hint, which never holds the answer.
    Wrong(&'static str),
    /// It could not be checked, for this reason.
    Unclear(&'static str),
}

/// A number that is off by less than this share is "nearly" right.
const NEARLY: f64 = 0.1;

impl Expect {
    /// `None` if it is a value that the ray does not have.
    pub fn value(self, readings: &Readings) -> Option<f64> {
        match self {
            Self::Live(quantity) => readings.get(quantity),
            Self::Number(number) => Some(number),
        }
    }

    /// The number in a text such as `0,25` or `1/4`, unless that can be read in two ways.
    pub fn number_in(text: &str) -> Option<f64> {
        match Typed::meanings_of(text)[..] {
            [typed] => Some(typed.value),
            // Whoever writes a lesson uses a point as its own words do.
            [decimal, _] if text.contains('.') => Some(decimal.value),
            _ => None,
        }
    }

    /// Whether an author who writes the number `written` may mean `value`, as 0.33 for a third.
    pub fn is_rounding(written: f64, value: f64) -> bool {
        Typed::meanings_of(&written.to_string())
            .first()
            .is_some_and(|typed| typed.is_exactly(value) || typed.is_rounding_of(value))
    }

    /// Judges what was typed.
    ///
    /// ```
    /// use sightline::lessons::{Expect, Judgement};
    /// use sightline::scene::Readings;
    ///
    /// for typed in ["0.25", "0,25", "1/4"] {
    ///     assert_eq!(Expect::Number(0.25).check(typed, &Readings::default()), Judgement::Right);
    /// }
    /// ```
    pub fn check(self, text: &str, readings: &Readings) -> Judgement {
        let Some(truth) = self.value(readings) else {
            return Judgement::Unclear(tr!("First pick a wall in the view, to pin a ray."));
        };
        let mut meanings = Typed::meanings_of(text);
        // A share is at most 1, so a larger number may count percent.
        if matches!(self, Self::Number(number) if number > 1.0) {
            meanings.extend(Typed::as_a_count_of_percent(text));
        }
        let Some(&typed) = meanings.first() else {
            return Judgement::Unclear(tr!("Type one number. A fraction with / is fine too."));
        };
        if meanings.iter().any(|meaning| meaning.is_exactly(truth)) {
            return Judgement::Right;
        }
        let is_rounded = meanings.iter().any(|meaning| meaning.is_rounding_of(truth));
        if let Self::Live(quantity) = self {
            for (slip, hint) in slips::typical(quantity, readings) {
                // For a ray that goes almost straight ahead, the depth will do for the distance.
                if (slip - truth).abs() <= SLOPPY * truth.abs() {
                    continue;
                }
                // A slip can lie so near to the truth that one rounding fits both.
                if typed.is_exactly(slip) || (typed.is_rounding_of(slip) && !is_rounded) {
                    return Judgement::Wrong(hint);
                }
            }
        }
        // A fraction is exact, so there it may be the author who has rounded.
        let is_what_was_meant = matches!(self, Self::Number(_))
            && typed.is_fraction()
            && Self::is_rounding(truth, typed.value);
        if is_rounded || is_what_was_meant {
            Judgement::Right
        } else {
            Judgement::Wrong(general_hint(typed.value, truth))
        }
    }
}

fn general_hint(typed: f64, truth: f64) -> &'static str {
    let margin = NEARLY * truth.abs();
    if (typed - truth).abs() < margin {
        tr!("Nearly. Check your work, and how you rounded.")
    } else if (typed + truth).abs() < margin {
        tr!("Check the sign.")
    } else if typed < truth {
        tr!("Not yet: that is too small.")
    } else {
        tr!("Not yet: that is too large.")
    }
}

impl<'de> Deserialize<'de> for Expect {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        use serde::de::Error;

        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a number, or a name such as \"depth\"")]
        enum Written {
            Number(f64),
            Word(String),
        }
        match Written::deserialize(input)? {
            Written::Number(number) if number.is_finite() => Ok(Self::Number(number)),
            Written::Number(number) => {
                Err(Error::custom(format!("found {number}, expected a number")))
            }
            Written::Word(word) => match Self::number_in(&word) {
                Some(number) => Ok(Self::Number(number)),
                None => Quantity::parse(word.trim_matches(['{', '}']))
                    .map(Self::Live)
                    .map_err(|unknown| Error::custom(format!("{unknown}, or a number"))),
            },
        }
    }
}

/// The numbers that a text can mean. `1,250` is first a decimal, and then a count in thousands.
pub fn numbers_in(text: &str) -> Vec<f64> {
    let meanings = Typed::meanings_of(text);
    meanings.iter().map(|typed| typed.value).collect()
}
