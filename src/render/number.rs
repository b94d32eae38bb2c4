//! Numbers as a pupil would write them down.

use super::Stage;
use crate::scene::Secret;

/// A number that is smaller than this is what rounding has left of a zero.
const ROUNDING_ERROR: f64 = 1e-9;
const WITHOUT_EXPONENT: std::ops::Range<f64> = 1e-4..1e7;

/// Three decimals, or three significant digits if that is more, without zeros at the end.
///
/// ```
/// use sightline::render::short;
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
    if number < 0.0 {
        format!("−{digits}")
    } else {
        digits
    }
}

impl Stage {
    /// A number as text, unless it is hidden.
    pub(super) fn tell(&self, secret: Secret, number: f64) -> String {
        if self.hides(secret) {
            "?".into()
        } else {
            short(number)
        }
    }

    /// A ray's angle in degrees, unless it is hidden.
    pub(super) fn tell_angle(&self, radians: f64) -> String {
        if self.hides(Secret::Angle) {
            "?".into()
        } else {
            degrees(radians)
        }
    }
}

/// Radians, shown in degrees.
pub(super) fn degrees(radians: f64) -> String {
    format!("{}°", short((radians.to_degrees() * 100.0).round() / 100.0))
}

pub(super) fn point(point: glam::DVec2) -> String {
    format!("({}, {})", short(point.x), short(point.y))
}

/// The smallest of 1, 2, 5, 10, 20 … (or a tenth of them, and so on) that is at least `least`.
pub(super) fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.log10().floor());
    for factor in [1.0, 2.0, 5.0] {
        if factor * decade >= least {
            return factor * decade;
        }
    }
    10.0 * decade
}
