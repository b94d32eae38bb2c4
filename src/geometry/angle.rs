//! An angle that remembers the degrees it was typed in.

use glam::{DVec2, dvec2};

/// A heading or an opening. It grows clockwise on the screen, from +x.
///
/// Formulas take [`Angle::radians`]. The value is kept in degrees, so that a file's 90 is exactly
/// a quarter turn and is saved as 90 again.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Angle(f64);

impl Angle {
    pub const ZERO: Self = Self(0.0);
    pub const FULL: Self = Self(360.0);

    pub const fn from_degrees(degrees: f64) -> Self {
        Self(degrees)
    }

    /// The heading of a vector; zero for the zero vector.
    pub fn of(vector: DVec2) -> Self {
        Self(libm::atan2(vector.y, vector.x).to_degrees())
    }

    pub const fn degrees(self) -> f64 {
        self.0
    }

    pub const fn radians(self) -> f64 {
        self.0.to_radians()
    }

    /// The unit vector at this heading: exact at quarter turns, and the same on every platform.
    pub fn direction(self) -> DVec2 {
        let degrees = self.0 % 360.0;
        let quarters = (degrees / 90.0).round();
        let (sin, cos) = libm::sincos((degrees - 90.0 * quarters).to_radians());
        match (quarters as i32).rem_euclid(4) {
            0 => dvec2(cos, sin),
            1 => dvec2(-sin, cos),
            2 => dvec2(-cos, -sin),
            _ => dvec2(sin, -cos),
        }
    }

    /// This heading turned clockwise, brought back into 0° to 360°.
    pub fn turned(self, degrees: f64) -> Self {
        Self((self.0 + degrees).rem_euclid(360.0))
    }

    /// The shortest turn to `other`, from −180° to 180°.
    pub fn degrees_to(self, other: Self) -> f64 {
        (other.0 - self.0 + 180.0).rem_euclid(360.0) - 180.0
    }
}
