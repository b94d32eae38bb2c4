//! The other classic way to cast a ray: step from grid line to grid line. It is known as DDA, the
//! digital differential analyser.
//!
//! Sightline finds its hits with the index. This walk is here to be watched, cell by cell.

use crate::geometry::{DVec2, Ray};

/// Which kind of grid line a step crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// A vertical line, into the next column.
    X,
    /// A horizontal line, into the next row.
    Y,
}

/// The walk's variables in one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridStep {
    /// The top left corner of the cell.
    pub cell: DVec2,
    /// How far along the ray the cell was entered.
    pub entered: f64,
    /// How far along the ray the next vertical and the next horizontal line are.
    pub next: DVec2,
    /// How far the ray goes between two vertical lines, and between two horizontal ones.
    pub delta: DVec2,
}

impl GridStep {
    /// The nearer line is the one that the ray crosses next.
    pub fn axis(&self) -> Axis {
        if self.next.x <= self.next.y {
            Axis::X
        } else {
            Axis::Y
        }
    }

    /// The walk's variables once `ray` has crossed that line.
    fn following(mut self, ray: Ray) -> Self {
        let axis = self.axis() as usize;
        self.entered = self.next[axis];
        self.next[axis] += self.delta[axis];
        self.cell[axis] += ray.direction[axis].signum();
        self
    }
}

/// The unit cells that `ray` passes through, without end.
pub fn grid_walk(ray: Ray) -> impl Iterator<Item = GridStep> {
    let cell = ray.origin.floor();
    let delta = ray.direction.recip().abs();
    let mut next = DVec2::INFINITY;
    for axis in 0..2 {
        // A ray that runs along one kind of line never crosses one.
        if delta[axis].is_finite() {
            let is_rising = ray.direction[axis] > 0.0;
            let first_line = if is_rising {
                cell[axis] + 1.0
            } else {
                cell[axis]
            };
            next[axis] = (first_line - ray.origin[axis]).abs() * delta[axis];
        }
    }
    let first = GridStep {
        cell,
        entered: 0.0,
        next,
        delta,
    };
    std::iter::successors(Some(first), move |step| Some(step.following(ray)))
}
