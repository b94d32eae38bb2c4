//! The ground that has been seen, as a grid of small cells.

use crate::geometry::{Bounds, DVec2, dvec2};
use crate::keys::valid;
use base64::prelude::*;
use serde::{Deserialize, Serialize};

/// The `[state.explored]` table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Explored {
    #[serde(deserialize_with = "valid::point")]
    origin: DVec2,
    #[serde(deserialize_with = "valid::length")]
    cell: f64,
    #[serde(deserialize_with = "valid::count::<{ Explored::MAX_SIDE }, _, _>")]
    columns: u32,
    /// A bit for each cell, row by row.
    seen: Bits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Bits(Vec<u8>);

impl TryFrom<String> for Bits {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let bytes = BASE64_STANDARD
            .decode(text)
            .map_err(|error| format!("expected base64: {error}"))?;
        crate::keys::limits::check(
            "explored cells",
            bytes.len() * 8,
            (Explored::MAX_SIDE as usize).pow(2),
        )?;
        Ok(Self(bytes))
    }
}

impl From<Bits> for String {
    fn from(bits: Bits) -> Self {
        BASE64_STANDARD.encode(bits.0)
    }
}

impl Explored {
    const MAX_SIDE: u32 = 2048;

    /// Nothing seen yet. Cells are a tenth of a wall height, or larger in a very large scene.
    pub fn new(bounds: Bounds, wall_height: f64) -> Self {
        let cell = (wall_height / 10.0)
            .max(bounds.size().max_element() / f64::from(Self::MAX_SIDE - 1))
            .max(1e-9);
        let [columns, rows] = (bounds.size() / cell).ceil().as_uvec2().to_array();
        let origin = bounds
            .min
            .max(DVec2::splat(-crate::keys::limits::COORDINATE));
        Self {
            origin,
            cell,
            columns,
            seen: Bits(vec![0; (columns * rows).div_ceil(8) as usize]),
        }
    }

    /// The columns and rows whose cells overlap `area`.
    pub fn cells_in(&self, area: Bounds) -> [std::ops::Range<u32>; 2] {
        let rows = (self.seen.0.len() as u32 * 8)
            .checked_div(self.columns)
            .unwrap_or(0);
        let count = glam::uvec2(self.columns, rows);
        let from = ((area.min - self.origin) / self.cell).as_uvec2().min(count);
        let to = ((area.max - self.origin) / self.cell)
            .ceil()
            .as_uvec2()
            .min(count);
        [from.x..to.x, from.y..to.y]
    }

    pub(super) fn bytes(&self) -> usize {
        self.seen.0.len()
    }

    /// The side of a cell.
    pub fn cell(&self) -> f64 {
        self.cell
    }

    /// The place at which a cell's top left corner lies; add a half for its centre.
    pub fn place(&self, column: f64, row: f64) -> DVec2 {
        self.origin + dvec2(column, row) * self.cell
    }

    pub fn is_seen(&self, column: u32, row: u32) -> bool {
        let (byte, mask) = self.bit_of(column, row);
        self.seen.0[byte] & mask != 0
    }

    /// Eight cells share a byte. This gives a cell's byte, and the byte with only its own bit set.
    fn bit_of(&self, column: u32, row: u32) -> (usize, u8) {
        let cell = (row * self.columns + column) as usize;
        (cell / 8, 1 << (cell % 8))
    }

    pub fn mark(&mut self, column: u32, row: u32) {
        let (byte, mask) = self.bit_of(column, row);
        self.seen.0[byte] |= mask;
    }

    pub fn contains(&self, point: DVec2) -> bool {
        let [columns, rows] = self.cells_in(Bounds::around(point, self.cell * 1e-6));
        !columns.is_empty() && !rows.is_empty() && self.is_seen(columns.start, rows.start)
    }
}
