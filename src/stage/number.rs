//! Numbers as a pupil would write them down.

use super::Stage;
use crate::scene::Secret;
use crate::translation::{number_separator, with_decimal_sign};

/// A number that is smaller than this is what rounding has left of a zero.
const ROUNDING_ERROR: f64 = 1e-9;
const WITHOUT_EXPONENT: std::ops::Range<f64> = 1e-4..1e7;

/// Three decimals, or three significant digits if that is more, without zeros at the end.
/// It has the language's decimal sign, so it is not for files.
///
/// ```
/// use sightline::stage::short;
///
/// assert_eq!([4.000000001, 0.390625, -0.0012345].map(short), ["4", "0.391", "−0.00123"]);
/// ```
pub fn short(number: f64) -> String {
    let size = number.abs();
    if size < ROUNDING_ERROR {
        return "0".into();
    }
    let digits = if size.is_infinite() {
        "∞".into()
    } else if !WITHOUT_EXPONENT.contains(&size) {
        format!("{size:.2e}")
    } else {
        let decimals = (2.0 - size.log10().floor()).max(3.0) as usize;
        let padded = format!("{size:.decimals$}");
        padded.trim_end_matches('0').trim_end_matches('.').into()
    };
    let sign = if number < 0.0 { "−" } else { "" };
    format!("{sign}{}", with_decimal_sign(&digits))
}

/// A cosine, with as many digits as tell it from 1. Otherwise 5.555 × 1 would come to 5.553.
pub(crate) fn cosine(number: f64) -> String {
    let mut digits = short(number);
    for decimals in 4..=6 {
        if digits == "1" {
            let padded = format!("{number:.decimals$}");
            digits = with_decimal_sign(padded.trim_end_matches('0').trim_end_matches('.'));
        }
    }
    digits
}

impl Stage {
    /// Whether a value is hidden, or a sweep has not yet worked it out.
    pub(crate) fn withholds(&self, secret: Secret) -> bool {
        let sweep = self.aids.sweep;
        self.hides(secret) || sweep.is_some_and(|sweep| !sweep.has_worked_out(secret))
    }

    /// A value that has a name, as text or as "?".
    pub(crate) fn tell(&self, secret: Secret, number: f64) -> String {
        if self.withholds(secret) || self.is_the_answer(number) {
            "?".into()
        } else {
            short(number)
        }
    }

    /// Any other number that the picture works out, as text or as "?".
    pub(crate) fn tell_result(&self, number: f64) -> String {
        if self.would_give_away(number) {
            "?".into()
        } else {
            short(number)
        }
    }

    /// How far along the pinned ray some wall is.
    pub(crate) fn tell_t(&self, t: f64) -> String {
        if self.withholds(Secret::Distance) {
            "?".into()
        } else {
            self.tell_result(t)
        }
    }

    /// A ray's angle in degrees, unless it is hidden.
    pub(crate) fn tell_angle(&self, radians: f64) -> String {
        if self.hides(Secret::Angle) {
            "?".into()
        } else {
            degrees(radians)
        }
    }

    /// A point that the picture works out.
    pub(crate) fn tell_point(&self, point: glam::DVec2) -> String {
        let [x, y] = point.to_array().map(|number| self.tell_result(number));
        format!("({x}{}{y})", number_separator())
    }
}

/// Radians, shown in degrees.
pub(crate) fn degrees(radians: f64) -> String {
    format!("{}°", short((radians.to_degrees() * 100.0).round() / 100.0))
}

pub(crate) fn point(point: glam::DVec2) -> String {
    let [x, y] = point.to_array().map(short);
    format!("({x}{}{y})", number_separator())
}

/// The smallest of 1, 2, 5, 10, 20 … (or a tenth of them, and so on) that is at least `least`.
pub(crate) fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.log10().floor());
    for factor in [1.0, 2.0, 5.0] {
        if factor * decade >= least {
            return factor * decade;
        }
    }
    10.0 * decade
}
