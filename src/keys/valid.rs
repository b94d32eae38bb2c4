//! The checks that every number passes once, on its way in from a file or a flag.

use super::limits;
use crate::geometry::{Angle, DVec2};
use serde::de::{Deserializer, Error, Visitor};
use serde::{Deserialize, Serialize, Serializer};

/// `value`, if it is a number from `min` to `max`.
pub fn in_range(value: f64, min: f64, max: f64) -> Result<f64, String> {
    let show = |number: f64| match number.abs() {
        0.0 | 1e-3..1e6 => format!("{number}"),
        _ => format!("{number:e}"),
    };
    if value.is_nan() {
        Err(format!(
            "found NaN (not a number), expected a number from {} to {}",
            show(min),
            show(max)
        ))
    } else if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(format!(
            "found {}, expected a number from {} to {}",
            show(value),
            show(min),
            show(max)
        ))
    }
}

pub fn coordinate(value: f64) -> Result<f64, String> {
    if value.abs() > limits::COORDINATE {
        return Err(format!(
            "the coordinate {value:e} is past the limit of ±1e9"
        ));
    }
    in_range(value, -limits::COORDINATE, limits::COORDINATE)
}

/// A length that is not zero: a radius, a range, a wall height.
pub fn size(value: f64) -> Result<f64, String> {
    in_range(value, limits::SHORTEST, limits::COORDINATE)
}

fn checked<'de, D: Deserializer<'de>>(
    input: D,
    check: impl Fn(f64) -> Result<f64, String>,
) -> Result<f64, D::Error> {
    check(f64::deserialize(input)?).map_err(D::Error::custom)
}

pub(crate) fn between<'de, const MIN: i64, const MAX: i64, D: Deserializer<'de>, T: From<f64>>(
    input: D,
) -> Result<T, D::Error> {
    checked(input, |value| in_range(value, MIN as f64, MAX as f64)).map(T::from)
}

pub(crate) fn length<'de, D: Deserializer<'de>, T: From<f64>>(input: D) -> Result<T, D::Error> {
    checked(input, size).map(T::from)
}

/// A whole number from 0 to `MAX`.
pub(crate) fn count<'de, const MAX: u32, D: Deserializer<'de>, T: From<u32>>(
    input: D,
) -> Result<T, D::Error> {
    let whole = |value: f64| match in_range(value, 0.0, MAX.into())? {
        value if value.fract() == 0.0 => Ok(value),
        value => Err(format!("found {value}, expected a whole number")),
    };
    checked(input, whole).map(|value| T::from(value as u32))
}

/// How far up somebody looks.
pub(crate) fn pitch<'de, D: Deserializer<'de>, T: From<Angle>>(input: D) -> Result<T, D::Error> {
    let steepest = limits::PITCH_DEG;
    let degrees = checked(input, |value| in_range(value, -steepest, steepest))?;
    Ok(Angle::from_degrees(degrees).into())
}

/// The opening of a cone.
pub(crate) fn opening<'de, D: Deserializer<'de>, T: From<Angle>>(input: D) -> Result<T, D::Error> {
    between::<1, 360, _, f64>(input).map(|degrees| T::from(Angle::from_degrees(degrees)))
}

pub(crate) fn point<'de, D: Deserializer<'de>, T: From<DVec2>>(input: D) -> Result<T, D::Error> {
    match Vec::<f64>::deserialize(input)?[..] {
        [x, y] => {
            let point = coordinate(x).and_then(|x| Ok(DVec2::new(x, coordinate(y)?)));
            point.map(T::from).map_err(D::Error::custom)
        }
        ref numbers => Err(D::Error::custom(format!(
            "found {} numbers, expected a point such as [3, 4]",
            numbers.len()
        ))),
    }
}

/// Takes text, or a bare number such as that of `answer = 2`.
struct Words;

impl Visitor<'_> for Words {
    type Value = String;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_f64<E>(self, number: f64) -> Result<String, E> {
        Ok(number.to_string())
    }
}

pub(crate) fn text<'de, D: Deserializer<'de>, T: From<String>>(input: D) -> Result<T, D::Error> {
    let text = input.deserialize_any(Words)?;
    limits::check("characters", text.chars().count(), limits::TEXT).map_err(D::Error::custom)?;
    Ok(text.into())
}

impl Serialize for Angle {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.degrees().serialize(output)
    }
}

impl<'de> Deserialize<'de> for Angle {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        between::<-1_000_000_000, 1_000_000_000, _, f64>(input).map(Self::from_degrees)
    }
}

/// For leaving a key out of a file when it says nothing new.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
