//! What a learner's function returns.

use super::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Pair(f64, f64),
    Truth(bool),
    /// Python's `None`, or JavaScript's `null` and `undefined`.
    Nothing,
    /// Anything else, as its own language writes it.
    Other(String),
}

impl From<Option<f64>> for Value {
    fn from(distance: Option<f64>) -> Self {
        distance.map_or(Self::Nothing, Self::Number)
    }
}

impl Value {
    /// A number that can be worked with.
    pub(super) fn number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) if number.is_finite() => Some(number),
            _ => None,
        }
    }

    pub(super) fn pair(&self) -> Option<[f64; 2]> {
        match *self {
            Self::Pair(first, second) if first.is_finite() && second.is_finite() => {
                Some([first, second])
            }
            _ => None,
        }
    }

    /// As an `if` takes it, so a cell's own number will do for "it is a wall".
    pub(super) fn truth(&self) -> Option<bool> {
        match *self {
            Self::Truth(truth) => Some(truth),
            _ => self.number().map(|number| number != 0.0),
        }
    }

    /// Whether this is `wanted`, give or take `tolerance` in each number.
    pub(super) fn is_near(&self, wanted: &Self, tolerance: f64) -> bool {
        let is_near = |one: f64, other: f64| one == other || (one - other).abs() <= tolerance;
        match (self, wanted) {
            (&Self::Number(one), &Self::Number(other)) => is_near(one, other),
            (&Self::Pair(a, b), &Self::Pair(c, d)) => is_near(a, c) && is_near(b, d),
            (_, &Self::Truth(truth)) => self.truth() == Some(truth),
            _ => self == wanted,
        }
    }

    /// As the learner would type it.
    pub fn written(&self, language: Language) -> String {
        let written = |number: f64| match language {
            Language::Python => written(number),
            Language::JavaScript => written(number).replace("inf", "Infinity"),
        };
        match (self, language) {
            (&Self::Number(number), _) => written(number),
            (&Self::Pair(a, b), Language::Python) => format!("({}, {})", written(a), written(b)),
            (&Self::Pair(a, b), Language::JavaScript) => {
                format!("[{}, {}]", written(a), written(b))
            }
            (Self::Truth(true), _) => language.worded("True"),
            (Self::Truth(false), _) => language.worded("False"),
            (Self::Nothing, _) => language.worded("None"),
            (Self::Other(text), _) => text.clone(),
        }
    }
}

/// With enough decimals to tell any failing answer from the right one.
pub(super) fn written(number: f64) -> String {
    if number.abs() >= 1e9 {
        return format!("{number:.3e}");
    }
    // Adding zero turns −0 into 0.
    ((number * 1e5).round() / 1e5 + 0.0).to_string()
}
