//! The map that the other program was given, and what its author says of it.

use crate::formulas::Spacing;
use crate::geometry::{Angle, Bounds, DVec2, Index, dvec2};
use crate::mistakes::Faults;
use std::sync::Arc;

/// The search looks round from about this many places.
const MOST_PLACES: f64 = 3000.0;
/// In cells. Places need be no closer together than the first, and no farther apart than the second.
pub(super) const SPACING: (f64, f64) = (0.25, 1.2);
/// In a map that is too large, the search keeps within this many cells of the stated position.
const NEIGHBOURHOOD: f64 = 12.0;
/// A program that counts in pixels has so many to a cell.
pub(super) const PIXELS_TO_A_CELL: std::ops::RangeInclusive<u32> = 4..=256;

/// A place to stand, and a way to face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standpoint {
    pub eye: DVec2,
    pub heading: Angle,
}

/// How a stated camera plane lies to the stated direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraPlane {
    Square,
    Skewed,
}

/// What the author says, in the program's own terms. All of it is optional, and may be wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Claims {
    /// In cells or in pixels.
    pub position: Option<DVec2>,
    /// In degrees or in radians, from any axis, either way round.
    pub heading: Option<f64>,
    pub fov: Option<Angle>,
    pub spacing: Option<Spacing>,
    pub plane: Option<CameraPlane>,
    /// What would be faults, but are only this program's way of counting.
    pub excused: Faults,
}

#[derive(Clone)]
pub struct Setup {
    pub walls: Index,
    /// The side of a cell, which is also how tall walls are.
    pub cell: f64,
    /// Whether a point is inside a wall, where nobody stands.
    pub is_solid: Arc<dyn Fn(DVec2) -> bool + Send + Sync>,
    pub claims: Claims,
}

impl Setup {
    /// For thin walls that are 1 tall, with nothing claimed.
    pub fn new(walls: Index) -> Self {
        Self {
            walls,
            cell: 1.0,
            is_solid: Arc::new(|_| false),
            claims: Claims::default(),
        }
    }

    /// Whether the whole map can be searched, with no hint of where to look.
    pub fn is_small_enough(&self) -> bool {
        self.spacing_in(self.walls.bounds()) <= SPACING.1 * self.cell
    }

    /// The part of the map to search.
    pub(super) fn region(&self) -> Result<Bounds, String> {
        let whole = self.walls.bounds();
        if whole.is_empty() {
            return Err(english!("the map has no walls").into());
        }
        if self.is_small_enough() {
            return Ok(whole);
        }
        let position = self.claims.position.filter(|&at| whole.contains(at));
        let position = position.ok_or(english!(
            "the map is too large to search; give a rough position, in cells, to within ten or so"
        ))?;
        Ok(Bounds::around(position, NEIGHBOURHOOD * self.cell).intersection(whole))
    }

    pub(super) fn spacing_in(&self, region: Bounds) -> f64 {
        let size = region.size();
        let even = (size.x * size.y / MOST_PLACES).sqrt();
        let along = size.max_element() / MOST_PLACES;
        even.max(along).max(SPACING.0 * self.cell)
    }

    /// Points of the floor in `region`, in rows that are `spacing` apart.
    pub(super) fn places(&self, region: Bounds, spacing: f64) -> Vec<DVec2> {
        let counts = (region.size() / spacing).ceil().as_uvec2();
        let mut places = Vec::new();
        for row in 0..counts.y {
            for column in 0..counts.x {
                places.push(region.min + (dvec2(column.into(), row.into()) + 0.5) * spacing);
            }
        }
        places.retain(|&place| self.is_floor(place));
        places
    }

    pub(super) fn is_floor(&self, place: DVec2) -> bool {
        self.walls.bounds().contains(place) && !(self.is_solid)(place)
    }
}
