//! A map of square cells, as the learner's functions get it.

use crate::geometry::{Bounds, DVec2, Ray, dvec2};
use crate::optics::{GridStep, grid_walk};

/// Rows of digits from the top down, with `.` for floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridMap(pub &'static [&'static str]);

impl GridMap {
    pub fn rows(self) -> usize {
        self.0.len()
    }

    pub fn columns(self) -> usize {
        self.0[0].len()
    }

    pub fn bounds(self) -> Bounds {
        let size = dvec2(self.columns() as f64, self.rows() as f64);
        Bounds::from_size(DVec2::ZERO, size)
    }

    /// The top left corner of each cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = DVec2> {
        let row = move |y| (0..self.columns()).map(move |x| dvec2(x as f64, y as f64));
        (0..self.rows()).flat_map(row)
    }

    /// The number in the cell that holds `point`: 0 for floor. Outside the map all is wall.
    pub fn at(self, point: DVec2) -> u32 {
        let row = self.0.get(point.y as usize);
        match row.and_then(|row| row.as_bytes().get(point.x as usize)) {
            Some(&cell) if point.min_element() >= 0.0 => char::from(cell).to_digit(10).unwrap_or(0),
            _ => 1,
        }
    }

    pub fn is_wall(self, point: DVec2) -> bool {
        self.at(point) != 0
    }

    /// The cells that `ray` passes through. The last one is the wall that stops it.
    pub fn walk(self, ray: Ray) -> Vec<GridStep> {
        walk_until(ray, |cell| self.is_wall(cell))
    }
}

/// The cells that `ray` passes through, up to the first one after its own at which it `stops`.
pub(super) fn walk_until(ray: Ray, stops: impl Fn(DVec2) -> bool) -> Vec<GridStep> {
    let mut steps = Vec::new();
    for step in grid_walk(ray) {
        steps.push(step);
        if steps.len() > 1 && stops(step.cell) {
            break;
        }
    }
    steps
}
