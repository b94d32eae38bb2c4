//! Which ray is being explained.

use crate::geometry::Angle;
use crate::keys::{limits, valid};
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

/// A pin is a direction, so that it stays on its spot of the wall when the fan changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Pin {
    /// `pin = { angle = 28 }`: `θ`, from the heading. The ray nearest to it is explained.
    Direction { angle: Angle },
    /// `pin = { angle = 28, row = 0.1 }`: one pixel of that ray's column, which is `row` view widths
    /// below the middle of the view.
    Pixel { angle: Angle, row: f64 },
    /// `pin = { aim = 30 }`: the nearest ray is turned to exactly this `θ`, for round numbers.
    Aimed { aim: Angle },
    /// `pin = 5`: the direction of this ray, in the fan that the scene is opened with.
    Ray(u32),
}

impl Pin {
    pub fn row(self) -> Option<f64> {
        match self {
            Self::Pixel { row, .. } => Some(row),
            Self::Direction { .. } | Self::Aimed { .. } | Self::Ray(_) => None,
        }
    }

    pub fn at_radians(angle: f64) -> Self {
        Self::Direction {
            angle: Angle::from_degrees(angle.to_degrees()),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DirectionTable {
    #[serde(default, deserialize_with = "valid::between::<-180, 180, _, _>")]
    angle: Option<f64>,
    #[serde(default, deserialize_with = "valid::between::<-180, 180, _, _>")]
    aim: Option<f64>,
    /// No view is as many times taller than wide as this.
    #[serde(default, deserialize_with = "valid::between::<-16_384, 16_384, _, _>")]
    row: Option<f64>,
}

/// Takes a number or a table.
struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = Pin;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a ray's number, or a direction such as { angle = 20 }")
    }

    fn visit_i64<E: Error>(self, ray: i64) -> Result<Pin, E> {
        self.visit_f64(ray as f64)
    }

    fn visit_f64<E: Error>(self, ray: f64) -> Result<Pin, E> {
        valid::count::<{ limits::RAYS - 1 }, _, u32>(ray.into_deserializer()).map(Pin::Ray)
    }

    fn visit_map<M: MapAccess<'de>>(self, keys: M) -> Result<Pin, M::Error> {
        let table = DirectionTable::deserialize(MapAccessDeserializer::new(keys))?;
        let [angle, aim] = [table.angle, table.aim].map(|key| key.map(Angle::from_degrees));
        match (angle, table.row, aim) {
            (Some(angle), Some(row), None) => Ok(Pin::Pixel { angle, row }),
            (Some(angle), None, None) => Ok(Pin::Direction { angle }),
            (None, None, Some(aim)) => Ok(Pin::Aimed { aim }),
            _ => Err(Error::custom(
                "expected an `angle`, perhaps with a `row`, or else an `aim`",
            )),
        }
    }
}

impl<'de> Deserialize<'de> for Pin {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(EitherForm)
    }
}
