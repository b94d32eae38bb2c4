//! The other classic way to cast a ray: step from grid line to grid line (DDA).
//!
//! Sightline finds its hits with the index. This walk is here to be watched, cell by cell.

use crate::geometry::{DVec2, Ray};

/// Which kind of grid line a step crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// An upright line, into the next column.
    X,
    /// A level line, into the next row.
    Y,
}

/// The walk's variables in one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridStep {
    /// The top left corner of the cell.
    pub cell: DVec2,
    /// How far along the ray the cell was entered.
    pub entered: f64,
    /// How far along the ray the next upright and the next level line are.
    pub next: DVec2,
    /// How far the ray goes from one upright line to the next, and from one level line to the next.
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
}

/// The unit cells that `ray` passes through, without end.
pub fn grid_walk(ray: Ray) -> impl Iterator<Item = GridStep> {
    let cell = ray.origin.floor();
    let sign = ray.direction.signum();
    let delta = ray.direction.recip().abs();
    let to_first_line = (cell + sign.max(DVec2::ZERO) - ray.origin).abs();
    let next = DVec2::select(
        delta.is_finite_mask(),
        to_first_line * delta,
        DVec2::INFINITY,
    );
    std::iter::successors(
        Some(GridStep {
            cell,
            entered: 0.0,
            next,
            delta,
        }),
        move |&step| {
            let (mut step, axis) = (step, step.axis() as usize);
            step.entered = step.next[axis];
            step.next[axis] += delta[axis];
            step.cell[axis] += sign[axis];
            Some(step)
        },
    )
}
