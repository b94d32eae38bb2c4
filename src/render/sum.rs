//! Sums as a pupil would type them into a calculator. Every sum on the screen is made here.
//!
//! A [`Sum`] is its text, together with what a calculator makes of that text: of the rounded
//! numbers that are printed, not of the exact ones. So it knows whether to say = or ≈.

use crate::stage::number::{cosine, degrees, short};
use crate::translation::number_separator;
use std::fmt;
use std::ops::{Add, Div, Mul, Sub};

/// Write it as in Rust, with [`Sum::bracketed`] wherever Rust needs brackets.
#[derive(Clone, Debug)]
pub(super) struct Sum {
    text: String,
    /// `None` if it holds a number that is hidden.
    value: Option<f64>,
}

impl Sum {
    pub fn number(number: f64) -> Self {
        Self::printed(short(number))
    }

    /// A number that is already text, or the "?" in its place.
    pub fn printed(text: String) -> Self {
        let value = text.replace('−', "-").replace(',', ".").parse().ok();
        Self { text, value }
    }

    /// An angle in radians, which is printed in degrees.
    pub fn angle(radians: f64) -> Self {
        let text = degrees(radians);
        let value = Self::printed(text.replace('°', "")).value;
        Self { text, value }
    }

    /// The cosine of an angle in radians, as a number.
    pub fn cosine_of(radians: f64) -> Self {
        Self::printed(cosine(radians.cos()))
    }

    pub fn bracketed(self) -> Self {
        self.wrapped("(", ")", |value| value)
    }

    pub fn squared(self) -> Self {
        self.operand().wrapped("", "²", |value| value * value)
    }

    pub fn root(self) -> Self {
        self.wrapped("√(", ")", f64::sqrt)
    }

    /// The cosine of this many degrees.
    pub fn cos(self) -> Self {
        self.wrapped("cos(", ")", |degrees| degrees.to_radians().cos())
    }

    /// The tangent of this many degrees.
    pub fn tan(self) -> Self {
        self.wrapped("tan(", ")", |degrees| degrees.to_radians().tan())
    }

    pub fn at_most_one(self) -> Self {
        let before = format!("min(1{}", number_separator());
        self.wrapped(&before, ")", |value| value.min(1.0))
    }

    pub fn at_least_zero(self) -> Self {
        let before = format!("max(0{}", number_separator());
        self.wrapped(&before, ")", |value| value.max(0.0))
    }

    pub fn is_negative(&self) -> bool {
        self.value.is_some_and(|value| value < 0.0)
    }

    /// "sum = result" if a calculator's answer rounds to `result`, and "sum ≈ result" if not.
    pub fn gives(self, result: &Self) -> String {
        let holds = match (self.value, result.value) {
            (Some(value), Some(_)) => short(value) == result.text,
            _ => true,
        };
        let sign = if holds { '=' } else { '≈' };
        format!("{self} {sign} {result}")
    }

    fn wrapped(self, before: &str, after: &str, function: fn(f64) -> f64) -> Self {
        Self {
            text: format!("{before}{self}{after}"),
            value: self.value.map(function),
        }
    }

    /// A minus sign needs brackets after another sign, and under a square.
    fn operand(self) -> Self {
        if self.text.starts_with('−') {
            self.bracketed()
        } else {
            self
        }
    }

    fn joined(self, sign: char, other: Self, operation: fn(f64, f64) -> f64) -> Self {
        let other = other.operand();
        Self {
            text: format!("{self} {sign} {other}"),
            value: self.value.zip(other.value).map(|(a, b)| operation(a, b)),
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Add for Sum {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.joined('+', other, f64::add)
    }
}

impl Sub for Sum {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.joined('−', other, f64::sub)
    }
}

impl Mul for Sum {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.joined('×', other, f64::mul)
    }
}

impl Div for Sum {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        self.joined('÷', other, f64::div)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_says_equals_only_if_it_holds_as_printed() {
        let n = Sum::number;
        assert_eq!((n(5.0) * n(0.8)).gives(&n(4.0)), "5 × 0.8 = 4");
        assert_eq!((n(1.0) / n(0.10876)).gives(&n(9.195)), "1 ÷ 0.109 ≈ 9.195");
        assert_eq!((n(1.0) - n(-2.0)).gives(&n(3.0)), "1 − (−2) = 3");
    }
}
